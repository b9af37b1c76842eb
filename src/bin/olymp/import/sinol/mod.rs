//! A Sinol package, as SIO2 and sinol-make read it.

mod limits;
mod points;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::labels::{self, failing, right};
use super::package::{Package, Unsupported};
use super::plain::natural_order;
use super::settings::{Score, is_set};
use crate::failure::Result;
use crate::patterns::{captured, pattern};
use crate::problem::{
    Checker, Comparison, Label, Problem, Protocol, Spacing, Test, Topic, ValidatorProtocol,
};
use crate::wording::visible;

const SETTINGS: &str = "config.yml";
/// What `oicompare` takes for spaces, beside the usual ones.
const BLANKS: &[u8] = b"\0\r\x0B";
const GENERATING: &str = "If the package generates its tests, run `sinol-make gen` first";

#[derive(Default, Deserialize)]
#[serde(default)]
struct Settings {
    title: Option<String>,
    title_en: Option<String>,
    sinol_task_id: Option<String>,
    sinol_contest_type: Option<String>,
    sinol_expected_scores: Option<BTreeMap<String, Expected>>,
    scores: Option<BTreeMap<Number, Score>>,
    subtask_dependencies: Option<BTreeMap<Number, Vec<Number>>>,
    extra_compilation_files: Value,
    extra_compilation_args: Value,
    extra_execution_files: Value,
    library: Value,
}

/// A group's number, which may be in quotes.
#[derive(Clone, Copy, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(try_from = "String")]
struct Number(u64);

impl TryFrom<String> for Number {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self).or(Err("expected a group's number"))
    }
}

#[derive(Deserialize)]
struct Expected {
    points: f64,
    /// By group: a status such as `OK`, by itself or beside the group's points.
    #[serde(default)]
    expected: BTreeMap<String, Value>,
}

impl Expected {
    fn label(&self, is_pass_or_fail: bool) -> Label {
        let passes = self.expected.values().all(|it| it.get("status").unwrap_or(it) == "OK");
        let (name, score) = (format!("{} points", self.points), Some((self.points, self.points)));
        match (is_pass_or_fail, passes) {
            (true, true) => right("accepted"),
            (true, false) => failing("rejected", labels::REJECTED),
            (false, _) => Label { name, score, ..Label::default() },
        }
    }
}

/// The parts of a test's name: `abc1a.in` is test `1a` of group 1.
struct Named {
    test: String,
    group: u64,
}

impl Named {
    fn is_sample(&self) -> bool {
        self.group == 0 || self.test.contains("ocen")
    }
}

/// Plain tests may be in `in/` and `out/` too, so it takes another sign.
pub fn recognises(package: &Package) -> bool {
    let signs = [package.has(SETTINGS), package.has_folder("prog"), package.has_folder("in")];
    signs.iter().filter(|&&sign| sign).count() > 1
        || id_in_tests(package).is_some_and(|id| id == package.name)
}

fn id_in_tests(package: &Package) -> Option<String> {
    let names = package.list("in").ok()?;
    names.iter().find_map(|name| captured(name, r"^([A-Za-z_-]+)\d+[a-z0-9]*\.in$")).map(Into::into)
}

pub fn read(package: &Package) -> Result<Problem> {
    let settings: Settings = package.yaml(SETTINGS)?;
    // The folder may have been renamed.
    let starts_tests = package.list("in")?.iter().any(|name| {
        name.strip_prefix(&package.name).is_some_and(|it| it.starts_with(char::is_numeric))
    });
    let id = settings.sinol_task_id.clone();
    let id = id.or_else(|| id_in_tests(package).filter(|_| !starts_tests));
    let id = id.unwrap_or_else(|| package.name.clone());
    refuse_other_kinds(package, &settings, &id)?;

    let names = names_of_tests(package, &id)?;
    let test = |name: &Named| {
        let input = package.content(format!("in/{id}{}.in", name.test))?;
        let answer = format!("out/{id}{}.out", name.test);
        let answer = package.has(&answer).then(|| package.content(&answer)).transpose()?;
        let comparison =
            Comparison { spacing: Spacing::Lines, more_blanks: BLANKS, ..Comparison::default() };
        Ok(Test { is_sample: name.is_sample(), comparison, ..Test::new(&name.test, input, answer) })
    };
    let tests = names.iter().map(test).collect::<Result<_>>()?;
    let mut problem = Problem::new(visible(&id), "sinol", tests);
    problem.other_names = settings.title.iter().chain(&settings.title_en).map(visible).collect();
    limits::add(&mut problem, package, &id, &names)?;
    points::add(&mut problem, &settings, &names).map_err(|what| package.fault(SETTINGS, what))?;

    if let Some(path) = package.program_named("prog", &format!("{id}chk"))? {
        problem.checker =
            Checker::Program { code: package.code(&path)?, protocol: Protocol::Sinol };
    }
    if let Some(path) = package.source_named("prog", &format!("{id}inwer"))? {
        let arguments = names.iter().map(|name| vec![format!("{id}{}.in", name.test)]).collect();
        package.add_validator(&mut problem, &path, ValidatorProtocol::PrintsOk, arguments);
    }
    if settings.scores.is_none() && package.program_named("prog", &format!("{id}ingen"))?.is_some()
    {
        let note =
            "the package has a generator, which olymp does not run: only the tests in in/ count.";
        problem.note(Topic::Other, note);
    }
    add_solutions(&mut problem, package, &settings, &id)?;
    Ok(problem)
}

fn refuse_other_kinds(package: &Package, settings: &Settings, id: &str) -> Result {
    if let Some(path) = package.program_named("prog", &format!("{id}soc"))? {
        return Err(Unsupported::Interactive.refusal(package.place(path)));
    }
    let keys = [
        ("extra_compilation_files", &settings.extra_compilation_files),
        ("extra_compilation_args", &settings.extra_compilation_args),
        ("extra_execution_files", &settings.extra_execution_files),
        ("library", &settings.library),
    ];
    match keys.iter().find(|(_, value)| is_set(value)) {
        Some((key, _)) => {
            Err(Unsupported::Grader.refusal(format!("{}, `{key}`", package.place(SETTINGS))))
        }
        None => Ok(()),
    }
}

fn names_of_tests(package: &Package, id: &str) -> Result<Vec<Named>> {
    let shape = pattern("^([0-9]+)[a-z0-9]*$");
    let mut names = Vec::new();
    for file in package.list("in")? {
        let Some(stem) = file.strip_suffix(".in") else { continue };
        let parts = stem.strip_prefix(id).and_then(|test| shape.captures(test));
        let named =
            parts.and_then(|it| Some(Named { test: it[0].into(), group: it[1].parse().ok()? }));
        let expected =
            || package.fault(format!("in/{file}"), format!("expected a name such as {id}1a.in"));
        names.push(named.ok_or_else(expected)?);
    }
    if names.is_empty() {
        return Err(package.fault("in", format!("it holds no tests. {GENERATING}")));
    }
    for file in package.list("out")? {
        let input = file.strip_suffix(".out").map(|stem| format!("in/{stem}.in"));
        if let Some(input) = input.filter(|input| file.starts_with(id) && !package.has(input)) {
            return Err(package.fault(input, format!("it is missing. {GENERATING}")));
        }
    }
    names.sort_by_cached_key(|name| natural_order(name.test.as_ref()));
    Ok(names)
}

fn add_solutions(
    problem: &mut Problem,
    package: &Package,
    settings: &Settings,
    id: &str,
) -> Result {
    let shape = pattern(r"^[0-9]*([bs]?)[0-9]*(_.*)?\.[^.]+$");
    for file in package.list("prog")? {
        let path = format!("prog/{file}");
        let parts = file.strip_prefix(id).and_then(|rest| shape.captures(rest));
        let Some(parts) = parts.filter(|_| package.rank_of_language(&path).is_some()) else {
            continue;
        };
        let expected = settings.sinol_expected_scores.as_ref().and_then(|all| all.get(&file));
        let label = match (expected, &parts[1]) {
            (Some(expected), _) => expected.label(problem.scoring.is_pass_or_fail()),
            (None, "b") => failing("wrong", labels::REJECTED),
            (None, "s") => Label {
                required: Vec::new(),
                ..failing("slow", &[labels::SLOW, labels::OUT_OF_MEMORY].concat())
            },
            (None, _) => right("right"),
        };
        package.add_solution(problem, &path, label);
    }
    // Only this one is sure to be right: it makes the answers.
    let model = package.source_named("prog", id)?.and_then(|path| package.code(&path).ok());
    problem.models.extend(model);
    Ok(())
}
