//! Lists what a class's folder holds, and what the archives in it hold.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::entry::{Entry, Kind, readable, stem_of};
use super::leftovers::{self, content_of, is_litter};
use super::reason::Reason;
use crate::failure::{Failure, Result};
use crate::files::{self, Walked};
use crate::import::archive::{self, Totals};
use crate::process::{self, Scratch};
use crate::speech::say;

/// Enough for a pupil's archive in a download, in the archive of a whole class.
const DEEPEST_ARCHIVE: usize = 4;

#[derive(Default)]
pub struct Folder {
    /// Sorted by path.
    pub entries: Vec<Entry>,
    /// Each archive, and where its files are for as long as this is kept.
    pub unpacked: Vec<(PathBuf, Scratch)>,
    totals: Totals,
    coachs_files: Vec<PathBuf>,
}

impl Folder {
    /// `path` may also be an archive. The `coachs_files` are left out, unless they are sources.
    pub fn read(path: &Path, coachs_files: &[&Path]) -> Result<Self> {
        let coachs_files = coachs_files.iter().flat_map(|it| it.canonicalize()).collect();
        let mut folder = Self { coachs_files, ..Self::default() };
        if !path.is_file() {
            folder.add_folder(path, &[], 0)?;
        } else if archive::is_archive(path) {
            folder.add_archive(path, &[], 0)?;
        } else {
            return Err(Failure::Usage(say!("class-no-folder", path = path.display().to_string())));
        }
        folder.entries.sort_by(|a, b| a.parts.cmp(&b.parts));
        folder.set_links_aside();
        Ok(folder)
    }

    /// `above` is the folder's own place in the class, and it lies in so many `archives`.
    fn add_folder(&mut self, root: &Path, above: &[String], archives: usize) -> Result {
        let parts_of = |path: &Path| {
            let below = path.strip_prefix(root).into_iter().flatten().map(readable);
            Vec::from_iter(above.iter().cloned().chain(below))
        };
        for (path, walked) in files::walk(root, |inner| kind_of_folder(inner).is_none())? {
            let (parts, before) = (parts_of(&path), self.entries.len());
            let mut kind = match walked {
                Walked::File if leftovers::is_an_editors_copy(&path) => Kind::Clutter,
                Walked::File => Kind::of_file(&path),
                Walked::Skipped => kind_of_folder(&path).unwrap_or(Kind::Clutter),
                Walked::Repeated(first) => Kind::Unusable(Reason::Link(parts_of(&first).join("/"))),
                Walked::Unreadable(why) => Kind::Unusable(Reason::Unreadable(why.to_string())),
            };
            if is_litter(&path) || !matches!(kind, Kind::Source(_)) && self.is_the_coachs(&path) {
                continue;
            }
            if let Kind::Unusable(Reason::Archive) = kind {
                kind = self.open(&path, &parts, archives);
            }
            if self.entries.len() == before {
                let (archive_depth, is_folder) =
                    ((archives > 0).then_some(above.len()), path.is_dir());
                self.entries.push(Entry { path, parts, archive_depth, is_folder, kind });
            }
        }
        Ok(())
    }

    /// Adds what an archive holds. The result says what the archive is if that adds nothing.
    fn open(&mut self, archive: &Path, parts: &[String], archives: usize) -> Kind {
        if is_unpacked(archive) {
            return Kind::Clutter;
        }
        Kind::Unusable(if !archive.is_file() || !archive::is_archive(archive) {
            Reason::Archive
        } else if archives == DEEPEST_ARCHIVE {
            Reason::TooDeep(DEEPEST_ARCHIVE)
        } else {
            match self.add_archive(archive, parts, archives) {
                Ok(()) => Reason::EmptyArchive,
                Err(failure) => {
                    // The message names the archive, whose true path may be a temporary one.
                    let (said, path) = (failure.in_words(), format!("{}: ", archive.display()));
                    Reason::BadArchive(said.split_once(&path).map_or(&*said, |it| it.1).into())
                }
            }
        })
    }

    fn add_archive(&mut self, archive: &Path, parts: &[String], archives: usize) -> Result {
        let scratch = archive::unpack(archive, &mut self.totals)?;
        let root = scratch.path().to_owned();
        process::keep_private(&root);
        self.unpacked.push((archive.into(), scratch));
        self.add_folder(&root, parts, archives + 1)
    }

    fn is_the_coachs(&self, path: &Path) -> bool {
        leftovers::is_feedback_page(path)
            || path.canonicalize().is_ok_and(|path| self.coachs_files.contains(&path))
    }

    /// A link to a classmate's source would earn its points, and show it on the wrong page.
    fn set_links_aside(&mut self) {
        let is_source = |entry: &Entry| matches!(entry.kind, Kind::Source(_));
        let originals = self.entries.iter().filter(|it| is_source(it) && !it.path.is_symlink());
        let originals = originals.filter_map(|it| Some((it.path.canonicalize().ok()?, it.name())));
        let originals = HashMap::<_, _>::from_iter(originals);
        for entry in self.entries.iter_mut().filter(|it| is_source(it) && it.path.is_symlink()) {
            if let Some(name) = entry.path.canonicalize().ok().and_then(|it| originals.get(&it)) {
                entry.kind = Kind::Unusable(Reason::Link(name.clone()));
            }
        }
    }
}

/// Nothing for a folder that is to be looked into.
fn kind_of_folder(path: &Path) -> Option<Kind> {
    if leftovers::is_a_tools_folder(path) || is_litter(path) {
        return Some(Kind::Clutter);
    }
    let mut content = fs::read_dir(path).ok()?.flatten();
    content.all(|entry| is_litter(&entry.path())).then_some(Kind::EmptyFolder)
}

fn is_unpacked(archive: &Path) -> bool {
    let name = archive.file_name().and_then(|name| name.to_str());
    name.is_some_and(|name| content_of(&archive.with_file_name(stem_of(name))).next().is_some())
}
