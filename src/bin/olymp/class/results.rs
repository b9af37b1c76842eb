//! What grading a class gives.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::Task;
use super::homework::Item;
use super::reason::{Cause, Reason};
use super::roster::Listing;
use super::versions::Keep;
use crate::diagnose::Diagnosis;
use crate::judge::{Judgement, Jury};

/// Each of these findings covers many mistakes, so two pupils who get it need not share one.
const VAGUE_FINDINGS: [&str; 3] = ["compile-error", "crash", "small-change"];

pub struct Class {
    /// The table's columns.
    pub tasks: Vec<(Task, Arc<Jury>)>,
    pub pupils: Vec<Pupil>,
    /// The files that are no solutions, and stand for none. Those of no pupil come first.
    pub passed_over: Vec<String>,
    pub similar: Vec<Similar>,
}

pub struct Pupil {
    pub name: String,
    /// There is none without a roster.
    pub listing: Option<Listing>,
    /// At most one for each task.
    pub graded: Vec<Graded>,
    pub ungraded: Vec<Ungraded>,
}

pub struct Graded {
    /// Its path below the class's folder.
    pub file: String,
    pub task: Task,
    pub placed_by: PlacedBy,
    /// Another task, if the file fails at its own and has that one's name or solves its sample.
    pub seems_for: Option<Task>,
    /// It is reached by a link, so its text may not be the pupil's to see.
    pub is_linked: bool,
    pub choice: Option<Choice>,
    pub judgement: Judgement,
    pub diagnosis: Diagnosis,
}

/// How a file came to count, out of several.
pub struct Choice {
    pub keep: Keep,
    /// The other files, with their scores.
    pub others: Vec<(String, f64)>,
}

/// Two pupils' files that are alike, apart from names, layout and comments.
pub struct Similar {
    pub task: Task,
    pub pupils: [String; 2],
    pub files: [String; 2],
    /// How much of them is the same.
    pub percent: usize,
}

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PlacedBy {
    Option,
    Name,
    Sample,
    /// A guess: it is the one task that the others have solved.
    Class,
}

pub struct Ungraded {
    pub files: Vec<String>,
    /// If it is unknown, the files could be for any task.
    pub task: Option<Task>,
    pub reason: Reason,
}

/// One cell of the table.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Points(f64),
    /// Something was handed in, or may have been, and the coach has to look at it.
    Open,
    Absent,
}

pub struct SharedMistake<'a> {
    pub name: &'static str,
    /// Only if it is the same for all.
    pub text: Option<&'a str>,
    pub pupils: Vec<&'a str>,
}

impl Class {
    /// A pupil's marks, in the order of the tasks.
    pub fn marks(&self, pupil: &Pupil) -> Vec<Mark> {
        self.tasks.iter().map(|&(task, _)| pupil.mark(task)).collect()
    }

    /// Whether no mark of the pupil's is open, so that the total is final.
    pub fn is_complete(&self, pupil: &Pupil) -> bool {
        pupil.total() != Mark::Open && !self.marks(pupil).contains(&Mark::Open)
    }

    /// The findings that two or more pupils have, the commonest first.
    pub fn shared_mistakes(&self) -> Vec<SharedMistake<'_>> {
        let mut mistakes = BTreeMap::new();
        for pupil in &self.pupils {
            for finding in pupil.graded.iter().flat_map(|it| &it.diagnosis.findings) {
                let (name, text) = (finding.name(), &finding.text);
                let first = SharedMistake { name, text: Some(text), pupils: Vec::new() };
                let mistake = mistakes.entry(name).or_insert(first);
                mistake.text = mistake.text.filter(|known| known == text);
                mistake.pupils.push(&pupil.name);
                mistake.pupils.dedup();
            }
        }
        let mut shared = Vec::from_iter(mistakes.into_values());
        shared.retain(|it| it.pupils.len() > 1 && !VAGUE_FINDINGS.contains(&it.name));
        shared.sort_by_key(|mistake| Reverse(mistake.pupils.len()));
        shared
    }

    /// Whether the machine is at fault, and so much that nothing has a score.
    pub fn was_stopped_by_machine(&self) -> bool {
        let mut ungraded = self.pupils.iter().flat_map(|pupil| &pupil.ungraded);
        self.pupils.iter().all(|pupil| pupil.graded.is_empty())
            && ungraded.any(|it| it.reason.cause() == Cause::Machine)
    }
}

impl Pupil {
    fn mark(&self, task: Task) -> Mark {
        let could_be_it = |it: &Ungraded| it.task.is_none_or(|other| other == task);
        match self.graded.iter().find(|graded| graded.task == task) {
            Some(graded) => Mark::Points(graded.judgement.score.total),
            None if self.ungraded.iter().any(could_be_it) => Mark::Open,
            None => Mark::Absent,
        }
    }

    /// With no score to add up, it is open and not 0.
    pub fn total(&self) -> Mark {
        if self.has_nothing() {
            return Mark::Absent;
        }
        let scores = self.graded.iter().map(|graded| graded.judgement.score.total);
        // Or else 0.1 and 0.2 would make 0.30000000000000004.
        scores
            .reduce(|a, b| a + b)
            .map_or(Mark::Open, |sum| Mark::Points((sum * 1e9).round() / 1e9))
    }

    /// In the end, this holds only for a pupil of the roster who has sent nothing.
    pub fn has_nothing(&self) -> bool {
        self.graded.is_empty() && self.ungraded.is_empty()
    }

    pub(super) fn has_file_for(&self, task: Task) -> bool {
        let ungraded = self.ungraded.iter().filter_map(|ungraded| ungraded.task);
        self.graded.iter().map(|graded| graded.task).chain(ungraded).any(|it| it == task)
    }
}

impl Graded {
    /// Says so if the file seems to be meant for another task.
    pub fn doubt(&self) -> Option<Reason> {
        Some(Reason::SeemsFor { other: self.seems_for?, task: self.task })
    }
}

impl Ungraded {
    pub(super) fn of(item: &Item, task: Option<Task>, reason: Reason) -> Self {
        Self { files: vec![item.entry.name()], task, reason }
    }
}
