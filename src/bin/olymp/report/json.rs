//! The JSON report. Its fields are kept for good.

use serde_json::{Value, json};

use super::judgement::details;
use super::run::Palette;
use crate::diagnose::Hint;
use crate::judge::{Judgement, Rejection};

pub fn judgement(judgement: &Judgement, hint: Option<&Hint>) -> Value {
    let tests = judgement.tests.iter().map(|test| {
        json!({
            "name": test.name,
            "subtask": test.subtask,
            "verdict": test.verdict,
            "cpu_ms": test.usage.cpu_ms,
            "wall_ms": test.usage.wall_ms,
            "memory_kb": test.usage.memory_kb,
        })
    });
    let subtasks = judgement.score.subtasks.iter().map(|subtask| {
        json!({
            "number": subtask.number,
            "condition": subtask.condition,
            "verdict": subtask.verdict,
            "score": subtask.score,
            "points": subtask.points,
        })
    });
    let failure = judgement.rejection.as_ref().map(|rejection| {
        let test = match rejection {
            Rejection::Compiler(_) => None,
            Rejection::Test { name, .. } => Some(name),
        };
        json!({ "test": test, "details": details(rejection, Palette::PLAIN) })
    });
    json!({
        "task": judgement.task.about().name,
        "verdict": judgement.verdict(),
        "score": judgement.score.total,
        "tests": Vec::from_iter(tests),
        "skipped": judgement.skipped,
        "subtasks": Vec::from_iter(subtasks),
        "failure": failure,
        "hint": hint.map(|hint| json!({ "name": hint.name, "text": hint.text })),
        "notes": judgement.notes,
    })
}
