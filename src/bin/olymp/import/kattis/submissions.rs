//! A Kattis package's own solutions, and what their folders and `submissions.yaml` foretell.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use regex_lite::Regex;
use serde::Deserialize;
use serde_json::Value;

use super::Settings;
use super::data::Folder;
use super::programs::programs_in;
use crate::failure::Result;
use crate::import::labels::{ACCEPTED, CRASHED, REJECTED, SLOW, WRONG, failing, right};
use crate::import::package::Package;
use crate::problem::{Code, Label, Problem, TimedSolution};
use crate::wording::visible;

const EXPECTATIONS: &str = "submissions/submissions.yaml";

/// What a pattern asks of the solutions that it matches. Demands on single groups are read only for
/// the time limit.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Expectation {
    permitted: Option<Vec<Verdict>>,
    required: Option<Vec<Verdict>>,
    score: Value,
    model_solution: bool,
    use_for_time_limit: Value,
    /// Among them are the groups, each by a pattern.
    #[serde(flatten)]
    other_keys: BTreeMap<String, Value>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "UPPERCASE")]
enum Verdict {
    Ac,
    Wa,
    Tle,
    Rte,
}

/// Returns those that the time limit must fit. `data` holds the tests.
pub fn add(
    problem: &mut Problem,
    package: &Package,
    settings: &Settings,
    data: &Folder,
) -> Result<Vec<TimedSolution>> {
    let expectations: BTreeMap<String, Option<Expectation>> = package.yaml(EXPECTATIONS)?;
    let expectations =
        expectations.iter().filter_map(|(glob, it)| Some((glob, regex_of(glob)?, it.as_ref()?)));
    let expectations = Vec::from_iter(expectations);
    let (mut preferred, mut timed_solutions) = (Vec::new(), Vec::new());
    for folder in package.list("submissions")? {
        if !package.has_folder(&format!("submissions/{folder}")) {
            continue;
        }
        for path in programs_in(package, &format!("submissions/{folder}")).unwrap_or_default() {
            let mut label = usual_label(&folder, problem, settings);
            let name = path.trim_start_matches("submissions/");
            let matching =
                Vec::from_iter(expectations.iter().filter(|(_, it, _)| it.is_match(name)));
            for (glob, _, expectation) in &matching {
                expectation.apply(&mut label, **glob == folder);
                preferred.extend(expectation.model_solution.then(|| path.clone()));
            }
            let tests = timed_tests(&label, matching.iter().map(|it| it.2), settings, data);
            if let Some(code) = package.code(&path).ok().filter(|_| !tests.is_empty()) {
                timed_solutions.push(TimedSolution {
                    code: Code { replacements: settings.replacements(), ..code },
                    tests,
                    may_crash: label.permitted.is_empty() || label.permitted.contains(&CRASHED[0]),
                });
            }
            if !label.permitted.is_empty() || !label.required.is_empty() || label.score.is_some() {
                package.add_solution(problem, &path, label);
            }
        }
    }
    for solution in &mut problem.labelled {
        solution.code.replacements = settings.replacements();
    }
    package.add_right_solutions_as_models(problem);
    problem.models.sort_by_key(|code| !preferred.contains(&code.name));
    timed_solutions.retain(|solution| package.rank_of_language(&solution.code.name).is_some());
    timed_solutions
        .sort_by_cached_key(|solution| Reverse(package.rank_of_language(&solution.code.name)));
    Ok(timed_solutions)
}

/// The tests on which a solution must not exceed the time limit. Before 2025-09, only a right
/// solution has any.
fn timed_tests<'a>(
    label: &Label,
    expectations: impl Iterator<Item = &'a Expectation> + Clone,
    settings: &Settings,
    data: &Folder,
) -> Vec<usize> {
    let must_fit = match settings.version().starts_with("2025") {
        true => !label.permitted.is_empty() && !label.permitted.contains(&SLOW[0]),
        false => label.permitted == ACCEPTED,
    };
    if expectations.clone().any(|it| it.use_for_time_limit == false) {
        return Vec::new();
    }
    let mut folders = Vec::new();
    if must_fit || expectations.clone().any(Expectation::bounds_time_limit) {
        folders.push(data);
    }
    for (glob, of_group) in expectations.flat_map(|it| &it.other_keys) {
        if Expectation::deserialize(of_group).is_ok_and(|it| it.bounds_time_limit())
            && let Some(group) = regex_of(&format!("data/{glob}"))
        {
            folders.extend(data.with_inner().into_iter().filter(|it| group.is_match(&it.path)));
        }
    }
    let tests = folders.iter().flat_map(|folder| &folder.items).flat_map(|item| item.tests());
    BTreeSet::from_iter(tests).into_iter().collect()
}

fn usual_label(folder: &str, problem: &Problem, settings: &Settings) -> Label {
    let ways = match folder {
        "accepted" => return right(folder),
        "partially_accepted" => {
            let score = Some((0.0, problem.scoring.max().next_down()));
            return Label { name: folder.into(), score, ..Label::default() };
        }
        "wrong_answer" => WRONG,
        "time_limit_exceeded" => SLOW,
        "run_time_error" => CRASHED,
        "rejected" => REJECTED,
        "brute_force" => &[SLOW, CRASHED].concat(),
        _ => return Label { name: visible(folder), ..Label::default() },
    };
    // Before 2025-09 a label is the whole solution's verdict, which one failure decides.
    match (settings.version().starts_with("2025"), problem.scoring.is_pass_or_fail()) {
        (true, _) => failing(folder, ways),
        (false, true) => Label { stops_at_failure: true, ..failing(folder, ways) },
        (false, false) => Label { permitted: Vec::new(), ..failing(folder, ways) },
    }
}

impl Expectation {
    fn bounds_time_limit(&self) -> bool {
        let forbids_tle = self.permitted.as_ref().is_some_and(|it| !it.contains(&Verdict::Tle));
        self.use_for_time_limit == "lower" || forbids_tle && self.use_for_time_limit != false
    }

    /// Under a folder's own name it replaces the usual demands, and elsewhere it adds to them.
    fn apply(&self, label: &mut Label, replaces: bool) {
        if let Some(permitted) = self.permitted.as_deref().map(codes) {
            match replaces || label.permitted.is_empty() {
                true => label.permitted = permitted,
                false => label.permitted.retain(|code| permitted.contains(code)),
            }
            label.stops_at_failure = false;
        }
        if let Some(required) = self.required.as_deref().map(codes) {
            label.required = required;
            label.stops_at_failure = false;
        }
        let end = |place: usize| self.score.get(place).unwrap_or(&self.score).as_f64();
        label.score = end(0).zip(end(1)).or(label.score);
    }
}

fn codes(verdicts: &[Verdict]) -> Vec<&'static str> {
    let codes = verdicts.iter().flat_map(|verdict| match verdict {
        Verdict::Ac => ACCEPTED,
        Verdict::Wa => WRONG,
        Verdict::Tle => SLOW,
        Verdict::Rte => CRASHED,
    });
    codes.copied().collect()
}

/// A pattern has `*` and `{a,b}`, and also matches all that is in a folder that it matches.
fn regex_of(glob: &str) -> Option<Regex> {
    let parts = glob.chars().map(|letter| match letter {
        '*' => "[^/]*".into(),
        '{' => "(?:".into(),
        ',' => "|".into(),
        '}' => ")".into(),
        other => regex_lite::escape(&other.to_string()),
    });
    Regex::new(&format!("^(?:{})(?:/|$)", String::from_iter(parts))).ok()
}
