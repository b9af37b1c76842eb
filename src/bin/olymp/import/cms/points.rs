//! The score types of CMS, from `task.yaml` or from a list of cases.

use regex_lite::Regex;
use serde_json::Value;

use super::cases::Cases;
use super::{Settings, codename};
use crate::import::settings::scalar;
use crate::problem::scoring::{Group, Rounding, Rule};
use crate::problem::{Problem, Scoring};

impl Settings {
    /// CMS takes the score type only if all three of its keys are there.
    pub fn score_type(&self) -> Option<(&str, &Value)> {
        self.n_input?;
        Some((self.score_type.as_deref()?, self.score_type_parameters.as_ref()?))
    }
}

/// task-maker also honours a score type that comes without its parameters.
fn subtasks_of(cases: &Cases, settings: &Settings) -> Vec<Group> {
    let sums = match &settings.score_type {
        Some(kind) => kind.eq_ignore_ascii_case("sum"),
        None => cases.is_task_makers && cases.subtasks.len() == 1,
    };
    let rule = if sums { Rule::Mean } else { Rule::Min };
    let ends = cases.subtasks.iter().skip(1).map(|(_, first)| *first).chain([cases.tests]);
    let subtask = |(&(points, first), end)| Group::of_tests(rule, points, first..end);
    cases.subtasks.iter().zip(ends).map(subtask).collect()
}

/// Returns for each test the number of its subtask as a validator counts. With no subtasks it
/// returns nothing.
pub fn add(
    problem: &mut Problem,
    settings: &Settings,
    cases: Option<Cases>,
) -> Result<Vec<usize>, String> {
    let count = problem.tests.len();
    let mut points_of_test = settings.total_value.0 / count as f64;
    let mut subtasks = cases.as_ref().map(|it| subtasks_of(it, settings)).unwrap_or_default();
    match settings.score_type() {
        Some(("Sum", points)) if !points.is_array() => points_of_test = points_in(points)?,
        Some((kind, entries)) => subtasks = stated_subtasks(kind, entries, count)?,
        None => {}
    }
    let mut subtask_of_tests = vec![subtasks.len(); if subtasks.is_empty() { 0 } else { count }];
    for (index, subtask) in subtasks.iter().enumerate().rev() {
        subtask.tests().into_iter().for_each(|test| subtask_of_tests[test] = index + 1);
    }
    if cases.is_some_and(|it| it.is_task_makers) {
        subtask_of_tests.iter_mut().for_each(|number| *number -= 1);
    }
    if subtasks.len() > 1 && subtasks[0].max() == 0.0 {
        subtasks
            .remove(0)
            .tests()
            .into_iter()
            .for_each(|test| problem.tests[test].is_sample = true);
    }
    if let Some(empty) = subtasks.iter().position(|it| it.members.is_empty()) {
        return Err(format!("subtask {} has no tests", empty + 1));
    }
    let root = match subtasks.is_empty() {
        true => Group::of_tests(Rule::Sum, points_of_test, 0..count),
        false => {
            Group::sum_of((1..).zip(subtasks).map(|(number, it)| it.named(format!("{number}"))))
        }
    };
    let rounding = Rounding::Decimals(settings.score_precision.min(9).into());
    problem.scoring = Scoring::new(Group { rounding, ..root });
    Ok(subtask_of_tests)
}

fn stated_subtasks(kind: &str, entries: &Value, count: usize) -> Result<Vec<Group>, String> {
    let names = Vec::from_iter((0..count).map(codename));
    let mut next = 0;
    let mut subtask = |entry: &Value| {
        // An entry is a list, or in newer versions a map.
        let field = |place: usize, key: &str| {
            entry.get(place).or(entry.get(key)).unwrap_or(&Value::Null).clone()
        };
        let rule = match kind {
            "Sum" => Rule::Mean,
            "GroupMin" => Rule::Min,
            "GroupMul" => Rule::Product,
            "GroupThreshold" => Rule::Threshold(points_in(&field(2, "threshold"))?),
            _ => return Err(format!("olymp does not implement the `score_type` {kind}")),
        };
        let wrong = |what: String| format!("`score_type_parameters`: {what}");
        let tests: Vec<usize> = match field(1, "testcases") {
            Value::String(text) => {
                let regex = Regex::new(&format!("^(?:{text})"))
                    .map_err(|it| wrong(format!("{text}: {it}")))?;
                (0..count).filter(|&test| regex.is_match(&names[test])).collect()
            }
            Value::Array(listed) => {
                let place = |name: &Value| scalar(name).parse().ok().filter(|test| *test < count);
                let place =
                    |name| place(name).ok_or_else(|| wrong(format!("there is no test {name}")));
                listed.iter().map(place).collect::<Result<_, _>>()?
            }
            other => {
                let size = other.as_u64().filter(|size| *size <= (count - next) as u64);
                let size =
                    size.ok_or_else(|| wrong(format!("{entry} does not fit {count} tests")))?;
                next += size as usize;
                (next - size as usize..next).collect()
            }
        };
        Ok(Group::of_tests(rule, points_in(&field(0, "max_score"))?, tests))
    };
    match entries.as_array().filter(|entries| !entries.is_empty()) {
        Some(entries) => entries.iter().map(&mut subtask).collect(),
        None => Err(format!("`score_type_parameters` must list the subtasks for {kind}")),
    }
}

fn points_in(value: &Value) -> Result<f64, String> {
    let points = value.as_f64().filter(|points| *points >= 0.0);
    points.ok_or_else(|| format!("`score_type_parameters`: expected a number, and found {value}"))
}
