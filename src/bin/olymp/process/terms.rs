//! The terms of a run, and how it went.

use std::ffi::OsString;

use serde::{Deserialize, Serialize};

/// What C++, Rust, Python, Java and Pascal say when they are refused memory.
const OUT_OF_MEMORY: [&str; 6] = [
    "std::bad_alloc",
    "memory allocation of",
    "MemoryError",
    "OutOfMemoryError",
    "Runtime error 203 ",
    "EOutOfMemory",
];

/// A program with its arguments, and how its environment differs from the user's.
#[derive(Clone, Default)]
pub struct Invocation {
    pub words: Vec<OsString>,
    /// `None` removes a variable. Of two entries with one name, the later holds.
    pub variables: Vec<(OsString, Option<OsString>)>,
}

impl Invocation {
    pub fn with(mut self, words: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.words.extend(words.into_iter().map(Into::into));
        self
    }

    pub fn set(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.variables.push((name.into(), Some(value.into())));
        self
    }
}

/// The program is stopped when it passes one of these.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Caps {
    pub cpu_ms: u64,
    /// Wall time. It passes more slowly while the program wants a disk or a CPU, so that a busy
    /// machine does not use it up.
    pub asleep_ms: u64,
    pub memory_kb: u64,
    pub stack_kb: u64,
    pub file_bytes: u64,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    pub cpu_ms: u64,
    /// The part of `cpu_ms` that the operating system spent on the program's behalf.
    pub system_ms: u64,
    pub wall_ms: u64,
    pub memory_kb: u64,
    /// How often it handed output to the operating system.
    pub writes: u64,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum End {
    Exited(i32),
    Signalled(i32),
    /// It passed a cap.
    Stopped,
}

/// Is told what is going on, for a progress line.
pub type Announce<'a> = &'a (dyn Fn(&str) + Sync);

/// A worker is stopped when one item takes it so long, or it has grown by so much.
#[derive(Clone, Copy)]
pub struct WorkerCaps {
    pub seconds: u64,
    pub megabytes: u64,
}

/// Why a worker has no result for an item.
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub enum WorkerFailure {
    /// With the words of its panic, if it had one.
    Crashed(Option<String>),
    Slow,
    Hungry,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Finished {
    pub end: End,
    pub usage: Usage,
    /// With its middle left out, if it is long.
    pub stderr: Vec<u8>,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        self.end == End::Exited(0)
    }

    pub fn was_refused_memory(&self) -> bool {
        let last_words =
            String::from_utf8_lossy(&self.stderr[self.stderr.len().saturating_sub(2000)..]);
        !self.succeeded() && OUT_OF_MEMORY.iter().any(|it| last_words.contains(it))
    }

    pub fn said(&self) -> String {
        String::from_utf8_lossy(&self.stderr).into_owned()
    }
}
