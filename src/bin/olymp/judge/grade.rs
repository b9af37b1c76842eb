//! Runs a solution on a suite, and gathers the report.

use super::compare::first_difference;
use super::hints::Diagnosis;
use super::program::Interpreter;
use super::report::{FirstFailure, Report, SubtaskResult, TestResult};
use super::runner::Runner;
use super::suite::Suite;
use super::verdict::{Verdict, megabytes};
use crate::failure::Result;
use crate::files::Output;
use crate::progress::Progress;

/// Unless `run_all`, a lost subtask's remaining tests are skipped. The first failing input is
/// saved to `keep`.
pub fn grade(
    runner: &Runner,
    suite: &Suite,
    run_all: bool,
    mut keep: Option<Output>,
) -> Result<Report> {
    let task = runner.task;
    let mut report = Report::new(task, runner.limits);
    let (mut diagnosis, mut used_stdout) = (Diagnosis::default(), false);
    let mut progress = Progress::of_steps(suite.0.len());
    for (done, test) in suite.0.iter().enumerate() {
        let (name, subtask) = (test.name(), test.subtask());
        if !run_all && subtask.is_some_and(|subtask| verdict_of(&report, subtask) != Verdict::Ac) {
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
        if report.failure.is_none() {
            let details = runner.why_rejected(&run, doubt.is_none().then_some(&input));
            (report.verdict, report.failure) =
                (verdict, Some(FirstFailure { test: Some(name.clone()), details }));
        }
        if let Some(file) = keep.take() {
            report.notes.push(format!("the input of {name} is saved in {}.", file.name));
            file.save(&input)?;
        }
        match doubt {
            Some(doubt) => report.notes.push(format!("test {name} itself looks wrong: {doubt}.")),
            None => diagnosis.observe(runner, &input, answer, &run)?,
        }
    }
    report.hint = diagnosis.hint();
    score(runner, &mut report);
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

fn verdict_of(report: &Report, subtask: usize) -> Verdict {
    let tests = report.tests.iter().filter(|test| test.subtask == Some(subtask));
    tests.map(|test| test.verdict).find(|&verdict| verdict != Verdict::Ac).unwrap_or(Verdict::Ac)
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

/// By subtask, or else by the share of tests passed.
fn score(runner: &Runner, report: &mut Report) {
    if report.tests.iter().all(|test| test.subtask.is_none()) {
        let passed = report.tests.iter().filter(|test| test.verdict == Verdict::Ac).count();
        report.score = (100 * passed / report.tests.len()) as u32;
        return;
    }
    for (number, subtask) in (1..).zip(runner.task.subtasks()) {
        let verdict = verdict_of(report, number);
        let (points, condition) = (subtask.points, subtask.condition);
        let score = if verdict == Verdict::Ac { points } else { 0 };
        report.subtasks.push(SubtaskResult { number, condition, verdict, score, points });
        report.score += score;
    }
}

fn note_on_interpreter(runner: &Runner, report: &Report) -> Option<String> {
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
