//! Waits for a file to be saved.

use std::path::Path;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

/// Asking again and again also works where a disk sends no events, as Windows' disks do under WSL.
const PAUSE: Duration = Duration::from_millis(100);

/// What tells one save of a file from the next.
#[derive(PartialEq)]
pub struct Version(SystemTime, Vec<u8>);

impl Version {
    /// Nothing while an editor has emptied the file, or moved it aside.
    pub fn of(path: &Path) -> Option<Self> {
        let content = fs::read(path).ok().filter(|content| !content.is_empty())?;
        Some(Self(path.metadata().ok()?.modified().ok()?, content))
    }
}

/// Returns once the file differs from the version `judged`, and has stopped changing.
pub fn next_save(path: &Path, judged: Option<Version>) -> Version {
    let mut before = None;
    loop {
        match Version::of(path) {
            Some(now) if judged.as_ref() != Some(&now) && before.as_ref() == Some(&now) => {
                return now;
            }
            now => before = now,
        }
        thread::sleep(PAUSE);
    }
}
