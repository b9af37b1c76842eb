//! A Sinol package, as SIO2 and sinol-make read it.

mod building;
mod limits;
mod names;
mod points;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use super::labels::{self, failing, right};
use super::package::{Package, Unsupported};
use super::settings::{Keys, Score, remark_on_unknown};
use crate::failure::{Failure, Result};
use crate::patterns::pattern;
use crate::problem::{Checker, Label, Problem, Protocol, Topic, ValidatorProtocol};
use crate::speech::say;
use crate::wording::visible;
use names::Named;
pub use points::split_evenly;

const SETTINGS: &str = "config.yml";
/// Beside those that start with `title` or `sinol_`.
const KNOWN_KEYS: &str = "scores subtask_dependencies time_limit time_limits memory_limit \
    memory_limits override_limits extra_compilation_files extra_compilation_args \
    extra_execution_files extra_execution_args library testrun_soc num_processes fake_time";
/// `sinol-make` lists the tests that it has made in these.
const LISTS_OF_GENERATED: [&str; 2] = ["in/.md5sums", ".cache/input_tests"];
/// What SIO2 allows a solution to print, and a checker to take.
const OUTPUT_MEGABYTES: u64 = 50;
const CHECKER_SECONDS: f64 = 30.0;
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
    extra_execution_args: Value,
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

/// Plain tests may be in `in/` and `out/` too, so it takes another sign.
pub fn recognises(package: &Package) -> bool {
    let signs = [package.has(SETTINGS), package.has_folder("prog"), package.has_folder("in")];
    signs.iter().filter(|&&sign| sign).count() > 1 || names::are_named_after_folder(package)
}

/// The same tests as `plain` has, read as Sinol's, if their names show that they are.
pub fn read_in_place_of(plain: &Problem, package: &Package) -> Option<Problem> {
    names::count_if_telling(package).filter(|&count| count == plain.tests.len())?;
    let mut problem = read(package).ok()?;
    let files = |problem: &Problem| {
        let contents =
            problem.tests.iter().flat_map(|test| [&test.input].into_iter().chain(&test.answer));
        BTreeSet::from_iter(contents.map(|content| content.path().map(Path::to_owned)))
    };
    let on_checker = plain.notes.iter().filter(|note| note.about == Topic::Checker);
    on_checker.for_each(|note| problem.note(note.about, &note.text));
    (files(&problem) == files(plain)).then_some(problem)
}

/// Whether it is only the tests of a package.
fn is_bare(package: &Package) -> bool {
    !package.has(SETTINGS) && !package.has("prog")
}

pub fn read(package: &Package) -> Result<Problem> {
    let settings: Settings = package.yaml(SETTINGS)?;
    let id = settings.sinol_task_id.clone().map_or_else(|| names::id(package), Ok)?;
    if let Some(path) = package.program_named("prog", &format!("{id}soc"))? {
        return Err(Unsupported::Interactive.refusal(package.place(path)));
    }
    let building = building::read(package, &settings)?;
    let names = names::all(package, &id)?;

    let tests = names.iter().map(|name| names::test(package, &id, name)).collect::<Result<_>>()?;
    let new = if is_bare(package) { Problem::of_bare_tests } else { Problem::new };
    let mut problem = Problem { building, ..new(visible(&id), "sinol", tests) };
    problem.lack_of_tests =
        require_all_tests(package, &settings, &id, &names).err().map(Failure::in_words);
    problem.output_megabytes = Some(OUTPUT_MEGABYTES);
    problem.checker_limits.seconds = CHECKER_SECONDS;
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
    let mut keys: Keys = package.yaml(SETTINGS)?;
    keys.retain(|key, _| !key.starts_with("title") && !key.starts_with("sinol_"));
    let on_samples = names.iter().all(Named::is_sample).then(|| say!("only-samples"));
    for remark in remark_on_unknown(SETTINGS, &keys, KNOWN_KEYS).into_iter().chain(on_samples) {
        problem.note(Topic::Other, remark);
    }
    add_solutions(&mut problem, package, &settings, &id)?;
    Ok(problem)
}

fn require_all_tests(package: &Package, settings: &Settings, id: &str, names: &[Named]) -> Result {
    let lists = Vec::from_iter(LISTS_OF_GENERATED.iter().flat_map(|list| package.text(list)));
    let input = pattern(r"[\w-]+\.in\b");
    let has_all =
        |list: &String| input.find_iter(list).all(|it| package.has(&format!("in/{}", it.as_str())));
    if let Some(generator) = package.program_named("prog", &format!("{id}ingen"))?
        && !lists.iter().any(has_all)
    {
        let advice = "olymp does not run this generator, so tests may be missing. Run \
                      `sinol-make gen` first, or remove the generator if in/ has all the tests";
        return Err(package.fault(generator, advice));
    }
    if !is_bare(package) && names.iter().all(Named::is_sample) {
        return Err(package.fault("in", format!("it holds only samples. {GENERATING}")));
    }
    let expected = settings.sinol_expected_scores.iter().flat_map(BTreeMap::values);
    let mut groups = expected.flat_map(|it| it.expected.keys()).flat_map(|it| it.parse::<u64>());
    match groups.find(|&group| group != 0 && names.iter().all(|name| name.group != group)) {
        Some(group) => {
            let what = format!("`sinol_expected_scores` has group {group}, which has no tests");
            Err(package.fault(SETTINGS, format!("{what}. {GENERATING}")))
        }
        None => Ok(()),
    }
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
    for code in problem.labelled.iter_mut().map(|it| &mut it.code).chain(&mut problem.models) {
        let language = crate::languages::of(&code.path).map(|language| language.id);
        code.flags = problem.building.flags_for(language);
    }
    Ok(())
}
