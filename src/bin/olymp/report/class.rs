//! A graded class as text.

use super::judgement::details;
use super::run::{self, Detail};
use crate::class::{
    Class, Graded, Keep, Listing, Mark, PlacedBy, Pupil, SharedMistake, Similar, Ungraded,
};
use crate::judge::Verdict;
use crate::speech::{Locale, say};
use crate::terminal::{STRONG, labelled, note};
use crate::wording::{table, visible};

const FILES_NAMED: usize = 10;

/// What a paragraph is about, and its text.
pub(super) type Remark = (String, String);

/// All that follows the table of points.
pub fn class_remarks(class: &Class) -> String {
    let paragraphs = |remarks: Vec<Remark>| -> String {
        remarks.iter().map(|(label, text)| labelled(&visible(label), &visible(text))).collect()
    };
    let failures = graded(class).filter(|(_, it)| it.judgement.verdict() != Verdict::Ac);
    let failures = Vec::from_iter(failures.map(|(pupil, graded)| failure(pupil, graded)));
    let mistakes = class.shared_mistakes();
    let mistakes = mistakes.iter().map(|it| shared_mistake(class, it)).collect();
    let mut copies = paragraphs(similar(class));
    if !copies.is_empty() {
        copies += &(say!("class-similar-caveat") + "\n");
    }
    let parts = [
        section(say!("class-not-graded"), paragraphs(ungraded(class))),
        section(say!("class-choices"), paragraphs(choices(class))),
        section(say!("class-failures"), failures.join("\n")),
        section(say!("class-shared-mistakes"), mistakes),
        section(say!("class-similar"), copies),
        section(say!("class-notes"), paragraphs(notes(class))),
    ];
    parts.into_iter().flatten().map(|part| format!("\n{part}")).collect()
}

fn graded(class: &Class) -> impl Iterator<Item = (&Pupil, &Graded)> {
    class.pupils.iter().flat_map(|pupil| pupil.graded.iter().map(move |graded| (pupil, graded)))
}

fn section(heading: String, body: String) -> Option<String> {
    (!body.is_empty()).then(|| format!("{STRONG}{heading}{STRONG:#}\n{body}"))
}

pub fn class_points(class: &Class) -> String {
    let tasks = class.tasks.iter().map(|it| visible(it.0)).chain([say!("class-total")]);
    let headings = [say!("class-pupil")].into_iter().chain(tasks.map(|it| format!(">{it}")));
    let headings = Vec::from_iter(headings);
    let rows = class.pupils.iter().map(|pupil| {
        let cells = [visible(&pupil.name)].into_iter().chain(marks(class, pupil));
        Vec::from_iter(cells.chain(warning(class, pupil)))
    });
    let mut text = table(Vec::from_iter(headings.iter().map(String::as_str)), rows);
    if !class.pupils.iter().all(|pupil| class.is_complete(pupil)) {
        text += &(say!("class-open-marks") + "\n");
    }
    text
}

/// One for each task, and the total.
pub(super) fn marks(class: &Class, pupil: &Pupil) -> Vec<String> {
    let marks = class.marks(pupil).into_iter().chain([pupil.total()]).map(|mark| match mark {
        Mark::Points(points) => points.to_string(),
        Mark::Open => "?".into(),
        Mark::Absent => "-".into(),
    });
    marks.collect()
}

/// What stands beside a pupil's total.
pub(super) fn warning(class: &Class, pupil: &Pupil) -> Option<String> {
    match pupil.has_nothing() {
        true => Some(say!("class-sent-nothing")),
        false => (!class.is_complete(pupil)).then(|| say!("class-incomplete")),
    }
}

pub(super) fn ungraded(class: &Class) -> Vec<Remark> {
    let remarks = class.pupils.iter().flat_map(|pupil| {
        pupil.ungraded.iter().map(|it| (pupil.name.clone(), why_ungraded(it, Locale::chosen())))
    });
    remarks.collect()
}

/// The files, and why they have no score.
pub(super) fn why_ungraded(Ungraded { files, reason, .. }: &Ungraded, locale: Locale) -> String {
    let reason = reason.with_advice(locale);
    let reason = Vec::from_iter(reason.split_whitespace()).join(" ");
    visible(format!("{}: {}.", some_of(files, locale), reason.trim_end_matches('.')))
}

fn some_of(files: &[String], locale: Locale) -> String {
    let (named, others) = files.split_at(files.len().min(FILES_NAMED));
    let more =
        (!others.is_empty()).then(|| say!(in locale, "class-more-files", count = others.len()));
    Vec::from_iter(named.iter().cloned().chain(more)).join(", ")
}

/// Where olymp has matched a name, guessed a task or chosen a version.
pub(super) fn choices(class: &Class) -> Vec<Remark> {
    let remarks = class.pupils.iter().flat_map(|pupil| {
        let guessed = pupil.graded.iter().filter(|it| it.placed_by == PlacedBy::Class);
        let guessed =
            guessed.map(|it| say!("class-task-guessed", file = &*it.file, task = it.task));
        let versions = pupil.graded.iter().filter_map(version);
        let texts = pupil.listing.iter().filter_map(listing).chain(guessed).chain(versions);
        texts.map(|text| (pupil.name.clone(), text))
    });
    remarks.collect()
}

fn listing(listing: &Listing) -> Option<String> {
    Some(match listing {
        Listing::Listed(names) if names.is_empty() => return None,
        Listing::Listed(names) => say!("roster-matched", names = names.join(", ")),
        Listing::Unlisted => say!("roster-unlisted"),
        Listing::Ambiguous(pupils) => {
            let names = Vec::from_iter(pupils.iter().map(|(_, name)| &**name));
            say!("roster-ambiguous", names = names.join(", "))
        }
    })
}

pub(super) fn version(Graded { file, task, choice, .. }: &Graded) -> Option<String> {
    let choice = choice.as_ref()?;
    let others = choice.others.iter().map(|(file, score)| format!("{file} ({score})"));
    let others = Vec::from_iter(others).join(", ");
    Some(match choice.keep {
        Keep::Best => say!("class-kept-best", task = *task, file = &**file, others = others),
        Keep::Newest => say!("class-kept-newest", task = *task, file = &**file, others = others),
    })
}

fn failure(pupil: &Pupil, graded: &Graded) -> String {
    let Graded { file, task, judgement, diagnosis, .. } = graded;
    let verdict = run::verdict(judgement.verdict());
    let outcome = match judgement.failures.first() {
        Some(it) => say!("class-verdict-on-test", verdict = verdict, test = visible(&it.test.name)),
        None => verdict,
    };
    let [pupil, task, file] = [&*pupil.name, task, file].map(visible);
    format!("{STRONG}{pupil}{STRONG:#}, {task} ({file}): {outcome}\n")
        + &match (graded.doubt(), diagnosis.findings.first()) {
            (Some(doubt), _) => note(&visible(doubt.words(Locale::chosen()) + ".")),
            (None, Some(finding)) => labelled(&label(finding.name(), finding.line), &finding.text),
            (None, None) => details(judgement, Detail::FULL).unwrap_or_default(),
        }
}

pub(super) fn label(finding: &str, line: Option<usize>) -> String {
    match line {
        Some(line) => say!("finding-label-with-line", name = finding, line = line),
        None => say!("finding-label", name = finding),
    }
}

/// It is explained here unless a failure above already shows it.
fn shared_mistake(class: &Class, mistake: &SharedMistake) -> String {
    let mut shown = graded(class).filter_map(|(_, graded)| graded.diagnosis.findings.first());
    let text = mistake.text.filter(|_| !shown.any(|finding| finding.name() == mistake.name));
    let (title, pupils) = sharers(mistake);
    let explained = text.map(|text| labelled(&label(mistake.name, None), text));
    labelled(&title, &visible(pupils)) + &explained.unwrap_or_default()
}

pub(super) fn sharers(SharedMistake { name, pupils, .. }: &SharedMistake) -> Remark {
    (say!("class-mistake-of", name = *name, count = pupils.len()), pupils.join(", "))
}

pub(super) fn similar(class: &Class) -> Vec<Remark> {
    let remarks =
        class.similar.iter().map(|Similar { task, pupils, files: [first, second], percent }| {
            let text = say!(
                "class-similar-pair",
                first = &**first,
                second = &**second,
                task = *task,
                percent = *percent
            );
            (pupils.join(", "), text)
        });
    remarks.collect()
}

/// A note that holds for several solutions stands once.
fn notes(class: &Class) -> Vec<Remark> {
    let mut notes: Vec<(&str, &str, Vec<&str>)> = Vec::new();
    for (pupil, graded) in graded(class) {
        let task = graded.task;
        let of_lost_diagnosis = graded.diagnosis.notes.iter().filter(|_| graded.diagnosis.is_lost);
        for note in graded.judgement.notes.iter().chain(of_lost_diagnosis) {
            match notes.iter_mut().find(|known| (known.0, known.1) == (task, note)) {
                Some((.., pupils)) => pupils.push(&pupil.name),
                None => notes.push((task, note, vec![&pupil.name])),
            }
        }
    }
    let notes = notes.into_iter().map(|(task, note, pupils)| {
        let is_for_all = pupils.len() > 2
            && pupils.len() == graded(class).filter(|it| it.1.task == task).count();
        (
            task.into(),
            if is_for_all { note.into() } else { format!("{}: {note}", pupils.join(", ")) },
        )
    });
    let passed_over = (!class.passed_over.is_empty())
        .then(|| (say!("class-passed-over"), some_of(&class.passed_over, Locale::chosen())));
    notes.chain(passed_over).collect()
}
