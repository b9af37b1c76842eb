//! Puts a change to the test as the judge would: built for judging, on the tests, within the limits.

use std::sync::Arc;
use std::time::Instant;

use crate::diagnose::lab::{Lab, is_small};
use crate::judge::{Pair, Series, Verdict};
use crate::languages::{Purpose, Source};
use crate::parallel;
use crate::problem::Limits;

/// For the tests that the solution was never run on, since their subtasks were lost.
const SECONDS_FOR_THE_REST: f64 = 1.5;
/// A run that ends within this share of the time limit is plainly fast.
const FAST_SHARE: f64 = 0.2;

/// What the solution has done as it is.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    /// The names of the tests that it passes.
    pub passed: &'a [String],
    pub failures: &'a [Arc<Pair>],
    /// Whether it is known to take too much time or memory on some test.
    pub is_over_a_limit: bool,
}

pub struct Confirmed {
    /// How many tests it passes.
    pub tests: usize,
    /// How many it is not known to pass.
    pub untried: usize,
    /// A test that the solution did not pass, and on which it now passes the limit of time or memory.
    pub over_a_limit: Option<String>,
}

/// Judges the `changed` source. `None` if it still fails on `example`, loses a test that passed,
/// gives a wrong answer, or makes a fast solution slow, as when a binary search turns into a scan.
pub fn confirm(lab: &Lab, changed: Source, example: &Pair, record: Record) -> Option<Confirmed> {
    let runner = lab.noting(lab.runner.rebuilt(changed, Purpose::Judging))?.ok()?;
    lab.passes(&runner, example, lab.limits).then_some(())?;
    let has_passed = |place: usize| record.passed.contains(&lab.tests()[place].name);
    let has_failed = |place| record.failures.iter().any(|pair| pair.place == Some(place));
    let (known, rest): (Vec<_>, Vec<_>) =
        (0..lab.tests().len()).partition(|&place| has_passed(place) || has_failed(place));
    let mut confirmed = Confirmed { tests: 0, untried: 0, over_a_limit: None };
    let mut series = Series::new(&runner, lab.announce);
    let mut pass = |places: &[usize]| {
        for (turn, &place) in places.iter().enumerate() {
            let test = &lab.tests()[place];
            let pair = || lab.noting(lab.jury.load(test));
            // One test over a limit tells enough, and each takes long.
            if !has_passed(place) && confirmed.over_a_limit.is_some() && !is_small(&*pair()?) {
                continue;
            }
            let mut run = || {
                let next = places[turn + 1..].iter().copied();
                Some(lab.has_time().then(|| lab.noting(series.run(place, next)))??.verdict)
            };
            let mut verdict = run()?;
            while verdict == Verdict::Tle
                && lab.noting(lab.jury.raise_time_limit_by(place, lab.announce))?
            {
                verdict = run()?;
            }
            match verdict {
                Verdict::Ac => confirmed.tests += 1,
                _ if has_passed(place) => return None,
                _ if !lab.may_use(&*pair()?) => {}
                Verdict::Tle | Verdict::Mle if !lab.is_trivial(&*pair()?) => {
                    (record.is_over_a_limit || !is_cheap_as_it_is(lab, &*pair()?)?).then_some(())?;
                    if verdict == Verdict::Mle || lab.jury.is_time_limit_final() {
                        confirmed.over_a_limit.get_or_insert(test.name.clone());
                    }
                }
                _ => return None,
            }
        }
        Some(())
    };
    pass(&known)?;
    let deadline = lab.in_seconds(SECONDS_FOR_THE_REST);
    rest.chunks(parallel::workers())
        .take_while(|_| Instant::now() < deadline)
        .try_for_each(pass)?;
    Some(Confirmed { untried: lab.tests().len() - confirmed.tests, ..confirmed })
}

/// The judge may have skipped this test, so the solution is run on it now.
fn is_cheap_as_it_is(lab: &Lab, pair: &Pair) -> Option<bool> {
    let limits = Limits { seconds: lab.limits.seconds * FAST_SHARE, ..lab.limits };
    Some(!matches!(lab.run(lab.runner, pair, limits)?.verdict, Verdict::Tle | Verdict::Mle))
}
