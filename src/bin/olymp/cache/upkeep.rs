//! Keeps the cache within its size.

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, SystemTime};

use super::entry::{ADDED_BYTES, CHECKED, CONTENT, DRAFT, SEAL, read_seal, remove_unless_used};
use super::{CACHE, Cache};
use crate::process::open_plain_file;

/// A draft is locked a moment after it is made, and before it gets any content. One that is past
/// that and not locked is a killed olymp's.
const TIME_TO_LOCK: Duration = Duration::from_secs(10);

/// Removes what was left half made, and then what was used longest ago.
pub fn trim() {
    let Some(Cache { folder, most_bytes }) = CACHE.get() else { return };
    CHECKED.lock().expect("no holder panics").clear();
    ADDED_BYTES.store(0, Relaxed);
    let mut entries: Vec<(SystemTime, u64, PathBuf)> = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT);
        let seal = open_plain_file(&entry.path().join(SEAL)).filter(|_| !is_draft);
        let sealed =
            seal.and_then(|it| Some((it.metadata().ok()?.modified().ok()?, read_seal(&it)?)));
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        let may_be_new =
            || !entry.path().join(CONTENT).exists() && age().is_none_or(|age| age < TIME_TO_LOCK);
        match sealed {
            Some((last_use, (_, bytes))) => entries.push((last_use, bytes, entry.path())),
            None if is_draft && may_be_new() => {}
            None => _ = remove_unless_used(&entry.path()),
        }
    }
    entries.sort();
    let mut total = entries.iter().fold(0, |total: u64, it| total.saturating_add(it.1));
    for (_, bytes, entry) in entries {
        if total > *most_bytes && remove_unless_used(&entry) {
            total = total.saturating_sub(bytes);
        }
    }
}
