//! Builds each source, finds its task, and judges it.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

use super::Task;
use super::folder::{Entry, Kind};
use super::names::Spellings;
use super::results::{Cause, Graded, PlacedBy, Ungraded};
use super::roster::{Item, Roster};
use crate::diagnose::{self, Diagnosis};
use crate::failure::{Failure, Result};
use crate::judge::{self, Herald, Judgement, Jury, Program, Runner, Solution, Submission, Verdict};
use crate::languages::{CompileError, Source};
use crate::problem::{Checker, Limits};
use crate::process::Trust;

/// To solve a sample is to answer it rightly, even in a language that the task's limits shut out.
const SAMPLE_LIMITS: Limits = Limits { seconds: 2.0, megabytes: 512.0 };
/// Each compiler may take a good part of a gigabyte.
const MOST_BUILDERS: usize = 4;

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

/// A source after its build, which is alike for every task.
pub struct Attempt {
    solution: Solution,
    trust: Trust,
    program: Result<Arc<Program>, CompileError>,
}

/// A judged source, which can still be run for its diagnosis.
pub struct Judged {
    pub graded: Graded,
    attempt: Attempt,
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

    /// Builds on several cores, and is done before any test is timed. Only a source has a program.
    pub(super) fn build(&self, roster: &Roster, herald: Herald) -> Vec<Option<Result<Attempt>>> {
        let items = Vec::from_iter(roster.items());
        let sources = items.iter().filter(|it| matches!(it.entry.kind, Kind::Source(_))).count();
        let programs = Vec::from_iter(items.iter().map(|_| OnceLock::new()));
        let (queue, started) = (Mutex::new(items.iter().zip(&programs)), AtomicUsize::new(0));
        let next = || queue.lock().expect("no holder panics").next();
        let work = || {
            while let Some((Item { entry, .. }, program)) = next() {
                let Kind::Source(language) = entry.kind else { continue };
                let number = 1 + started.fetch_add(1, Ordering::Relaxed);
                herald(&format!("building {number} of {sources}: {}", entry.name()));
                program.get_or_init(|| {
                    let trust = match self.is_confined {
                        true => Trust::Stranger { readable: vec![own_files(roster, entry)] },
                        false => Trust::Unconfined,
                    };
                    Source::read(&entry.path, language).and_then(|it| Attempt::of(it, trust))
                });
            }
        };
        let builders = thread::available_parallelism().map_or(1, usize::from).min(MOST_BUILDERS);
        thread::scope(|scope| {
            // If no thread is to be had, this one does all the work.
            (1..builders).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, work)));
            work();
        });
        programs.into_iter().map(OnceLock::into_inner).collect()
    }

    pub(super) fn judge(
        &self,
        item: &Item,
        attempt: Result<Attempt>,
        herald: Herald,
    ) -> Result<Judged, Ungraded> {
        let file = item.entry.name();
        let ungraded =
            |task, cause, reason| Ungraded { files: vec![file.clone()], task, cause, reason };
        let fault =
            |task| move |failure: Failure| ungraded(task, Cause::Machine, failure.in_words());
        let told = self.only().map(|task| (task, PlacedBy::Option));
        let told = told.or(item.named.map(|task| (task, PlacedBy::Name)));
        let attempt = attempt.map_err(fault(item.named.or(self.only())))?;
        let (task, placed_by) = match told {
            Some(told) => told,
            None => match self.place_by_sample(&attempt).map_err(fault(None))? {
                Some(task) => (task, PlacedBy::Sample),
                None => return Err(ungraded(None, Cause::Unplaced, why_unplaced(&attempt))),
            },
        };
        if !self.set.is_empty() && !self.set.contains(&task) {
            let reason = format!("it is for {task}, which was not set");
            return Err(ungraded(Some(task), Cause::OtherTask, reason));
        }
        let judgement = match attempt.entered(self.jury(task)) {
            Ok(runner) => judge::judge(&runner, false, None, herald).map_err(fault(Some(task)))?,
            Err(judgement) => *judgement,
        };
        let seems_for = item.named.filter(|&named| named != task && is_hopeless(&judgement));
        let diagnosis = Diagnosis::default();
        let graded = Graded { file, task, placed_by, seems_for, judgement, diagnosis };
        Ok(Judged { graded, attempt })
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
            let Ok(runner) = attempt.entered(self.jury(task)) else { break };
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
    pub(super) fn try_other_samples(&self, Judged { graded, attempt }: &mut Judged) {
        if graded.seems_for.is_none() && is_hopeless(&graded.judgement) {
            let others = self.tasks().filter(|&other| other != graded.task);
            graded.seems_for = self.solved_sample(attempt, others).unwrap_or_default();
        }
    }

    pub(super) fn diagnose(&self, Judged { graded, attempt }: &mut Judged, herald: Herald) {
        graded.diagnosis = match attempt.entered(self.jury(graded.task)) {
            Ok(runner) => diagnose::diagnose(&runner, &graded.judgement, herald),
            Err(_) => diagnose::diagnose_compile_error(&graded.judgement),
        };
    }
}

impl Attempt {
    fn of(source: Source, trust: Trust) -> Result<Self> {
        let solution = Solution::Source(source);
        let program = Program::new(solution.clone(), Vec::new(), trust.clone())?.map(Arc::new);
        Ok(Self { solution, trust, program })
    }

    /// Ready to run on a task, or else judged for not compiling.
    fn entered(&self, jury: &Arc<Jury>) -> Result<Runner, Box<Judgement>> {
        let (jury, solution, trust) = (jury.clone(), self.solution.clone(), self.trust.clone());
        let submission = Submission { jury, solution, flags: Vec::new(), trust };
        match &self.program {
            Ok(program) => Ok(Runner { submission, program: program.clone() }),
            Err(CompileError(said)) => {
                Err(Judgement::of_compile_error(&submission, CompileError(said.clone())).into())
            }
        }
    }
}

impl Judged {
    /// Drops the program and its wrong outputs, which a whole class has no room to keep.
    pub fn finish(mut self) -> Graded {
        self.graded.judgement.drop_outputs();
        self.graded
    }
}

/// The outermost folder around a pupil's file that holds nothing of anybody else's, or else the
/// file alone.
fn own_files(roster: &Roster, entry: &Entry) -> PathBuf {
    let classmates = roster.bundles.iter();
    let classmates = classmates.filter(|it| it.items.iter().all(|it| it.entry.path != entry.path));
    let theirs = classmates.flat_map(|bundle| &bundle.items).map(|item| item.entry.name());
    let others = Vec::from_iter(theirs.chain(roster.strays.clone()));
    let is_shared = |depth: usize| {
        let folder = entry.parts[..depth].join("/") + "/";
        others.iter().any(|name| name.starts_with(&folder))
    };
    let steps_up = (1..entry.parts.len()).filter(|&depth| !is_shared(depth)).count();
    entry.path.ancestors().nth(steps_up).unwrap_or(&entry.path).into()
}

/// Only such a file may be a solution of another task.
fn is_hopeless(judgement: &Judgement) -> bool {
    let passes_sample = judgement.tests.first().is_some_and(|test| test.verdict == Verdict::Ac);
    !passes_sample && judgement.score.total == 0.0
}

fn why_unplaced(attempt: &Attempt) -> String {
    let advice = "Put the task in its name, or use --task";
    let Err(error) = &attempt.program else {
        return format!("its path names no task, and it solves no task's sample. {advice}");
    };
    let first = attempt.solution.source().and_then(|it| it.language.messages.first_error(&error.0));
    let said = first.map(|(_, words)| format!(" ({words})")).unwrap_or_default();
    format!("its path names no task, and it does not compile{said}. {advice}")
}
