//! Leaves no draft or scratch folder behind, even on Ctrl-C or when memory runs out.
//!
//! Neither a signal handler nor a failed allocation may do much. Both may call `exec`, so this
//! binary replaces itself with a fresh copy, the sweeper, whose arguments are the paths to remove.
//! That ends every thread at once and frees all memory, so no other code has to watch for Ctrl-C.

use std::fs;
use std::io;
use std::path::Path;

#[cfg(target_os = "linux")]
pub use unix::disown;
#[cfg(unix)]
pub use unix::{SIGNALS, sweep_if_asked, uninterrupted, with_parting_words};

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

#[cfg(not(unix))]
pub fn with_parting_words<T>(_: String, work: impl FnOnce() -> T) -> T {
    work()
}

/// Removes a file or a tree, however deep, and whatever rights a solution has left on its folders.
pub fn remove(path: &Path) {
    /// A folder with a longer path is moved to the top, so that no path gets too long to use.
    const LONG_PATH: usize = 2048;
    if fs::remove_file(path).is_ok() || !path.symlink_metadata().is_ok_and(|it| it.is_dir()) {
        return;
    }
    open_up(path);
    let (mut folders, mut emptied) = (vec![path.to_owned()], 0);
    while let Some(folder) = folders.get(emptied) {
        for entry in Vec::from_iter(fs::read_dir(folder).into_iter().flatten().flatten()) {
            let mut inner = entry.path();
            if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                let _ = fs::remove_file(inner);
                continue;
            }
            open_up(&inner);
            if inner.as_os_str().len() > LONG_PATH
                && let Ok(top) = tempfile::tempdir_in(path).map(tempfile::TempDir::keep)
            {
                let _ = fs::rename(&inner, &top);
                inner = top;
            }
            folders.push(inner);
        }
        emptied += 1;
    }
    folders.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
}

#[cfg_attr(not(unix), expect(unused_variables))]
fn open_up(folder: &Path) {
    #[cfg(unix)]
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
}

#[cfg(unix)]
mod unix;
