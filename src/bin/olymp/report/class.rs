//! A graded class as text.

use super::judgement::details;
use super::run::{self, Detail};
use crate::class::{Class, Graded, Mark, Pupil, SharedMistake, Ungraded};
use crate::judge::Verdict;
use crate::terminal::{STRONG, labelled};
use crate::wording::{and_more, counted, table, visible};

const FILES_NAMED: usize = 10;

pub fn class(class: &Class) -> String {
    let ungraded = class.pupils.iter().flat_map(|pupil| {
        pupil.ungraded.iter().map(|it| labelled(&visible(&pupil.name), &why_ungraded(it)))
    });
    let failures = graded(class).filter(|(_, it)| it.judgement.verdict() != Verdict::Ac);
    let failures = Vec::from_iter(failures.map(|(pupil, graded)| failure(pupil, graded)));
    let mistakes = class.shared_mistakes();
    let parts = [
        Some(points(class)),
        section("Not graded", ungraded.collect()),
        section("Failures", failures.join("\n")),
        section("Shared mistakes", mistakes.iter().map(|it| shared_mistake(class, it)).collect()),
        section("Notes", notes(class)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("\n")
}

fn graded(class: &Class) -> impl Iterator<Item = (&Pupil, &Graded)> {
    class.pupils.iter().flat_map(|pupil| pupil.graded.iter().map(move |graded| (pupil, graded)))
}

fn section(heading: &str, body: String) -> Option<String> {
    (!body.is_empty()).then(|| format!("{STRONG}{heading}{STRONG:#}\n{body}"))
}

fn points(class: &Class) -> String {
    let tasks = Vec::from_iter(class.tasks.iter().map(|it| format!(">{}", visible(it.0))));
    let headings = ["pupil"].into_iter().chain(tasks.iter().map(String::as_str));
    let rows = class.pupils.iter().map(|pupil| {
        let marks = class.marks(pupil).into_iter().chain([pupil.total()]).map(|mark| match mark {
            Mark::Points(points) => points.to_string(),
            Mark::Open => "?".into(),
            Mark::Absent => "-".into(),
        });
        let warning = (!class.is_complete(pupil)).then(|| "incomplete".into());
        Vec::from_iter([visible(&pupil.name)].into_iter().chain(marks).chain(warning))
    });
    let mut text = table(Vec::from_iter(headings.chain([">total"])), rows);
    if !class.pupils.iter().all(|pupil| class.is_complete(pupil)) {
        text += "? is not a score: the reason stands below.\n";
    }
    text
}

/// The files, and why they have no score.
pub(super) fn why_ungraded(Ungraded { files, reason, .. }: &Ungraded) -> String {
    let reason = Vec::from_iter(reason.split_whitespace()).join(" ");
    visible(format!("{}: {}.", some_of(files), reason.trim_end_matches('.')))
}

fn some_of(files: &[String]) -> String {
    let (named, others) = files.split_at(files.len().min(FILES_NAMED));
    let more = and_more(others.len(), "file");
    Vec::from_iter(named.iter().cloned().chain(more)).join(", ")
}

fn failure(pupil: &Pupil, graded: &Graded) -> String {
    let Graded { file, judgement, diagnosis, .. } = graded;
    let test = judgement.failures.first().map(|failed| format!(" on test {}", failed.test.name));
    let heading = format!(
        "{STRONG}{}{STRONG:#}, {} ({}): {}{}\n",
        visible(&pupil.name),
        graded.task,
        visible(file),
        run::verdict(judgement.verdict()),
        test.unwrap_or_default()
    );
    heading
        + &match (graded.doubt(), diagnosis.findings.first()) {
            (Some(doubt), _) => labelled("Note", &(doubt + ".")),
            (None, Some(finding)) => {
                let line = finding.line.map(|line| format!(", line {line}")).unwrap_or_default();
                labelled(&format!("Finding [{}]{line}", finding.name()), &finding.text)
            }
            (None, None) => details(judgement, Detail::FULL).unwrap_or_default(),
        }
}

/// It is explained here unless a failure above already shows it.
fn shared_mistake(class: &Class, SharedMistake { name, text, pupils }: &SharedMistake) -> String {
    let mut shown = graded(class).filter_map(|(_, graded)| graded.diagnosis.findings.first());
    let text = text.filter(|_| !shown.any(|finding| finding.name() == *name));
    labelled(&format!("{name}, {}", counted(pupils.len(), "pupil")), &visible(pupils.join(", ")))
        + &text.map(|text| labelled("  Finding", text)).unwrap_or_default()
}

/// A note that holds for several solutions stands once.
fn notes(class: &Class) -> String {
    let mut notes: Vec<(&str, &str, Vec<&str>)> = Vec::new();
    for (pupil, graded) in graded(class) {
        let task = graded.task;
        for note in &graded.judgement.notes {
            match notes.iter_mut().find(|known| (known.0, known.1) == (task, note)) {
                Some((.., pupils)) => pupils.push(&pupil.name),
                None => notes.push((task, note, vec![&pupil.name])),
            }
        }
    }
    let notes = notes.into_iter().map(|(task, note, pupils)| {
        labelled(task, &visible(format!("{}: {note}", pupils.join(", "))))
    });
    let passed_over = (!class.passed_over.is_empty())
        .then(|| labelled("Passed over", &visible(some_of(&class.passed_over))));
    notes.chain(passed_over).collect()
}
