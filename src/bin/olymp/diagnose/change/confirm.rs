//! Puts a change to the test as the judge would: built for judging, on every test, within the limits.

use crate::diagnose::lab::{Lab, is_small};
use crate::judge::{Pair, Series, Verdict};
use crate::languages::{Purpose, Source};

pub struct Confirmed {
    /// How many tests it passes.
    pub tests: usize,
    /// A test that the solution failed, and on which it now passes the limit of time or memory.
    pub over_a_limit: Option<String>,
}

/// Nothing if it still fails on `failure`, loses a test of those `passed`, or gives a wrong answer.
pub fn confirm(lab: &Lab, changed: Source, failure: &Pair, passed: &[String]) -> Option<Confirmed> {
    let runner = lab.noting(lab.runner.rebuilt(changed, Purpose::Judging))?.ok()?;
    lab.passes(&runner, failure, lab.limits).then_some(())?;
    let mut confirmed = Confirmed { tests: 0, over_a_limit: None };
    let mut series = Series::new(&runner, lab.announce);
    for (place, test) in lab.tests().iter().enumerate() {
        let has_passed = passed.contains(&test.name);
        let pair = || lab.noting(lab.jury.load(test));
        // One test over a limit tells enough, and each takes long.
        if !has_passed && confirmed.over_a_limit.is_some() && !is_small(&*pair()?) {
            continue;
        }
        let run = lab
            .has_time()
            .then(|| lab.noting(series.run(place, place + 1..lab.tests().len())))??;
        match run.verdict {
            Verdict::Ac => confirmed.tests += 1,
            _ if !has_passed && !lab.may_use(&*pair()?) => {}
            Verdict::Tle | Verdict::Mle if !has_passed && !lab.is_trivial(&*pair()?) => {
                confirmed.over_a_limit.get_or_insert(test.name.clone());
            }
            _ => return None,
        }
    }
    Some(confirmed)
}
