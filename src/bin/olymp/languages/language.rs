//! What a language provides, and what it is given.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use crate::failure::{Attempt, Result};
use crate::process::{Caps, End, Finished, Launch};

/// For compilers, and other tools that the solution needs.
const TOOL_CAPS: Caps =
    Caps { cpu_ms: 60_000, wall_ms: 120_000, memory_kb: 2 << 20, file_bytes: 1 << 30 };

pub struct Language {
    pub extensions: &'static [&'static str],
    pub build: fn(&Job) -> Built<Vec<OsString>>,
}

/// What the compiler said when it refused.
pub struct CompileError(pub Vec<u8>);

pub type Built<T> = Result<Result<T, CompileError>>;

pub struct Job<'a> {
    pub tools: &'a Tools<'a>,
    pub path: &'a Path,
    /// The path as a compiler's argument.
    pub source: &'a OsStr,
    /// Where the solution will run.
    pub folder: &'a Path,
}

impl Job<'_> {
    pub fn compile(&self, compiler: &str, flags: &[&str]) -> Built<Vec<OsString>> {
        std::fs::File::open(self.path).or_cannot("read", self.path.display())?;
        let binary = self.tools.scratch.join("solution").into_os_string();
        let files = [compiler.as_ref(), self.source, "-o".as_ref(), &binary];
        Ok(self.tools.check(&files, flags)?.map(|()| vec![binary.clone()]))
    }
}

pub struct Tools<'a> {
    pub scratch: &'a Path,
}

impl Tools<'_> {
    pub fn check(&self, words: &[&OsStr], flags: &[&str]) -> Built<()> {
        let Finished { end, mut stderr, .. } = self.run(words, flags)?;
        if end == End::Stopped {
            stderr.splice(..0, *b"the compiler took too much time or memory\n");
        }
        Ok(if end == End::Exited(0) { Ok(()) } else { Err(CompileError(stderr)) })
    }

    pub fn run(&self, words: &[&OsStr], flags: &[&str]) -> Result<Finished> {
        let command: Vec<OsString> =
            words.iter().map(Into::into).chain(flags.iter().map(Into::into)).collect();
        let (folder, scratch) = (Path::new("."), self.scratch);
        Launch { command: &command, caps: TOOL_CAPS, folder, stdin: None, scratch }.run()
    }
}
