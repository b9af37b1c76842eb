//! Runs one command under caps. Knows no task, language or verdict.

mod launch;
#[cfg(target_os = "linux")]
mod launcher;
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
pub mod machine;
mod scratch;
mod terms;
#[cfg(target_os = "linux")]
mod tree;
mod trust;

pub use launch::{Launch, launch_if_asked};
pub use scratch::{Scratch, fresh_file};
pub use terms::{Caps, End, Finished, Invocation, Usage};
pub use trust::{Sandbox, Trust};
