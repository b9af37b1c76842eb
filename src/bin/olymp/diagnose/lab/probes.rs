//! The small inputs that are at hand, and the solution's runs on them.

use std::sync::Arc;
use std::time::Instant;

use super::{Lab, exceeds_a_limit};
use crate::judge::{Counterexample, Pair, number, tokens};
use crate::speech::say;

const MOST_SMALL_TESTS: usize = 60;

/// Room for the numbers of a small input, but not for a long text.
pub const SMALL_BYTES: usize = 6000;

/// Whether a person can follow an input of this size.
pub fn is_small(pair: &Pair) -> bool {
    const MOST_NUMBERS: usize = 300;
    pair.input.len().max(pair.answer.len()) <= SMALL_BYTES
        && tokens(&pair.input).nth(MOST_NUMBERS).is_none()
}

impl Lab<'_> {
    /// The run on the statement's sample.
    pub fn sample(&self) -> Option<&Counterexample> {
        let run = || {
            let pair = self.noting(self.jury.sample())??;
            let seconds = if self.is_trivial(&pair) { 1.0 } else { self.limits.seconds };
            Some(Counterexample::new(
                pair.clone(),
                self.run(self.runner, &pair, self.roomy(seconds))?,
            ))
        };
        self.sample.get_or_init(run).as_ref()
    }

    /// Runs on the sample, on the small tests, and on small inputs of every kind. They end at the
    /// first that hangs.
    pub fn probes(&self) -> &[Counterexample] {
        self.probes.get_or_init(|| {
            (self.announce)(&say!("step-small-inputs"));
            let mut probes = Vec::from_iter(self.sample().cloned());
            let mut pairs = [self.small_tests(), self.small_inputs()].concat();
            pairs.retain(|pair| {
                pair.place.is_none() || probes.iter().all(|it| it.pair.place != pair.place)
            });
            let deadline = self.in_seconds(3.0);
            let is_last = |probe: Option<&Counterexample>| {
                Instant::now() > deadline || probe.is_some_and(exceeds_a_limit)
            };
            if !is_last(probes.last()) {
                let probe = |pair: &Arc<Pair>| self.probe(pair.clone());
                let runs = self.runner.map_until(&pairs, probe, |it| is_last(it.as_ref()));
                probes.extend(runs.into_iter().flatten());
            }
            probes
        })
    }

    /// Runs the solution briefly on `pair`. `None` if the input may just need more time than that.
    pub fn probe(&self, pair: Arc<Pair>) -> Option<Counterexample> {
        let counterexample =
            Counterexample::new(pair.clone(), self.run(self.runner, &pair, self.brief())?);
        (self.is_trivial(&pair) || !exceeds_a_limit(&counterexample)).then_some(counterexample)
    }

    /// The smallest first. A built-in task has small inputs enough without them.
    pub fn small_tests(&self) -> Vec<Arc<Pair>> {
        if self.insight.is_some() {
            return Vec::new();
        }
        let tests = self.jury.smallest_tests().into_iter().take(MOST_SMALL_TESTS);
        let tests = tests.take_while(|(_, test)| test.input.size() <= SMALL_BYTES);
        let pairs = tests.filter_map(|(_, test)| self.noting(self.jury.load(test)));
        pairs.filter(|pair| pair.answer.len() <= SMALL_BYTES).collect()
    }

    /// Whether any sensible solution is through with an input at once. In an unknown task, one
    /// number may ask for a billion steps, and thirty may ask for all their subsets.
    pub fn is_trivial(&self, pair: &Pair) -> bool {
        let is_tiny = |token| number(token).is_none_or(|number| number.abs() <= 12.0);
        match self.insight {
            Some(_) => is_small(pair),
            None => pair.input.len() <= 40 && tokens(&pair.input).all(is_tiny),
        }
    }

    /// Inputs from every generator, the smallest first.
    pub fn small_inputs(&self) -> Vec<Arc<Pair>> {
        let pairs =
            self.jury.input_source().into_iter().flat_map(|input_source| &input_source.small);
        pairs.filter(|pair| self.may_use(pair)).cloned().collect()
    }

    pub fn may_use(&self, pair: &Pair) -> bool {
        self.allow_rulings || !self.jury.rests_on_ruling(pair)
    }
}
