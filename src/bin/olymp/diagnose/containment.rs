//! Keeps a diagnosis that crashes, hangs or fills memory from costing more than its findings.

use super::finding::Diagnosis;
use crate::environment::whole_number;
use crate::failure::Result;
use crate::languages::Wishes;
use crate::process::{self, Announce, WorkerCaps, WorkerFailure};
use crate::speech::say;
use crate::wording::visible;

/// A diagnosis starts no step after 80 s, however busy the machine is.
const USUAL_SECONDS: u64 = 180;
const USUAL_MEGABYTES: u64 = 2048;

#[derive(Clone, Copy)]
pub struct Containment(WorkerCaps);

impl Containment {
    pub fn from_environment() -> Result<Self> {
        let seconds = whole_number("OLYMP_DIAGNOSIS_SECONDS", "seconds")?;
        let megabytes = whole_number("OLYMP_DIAGNOSIS_MB", "megabytes")?;
        Ok(Self(WorkerCaps {
            seconds: seconds.unwrap_or(USUAL_SECONDS),
            megabytes: megabytes.unwrap_or(USUAL_MEGABYTES),
        }))
    }

    /// No other thread may be running, not even that of a progress line.
    pub fn run(self, announce: Announce, diagnose: impl Fn(Announce) -> Diagnosis) -> Diagnosis {
        self.run_each(&[()], announce, |(), announce| diagnose(announce)).remove(0)
    }

    /// The same for each of several `cases`.
    pub fn run_each<T>(
        self,
        cases: &[T],
        announce: Announce,
        diagnose: impl Fn(&T, Announce) -> Diagnosis,
    ) -> Vec<Diagnosis> {
        let earlier = Wishes::take();
        let results = process::map_in_worker(cases, self.0, announce, |case, announce| {
            (diagnose(case, announce), Wishes::take())
        });
        earlier.make();
        let diagnoses = results.into_iter().map(|result| match result {
            Ok((diagnosis, wishes)) => {
                wishes.make();
                diagnosis
            }
            Err(failure) => Diagnosis::lost(self.note_on(failure)),
        });
        diagnoses.collect()
    }

    fn note_on(self, failure: WorkerFailure) -> String {
        match failure {
            WorkerFailure::Crashed(Some(words)) => {
                say!("note-diagnosis-panicked", words = visible(words))
            }
            WorkerFailure::Crashed(None) => say!("note-diagnosis-crashed"),
            WorkerFailure::Slow => say!("note-diagnosis-slow", seconds = self.0.seconds),
            WorkerFailure::Hungry => say!("note-diagnosis-hungry", megabytes = self.0.megabytes),
        }
    }
}
