//! The inputs that changes are tried on, and what the unchanged source does on them.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use super::harness::Effort;
use super::trace::{Trace, Tracer};
use crate::diagnose::lab::{Lab, is_small};
use crate::judge::{InputSpec, Pair};
use crate::syntax::Node;

/// Tests with more bytes take too long on a build that is not optimised.
const LARGEST: usize = 64 << 10;
const MOST_TRACED_FAILURES: usize = 3;
/// A list of inputs is cut where it would take so long only to start the solution on each.
const TRACING_MS: u64 = 300;
const SIFTING_MS: u64 = 800;
const FINAL_MS: u64 = 500;
const FINAL_SIZES: [usize; 12] = [1, 2, 2, 3, 3, 4, 5, 6, 8, 12, 20, 50];

pub struct Cases {
    /// The first rejects most changes, at the least cost.
    pub failing: Vec<Arc<Pair>>,
    /// Small tests that are not known to fail.
    pub others: Vec<Arc<Pair>>,
    /// Inputs that are no tests, with the model's answers.
    pub fresh: Vec<Arc<Pair>>,
    final_inputs: OnceLock<Vec<Arc<Pair>>>,
    failing_traces: Vec<Trace>,
    passing_traces: Vec<Trace>,
}

impl Cases {
    /// Picks the inputs, and traces the solution on some of them. `None` if the failures vanish in
    /// the tracer's kind of build, as undefined behaviour often does: any idle change would get the
    /// credit for that.
    pub fn gather(lab: &Lab, tracer: &Tracer, failures: &[Arc<Pair>]) -> Option<Self> {
        let mut failures = failures.to_vec();
        // An input that may be invalid counts as a failure only where there is no other.
        let is_any_sure = failures.iter().any(|pair| !pair.is_inferred);
        failures.retain(|pair| !(pair.is_inferred && is_any_sure));
        failures.sort_by_key(|pair| pair.input.len());
        failures.dedup_by(|one, other| one.input == other.input);
        let (mut failing, mut failing_traces) = (Vec::new(), Vec::new());
        for pair in failures.iter().take(2 * MOST_TRACED_FAILURES) {
            let is_wanted = failing.is_empty() || pair.input.len() <= LARGEST;
            let has_ended = failing_traces.iter().all(|it: &Trace| it.effort.is_some());
            if is_wanted && has_ended && failing.len() < MOST_TRACED_FAILURES {
                let trace = tracer.trace(pair)?;
                if !trace.passes {
                    failing.push(pair.clone());
                    failing_traces.push(trace);
                }
            }
        }
        failing.first()?;
        let is_new = |pair: &Arc<Pair>| failing.iter().all(|it| it.input != pair.input);
        let more = Vec::from_iter(failures.iter().filter(|it| is_small(it) && is_new(it)).cloned());
        failing.extend(more.into_iter().take(so_many(lab, SIFTING_MS)));

        let is_other = |pair: &Arc<Pair>| failures.iter().all(|it| it.input != pair.input);
        let others = lab.small_tests().into_iter().chain(lab.sample().map(|it| it.pair.clone()));
        let mut others = Vec::from_iter(others.filter(is_other).take(so_many(lab, SIFTING_MS)));
        others.sort_by_key(|pair| pair.input.len());
        others.dedup_by(|one, other| one.input == other.input);
        let fresh = lab.small_inputs().into_iter().rev().filter(is_other);
        let fresh = Vec::from_iter(fresh.take(2 * so_many(lab, SIFTING_MS)));

        let traced = others.iter().chain(fresh.iter().rev()).take(so_many(lab, TRACING_MS).min(16));
        let trace = |pair: &&Arc<Pair>| tracer.trace(pair).filter(|it| it.effort.is_some());
        let traces = lab.runner.map_until(&Vec::from_iter(traced), trace, Option::is_none);
        let passing_traces = traces.into_iter().flatten().filter(|trace| trace.passes).collect();
        Some(Self {
            failing,
            others,
            fresh,
            final_inputs: OnceLock::new(),
            failing_traces,
            passing_traces,
        })
    }

    /// More new inputs, for the few changes that have passed all the others. A task's tests may be
    /// so few that a change fits them, and the first new inputs, by chance.
    pub fn final_inputs(&self, lab: &Lab) -> &[Arc<Pair>] {
        self.final_inputs.get_or_init(|| {
            let Some(input_source) = lab.jury.input_source().ok().filter(|_| lab.insight.is_none())
            else {
                return Vec::new();
            };
            let sizes = FINAL_SIZES.into_iter().cycle().take(so_many(lab, FINAL_MS));
            let specs = (5000..).zip(sizes).map(|(seed, size)| InputSpec { kind: 0, size, seed });
            let deadline = lab.in_seconds(FINAL_MS as f64 / 1000.0);
            let pairs = specs.take_while(|_| Instant::now() < deadline);
            pairs.filter_map(|spec| input_source.pair(lab.jury, spec).ok()?).collect()
        })
    }

    /// The inputs that are no tests, and that a change which is offered has passed.
    pub fn new_inputs(&self) -> usize {
        self.fresh.len() + self.final_inputs.get().map_or(0, Vec::len)
    }

    pub fn count(&self) -> usize {
        self.failing.len() + self.others.len() + self.fresh.len()
    }

    pub fn any_failure_reaches(&self, node: Node) -> bool {
        self.failing_traces.iter().any(|trace| trace.reaches(node))
    }

    pub fn every_failure_reaches(&self, node: Node) -> bool {
        self.failing_traces.iter().all(|trace| trace.reaches(node))
    }

    /// The share of the right runs that reach a node.
    pub fn innocence(&self, node: Node) -> f32 {
        let reaching = self.passing_traces.iter().filter(|trace| trace.reaches(node));
        (reaching.count() + 1) as f32 / (self.passing_traces.len() + 1) as f32
    }

    /// What each of so many trials may take. The fewer they are, the more patient we can be.
    pub fn effort_for(&self, trials: usize) -> Effort {
        let usual = self.failing_traces[0].effort.or_else(|| self.passing_traces.first()?.effort);
        let (usual, trials) = (usual.unwrap_or_default(), trials.max(1) as u64);
        Effort {
            steps: (10 * usual.steps).max(100_000_000 / trials).max(100_000),
            milliseconds: (3 * usual.milliseconds).max(600 / trials).max(15),
        }
    }
}

/// How many runs take so many milliseconds only to start.
fn so_many(lab: &Lab, ms: u64) -> usize {
    (ms / (lab.start_up_ms() + 2)).max(3) as usize
}
