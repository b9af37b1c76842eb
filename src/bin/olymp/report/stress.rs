//! The outcome of `stress` as text.

use super::run::{self, Palette};
use crate::judge::{Bag, Hunt, Submission};
use crate::wording::counted;

pub fn stress(submission: &Submission, hunt: &Hunt, bag: &Bag) -> String {
    let tries = counted(bag.tries, "input");
    let Some(catch) = &bag.catch else {
        if submission.problem().insight.is_none() {
            return format!("No failure on {tries}.");
        }
        let rulings = "\nInputs whose answers rest on our own rulings were left out; --rulings tries them too.";
        let rulings = if hunt.allow_rulings { "" } else { rulings };
        return format!("No failure on {tries}, with N up to {}.{rulings}", bag.largest);
    };
    let ending = match catch.repeats {
        true if bag.is_shrunk => " and shrunk.",
        true => ".",
        false => ". It does not repeat: the same input has also passed.",
    };
    let question = catch.run.question(&submission.jury, &catch.pair);
    let source = submission.solution.source();
    let reason = run::reason(&catch.run, question.as_deref(), source, Palette::COLOURED);
    let verdict = run::verdict(catch.run.verdict);
    format!(
        "{verdict}, found after {tries}{ending}\n\n{}\n{reason}{}",
        run::exhibit(catch),
        run::caveat(&catch.pair)
    )
}
