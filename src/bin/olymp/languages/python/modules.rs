//! The modules and packages beside a script that it imports.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::languages::language::Job;
use crate::languages::source::Source;
use crate::patterns::pattern;
use crate::process::Invocation;

/// A package with more files is a library, which a judge would not have either.
const MOST_FILES: usize = 200;

/// Succeeds if Python has a module of this name itself. Python 2 lacks `importlib.util`.
const FIND_INSTALLED: &str = "import sys
sys.path = [folder for folder in sys.path if folder]
if sys.version_info[0] < 3: from pkgutil import find_loader as find
else: from importlib.util import find_spec as find
sys.exit(not find(sys.argv[1]))";

/// The first part of each name that `code` imports.
pub fn imported_names(code: &str) -> BTreeSet<&str> {
    let statement =
        pattern(r"(?m)(?:^|[;:])\s*(?:from\s+(\S+)\s+import\b|import\s+((?:\\\n|[^;\n])+))");
    let lists = statement.captures_iter(code).filter_map(|found| found.get(1).or(found.get(2)));
    let names = lists.flat_map(|list| list.as_str().split(','));
    let first_parts = names.filter_map(|name| {
        name.trim_start_matches([' ', '\t', '\\', '\n']).split(['.', ' ']).next()
    });
    let is_a_names = |letter: char| letter.is_alphanumeric() || letter == '_';
    first_parts.filter(|name| !name.is_empty() && name.chars().all(is_a_names)).collect()
}

/// Whether it asks if it is the main module, or starts some work outside its definitions.
pub fn runs_by_itself(code: &str) -> bool {
    let (definition, work) =
        (pattern(r"^(\s|def\b|class\b)"), pattern(r"\b(__name__\b|(input|print|main|solve)\s*\()"));
    code.lines().any(|line| !definition.is_match(line) && work.is_match(line))
}

/// All that the job's script imports at first or second hand, each with its path beside the script.
/// A file that is named as one of Python's own modules is left out, since a judge would not get it.
pub fn own(job: &Job, python: &Invocation) -> Vec<(PathBuf, Source)> {
    let (mut found, mut seen, mut unread) = (Vec::new(), BTreeSet::new(), vec![job.code()]);
    while let Some(code) = unread.pop() {
        for name in imported_names(&code).into_iter().filter(|it| seen.insert(it.to_string())) {
            let files = files_of(job, name);
            if files.is_empty() || is_installed(job, python, name) {
                continue;
            }
            for source in files.iter().filter_map(|path| Source::read(path, job.language).ok()) {
                unread.push(source.code.clone());
                found.extend(
                    source.path.strip_prefix(job.origin).map(Path::to_owned).ok().zip(Some(source)),
                );
            }
        }
    }
    found
}

fn files_of(job: &Job, name: &str) -> Vec<PathBuf> {
    let in_package = walkdir::WalkDir::new(job.origin.join(name)).into_iter().flatten();
    let paths =
        in_package.map(|entry| entry.into_path()).chain([job.origin.join(format!("{name}.py"))]);
    let is_module = |path: &PathBuf| {
        path.extension().is_some_and(|it| it == "py") && path.is_file() && job.tools.may_read(path)
    };
    paths.filter(is_module).take(MOST_FILES).collect()
}

fn is_installed(job: &Job, python: &Invocation, name: &str) -> bool {
    // No solution means Python's suite of its own tests.
    if name == "test" {
        return false;
    }
    let asked = job.tools.run(&python.clone().with(["-E", "-c", FIND_INSTALLED, name]));
    asked.is_ok_and(|(finished, _)| finished.succeeded())
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_form_of_import_is_read() {
        let code = "import a, \\\n  b.c as d\nfrom e.f import g\nfrom . import h\nif x: import i; import j\nimported = k";
        assert_eq!(Vec::from_iter(super::imported_names(code)), ["a", "b", "e", "i", "j"]);
    }
}
