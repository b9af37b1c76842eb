//! Sorts the failures by kind, looks behind the limits for more, and finds the simplest.

use std::time::Instant;

use super::finding::{Finding, Scope};
use super::lab::{Lab, exceeds_a_limit, is_small};
use super::soundness::sound_pair;
use crate::judge::{self, Counterexample, InputSpec, Verdict, tokens};
use crate::speech::say;

/// The most CPU time that a test gets behind the limits.
const SECONDS_BEHIND: f64 = 2.5;

/// A failing input of this length needs no search for a shorter one.
pub const SHORT_BYTES: usize = 60;
/// The values of N in that search, and how long it goes on.
const SEARCH_SIZES: [usize; 10] = [1, 2, 3, 3, 4, 5, 6, 8, 12, 20];
const SEARCH_INPUTS: usize = 1000;
const SEARCH_SECONDS: f64 = 4.0;

#[derive(Default)]
pub struct Survey {
    /// Wrong answers, crashes, floods, and small inputs that never end.
    pub wrong: Vec<Counterexample>,
    /// A run that took too long.
    pub slow: Option<Counterexample>,
    /// A run that took too much memory.
    pub hungry: Option<Counterexample>,
    /// The names of the tests that are known to pass.
    pub passed: Vec<String>,
}

impl Survey {
    /// What `look` finds in the example, or else in another failure. An example that may be invalid
    /// counts in full only if a real test shows the same.
    pub fn examine(
        &self,
        lab: &Lab,
        example: Option<&Counterexample>,
        look: impl Fn(&Counterexample) -> Option<Finding>,
    ) -> Option<Finding> {
        let shown = example.and_then(&look);
        if shown.is_some() && example.is_some_and(|it| !it.pair.is_inferred) {
            return shown;
        }
        let mut real = self.wrong.iter().filter(|it| !it.pair.is_inferred);
        match (shown, real.find_map(|it| Some((look(it)?, it)))) {
            (Some(shown), Some((real, _)))
                if (shown.kind, shown.line) == (real.kind, real.line) =>
            {
                Some(shown)
            }
            (_, Some((real, _))) if example.is_none() => Some(real),
            (_, Some((real, counterexample))) => {
                let test = counterexample.pair.place.map(|place| &*lab.tests()[place].name);
                Some(real.seen_on(Scope::OtherFailure).naming(test))
            }
            (shown, None) => Some(shown?.seen_on(Scope::InferredInput)),
        }
    }
}

/// `passed` names the tests that are known to pass.
pub fn take(lab: &Lab, failures: Vec<Counterexample>, passed: &[&str]) -> Survey {
    let mut survey =
        Survey { passed: passed.iter().map(|&name| name.into()).collect(), ..Survey::default() };
    for counterexample in failures {
        match counterexample.run.verdict {
            Verdict::Tle => drop(survey.slow.get_or_insert(counterexample)),
            Verdict::Mle => drop(survey.hungry.get_or_insert(counterexample)),
            _ => survey.wrong.push(counterexample),
        }
    }
    let waits = survey.slow.as_ref().is_some_and(|slow| slow.run.was_asleep());
    if survey.wrong.is_empty() && !waits && (survey.slow.is_some() || survey.hungry.is_some()) {
        look_behind(lab, &mut survey, passed);
    }
    survey
}

/// Runs the tests again with more room, to learn whether the answers are right.
fn look_behind(lab: &Lab, survey: &mut Survey, passed: &[&str]) {
    let failing = lab.probes().iter().filter(|probe| probe.run.verdict != Verdict::Ac);
    // An input that may be invalid cannot accuse a solution of a fault that no test has shown.
    let failing = failing.filter(|it| !it.pair.is_inferred);
    let failing = failing.filter(|it| lab.is_trivial(&it.pair) || !exceeds_a_limit(it));
    survey.wrong.extend(failing.cloned());
    let deadline = lab.in_seconds(if survey.slow.is_some() { 2.0 } else { 6.0 });
    let mut right = passed.len();
    // Where the limit has given that much time already, a large test would only fail again.
    let mut runs_large = survey.slow.is_none() || lab.limits.seconds < SECONDS_BEHIND;
    for test in lab.tests().iter().filter(|test| !passed.contains(&&*test.name)) {
        if !survey.wrong.is_empty() || Instant::now() > deadline {
            break;
        }
        (lab.announce)(&say!("step-behind-limit", test = &*test.name));
        let Some(pair) = sound_pair(lab.jury, test).filter(|it| runs_large || is_small(it)) else {
            continue;
        };
        let limits = lab.limits_for(&pair, SECONDS_BEHIND);
        let Some(run) = lab.run(lab.runner, &pair, limits) else { break };
        let counterexample = Counterexample::new(pair, run);
        match counterexample.run.verdict {
            Verdict::Ac => right += 1,
            Verdict::Tle | Verdict::Mle if !lab.is_trivial(&counterexample.pair) => {
                runs_large = false
            }
            _ => survey.wrong.push(counterexample.clone()),
        }
        let usage = counterexample.run.finished.usage;
        if usage.cpu_ms > lab.limits.milliseconds() && lab.jury.is_time_limit_final() {
            survey.slow.get_or_insert(counterexample.clone());
        }
        // A runtime may have failed on the sample, which says nothing of the solution's own needs.
        let is_hungrier = |it: &Counterexample| usage.memory_kb > it.run.finished.usage.memory_kb;
        if survey.hungry.as_ref().is_some_and(is_hungrier) {
            survey.hungry = Some(counterexample);
        }
    }
    if !survey.wrong.iter().all(exceeds_a_limit) {
        lab.note(say!("note-limit-hides-fault"));
    } else if survey.wrong.is_empty() && right > 0 {
        lab.note(say!("note-right-so-far", right = right, all = lab.tests().len()));
    }
}

/// Starts from the smallest input that fails as the first did, and shrinks it.
pub fn simplest_failure(lab: &Lab, survey: &Survey) -> Option<Counterexample> {
    let first = survey.wrong.first()?;
    let alike =
        survey.wrong.iter().chain(lab.probes()).filter(|it| it.run.verdict == first.run.verdict);
    let mut counterexample =
        alike.min_by_key(|it| (!is_best_left_alone(lab, it), length(lab, it)))?.clone();
    if lab.insight.is_none()
        && counterexample.pair.input.len() > SHORT_BYTES
        && !exceeds_a_limit(&counterexample)
    {
        let shorter = search(lab, counterexample.run.verdict);
        counterexample = shorter
            .filter(|it| length(lab, it) < length(lab, &counterexample))
            .unwrap_or(counterexample);
    }
    if lab.insight.is_some_and(|insight| insight.validate(&counterexample.pair.input).is_err()) {
        lab.note(say!("note-failure-beyond-limits"));
        return None;
    }
    if is_best_left_alone(lab, &counterexample) {
        return Some(counterexample);
    }
    counterexample.run.limits = lab.limits_for(&counterexample.pair, lab.limits.seconds);
    let deadline = lab.in_seconds(if exceeds_a_limit(&counterexample) { 1.5 } else { 3.0 });
    let allow_rulings = lab.jury.rests_on_ruling(&counterexample.pair);
    lab.noting(judge::shrink(lab.runner, counterexample, allow_rulings, deadline, lab.announce))
}

/// A built-in task's numbers can be made shorter, so only their count matters.
fn length(lab: &Lab, counterexample: &Counterexample) -> usize {
    let input = &counterexample.pair.input;
    if lab.insight.is_some() { tokens(input).count() } else { input.len() }
}

/// A short test that is surely valid teaches more than a shorter input that may not be.
fn is_best_left_alone(lab: &Lab, Counterexample { pair, .. }: &Counterexample) -> bool {
    lab.insight.is_none()
        && pair.place.is_some()
        && pair.input.len() <= SHORT_BYTES
        && lab.jury.lack_of_validator().is_some()
}

/// Tries new small inputs until one gets the `verdict`. That finds far shorter ones than
/// shrinking a large test does.
fn search(lab: &Lab, verdict: Verdict) -> Option<Counterexample> {
    let (input_source, deadline) = (lab.jury.input_source().ok()?, lab.in_seconds(SEARCH_SECONDS));
    (lab.announce)(&say!("step-seeking-input"));
    let sizes = SEARCH_SIZES.into_iter().cycle().take(SEARCH_INPUTS);
    let specs = (2000..).zip(sizes).map(|(seed, size)| InputSpec { kind: 0, size, seed });
    let pairs = specs.take_while(|_| Instant::now() < deadline);
    let pairs = pairs.map_while(|spec| lab.noting(input_source.pair(lab.jury, spec))).flatten();
    pairs
        .filter_map(|pair| lab.probe(pair))
        .find(|counterexample| counterexample.run.verdict == verdict)
}
