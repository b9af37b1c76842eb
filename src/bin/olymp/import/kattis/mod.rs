//! A Kattis problem package: legacy, 2023-07-draft or 2025-09.
//!
//! The draft kept changing, so the keys of every version are read wherever they stand.

mod config;
mod data;
mod missing;
mod points;
mod programs;
mod submissions;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::package::{Package, Unsupported};
use super::settings::{
    Positive, Score, Stated, is_set, number_in, remark_on_unknown, scalar, words,
};
use crate::failure::{Failure, Result};
use crate::patterns::captured;
use crate::problem::{Checker, Limits, Problem, TimeRule, TimedSolution, Topic};
use crate::wording::visible;

const SETTINGS: &str = "problem.yaml";
const DOMJUDGE_SETTINGS: &str = "domjudge-problem.ini";
const CHECKER_SECONDS: f64 = 60.0;
const KNOWN_KEYS: &str = "problem_format_version type name uuid version author credits source \
    source_url license rights_owner embargo_until embargo-until limits validation validator_flags \
    grading scoring keywords languages allow_file_writing constants";

#[derive(Default, Deserialize)]
#[serde(default)]
struct Settings {
    problem_format_version: Option<String>,
    #[serde(rename = "type")]
    kind: Value,
    name: Value,
    limits: Option<StatedLimits>,
    validation: Value,
    validator_flags: Value,
    /// What the format's first years had in place of the two above.
    validator: Value,
    #[serde(alias = "scoring")]
    grading: Option<Grading>,
    languages: Value,
    constants: Option<BTreeMap<String, Value>>,
}

#[derive(Clone, Copy, Default, Deserialize)]
struct StatedLimits {
    time_limit: Option<Positive>,
    time_multiplier: Option<Positive>,
    time_multipliers: Option<Multipliers>,
    time_resolution: Option<Positive>,
    memory: Option<Positive>,
    output: Option<Positive>,
    validation_time: Option<Positive>,
    validation_memory: Option<Positive>,
}

#[derive(Clone, Copy, Deserialize)]
struct Multipliers {
    ac_to_time_limit: Option<Positive>,
}

/// Old packages give here what later moved to `testdata.yaml`.
#[derive(Clone, Default, Deserialize)]
struct Grading {
    objective: Option<String>,
    on_reject: Option<String>,
    accept_score: Option<Score>,
    reject_score: Option<Score>,
    range: Option<String>,
}

impl Settings {
    fn version(&self) -> &str {
        self.problem_format_version.as_deref().unwrap_or("legacy")
    }

    fn is_legacy(&self) -> bool {
        self.version().starts_with("legacy")
    }

    /// Whether `type` or `validation` has this word.
    fn says(&self, word: &str) -> bool {
        let in_map = self.validation.get(word).is_some_and(is_set);
        in_map || [&self.kind, &self.validation].into_iter().flat_map(words).any(|it| it == word)
    }

    /// Each `{{name}}` and `{{name.variant}}`, with its value.
    fn replacements(&self) -> Vec<(String, String)> {
        let mut all = Vec::new();
        for (name, constant) in self.constants.iter().flatten() {
            let value = constant.get("value").unwrap_or(constant);
            let variants = constant.as_object().into_iter().flatten();
            let variants = variants.map(|(variant, value)| (format!("{name}.{variant}"), value));
            let plain = [(name.clone(), value), (format!("{name}.value"), value)];
            all.extend(
                variants.chain(plain).map(|(key, it)| (format!("{{{{{key}}}}}"), scalar(it))),
            );
        }
        all
    }
}

pub fn recognises(package: &Package) -> bool {
    package.has(SETTINGS) || package.has(DOMJUDGE_SETTINGS)
}

pub fn read(package: &Package) -> Result<Problem> {
    let settings: Settings = package.yaml(SETTINGS)?;
    refuse_other_kinds(package, &settings)?;
    let (checker, more_checkers) = programs::checker(package, &settings)?;
    let data = data::read(package, &settings, matches!(checker, Checker::Comparison))?;

    let mut problem = Problem::new(visible(&package.name), "kattis", data.tests);
    problem.version = Some(settings.version().into());
    problem.lack_of_tests =
        missing::require_all_tests(package, &data.root).err().map(Failure::in_words);
    problem.building.allows_cpp23 = true;
    (problem.checker, problem.more_checkers) = (checker, more_checkers);
    problem.other_names = match &settings.name {
        Value::Null => Vec::new(),
        Value::Object(names) => names.values().map(scalar).map(visible).collect(),
        name => vec![visible(scalar(name))],
    };
    let on_keys = remark_on_unknown(SETTINGS, &package.yaml(SETTINGS)?, KNOWN_KEYS);
    let languages = words(&settings.languages).join(", ");
    let on_languages = (!["", "all"].contains(&&*languages)).then(|| {
        format!("the task allows only {}; olymp judges any language.", visible(languages))
    });
    for remark in on_keys.into_iter().chain(on_languages).chain(data.remarks) {
        problem.note(Topic::Other, remark);
    }
    points::add(&mut problem, package, &settings, &data.root)?;
    programs::add_validators(&mut problem, package, &settings, &data.validator_arguments)?;
    let timed_solutions = submissions::add(&mut problem, package, &settings, &data.root)?;
    add_limits(&mut problem, package, &settings, timed_solutions)?;
    Ok(problem)
}

fn refuse_other_kinds(package: &Package, settings: &Settings) -> Result {
    let version = settings.version();
    if !settings.is_legacy()
        && !["2023-07", "2025-09", "draft"].iter().any(|it| version.starts_with(it))
    {
        let known = "olymp reads legacy, 2023-07-draft and 2025-09";
        return Err(
            package.fault(SETTINGS, format!("`problem_format_version` is {version}; {known}"))
        );
    }
    if settings.says("interactive") || settings.says("multi-pass") {
        return Err(Unsupported::Interactive.refusal(package.place(SETTINGS)));
    }
    if settings.says("submit-answer") {
        return Err(Unsupported::OutputOnly.refusal(package.place(SETTINGS)));
    }
    for language in package.list("include")? {
        let folder = format!("include/{language}");
        if package.has_folder(&folder) && !package.list(&folder)?.is_empty() {
            return Err(Unsupported::Grader.refusal(package.place(folder)));
        }
    }
    let known = ["pass-fail", "scoring", "default", "custom", "score"];
    let stated = [&settings.kind, &settings.validation].into_iter().filter(|it| !it.is_object());
    let objective = settings.grading.as_ref().and_then(|it| it.objective.as_deref());
    if let Some(word) = stated.flat_map(words).find(|word| !known.contains(&&**word)) {
        Err(package.unimplemented(SETTINGS, format!("`{word}` as a type or a validation")))
    } else if objective.is_some_and(|it| it != "max") {
        Err(package.unimplemented(SETTINGS, "an `objective` other than max"))
    } else if is_set(&settings.validator) {
        Err(package.unimplemented(SETTINGS, "the old key `validator`"))
    } else {
        Ok(())
    }
}

fn add_limits(
    problem: &mut Problem,
    package: &Package,
    settings: &Settings,
    timed_solutions: Vec<TimedSolution>,
) -> Result {
    let limits = settings.limits.unwrap_or_default();
    let seconds = match limits.time_limit {
        Some(Positive(seconds)) => Some(seconds),
        None => time_limit_by_custom(package)?,
    };
    if seconds.is_none() && !timed_solutions.is_empty() {
        let factor =
            limits.time_multipliers.and_then(|it| it.ac_to_time_limit).or(limits.time_multiplier);
        let factor = factor.map_or(if settings.is_legacy() { 5.0 } else { 2.0 }, |it| it.0);
        let step = limits.time_resolution.map_or(1.0, |it| it.0);
        if factor.max(step) > 1e4 {
            return Err(
                package.fault(SETTINGS, "`limits`: a multiplier or a resolution is over 10000")
            );
        }
        problem.time_rule = Some(TimeRule { factor, step, timed_solutions });
    }
    problem.output_megabytes = limits.output.map(|it| it.0.min(1e6).ceil() as u64);
    problem.checker_limits = Limits {
        seconds: limits.validation_time.map_or(CHECKER_SECONDS, |it| it.0.clamp(1.0, 1e4)),
        megabytes: limits
            .validation_memory
            .map_or(0.0, |it| it.0)
            .clamp(Limits::OF_TASK_PROGRAMS.megabytes, 1e6),
    };
    let stated = Stated { seconds, megabytes: limits.memory.map(|it| it.0) };
    let usual = Limits { megabytes: 2048.0, ..Limits::DEFAULT };
    stated.apply(problem, usual).map_err(|what| package.fault(SETTINGS, what))
}

/// The legacy version has no key for it, so its tools keep it in files of their own.
fn time_limit_by_custom(package: &Package) -> Result<Option<f64>> {
    let in_ini = r#"(?m)^\s*timelimit\s*=\s*['"]?([^'"\s;]*)"#;
    for (file, wanted) in [(".timelimit", r"(\S+)"), (DOMJUDGE_SETTINGS, in_ini)] {
        let text = if package.has(file) { package.text(file)? } else { String::new() };
        if let Some(found) = captured(&text, wanted) {
            let seconds = number_in(found).filter(|seconds| (0.001..=1e6).contains(seconds));
            let wrong = || package.fault(file, "the time limit must be a number of seconds");
            return seconds.map(Some).ok_or_else(wrong);
        }
    }
    Ok(None)
}
