//! Hunts for an input on which a solution fails, and shrinks it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Herald;
use super::jury::{Jury, Order, Pair, Supply, tokens};
use super::runner::Runner;
use super::shrink::{Catch, shrink};
use super::verdict::Verdict;
use crate::failure::{Failure, Result};

/// Values of N, and how many inputs each generator makes of that size in one round.
const LADDER: [(usize, usize); 15] = [
    (0, 1),
    (1, 1),
    (2, 3),
    (3, 3),
    (4, 2),
    (5, 2),
    (7, 2),
    (12, 2),
    (30, 1),
    (100, 1),
    (300, 1),
    (2000, 1),
    (20_000, 1),
    (1 << 17, 1),
    (usize::MAX, 1),
];
/// The largest N that is tried before the built-in tests.
const SMALL: usize = 300;
const LEAST_SHRINKING_TIME: Duration = Duration::from_secs(5);

pub struct Hunt {
    pub seed: u64,
    pub time: Duration,
    pub allow_rulings: bool,
}

/// What a hunt brought home.
pub struct Bag {
    pub tries: usize,
    pub largest: usize,
    pub catch: Option<Catch>,
}

pub fn hunt(runner: &Runner, hunt: &Hunt, herald: Herald) -> Result<Bag> {
    let (jury, mut limits) = (runner.jury(), runner.submission.limits());
    let supply = jury.supply().map_err(|why| Failure::Usage(why.into()))?;
    // Or else a runtime's own memory would fail every input, and hide the bugs.
    if let Some(runtime) = runner.program.runtime() {
        limits.megabytes += runtime.allowance_mb();
    }
    let start = Instant::now();
    let mut bag = Bag { tries: 0, largest: 0, catch: None };
    for pair in inputs(jury, supply, hunt, start) {
        if bag.tries > 0 && start.elapsed() > hunt.time {
            break;
        }
        let Some(pair) = pair?.filter(|it| hunt.allow_rulings || !jury.rests_on_ruling(it)) else {
            continue;
        };
        let first = tokens(&pair.input).next().map(String::from_utf8_lossy);
        let size = first.and_then(|it| it.parse().ok()).unwrap_or(0);
        bag.tries += 1;
        bag.largest = bag.largest.max(size);
        herald(&format!("input {}, N = {size}", bag.tries));
        let run = runner.run(&pair, limits)?;
        if run.verdict != Verdict::Ac {
            let deadline = Instant::now() + LEAST_SHRINKING_TIME.max(hunt.time / 2);
            let catch = Catch::new(pair, run);
            bag.catch = Some(shrink(runner, catch, hunt.allow_rulings, deadline, herald)?);
            break;
        }
    }
    Ok(bag)
}

/// Small inputs first, for a third of the time at most. Then the built-in tests from the last,
/// which is where a slow solution fails. Then round after round of all sizes.
fn inputs(
    jury: &Jury,
    supply: &Supply,
    hunt: &Hunt,
    start: Instant,
) -> impl Iterator<Item = Result<Option<Arc<Pair>>>> {
    let kinds = supply.kinds().len();
    let (least, most) = supply.sizes().into_inner();
    let rungs = LADDER.iter().flat_map(move |&(size, times)| vec![size.clamp(least, most); times]);
    let round = rungs.flat_map(move |size| (0..kinds).map(move |kind| (kind, size)));
    let mut orders = (0..).zip(round.cycle()).peekable();
    let mut tests = jury.problem.tests.clone();
    std::iter::from_fn(move || {
        let is_early = start.elapsed() < hunt.time / 3;
        let is_small = orders.peek().is_some_and(|(_, (_, size))| *size <= SMALL);
        if let Some(test) = tests.pop_if(|_| !(is_early && is_small)) {
            return Some(jury.load(&test).map(Some));
        }
        let (index, (kind, size)) = orders.next()?;
        Some(supply.pair(jury, Order { kind, size, seed: hunt.seed.rotate_left(32) ^ index }))
    })
}
