//! Keeps the failed runs of one judgement, and tells of tests that look wrong themselves.

use super::judgement::Failed;
use super::jury::{Jury, Pair, tokens};
use super::runner::Run;
use crate::failure::Result;
use crate::files::NO_BREAK_SPACES;
use crate::problem::{Checker, Test};
use crate::speech::say;

/// Failures after the first are kept only while their outputs together stay below this.
const MOST_KEPT_OUTPUT: usize = 20 << 20;
const MOST_NOTES: usize = 10;

#[derive(Default)]
pub struct Failures {
    pub kept: Vec<Failed>,
    pub notes: Vec<String>,
    /// Whether a failed test has some, which may be left over from a web page.
    pub has_no_break_spaces: bool,
    kept_bytes: usize,
}

impl Failures {
    pub fn add(&mut self, jury: &Jury, test: &Test, run: Run) -> Result {
        let pair = jury.load(test)?;
        let doubt = if test.is_built_in() { None } else { doubt_about(jury, &pair) };
        if let Some(doubt) = doubt.as_ref().filter(|_| self.notes.len() < MOST_NOTES) {
            self.notes.push(say!("test-looks-wrong", test = &test.name, why = doubt));
        }
        self.has_no_break_spaces |= jury.problem.has_bare_tests
            && [&pair.input, &pair.answer]
                .iter()
                .any(|it| str::from_utf8(it).is_ok_and(|it| it.contains(NO_BREAK_SPACES)));
        let beside = run.beside_named_file.as_ref().map_or(0, Vec::len);
        let bytes = run.output.len() + beside + run.finished.stderr.len();
        if self.kept.is_empty() || self.kept_bytes + bytes < MOST_KEPT_OUTPUT {
            let is_doubtful = doubt.is_some();
            let question = if is_doubtful { None } else { run.question(jury, &pair) };
            self.kept.push(Failed { test: test.clone(), run, question, is_doubtful });
            self.kept_bytes += bytes;
        }
        Ok(())
    }
}

/// What is plainly amiss with a test, or what the user's validator or a built-in task finds so.
fn doubt_about(jury: &Jury, pair: &Pair) -> Option<String> {
    if jury.problem.validators.first().is_some_and(|it| it.code.package.is_none())
        && let Ok(objection @ Some(_)) = jury.objection(&pair.input, pair.place)
    {
        return objection;
    }
    let is_compared = matches!(jury.problem.checker, Checker::Comparison);
    if jury.problem.has_bare_tests && is_compared && tokens(&pair.answer).next().is_none() {
        return Some(say!("answer-is-empty"));
    }
    match jury.problem.insight?.answer(&pair.input) {
        Ok(ours) => {
            let given = &pair.answer;
            let pair = Pair { input: pair.input.clone(), answer: ours, ..*pair };
            let is_wrong = jury.assess(&pair, given).is_ok_and(|it| !it.is_right);
            is_wrong.then(|| say!("solve-answers-otherwise"))
        }
        Err(error) => Some(error.to_string()),
    }
}
