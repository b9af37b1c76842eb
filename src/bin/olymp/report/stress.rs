//! The outcome of `stress` as text.

use super::run::{self, Detail};
use crate::judge::{Hunt, HuntResult, Submission};
use crate::speech::say;

pub fn stress(submission: &Submission, hunt: &Hunt, hunted: &HuntResult) -> String {
    let count = hunted.tries;
    let Some(counterexample) = &hunted.counterexample else {
        if submission.problem().insight.is_none() {
            return say!("stress-no-failure", count = count);
        }
        let summary = say!("stress-no-failure-up-to", count = count, largest = hunted.largest);
        return if hunt.allow_rulings { summary } else { summary + "\n" + &say!("stress-rulings") };
    };
    let verdict = run::verdict(counterexample.run.verdict);
    let ending = match (counterexample.repeats, hunted.is_shrunk) {
        (true, true) => say!("stress-shrunk", verdict = verdict, count = count),
        (true, false) => say!("stress-found", verdict = verdict, count = count),
        (false, _) => say!("stress-unrepeatable", verdict = verdict, count = count),
    };
    let question = counterexample.run.question(&submission.jury, &counterexample.pair);
    let source = submission.solution.source();
    let reason = run::reason(&counterexample.run, question.as_deref(), source, Detail::FULL);
    format!(
        "{}\n{reason}{}\n{ending}",
        run::exhibit(counterexample),
        run::caveat(&counterexample.pair)
    )
}
