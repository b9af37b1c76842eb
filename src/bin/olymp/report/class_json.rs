//! A graded class as JSON. Its fields are kept for good.

use serde_json::{Map, Value, json};

use super::json;
use crate::class::{Class, Mark, Pupil};

pub fn class_json(class: &Class) -> Value {
    let tasks = class
        .tasks
        .iter()
        .map(|(task, jury)| json!({ "name": task, "limits": json::limits(jury.problem.limits), "max_score": json::points(jury.problem.scoring.max()) }));
    let mistakes = class.shared_mistakes().into_iter();
    let mistakes =
        mistakes.map(|it| json!({ "name": it.name, "text": it.text, "pupils": it.pupils }));
    json!({
        "tasks": Vec::from_iter(tasks),
        "pupils": Vec::from_iter(class.pupils.iter().map(|it| pupil(class, it))),
        "shared_mistakes": Vec::from_iter(mistakes),
        "passed_over": class.passed_over,
    })
}

fn pupil(class: &Class, pupil: &Pupil) -> Value {
    let number =
        |mark| if let Mark::Points(points) = mark { json::points(points) } else { Value::Null };
    let tasks = class.tasks.iter().map(|(task, _)| task.to_string());
    let marks = tasks.zip(class.marks(pupil)).filter(|(_, mark)| *mark != Mark::Absent);
    let solutions = pupil.graded.iter().map(|graded| {
        let mut report = json::judgement(&graded.judgement, &graded.diagnosis);
        report["file"] = json!(graded.file);
        report["placed_by"] = json!(graded.placed_by);
        report["seems_for"] = json!(graded.seems_for);
        report
    });
    let ungraded = pupil.ungraded.iter().map(
        |it| json!({ "files": it.files, "task": it.task, "cause": it.cause, "reason": it.reason }),
    );
    json!({
        "name": pupil.name,
        "points": Map::from_iter(marks.map(|(task, mark)| (task, number(mark)))),
        "total": number(pupil.total()),
        "complete": class.is_complete(pupil),
        "solutions": Vec::from_iter(solutions),
        "not_graded": Vec::from_iter(ungraded),
    })
}
