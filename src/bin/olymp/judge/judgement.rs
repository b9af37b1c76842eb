//! Runs a solution on a suite, and gathers the results.

use super::compare::first_difference;
use super::runner::{Run, Runner};
use super::score::{Score, TestResult, verdict_of_subtask};
use super::solution::Submission;
use super::suite::{Pair, Suite, Test};
use super::verdict::Verdict;
use super::{Herald, remarks};
use crate::catalog::AnyTask;
use crate::failure::Result;
use crate::languages::CompileError;

/// Failures after the first are kept only while their outputs together stay below this.
const MOST_KEPT_OUTPUT: usize = 20 << 20;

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

impl Failed {
    pub fn new(task: &dyn AnyTask, test: Test, pair: &Pair, run: Run) -> Self {
        let question = run.question(task, pair);
        Self { test, run, question, is_doubtful: false }
    }
}

impl Judgement {
    pub fn of_compile_error(submission: &Submission, error: CompileError) -> Self {
        Self { compile_error: Some(error), ..Self::blank(submission) }
    }

    fn blank(submission: &Submission) -> Self {
        Self {
            submission: submission.clone(),
            compile_error: None,
            score: Score::default(),
            tests: Vec::new(),
            skipped: Vec::new(),
            failures: Vec::new(),
            notes: Vec::from_iter(remarks::on_encoding(submission)),
        }
    }

    pub fn verdict(&self) -> Verdict {
        let of_tests = self.failures.first().map_or(Verdict::Ac, |failed| failed.run.verdict);
        if self.compile_error.is_some() { Verdict::Ce } else { of_tests }
    }

    fn keep_failure(&mut self, test: &Test, pair: &Pair, run: Run) {
        let task = self.submission.task;
        let doubt = if test.subtask.is_none() { doubt_about(task, pair) } else { None };
        if let Some(doubt) = &doubt {
            self.notes.push(format!("test {} itself looks wrong: {doubt}.", test.name));
        }
        let kept =
            self.failures.iter().map(|it| it.run.output.len() + it.run.finished.stderr.len());
        if self.failures.is_empty() || kept.sum::<usize>() + run.output.len() < MOST_KEPT_OUTPUT {
            self.failures.push(match doubt {
                Some(_) => Failed { test: test.clone(), run, question: None, is_doubtful: true },
                None => Failed::new(task, test.clone(), pair, run),
            });
        }
    }
}

/// Unless `run_all`, the remaining tests of a lost subtask are skipped.
pub fn judge(runner: &Runner, suite: &Suite, run_all: bool, herald: Herald) -> Result<Judgement> {
    let Submission { task, limits, .. } = runner.submission;
    let mut judgement = Judgement::blank(&runner.submission);
    let mut used_stdout = false;
    for (number, test) in (1..).zip(&suite.tests) {
        let Test { name, subtask, .. } = test.clone();
        let is_lost = |subtask| verdict_of_subtask(&judgement.tests, subtask) != Verdict::Ac;
        if !run_all && subtask.is_some_and(is_lost) {
            judgement.skipped.push(name);
            continue;
        }
        herald(&format!("test {number} of {}: {name}", suite.tests.len()));
        let pair = test.load(task)?;
        let run = runner.run(&pair, limits)?;
        let verdict = run.verdict;
        used_stdout |= run.beside_named_file.is_none() && !run.output.is_empty();
        judgement.tests.push(TestResult { name, subtask, verdict, usage: run.finished.usage });
        if verdict != Verdict::Ac {
            judgement.keep_failure(test, &pair, run);
        }
    }
    let subtasks = task.subtasks().into_iter().map(|it| (it.condition, it.points));
    judgement.score = Score::of(&judgement.tests, subtasks);
    let notes = [
        judgement.failures.iter().find_map(|it| runner.program.hindrance(&it.run.finished)),
        remarks::on_unused_files(&suite.unused),
        remarks::on_runtime(runner, &judgement.tests),
        remarks::on_margin(&judgement.tests, limits),
        task.about().files.filter(|_| used_stdout).map(remarks::on_named_files),
    ];
    judgement.notes.extend(notes.into_iter().flatten());
    Ok(judgement)
}

/// What is amiss with a test of the user's.
fn doubt_about(task: &dyn AnyTask, pair: &Pair) -> Option<String> {
    match task.answer(&pair.input) {
        Ok(ours) => {
            first_difference(&pair.answer, &ours).map(|_| "`olymp solve` answers otherwise".into())
        }
        Err(error) => Some(error.to_string()),
    }
}
