//! Judges a package's own solutions, to see whether each gets what its label foretells.

use std::sync::Arc;

use super::jury::{Jury, building};
use super::score::TestResult;
use super::{Announce, Judgement, Runner, Submission, Verdict, judge};
use crate::failure::{Failure, Result};
use crate::languages;
use crate::problem::{Label, Labelled};
use crate::speech::say;
use crate::wording::visible;

pub struct Verified<'a> {
    pub labelled: &'a Labelled,
    /// Or why it could not be built.
    pub judgement: Result<Judgement, String>,
}

pub fn verify<'a>(jury: &'a Arc<Jury>, announce: Announce) -> Result<Vec<Verified<'a>>> {
    jury.settle_time_limit(announce)?;
    let verified = jury.problem.labelled.iter().map(|labelled| {
        let (Labelled { code, label }, name) = (labelled, visible(&labelled.code.name));
        if code.path.is_file() && languages::of(&code.path).is_none() {
            let why = "is in a language that olymp does not build".into();
            return Ok(Verified { labelled, judgement: Err(why) });
        }
        announce(&say!("building-solution-of-package", name = &name));
        let build =
            || building::program(code, jury.is_confined).map_err(Failure::in_words)?.map(Arc::new);
        let program = match jury.built_model(code).map_or_else(build, Ok) {
            Ok(program) => program,
            Err(why) => return Ok(Verified { labelled, judgement: Err(why) }),
        };
        let (solution, trust) = (program.solution.clone(), building::trust(code, jury.is_confined));
        let submission = Submission { jury: jury.clone(), solution, flags: Vec::new(), trust };
        let runner = Runner { submission, program };
        let announce = |activity: &str| announce(&format!("{name}: {activity}"));
        let mut judgement = judge(&runner, !label.stops_at_failure, None, &announce)?;
        judgement.drop_outputs();
        Ok(Verified { labelled, judgement: Ok(judgement) })
    });
    verified.collect()
}

impl Verified<'_> {
    /// Whether it gets what its label foretells. `None` if it was not built.
    pub fn agrees(&self) -> Option<bool> {
        let (Label { permitted, required, score, stops_at_failure, .. }, judgement) =
            (&self.labelled.label, self.judgement.as_ref().ok()?);
        // The formats call an output with part of the points accepted.
        let verdict = |it: &TestResult| if it.outcome.passed { Verdict::Ac } else { it.verdict };
        let mut verdicts = Vec::from_iter(judgement.tests.iter().map(verdict));
        if *stops_at_failure {
            verdicts.truncate(1 + verdicts.iter().take_while(|&&it| it == Verdict::Ac).count());
        }
        let is_among = |codes: &[&str], verdict: &Verdict| codes.contains(&&*verdict.code());
        Some(
            (permitted.is_empty() || verdicts.iter().all(|it| is_among(permitted, it)))
                && (required.is_empty() || verdicts.iter().any(|it| is_among(required, it)))
                && score
                    .is_none_or(|(least, most)| (least..=most).contains(&judgement.score.total)),
        )
    }
}
