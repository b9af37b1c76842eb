//! Runs a solution on a suite, and gathers the report.

use super::compare::first_difference;
use super::program::Interpreter;
use super::runner::{Run, Runner};
use super::score::{Score, TestResult, verdict_of_subtask};
use super::suite::Suite;
use super::verdict::Verdict;
use crate::catalog::{AnyTask, Limits};
use crate::failure::Result;
use crate::files::Output;
use crate::languages::CompileError;
use crate::progress::Progress;
use crate::wording::megabytes;

pub struct Judgement {
    pub task: &'static dyn AnyTask,
    pub limits: Limits,
    pub score: Score,
    pub tests: Vec<TestResult>,
    pub skipped: Vec<String>,
    /// The first failure.
    pub rejection: Option<Rejection>,
    pub notes: Vec<String>,
}

pub enum Rejection {
    Compiler(CompileError),
    Test { name: String, run: Run, question: Option<String> },
}

impl Judgement {
    pub fn new(task: &'static dyn AnyTask, limits: Limits, error: Option<CompileError>) -> Self {
        let (tests, skipped, notes) = Default::default();
        let rejection = error.map(Rejection::Compiler);
        Self { task, limits, score: Score::default(), tests, skipped, rejection, notes }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.rejection {
            None => Verdict::Ac,
            Some(Rejection::Compiler(_)) => Verdict::Ce,
            Some(Rejection::Test { run, .. }) => run.verdict,
        }
    }
}

/// Is told of each failure on a sound test: the input, its answer and the run.
type Observer<'a> = dyn FnMut(&[u8], Vec<u8>, &Run) -> Result + 'a;

/// Unless `run_all`, a lost subtask's remaining tests are skipped. The first failing input is
/// saved to `keep`.
pub fn grade(
    runner: &Runner,
    suite: &Suite,
    run_all: bool,
    mut keep: Option<Output>,
    observe: &mut Observer,
) -> Result<Judgement> {
    let task = runner.task;
    let mut report = Judgement::new(task, runner.limits, None);
    let mut used_stdout = false;
    let mut progress = Progress::of_steps(suite.0.len());
    for (done, test) in suite.0.iter().enumerate() {
        let (name, subtask) = (test.name(), test.subtask());
        if !run_all
            && subtask
                .is_some_and(|subtask| verdict_of_subtask(&report.tests, subtask) != Verdict::Ac)
        {
            report.skipped.push(name);
            continue;
        }
        progress.show_at_once(done as u64, &name);
        let (input, answer) = test.load(task)?;
        let run = runner.run(&input, &answer)?;
        used_stdout |= !run.wrote_named_file && matches!(run.verdict, Verdict::Ac | Verdict::Wa);
        let (verdict, usage) = (run.verdict, run.finished.usage);
        report.tests.push(TestResult { name: name.clone(), subtask, verdict, usage });
        if verdict == Verdict::Ac {
            continue;
        }
        let doubt = if subtask.is_none() { doubt_about(runner, &input, &answer) } else { None };
        if let Some(file) = keep.take() {
            report.notes.push(format!("the input of {name} is saved in {}.", file.name));
            file.save(&input)?;
        }
        match &doubt {
            Some(doubt) => report.notes.push(format!("test {name} itself looks wrong: {doubt}.")),
            None => observe(&input, answer, &run)?,
        }
        if report.rejection.is_none() {
            let difference = run.difference.as_ref().filter(|_| doubt.is_none());
            let question = difference.and_then(|it| task.question(&input, it.token));
            report.rejection = Some(Rejection::Test { name, run, question });
        }
    }
    let subtasks = task.subtasks().into_iter().map(|it| (it.condition, it.points));
    report.score = Score::of(&report.tests, subtasks);
    report.notes.extend(note_on_interpreter(runner, &report));
    if let Some(files) = task.about().files.filter(|_| used_stdout) {
        report.notes.push(format!(
            "standard output was judged. The original judge wants the solution to read {} and \
             write {}, in the current folder.",
            files.input, files.output
        ));
    }
    Ok(report)
}

/// What is amiss with a test of the user's.
fn doubt_about(runner: &Runner, input: &[u8], answer: &[u8]) -> Option<String> {
    match runner.task.answer(input) {
        Ok(ours) => {
            first_difference(answer, &ours).map(|_| "`olymp solve` answers otherwise".into())
        }
        Err(error) => Some(error.to_string()),
    }
}

fn note_on_interpreter(runner: &Runner, report: &Judgement) -> Option<String> {
    let failed = report.tests.iter().find(|test| test.verdict == Verdict::Mle)?;
    let limit = runner.limits.megabytes;
    let (culprit, used) = match &runner.program.interpreter {
        Some(Interpreter { name, idle_memory_kb }) => {
            (format!("the interpreter ({name}) alone"), *idle_memory_kb)
        }
        None if failed.subtask == Some(0) => {
            return Some(
                "even the sample takes too much memory: either the solution reserves it \
                 up front, or its interpreter or runtime alone exceeds the limit."
                    .into(),
            );
        }
        None => return None,
    };
    let share = match runner.limits.kilobytes() {
        limit if used > limit => "which exceeds",
        limit if used > limit / 2 => "most of",
        _ => return None,
    };
    Some(format!(
        "{culprit} takes {}, {share} the limit of {limit} MB. To check the answers anyway, raise \
         --memory-limit.",
        megabytes(used)
    ))
}
