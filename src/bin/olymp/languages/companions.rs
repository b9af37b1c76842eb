//! The other files of a program that is written in several, for compilers that find them by name.
//!
//! They are copied like the source itself, so their encoding does not matter either, and a file
//! that the program does not name is never seen.

use std::fs;
use std::path::Path;

use super::language::Job;
use super::source::Source;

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

pub fn stem_of(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}
