//! One entry: a folder with its content, and a seal that tells whether the content is whole.
//!
//! It is filled as a draft and then renamed, so nobody sees half of one. Whoever uses it holds a
//! shared lock on the seal, and it is removed only under an exclusive one.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::SystemTime;

use super::{CACHE, Cache, Key};
use crate::process::{machine, open_plain_file};
use crate::{cleanup, files};

/// Holds a hash of the key and the content, and the content's size. Its time is that of the last use.
pub const SEAL: &str = "seal";
pub const DRAFT: &str = "draft-";
pub const CONTENT: &str = "content";
/// The cache must not take the room that builds and runs need, if they share its disk.
const ROOM_TO_LEAVE: u64 = 1 << 30;
/// No entry counts for less, which bounds their number too.
const LEAST_BYTES: u64 = 256 << 10;

/// What this process has added since the cache was last trimmed.
pub static ADDED_BYTES: AtomicU64 = AtomicU64::new(0);
/// The seals that it has checked since then. A header has 100 MB, and serves many builds.
pub static CHECKED: Mutex<BTreeSet<(String, String)>> = Mutex::new(BTreeSet::new());

/// It stays in the cache for as long as this lives.
pub struct Entry {
    content: PathBuf,
    _locked_seal: File,
}

impl Entry {
    pub fn path(&self) -> &Path {
        &self.content
    }
}

impl AsRef<Path> for Entry {
    fn as_ref(&self) -> &Path {
        self.path()
    }
}

/// A damaged entry is removed, so that it can be made again.
pub fn find(key: &Key) -> Option<Entry> {
    let folder = CACHE.get()?.folder.join(key.name());
    let entry = open_if_whole(key, &folder);
    if entry.is_none() && folder.symlink_metadata().is_ok() {
        remove_unless_used(&folder);
    }
    entry
}

fn open_if_whole(key: &Key, folder: &Path) -> Option<Entry> {
    let (seal, content) = (open_plain_file(&folder.join(SEAL))?, folder.join(CONTENT));
    seal.try_lock_shared().ok()?;
    let (hash, _) = read_seal(&seal)?;
    let mark = (key.name(), hash);
    if !CHECKED.lock().expect("no holder panics").contains(&mark) {
        (mark.1 == hash_of(key, &content).ok()?).then_some(())?;
        CHECKED.lock().expect("no holder panics").insert(mark);
    }
    let _ = seal.set_modified(SystemTime::now());
    Some(Entry { content, _locked_seal: seal })
}

/// `fill` gets an empty folder. Nothing if it fails, or if there is no room.
pub fn keep(key: &Key, fill: impl FnOnce(&Path) -> io::Result<()>) -> Option<Entry> {
    let Cache { folder, most_bytes } = CACHE.get()?;
    if ADDED_BYTES.load(Relaxed) >= *most_bytes || machine::free_bytes(folder) < ROOM_TO_LEAVE {
        return None;
    }
    let draft = tempfile::Builder::new().prefix(DRAFT).tempdir_in(folder).ok()?;
    let mut seal = File::create_new(draft.path().join(SEAL)).ok()?;
    seal.try_lock_shared().ok()?;
    let content = draft.path().join(CONTENT);
    fs::create_dir(&content).and_then(|()| fill(&content)).ok()?;
    let bytes = size_of_files(&content).max(LEAST_BYTES);
    // It would push out all the others, and then go itself.
    if bytes > *most_bytes {
        return None;
    }
    let hash = hash_of(key, &content).ok()?;
    writeln!(seal, "{hash} {bytes}").ok()?;
    CHECKED.lock().expect("no holder panics").insert((key.name(), hash));
    ADDED_BYTES.fetch_add(bytes, Relaxed);
    let own = folder.join(key.name());
    match fs::rename(draft.path(), &own) {
        Ok(()) => Some(Entry { content: own.join(CONTENT), _locked_seal: seal }),
        // Another olymp has made it meanwhile.
        Err(_) => find(key),
    }
}

/// Says whether it is gone.
pub fn remove_unless_used(folder: &Path) -> bool {
    let path = folder.join(SEAL);
    // NFS grants an exclusive lock only on a file that is open for writing.
    let seal =
        open_plain_file(&path).map(|it| File::options().write(true).open(path).unwrap_or(it));
    let is_free = seal.as_ref().is_none_or(|seal| seal.try_lock().is_ok());
    // It goes in one step, so that another olymp can put a new one in its place at any time.
    let parent = files::folder_of(folder);
    let bin = is_free.then(|| tempfile::Builder::new().prefix(DRAFT).tempdir_in(parent));
    match bin {
        Some(Ok(bin)) if fs::rename(folder, bin.path().join(CONTENT)).is_ok() => {
            cleanup::remove(bin.path())
        }
        // A full disk has no room for a new folder.
        Some(_) => cleanup::remove(folder),
        None => {}
    }
    is_free
}

pub fn read_seal(seal: &File) -> Option<(String, u64)> {
    let text = io::read_to_string(seal.take(200)).ok()?;
    let (hash, bytes) = text.trim_end().split_once(' ')?;
    Some((hash.into(), bytes.parse().ok()?))
}

fn hash_of(key: &Key, content: &Path) -> io::Result<String> {
    Ok(key.clone().with_files(content)?.name())
}

fn size_of_files(folder: &Path) -> u64 {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    entries.filter_map(|entry| entry.metadata().ok()).map(|about| about.len()).sum()
}
