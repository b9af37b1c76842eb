//! The points of plain tests, as far as their names tell.

use std::collections::HashMap;

use crate::import::sinol::split_evenly;
use crate::patterns::{matches, pattern};
use crate::problem::scoring::{Group, Rounding, Rule};
use crate::problem::{Problem, Scoring, Topic};
use crate::speech::say;

const SAMPLE: &str = r"(?i)(^|[/.])(samples?|examples?|dummy)($|[^a-z])|\docen$";
/// A task's ID and a test's number, as Sinol has them.
const NAME_OF_SINOL: &str = r"(^|/)[a-z]{3}\d+[a-z]*$";

/// A name such as `z.in.1b` has the group `z.in.1`, the number 1 and the letter `b`.
struct Parts<'a> {
    group: &'a str,
    number: &'a str,
    letters: &'a str,
}

fn parts_of(name: &str) -> Parts<'_> {
    match pattern(r"^(.*?(\d+))([a-z]{0,2})(\.[A-Za-z]+)?$").captures(name) {
        Some(found) => {
            let [group, number, letters] =
                [1, 2, 3].map(|at| found.get(at).map_or("", |it| it.as_str()));
            Parts { group, number, letters }
        }
        None => Parts { group: name, number: "", letters: "" },
    }
}

/// Samples earn nothing, unless there are no other tests. Tests such as `1a` and `1b` count only
/// together, and then number 0 is a sample too, as it is under Sinol's names.
pub fn add(problem: &mut Problem) {
    let names = Vec::from_iter(problem.tests.iter().map(|test| test.name.clone()));
    let parts = Vec::from_iter(names.iter().map(|name| parts_of(name)));
    let (mut groups, mut places) = (Vec::<Vec<usize>>::new(), HashMap::new());
    for (test, Parts { group, .. }) in parts.iter().enumerate() {
        let place = *places.entry(group).or_insert(groups.len());
        groups.resize(groups.len().max(place + 1), Vec::new());
        groups[place].push(test);
    }
    let is_lettered =
        |group: &Vec<usize>| group.len() > 1 && group.iter().any(|&it| parts[it].letters == "a");
    let has_letters = groups.iter().any(is_lettered);
    let has_groups = has_letters || names.iter().all(|name| matches(name, NAME_OF_SINOL));
    for (test, Parts { number, .. }) in problem.tests.iter_mut().zip(&parts) {
        test.is_sample = matches(&test.name, SAMPLE) || has_groups && number.parse() == Ok(0);
    }
    let are_all_samples = problem.tests.iter().all(|test| test.is_sample);
    let samples = problem.tests.iter().filter(|test| test.is_sample).count();
    match samples {
        0 => {}
        _ if are_all_samples => problem.note(Topic::Other, say!("only-samples")),
        count => problem.note(Topic::Other, say!("samples-earn-nothing", count = count)),
    }
    let counts = |test: &usize| are_all_samples || !problem.tests[*test].is_sample;
    if !has_groups {
        problem.scoring = Scoring::share_of((0..names.len()).filter(counts).collect());
        return;
    }
    groups.iter_mut().for_each(|group| group.retain(counts));
    groups.retain(|group| !group.is_empty());
    let count = groups.len();
    let subtasks = groups.into_iter().enumerate().map(|(index, tests)| {
        let Parts { group, number, .. } = parts[tests[0]];
        let name = if number.parse() == Ok(index + 1) { number } else { group };
        let points = if count > 100 { 100.0 / count as f64 } else { split_evenly(index, count) };
        Group::of_tests(Rule::Min, points, tests).named(name)
    });
    problem.scoring = Scoring::new(Group { rounding: Rounding::Down, ..Group::sum_of(subtasks) });
    if has_letters {
        problem.note(Topic::Other, say!("tests-are-grouped"));
    }
}
