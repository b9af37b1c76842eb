//! Reads a task from a package, an archive or a folder of tests. It runs none of their programs.

pub mod archive;
mod cms;
mod companion;
mod kattis;
mod labels;
mod package;
mod plain;
mod polygon;
mod settings;
mod sinol;

use std::path::Path;

use crate::cache::{self, Key};
use crate::failure::{Failure, Result};
use crate::problem::{Problem, Unpacked};
use crate::speech::say;
use crate::wording::visible;
use archive::Totals;
use package::Package;
pub use plain::pass_over;
pub use settings::named_files;

type Reader = fn(&Package) -> Result<Problem>;

/// Takes a folder, a zip or tgz archive, or a file of Competitive Companion or cph.
pub fn open(path: &Path) -> Result<Problem> {
    let shown = visible(path.display());
    let about = path.metadata().map_err(|cause| Failure::Usage(format!("{shown}: {cause}")))?;
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if about.is_dir() {
        read(Package::in_folder(path)?).map(with_subtasks_of_tests)
    } else if about.is_file() && archive::is_archive(path) {
        let unpacked = unpacked(path)?;
        let problem = read(Package::of_archive(path, (*unpacked).as_ref())?)?;
        Ok(Problem { unpacked: Some(unpacked), ..with_subtasks_of_tests(problem) })
    } else if about.is_file() && (extension == "json" || extension == "prob") {
        companion::read(path)
    } else {
        Err(Failure::Usage(say!("not-a-task", path = shown)))
    }
}

/// Tests for a task that has its own limits.
pub fn tests_in(folder: &Path) -> Result<Problem> {
    plain::tests_in(folder).map(with_subtasks_of_tests)
}

fn unpacked(path: &Path) -> Result<Unpacked> {
    let cached = || {
        let key = Key::of_own_work("package").with_files(&path.canonicalize().ok()?).ok()?;
        let unpack = |root: &Path| archive::unpack_into(root, path, &mut Totals::default());
        cache::find(&key).or_else(|| cache::keep(&key, unpack))
    };
    Ok(match cache::is_open().then(cached).flatten() {
        Some(entry) => Box::new(entry),
        None => Box::new(archive::unpack(path, &mut Totals::default())?),
    })
}

fn read(package: Package) -> Result<Problem> {
    if let Some(reader) = reader_of(&package) {
        return reader(&package);
    }
    // An archive may hold the package in a top folder, and so may the folder that it was unpacked in.
    let entries = package.list("")?;
    let folders = entries.iter().filter(|name| package.has_folder(name));
    let inner = Vec::from_iter(folders.filter_map(|name| package.inner(name).ok()));
    let mut packages = inner.iter().filter_map(|inner| Some((reader_of(inner)?, inner)));
    match (packages.next(), packages.next()) {
        (Some((reader, inner)), None) if entries.len() == 1 || package.is_unpacked => reader(inner),
        _ => {
            let plain = plain::read(&package)?;
            let mut places = [&package].into_iter().chain(&inner);
            Ok(places.find_map(|place| sinol::read_in_place_of(&plain, place)).unwrap_or(plain))
        }
    }
}

fn reader_of(package: &Package) -> Option<Reader> {
    let formats: [(bool, Reader); 4] = [
        (kattis::recognises(package), kattis::read),
        (polygon::recognises(package), polygon::read),
        (cms::recognises(package), cms::read),
        (sinol::recognises(package), sinol::read),
    ];
    formats.into_iter().find_map(|(is_its, reader)| is_its.then_some(reader))
}

fn with_subtasks_of_tests(mut problem: Problem) -> Problem {
    let subtasks = problem.scoring.subtasks();
    for (index, subtask) in subtasks.iter().enumerate().rev() {
        subtask.tests.iter().for_each(|&test| problem.tests[test].subtask = Some(index + 1));
    }
    let samples = problem.tests.iter_mut().filter(|test| test.is_sample && !subtasks.is_empty());
    samples.for_each(|test| test.subtask = Some(0));
    problem
}
