//! Explains a solution that exceeds a limit even on a tiny input.

use super::profile::Profile;
use crate::diagnose::finding::Finding;
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::Lab;
use crate::judge::{Catch, Runner, Verdict, tokens};
use crate::patterns::matches;
use crate::process::End;

/// A run that lasts this long on a tiny input is taken to be endless.
const SECONDS: f64 = 2.0;
/// Counting up to such a number, once for each query, can take long.
const LARGE: f64 = 5000.0;

/// Nothing, if the solution just reserves too much memory up front.
pub fn finding(lab: &Lab, catch: &Catch, watched: Option<&Runner>) -> Option<Finding> {
    let is_large = |token: &[u8]| {
        str::from_utf8(token).is_ok_and(|it| it.parse().is_ok_and(|it: f64| it > LARGE))
    };
    let has_large_numbers = tokens(&catch.pair.input).any(is_large);
    let run = match catch.run.verdict {
        Verdict::Tle => &lab.run(lab.runner, &catch.pair, lab.roomy(SECONDS))?,
        _ => &catch.run,
    };
    let ends = run.finished.end != End::Stopped && run.verdict != Verdict::Ole;
    let is_hungry = run.finished.usage.memory_kb > lab.roomy(SECONDS).kilobytes();
    let profile = watched.and_then(|it| Profile::take(lab, it, &catch.pair, lab.roomy(0.2)));
    let hottest = profile.and_then(|profile| profile.time().first().map(|share| share.line));
    let around = hottest.and_then(|line| loop_around(lab, line));
    if has_large_numbers && (ends || is_hungry) {
        let text = "a few numbers are enough to cost this much, if they are large. So the work grows \
                    with the size of the numbers: do not count up to them, or keep a table that \
                    they index.";
        return Some(Finding::observed(Kind::GrowsWithValues, text).at(hottest));
    }
    if ends || is_hungry && hottest.is_some() && around.is_none() {
        return None;
    }
    let how = match run.verdict {
        Verdict::Ole => "keeps printing",
        _ if is_hungry => "keeps taking memory",
        _ => "is still running long after it should have ended",
    };
    let or_else = if has_large_numbers { ", or counts up to one of the large numbers" } else { "" };
    let text = format!(
        "even on a tiny input, the solution {how}. A loop probably never ends{or_else}. Check that \
         every turn brings it closer to its end."
    );
    Some(Finding::observed(Kind::EndlessLoop, text).at(around.or(hottest)))
}

/// The nearest loop with no fixed count whose block holds `line`, going by the indentation.
fn loop_around(lab: &Lab, line: usize) -> Option<usize> {
    let mut inner_depth = usize::MAX;
    (1..=line).rev().find(|&above| {
        let code = lab.code_on(Some(above));
        let depth = code.len() - code.trim_start().len();
        let encloses = code.trim().len() > 1 && depth < inner_depth;
        if encloses {
            inner_depth = depth;
        }
        encloses && matches(code, r"\b(while|do)\b|\bfor\s*\([^;]*;\s*;")
    })
}
