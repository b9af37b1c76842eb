//! Derives a time limit from the times of a package's right solutions.

use std::collections::HashSet;

use super::Jury;
use super::aide::Aide;
use super::models::PATIENT_SECONDS;
use crate::failure::Result;
use crate::judge::{Announce, Verdict};
use crate::problem::{TimeRule, Topic};
use crate::speech::say;

impl Jury {
    /// Times the right solutions, if that is how the task's format sets its limit.
    pub(super) fn derive_time_limit(&mut self, announce: Announce) -> Result {
        let Some(TimeRule { factor, step }) = self.problem.time_rule else {
            return Ok(());
        };
        let mut times = Vec::new();
        // One that the user names may be a slow one.
        let own =
            self.models().zip(&self.problem.models).filter(|(_, code)| code.package.is_some());
        for model in own.flat_map(|(model, _)| model).filter(|model| model.is_accepted()) {
            times.extend(self.longest_run(&model.aide, announce)?);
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
    fn longest_run(&self, model: &Aide, announce: Announce) -> Result<Option<f64>> {
        let (mut longest_ms, mut seen) = (0, HashSet::new());
        for test in &self.problem.tests {
            if test.input.real_path().is_some_and(|path| !seen.insert(path)) {
                continue;
            }
            announce(&say!("timing-model", name = &model.name, test = &test.name));
            let run = self.run_model(model, &self.read(&test.input)?, PATIENT_SECONDS)?;
            if run.verdict != Verdict::Ac {
                return Ok(None);
            }
            longest_ms = longest_ms.max(run.finished.usage.cpu_ms);
        }
        Ok(Some(longest_ms as f64 / 1000.0))
    }
}
