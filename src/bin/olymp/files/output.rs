use std::fs::{self, File, OpenOptions};
use std::io::{self, IsTerminal, Write};
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use super::{Protected, draft_in, folder_of, standard};
use crate::failure::{Attempt, Failure, Result};
use crate::wording::visible;

/// A file or standard output. A regular file changes only at [`Output::finish`].
pub struct Output {
    pub name: String,
    sink: Sink,
}

enum Sink {
    InPlace(Handle),
    Replacing { draft: NamedTempFile, target: PathBuf },
}

impl Output {
    pub fn create(argument: Option<&Path>, protected: &Protected) -> Result<Self> {
        let Some(path) = argument.filter(|path| !super::is_standard(path)) else {
            let name = String::from("standard output");
            let stdout = standard::stdout().or_cannot("write", &name)?;
            protected.refuse(&stdout, &name)?;
            return Ok(Self { name, sink: Sink::InPlace(stdout) });
        };
        let name = visible(path.display());
        // Opening loses nothing, and proves that the file may be written.
        let existing = match OpenOptions::new().append(true).open(path).and_then(Handle::from_file)
        {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            result => Some(result.or_cannot("write", &name)?),
        };
        if let Some(existing) = &existing {
            protected.refuse(existing, &name)?;
            if let Ok(stdin) = Handle::stdin() {
                let mut redirected = Protected::default();
                redirected.add_open(stdin.as_file(), "standard input");
                redirected.refuse(existing, &name)?;
            }
        }
        let sink = Sink::open(path, existing).or_cannot("write", &name)?;
        Ok(Self { name, sink })
    }

    pub fn replaces_a_file(&self) -> bool {
        matches!(&self.sink, Sink::Replacing { target, .. } if target.exists())
    }

    pub fn is_terminal(&self) -> bool {
        self.file().is_terminal()
    }

    /// Writes the whole content.
    pub fn save(mut self, content: &[u8]) -> Result {
        self.write_all(content).or_cannot("write", &self.name)?;
        self.finish()
    }

    /// For a command whose exit code is a verdict, which a reader who has left must not change.
    pub fn save_unless_unread(self, content: &[u8]) -> Result {
        match self.save(content) {
            Err(Failure::ClosedPipe) => Ok(()),
            result => result,
        }
    }

    pub fn finish(self) -> Result {
        let Sink::Replacing { draft, target } = self.sink else { return Ok(()) };
        let replace = || {
            // A crash must not leave an empty file where a full one was.
            if target.exists() {
                draft.as_file().sync_data()?;
            }
            draft.persist(target).map(drop).map_err(|refusal| refusal.error)
        };
        replace().or_cannot("write", &self.name)
    }

    fn file(&self) -> &File {
        match &self.sink {
            Sink::InPlace(handle) => handle.as_file(),
            Sink::Replacing { draft, .. } => draft.as_file(),
        }
    }
}

impl Sink {
    fn open(path: &Path, existing: Option<Handle>) -> io::Result<Self> {
        let about = existing.as_ref().map(|handle| handle.as_file().metadata()).transpose()?;
        let target = behind_links(path).filter(|_| about.as_ref().is_none_or(|it| it.is_file()));
        let Some(target) = target else {
            return existing.map(Self::InPlace).ok_or(io::ErrorKind::NotFound.into());
        };
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let draft = draft_in(folder_of(&target)).map_err(|error| {
            io::Error::new(error.kind(), format!("its folder takes no new file ({})", error.kind()))
        })?;
        if let Some(about) = about {
            // Only root may give a file away, but the group matters most.
            #[cfg(unix)]
            for owner in [None, Some(about.uid())] {
                let _ = fchown(draft.as_file(), owner, Some(about.gid()));
            }
            draft.as_file().set_permissions(about.permissions())?;
        }
        Ok(Self::Replacing { draft, target })
    }
}

/// Where symbolic links lead, even if nothing is there yet; `None` for an open descriptor such as
/// `/dev/stdout`, whose owner would never see a replacement.
fn behind_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    loop {
        let folder = folder_of(&path);
        if folder
            .canonicalize()
            .is_ok_and(|it| it.starts_with("/proc") || it == Path::new("/dev/fd"))
        {
            return None;
        }
        match fs::read_link(&path) {
            Ok(next) => path = folder.join(next),
            Err(_) => return Some(path),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
