//! Decides which of a pupil's files count, and says why the others do not.

use super::Task;
use super::exam::{Exam, Judged};
use super::folder::Kind;
use super::results::{Cause, Class, Pupil, Ungraded};
use super::roster::{Item, Roster};
use crate::judge::{Herald, Verdict};
use crate::wording::visible;

/// Solutions run one at a time, so that none slows another down.
pub fn grade(roster: &Roster, exam: &Exam, diagnose: bool, herald: Herald) -> Class {
    let herald = |activity: &str| herald(&visible(activity));
    let mut programs = exam.build(roster, &herald).into_iter();
    let (mut pupils, mut passed_over) = (Vec::new(), roster.strays.clone());
    for (number, bundle) in (1..).zip(&roster.bundles) {
        let herald_of = |file: String| {
            let place = format!("pupil {number} of {}: {file}", roster.bundles.len());
            move |activity: &str| herald(&format!("{place}: {activity}"))
        };
        let (mut judged, mut ungraded, mut rest) = (Vec::new(), Vec::new(), Vec::new());
        for (item, program) in bundle.items.iter().zip(&mut programs) {
            match program.map(|it| exam.judge(item, it, &herald_of(item.entry.name()))) {
                Some(Ok(solution)) => judged.push(solution),
                Some(Err(why)) => ungraded.push(why),
                None => rest.push(item),
            }
        }
        let mut pupil = Pupil { name: bundle.pupil.clone(), graded: Vec::new(), ungraded };
        for task in exam.tasks() {
            let rivals = judged.extract_if(.., |it| it.graded.task == task).collect();
            let Some(mut solution) = only_one(exam, rivals, task, &mut pupil.ungraded) else {
                continue;
            };
            if diagnose && solution.graded.judgement.verdict() != Verdict::Ac {
                let herald = herald_of(solution.graded.file.clone());
                exam.try_other_samples(&mut solution);
                exam.diagnose(&mut solution, &herald);
            }
            pupil.graded.push(solution.finish());
        }
        passed_over.extend(account_for(&rest, exam.only(), &mut pupil));
        pupils.push(pupil);
    }
    let is_set = |task: &Task| match exam.set.is_empty() {
        true => pupils.iter().any(|pupil| pupil.has_file_for(task)),
        false => exam.set.contains(task),
    };
    let tasks = exam.tasks().filter(is_set).map(|task| (task, exam.jury(task).clone())).collect();
    Class { tasks, pupils, passed_over }
}

/// Of several files for one task none counts, since only the pupil knows which is meant.
fn only_one(
    exam: &Exam,
    mut rivals: Vec<Judged>,
    task: Task,
    ungraded: &mut Vec<Ungraded>,
) -> Option<Judged> {
    let is_unbuilt_rival = |it: &&Ungraded| it.cause == Cause::Machine && it.task == Some(task);
    let unbuilt = ungraded.iter().filter(is_unbuilt_rival).flat_map(|it| it.files.clone());
    let unbuilt = Vec::from_iter(unbuilt);
    if rivals.len() + unbuilt.len() > 1 {
        rivals.iter_mut().for_each(|rival| exam.try_other_samples(rival));
        for Judged { graded, .. } in rivals.extract_if(.., |it| it.graded.seems_for.is_some()) {
            let reason = graded.doubt().unwrap_or_default();
            let (files, task) = (vec![graded.file], graded.seems_for);
            ungraded.push(Ungraded { files, task, cause: Cause::OtherTask, reason });
        }
    }
    if rivals.is_empty() || rivals.len() + unbuilt.len() == 1 {
        return rivals.pop();
    }
    let scores = rivals.iter().map(|it| it.graded.judgement.score.total.to_string());
    let scores = Vec::from_iter(scores.chain(unbuilt.iter().map(|_| "?".into())));
    let reason = format!(
        "{} files for {task}, which would score {}. Keep one",
        scores.len(),
        scores.join(" and ")
    );
    let files = rivals.into_iter().map(|it| it.graded.file).chain(unbuilt).collect();
    ungraded.push(Ungraded { files, task: Some(task), cause: Cause::Doubled, reason });
    None
}

/// Lists each file that is no source but may stand for one, and returns the names of the others.
fn account_for(rest: &[&Item], only: Option<Task>, pupil: &mut Pupil) -> Vec<String> {
    let (mut others, mut listed) = (Vec::new(), Vec::new());
    for Item { entry, named } in rest {
        let lacks_source = named.is_some_and(|task| !pupil.has_file_for(task));
        let reason = match &entry.kind {
            Kind::Unusable(why) => why.clone(),
            Kind::Other if lacks_source => "it is not a source".into(),
            _ => {
                others.push(entry.name());
                continue;
            }
        };
        let (files, task) = (vec![entry.name()], named.or(only));
        listed.push(Ungraded { files, task, cause: Cause::NoSource, reason });
    }
    pupil.ungraded.extend(listed);
    if pupil.graded.is_empty() && pupil.ungraded.is_empty() {
        let (files, reason) = (std::mem::take(&mut others), "no source was handed in".into());
        pupil.ungraded.push(Ungraded { files, task: only, cause: Cause::NoSource, reason });
    }
    others
}
