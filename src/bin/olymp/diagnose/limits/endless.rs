//! Explains a solution that exceeds a limit even on a tiny input.

use super::profile::Profile;
use crate::diagnose::finding::Finding;
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::Lab;
use crate::judge::{Counterexample, Verdict, tokens};

use crate::diagnose::places;
use crate::process::End;
use crate::speech::say;

/// A run that lasts this long on a tiny input is taken to be endless.
const SECONDS: f64 = 2.0;
/// Counting up to such a number, once for each query, can take long.
const LARGE: f64 = 5000.0;

/// Explains a small input that never ends. `None` if the solution just reserves too much memory up
/// front.
pub fn finding(lab: &Lab, counterexample: &Counterexample) -> Option<Finding> {
    let is_large = |token: &[u8]| {
        str::from_utf8(token).is_ok_and(|it| it.parse().is_ok_and(|it: f64| it > LARGE))
    };
    let has_large_numbers = tokens(&counterexample.pair.input).any(is_large);
    let run = match counterexample.run.verdict {
        Verdict::Tle => &lab.run(lab.runner, &counterexample.pair, lab.roomy(SECONDS))?,
        _ => &counterexample.run,
    };
    let ends = run.finished.end != End::Stopped && run.verdict != Verdict::Ole;
    let is_hungry = run.finished.usage.memory_kb > lab.roomy(SECONDS).kilobytes();
    let profile = Profile::take(lab, &counterexample.pair, lab.brief());
    let hottest = profile.and_then(|profile| profile.time().first().map(|share| share.line));
    let around = hottest.and_then(|line| places::open_loop_around(lab.tree()?, line));
    if has_large_numbers && (ends || is_hungry) {
        let text = say!("finding-grows-with-values");
        return Some(Finding::observed(Kind::GrowsWithValues, text).at(hottest));
    }
    if ends || is_hungry && hottest.is_some() && around.is_none() {
        return None;
    }
    let how = match run.verdict {
        Verdict::Ole => say!("finding-keeps-printing"),
        _ if is_hungry => say!("finding-keeps-growing"),
        _ => say!("finding-keeps-running"),
    };
    let advice = if has_large_numbers { say!("advice-loop-or-count") } else { say!("advice-loop") };
    Some(Finding::observed(Kind::EndlessLoop, format!("{how} {advice}")).at(around.or(hottest)))
}
