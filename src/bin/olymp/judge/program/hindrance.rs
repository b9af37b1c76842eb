//! Tells when the sandbox may be why a run has failed. The kernel does not say, so this guesses.

use std::path::Path;

use super::Program;
use crate::languages::Source;
use crate::patterns::{matches, pattern};
use crate::process::{End, Finished, Policy, Sandbox};
use crate::speech::say;
use crate::wording::visible;

/// How the runtimes word a refusal.
const REFUSAL: &str =
    r"Permission ?[Dd]enied|Operation not permitted|Access ?[Dd]enied|Runtime error 5 ";
/// The signal for a system call of another processor, such as a 32-bit program makes.
const BAD_SYSTEM_CALL: i32 = 31;

impl Program {
    /// A note, if the sandbox may be why a run has failed.
    pub fn hindrance(&self, finished: &Finished) -> Option<String> {
        let workspace = self.latest_workspace()?;
        let policy =
            workspace.policy.as_ref().filter(|_| Sandbox::of_this_machine() != Sandbox::None)?;
        Some(if finished.end == End::Signalled(BAD_SYSTEM_CALL) {
            say!("sandbox-only-64-bit")
        } else if matches(&finished.said(), REFUSAL) {
            say!("sandbox-refusal")
        } else {
            say!(
                "sandbox-closed-path",
                path = visible(closed_path(self.solution.source()?, policy)?)
            )
        })
    }
}

/// The first absolute path that is surely part of the program, and that leads to a closed folder.
fn closed_path<'a>(source: &'a Source, policy: &Policy) -> Option<&'a str> {
    let quoted = pattern(r#"["'](/[^"'\n/]+/[^"'\n]+)["']"#);
    let is_compiled = |start: usize| {
        let before = &source.code[..start];
        !before.ends_with(' ') && before.matches("#if").count() == before.matches("#endif").count()
    };
    let is_closed = |path: &Path| {
        let folder = path.parent().filter(|it| it.is_dir() && *it != Path::new("/dev"));
        folder.is_some_and(|folder| !policy.lets_read(folder) && !policy.lets_read(path))
    };
    let mut paths = quoted.captures_iter(&source.text).filter_map(|found| found.get(1));
    paths
        .find(|it| is_compiled(it.start()) && is_closed(it.as_str().as_ref()))
        .map(|it| it.as_str())
}
