//! Runs one confined command under caps. Knows no task, language or verdict.

mod launch;
#[cfg(target_os = "linux")]
mod launcher;
#[cfg(target_os = "linux")]
mod limits;
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
pub mod machine;
#[cfg(target_os = "linux")]
mod meter;
mod policy;
#[cfg(target_os = "linux")]
mod sandbox;
mod scratch;
mod terms;
#[cfg(target_os = "linux")]
mod tree;
mod trust;

pub use launch::{Launch, launch_if_asked};
pub use policy::{Policy, holds_private_files, keep_private, keep_secret, matching};
pub use scratch::{Scratch, fresh_file, open_plain_file};
pub use terms::{Caps, End, Finished, Invocation, Usage};
pub use trust::{Sandbox, Trust};
