//! Gathers a package's files out of sight, and puts them in place only when all are there.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::archive::Archive;
use crate::cleanup;
use crate::failure::{Attempt, Failure, Result};
use crate::files::{folder_of, nearest_folder};

pub struct Staging {
    target: PathBuf,
    /// Then it is filled and not replaced: it may be a mount point, or somebody's current folder.
    target_was_there: bool,
    draft: TempDir,
    archive: Option<Archive>,
}

/// The folder's own name, also when it is given as `.`.
pub fn name_of(folder: &Path) -> Result<String> {
    let resolved = match folder.file_name() {
        Some(_) => folder.to_owned(),
        None => folder.canonicalize().or_cannot("find", folder.display())?,
    };
    Ok(resolved.file_name().unwrap_or_default().display().to_string())
}

impl Staging {
    pub fn new(target: &Path) -> Result<Self> {
        let name = target.display();
        let occupant = match fs::read_dir(target) {
            Ok(mut entries) => entries.next().transpose().or_cannot("read", &name)?,
            Err(_) if target.is_file() || target.is_symlink() => {
                return Err(Failure::Usage(format!(
                    "{name} is in use: name a new or empty folder"
                )));
            }
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error).or_cannot("write", name),
        };
        if let Some(entry) = occupant.map(|entry| entry.file_name()) {
            let entry = entry.display();
            return Err(Failure::Usage(format!(
                "{name} is in use, by `{entry}`: name a new or empty folder"
            )));
        }
        // Folders on the way are made only at the end, so a failure leaves none.
        let home = nearest_folder(target);
        if target.strip_prefix(home).unwrap_or(target).iter().any(|part| part == "..") {
            return Err(Failure::Usage(format!(
                "{name} has `..` after a folder that is not there"
            )));
        }
        let draft = cleanup::guarded(|| tempfile::Builder::new().prefix(".olymp").tempdir_in(home));
        let draft = draft.map_err(|error| error.kind().into()).or_cannot("write", name)?;
        Ok(Self { draft, target: target.into(), target_was_there: home == target, archive: None })
    }

    pub fn add_archive(&mut self, name: &str, with_folder: bool) -> Result {
        let beside = match self.target.file_name() {
            Some(_) => self.target.with_file_name(""),
            None => self.target.join(".."),
        };
        let target = beside.join(format!("{name}.zip"));
        let prefix = if with_folder { format!("{name}/") } else { String::new() };
        self.archive = Some(Archive::new(target, prefix)?);
        Ok(())
    }

    /// `path` has `/` between its parts.
    pub fn add(&mut self, path: &str, content: &[u8]) -> Result {
        let file = self.content().join(path);
        fs::create_dir_all(folder_of(&file))
            .and_then(|()| fs::write(&file, content))
            .or_cannot("write", self.target.join(path).display())?;
        self.archive.as_mut().map_or(Ok(()), |archive| archive.add(path, content))
    }

    /// Returns the archive's path.
    pub fn finish(self) -> Result<Option<PathBuf>> {
        cleanup::uninterrupted(|| self.publish())
    }

    fn publish(mut self) -> Result<Option<PathBuf>> {
        fs::create_dir_all(folder_of(&self.target)).or_cannot("write", self.target.display())?;
        let archive = self.archive.take().map(Archive::finish).transpose()?;
        let moved = self.move_into_place();
        if moved.is_err() {
            archive.iter().for_each(|path| drop(fs::remove_file(path)));
        }
        moved.map(|()| archive).or_cannot("write", self.target.display())
    }

    /// One level down, because a temporary folder is private and the package must not be.
    fn content(&self) -> PathBuf {
        self.draft.path().join("package")
    }

    fn move_into_place(&self) -> io::Result<()> {
        if !self.target_was_there {
            return fs::rename(self.content(), &self.target);
        }
        let names = fs::read_dir(self.content())?.map(|entry| Ok(entry?.file_name()));
        let names: Vec<_> = names.collect::<io::Result<_>>()?;
        for (done, name) in names.iter().enumerate() {
            if let Err(error) = fs::rename(self.content().join(name), self.target.join(name)) {
                for name in &names[..done] {
                    let _ = fs::rename(self.target.join(name), self.content().join(name));
                }
                return Err(error);
            }
        }
        Ok(())
    }
}
