//! Keeps what is slow to make from one command to the next. Knows nothing of what it holds.
//!
//! Nothing may depend on it: whatever goes wrong here only makes the caller do the work again.

mod entry;
mod key;
mod upkeep;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs, io};

pub use entry::{Entry, find, keep};
pub use key::Key;
pub use upkeep::trim;

use crate::environment;
use crate::failure::Result;
use crate::process::{self, machine};

const USUAL_MEGABYTES: u64 = 2048;
const SIZE_VARIABLE: &str = "OLYMP_CACHE_MB";
/// The name of the one file in an entry that holds plain bytes.
const BYTES: &str = "bytes";

struct Cache {
    /// Holds the entries, and nothing else.
    folder: PathBuf,
    most_bytes: u64,
}

/// Unset for a command that uses no cache.
static CACHE: OnceLock<Cache> = OnceLock::new();

/// For a command that runs programs. They are kept out of the cache even if it is not `wanted`.
pub fn open(is_wanted: bool) -> Result {
    let megabytes = environment::whole_number(SIZE_VARIABLE, "megabytes")?;
    let megabytes = megabytes.unwrap_or(USUAL_MEGABYTES);
    let Some(folder) = location() else { return Ok(()) };
    // Programs are run from it, so one that belongs to another user cannot be trusted.
    let is_usable = is_wanted && machine::make_private_folder(&folder).is_ok_and(|is_own| is_own);
    if let Ok(folder) = folder.canonicalize() {
        process::keep_secret(&folder);
        if is_usable {
            CACHE.get_or_init(|| Cache { folder, most_bytes: megabytes.saturating_mul(1 << 20) });
        }
    }
    Ok(())
}

pub fn is_open() -> bool {
    CACHE.get().is_some()
}

pub fn can_hold(bytes: u64) -> bool {
    CACHE.get().is_some_and(|cache| cache.most_bytes >= bytes)
}

/// A lock, unless another process has it. So one at a time fills the cache in the background.
pub fn turn_in_background() -> Option<File> {
    let folder = File::open(&CACHE.get()?.folder).ok()?;
    folder.try_lock().is_ok().then_some(folder)
}

fn location() -> Option<PathBuf> {
    let named = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
    let in_home = || Some(environment::home().filter(|it| it.is_dir())?.join(".cache"));
    Some(named.or_else(in_home)?.join("olymp/entries"))
}

pub fn find_bytes(key: &Key) -> Option<Vec<u8>> {
    fs::read(find(key)?.path().join(BYTES)).ok()
}

pub fn keep_bytes(key: &Key, bytes: &[u8]) {
    keep(key, |folder| fs::write(folder.join(BYTES), bytes));
}

/// What is kept under `key`, or else what `make` gives, which is then kept.
pub fn bytes(key: &Key, make: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    find_bytes(key).unwrap_or_else(|| {
        let bytes = make();
        keep_bytes(key, &bytes);
        bytes
    })
}

/// Copies the folders and the plain files that are in `from`, into `to`.
pub fn copy_files(from: &Path, to: &Path) -> io::Result<()> {
    for entry in walkdir::WalkDir::new(from) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else {
            let mut file = process::open_plain_file(entry.path()).ok_or(io::ErrorKind::Other)?;
            io::copy(&mut file, &mut process::fresh_file(&copy)?)?;
        }
    }
    Ok(())
}
