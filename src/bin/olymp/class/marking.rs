//! Decides which of a pupil's files count, and says why the others do not.

use std::collections::BTreeSet;

use super::Task;
use super::attempt::Attempt;
use super::backlog::Backlog;
use super::entry::Kind;
use super::exam::{Exam, Judged, Place};
use super::homework::{Bundle, Homework, Item};
use super::reason::Reason;
use super::results::{Class, PlacedBy, Pupil, Ungraded};
use super::roster::Listing;
use super::similar::Version;
use super::versions::{self, Keep};
use crate::judge::{Announce, Verdict};
use crate::speech::say;
use crate::wording::visible;

#[derive(Clone, Copy)]
pub struct Marking {
    pub diagnose: bool,
    pub keep: Option<Keep>,
}

/// A pupil's built source, and its task if that is known.
struct Entrant<'a> {
    item: &'a Item,
    attempt: Attempt,
    place: Option<Place>,
}

/// One solution is judged at a time, so that a run near a limit can have the machine to itself.
pub fn grade(
    homework: &Homework,
    exam: &Exam,
    marking: Marking,
    announce: Announce,
) -> (Class, Backlog) {
    let announce = |activity: &str| announce(&visible(activity));
    let (mut pupils, mut entrants) = enter(homework, exam, &announce);
    if exam.set.is_empty() {
        place_by_class(homework, &mut entrants);
    }
    let (mut passed_over, count) = (homework.strays.clone(), pupils.len());
    let mut backlog = Backlog::default();
    for (index, (pupil, entrants)) in pupils.iter_mut().zip(entrants).enumerate() {
        let announce_of = |file: String| {
            let place = say!("class-pupil-of", number = index + 1, count = count, file = file);
            move |activity: &str| announce(&format!("{place}: {activity}"))
        };
        let mut judged = Vec::new();
        for Entrant { item, attempt, place } in entrants {
            match exam.judge(item, attempt, place, &announce_of(item.entry.name())) {
                Ok(solution) => judged.push(solution),
                Err(why) => pupil.ungraded.push(why),
            }
        }
        backlog.versions.extend(judged.iter().filter_map(|Judged { graded, .. }| {
            let source = graded.judgement.submission.solution.source()?.clone();
            Some(Version { pupil: index, task: graded.task, file: graded.file.clone(), source })
        }));
        for task in exam.tasks() {
            let rivals = judged.extract_if(.., |it| it.graded.task == task).collect();
            let chosen = versions::choose(exam, task, rivals, marking.keep, &mut pupil.ungraded);
            let Some(mut solution) = chosen else { continue };
            if marking.diagnose && solution.graded.judgement.verdict() != Verdict::Ac {
                exam.try_other_samples(&mut solution);
                backlog.add((index, pupil.graded.len()), solution.attempt, &mut solution.graded);
            } else {
                solution.graded.judgement.drop_outputs();
            }
            pupil.graded.push(solution.graded);
        }
        passed_over.extend(account_for(&homework.bundles[index], exam.only(), pupil));
    }
    leave_ambiguous_open(homework, &mut pupils);
    let is_set = |task: &Task| match exam.set.is_empty() {
        true => pupils.iter().any(|pupil| pupil.has_file_for(task)),
        false => exam.set.contains(task),
    };
    let tasks = exam.tasks().filter(is_set).map(|task| (task, exam.jury(task).clone())).collect();
    (Class { tasks, pupils, passed_over, similar: Vec::new() }, backlog)
}

/// Builds each source and looks for its task. The results go by pupil.
fn enter<'a>(
    homework: &'a Homework,
    exam: &Exam,
    announce: Announce,
) -> (Vec<Pupil>, Vec<Vec<Entrant<'a>>>) {
    let mut attempts = exam.build(homework, announce).into_iter();
    let enter = |bundle: &'a Bundle| {
        let (mut entrants, mut ungraded) = (Vec::new(), Vec::new());
        for (item, attempt) in bundle.items.iter().zip(&mut attempts) {
            let Some(attempt) = attempt else { continue };
            announce(&say!("class-placing", file = item.entry.name()));
            match attempt.and_then(|it| Ok((exam.place(item, &it)?, it))) {
                Ok((place, attempt)) => entrants.push(Entrant { item, attempt, place }),
                Err(failure) => {
                    let reason = Reason::Machine(failure.in_words());
                    ungraded.push(Ungraded::of(item, item.named.or(exam.only()), reason));
                }
            }
        }
        let (name, listing) = (bundle.pupil.clone(), bundle.listing.clone());
        (Pupil { name, listing, graded: Vec::new(), ungraded }, entrants)
    };
    homework.bundles.iter().map(enter).unzip()
}

/// If most pupils have solved one task and nobody another, that is the task of those who have no
/// file for it.
fn place_by_class(homework: &Homework, entrants: &mut [Vec<Entrant>]) {
    let named =
        homework.items().filter(|it| matches!(it.entry.kind, Kind::Source(_) | Kind::Unusable(_)));
    let placed = entrants.iter().flatten().filter_map(|it| Some(it.place?.0));
    let tasks = BTreeSet::from_iter(named.filter_map(|item| item.named).chain(placed));
    let [task] = Vec::from_iter(tasks)[..] else { return };
    let (placed, unplaced): (Vec<_>, Vec<_>) = entrants
        .iter_mut()
        .filter(|own| !own.is_empty())
        .partition(|own| own.iter().any(|entrant| entrant.place.is_some()));
    if placed.len() > unplaced.len() {
        unplaced.into_iter().flatten().for_each(|it| it.place = Some((task, PlacedBy::Class)));
    }
}

/// Lists each file that is no source but may stand for one, and returns the names of the others.
fn account_for(bundle: &Bundle, only: Option<Task>, pupil: &mut Pupil) -> Vec<String> {
    let unmeant = Vec::from_iter(bundle.items.iter().filter_map(|item| match &item.entry.kind {
        Kind::Unmeant(why) => Some((item.named, why)),
        _ => None,
    }));
    // An untouched project has more files than its source.
    let lacks_source =
        |task| !pupil.has_file_for(task) && unmeant.iter().all(|it| it.0 != Some(task));
    let (mut others, mut listed) = (Vec::new(), Vec::new());
    for item @ Item { entry, named, .. } in &bundle.items {
        let ungraded = |reason| Ungraded::of(item, named.or(only), reason);
        match &entry.kind {
            Kind::Source(_) => {}
            Kind::Unusable(why) => listed.push(ungraded(why.clone())),
            Kind::Other if named.is_some_and(lacks_source) => {
                listed.push(ungraded(Reason::NotASource))
            }
            _ => others.push(entry.name()),
        }
    }
    pupil.ungraded.extend(listed);
    if pupil.has_nothing() && !others.is_empty() {
        let reason = unmeant.first().map_or(Reason::NoSource, |it| it.1.clone());
        pupil.ungraded.push(Ungraded { files: std::mem::take(&mut others), task: only, reason });
    }
    others
}

/// Files that may be any of several pupils' leave the marks of them all open.
fn leave_ambiguous_open(homework: &Homework, pupils: &mut [Pupil]) {
    for Bundle { pupil: name, items, listing } in &homework.bundles {
        let Some(Listing::Ambiguous(candidates)) = listing else { continue };
        for &(row, _) in candidates {
            let files = items.iter().map(|item| item.entry.name()).collect();
            let reason = Reason::Ambiguous(name.clone());
            pupils[row].ungraded.push(Ungraded { files, task: None, reason });
        }
    }
}
