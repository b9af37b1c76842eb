//! A judgement as text. Its first half is printed at once, and the second waits for the diagnosis.

use super::diagnosis::{example, findings};
use super::run::{self, Detail};
use crate::diagnose::Diagnosis;
use crate::judge::{Judgement, Submission, Verdict};
use crate::languages::{CompileError, Source};
use crate::speech::say;
use crate::terminal::{self, STRONG};
use crate::wording::{indented, megabytes, table, visible};

const COMPILER_LINES: usize = 15;
const FAILED_TESTS_SHOWN: usize = 10;

/// How the tests went. If `verbose`, it lists every one. An AC need not wait for its verdict.
pub fn results(judgement: &Judgement, verbose: bool) -> String {
    let has_tables =
        judgement.verdict() != Verdict::Ce && (verbose || judgement.verdict() != Verdict::Ac);
    let mut parts = vec![heading(judgement, has_tables)];
    if has_tables {
        parts.push(tests(judgement, verbose));
        parts.extend(subtasks(judgement));
    }
    if judgement.verdict() == Verdict::Ac {
        parts.extend(judgement.notes.iter().map(|note| terminal::note(note)));
        parts.push(score(judgement) + "\n");
    }
    parts.join("\n")
}

/// For a failure: the notes, the evidence, the verdict and the findings. What matters most comes
/// last, where it stays on the screen.
pub fn conclusion(judgement: &Judgement, diagnosis: &Diagnosis, verbose: bool) -> String {
    let source = judgement.submission.solution.source();
    let findings = findings(&diagnosis.findings, source, verbose);
    let remarks =
        String::from_iter(diagnosis.notes.iter().map(|it| format!("\n{}", terminal::note(it))));
    if judgement.verdict() == Verdict::Ac {
        return findings + &remarks;
    }
    let notes = judgement.notes.iter().map(|note| terminal::note(note));
    let parts = notes.chain(evidence(judgement, diagnosis, verbose));
    let (notes_and_evidence, score) =
        (String::from_iter(parts.map(|it| format!("\n{it}"))), score(judgement));
    // With nothing found, the diagnosis's notes say what to do next.
    match findings.is_empty() && remarks.lines().count() <= COMPILER_LINES {
        true => format!("{notes_and_evidence}\n{score}\n{remarks}"),
        false => format!("{remarks}{notes_and_evidence}\n{score}\n{findings}"),
    }
}

/// `WA (wrong answer), 30 of 100 points`.
pub fn score(judgement: &Judgement) -> String {
    let (verdict, most) =
        (run::verdict(judgement.verdict()), judgement.submission.problem().scoring.max());
    say!("score", verdict = verdict, points = judgement.score.total, most = most)
}

/// The small input stands for the first failed test, unless it fails in another way.
fn evidence(judgement: &Judgement, diagnosis: &Diagnosis, verbose: bool) -> Vec<String> {
    let (source, first) = (judgement.submission.solution.source(), diagnosis.findings.first());
    if let Some((error, source)) = judgement.compile_error.as_ref().zip(source) {
        let words = source.language.messages.first_error(&error.0).map(|(_, words)| words);
        let is_quoted = first.zip(words).is_some_and(|(it, words)| it.text.contains(words));
        let said = format!("{}\n{}", say!("compiler-says"), compiler(error, source, verbose));
        return Vec::from_iter((verbose || !is_quoted).then_some(said));
    }
    let detail = if verbose || first.is_none_or(|it| it.line.is_none()) {
        Detail::FULL
    } else {
        Detail::BRIEF
    };
    let is_alike = diagnosis
        .example
        .as_ref()
        .is_some_and(|it| it.counterexample.run.verdict == judgement.verdict());
    let failed = judgement.failures.first().filter(|_| verbose || !is_alike).map(|failed| {
        let reason = run::reason(&failed.run, failed.question.as_deref(), source, detail);
        format!("{STRONG}{}{STRONG:#}: {}\n{reason}", say!("first-failure"), failed.test.name)
    });
    failed
        .into_iter()
        .chain(diagnosis.example.as_ref().map(|it| example(it, source, detail)))
        .collect()
}

/// Why the solution was rejected, if it was.
pub fn details(judgement: &Judgement, detail: Detail) -> Option<String> {
    let source = judgement.submission.solution.source();
    if let Some((error, source)) = judgement.compile_error.as_ref().zip(source) {
        return Some(compiler(error, source, false));
    }
    let failed = judgement.failures.first()?;
    Some(run::reason(&failed.run, failed.question.as_deref(), source, detail))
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

fn heading(judgement: &Judgement, has_tables: bool) -> String {
    let Submission { jury, solution, .. } = &judgement.submission;
    let (problem, limits) = (&jury.problem, judgement.submission.limits().to_string());
    let shows_our_subtasks =
        has_tables && problem.subtasks_are_ours && !judgement.score.subtasks.is_empty();
    let limits = match (problem.limits_are_ours, shows_our_subtasks) {
        _ if !jury.is_time_limit_final() => say!("limits-at-least", limits = limits),
        (true, true) => say!("limits-and-subtasks-ours", limits = limits),
        (true, false) => say!("limits-ours", limits = limits),
        (false, _) => say!("limits", limits = limits),
    };
    let task = format!("{STRONG}{}{STRONG:#}", visible(&problem.name));
    let task = solution
        .source()
        .map_or(task.clone(), |it| say!("task-in", task = task, language = it.language.name));
    let Some(memory) = judgement.tests.iter().map(|test| test.usage.memory_kb).max() else {
        return format!("{task}, {limits}\n");
    };
    let passed = judgement.tests.iter().filter(|it| it.verdict == Verdict::Ac).count();
    let summary = say!(
        "tests-run",
        count = judgement.tests.len(),
        passed = passed,
        time = judgement.longest_cpu_ms(),
        memory = megabytes(memory)
    );
    format!("{task}, {limits}\n{summary}\n")
}

fn tests(judgement: &Judgement, verbose: bool) -> String {
    let mut listed = judgement.tests.iter().filter(|test| verbose || test.verdict != Verdict::Ac);
    let rows =
        listed.by_ref().take(if verbose { usize::MAX } else { FAILED_TESTS_SHOWN }).map(|test| {
            let time = format!("{} ms", test.usage.cpu_ms);
            [test.name.clone(), test.verdict.code(), time, megabytes(test.usage.memory_kb)]
        });
    let mut text = table(Vec::from_iter(say!("tests-columns").split('|')), rows);
    if let count @ 1.. = listed.count() {
        text = text + &say!("more-failures", count = count) + "\n";
    }
    match (judgement.skipped.len(), judgement.score.subtasks.is_empty()) {
        (0, _) => text,
        (count, true) => text + &say!("tests-skipped", count = count) + "\n",
        (count, false) => text + &say!("tests-of-subtasks-skipped", count = count) + "\n",
    }
}

/// Of a subtask.
pub(super) fn title(name: &str, condition: &str) -> String {
    visible(if condition.is_empty() { name.into() } else { format!("{name}: {condition}") })
}

fn subtasks(judgement: &Judgement) -> Option<String> {
    let problem = judgement.submission.problem();
    let headings = match problem.subtasks_are_ours && !problem.limits_are_ours {
        true => say!("our-subtasks-columns"),
        false => say!("subtasks-columns"),
    };
    let rows = judgement.score.subtasks.iter().map(|it| {
        let points = say!("points-of", points = it.score, most = it.points);
        [title(&it.name, &it.condition), it.verdict.code(), points]
    });
    (!judgement.score.subtasks.is_empty()).then(|| table(Vec::from_iter(headings.split('|')), rows))
}
