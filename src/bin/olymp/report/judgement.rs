//! A judgement as text.

use super::run::{self, Palette};
use crate::diagnose::Hint;
use crate::judge::{Judgement, Rejection, Verdict};
use crate::terminal::{self, STRONG};
use crate::wording::{counted, indented, megabytes, table};

const COMPILER_LINES: usize = 40;

pub fn judgement(judgement: &Judgement, found: Option<&Hint>) -> String {
    let mut text = if judgement.tests.is_empty() { String::new() } else { tables(judgement) };
    if let Some(rejection) = &judgement.rejection {
        text += &match rejection {
            Rejection::Compiler(_) => "The compiler says:".into(),
            Rejection::Test { name, .. } => format!("{STRONG}First failure{STRONG:#}: {name}"),
        };
        text += &format!("\n{}\n", details(rejection, Palette::COLOURED));
    }
    if let Some(found) = found {
        if judgement.verdict() != Verdict::Wa {
            text += "Other tests got wrong answers.\n";
        }
        text += &(hint(found) + "\n");
    }
    for note in &judgement.notes {
        text += &(terminal::labelled("Note", note) + "\n");
    }
    let verdict = run::verdict(judgement.verdict());
    text + &format!("{verdict}, {} of 100 points\n", judgement.score.total)
}

pub fn hint(hint: &Hint) -> String {
    terminal::labelled("Likely mistake", &hint.text)
}

pub fn details(rejection: &Rejection, palette: Palette) -> String {
    match rejection {
        Rejection::Compiler(error) => indented(&error.0, COMPILER_LINES),
        Rejection::Test { run, question, .. } => run::reason(run, question.as_deref(), palette),
    }
}

fn tables(judgement: &Judgement) -> String {
    let (about, limits) = (judgement.task.about(), judgement.limits);
    let whose = if about.limits_are_ours && limits == about.limits { " (ours)" } else { "" };
    let mut text = format!("{STRONG}{}{STRONG:#}, limits {limits}{whose}\n\n", about.name);
    let tests = judgement.tests.iter().map(|test| {
        let time = format!("{} ms", test.usage.cpu_ms);
        [test.name.clone(), test.verdict.code(), time, megabytes(test.usage.memory_kb)]
    });
    text += &table(["test", "verdict", ">CPU time", ">memory"], tests);
    if !judgement.skipped.is_empty() {
        let skipped = counted(judgement.skipped.len(), "test");
        text += &format!("{skipped} of lost subtasks skipped; --all runs them.\n");
    }
    if !judgement.score.subtasks.is_empty() {
        let heading = if about.subtasks_are_ours { "subtask (ours)" } else { "subtask" };
        let subtasks = judgement.score.subtasks.iter().map(|it| {
            let points = format!("{} of {}", it.score, it.points);
            [format!("{}: {}", it.number, it.condition), it.verdict.code(), points]
        });
        text += &format!("\n{}", table([heading, "verdict", ">points"], subtasks));
    }
    text + "\n"
}
