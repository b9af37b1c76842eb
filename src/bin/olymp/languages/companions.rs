//! The other files of a program that is written in several, for compilers that find them by name.
//!
//! They are copied like the source itself, so their encoding does not matter either, and a file
//! that the program does not name is never seen.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::language::Job;
use super::source::Source;
use crate::files;
use crate::patterns::pattern;

/// More than any program of a pupil's has.
const MOST_FILES: usize = 100;

/// The sources of the job's language in `folder`, whose names without the extension are wanted.
pub fn in_folder(job: &Job, folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<Source> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths = Vec::from_iter(paths.filter(|path| {
        super::of(path).is_some_and(|language| language.id == job.language.id)
            && is_wanted(stem_of(path))
            && path.is_file()
            && job.tools.may_read(path)
    }));
    paths.sort();
    paths.iter().filter_map(|path| Source::read(path, job.language).ok()).collect()
}

/// A file, and the code that it may take in at first or second hand, in any language: what it
/// includes, and each file of its language whose name is a word in it. A few may be too many.
pub fn files_named_by(path: &Path) -> BTreeSet<PathBuf> {
    let mut found = BTreeSet::from([path.to_owned()]);
    let Some(language) = super::of(path) else { return found };
    let include = pattern(r#"(?i)(?:#\s*include\s*"|\{\$(?:i|include)\s+'?)([^"'}\n]+)"#);
    let mut unread = vec![path.to_owned()];
    while let Some(file) = unread.pop() {
        let Ok(source) = Source::read(&file, language) else { continue };
        let code = source.code.to_lowercase();
        let words = BTreeSet::from_iter(code.split(|it: char| !it.is_alphanumeric() && it != '_'));
        let is_named = |path: &Path| words.contains(&*stem_of(path).to_lowercase());
        let below = walkdir::WalkDir::new(files::folder_of(&file)).max_depth(3).into_iter();
        let below = below.filter_entry(|it| it.depth() == 0 || is_named(it.path())).flatten();
        // C takes in only what it includes, and every program has the word `main`.
        let modules = below.map(|it| it.into_path()).filter(|path| {
            !["c", "cpp"].contains(&language.id)
                && super::of(path).is_some_and(|it| it.id == language.id)
        });
        let included = include.captures_iter(&source.text).map(|it| source.folder.join(&it[1]));
        for named in modules.chain(included).map(|path| path.canonicalize().unwrap_or(path)) {
            // A header that is missing may be about to be written.
            if (named.is_file() || !named.exists())
                && found.len() < MOST_FILES
                && found.insert(named.clone())
            {
                unread.push(named);
            }
        }
    }
    found
}

pub fn stem_of(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}
