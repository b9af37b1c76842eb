//! How far a program is trusted, and how much of that this machine can enforce.

use std::path::PathBuf;

#[derive(Clone, PartialEq)]
pub enum Trust {
    /// The user has turned the sandbox off.
    Unconfined,
    /// The user's own: the build of a source may read what the user can, and an executable or a
    /// command is not confined.
    Own,
    /// A pupil's or a package's. Its build may read these files and folders.
    Stranger { readable: Vec<PathBuf> },
}

/// How much of the sandbox is in force.
#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Sandbox {
    None,
}

impl Sandbox {
    /// What the kernel cannot enforce, in a line.
    pub fn shortfall() -> Option<String> {
        None
    }
}
