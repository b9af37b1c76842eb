//! What waits until every mark is safe: the diagnoses of a class's failures, and the search for copies.

use super::attempt::Attempt;
use super::results::{Class, Graded};
use super::similar::{self, Version};
use crate::diagnose::{self, Containment, Diagnosis};
use crate::failure::{Failure, Result};
use crate::judge::{Announce, StoredFailures};
use crate::speech::say;
use crate::wording::visible;

#[derive(Default)]
pub struct Backlog {
    cases: Vec<Case>,
    pub(super) versions: Vec<Version>,
}

struct Case {
    /// The pupil's place in the class, and the solution's among the pupil's.
    place: (usize, usize),
    attempt: Attempt,
    stored: Result<StoredFailures, String>,
}

impl Backlog {
    /// Takes the wrong outputs out of `graded`.
    pub(super) fn add(&mut self, place: (usize, usize), attempt: Attempt, graded: &mut Graded) {
        attempt.clear_away_runs();
        let stored =
            StoredFailures::of(&mut graded.judgement).map_err(|failure| failure.in_words());
        self.cases.push(Case { place, attempt, stored });
    }

    pub fn has_failures(&self) -> bool {
        !self.cases.is_empty()
    }

    pub fn find_copies(&self, class: &mut Class) {
        let of_task = |&(task, _): &_| similar::among(&class.pupils, &self.versions, task);
        class.similar = class.tasks.iter().flat_map(of_task).collect();
    }

    /// No other thread may be running.
    pub fn diagnose(self, class: &mut Class, containment: Containment, announce: Announce) {
        let diagnoses = containment.run_each(&self.cases, announce, |case, announce| {
            let (pupil, solution) = case.place;
            let graded = &class.pupils[pupil].graded[solution];
            let (number, count, file) = (pupil + 1, class.pupils.len(), &*graded.file);
            let whose = say!("class-pupil-of", number = number, count = count, file = file);
            case.diagnosis(graded, &|step| announce(&visible(format!("{whose}: {step}"))))
        });
        for (Case { place: (pupil, solution), .. }, diagnosis) in self.cases.iter().zip(diagnoses) {
            class.pupils[*pupil].graded[*solution].diagnosis = diagnosis;
        }
    }
}

impl Case {
    fn diagnosis(&self, Graded { judgement, .. }: &Graded, announce: Announce) -> Diagnosis {
        let diagnose = || {
            let Ok(runner) = self.attempt.entered(&judgement.submission.jury)? else {
                return Ok(diagnose::diagnose_compile_error(judgement));
            };
            let stored = self.stored.as_ref().map_err(|why| Failure::Environment(why.clone()))?;
            Ok(diagnose::diagnose(&runner, &judgement.tests, &stored.failures()?, None, announce))
        };
        let diagnosis = diagnose().unwrap_or_else(|failure: Failure| {
            Diagnosis::lost(say!("note-step-failed", why = failure.in_words()))
        });
        self.attempt.clear_away_runs();
        diagnosis
    }
}
