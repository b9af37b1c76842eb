//! The outcome of `stress` as text.

use super::judgement::hint;
use super::run::{self, Palette};
use crate::diagnose::Hint;
use crate::judge::{Bag, Catch, Verdict};
use crate::terminal::STRONG;
use crate::wording::{counted, indented};

const SHOWN_LINES: usize = 20;

pub fn stress(bag: &Bag, found: Option<&Hint>) -> String {
    let tries = counted(bag.tries, "input");
    let Some(Catch { input, answer, run, question }) = &bag.catch else {
        return format!("No failure on {tries}, with N up to {}.", bag.largest);
    };
    let mut text = format!("{}, found after {tries} and shrunk.\n\n", run::verdict(run.verdict));
    let output = (run.verdict != Verdict::Ole).then_some(("Its output", &run.output));
    for (title, lines) in [("Input", input), ("Right answer", answer)].into_iter().chain(output) {
        text += &format!("{STRONG}{title}{STRONG:#}\n{}", indented(lines, SHOWN_LINES));
    }
    let reason = run::reason(run, question.as_deref(), Palette::COLOURED);
    format!("{text}\n{reason}\n{}", found.map(hint).unwrap_or_default())
}
