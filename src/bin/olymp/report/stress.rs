//! The outcome of `stress` as text.

use super::run::{self, Detail};
use crate::judge::{Bag, Hunt, Submission};
use crate::speech::say;

pub fn stress(submission: &Submission, hunt: &Hunt, bag: &Bag) -> String {
    let count = bag.tries;
    let Some(catch) = &bag.catch else {
        if submission.problem().insight.is_none() {
            return say!("stress-no-failure", count = count);
        }
        let summary = say!("stress-no-failure-up-to", count = count, largest = bag.largest);
        return if hunt.allow_rulings { summary } else { summary + "\n" + &say!("stress-rulings") };
    };
    let verdict = run::verdict(catch.run.verdict);
    let ending = match (catch.repeats, bag.is_shrunk) {
        (true, true) => say!("stress-shrunk", verdict = verdict, count = count),
        (true, false) => say!("stress-found", verdict = verdict, count = count),
        (false, _) => say!("stress-unrepeatable", verdict = verdict, count = count),
    };
    let question = catch.run.question(&submission.jury, &catch.pair);
    let source = submission.solution.source();
    let reason = run::reason(&catch.run, question.as_deref(), source, Detail::FULL);
    format!("{}\n{reason}{}\n{ending}", run::exhibit(catch), run::caveat(&catch.pair))
}
