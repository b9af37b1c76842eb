//! The JSON report. Its fields are kept for good.

use serde_json::{Value, json};

use super::judgement::details;
use super::run::Detail;
use crate::diagnose::{Diagnosis, Example};
use crate::judge::{Judgement, Jury, Program, Submission};
use crate::problem::Limits;

pub fn judgement(judgement: &Judgement, diagnosis: &Diagnosis) -> Value {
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
            "name": subtask.name,
            "condition": subtask.condition,
            "verdict": subtask.verdict,
            "score": points(subtask.score),
            "points": points(subtask.points),
        })
    });
    let failure = details(judgement, Detail::PLAIN).map(|details| {
        let test = judgement.failures.first().map(|failed| &failed.test.name);
        json!({ "test": test, "details": details })
    });
    let findings = diagnosis.findings.iter();
    let findings = findings.map(
        |it| json!({ "name": it.name(), "basis": it.basis, "text": it.text, "line": it.line, "change": it.change.as_ref().map(|it| &it.lines) }),
    );
    let Submission { jury, solution, trust, .. } = &judgement.submission;
    json!({
        "task": jury.problem.name,
        "solution": solution.path().map(|path| path.to_string_lossy()),
        "language": solution.source().map(|source| source.language.id),
        "limits": limits(judgement.submission.limits(), jury),
        "sandbox": Program::sandbox(solution, trust),
        "verdict": judgement.verdict(),
        "score": points(judgement.score.total),
        "max_score": points(jury.problem.scoring.max()),
        "tests": Vec::from_iter(tests),
        "skipped": judgement.skipped,
        "subtasks": Vec::from_iter(subtasks),
        "failure": failure,
        "findings": Vec::from_iter(findings),
        "example": diagnosis.example.as_ref().map(example),
        "notes": Vec::from_iter(judgement.notes.iter().chain(&diagnosis.notes)),
    })
}

/// A whole number is written without a point.
pub(super) fn points(points: f64) -> Value {
    if points.fract() == 0.0 { json!(points as i64) } else { json!(points) }
}

pub(super) fn limits(limits: Limits, jury: &Jury) -> Value {
    let mut value = json!({ "time_ms": limits.milliseconds(), "memory_kb": limits.kilobytes() });
    if !jury.is_time_limit_final() {
        value["time_is_lower_bound"] = true.into();
    }
    value
}

fn example(Example { counterexample, test, .. }: &Example) -> Value {
    let texts =
        [&counterexample.pair.input, &counterexample.pair.answer, &counterexample.run.output];
    let [input, answer, output] = texts.map(|text| String::from_utf8_lossy(text));
    json!({ "input": input, "answer": answer, "output": output, "test": test, "inferred": counterexample.pair.is_inferred })
}
