//! A graded class as JSON. Its fields are kept for good.

use serde_json::{Map, Value, json};

use super::json;
use crate::class::{Choice, Class, Listing, Mark, Pupil, Similar, Ungraded};
use crate::speech::Locale;

pub fn class_json(class: &Class) -> Value {
    let tasks = class
        .tasks
        .iter()
        .map(|(task, jury)| json!({ "name": task, "limits": json::limits(jury.limits_for(None, None), jury), "max_score": json::points(jury.problem.scoring.max()) }));
    let mistakes = class.shared_mistakes().into_iter();
    let mistakes =
        mistakes.map(|it| json!({ "name": it.name, "text": it.text, "pupils": it.pupils }));
    let similar = class.similar.iter().map(|Similar { task, pupils, files, percent }| {
        json!({ "task": task, "pupils": pupils, "files": files, "percent": percent })
    });
    json!({
        "tasks": Vec::from_iter(tasks),
        "pupils": Vec::from_iter(class.pupils.iter().map(|it| pupil(class, it))),
        "shared_mistakes": Vec::from_iter(mistakes),
        "similar": Vec::from_iter(similar),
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
        report["kept"] = json!(graded.choice.as_ref().map(choice));
        report
    });
    let ungraded = pupil.ungraded.iter().map(|Ungraded { files, task, reason }| {
        let (cause, reason) = (reason.cause(), reason.with_advice(Locale::chosen()));
        json!({ "files": files, "task": task, "cause": cause, "reason": reason })
    });
    json!({
        "name": pupil.name,
        "points": Map::from_iter(marks.map(|(task, mark)| (task, number(mark)))),
        "total": number(pupil.total()),
        "complete": class.is_complete(pupil),
        "solutions": Vec::from_iter(solutions),
        "not_graded": Vec::from_iter(ungraded),
        "roster": pupil.listing.as_ref().map(listing),
    })
}

fn choice(Choice { keep, others }: &Choice) -> Value {
    let others =
        others.iter().map(|(file, score)| json!({ "file": file, "score": json::points(*score) }));
    json!({ "as": keep, "over": Vec::from_iter(others) })
}

fn listing(listing: &Listing) -> Value {
    let (status, names) = match listing {
        Listing::Listed(names) => ("listed", Vec::from_iter(names)),
        Listing::Unlisted => ("unlisted", Vec::new()),
        Listing::Ambiguous(pupils) => ("ambiguous", pupils.iter().map(|it| &it.1).collect()),
    };
    json!({ "status": status, "names": names })
}
