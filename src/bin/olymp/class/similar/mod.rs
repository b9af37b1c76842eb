//! Finds the pupils' files that look like copies of each other.

mod likeness;

use super::Task;
use super::results::{Pupil, Similar};

/// Compares the files that count for a task. The most alike come first.
pub fn among(pupils: &[Pupil], task: Task) -> Vec<Similar> {
    let files = Vec::from_iter(pupils.iter().filter_map(|pupil| {
        let graded = pupil.graded.iter().find(|graded| graded.task == task)?;
        Some((&pupil.name, &graded.file, graded.judgement.submission.solution.source()?))
    }));
    let pairs = likeness::alike(&Vec::from_iter(files.iter().map(|it| &*it.2.code)));
    let mut similar = Vec::from_iter(pairs.into_iter().map(|(pair, percent)| Similar {
        task,
        pupils: pair.map(|place| files[place].0.clone()),
        files: pair.map(|place| files[place].1.clone()),
        percent,
    }));
    similar.sort_by_key(|pair| std::cmp::Reverse(pair.percent));
    similar
}
