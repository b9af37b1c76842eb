//! One file or folder of a class, and what kind of thing it is.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::is_among;
use super::reason::Reason;
use crate::files;
use crate::languages::{self, Language};
use crate::patterns::matches;

const ARCHIVES: &str = "zip|rar|7z|tar|gz|tgz|bz2|xz";
const OTHER_LANGUAGES: &str = "cs|go|hs|ipynb|js|kt|lua|php|pyw|rb|sb3|scala|swift|ts|vb";
const DATA: &str = "in|out|ans";
const LOOKS_LIKE_CODE: &str = r"(?im)^\s*#include\s*<|\bmain\s*\(|\binput\(|\bsys\.stdin|^end\.";

pub struct Entry {
    /// For what came out of an archive, this is in a temporary folder.
    pub path: PathBuf,
    /// The path below the class's folder, as readable text. An archive counts as a folder.
    pub parts: Vec<String>,
    /// How many of the first `parts` lead to the archive that it came out of, if it did.
    pub archive_depth: Option<usize>,
    pub is_folder: bool,
    pub kind: Kind,
}

pub enum Kind {
    Source(&'static Language),
    /// A class, a unit or a module, which is built with the program that uses it.
    Part,
    /// It may be a solution, or hold one. This is why it cannot be graded.
    Unusable(Reason),
    /// The pupil did not mean it to be graded. This is why we think so.
    Unmeant(Reason),
    /// A test's input or output.
    Data,
    /// Anything else, such as a document or a compiled program.
    Other,
    EmptyFolder,
    /// What a tool has left, a hidden file, or an archive that is already unpacked.
    Clutter,
}

impl Entry {
    pub fn name(&self) -> String {
        self.parts.join("/")
    }

    /// The folders that lead to it, and itself if it is one.
    pub fn folders(&self) -> &[String] {
        &self.parts[..self.parts.len() - usize::from(!self.is_folder)]
    }

    /// Its path without the extensions of the file and of archives.
    pub fn labels(&self) -> Vec<&str> {
        let folders = self.folders().iter().map(|name| label_of_folder(name));
        folders.chain(self.parts.get(self.folders().len()).map(|name| stem_of(name))).collect()
    }

    /// Whether a link is on the way to it, so that it may be anybody's file.
    pub fn is_linked(&self) -> bool {
        let steps = self.parts.len() - self.archive_depth.unwrap_or(0);
        self.path.ancestors().take(steps).any(Path::is_symlink)
    }

    /// Whether somebody seems to have handed it in as a solution.
    pub fn is_work(&self) -> bool {
        matches!(self.kind, Kind::Source(_) | Kind::Unusable(_) | Kind::Unmeant(_))
    }
}

impl Kind {
    pub fn of_file(path: &Path) -> Self {
        let name = lower_case_name(path);
        let extension = extension_of(&name);
        match language_of(path) {
            Some(_) if !path.is_file() => Self::Unusable(Reason::Irregular),
            Some(language) => Self::Source(language),
            None if name.starts_with('.') || name.starts_with("~$") => Self::Clutter,
            None if is_among(&extension, ARCHIVES) => Self::Unusable(Reason::Archive),
            None if is_among(&extension, OTHER_LANGUAGES) => {
                Self::Unusable(Reason::OtherLanguage(extension))
            }
            None if is_among(&extension, DATA) => Self::Data,
            None if matches!(&*extension, "" | "txt") && looks_like_code(path) => {
                Self::Unusable(Reason::NoExtension)
            }
            None => Self::Other,
        }
    }
}

/// Windows archives keep names in a code page, and macOS keeps accents apart from their letters.
pub fn readable(name: &OsStr) -> String {
    let text = name.to_str().map(String::from);
    text.unwrap_or_else(|| files::decoded(name.as_encoded_bytes().into()).0).nfc().collect()
}

/// Notepad adds `.txt` to a name, and Windows then hides it.
pub fn language_of(path: &Path) -> Option<&'static Language> {
    let is_text = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt"));
    languages::of(if is_text { path.file_stem()?.as_ref() } else { path })
}

pub fn label_of_folder(name: &str) -> &str {
    if is_among(&extension_of(name), ARCHIVES) { stem_of(name) } else { name }
}

/// Without the extension, and without both of `.cpp.txt` or `.tar.gz`.
pub fn stem_of(name: &str) -> &str {
    let Some((stem, _)) = name.rsplit_once('.') else { return name };
    let has_another = languages::of(stem.as_ref()).is_some()
        && languages::of(name.as_ref()).is_none()
        || stem.ends_with(".tar");
    stem.rsplit_once('.').filter(|_| has_another).map_or(stem, |(stem, _)| stem)
}

/// In lower case.
pub fn extension_of(name: &str) -> String {
    name.rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase()
}

pub fn lower_case_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The start of an ordinary file, as text.
pub fn start_of(path: &Path) -> Option<String> {
    let mut start = Vec::new();
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    file.take(16 << 10).read_to_end(&mut start).ok()?;
    Some(files::decoded(start).0)
}

fn looks_like_code(path: &Path) -> bool {
    start_of(path).is_some_and(|text| !text.contains('\0') && matches(&text, LOOKS_LIKE_CODE))
}
