//! A zip file that appears only when it is whole.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::PathBuf;

use tempfile::NamedTempFile;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::failure::{Attempt, Failure, Result};
use crate::files::{draft_in, nearest_folder};

pub struct Archive {
    target: PathBuf,
    draft: ZipWriter<NamedTempFile>,
    prefix: String,
    folders: HashSet<String>,
}

impl Archive {
    /// `prefix` goes before every path.
    pub fn new(target: PathBuf, prefix: String) -> Result<Self> {
        if target.symlink_metadata().is_ok() {
            return Err(Failure::Usage(format!("{} exists: move it away first", target.display())));
        }
        let draft =
            ZipWriter::new(draft_in(nearest_folder(&target)).or_cannot("write", target.display())?);
        Ok(Self { target, draft, prefix, folders: HashSet::new() })
    }

    pub fn add(&mut self, path: &str, content: &[u8]) -> Result {
        self.write(path, content).or_cannot("write", self.target.display())
    }

    fn write(&mut self, path: &str, content: &[u8]) -> io::Result<()> {
        // The default options have a fixed date, so the bytes repeat.
        let options = SimpleFileOptions::DEFAULT.system(zip::System::Unix);
        let path = format!("{}{path}", self.prefix);
        // SIO2 knows a package by its folders, and sees only those that have entries.
        for (end, _) in path.match_indices('/') {
            if self.folders.insert(path[..end].into()) {
                self.draft.add_directory(&path[..end], options)?;
            }
        }
        self.draft.start_file(path, options.compression_level(Some(2)))?;
        self.draft.write_all(content)
    }

    pub fn finish(self) -> Result<PathBuf> {
        let Self { target, draft, .. } = self;
        let save = || draft.finish()?.persist_noclobber(&target).map_err(|refusal| refusal.error);
        save().or_cannot("write", target.display())?;
        Ok(target)
    }
}
