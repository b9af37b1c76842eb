//! Waits for a solution, or a file that it takes in, to be saved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use crate::languages;

/// Asking again and again also works where a disk sends no events, as Windows' disks do under WSL.
const PAUSE: Duration = Duration::from_millis(100);

/// The watched files as they were at one time.
#[derive(PartialEq)]
pub struct Snapshot(BTreeMap<PathBuf, Option<Version>>);

/// What tells one save of a file from the next.
#[derive(PartialEq)]
struct Version(SystemTime, Vec<u8>);

impl Version {
    /// Nothing while an editor has emptied the file, or moved it aside.
    fn of(path: &Path) -> Option<Self> {
        let content = fs::read(path).ok().filter(|content| !content.is_empty())?;
        Some(Self(path.metadata().ok()?.modified().ok()?, content))
    }
}

impl Snapshot {
    pub fn of(solution: &Path) -> Self {
        Self::of_files(languages::files_named_by(solution).iter())
    }

    fn of_files<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> Self {
        Self(paths.map(|path| (path.clone(), Version::of(path))).collect())
    }

    /// Returns once a file has a new version, and all have stopped changing.
    pub fn wait_for_a_save(&self) {
        let mut before = None;
        loop {
            let now = Self::of_files(self.0.keys());
            let is_saved =
                now.0.values().zip(self.0.values()).any(|(new, old)| new.is_some() && new != old);
            if is_saved && before.as_ref() == Some(&now) {
                return;
            }
            before = Some(now);
            thread::sleep(PAUSE);
        }
    }
}
