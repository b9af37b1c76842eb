//! Leaves no draft or scratch folder behind, even on Ctrl-C or when memory runs out.
//!
//! Neither a signal handler nor a failed allocation may do much. Both may call `exec`, so this
//! binary replaces itself with a fresh copy, the sweeper, whose arguments are the paths to remove.
//! That ends every thread at once and frees all memory, so no other code has to watch for Ctrl-C.

use std::fs;
use std::io;
use std::path::Path;

#[cfg(unix)]
pub use unix::{SIGNALS, sweep_if_asked, uninterrupted};

/// Makes a temporary file or folder that is removed even if its owner is never dropped.
pub fn guarded<T: AsRef<Path>>(make: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    uninterrupted(|| {
        let temporary = make()?;
        #[cfg(unix)]
        unix::add_to_sweep(temporary.as_ref())?;
        Ok(temporary)
    })
}

#[cfg(not(unix))]
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Removes a file or a tree, also one in which a solution has left read-only folders.
pub fn remove(path: &Path) {
    if fs::remove_file(path).is_err() && fs::remove_dir_all(path).is_err() {
        open_up(path);
        let _ = fs::remove_dir_all(path);
    }
}

fn open_up(path: &Path) {
    if path.symlink_metadata().is_ok_and(|about| about.is_dir()) {
        #[cfg(unix)]
        let _ = fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700));
        fs::read_dir(path).into_iter().flatten().flatten().for_each(|it| open_up(&it.path()));
    }
}

#[cfg(unix)]
mod unix;
