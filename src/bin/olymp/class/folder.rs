//! Lists what a class's folder holds, and tells the sources from the rest.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::failure::Result;
use crate::files::{self, Walked};
use crate::languages::{self, Language};
use crate::patterns::matches;

/// What operating systems leave on a stick or in an archive, besides macOS's `._` files.
const LITTER: &str =
    "__macosx|.ds_store|thumbs.db|desktop.ini|$recycle.bin|system volume information";
const TOOL_FOLDERS: &str = "__pycache__|__history|__recovery|cmakefiles|node_modules|lost+found";
/// A folder that holds one of these was made by Python, CMake or Cargo.
const TOOL_MARKS: [&str; 3] = ["pyvenv.cfg", "CMakeCache.txt", "CACHEDIR.TAG"];

const ARCHIVES: &str = "zip|rar|7z|tar|gz|tgz|bz2|xz";
const OTHER_LANGUAGES: &str = "cs|go|hs|ipynb|js|kt|lua|php|pyw|rb|sb3|scala|swift|ts|vb";
const DATA: &str = "in|out|ans";
const LOOKS_LIKE_CODE: &str = r"(?im)^\s*#include\s*<|\bmain\s*\(|\binput\(|\bsys\.stdin|^end\.";

pub struct Entry {
    pub path: PathBuf,
    /// The path below the class's folder, as readable text.
    pub parts: Vec<String>,
    pub kind: Kind,
}

pub enum Kind {
    Source(&'static Language),
    /// A class, a unit or a module, which is built with the program that uses it.
    Part,
    /// It may be a solution, or hold one. This is why it cannot be graded.
    Unusable(String),
    /// A test's input or output.
    Data,
    /// Anything else, such as a document or a compiled program.
    Other,
    EmptyFolder,
    /// A tool's folder, a hidden file, or an archive that is already unpacked.
    Clutter,
}

impl Entry {
    pub fn name(&self) -> String {
        self.parts.join("/")
    }

    /// The folders that lead to it, and itself if it is one.
    pub fn folders(&self) -> &[String] {
        &self.parts[..self.parts.len() - usize::from(!self.path.is_dir())]
    }

    /// Its path without the extension.
    pub fn labels(&self) -> Vec<&str> {
        let file = self.parts.get(self.folders().len()).map(|name| stem_of(name));
        self.folders().iter().map(String::as_str).chain(file).collect()
    }

    /// Whether somebody seems to have handed it in as a solution.
    pub fn is_work(&self) -> bool {
        matches!(self.kind, Kind::Source(_) | Kind::Unusable(_))
    }
}

/// Sorted by path.
pub fn list(folder: &Path) -> Result<Vec<Entry>> {
    let parts_of =
        |path: &Path| Vec::from_iter(path.strip_prefix(folder).into_iter().flatten().map(readable));
    let mut entries = Vec::new();
    for (path, walked) in files::walk(folder, |inner| kind_of_folder(inner).is_none())? {
        let kind = match walked {
            Walked::File => kind_of_file(&path),
            Walked::Skipped => kind_of_folder(&path).unwrap_or(Kind::Clutter),
            Walked::Repeated(first) => {
                Kind::Unusable(format!("it is a link to {}", parts_of(&first).join("/")))
            }
            Walked::Unreadable(why) => Kind::Unusable(format!("it cannot be read: {why}")),
        };
        if !is_litter(&path) {
            entries.push(Entry { parts: parts_of(&path), path, kind });
        }
    }
    entries.sort_by(|a, b| a.parts.cmp(&b.parts));
    Ok(entries)
}

/// Windows archives keep names in a code page, and macOS keeps accents apart from their letters.
pub fn readable(name: &OsStr) -> String {
    let text = name.to_str().map(String::from);
    text.unwrap_or_else(|| files::decoded(name.as_encoded_bytes().into()).0).nfc().collect()
}

/// Nothing for a folder that is to be looked into.
fn kind_of_folder(path: &Path) -> Option<Kind> {
    let name = lower_case_name(path);
    let is_a_tools = is_among(&name, TOOL_FOLDERS)
        || name.starts_with("cmake-build-")
        || name == "backup" && is_lazarus_project(files::folder_of(path))
        || TOOL_MARKS.iter().any(|mark| path.join(mark).exists()) && !holds_a_source(path);
    if is_a_tools || name.starts_with('.') || is_litter(path) {
        return Some(Kind::Clutter);
    }
    let mut content = fs::read_dir(path).ok()?.flatten();
    content.all(|entry| is_litter(&entry.path())).then_some(Kind::EmptyFolder)
}

fn is_lazarus_project(folder: &Path) -> bool {
    let mut content = fs::read_dir(folder).into_iter().flatten().flatten();
    content.any(|entry| lower_case_name(&entry.path()).ends_with(".lpi"))
}

fn holds_a_source(folder: &Path) -> bool {
    fs::read_dir(folder).into_iter().flatten().flatten().any(|it| language_of(&it.path()).is_some())
}

fn kind_of_file(path: &Path) -> Kind {
    let name = lower_case_name(path);
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    let unusable = |why: &str| Kind::Unusable(why.into());
    match language_of(path) {
        Some(_) if !path.is_file() => unusable("it is not an ordinary file"),
        Some(language) => Kind::Source(language),
        None if name.starts_with('.') || name.starts_with("~$") => Kind::Clutter,
        None if is_among(extension, ARCHIVES) => match is_unpacked(path) {
            true => Kind::Clutter,
            false => unusable("it is an archive: unpack it"),
        },
        None if is_among(extension, OTHER_LANGUAGES) => {
            Kind::Unusable(format!("olymp does not build .{extension} files"))
        }
        None if is_among(extension, DATA) => Kind::Data,
        None if matches!(extension, "" | "txt") && looks_like_code(path) => {
            unusable("it looks like a source: give it its language's extension")
        }
        None => Kind::Other,
    }
}

/// Notepad adds `.txt` to a name, and Windows then hides it.
fn language_of(path: &Path) -> Option<&'static Language> {
    let is_text = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt"));
    languages::of(if is_text { path.file_stem()?.as_ref() } else { path })
}

/// Without the extension, and without both of `.cpp.txt` or `.tar.gz`.
fn stem_of(name: &str) -> &str {
    let Some((stem, _)) = name.rsplit_once('.') else { return name };
    let has_another = languages::of(stem.as_ref()).is_some()
        && languages::of(name.as_ref()).is_none()
        || stem.ends_with(".tar");
    stem.rsplit_once('.').filter(|_| has_another).map_or(stem, |(stem, _)| stem)
}

fn is_unpacked(archive: &Path) -> bool {
    let name = archive.file_name().and_then(OsStr::to_str);
    let folder = name.map(|name| archive.with_file_name(stem_of(name)));
    folder.is_some_and(|it| fs::read_dir(it).is_ok_and(|mut content| content.next().is_some()))
}

fn looks_like_code(path: &Path) -> bool {
    let mut start = Vec::new();
    let mut read = || File::open(path)?.take(16 << 10).read_to_end(&mut start);
    if !path.is_file() || read().is_err() {
        return false;
    }
    let (text, _) = files::decoded(start);
    !text.contains('\0') && matches(&text, LOOKS_LIKE_CODE)
}

fn is_litter(path: &Path) -> bool {
    let name = lower_case_name(path);
    name.starts_with("._") || is_among(&name, LITTER)
}

fn lower_case_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The list's items stand between `|`.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split('|').any(|item| item == word)
}
