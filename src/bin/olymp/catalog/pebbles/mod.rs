mod explain;
mod generators;
mod method;
mod mistakes;
mod size;

use std::cmp::Ordering;

use super::about::{About, NamedFiles};
use super::lines;
use super::parser::{Bound, Gap, MOST_DECIMALS, Parser};
use super::shrinker::Shrinker;
use super::task::{Condition, Explanation, Generator, Mistake, Subtask, Task, Test};
use super::texts::texts;
use crate::failure::Fault;
use crate::problem::Limits;
use crate::speech::say;
use method::Method;
use size::Size;

const COUNT: Bound = Bound::new("N", 0, 1_000_000);
/// Of the whole part.
const SIZE: Bound = Bound::new("size", 0, 9999);
/// The number of different sizes.
const SIZES: usize = (SIZE.max as usize + 1) * 100;
/// The limit of N in the first subtask.
const SMALL: usize = 1000;
const PLAYERS: [&str; 2] = ["Martynas", "Vytis"];
const DRAW: &str = "LYGIOSIOS";

pub struct Pebbles;

#[derive(Clone, PartialEq)]
pub struct Case {
    sizes: Vec<Size>,
    queries: Vec<Size>,
}

impl Case {
    fn all_sizes(&mut self) -> impl Iterator<Item = &mut Size> {
        self.sizes.iter_mut().chain(&mut self.queries)
    }

    fn has_third_decimal(&self) -> bool {
        self.sizes.iter().chain(&self.queries).any(|size| size.decimals > 2)
    }

    /// Says of each query in turn whether a pebble of its size is still unnamed.
    fn claims(&self) -> impl FnMut(&Size) -> bool + use<> {
        let mut unnamed = vec![0_u32; SIZES];
        self.sizes.iter().for_each(|size| unnamed[size.hundredths as usize] += 1);
        move |query| {
            let left = &mut unnamed[query.hundredths as usize];
            std::mem::replace(left, left.saturating_sub(1)) > 0
        }
    }

    /// Drops the queries that have lost their pebbles.
    fn repair_queries(&mut self) {
        let claim = self.claims();
        self.queries.retain(claim);
    }

    fn least(&self) -> Option<u64> {
        self.sizes.iter().map(|size| size.hundredths.into()).min()
    }

    fn shift_down_to(&mut self, least: u64) {
        let excess = self.least().unwrap_or(0).saturating_sub(least);
        self.resize(|size| size - excess);
    }

    /// Gives every pebble and query of one size another, and keeps their spelling where it can.
    fn resize(&mut self, new: impl Fn(u64) -> u64) {
        for size in self.all_sizes() {
            let Size { hundredths, decimals, .. } = Size::shortest(new(size.hundredths.into()));
            *size = Size { hundredths, decimals: decimals.max(size.decimals), ..*size };
        }
    }
}

/// Martynas's and Vytis's.
fn scores(positions: impl Iterator<Item = usize>) -> [u64; 2] {
    let mut scores = [0; 2];
    positions.enumerate().for_each(|(turn, position)| scores[turn % 2] += position as u64);
    scores
}

fn winner(martynas_to_vytis: Ordering) -> &'static str {
    match martynas_to_vytis {
        Ordering::Greater => PLAYERS[0],
        Ordering::Less => PLAYERS[1],
        Ordering::Equal => DRAW,
    }
}

impl Task for Pebbles {
    type Case = Case;
    type Method = Method;

    const ABOUT: &About = &About {
        name: "pebbles",
        alias: "pabire_akmenukai",
        nicknames: &["akmenukai", "pabire", "scattered"],
        summary: "positions among a million sizes",
        origin: "a Lithuanian online judge",
        limits: Limits { seconds: 1.0, megabytes: 10.0 },
        limits_are_ours: false,
        subtasks_are_ours: true,
        files: Some(NamedFiles { input: "pabire_akmenukai.in", output: "pabire_akmenukai.out" }),
        bounds: &[COUNT, SIZE],
        figures: &[
            ("size limit", SIZE.max + 1),
            ("most decimals", MOST_DECIMALS as u64),
            ("most tested decimals", Size::MOST_DECIMALS as u64),
            ("largest score", COUNT.max / 2 * COUNT.max),
        ],
        words: &[PLAYERS[0], PLAYERS[1], DRAW],
        solve: |input, output, warn| olymp::pebbles::solve_with_warnings(input, output, warn),
        solve_file: |input, output, options| olymp::pebbles::solve_file(input, output, options),
        texts: texts!("pebbles", LITHUANIAN "lt", ["sample", "ties"], [
            "float-times-100", "rounded", "uncut", "short-decimals", "dense-position",
            "last-position", "any-position", "largest-first", "zero-based", "swapped-players",
            "no-draw", "narrow-scores", "count-per-query", "everything-in-memory",
            "text-order", "part-unsorted", "unsorted", "whole-part",
        ]),
    };
    const SUBTASKS: &[(Subtask, Condition<Case>)] = &[
        (
            Subtask {
                points: 30,
                condition: |locale| say!(in locale, "pebbles-subtask-small", most = SMALL),
            },
            |case| case.sizes.len() <= SMALL && !case.has_third_decimal(),
        ),
        (
            Subtask {
                points: 60,
                condition: |locale| say!(in locale, "pebbles-subtask-two-decimals"),
            },
            |case| !case.has_third_decimal(),
        ),
        (
            Subtask {
                points: 10,
                condition: |locale| say!(in locale, "pebbles-subtask-more-decimals"),
            },
            Case::has_third_decimal,
        ),
    ];
    const GENERATORS: &[Generator<Case>] = generators::GENERATORS;
    const TESTS: &[&[Test<Case>]] = generators::TESTS;
    const MISTAKES: &[Mistake<Method>] = mistakes::MISTAKES;

    fn parse(text: &mut Parser) -> Result<Case, Fault> {
        let count = text.number(COUNT, Gap::Newline)?;
        let sizes =
            text.list(count, Gap::Newline, |text| text.decimal(SIZE, true).map(Size::from))?;
        let mut present = vec![false; SIZES];
        sizes.iter().for_each(|size| present[size.hundredths as usize] = true);
        let count = text.number(Bound::new("Q", 0, count), Gap::Newline)?;
        let queries = text.list(count, Gap::Newline, |text| {
            let query = Size::from(text.decimal(Bound { name: "queried size", ..SIZE }, true)?);
            text.require(present[query.hundredths as usize], || "one of the N sizes")?;
            Ok(query)
        })?;
        Ok(Case { sizes, queries })
    }

    fn render(Case { sizes, queries }: &Case) -> String {
        let mut text = Vec::with_capacity(8 * (sizes.len() + queries.len() + 3));
        for list in [sizes, queries] {
            text.extend(lines([list.len()]).bytes());
            for size in list {
                size.write_to(&mut text);
                text.push(b'\n');
            }
        }
        String::from_utf8(text).expect("digits are UTF-8")
    }

    fn model(method: &Method, case: &Case) -> String {
        method.output(case)
    }

    fn rests_on_ruling(case: &Case) -> bool {
        case.sizes.is_empty() || case.has_third_decimal() || !case.queries.iter().all(case.claims())
    }

    fn question(case: &Case, line: usize) -> Option<String> {
        match case.queries.get(line) {
            Some(size) => {
                Some(say!("pebbles-question", number = line + 1, size = size.to_string()))
            }
            None => (line == case.queries.len()).then(|| say!("pebbles-question-winner")),
        }
    }

    fn traits(case: &Case, line: usize) -> Vec<(&'static str, bool)> {
        let Some(query) = case.queries.get(line) else {
            return vec![("pebbles-trait-winner", true)];
        };
        let sizes = || case.sizes.iter().map(|size| size.hundredths);
        let has_size_with =
            |decimals| case.sizes.iter().chain(&case.queries).any(|it| it.decimals == decimals);
        vec![
            ("pebbles-trait-smallest", sizes().min() == Some(query.hundredths)),
            ("pebbles-trait-largest", sizes().max() == Some(query.hundredths)),
            ("pebbles-trait-shared", sizes().filter(|&it| it == query.hundredths).count() > 1),
            ("pebbles-trait-no-point", has_size_with(0)),
            ("pebbles-trait-one-decimal", has_size_with(1)),
        ]
    }

    fn shrink(shrinker: &mut Shrinker<Case>) {
        shrinker.drop_items(
            |case| case.queries.len(),
            |case, stretch| drop(case.queries.drain(stretch)),
        );
        shrinker.drop_items(
            |case| case.sizes.len(),
            |case, stretch| {
                case.sizes.drain(stretch);
                case.repair_queries();
            },
        );
        if shrinker.has_improved() {
            return;
        }
        for decimals in 2..Size::MOST_DECIMALS {
            let unit = 10_u16.pow((Size::MOST_DECIMALS - decimals).into());
            shrinker.attempt(|case| {
                for size in case.all_sizes() {
                    size.beyond -= size.beyond % unit;
                    size.decimals = size.decimals.min(decimals);
                }
            });
        }
        shrinker.attempt(|case| {
            let plain = case.all_sizes().filter(|size| size.beyond == 0);
            plain.for_each(|size| *size = Size::shortest(size.hundredths.into()));
        });
        // Neighbours that trip a solution only together must move together. Floats fail here and
        // there, with no trend to follow, and first at 0.29.
        for least in 0..30 {
            shrinker.attempt(|case| case.shift_down_to(least));
        }
        shrinker.lower(
            |case, index| case.least().filter(|_| index == 0),
            |case, _, least| case.shift_down_to(least),
        );
        shrinker.lower(
            |case, index| case.sizes.get(index).map(|size| size.hundredths.into()),
            |case, index, new| {
                let old = u64::from(case.sizes[index].hundredths);
                case.resize(|size| if size == old { new } else { size });
            },
        );
    }

    fn explain(case: Case) -> Explanation {
        explain::explain(case)
    }
}
