//! What judging a solution gives.

use super::remarks;
use super::runner::Run;
use super::score::{Score, TestResult};
use super::solution::Submission;
use super::verdict::Verdict;
use crate::languages::CompileError;
use crate::problem::Test;

pub struct Judgement {
    pub submission: Submission,
    pub compile_error: Option<CompileError>,
    pub score: Score,
    pub tests: Vec<TestResult>,
    pub skipped: Vec<String>,
    /// The first one decides the verdict.
    pub failures: Vec<Failed>,
    pub notes: Vec<String>,
}

#[derive(Clone)]
pub struct Failed {
    pub test: Test,
    pub run: Run,
    /// What the first wrong token should answer.
    pub question: Option<String>,
    /// Whether the test itself looks wrong.
    pub is_doubtful: bool,
}

impl Judgement {
    pub fn of_compile_error(submission: &Submission, error: CompileError) -> Self {
        Self { compile_error: Some(error), ..Self::blank(submission) }
    }

    pub(super) fn blank(submission: &Submission) -> Self {
        let of_task = submission.problem().notes.iter().map(|note| note.text.clone());
        Self {
            submission: submission.clone(),
            compile_error: None,
            score: Score::default(),
            tests: Vec::new(),
            skipped: Vec::new(),
            failures: Vec::new(),
            notes: remarks::on_encoding(submission).into_iter().chain(of_task).collect(),
        }
    }

    pub fn verdict(&self) -> Verdict {
        let of_tests = self.failures.first().map_or(Verdict::Ac, |failed| failed.run.verdict);
        if self.compile_error.is_some() { Verdict::Ce } else { of_tests }
    }

    pub fn longest_cpu_ms(&self) -> u64 {
        self.tests.iter().map(|test| test.usage.cpu_ms).max().unwrap_or(0)
    }

    /// For one of many judgements, which together have no room for their wrong outputs.
    pub fn drop_outputs(&mut self) {
        self.failures.truncate(1);
        for failed in &mut self.failures {
            (failed.run.output, failed.run.beside_named_file) = (Vec::new(), None);
        }
    }
}
