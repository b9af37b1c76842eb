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

const COUNT: Bound = Bound::new("N", 1, 2000);
const CAPACITY: Bound = Bound::new("P", 1, 2000);
const QUERY_COUNT: Bound = Bound::new("Q", 0, 2000);
/// The limit of N, P and Q in the first subtask.
const SMALL: usize = 100;

pub struct Cups;

#[derive(Clone, PartialEq)]
pub struct Case {
    capacity: u64,
    amounts: Vec<u64>,
    /// Cup numbers, from 1.
    queries: Vec<u64>,
}

impl Case {
    fn total(&self) -> u64 {
        self.amounts.iter().sum()
    }

    /// What is left of `total` once the cups to the right of `cup` are full.
    fn surplus(&self, total: i64, cup: u64) -> i64 {
        total - (self.amounts.len() as i64 - cup as i64) * self.capacity as i64
    }

    /// What `cup` holds when `total` is packed to the right.
    fn packed(&self, total: i64, cup: u64) -> i64 {
        self.surplus(total, cup).clamp(0, self.capacity as i64)
    }
}

/// Makes one pass from the left, and says whether anything moved.
fn pour(amounts: &mut [u64], capacity: u64) -> bool {
    let mut moved = false;
    for next in 1..amounts.len() {
        let poured = amounts[next - 1].min(capacity - amounts[next]);
        amounts[next - 1] -= poured;
        amounts[next] += poured;
        moved |= poured > 0;
    }
    moved
}

impl Task for Cups {
    type Case = Case;
    type Method = Method;

    const ABOUT: &About = &About {
        name: "cups",
        alias: "FR_17_06",
        nicknames: &["kubki", "czekolada", "chocolate"],
        summary: "where poured chocolate ends up",
        origin: "FRAKTAL contest on Polish SPOJ",
        limits: Limits { seconds: 1.0, megabytes: 256.0 },
        limits_are_ours: true,
        subtasks_are_ours: true,
        files: None,
        bounds: &[COUNT, CAPACITY, QUERY_COUNT],
        figures: &[("largest total", COUNT.max * CAPACITY.max)],
        words: &[],
        solve: |input, output, warn| olymp::cups::solve_with_warnings(input, output, warn),
        solve_file: |input, output, options| olymp::cups::solve_file(input, output, options),
        texts: texts!("cups", POLISH "pl", ["sample"], [
            "one-pass", "few-passes", "packed-left", "zero-based", "narrow-total", "no-cap",
            "pour-per-query", "past-last-cup", "remainder-lost",
        ]),
    };
    const SUBTASKS: &[(Subtask, Condition<Case>)] = &[
        (
            Subtask {
                points: 40,
                condition: |locale| say!(in locale, "cups-subtask-small", most = SMALL),
            },
            |case| case.amounts.len().max(case.capacity as usize).max(case.queries.len()) <= SMALL,
        ),
        (Subtask { points: 60, condition: |locale| say!(in locale, "subtask-unlimited") }, |_| {
            true
        }),
    ];
    const GENERATORS: &[Generator<Case>] = generators::GENERATORS;
    const TESTS: &[&[Test<Case>]] = generators::TESTS;
    const MISTAKES: &[Mistake<Method>] = mistakes::MISTAKES;

    fn parse(text: &mut Parser) -> Result<Case, Fault> {
        let count = text.number(COUNT, Gap::Space)?;
        let capacity = text.number(CAPACITY, Gap::Newline)?;
        let amounts = text.numbers(count, Bound::new("amount", 0, capacity), Gap::Space)?;
        let has_chocolate = amounts.iter().any(|&amount| amount > 0);
        text.require(has_chocolate, || "chocolate in at least one cup")?;
        let cup = Bound::new("queried cup", 1, count);
        let count = text.number(QUERY_COUNT, Gap::Newline)?;
        Ok(Case { capacity, amounts, queries: text.numbers(count, cup, Gap::Newline)? })
    }

    fn render(Case { capacity, amounts, queries }: &Case) -> String {
        let header = row([amounts.len() as u64, *capacity]);
        header + &row(amounts) + &lines([queries.len()]) + &lines(queries)
    }

    fn model(method: &Method, case: &Case) -> String {
        method.output(case)
    }

    fn rests_on_ruling(case: &Case) -> bool {
        case.queries.is_empty()
    }

    fn question(case: &Case, line: usize) -> Option<String> {
        Some(say!("cups-question", number = line + 1, cup = case.queries.get(line)?.to_string()))
    }

    fn traits(case: &Case, line: usize) -> Vec<(&'static str, bool)> {
        let Some(&cup) = case.queries.get(line) else { return Vec::new() };
        let amount = case.packed(case.total() as i64, cup) as u64;
        vec![
            ("cups-trait-first", cup == 1),
            ("cups-trait-last", cup == case.amounts.len() as u64),
            ("cups-trait-empty", amount == 0),
            ("cups-trait-full", amount == case.capacity),
            ("cups-trait-partly-filled", !amount.is_multiple_of(case.capacity)),
            ("cups-trait-no-remainder", case.total().is_multiple_of(case.capacity)),
        ]
    }

    fn shrink(shrinker: &mut Shrinker<Case>) {
        shrinker.drop_items(
            |case| case.queries.len(),
            |case, stretch| drop(case.queries.drain(stretch)),
        );
        shrinker.drop_items(
            |case| case.amounts.len(),
            |case, stretch| {
                case.amounts.drain(stretch.clone());
                for cup in &mut case.queries {
                    let dropped_before = stretch.clone().take_while(|&it| it + 1 < *cup as usize);
                    *cup = (*cup - dropped_before.count() as u64).min(case.amounts.len() as u64);
                }
            },
        );
        // The simplest row that takes long to pour.
        shrinker.attempt(|case| {
            if case.capacity > 1 {
                let amounts = (1..=case.amounts.len()).rev().map(|left| u64::from(left > 1));
                *case = Case { capacity: 1, amounts: amounts.collect(), queries: vec![1] };
            }
        });
        shrinker.lower(
            |case, index| (index == 0).then_some(case.capacity),
            |case, _, capacity| {
                // Scaling keeps the full cups full, and only the empty ones empty.
                let scale =
                    |amount: &mut u64| *amount = (*amount * capacity).div_ceil(case.capacity);
                case.amounts.iter_mut().for_each(scale);
                case.capacity = capacity;
            },
        );
        if shrinker.has_improved() {
            return;
        }
        shrinker.lower(
            |case, index| case.queries.get(index).copied(),
            |case, index, cup| case.queries[index] = cup,
        );
        shrinker.lower(
            |case, index| case.amounts.get(index).copied(),
            |case, index, amount| case.amounts[index] = amount,
        );
    }

    fn explain(case: Case) -> Explanation {
        explain::explain(case)
    }
}
