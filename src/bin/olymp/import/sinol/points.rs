//! Sinol's points: a group earns what its worst test does, rounded up.

use std::collections::BTreeMap;

use super::{GENERATING, Named, Number, Settings};
use crate::problem::scoring::{Group, Rounding, Rule};
use crate::problem::{Problem, Scoring, Topic};

pub fn add(problem: &mut Problem, settings: &Settings, names: &[Named]) -> Result<(), String> {
    let mut groups: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
    for (test, name) in names.iter().enumerate().filter(|(_, name)| !name.is_sample()) {
        groups.entry(name.group).or_default().push(test);
    }
    let stated = settings.scores.iter().flatten().map(|(group, points)| (group.0, points.0));
    let scores = Some(BTreeMap::from_iter(stated)).filter(|scores| !scores.is_empty());
    let evenly =
        groups.keys().enumerate().map(|(index, it)| (*it, split_evenly(index, groups.len())));
    let scores = scores.unwrap_or_else(|| evenly.collect());
    if let Some(group) = scores.keys().find(|group| **group != 0 && !groups.contains_key(group)) {
        return Err(format!("`scores` has group {group}, which has no tests. {GENERATING}"));
    }
    match settings.sinol_contest_type.as_deref().map(str::to_lowercase).as_deref() {
        _ if groups.is_empty() => return Ok(()),
        Some("icpc") => return Ok(()),
        Some("oi") => problem.note(
            Topic::Other,
            "in a contest of type `oi`, a test that takes over half of its time limit earns fewer \
             points. That time is counted in instructions, so olymp gives such a test all of them.",
        ),
        Some("default" | "oij") | None => {}
        Some(other) => {
            return Err(format!("olymp does not implement the `sinol_contest_type` {other}"));
        }
    }
    let subtask = |(number, own): (&u64, &Vec<usize>)| {
        let points = scores.get(number).filter(|points| (0.0..1e15).contains(*points));
        let points = points.ok_or(format!("`scores` has no points for group {number}"))?;
        let needs =
            settings.subtask_dependencies.as_ref().and_then(|all| all.get(&Number(*number)));
        let needs = Vec::from_iter(needs.into_iter().flatten().map(|need| need.0));
        let mut tests = own.clone();
        for need in &needs {
            let unknown = format!("`subtask_dependencies` names group {need}, which has no tests");
            tests.extend(groups.get(need).ok_or(unknown)?);
        }
        tests.sort();
        tests.dedup();
        let needs = needs.iter().map(u64::to_string).collect();
        let rounding = if points.fract() == 0.0 { Rounding::Up } else { Rounding::None };
        let group = Group::of_tests(Rule::Min, *points, tests).named(number.to_string());
        Ok(Group { needs, rounding, ..group })
    };
    let subtasks: Result<Vec<_>, String> = groups.iter().map(subtask).collect();
    problem.scoring = Scoring::new(Group::sum_of(subtasks?));
    Ok(())
}

/// The points of the group at `index`, of `count` groups. As on SIO2, what is left of 100 goes to
/// the last groups, a point to each.
pub fn split_evenly(index: usize, count: usize) -> f64 {
    (100 / count + usize::from(count - index <= 100 % count)) as f64
}
