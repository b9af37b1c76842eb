//! A judgement as text.

use super::run::{self, Palette};
use crate::judge::{Judgement, Submission, Verdict};
use crate::languages::{CompileError, Source};
use crate::terminal::{self, STRONG};
use crate::wording::{and_more, counted, indented, megabytes, table, visible};

const COMPILER_LINES: usize = 40;
const FAILED_TESTS_SHOWN: usize = 10;

/// If `verbose`, it lists every test, and all that the compiler said.
pub fn judgement(judgement: &Judgement, verbose: bool) -> String {
    let mut parts = vec![heading(judgement)];
    if judgement.verdict() != Verdict::Ce && (verbose || judgement.verdict() != Verdict::Ac) {
        parts.push(tests(judgement, verbose));
        parts.extend(subtasks(judgement));
    }
    let source = judgement.submission.solution.source();
    if let Some((error, source)) = judgement.compile_error.as_ref().zip(source) {
        parts.push(format!("The compiler says:\n{}", compiler(error, source, verbose)));
    } else if let Some(failed) = judgement.failures.first() {
        let details = details(judgement, Palette::COLOURED).unwrap_or_default();
        parts.push(format!("{STRONG}First failure{STRONG:#}: {}\n{details}", failed.test.name));
    }
    parts.extend(judgement.notes.iter().map(|note| terminal::labelled("Note", note)));
    let verdict = run::verdict(judgement.verdict());
    let most = judgement.submission.problem().scoring.max();
    parts.push(format!("{verdict}, {} of {most} points\n", judgement.score.total));
    parts.join("\n")
}

/// Why the solution was rejected, if it was.
pub fn details(judgement: &Judgement, palette: Palette) -> Option<String> {
    let source = judgement.submission.solution.source();
    if let Some((error, source)) = judgement.compile_error.as_ref().zip(source) {
        return Some(compiler(error, source, false));
    }
    let failed = judgement.failures.first()?;
    Some(run::reason(&failed.run, failed.question.as_deref(), source, palette))
}

/// The first error alone, if it can be picked out: the others often follow from it.
fn compiler(error: &CompileError, source: &Source, verbose: bool) -> String {
    let said = match source.language.messages.first_error(&error.0).filter(|_| !verbose) {
        Some((Some(line), words)) => format!("{}:{line}: {words}", source.name()),
        Some((None, words)) => format!("{}: {words}", source.name()),
        None => source.renamed_in(&error.0),
    };
    indented(said.as_bytes(), if verbose { usize::MAX } else { COMPILER_LINES })
}

fn heading(judgement: &Judgement) -> String {
    let Submission { jury, solution, .. } = &judgement.submission;
    let (problem, limits) = (&jury.problem, judgement.submission.limits());
    let language =
        solution.source().map(|it| format!(" in {}", it.language.name)).unwrap_or_default();
    let whose = if problem.limits_are_ours { " (ours)" } else { "" };
    let heading =
        format!("{STRONG}{}{STRONG:#}{language}, limits {limits}{whose}\n", visible(&problem.name));
    let usages = || judgement.tests.iter().map(|test| test.usage);
    match usages().map(|it| it.cpu_ms).max().zip(usages().map(|it| it.memory_kb).max()) {
        Some((time, memory)) => {
            let passed = judgement.tests.iter().filter(|it| it.verdict == Verdict::Ac).count();
            let (run, memory) = (counted(judgement.tests.len(), "test"), megabytes(memory));
            heading + &format!("{run} run, {passed} passed; at most {time} ms and {memory}.\n")
        }
        None => heading,
    }
}

fn tests(judgement: &Judgement, verbose: bool) -> String {
    let mut listed = judgement.tests.iter().filter(|test| verbose || test.verdict != Verdict::Ac);
    let rows =
        listed.by_ref().take(if verbose { usize::MAX } else { FAILED_TESTS_SHOWN }).map(|test| {
            let time = format!("{} ms", test.usage.cpu_ms);
            [test.name.clone(), test.verdict.code(), time, megabytes(test.usage.memory_kb)]
        });
    let mut text = table(["test", "verdict", ">CPU time", ">memory"], rows);
    text.extend(and_more(listed.count(), "failure").map(|more| more + "; --verbose lists them.\n"));
    if !judgement.skipped.is_empty() {
        let skipped = counted(judgement.skipped.len(), "test");
        let why = if judgement.score.subtasks.is_empty() { "" } else { " of lost subtasks" };
        text += &format!("{skipped}{why} skipped; --all runs them.\n");
    }
    text
}

/// Of a subtask.
pub(super) fn title(name: &str, condition: &str) -> String {
    visible(if condition.is_empty() { name.into() } else { format!("{name}: {condition}") })
}

fn subtasks(judgement: &Judgement) -> Option<String> {
    let are_ours = judgement.submission.problem().subtasks_are_ours;
    let heading = if are_ours { "subtask (ours)" } else { "subtask" };
    let rows = judgement.score.subtasks.iter().map(|it| {
        let points = format!("{} of {}", it.score, it.points);
        [title(&it.name, &it.condition), it.verdict.code(), points]
    });
    (!judgement.score.subtasks.is_empty()).then(|| table([heading, "verdict", ">points"], rows))
}
