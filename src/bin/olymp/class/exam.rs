//! Builds each source, finds its task, and judges it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use super::Task;
use super::attempt::Attempt;
use super::entry::Kind;
use super::homework::{Homework, Item};
use super::names::Spellings;
use super::reason::Reason;
use super::results::{Graded, PlacedBy, Ungraded};
use crate::diagnose::Diagnosis;
use crate::failure::{Failure, Result};
use crate::judge::{self, Announce, Judgement, Jury, Verdict};
use crate::parallel;
use crate::problem::{Checker, Limits};
use crate::process::Trust;
use crate::speech::say;

/// To solve a sample is to answer it rightly, even in a language that the task's limits shut out.
const SAMPLE_LIMITS: Limits = Limits { seconds: 2.0, megabytes: 512.0 };

/// The terms on which the whole class is judged.
pub struct Exam {
    /// The tasks that the coach has named, if any.
    pub(super) set: Vec<Task>,
    pub(super) spellings: Spellings,
    /// Those tasks, and then the others that a file may be meant for.
    juries: Vec<(Task, Arc<Jury>)>,
    is_confined: bool,
    sample_order: Mutex<Vec<Task>>,
}

/// A file's task, and what has told it.
pub type Place = (Task, PlacedBy);

/// A judged source, which can still be run for its diagnosis.
pub struct Judged<'a> {
    pub graded: Graded,
    pub item: &'a Item,
    pub attempt: Attempt,
}

impl Exam {
    /// With no task `set`, any of the `others` may be a file's.
    pub fn new(set: Vec<Arc<Jury>>, others: Vec<Arc<Jury>>, is_confined: bool) -> Self {
        let count = set.len();
        // The few names live as long as the command, so that results can copy them freely.
        let named = |jury: Arc<Jury>| (&*jury.problem.name.clone().leak(), jury);
        let juries = Vec::from_iter(set.into_iter().chain(others).map(named));
        let set = Vec::from_iter(juries[..count].iter().map(|(task, _)| *task));
        let order =
            juries.iter().map(|(task, _)| *task).filter(|it| count == 0 || set.contains(it));
        Self {
            sample_order: Vec::from_iter(order).into(),
            spellings: Spellings::of(juries.iter().map(|(task, jury)| (*task, &jury.problem))),
            set,
            juries,
            is_confined,
        }
    }

    pub(super) fn tasks(&self) -> impl Iterator<Item = Task> {
        self.juries.iter().map(|(task, _)| *task)
    }

    /// The task of every file, if the coach has named just one.
    pub(super) fn only(&self) -> Option<Task> {
        if let [task] = self.set[..] { Some(task) } else { None }
    }

    pub(super) fn jury(&self, task: Task) -> &Arc<Jury> {
        &self.juries.iter().find(|(known, _)| *known == task).expect("each task has one").1
    }

    /// Whether a program that only says "Hello world" may be a solution.
    pub(super) fn may_want_a_greeting(&self) -> bool {
        let mut samples = self.set.iter().filter_map(|task| self.jury(task).sample().ok()?);
        samples.any(|sample| sample.answer.to_ascii_lowercase().starts_with(b"hello"))
    }

    /// Builds on several cores, and is done before any test is timed. Only a source has a program.
    pub(super) fn build(
        &self,
        homework: &Homework,
        announce: Announce,
    ) -> Vec<Option<Result<Attempt>>> {
        let items = Vec::from_iter(homework.items());
        let sources = items.iter().filter(|it| matches!(it.entry.kind, Kind::Source(_))).count();
        let started = AtomicUsize::new(0);
        parallel::map(&items, |Item { entry, .. }| {
            let Kind::Source(language) = entry.kind else { return None };
            let number = 1 + started.fetch_add(1, Ordering::Relaxed);
            announce(&say!(
                "class-building",
                number = number,
                count = sources,
                file = entry.name()
            ));
            let trust = match self.is_confined {
                true => Trust::Stranger { readable: vec![homework.own_files(entry)] },
                false => Trust::Unconfined,
            };
            Some(homework.source(entry, language).and_then(|it| Attempt::of(it, trust)))
        })
    }

    pub(super) fn place(&self, item: &Item, attempt: &Attempt) -> Result<Option<Place>> {
        Ok(match (self.only(), item.named) {
            (Some(task), _) => Some((task, PlacedBy::Option)),
            (None, Some(task)) => Some((task, PlacedBy::Name)),
            (None, None) => self.place_by_sample(attempt)?.map(|task| (task, PlacedBy::Sample)),
        })
    }

    pub(super) fn judge<'a>(
        &self,
        item: &'a Item,
        attempt: Attempt,
        place: Option<Place>,
        announce: Announce,
    ) -> Result<Judged<'a>, Ungraded> {
        let Some((task, placed_by)) = place else {
            return Err(Ungraded::of(item, None, attempt.why_unplaced(item)));
        };
        let ungraded = |reason| Ungraded::of(item, Some(task), reason);
        if !self.set.is_empty() && !self.set.contains(&task) {
            return Err(ungraded(Reason::NotSet(task)));
        }
        let fault = |failure: Failure| ungraded(Reason::Machine(failure.in_words()));
        let judgement = match attempt.entered(self.jury(task)).map_err(fault)? {
            Ok(runner) => judge::judge(&runner, false, None, announce).map_err(fault)?,
            Err(judgement) => *judgement,
        };
        let seems_for = item.named.filter(|&named| named != task && is_hopeless(&judgement));
        let (file, diagnosis) = (item.entry.name(), Diagnosis::default());
        let is_linked = item.entry.is_linked();
        let graded = Graded {
            file,
            task,
            placed_by,
            seems_for,
            is_linked,
            choice: None,
            judgement,
            diagnosis,
        };
        Ok(Judged { graded, item, attempt })
    }

    /// A class mostly works on one task, so the one that was found last is tried first.
    fn place_by_sample(&self, attempt: &Attempt) -> Result<Option<Task>> {
        let mut order = self.sample_order.lock().expect("no holder panics");
        let solved = self.solved_sample(attempt, order.iter().copied())?;
        order.sort_by_key(|&task| solved != Some(task));
        Ok(solved)
    }

    /// The first of the tasks whose sample it solves.
    fn solved_sample(
        &self,
        attempt: &Attempt,
        tasks: impl Iterator<Item = Task>,
    ) -> Result<Option<Task>> {
        for task in tasks {
            let Ok(runner) = attempt.entered(self.jury(task))? else { continue };
            let Some(sample) = runner.jury().sample()? else { continue };
            // A checker may well choke on the output of another task's solution.
            let is_checked = matches!(runner.jury().problem.checker, Checker::Program { .. });
            let verdict = match runner.run(&sample, SAMPLE_LIMITS) {
                Err(_) if is_checked => continue,
                run => run?.verdict,
            };
            if verdict == Verdict::Ac {
                return Ok(Some(task));
            }
        }
        Ok(None)
    }

    /// Finds out whether a file that fails at its own task solves the sample of another.
    pub(super) fn try_other_samples(&self, Judged { graded, attempt, .. }: &mut Judged) {
        if graded.seems_for.is_none() && is_hopeless(&graded.judgement) {
            let others = self.tasks().filter(|&other| other != graded.task);
            graded.seems_for = self.solved_sample(attempt, others).unwrap_or_default();
        }
    }
}

/// Only such a file may be a solution of another task.
fn is_hopeless(judgement: &Judgement) -> bool {
    let passes_sample = judgement.tests.first().is_some_and(|test| test.verdict == Verdict::Ac);
    !passes_sample && judgement.score.total == 0.0
}
