//! What the user hands in.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::jury::Jury;
use crate::failure::{Attempt, Failure, Result};
use crate::languages::{self, Source};
use crate::problem::{Limits, Problem};
use crate::process::Trust;
use crate::speech::say;
use crate::wording::visible;

#[derive(Clone)]
pub struct Submission {
    pub jury: Arc<Jury>,
    pub solution: Solution,
    /// For the compiler, after our own.
    pub flags: Vec<String>,
    pub trust: Trust,
}

impl Submission {
    /// Of the user's own solution.
    pub fn own(jury: Arc<Jury>, solution: Solution, flags: Vec<String>) -> Self {
        let trust = if jury.is_confined { Trust::Own } else { Trust::Unconfined };
        Self { jury, solution, flags, trust }
    }

    pub fn problem(&self) -> &Problem {
        &self.jury.problem
    }

    /// Those of the task for the solution's language.
    pub fn limits(&self) -> Limits {
        self.jury.limits_for(None, self.language())
    }

    /// An input that is no test could belong to any subtask, so it gets the most that any test does.
    pub fn limits_on(&self, place: Option<usize>) -> Limits {
        let of_test = |place| self.jury.limits_for(Some(place), self.language());
        let most = |a: Limits, b: Limits| Limits {
            seconds: a.seconds.max(b.seconds),
            megabytes: a.megabytes.max(b.megabytes),
        };
        let of_any = || (0..self.problem().tests.len()).map(of_test).reduce(most);
        place.map(of_test).or_else(of_any).unwrap_or_else(|| self.limits())
    }

    /// The task's flags for the compiler, and then the user's.
    pub fn all_flags(&self) -> Vec<String> {
        [self.problem().building.flags_for(self.language()), self.flags.clone()].concat()
    }

    pub fn may_be_cpp23(&self) -> bool {
        self.problem().building.allows_cpp23 && self.language() == Some("cpp")
    }

    fn language(&self) -> Option<&'static str> {
        self.solution.source().map(|source| source.language.id)
    }
}

#[derive(Clone)]
pub enum Solution {
    Source(Source),
    Executable(PathBuf),
    /// Its relative paths mean the user's folder.
    Command(Vec<OsString>),
}

impl Solution {
    /// The run bit decides nothing, since a USB stick sets it on every file or on none.
    pub fn open(path: &Path) -> Result<Self> {
        let name = visible(path.display());
        if !path.metadata().or_cannot("read", &name)?.is_file() {
            return Err(Failure::Usage(say!("not-a-file", name = name)));
        }
        if let Some(language) = languages::of(path) {
            return Source::read(path, language).map(Self::Source);
        }
        let mut start = Vec::new();
        let read = File::open(path).and_then(|file| file.take(256).read_to_end(&mut start));
        read.or_cannot("read", &name)?;
        match start.split(|&byte| byte == b'\n').next().unwrap_or_default() {
            [b'#', b'!', .., b'\r'] => Err(Failure::Environment(format!(
                "cannot run {name}: its `#!` line has a Windows line end (CRLF). Save it with LF"
            ))),
            [b'#', b'!', ..] | [0x7F, b'E', b'L', b'F', ..] => Ok(Self::Executable(path.into())),
            _ => {
                let extensions = languages::extensions_in_words();
                Err(Failure::Usage(say!("not-a-solution", name = name, extensions = extensions)))
            }
        }
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Source(source) => Some(source),
            _ => None,
        }
    }

    /// A command has none.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Source(Source { path, .. }) | Self::Executable(path) => Some(path),
            Self::Command(_) => None,
        }
    }
}
