//! Finds a read of memory that has no value: the run then depends on what fresh memory holds.

use super::checks::run_checked;
use super::compiler;
use crate::diagnose::finding::{Basis, Finding};
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::Lab;
use crate::diagnose::places;
use crate::judge::{Pair, Run, Runner, Verdict};
use crate::languages::{Doubt, Purpose, Warning};
use crate::patterns::matches;
use crate::speech::say;

/// How numbers start that are made of the bytes with which the checks fill memory.
const RUBBISH: &str = r"-(168\d{5}|1094\d{6}|7234\d{13}|4702\d{15})\b";

/// `run` is that of the `checked` build, which fills fresh memory with rubbish. `differs` says
/// whether the judged build has printed something else.
pub fn finding(
    lab: &Lab,
    checked: &Runner,
    pair: &Pair,
    run: &Run,
    differs: bool,
) -> Option<Finding> {
    let warnings = lab.warnings();
    let warned = |doubt| warnings.iter().find(|it| it.doubt == doubt);
    let warning = warned(Doubt::Uninitialised).or(warned(Doubt::MaybeUninitialised));
    let may_vary = matches(&lab.source?.code, r"(?i)clock|\btime\s*\(|random");
    if may_vary || !(warning.is_some() || differs || matches(&run.finished.said(), RUBBISH)) {
        return None;
    }
    // An output that holds an address, say, is never the same twice.
    if !are_alike(run, &run_checked(lab, checked, pair, 1.5)?) {
        return None;
    }
    let zeroed = run_checked(lab, &lab.rebuilt(Purpose::Zeroing)?, pair, 1.5)?;
    let basis = match are_alike(run, &zeroed) {
        false if zeroed.verdict == Verdict::Ac => Basis::Proved,
        false if zeroed.verdict != Verdict::Tle => Basis::Observed,
        // A maximum that starts below zero does as well as one that starts at it.
        true if warning.is_some() && differs => Basis::Observed,
        _ => return None,
    };
    // Reading with `%I64d` sets only half of a number.
    let is_read = |it: &&Warning| it.doubt == Doubt::WindowsFormat && it.message.contains('*');
    if let Some(read) = warnings.iter().find(is_read).filter(|_| warning.is_none()) {
        let finding = Finding::observed(Kind::Format, say!("finding-windows-format"));
        return Some(finding.at(Some(read.line)));
    }
    let (text, line) = match warning {
        Some(it) => (say!("finding-uninitialised", said = compiler::words_of(it)), Some(it.line)),
        None => (say!("finding-unset-memory"), lab.tree().and_then(places::never_set)),
    };
    Some(Finding::new(Kind::Uninitialised, basis, text).at(line))
}

/// What a run has printed before it was stopped is a matter of chance.
fn are_alike(one: &Run, other: &Run) -> bool {
    one.finished.succeeded() == other.finished.succeeded()
        && (!one.finished.succeeded() || one.output == other.output)
}
