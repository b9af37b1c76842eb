//! Runs compilers, confined to the folder of one build.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::failure::{Attempt, Result};
use crate::process::{
    Caps, Finished, Invocation, Launch, Policy, Scratch, machine, open_plain_file,
};

/// The only folder that a build may write. A run may only read it.
pub struct BuildFolder {
    pub path: PathBuf,
    /// Each run's folder starts as a copy of this one.
    pub start: PathBuf,
    policy: Option<Policy>,
    /// Holds both, and what olymp keeps out of the program's reach.
    pub scratch: Scratch,
}

impl BuildFolder {
    pub fn new(mut policy: Option<Policy>) -> Result<Self> {
        let scratch = Scratch::new()?;
        let (path, start) = (scratch.path().join("build"), scratch.path().join("start"));
        for folder in [&path, &start] {
            fs::create_dir(folder).or_cannot("make", folder.display())?;
        }
        if let Some(policy) = &mut policy {
            policy.writable.push(path.clone());
            policy.readable.push(start.clone());
        }
        Ok(Self { path, start, policy, scratch })
    }

    pub fn tools(&self) -> Tools<'_> {
        Tools { scratch: &self.path, policy: self.policy.as_ref() }
    }

    /// A confined linker cannot set the run bit itself.
    pub fn make_executable(&self) -> io::Result<()> {
        let entries = walkdir::WalkDir::new(&self.path).into_iter().flatten();
        let mut files = entries.filter(|entry| entry.file_type().is_file());
        files.try_for_each(|file| machine::make_executable(file.path()))
    }
}

/// Runs compilers, and the other tools that a solution needs.
#[derive(Clone, Copy)]
pub struct Tools<'a> {
    /// The path of a [`BuildFolder`].
    pub scratch: &'a Path,
    policy: Option<&'a Policy>,
}

impl Tools<'_> {
    const CAPS: Caps = Caps {
        cpu_ms: 60_000,
        asleep_ms: 60_000,
        memory_kb: 2 << 20,
        // Every thread of a linker reserves this much.
        stack_kb: 16 << 10,
        file_bytes: 1 << 30,
    };
    const MOST_PRINTED: u64 = 64 << 20;

    /// Runs in the user's folder. Also returns the standard output.
    pub fn run(self, invocation: &Invocation) -> Result<(Finished, String)> {
        self.run_in(Path::new("."), invocation)
    }

    pub fn run_in(self, folder: &Path, invocation: &Invocation) -> Result<(Finished, String)> {
        let Self { scratch: temporary, policy } = self;
        let (caps, stdout) = (Self::CAPS, &temporary.with_file_name("printed"));
        let finished = Launch { invocation, caps, policy, folder, temporary, stdin: None, stdout };
        let (finished, mut printed) = (finished.run()?, Vec::new());
        if let Some(file) = open_plain_file(stdout) {
            let read = file.take(Self::MOST_PRINTED).read_to_end(&mut printed);
            read.or_cannot("read", stdout.display())?;
        }
        Ok((finished, String::from_utf8_lossy(&printed).into_owned()))
    }

    /// Runs `work` with tools that may also read `folder`.
    pub fn also_reading<T>(self, folder: &Path, work: impl FnOnce(Tools) -> T) -> T {
        let mut policy = self.policy.cloned();
        policy.iter_mut().for_each(|policy| policy.readable.push(folder.into()));
        work(Tools { policy: policy.as_ref(), ..self })
    }

    /// `text` without the path of the build's folder, which is another one each time.
    pub fn anywhere(self, text: &str) -> String {
        text.replace(&*self.scratch.to_string_lossy(), "")
    }

    pub fn are_confined(self) -> bool {
        self.policy.is_some()
    }

    /// What the compiler may not read, olymp must not read for it either.
    pub fn may_read(self, path: &Path) -> bool {
        self.policy.is_none_or(|policy| policy.lets_read(path))
    }
}
