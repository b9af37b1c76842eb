//! A folder of inputs and answers, which states nothing else.

mod layouts;
mod points;
mod signs;

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::package::{Package, is_hidden, name_of};
use super::settings::{Stated, named_files};
use crate::failure::{Failure, Result};
use crate::files::{self, Walked};
use crate::problem::{Content, Limits, NamedFiles, Problem, Test, Topic};
use crate::speech::say;
use crate::wording::visible;
use layouts::Found;
pub use layouts::natural_order;

/// Each input with its answer, if it has one.
type Pairs = Vec<(PathBuf, Option<PathBuf>)>;

static PASSED_OVER: OnceLock<PathBuf> = OnceLock::new();

/// From now on this file is no test, since the command itself writes it.
pub fn pass_over(file: &Path) {
    PASSED_OVER.get_or_init(|| file.into());
}

/// The folder is the user's, so its links may lead anywhere.
pub fn tests_in(folder: &Path) -> Result<Problem> {
    let (pairs, unused) = pair_up(paths_in(folder, |_| true)?);
    let content = |path: &Path| match folder.join(path) {
        path if path.metadata().is_ok_and(|it| !it.is_file()) => {
            Err(Failure::Usage(format!("{} is not an ordinary file", visible(path.display()))))
        }
        path => Ok(Content::File(path)),
    };
    problem_of(&name_of(folder), &visible(folder.display()), &pairs, &unused, content)
}

/// A whole task, whose folder may also hold a statement and solutions.
pub fn read(package: &Package) -> Result<Problem> {
    let enters = |folder: &Path| !is_hidden(&name_of(folder)) && package.holds(folder);
    let paths = paths_in(package.root(), enters)?;
    signs::refuse_other_formats(package, &paths)?;
    let checker = paths.iter().find(|path| signs::may_be_a_checker(path)).cloned();
    // A folder that was not entered may hold tests.
    for folder in
        paths.iter().filter(|it| !is_hidden(&name_of(it)) && package.root().join(it).is_dir())
    {
        package.path(folder)?;
    }
    let (pairs, mut unused) = pair_up(paths);
    unused.retain(|path| layouts::is_marked(path) && !path.ends_with("a.out"));
    let kind =
        |path: &Path| (path.parent().map(Path::to_owned), path.extension().map(ToOwned::to_owned));
    let sides = pairs.iter().flat_map(|(input, answer)| [Some(input), answer.as_ref()]).flatten();
    let kinds = HashSet::<_>::from_iter(sides.map(|path| kind(path)));
    let is_numbered = |path: &Path| name_of(path).contains(char::is_numeric);
    let stems = HashSet::<_>::from_iter(pairs.iter().map(|(input, _)| input.with_extension("")));
    let is_half_a_test = |it: &&PathBuf| {
        kinds.contains(&kind(it)) && is_numbered(it) && !stems.contains(&it.with_extension(""))
    };
    if let Some(alone) = unused.iter().find(is_half_a_test) {
        return Err(package.fault(alone, say!("test-is-half")));
    }
    let content = |path: &Path| package.content(path);
    let mut problem = problem_of(&package.name, &package.place(""), &pairs, &unused, content)?;
    problem.files = files_of_themis(&pairs).unwrap_or_default();
    if let Some(checker) = checker {
        problem.note(Topic::Checker, say!("checker-lies-beside", name = package.place(checker)));
    }
    Stated::default().apply(&mut problem, Limits::DEFAULT).map_err(Failure::Usage)?;
    package.add_exported_programs(&mut problem)?;
    Ok(problem)
}

/// Relative to `folder`. What cannot be read is kept, to be reported as unused or when it is needed.
fn paths_in(folder: &Path, enters: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let found = files::walk(folder, enters)?.into_iter();
    let paths = found.filter(|(_, walked)| !matches!(walked, Walked::Repeated(_)));
    let paths = paths.filter_map(|(path, _)| Some(path.strip_prefix(folder).ok()?.to_owned()));
    let is_macos_shadow = |path: &Path| name_of(path).starts_with("._");
    let is_passed_over = |path: &Path| {
        let is_same = |other: &PathBuf| {
            other.canonicalize().is_ok_and(|it| Some(it) == path.canonicalize().ok())
        };
        is_compiled(path) || PASSED_OVER.get().is_some_and(is_same)
    };
    Ok(paths.filter(|path| !is_macos_shadow(path) && !is_passed_over(&folder.join(path))).collect())
}

/// gcc calls its product `a.out`.
fn is_compiled(path: &Path) -> bool {
    let (mut start, elf, mach_o) = ([0; 4], *b"\x7FELF", *b"\xCF\xFA\xED\xFE");
    path.extension().is_some_and(|it| it == "out")
        && path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && [elf, mach_o].contains(&start)
}

/// Each test of Themis is a folder with the two files that a solution reads and writes.
fn files_of_themis(pairs: &Pairs) -> Option<NamedFiles> {
    let names = |(input, answer): &(PathBuf, Option<PathBuf>)| {
        let is_its =
            input.extension()?.eq_ignore_ascii_case("inp") && input.components().count() > 1;
        is_its.then_some((name_of(input), name_of(answer.as_ref()?)))
    };
    let (input, output) = names(pairs.first()?)
        .filter(|first| pairs.iter().all(|it| names(it).as_ref() == Some(first)))?;
    named_files(&input, &output).ok()
}

/// Also returns the files that are in no test. A lone `.in` is a test if it stands at the top,
/// or in the one folder that has all the other inputs.
fn pair_up(paths: Vec<PathBuf>) -> (Pairs, Vec<PathBuf>) {
    let Found { tests, unused } = layouts::pair_up(paths);
    let mut names = HashSet::<_>::from_iter(tests.iter().map(|(input, _)| name_of_test(input)));
    let homes = HashSet::<_>::from_iter(tests.iter().map(|(input, _)| input.parent()));
    let (alone, unused): (Vec<_>, _) = unused.into_iter().partition(|path| {
        let is_at_home =
            path.components().count() == 1 || homes.iter().all(|it| *it == path.parent());
        ends_with_in(path) && is_at_home && names.insert(name_of_test(path))
    });
    let answered = tests.into_iter().map(|(input, answer)| (input, Some(answer)));
    let mut pairs = Vec::from_iter(answered.chain(alone.into_iter().map(|input| (input, None))));
    pairs.sort_by_cached_key(|(input, _)| natural_order(input));
    (pairs, unused)
}

fn problem_of(
    name: &str,
    shown: &str,
    pairs: &Pairs,
    unused: &[PathBuf],
    content: impl Fn(&Path) -> Result<Content>,
) -> Result<Problem> {
    if pairs.is_empty() {
        return Err(Failure::Usage(say!("folder-has-no-tests", folder = shown)));
    }
    let tests = pairs.iter().map(|(input, answer)| {
        Ok(Test::new(
            name_of_test(input),
            content(input)?,
            answer.as_deref().map(&content).transpose()?,
        ))
    });
    let mut problem = Problem::of_bare_tests(visible(name), "plain", tests.collect::<Result<_>>()?);
    points::add(&mut problem);
    if !unused.is_empty() {
        const NAMED: usize = 5;
        let names =
            Vec::from_iter(unused.iter().take(NAMED).map(|it| visible(it.display()))).join(", ");
        let more = if unused.len() > NAMED { ", ..." } else { "." };
        problem
            .note(Topic::Other, say!("files-unpaired", count = unused.len(), names = names + more));
    }
    Ok(problem)
}

fn ends_with_in(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("in"))
}

fn name_of_test(input: &Path) -> String {
    visible(if ends_with_in(input) { input.with_extension("") } else { input.into() }.display())
}
