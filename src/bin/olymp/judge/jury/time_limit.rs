//! Derives a time limit from the times of a package's right solutions.

use super::Jury;
use super::aide::Aide;
use super::models::PATIENT_SECONDS;
use crate::cache::{self, Key};
use crate::failure::Result;
use crate::judge::{Announce, Verdict};
use crate::problem::{TimeRule, Topic};
use crate::process::machine;
use crate::speech::say;

impl Jury {
    /// Times the right solutions, if that is how the task's format sets its limit.
    pub(super) fn derive_time_limit(&mut self, announce: Announce) -> Result {
        let Some(TimeRule { factor, step }) = self.problem.time_rule else {
            return Ok(());
        };
        let (mut times, mut tests) = (Vec::new(), Key::new("tests"));
        for test in self.distinct_tests().filter(|_| cache::is_open()) {
            tests = tests.with(self.read(&test.input)?);
        }
        self.build_models();
        // One that the user names may be a slow one.
        let own =
            self.models().zip(&self.problem.models).filter(|(_, code)| code.package.is_some());
        for model in own.flat_map(|(model, _)| model).filter(|model| model.is_accepted()) {
            times.extend(self.longest_run(&model.aide, &tests, announce)?);
        }
        let note = match times.iter().copied().reduce(f64::max) {
            Some(longest) => {
                let steps = (longest * factor / step).ceil();
                self.problem.limits.seconds =
                    (steps.max(1.0) * step * 1000.0).round().max(1.0) / 1000.0;
                let seconds = self.problem.limits.seconds;
                say!("time-limit-derived", seconds = seconds, factor = factor, longest = longest)
            }
            None => say!("time-limit-underived", seconds = self.problem.limits.seconds),
        };
        self.problem.time_rule = None;
        self.problem.notes.retain(|note| note.about != Topic::TimeLimit);
        self.problem.note(Topic::TimeLimit, note);
        Ok(())
    }

    /// In seconds. Nothing for a solution that does not get through the tests on this machine.
    fn longest_run(&self, model: &Aide, tests: &Key, announce: Announce) -> Result<Option<f64>> {
        // A school's machines may share one home folder.
        let key =
            self.key_of(model, "time").map(|it| it.with(tests.name()).with(machine::processor()));
        let kept = key.as_ref().and_then(cache::find_bytes).and_then(|it| it.try_into().ok());
        if let Some(seconds) = kept {
            return Ok(Some(f64::from_le_bytes(seconds)));
        }
        let mut longest_ms = 0;
        for test in self.distinct_tests() {
            announce(&say!("timing-model", name = &model.name, test = &test.name));
            let run = self.run_model(model, &self.read(&test.input)?, PATIENT_SECONDS)?;
            if run.verdict != Verdict::Ac {
                return Ok(None);
            }
            longest_ms = longest_ms.max(run.finished.usage.cpu_ms);
        }
        let seconds = longest_ms as f64 / 1000.0;
        // The times of an overloaded machine must not set the limit for good.
        if let Some(key) = key.filter(|_| machine::load() <= 1.0) {
            cache::keep_bytes(&key, &seconds.to_le_bytes());
        }
        Ok(Some(seconds))
    }
}
