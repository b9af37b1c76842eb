//! Where a Sinol package has its tests, and what their names tell.

use super::GENERATING;
use crate::failure::Result;
use crate::import::package::Package;
use crate::import::plain::natural_order;
use crate::patterns::{captured, matches, pattern};
use crate::problem::{Comparison, Spacing, Test};

/// What `oicompare` takes for spaces, beside the usual ones.
const BLANKS: &[u8] = b"\0\r\x0B";

/// The parts of a test's name: `abc1a.in` is test `1a` of group 1.
pub struct Named {
    pub test: String,
    pub group: u64,
}

impl Named {
    /// A key of the settings names a test or a group.
    pub fn is_meant_by(&self, key: &str) -> bool {
        self.test == key || key.parse() == Ok(self.group)
    }

    pub fn is_sample(&self) -> bool {
        self.group == 0 || self.test.contains("ocen")
    }
}

/// The folders of the inputs and of the answers. Tests that are handed out alone may have none.
fn folders(package: &Package) -> [&'static str; 2] {
    if package.has("in") || package.has("prog") { ["in/", "out/"] } else { ["", ""] }
}

fn inputs(package: &Package) -> Result<Vec<String>> {
    let mut names = package.list(folders(package)[0])?;
    names.retain(|name| name.ends_with(".in"));
    Ok(names)
}

fn id_of(input: &str) -> Option<&str> {
    captured(input, r"^([A-Za-z_-]+)\d+[a-z0-9]*\.in$")
}

/// The folder may have been renamed, so its name is the task's ID only if the tests start with it.
pub fn id(package: &Package) -> Result<String> {
    let names = inputs(package)?;
    let has_own_name = |name: &String| {
        name.strip_prefix(&package.name).is_some_and(|it| it.starts_with(char::is_numeric))
    };
    let of_tests =
        names.iter().find_map(|name| id_of(name)).filter(|_| !names.iter().any(has_own_name));
    Ok(of_tests.unwrap_or(&package.name).into())
}

pub fn are_named_after_folder(package: &Package) -> bool {
    let has_its_name = |name: &String| id_of(name) == Some(&package.name);
    package.has_folder("in") && inputs(package).is_ok_and(|names| names.iter().any(has_its_name))
}

/// How many inputs there are, if their names alone show the format: the ID has three small letters,
/// and some test has a letter too.
pub fn count_if_telling(package: &Package) -> Option<usize> {
    let names = inputs(package).ok()?;
    let is_telling = names.iter().any(|name| matches(name, r"^[a-z]{3}\d+(a|ocen)\.in$"));
    is_telling.then_some(names.len())
}

pub fn all(package: &Package, id: &str) -> Result<Vec<Named>> {
    let ([input_folder, answer_folder], shape) = (folders(package), pattern("^([0-9]+)[a-z0-9]*$"));
    let mut names = Vec::new();
    for file in inputs(package)? {
        let parts = file.trim_end_matches(".in").strip_prefix(id).and_then(|it| shape.captures(it));
        let named =
            parts.and_then(|it| Some(Named { test: it[0].into(), group: it[1].parse().ok()? }));
        let expected = format!("expected a name such as {id}1a.in");
        names.push(named.ok_or_else(|| package.fault(format!("{input_folder}{file}"), expected))?);
    }
    if names.is_empty() {
        return Err(package.fault("in", format!("it holds no tests. {GENERATING}")));
    }
    for file in package.list(answer_folder)? {
        let input = file.strip_suffix(".out").map(|stem| format!("{input_folder}{stem}.in"));
        if let Some(input) = input.filter(|input| file.starts_with(id) && !package.has(input)) {
            return Err(package.fault(input, format!("it is missing. {GENERATING}")));
        }
    }
    names.sort_by_cached_key(|name| natural_order(name.test.as_ref()));
    Ok(names)
}

pub fn test(package: &Package, id: &str, name: &Named) -> Result<Test> {
    let [inputs, answers] = folders(package);
    let input = package.content(format!("{inputs}{id}{}.in", name.test))?;
    let answer = format!("{answers}{id}{}.out", name.test);
    let answer = package.has(&answer).then(|| package.content(&answer)).transpose()?;
    let comparison =
        Comparison { spacing: Spacing::Lines, more_blanks: BLANKS, ..Comparison::default() };
    Ok(Test { is_sample: name.is_sample(), comparison, ..Test::new(&name.test, input, answer) })
}
