//! Finds the pupils' files that look like copies of each other.

mod likeness;
mod live_code;

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Task;
use super::results::{Pupil, Similar};
use crate::languages::Source;

/// A source that a pupil has handed in for a task, whether it counts or not.
pub struct Version {
    /// The pupil's place in the class.
    pub pupil: usize,
    pub task: Task,
    pub file: String,
    pub source: Source,
}

/// For each two pupils, their files for the task that are most alike. The most alike come first.
pub fn among(pupils: &[Pupil], versions: &[Version], task: Task) -> Vec<Similar> {
    let versions = Vec::from_iter(versions.iter().filter(|version| version.task == task));
    let codes = Vec::from_iter(versions.iter().map(|it| (it.pupil, live_code::of(&it.source))));
    let (mut pairs, mut listed) = (likeness::alike(&codes), HashSet::new());
    pairs.sort_by_key(|&(_, percent)| Reverse(percent));
    pairs.retain(|(pair, _)| listed.insert(pair.map(|place| versions[place].pupil)));
    let similar = pairs.into_iter().map(|(pair, percent)| Similar {
        task,
        pupils: pair.map(|place| pupils[versions[place].pupil].name.clone()),
        files: pair.map(|place| versions[place].file.clone()),
        percent,
    });
    similar.collect()
}
