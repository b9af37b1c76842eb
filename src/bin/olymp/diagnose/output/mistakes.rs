//! Names the known mistakes whose model prints just what the solution prints.

use crate::diagnose::finding::{Basis, Finding};
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::Lab;
use crate::judge::{Counterexample, Verdict, first_difference};
use crate::problem::{Insight, Slip};
use crate::speech::say;

#[derive(Default)]
pub struct Named {
    pub findings: Vec<Finding>,
    /// Whether one mistake alone explains every output.
    pub is_whole: bool,
}

/// One mistake, or two made at once. Nothing if other mistakes fit as well.
pub fn named<'a>(lab: &'a Lab, wrong: impl Iterator<Item = &'a Counterexample>) -> Named {
    let mut runs =
        Vec::from_iter(wrong.filter(|counterexample| counterexample.run.verdict == Verdict::Wa));
    let Some(insight) = lab.insight else { return Named::default() };
    if runs.is_empty() || lab.probes().iter().any(|probe| probe.run.verdict == Verdict::Tle) {
        return Named::default();
    }
    // One wrong answer can match a model by chance, so the probes must match too. Going from small
    // to large leaves few models to try on a large input, where each takes time.
    runs.extend(
        lab.probes().iter().filter(|it| matches!(it.run.verdict, Verdict::Ac | Verdict::Wa)),
    );
    runs.sort_by_key(|counterexample| counterexample.pair.input.len());
    (lab.announce)(&say!("step-known-mistakes"));

    let slips = insight.slips();
    let mut suspects = fitting(lab, insight, slips.iter().map(|&slip| vec![slip]).collect(), &runs);
    if suspects.is_empty() {
        let pairs = slips.iter().enumerate().flat_map(|(index, &first)| {
            let others = slips[index..].iter().filter(move |second| second.name != first.name);
            others.map(move |&second| vec![first, second])
        });
        suspects = fitting(lab, insight, pairs.collect(), &runs);
    }
    let is_in_all = |slip: &&Slip| {
        suspects.iter().flatten().filter(|it| it.name == slip.name).count() == suspects.len()
    };
    let first = suspects.first().map_or(&[][..], Vec::as_slice);
    // Code that handles the values often has a twin that handles the queries.
    let line = |slip: &Slip| match lab.source?.lines_with(slip.spot?)[..] {
        [line] | [line, _] => Some(line),
        _ => None,
    };
    // One slip of another kind can have the effect of two.
    let basis = if first.len() > 1 { Basis::Guess } else { Basis::Proved };
    let finding = |slip: &Slip| {
        Finding::new(Kind::Mistake(slip.name), basis, (slip.hint)(lab.language())).at(line(slip))
    };
    let findings = Vec::from_iter(first.iter().filter(is_in_all).map(finding));
    Named { is_whole: findings.len() == 1 && first.len() == 1, findings }
}

fn fitting(
    lab: &Lab,
    insight: &dyn Insight,
    mut suspects: Vec<Vec<Slip>>,
    runs: &[&Counterexample],
) -> Vec<Vec<Slip>> {
    let deadline = lab.in_seconds(6.0);
    for Counterexample { pair, run, .. } in runs {
        let is_match = |model: &str| first_difference(&run.output, model.as_bytes()).is_none();
        insight.narrow(&mut suspects, &pair.input, deadline, &is_match);
    }
    suspects
}
