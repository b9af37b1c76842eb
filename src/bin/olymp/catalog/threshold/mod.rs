mod explain;
mod generators;
mod method;
mod mistakes;

use super::about::About;
use super::parser::{Bound, Gap, Parser};
use super::shrinker::Shrinker;
use super::task::{Condition, Explanation, Generator, Mistake, Subtask, Task, Test};
use super::texts::texts;
use super::{lines, row};
use crate::failure::Fault;
use crate::problem::Limits;
use crate::speech::say;
use method::Method;

const COUNT: Bound = Bound::new("N", 1, 200_000);
const VALUE: Bound = Bound::new("value", 1, 1_000_000_000);
const QUERY_COUNT: Bound = Bound::new("Q", 1, 200_000);
/// The largest value in the first subtask.
const SMALL_VALUE: u64 = 3;
/// The limit of Q in the second subtask.
const FEW_QUERIES: usize = 10;

pub struct Threshold;

#[derive(Clone, PartialEq)]
pub struct Case {
    values: Vec<u64>,
    thresholds: Vec<u64>,
}

impl Case {
    fn total(&self) -> u64 {
        self.values.iter().sum()
    }

    fn cap_thresholds(&mut self) {
        let total = self.total();
        self.thresholds.iter_mut().for_each(|threshold| *threshold = total.min(*threshold));
    }

    /// Scales all numbers alike, so that no value is above `largest`.
    fn scale_to(&mut self, largest: u64) {
        let old = u128::from(self.values.iter().copied().fold(largest, u64::max));
        for number in self.values.iter_mut().chain(&mut self.thresholds) {
            *number = (u128::from(*number) * u128::from(largest)).div_ceil(old) as u64;
        }
        self.cap_thresholds();
    }

    /// Hands a task's points to the others, so that a large total needs fewer tasks.
    fn share_out(&mut self, tasks: std::ops::Range<usize>) {
        let mut points: u64 = self.values.drain(tasks).sum();
        for value in &mut self.values {
            let share = points.min(VALUE.max - *value);
            (*value, points) = (*value + share, points - share);
        }
        self.cap_thresholds();
    }
}

fn largest_first(values: &[u64]) -> Vec<u64> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable_by(|a, b| b.cmp(a));
    sorted
}

fn running_totals(values: &[u64]) -> Vec<u64> {
    let add = |total: &mut u64, value: &u64| {
        *total += value;
        Some(*total)
    };
    values.iter().scan(0, add).collect()
}

impl Task for Threshold {
    type Case = Case;
    type Method = Method;

    const ABOUT: &About = &About {
        name: "threshold",
        alias: "kwa",
        nicknames: &["kwalifikacyjny", "qualifying"],
        summary: "the fewest tasks that reach a score",
        origin: "XIV Olimpiada Informatyczna Juniorów, stage I",
        limits: Limits { seconds: 5.0, megabytes: 256.0 },
        limits_are_ours: false,
        subtasks_are_ours: false,
        files: None,
        bounds: &[COUNT, VALUE, QUERY_COUNT],
        figures: &[("largest total", COUNT.max * VALUE.max)],
        words: &[],
        solve: |input, output, warn| olymp::threshold::solve_with_warnings(input, output, warn),
        solve_file: |input, output, options| olymp::threshold::solve_file(input, output, options),
        texts: texts!("threshold", POLISH "pl", ["sample"], [
            "narrow-sums", "strictly-above", "smallest-first", "unsorted", "zero-based",
            "scan-per-query", "duplicates-dropped", "text-order", "part-unsorted",
        ]),
    };
    const SUBTASKS: &[(Subtask, Condition<Case>)] = &[
        (
            Subtask {
                points: 30,
                condition: |locale| say!(in locale, "threshold-subtask-small-values", most = SMALL_VALUE),
            },
            |case| case.values.iter().all(|&value| value <= SMALL_VALUE),
        ),
        (Subtask { points: 35, condition: |_| format!("Q ≤ {FEW_QUERIES}") }, |case| {
            case.thresholds.len() <= FEW_QUERIES
        }),
        (Subtask { points: 35, condition: |locale| say!(in locale, "subtask-unlimited") }, |_| {
            true
        }),
    ];
    const GENERATORS: &[Generator<Case>] = generators::GENERATORS;
    const TESTS: &[&[Test<Case>]] = generators::TESTS;
    const MISTAKES: &[Mistake<Method>] = mistakes::MISTAKES;

    fn parse(text: &mut Parser) -> Result<Case, Fault> {
        let count = text.number(COUNT, Gap::Newline)?;
        let values = text.numbers(count, VALUE, Gap::Space)?;
        let count = text.number(QUERY_COUNT, Gap::Newline)?;
        let threshold = Bound::new("threshold", 1, values.iter().sum());
        Ok(Case { values, thresholds: text.numbers(count, threshold, Gap::Newline)? })
    }

    fn render(Case { values, thresholds }: &Case) -> String {
        lines([values.len()]) + &row(values) + &lines([thresholds.len()]) + &lines(thresholds)
    }

    fn model(method: &Method, case: &Case) -> String {
        method.output(case)
    }

    fn rests_on_ruling(_: &Case) -> bool {
        false
    }

    fn question(case: &Case, line: usize) -> Option<String> {
        let threshold = case.thresholds.get(line)?.to_string();
        Some(say!("threshold-question", number = line + 1, threshold = threshold))
    }

    fn traits(case: &Case, line: usize) -> Vec<(&'static str, bool)> {
        let Some(&threshold) = case.thresholds.get(line) else { return Vec::new() };
        let totals = running_totals(&largest_first(&case.values));
        let too_few = totals.partition_point(|&total| total < threshold);
        vec![
            ("threshold-trait-one-task", too_few == 0),
            ("threshold-trait-all-tasks", too_few + 1 == totals.len()),
            ("threshold-trait-exact", totals.contains(&threshold)),
            ("threshold-trait-inexact", !totals.contains(&threshold)),
            ("threshold-trait-large-total", case.total() >> 31 > 0),
        ]
    }

    fn shrink(shrinker: &mut Shrinker<Case>) {
        shrinker.drop_items(
            |case| case.thresholds.len(),
            |case, stretch| drop(case.thresholds.drain(stretch)),
        );
        shrinker.drop_items(
            |case| case.values.len(),
            |case, stretch| {
                case.values.drain(stretch);
                case.cap_thresholds();
            },
        );
        shrinker.drop_items(|case| case.values.len(), Case::share_out);
        if shrinker.has_improved() {
            return;
        }
        for largest in [2, 10, 100] {
            shrinker.attempt(|case| case.scale_to(largest));
        }
        shrinker.lower(
            |case, index| case.thresholds.get(index).copied(),
            |case, index, threshold| case.thresholds[index] = threshold,
        );
        shrinker.lower(
            |case, index| case.values.get(index).copied(),
            |case, index, value| {
                case.values[index] = value;
                case.cap_thresholds();
            },
        );
    }

    fn explain(case: Case) -> Explanation {
        explain::explain(case)
    }
}
