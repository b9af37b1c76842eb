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
#[cfg(target_os = "linux")]
mod worker;

pub use launch::{Launch, launch_if_asked};
pub use policy::{Policy, holds_private_files, keep_private, keep_secret, matching};
pub use scratch::{Scratch, fresh_file, open_plain_file};
pub use terms::{Announce, Caps, End, Finished, Invocation, Usage, WorkerCaps, WorkerFailure};
pub use trust::{Sandbox, Trust};
#[cfg(target_os = "linux")]
pub use worker::map_in_worker;

/// Where no solution runs, there is no risky work to keep apart.
#[cfg(not(target_os = "linux"))]
pub fn map_in_worker<T, R>(
    items: &[T],
    _: WorkerCaps,
    announce: Announce,
    work: impl Fn(&T, Announce) -> R,
) -> Vec<Result<R, WorkerFailure>> {
    items.iter().map(|item| Ok(work(item, announce))).collect()
}
