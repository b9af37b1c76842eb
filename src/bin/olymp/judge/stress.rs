//! Hunts for an input on which a solution fails, and shrinks it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Announce;
use super::jury::{InputSource, InputSpec, Jury, Pair, tokens};
use super::runner::{Run, Runner};
use super::shrink::{Counterexample, shrink};
use super::verdict::Verdict;
use crate::failure::Result;
use crate::speech::say;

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
const SEEDS_APART: u64 = 1_000_000;
const LEAST_SHRINKING_TIME: Duration = Duration::from_secs(5);

pub struct Hunt {
    pub seed: u64,
    pub time: Duration,
    pub allow_rulings: bool,
}

/// How a hunt has gone.
pub struct HuntResult {
    pub tries: usize,
    /// The largest first number, which in a built-in task is N.
    pub largest: usize,
    pub counterexample: Option<Counterexample>,
    pub is_shrunk: bool,
}

pub fn hunt(runner: &Runner, hunt: &Hunt, announce: Announce) -> Result<HuntResult> {
    let jury = runner.jury();
    let mut hunted = HuntResult { tries: 0, largest: 0, counterexample: None, is_shrunk: false };
    let pairs: Box<dyn Iterator<Item = _>> = match jury.input_source() {
        Ok(input_source) => Box::new(inputs(jury, input_source, hunt, Instant::now())),
        Err(_) => Box::new(jury.smallest_tests().into_iter().map(|it| jury.load(it.1).map(Some))),
    };
    let start = Instant::now();
    for pair in pairs {
        // With no new inputs the result speaks of all the tests, so none may be left out.
        if hunted.tries > 0 && start.elapsed() > hunt.time && jury.input_source().is_ok() {
            break;
        }
        let Some(pair) = pair?.filter(|it| hunt.allow_rulings || !jury.rests_on_ruling(it)) else {
            continue;
        };
        let first = tokens(&pair.input).next().map(String::from_utf8_lossy);
        hunted.largest = hunted.largest.max(first.and_then(|it| it.parse().ok()).unwrap_or(0));
        hunted.tries += 1;
        announce(&say!("trying-input", number = hunted.tries, bytes = pair.input.len()));
        let run = run_within_limits(runner, &pair, announce)?;
        if run.verdict != Verdict::Ac {
            let deadline = Instant::now() + LEAST_SHRINKING_TIME.max(hunt.time / 2);
            let counterexample = Counterexample::new(pair, run);
            hunted.counterexample =
                Some(shrink(runner, counterexample, hunt.allow_rulings, deadline, announce)?);
            hunted.is_shrunk =
                jury.input_source().is_ok_and(|input_source| input_source.can_shrink(jury));
            break;
        }
    }
    Ok(hunted)
}

fn run_within_limits(runner: &Runner, pair: &Pair, announce: Announce) -> Result<Run> {
    loop {
        let mut limits = runner.submission.limits_on(pair.place);
        // Or else a runtime's own memory would fail every input, and hide the bugs.
        limits.megabytes += runner.program.runtime().map_or(0.0, |it| it.allowance_mb());
        let run = runner.run(pair, limits)?;
        if run.verdict != Verdict::Tle || !runner.jury().raise_time_limit(pair.place, announce)? {
            return Ok(run);
        }
    }
}

/// Small inputs first, for a third of the time at most. Then the task's tests from the last,
/// which is where a slow solution fails. Then round after round of all sizes.
fn inputs(
    jury: &Jury,
    input_source: &InputSource,
    hunt: &Hunt,
    start: Instant,
) -> impl Iterator<Item = Result<Option<Arc<Pair>>>> {
    let kinds = input_source.kinds().len();
    let (least, most) = input_source.sizes().unwrap_or(0..=0).into_inner();
    let rungs = LADDER.iter().flat_map(move |&(size, times)| vec![size.clamp(least, most); times]);
    let round = rungs.flat_map(move |size| (0..kinds).map(move |kind| (kind, size)));
    let mut specs = (0..).zip(round.cycle()).peekable();
    let mut tests = jury.problem.tests.clone();
    let fresh = std::iter::from_fn(move || {
        let is_early = start.elapsed() < hunt.time / 3;
        let is_small = specs.peek().is_some_and(|(_, (_, size))| *size <= SMALL);
        if let Some(test) = tests.pop_if(|_| !(is_early && is_small)) {
            return Some(jury.load(&test).map(Some));
        }
        let (index, (kind, size)) = specs.next()?;
        let seed = match jury.problem.generator {
            // A generator may well keep its seed in 32 bits.
            Some(_) => hunt.seed.wrapping_mul(SEEDS_APART).wrapping_add(index) % (1 << 31),
            None => hunt.seed.rotate_left(32) ^ index,
        };
        Some(input_source.pair(jury, InputSpec { kind, size, seed }))
    });
    // These are at hand already, so that even a slow model lets something be tried.
    let at_hand = input_source.small.iter().filter(|_| jury.problem.insight.is_none());
    at_hand.map(|pair| Ok(Some(pair.clone()))).chain(fresh)
}
