//! Runs one command under caps. Knows no task, language or verdict.

mod launch;
#[cfg(target_os = "linux")]
mod launcher;
mod terms;
#[cfg(target_os = "linux")]
mod tree;

pub use launch::{Launch, fresh_file, launch_if_asked};
pub use terms::{Caps, End, Finished, Usage};
