//! The terms of a run, and how it went.

use serde::{Deserialize, Serialize};

/// The program is stopped when it passes one of these.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Caps {
    pub cpu_ms: u64,
    pub wall_ms: u64,
    pub memory_kb: u64,
    pub file_bytes: u64,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    pub cpu_ms: u64,
    pub wall_ms: u64,
    pub memory_kb: u64,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum End {
    Exited(i32),
    Signalled(i32),
    /// It passed a cap.
    Stopped,
}

pub struct Finished {
    pub end: End,
    pub usage: Usage,
    /// With its middle left out, if it is long.
    pub stderr: Vec<u8>,
}

impl Finished {
    /// The last few lines of standard error.
    pub fn last_words(&self) -> &[u8] {
        let text = self.stderr.trim_ascii_end();
        let lines = text.split_inclusive(|&byte| byte == b'\n').rev().take(10);
        let length: usize = lines.map(<[u8]>::len).sum();
        &text[text.len() - length.min(1000)..]
    }
}
