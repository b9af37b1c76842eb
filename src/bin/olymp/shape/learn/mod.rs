//! Finds the grammar of some tests: their layout, the kinds of their tokens, and what holds of them.
//!
//! The guesses are made on a sample of the smallest tests. Every other test is read once: it
//! strikes out what it breaks, and if it does not even parse, it joins the sample for a new guess.

mod bounds;
mod claims;
pub mod doubt;
mod gaps;
mod kinds;
mod layout;
mod lines;
mod names;
mod proposals;
mod ranges;
mod tags;
mod totals;

use self::claims::Claims;
use self::gaps::Gaps;
use self::ranges::Ranges;
use self::totals::Totals;
use super::grammar::Grammar;

use super::reader::read;
use super::rules::{Claim, Graph};
use crate::speech::say;

const SAMPLE_TESTS: usize = 60;
const SAMPLE_BYTES: usize = 40_000;
const MOST_GUESSES: usize = 12;
/// About the bytes that may be read in looking for layouts and in refuting them.
const MOST_WORK: usize = 100 << 20;
/// What it is worth, in the units of a layout's cost, that some rows turn out to be a tree, or
/// a connected graph.
const WORTH_OF_A_TREE: i64 = 12;
const WORTH_OF_A_GRAPH: i64 = 4;

/// What is left of the work that learning may do.
pub struct Budget(usize);

impl Budget {
    /// False once it is used up.
    fn spend(&mut self, work: usize) -> bool {
        self.0 = self.0.saturating_sub(work);
        self.0 > 0
    }
}

/// The tests come from the smallest up.
pub fn learn(tests: &[&[u8]]) -> Result<Grammar, String> {
    let mut bytes = 0;
    let has_room = |test: &&[u8]| {
        bytes += test.len();
        bytes <= SAMPLE_BYTES || bytes == test.len()
    };
    let mut sample: Vec<_> =
        tests.iter().copied().take(SAMPLE_TESTS).take_while(has_room).collect();
    let mut budget = Budget(MOST_WORK);
    for _ in 0..MOST_GUESSES {
        let grammar = guess(&sample, &mut budget).ok_or_else(|| say!("shape-no-layout"))?;
        match study(&grammar, tests) {
            Ok(grammar) => return Ok(names::named(grammar)),
            Err(refuting) => {
                sample.push(tests[refuting]);
                budget.spend(tests[..=refuting].iter().map(|test| test.len()).sum());
            }
        }
    }
    Err(say!("shape-no-layout"))
}

/// A tree and one more line also read as N plain rows, so the cheapest layout is not always best.
fn guess(sample: &[&[u8]], budget: &mut Budget) -> Option<Grammar> {
    let layouts = layout::cheapest(sample, budget);
    let has_rivals = layouts.len() > 1;
    let mut scored = vec![];
    for (layout, cost) in layouts {
        let is_affordable = budget.spend(sample.iter().map(|test| 4 * test.len()).sum());
        if !is_affordable && !scored.is_empty() {
            break;
        }
        let Some(grammar) = kinds::typed(layout, sample) else { continue };
        let studied = if has_rivals { study(&grammar, sample).ok() } else { None };
        let worth = studied.iter().flat_map(|it| &it.rules).map(|rule| match rule.claim {
            Claim::Graph(Graph::Tree) => WORTH_OF_A_TREE,
            Claim::Graph(Graph::Connected(_)) => WORTH_OF_A_GRAPH,
            _ => 0,
        });
        scored.push((i64::from(cost) - worth.max().unwrap_or(0), grammar));
    }
    scored.into_iter().min_by_key(|&(cost, _)| cost).map(|(_, grammar)| grammar)
}

/// Adds all that holds in every test. The error is the index of a test that does not parse.
fn study(grammar: &Grammar, tests: &[&[u8]]) -> Result<Grammar, usize> {
    let (mut ranges, mut gaps) = (Ranges::new(grammar), Gaps::new(grammar));
    let (mut claims, mut totals) = (Claims::new(grammar), Totals::new(grammar));
    let mut bytes = 0;
    for (index, test) in tests.iter().enumerate() {
        let input = read(grammar, test).map_err(|_| index)?;
        bytes += test.len();
        if bytes > 25 * SAMPLE_BYTES && index > 0 {
            gaps.drop_far_fetched();
        }
        ranges.observe(&input);
        gaps.observe(&input);
        claims.observe(&input);
        totals.observe(&input);
    }
    let mut grammar = grammar.clone();
    ranges.conclude(&mut grammar);
    bounds::conclude(gaps, &mut grammar, &ranges);
    claims.conclude(&mut grammar, &ranges);
    totals.conclude(&mut grammar, &ranges);
    Ok(grammar)
}
