//! Takes a build from the cache, if the same compiler has made it from the same code before.

use std::fs;

use super::environment::for_tools;
use super::installation::Installation;
use super::language::{Built, Job, Product, Purpose};
use crate::cache::{self, Key};
use crate::process::Invocation;

/// The parts of an entry: the build's folder, and what the compiler said.
const FILES: &str = "files";
const REMARKS: &str = "remarks";

impl Job<'_> {
    /// What `compile` gives, which must do the work of `compiler`. `other_code` is all that this
    /// reads beside its own libraries and the build's folder, or nothing if that is not known.
    pub fn reusing(
        &self,
        compiler: &Invocation,
        other_code: impl Fn() -> Option<String>,
        compile: impl FnOnce() -> Built<Product>,
    ) -> Built<Product> {
        let is_wanted = self.purpose == Purpose::Judging && cache::is_open();
        let code_before = is_wanted.then(&other_code).flatten();
        let Some(key) = code_before.as_ref().and_then(|code| self.key(compiler, code)) else {
            return compile();
        };
        if let Some(product) = self.restored(&key) {
            return Ok(Ok(product));
        }
        let product = compile()?;
        // A header may have been saved while the compiler ran.
        if let Ok(Product { remarks, .. }) = &product
            && other_code() == code_before
        {
            cache::keep(&key, |entry| {
                fs::write(entry.join(REMARKS), remarks)?;
                cache::copy_files(self.tools.scratch, &entry.join(FILES))
            });
        }
        Ok(product)
    }

    fn key(&self, compiler: &Invocation, other_code: &str) -> Option<Key> {
        let words = compiler.words.iter().map(|word| self.tools.anywhere(&word.to_string_lossy()));
        let key = Installation::of(self.language.needs.0[0]).added_to(Key::new("build"));
        key.with_each(words)
            .with(self.tools.anywhere(other_code))
            .with_files(self.tools.scratch)
            .ok()
    }

    fn restored(&self, key: &Key) -> Option<Product> {
        let entry = cache::find(key)?;
        let remarks = fs::read_to_string(entry.path().join(REMARKS)).ok()?;
        cache::copy_files(&entry.path().join(FILES), self.tools.scratch).ok()?;
        Some(Product { invocation: for_tools().with([self.binary()]), remarks })
    }
}
