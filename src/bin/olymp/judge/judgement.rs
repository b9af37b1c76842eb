//! Runs a solution on the tests, and gathers the results.

use super::jury::{Jury, Pair};
use super::runner::{Run, Runner};
use super::score::{Score, TestResult, outcomes};
use super::series::Series;
use super::solution::Submission;
use super::verdict::Verdict;
use super::{Announce, remarks};
use crate::failure::Result;
use crate::languages::CompileError;
use crate::problem::{Credit, Outcome, Test};
use crate::speech::say;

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

impl Judgement {
    pub fn of_compile_error(submission: &Submission, error: CompileError) -> Self {
        Self { compile_error: Some(error), ..Self::blank(submission) }
    }

    fn blank(submission: &Submission) -> Self {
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

    fn keep_failure(&mut self, test: &Test, pair: &Pair, run: Run) {
        let jury = &self.submission.jury;
        let doubt = if test.is_built_in() { None } else { doubt_about(jury, pair) };
        if let Some(doubt) = &doubt {
            self.notes.push(say!("test-looks-wrong", test = &test.name, why = doubt));
        }
        let size = |run: &Run| {
            let beside = run.beside_named_file.as_ref().map_or(0, Vec::len);
            run.output.len() + beside + run.finished.stderr.len()
        };
        let kept: usize = self.failures.iter().map(|failed| size(&failed.run)).sum();
        if self.failures.is_empty() || kept + size(&run) < MOST_KEPT_OUTPUT {
            let is_doubtful = doubt.is_some();
            let question = if is_doubtful { None } else { run.question(jury, pair) };
            self.failures.push(Failed { test: test.clone(), run, question, is_doubtful });
        }
    }
}

/// Unless `run_all`, a test that can no longer change the score is skipped. The test that is
/// named `first` runs before the others.
pub fn judge(
    runner: &Runner,
    run_all: bool,
    first: Option<&str>,
    announce: Announce,
) -> Result<Judgement> {
    let (submission, problem) = (&runner.submission, runner.submission.problem());
    let mut judgement = Judgement::blank(submission);
    let mut results: Vec<Option<TestResult>> = vec![None; problem.tests.len()];
    let (mut series, mut used_stdout) = (Series::new(runner, announce), false);
    let mut order = Vec::from_iter(0..problem.tests.len());
    order.sort_by_key(|&place| Some(&*problem.tests[place].name) != first);
    for (turn, &place) in order.iter().enumerate() {
        let (test, so_far) = (&problem.tests[place], outcomes(&results));
        let Test { name, subtask, .. } = test.clone();
        let counts = |place: &usize| run_all || !problem.scoring.is_moot(*place, &so_far);
        if !counts(&place) {
            judgement.skipped.push(name);
            continue;
        }
        if let Some(result) = results[series.original(place)].clone() {
            results[place] = Some(TestResult { name, subtask, ..result });
            continue;
        }
        let run = series.run(place, order[turn + 1..].iter().copied().filter(counts))?;
        used_stdout |= run.beside_named_file.is_none() && !run.output.is_empty();
        let (verdict, usage, credit) = (run.verdict, run.finished.usage, run.assessment.credit);
        let outcome =
            Outcome { passed: credit.is_some(), credit: credit.unwrap_or(Credit::Share(0.0)) };
        let limits = run.limits;
        results[place] = Some(TestResult { name, subtask, verdict, outcome, limits, usage });
        if verdict != Verdict::Ac {
            judgement.keep_failure(test, &*submission.jury.load(test)?, run);
        }
    }
    judgement.score = Score::of(&submission.jury.scoring_of(&outcomes(&results))?, &results);
    judgement.tests = order.iter().filter_map(|&place| results[place].take()).collect();
    let notes = [
        judgement.failures.iter().find_map(|it| runner.program.hindrance(&it.run.finished)),
        remarks::on_runtime(runner, &judgement.tests),
        remarks::on_leniency(runner),
        remarks::on_address_space(runner, &judgement.tests),
        remarks::on_margin(&judgement.tests),
        remarks::on_named_files(&problem.files).filter(|_| used_stdout),
    ];
    judgement.notes.extend(notes.into_iter().flatten());
    Ok(judgement)
}

/// What the user's validator, or a built-in task, finds amiss with a test.
fn doubt_about(jury: &Jury, pair: &Pair) -> Option<String> {
    if jury.problem.validators.first().is_some_and(|it| it.code.package.is_none())
        && let Ok(objection @ Some(_)) = jury.objection(&pair.input, pair.place)
    {
        return objection;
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
