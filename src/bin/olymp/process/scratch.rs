use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, Weak};

use super::machine;
use super::policy::matching;
use crate::cleanup;
use crate::failure::{Attempt, Result};

/// A temporary folder, which is removed whatever a program has left in it.
pub struct Scratch {
    own: Folder,
    /// All that exist at one time stand in one folder, so that Ctrl-C has only that to remove.
    _root: Arc<Root>,
}

/// It is locked for as long as its command runs, however that ends.
struct Root {
    folder: Folder,
    _lock: Option<File>,
}

const PREFIX: &str = "olymp-";
/// A root gets an empty file of this name once it is locked.
const MARK: &str = "olymp-scratch";

struct Folder(PathBuf);

impl Scratch {
    pub fn new() -> Result<Self> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let make = || {
            let root = root()?;
            let next = || root.folder.0.join(COUNT.fetch_add(1, Ordering::Relaxed).to_string());
            // A worker that was stopped may have left a folder under the next number.
            let own =
                Folder(std::iter::repeat_with(next).find(|it| !it.exists()).expect("endless"));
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

fn root() -> io::Result<Arc<Root>> {
    static ROOT: Mutex<Weak<Root>> = Mutex::new(Weak::new());
    let mut latest = ROOT.lock().expect("no holder panics");
    if let Some(root) = latest.upgrade() {
        return Ok(root);
    }
    let parent = path::absolute(std::env::temp_dir())?;
    remove_abandoned_roots(&parent);
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let made = cleanup::guarded(|| builder.prefix(PREFIX).tempdir_in(parent))?;
    let folder = Folder(made.keep());
    let lock = locked(&folder.0).filter(|_| File::create_new(folder.0.join(MARK)).is_ok());
    let root = Arc::new(Root { folder, _lock: lock });
    *latest = Arc::downgrade(&root);
    Ok(root)
}

fn locked(folder: &Path) -> Option<File> {
    File::open(folder).ok().filter(|folder| folder.try_lock().is_ok())
}

/// Those of this user's commands that were killed.
fn remove_abandoned_roots(parent: &Path) {
    for root in matching(&parent.join(format!("{PREFIX}*"))) {
        if machine::is_private_folder(&root)
            && root.join(MARK).exists()
            && let Some(_lock) = locked(&root)
        {
            cleanup::remove(&root);
        }
    }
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
