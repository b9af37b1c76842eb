//! What a language provides, and what it is given.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::environment::for_tools;
use super::messages::Messages;
use super::syntax::Syntax;
use super::tools::Tools;
use super::trials::Trials;
use crate::failure::{Attempt, Result};
use crate::process::{End, Invocation, fresh_file};

pub struct Language {
    /// For people.
    pub name: &'static str,
    /// For the JSON report.
    pub id: &'static str,
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    /// The programs that must be on the PATH, and the Debian package that brings them.
    pub needs: (&'static [&'static str], &'static str),
    /// A compiler that cannot build this is broken, whatever it says of the solution.
    pub known_good: &'static str,
    /// The number of ways to build, for toolchains that cannot do it the first way.
    pub recipes: usize,
    /// The purposes that `build` serves besides judging.
    pub purposes: &'static [Purpose],
    pub build: fn(&Job) -> Built<Product>,
    pub heaps: Option<Heaps>,
    pub trials: Trials,
    /// Whether the language defines what an overflow gives.
    pub wraps_numbers: bool,
    /// Takes some numbers' names and an index or a divisor. Gives an expression of the same value
    /// that first prints [`Language::TOLD`] and the numbers, as one line of standard error.
    pub tell: fn(&[String], &str) -> String,
    /// The length of an array, where the message of a bad index leaves it out.
    pub length: Option<fn(&str) -> String>,
    pub syntax: Syntax,
    pub messages: Messages,
}

/// Takes the memory limit in MB, and gives two lists of options that tell it to a runtime. The second
/// is tried if the program is refused memory under the first.
pub type Heaps = fn(f64) -> [Vec<String>; 2];

impl Language {
    pub const TOLD: &str = "olymp-values";
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// As real judges build.
    Judging,
    /// With every check at run time that the language offers.
    Checking,
    /// As for checking, but fresh memory holds zeros in place of rubbish.
    Zeroing,
    /// As for judging, but every millisecond the program notes where it is. It writes lines of
    /// the form `MICROSECONDS KILOBYTES PLACE...` to the file [`Purpose::SAMPLES`] in its TMPDIR.
    /// The two numbers are what it has used since the line before, and the places are its stack,
    /// innermost first. A place is a line's number, or an address that starts with `0x`.
    Watching,
    /// As quickly as can be, to try out a change.
    Trying,
}

impl Purpose {
    pub const SAMPLES: &str = "samples";
}

pub struct Job<'a> {
    pub language: &'static Language,
    pub text: &'a str,
    /// The folder of the user's file.
    pub origin: &'a Path,
    pub purpose: Purpose,
    pub recipe: usize,
    /// The user's own flags.
    pub flags: &'a [String],
    pub tools: Tools<'a>,
    /// Each run's folder starts as a copy of this one.
    pub folder: &'a Path,
}

pub struct Product {
    pub invocation: Invocation,
    /// What the compiler said although it succeeded.
    pub remarks: String,
}

/// What the compiler said when it refused.
pub struct CompileError(pub String);

pub type Built<T> = Result<Result<T, CompileError>>;

impl Job<'_> {
    /// Writes a file for the compiler. Compilers never see the user's own name or encoding.
    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.tools.scratch.join(name);
        let written = fresh_file(&path).and_then(|mut file| file.write_all(text.as_bytes()));
        written.or_cannot("write to", self.tools.scratch.display())?;
        Ok(path)
    }

    /// Writes `text` as `solution`, with the language's usual extension.
    pub fn write_source(&self, text: &str) -> Result<PathBuf> {
        self.write(&format!("solution.{}", self.language.extensions[0]), text)
    }

    /// The text with its comments and quoted parts blanked.
    pub fn code(&self) -> String {
        self.language.syntax.code_of(self.text)
    }

    /// Whether the text holds changes to try, and so needs the code that follows their plan.
    pub fn has_trials(&self) -> bool {
        self.purpose != Purpose::Judging && Trials::are_in(self.text)
    }

    pub fn binary(&self) -> PathBuf {
        self.tools.scratch.join("solution")
    }

    /// Runs a compiler, whose product is [`Job::binary`].
    pub fn compile(&self, compiler: Invocation) -> Built<Product> {
        let (finished, printed) = self.tools.run(&compiler)?;
        let said = printed + &finished.said();
        Ok(match finished.end {
            End::Exited(0) => {
                Ok(Product { invocation: for_tools().with([self.binary()]), remarks: said })
            }
            End::Stopped => {
                Err(CompileError("the compiler took too much time or memory\n".to_owned() + &said))
            }
            _ => Err(CompileError(said)),
        })
    }
}

/// An option that is glued to its path, such as `-I/usr/include`.
pub fn glued(option: &str, path: &Path) -> OsString {
    OsString::from_iter([option.as_ref(), path.as_os_str()])
}
