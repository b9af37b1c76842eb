//! Chooses among a pupil's files for one task.

use std::cmp::Ordering;
use std::time::{Duration, SystemTime};

use super::Task;
use super::exam::{Exam, Judged};
use super::homework::Item;
use super::platforms::Stamp;
use super::reason::{Cause, Reason};
use super::results::{Choice, Ungraded};

/// Files that were copied or downloaded together are this close, in an order that means nothing.
const SAME_MOMENT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Keep {
    Best,
    Newest,
}

/// Unless the coach says which to `keep`, none of several counts: only the pupil knows which is meant.
pub fn choose<'a>(
    exam: &Exam,
    task: Task,
    mut rivals: Vec<Judged<'a>>,
    keep: Option<Keep>,
    ungraded: &mut Vec<Ungraded>,
) -> Option<Judged<'a>> {
    let unbuilt = ungraded.iter().filter(|it| it.reason.cause() == Cause::Machine);
    let unbuilt = unbuilt.filter(|it| it.task == Some(task)).flat_map(|it| it.files.clone());
    let unbuilt = Vec::from_iter(unbuilt);
    if rivals.len() + unbuilt.len() > 1 {
        rivals.iter_mut().for_each(|rival| exam.try_other_samples(rival));
        rivals.retain(|Judged { graded, .. }| {
            let Some(reason) = graded.doubt() else { return true };
            ungraded.push(Ungraded {
                files: vec![graded.file.clone()],
                task: graded.seems_for,
                reason,
            });
            false
        });
    }
    if rivals.is_empty() || rivals.len() + unbuilt.len() == 1 {
        return rivals.pop();
    }
    let keep = keep.filter(|_| unbuilt.is_empty());
    let kept = keep.and_then(|keep| Some((keep, place_of(keep, &rivals)?)));
    let kept = kept.map(|(keep, place)| (keep, rivals.remove(place)));
    let others = rivals.into_iter().map(|it| (it.graded.file, it.graded.judgement.score.total));
    if let Some((keep, mut kept)) = kept {
        kept.graded.choice = Some(Choice { keep, others: others.collect() });
        return Some(kept);
    }
    let all = others.map(|(file, score)| (file, Some(score)));
    let (files, scores) = all.chain(unbuilt.into_iter().map(|file| (file, None))).unzip();
    let reason = Reason::Doubled { task, scores, times_are_alike: keep.is_some() };
    ungraded.push(Ungraded { files, task: Some(task), reason });
    None
}

fn place_of(keep: Keep, rivals: &[Judged]) -> Option<usize> {
    let mut places = 0..rivals.len();
    let age = |a: usize, b: usize| by_time(rivals[a].item, rivals[b].item);
    let score = |place: usize| rivals[place].graded.judgement.score.total;
    match keep {
        Keep::Best => places.max_by(|&a, &b| score(a).total_cmp(&score(b)).then(age(a, b))),
        Keep::Newest => places.find(|&a| (0..rivals.len()).all(|b| a == b || age(a, b).is_gt())),
    }
}

/// A platform's word counts for more than a file's time, which may be that of the download.
fn by_time(a: &Item, b: &Item) -> Ordering {
    let changed = |item: &Item| item.entry.path.metadata().and_then(|it| it.modified()).ok();
    let by_change = |(a, b): (SystemTime, SystemTime)| match a.max(b).duration_since(a.min(b)) {
        Ok(gap) if gap > SAME_MOMENT => a.cmp(&b),
        _ => Ordering::Equal,
    };
    let stamps = a.stamp.as_ref().zip(b.stamp.as_ref()).filter(|(a, b)| a.series == b.series);
    let by_stamp = |(a, b): (&Stamp, &Stamp)| a.number.cmp(&b.number);
    stamps
        .map(by_stamp)
        .or_else(|| changed(a).zip(changed(b)).map(by_change))
        .unwrap_or(Ordering::Equal)
}
