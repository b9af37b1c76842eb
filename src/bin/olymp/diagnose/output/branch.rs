//! Finds a line that every failing run reaches, and no passing run does.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::diagnose::change::Tracer;
use crate::diagnose::finding::{Basis, Finding};
use crate::diagnose::input::parts::Parts;
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::{Lab, is_small};
use crate::judge::{Counterexample, Pair, Verdict};
use crate::speech::say;

/// With fewer runs on either side, some line would tell them apart by chance.
const LEAST_RUNS: usize = 3;
/// With fewer right runs, one that reaches the line too may only have been missed.
const SURE_RUNS: usize = 10;
const MOST_FAILING: usize = 10;

pub fn of_failures(lab: &Lab, example: &Counterexample) -> Option<Finding> {
    let (mut failing, passing) = inputs(lab);
    if failing.len().min(passing.len()) < LEAST_RUNS || !lab.may_change_source() {
        return None;
    }
    if failing.iter().all(|pair| pair.input != example.pair.input) {
        failing.push(example.pair.clone());
    }
    let tracer = Tracer::new(lab)?;
    // A run that goes otherwise in this build tells nothing of the judged one.
    let reached =
        |pair: &Pair, passes| Some(tracer.trace(pair).filter(|it| it.passes == passes)?.lines);
    let mut lines = reached(&failing[0], false)?;
    let others = passing
        .iter()
        .map(|pair| (pair, true))
        .chain(failing[1..].iter().map(|pair| (pair, false)));
    for (pair, passes) in others {
        lines.first()?;
        let reached = reached(pair, passes)?;
        lines.retain(|line| reached.contains(line) != passes);
    }
    let text = say!("finding-failing-branch", failing = failing.len(), passing = passing.len());
    let basis = if passing.len() < SURE_RUNS { Basis::Guess } else { Basis::Observed };
    Some(Finding::new(Kind::FailingBranch, basis, text).at(Some(*lines.first()?)))
}

/// Valid small inputs that fail, and some that pass. One with many queries takes every branch, so
/// each asks one query where that can be arranged.
fn inputs(lab: &Lab) -> (Vec<Arc<Pair>>, Vec<Arc<Pair>>) {
    let (mut failing, mut passing) = (Vec::new(), Vec::new());
    for probe in lab.probes().iter().rev().filter(|it| is_small(&it.pair) && !it.pair.is_inferred) {
        let mut runs = vec![probe.clone()];
        if let Some(parts) = Parts::of(lab.jury, &probe.pair.input) {
            let wrong = probe.run.assessment.difference.as_ref().map(|it| it.token);
            let asked = [
                wrong.filter(|_| failing.len() < MOST_FAILING),
                Some(0),
                parts.queries.len().checked_sub(1),
            ];
            let asked = Vec::from_iter(BTreeSet::from_iter(asked.into_iter().flatten()));
            let alone =
                |&place: &usize| lab.probe(parts.asking(lab.jury, &[parts.queries.get(place)?])?);
            runs = lab.runner.map(&asked, alone).into_iter().flatten().collect();
        }
        for Counterexample { pair, run, .. } in runs {
            let side = if run.verdict == Verdict::Ac { &mut passing } else { &mut failing };
            side.push(pair);
        }
    }
    failing.truncate(MOST_FAILING);
    (failing, passing)
}
