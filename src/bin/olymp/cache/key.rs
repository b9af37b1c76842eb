//! Names an entry by all that it was made from.

use std::fs::File;
use std::io;
use std::path::Path;

use walkdir::WalkDir;

#[derive(Clone)]
pub struct Key {
    /// Starts the entry's name, for a person who looks into the cache.
    kind: &'static str,
    hasher: blake3::Hasher,
}

impl Key {
    pub fn new(kind: &'static str) -> Self {
        Self { kind, hasher: blake3::Hasher::new() }
    }

    /// For what olymp's own code makes, and another build of olymp might make otherwise.
    pub fn of_own_work(kind: &'static str) -> Self {
        // This leads to the running program even when a newer one has taken its place.
        Self::new(kind).with_version_of("/proc/self/exe".as_ref())
    }

    pub fn with(mut self, part: impl AsRef<[u8]>) -> Self {
        // The length keeps `ab` and `c` apart from `a` and `bc`.
        self.hasher.update(&part.as_ref().len().to_le_bytes()).update(part.as_ref());
        self
    }

    pub fn with_each(self, parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        parts.into_iter().fold(self, Self::with)
    }

    /// For an installed program, which is too large to read each time.
    pub fn with_version_of(self, path: &Path) -> Self {
        let about = path.metadata().map(|about| (about.len(), about.modified().ok()));
        self.with(format!("{:?} {:?}", path.canonicalize().ok(), about.ok()))
    }

    /// The names and contents of a file or of all that is in a folder. It follows no link.
    pub fn with_files(mut self, root: &Path) -> io::Result<Self> {
        for entry in WalkDir::new(root).follow_root_links(false).sort_by_file_name() {
            let (entry, mut content) = (entry?, blake3::Hasher::new());
            let (path, kind) = (entry.path(), entry.file_type());
            if kind.is_symlink() {
                content.update(path.read_link()?.as_os_str().as_encoded_bytes());
            } else if kind.is_file() {
                content.update_reader(File::open(path)?)?;
            }
            let name = path.strip_prefix(root).map_err(io::Error::other)?.as_os_str();
            self = self.with([kind.is_symlink(), kind.is_file(), kind.is_dir()].map(u8::from));
            self = self.with(name.as_encoded_bytes()).with(content.finalize().as_bytes());
        }
        Ok(self)
    }

    pub fn name(&self) -> String {
        format!("{}-{}", self.kind, &self.hasher.finalize().to_hex()[..40])
    }
}
