//! What a confined program may reach.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, OnceLock};
use std::{env, fs};

use crate::environment;

/// The parts of the system that programs need, and that hold nobody's files. A `*` stands for
/// any text in the last name.
const SYSTEM: &[&str] = &[
    "/bin",
    "/sbin",
    "/lib*",
    "/usr/bin",
    "/usr/sbin",
    "/usr/lib*",
    "/usr/include",
    "/usr/share",
    "/usr/*-linux",
    "/usr/*-linux-gnu",
    "/usr/local/bin",
    "/usr/local/lib*",
    "/usr/local/include",
    "/nix/store",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew/Cellar",
    "/etc/ld*",
    "/etc/localtime",
    "/etc/timezone",
    "/etc/nsswitch.conf",
    "/etc/passwd",
    "/etc/group",
    "/etc/crypto-policies",
    "/etc/ssl/openssl.cnf",
    "/etc/fpc*",
    "/etc/java*",
    "/etc/python*",
    "/dev/random",
    "/dev/urandom",
    // Landlock itself hides the memory, variables and open files of other processes.
    "/proc",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
    "/sys/kernel/mm/transparent_hugepage",
];

/// Each path stands for all that is beneath it. A program may also use its standard streams.
#[derive(Clone, Default)]
pub struct Policy {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    /// If this is set, everything outside it may be read too.
    pub all_but: Option<PathBuf>,
    /// Whether it may make symbolic links where it writes.
    pub may_link: bool,
    /// As in [`super::Invocation`], whose own entries hold over these.
    pub variables: Vec<(OsString, Option<OsString>)>,
}

impl Policy {
    /// Lets a program read the system and the folders of its `tools`, but for what is private.
    pub fn for_system_and(tools: impl IntoIterator<Item = PathBuf>) -> Self {
        let roots = SYSTEM.iter().flat_map(|it| matching(it.as_ref())).chain(tools);
        let roots = BTreeSet::from_iter(roots.filter_map(|root| root.canonicalize().ok()));
        let private = PRIVATE.lock().expect("no holder panics");
        let mut readable = Vec::new();
        roots.into_iter().for_each(|root| add_around(&private, root, &mut readable));
        // In this order a folder comes right before what is in it.
        readable.sort();
        readable.dedup_by(|inner, outer| inner.starts_with(outer));
        Self { readable, ..Self::default() }
    }

    /// Lets a program read what the user can, but for the folder that is kept secret.
    pub fn open_to_reading(&mut self) {
        self.all_but = SECRET.get().cloned();
        self.readable = Vec::from_iter(self.all_but.is_none().then(|| "/".into()));
    }

    /// A link counts as what it leads to.
    pub fn lets_read(&self, path: &Path) -> bool {
        let roots = self.readable.iter().chain(&self.writable);
        let mut roots = roots.filter_map(|root| root.canonicalize().ok());
        let is_open = |path: &Path| self.all_but.as_ref().is_some_and(|it| !path.starts_with(it));
        path.canonicalize().is_ok_and(|path| is_open(&path) || roots.any(|it| path.starts_with(it)))
    }
}

static PRIVATE: LazyLock<Mutex<BTreeSet<PathBuf>>> = LazyLock::new(|| {
    let folders = [environment::home(), env::current_dir().ok(), Some(env::temp_dir())];
    Mutex::new(folders.into_iter().filter_map(|it| it?.canonicalize().ok()).collect())
});

/// Keeps a folder of the user's out of later policies, even if it lies within the system.
pub fn keep_private(folder: &Path) {
    PRIVATE.lock().expect("no holder panics").extend(folder.canonicalize());
}

static SECRET: OnceLock<PathBuf> = OnceLock::new();

/// Keeps one folder, whose path has no links, even from the build of the user's own source.
pub fn keep_secret(folder: &Path) {
    keep_private(folder);
    SECRET.get_or_init(|| folder.into());
}

/// Whether it is a private folder, or has one beneath it.
pub fn holds_private_files(folder: &Path) -> bool {
    let private = PRIVATE.lock().expect("no holder panics");
    folder.canonicalize().is_ok_and(|folder| private.iter().any(|it| it.starts_with(&folder)))
}

/// Landlock knows no exceptions, so a root with a private folder beneath it is added in pieces.
fn add_around(private: &BTreeSet<PathBuf>, root: PathBuf, readable: &mut Vec<PathBuf>) {
    if !private.iter().any(|it| it.starts_with(&root) && *it != root) {
        return readable.push(root);
    }
    let entries = fs::read_dir(root).into_iter().flatten().flatten().map(|entry| entry.path());
    for piece in entries.filter(|it| !it.is_symlink() && !private.contains(it)) {
        add_around(private, piece, readable);
    }
}

/// The paths that fit a pattern, in whose last name one `*` may stand for any text.
pub fn matching(pattern: &Path) -> Vec<PathBuf> {
    let ends = pattern.file_name().and_then(|name| name.to_str()?.split_once('*'));
    let (Some((start, end)), Some(folder)) = (ends, pattern.parent()) else {
        return vec![pattern.into()];
    };
    let fits = |name: &str| name.starts_with(start) && name.ends_with(end);
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|it| it.file_name().to_str().is_some_and(fits)).map(|it| it.path()).collect()
}
