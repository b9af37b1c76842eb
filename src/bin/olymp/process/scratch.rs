use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, Weak};

use crate::cleanup;
use crate::failure::{Attempt, Result};

/// A temporary folder, which is removed whatever a program has left in it.
pub struct Scratch {
    own: Folder,
    /// All that exist at one time stand in one folder, so that Ctrl-C has only that to remove.
    _root: Arc<Folder>,
}

struct Folder(PathBuf);

impl Scratch {
    pub fn new() -> Result<Self> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let make = || {
            let root = root()?;
            let own = Folder(root.0.join(COUNT.fetch_add(1, Ordering::Relaxed).to_string()));
            fs::create_dir_all(&own.0).map(|()| Self { own, _root: root })
        };
        make().or_cannot("make a folder in", std::env::temp_dir().display())
    }

    pub fn path(&self) -> &Path {
        &self.own.0
    }
}

impl AsRef<Path> for Scratch {
    fn as_ref(&self) -> &Path {
        self.path()
    }
}

fn root() -> io::Result<Arc<Folder>> {
    static ROOT: Mutex<Weak<Folder>> = Mutex::new(Weak::new());
    let mut latest = ROOT.lock().expect("no holder panics");
    if let Some(root) = latest.upgrade() {
        return Ok(root);
    }
    let parent = path::absolute(std::env::temp_dir())?;
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let made = cleanup::guarded(|| builder.prefix("olymp-").tempdir_in(parent))?;
    let root = Arc::new(Folder(made.keep()));
    *latest = Arc::downgrade(&root);
    Ok(root)
}

impl Drop for Folder {
    fn drop(&mut self) {
        cleanup::remove(&self.0);
    }
}

/// Truncating would follow a link that the last run left, and makes ext4 wait for the disk.
pub fn fresh_file(path: &Path) -> io::Result<File> {
    cleanup::remove(path);
    File::create_new(path)
}

/// Opens a file that a program has left, unless it is a link of either kind, a pipe or a device.
pub fn open_plain_file(path: &Path) -> Option<File> {
    let about = path.symlink_metadata().ok()?;
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::nlink(&about) > 1 {
        return None;
    }
    // No process of the run is left that could swap the file in between.
    about.is_file().then(|| File::open(path).ok())?
}
