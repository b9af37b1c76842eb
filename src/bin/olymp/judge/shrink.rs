//! Makes a failing input as simple as it can be.

use std::sync::Arc;
use std::time::Instant;

use super::Announce;
use super::jury::Pair;
use super::runner::{Run, Runner};
use super::verdict::Verdict;
use crate::failure::Result;
use crate::speech::say;

/// A failure is run again this often, or as often as fits in so long.
const REPEATS: u64 = 4;
const REPEATS_MS: u64 = 300;

/// An input on which a solution has failed.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Counterexample {
    pub pair: Arc<Pair>,
    pub run: Run,
    /// False if the same input has also passed.
    pub repeats: bool,
}

impl Counterexample {
    pub fn new(pair: Arc<Pair>, run: Run) -> Self {
        Self { pair, run, repeats: true }
    }
}

/// The simplest valid input that is found to get the same verdict, under the same limits.
pub fn shrink(
    runner: &Runner,
    counterexample: Counterexample,
    allow_rulings: bool,
    deadline: Instant,
    announce: Announce,
) -> Result<Counterexample> {
    if !repeats(runner, &counterexample)? {
        return Ok(Counterexample { repeats: false, ..counterexample });
    }
    let (jury, start) = (runner.jury(), Instant::now());
    let Some(input_source) = jury.input_source().ok().filter(|it| it.can_shrink(jury)) else {
        return Ok(counterexample);
    };
    // The shape may have been learnt and probed only just now.
    let deadline = deadline + start.elapsed();
    let (mut simplest, mut failure) = (counterexample.clone(), None);
    input_source.shrink(jury, &counterexample.pair.input, allow_rulings, deadline, &mut |input| {
        announce(&say!("shrinking-input", bytes = simplest.pair.input.len()));
        let Some(pair) = jury.solve(input).map_err(|error| failure = Some(error)).ok()? else {
            return Some(false);
        };
        let run = runner
            .run(&pair, counterexample.run.limits)
            .map_err(|error| failure = Some(error))
            .ok()?;
        let still_fails = run.verdict == counterexample.run.verdict;
        if still_fails {
            simplest = Counterexample::new(pair, run);
        }
        Some(still_fails)
    });
    failure.map_or(Ok(()), Err)?;
    Ok(Counterexample { repeats: repeats(runner, &simplest)?, ..simplest })
}

fn repeats(runner: &Runner, counterexample: &Counterexample) -> Result<bool> {
    // Time and memory vary a little by nature.
    if matches!(counterexample.run.verdict, Verdict::Tle | Verdict::Mle) {
        return Ok(true);
    }
    let Counterexample { pair, run, .. } = counterexample;
    let times = (REPEATS_MS / run.finished.usage.cpu_ms.max(1)).clamp(1, REPEATS);
    let again = runner.map(&vec![(); times as usize], |()| runner.run(pair, run.limits));
    again.into_iter().try_fold(true, |so_far, run| Ok(run?.verdict != Verdict::Ac && so_far))
}
