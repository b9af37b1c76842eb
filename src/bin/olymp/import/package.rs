//! The files of a package. Every path that a reader uses is checked here to stay inside it.

use std::fmt::Display;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::failure::{Attempt, Failure, Result};
use crate::files::{self, Walked};
use crate::problem::{Code, Content};
use crate::speech::say;
use crate::wording::visible;

/// Its methods take paths within the package, written with `/`.
pub struct Package {
    /// Of its folder, or else of its archive.
    pub name: String,
    pub is_unpacked: bool,
    /// Free of links.
    root: PathBuf,
    /// As the user would write it. It may lead into an archive.
    shown: PathBuf,
}

/// The kinds of task that need more than one program, one input and one output.
#[derive(Clone, Copy)]
pub enum Unsupported {
    Interactive,
    Grader,
    OutputOnly,
}

impl Unsupported {
    pub fn refusal(self, place: impl Display) -> Failure {
        let place = place.to_string();
        Failure::Usage(match self {
            Self::Interactive => say!("task-is-interactive", place = place),
            Self::Grader => say!("task-has-grader", place = place),
            Self::OutputOnly => say!("task-is-output-only", place = place),
        })
    }
}

impl Package {
    pub fn in_folder(folder: &Path) -> Result<Self> {
        let root = folder.canonicalize().or_cannot("read", visible(folder.display()))?;
        Ok(Self { name: name_of(&root), is_unpacked: false, root, shown: folder.into() })
    }

    pub fn of_archive(archive: &Path, unpacked: &Path) -> Result<Self> {
        let name = name_of(&archive.with_extension("")).trim_end_matches(".tar").into();
        Ok(Self { name, is_unpacked: true, shown: archive.into(), ..Self::in_folder(unpacked)? })
    }

    pub fn inner(&self, folder: &str) -> Result<Self> {
        let (root, shown) = (self.path(folder)?, self.shown.join(folder));
        Ok(Self { name: folder.into(), root, shown, ..*self })
    }

    /// The folder around it, where an old CMS task keeps its settings.
    pub fn outer(&self) -> Option<Self> {
        let root = self.root.parent()?.to_owned();
        Some(Self { name: name_of(&root), root, shown: self.shown.join(".."), ..*self })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// A broken link counts, so that it is reported when it is read.
    pub fn has(&self, path: &str) -> bool {
        self.root.join(path).symlink_metadata().is_ok()
    }

    pub fn has_folder(&self, path: &str) -> bool {
        self.root.join(path).is_dir()
    }

    /// Where `path` truly is.
    pub fn path(&self, path: impl AsRef<Path>) -> Result<PathBuf> {
        let (path, joined) = (path.as_ref(), self.root.join(&path));
        match joined.canonicalize() {
            Ok(found) if found.starts_with(&self.root) => Ok(found),
            Ok(_) => Err(self
                .fault(path, "it leads out of the package. `cp -rL` makes a copy that is whole")),
            Err(_) if joined.is_symlink() => Err(self.fault(path, "the link leads nowhere")),
            Err(cause) if cause.kind() == ErrorKind::NotFound => {
                Err(self.fault(path, "it is missing"))
            }
            Err(cause) => Err(self.fault(path, cause)),
        }
    }

    pub fn file(&self, path: impl AsRef<Path>) -> Result<PathBuf> {
        let found = self.path(&path)?;
        found.is_file().then_some(found).ok_or_else(|| self.fault(path, "not an ordinary file"))
    }

    pub fn content(&self, path: impl AsRef<Path>) -> Result<Content> {
        self.file(path).map(Content::File)
    }

    /// The sorted names in a folder, without hidden ones. A folder that is absent has none.
    pub fn list(&self, folder: &str) -> Result<Vec<String>> {
        if !self.has(folder) {
            return Ok(Vec::new());
        }
        let entries = fs::read_dir(self.path(folder)?).and_then(Iterator::collect);
        let entries: Vec<fs::DirEntry> = entries.map_err(|cause| self.fault(folder, cause))?;
        let names = entries.iter().map(|entry| entry.file_name().to_string_lossy().into_owned());
        let mut names = Vec::from_iter(names.filter(|name| !is_hidden(name)));
        names.sort();
        Ok(names)
    }

    /// The source in `folder` that is called `stem`, in the quickest language if there are several.
    pub fn source_named(&self, folder: &str, stem: &str) -> Result<Option<String>> {
        let has_stem = |name: &String| name.rsplit_once('.').is_some_and(|(it, _)| it == stem);
        let paths = self.list(folder)?.into_iter().filter(has_stem);
        let paths = paths.map(|name| format!("{folder}/{name}"));
        let ranked = paths.filter_map(|path| Some((self.rank_of_language(&path)?, path)));
        Ok(ranked.min().map(|(_, path)| path))
    }

    /// The same, or else any file of that name: an executable, or a source in another language.
    pub fn program_named(&self, folder: &str, stem: &str) -> Result<Option<String>> {
        let other = self.list(folder)?.into_iter().find(|it| it.split('.').next() == Some(stem));
        Ok(self.source_named(folder, stem)?.or(other.map(|name| format!("{folder}/{name}"))))
    }

    /// Lower for a language whose programs run faster, and `None` for one that olymp cannot build.
    /// A folder goes by its sources.
    pub fn rank_of_language(&self, program: &str) -> Option<usize> {
        let rank = |file: &str| {
            let language = crate::languages::of(Path::new(file))?;
            let quick = ["cpp", "c", "rust", "pascal", "java"];
            Some(quick.iter().position(|id| *id == language.id).unwrap_or(quick.len()))
        };
        match self.has_folder(program) {
            true => self.list(program).ok()?.iter().filter_map(|file| rank(file)).min(),
            false => rank(program),
        }
    }

    /// A file, or a folder that is one program.
    pub fn code(&self, path: &str) -> Result<Code> {
        let joined = self.root.join(path);
        if self.path(path)?.is_dir() {
            for (file, walked) in files::walk(&joined, |folder| self.holds(folder))? {
                let file = file.strip_prefix(&self.root).unwrap_or(&file);
                match walked {
                    Walked::File => self.file(file)?,
                    _ => self.path(file)?,
                };
            }
        } else {
            self.file(path)?;
        }
        let package = Some(self.root.clone());
        Ok(Code { name: visible(path), path: joined, package, ..Code::default() })
    }

    pub fn holds(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|found| found.starts_with(&self.root))
    }

    pub fn place(&self, path: impl AsRef<Path>) -> String {
        let whole: PathBuf = self.shown.join(path).components().collect();
        visible(whole.display())
    }

    pub fn fault(&self, path: impl AsRef<Path>, what: impl Display) -> Failure {
        Failure::Usage(format!("{}: {}", self.place(path), visible(what)))
    }

    /// For a setting that olymp cannot honour, and without which it would misjudge.
    pub fn unimplemented(&self, path: &str, setting: impl Display) -> Failure {
        self.fault(
            path,
            format!("olymp does not implement {setting}, which would change the score"),
        )
    }
}

pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
