//! Builds each source, finds its task, and judges it.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};
use std::thread;

use super::folder::{Entry, Kind};
use super::results::{Cause, Graded, PlacedBy, Ungraded};
use super::roster::{Item, Roster};
use super::{Task, is_same};
use crate::catalog::{Limits, TASKS};
use crate::diagnose::{self, Diagnosis};
use crate::failure::{Failure, Result};
use crate::judge::{self, Herald, Judgement, Pair, Runner, Solution, Submission, Suite, Verdict};
use crate::languages::{CompileError, Source};
use crate::process::Trust;

/// To solve a sample is to answer it rightly, even in a language that the task's limits shut out.
const SAMPLE_LIMITS: Limits = Limits { seconds: 2.0, megabytes: 512.0 };
/// Each compiler may take a good part of a gigabyte.
const MOST_BUILDERS: usize = 4;

/// The terms on which the whole class is judged.
pub struct Exam {
    /// The task of every file, if the coach has named one.
    pub(super) only: Option<Task>,
    papers: Vec<Paper>,
    is_confined: bool,
    sample_order: Mutex<Vec<Task>>,
}

struct Paper {
    task: Task,
    limits: Limits,
    suite: Suite,
}

pub enum Program {
    Built(Box<Runner>),
    Refused(Box<Submission>, CompileError),
}

/// A judged source, which can still be run for its diagnosis.
pub struct Judged {
    pub graded: Graded,
    program: Program,
}

impl Exam {
    pub fn new(only: Option<Task>, limits_of: impl Fn(Task) -> Limits, is_confined: bool) -> Self {
        let paper = |&task| Paper {
            task,
            limits: limits_of(task),
            suite: Suite::keeping(task, usize::MAX),
        };
        Self {
            only,
            is_confined,
            papers: TASKS.iter().map(paper).collect(),
            sample_order: TASKS.to_vec().into(),
        }
    }

    pub(super) fn limits(&self, task: Task) -> Limits {
        self.paper(task).limits
    }

    fn paper(&self, task: Task) -> &Paper {
        self.papers.iter().find(|paper| is_same(paper.task, task)).expect("each task has one")
    }

    /// Builds on several cores, and is done before any test is timed. Only a source has a program.
    pub(super) fn build(&self, roster: &Roster, herald: Herald) -> Vec<Option<Result<Program>>> {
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
                    Source::read(&entry.path, language).and_then(|it| self.program(it, trust))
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

    /// A source builds alike for every task, so it is entered for its own only later.
    fn program(&self, source: Source, trust: Trust) -> Result<Program> {
        let Paper { task, limits, .. } = self.papers[0];
        let solution = Solution::Source(source);
        let submission = Submission { task, solution, limits, flags: Vec::new(), trust };
        Ok(match Runner::new(&submission)? {
            Ok(runner) => Program::Built(runner.into()),
            Err(error) => Program::Refused(submission.into(), error),
        })
    }

    pub(super) fn judge(
        &self,
        item: &Item,
        program: Result<Program>,
        herald: Herald,
    ) -> Result<Judged, Ungraded> {
        let file = item.entry.name();
        let ungraded =
            |task, cause, reason| Ungraded { files: vec![file.clone()], task, cause, reason };
        let fault = |task| move |failure| ungraded(task, Cause::Machine, in_words(failure));
        let told = self.only.map(|task| (task, PlacedBy::Option));
        let told = told.or(item.named.map(|task| (task, PlacedBy::Name)));
        let mut program = program.map_err(fault(item.named.or(self.only)))?;
        let (task, placed_by) = match told {
            Some(told) => told,
            None => match self.place_by_sample(&mut program).map_err(fault(None))? {
                Some(task) => (task, PlacedBy::Sample),
                None => return Err(ungraded(None, Cause::Unplaced, why_unplaced(program))),
            },
        };
        let Paper { limits, suite, .. } = self.paper(task);
        let judgement = match program.entered_for(task, *limits) {
            Program::Built(runner) => judge::judge(runner, suite, false, herald),
            Program::Refused(submission, CompileError(said)) => {
                Ok(Judgement::of_compile_error(submission, CompileError(said.clone())))
            }
        };
        let judgement = judgement.map_err(fault(Some(task)))?;
        let seems_for =
            item.named.filter(|&named| !is_same(named, task) && is_hopeless(&judgement));
        let diagnosis = Diagnosis::default();
        Ok(Judged { graded: Graded { file, placed_by, seems_for, judgement, diagnosis }, program })
    }

    /// A class mostly works on one task, so the one that was found last is tried first.
    fn place_by_sample(&self, program: &mut Program) -> Result<Option<Task>> {
        let mut order = self.sample_order.lock().expect("no holder panics");
        let solved = program.solved_sample(order.iter().copied())?;
        order.sort_by_key(|&task| solved.is_none_or(|solved| !is_same(solved, task)));
        Ok(solved)
    }

    pub(super) fn diagnose(&self, Judged { graded, program }: &mut Judged, herald: Herald) {
        let (judgement, suite) = (&graded.judgement, &self.paper(graded.task()).suite);
        graded.diagnosis = match program {
            Program::Built(runner) => diagnose::diagnose(runner, suite, judgement, herald),
            Program::Refused(..) => diagnose::diagnose_compile_error(judgement),
        };
    }
}

impl Program {
    /// The first of the tasks whose sample it solves.
    fn solved_sample(&mut self, tasks: impl Iterator<Item = Task>) -> Result<Option<Task>> {
        for task in tasks {
            let Self::Built(runner) = self.entered_for(task, SAMPLE_LIMITS) else { break };
            let run = runner.run(&Pair::solved(task, task.about().texts.sample), SAMPLE_LIMITS)?;
            if run.verdict == Verdict::Ac {
                return Ok(Some(task));
            }
        }
        Ok(None)
    }

    fn entered_for(&mut self, task: Task, limits: Limits) -> &Self {
        let submission = match self {
            Self::Built(runner) => &mut runner.submission,
            Self::Refused(submission, _) => submission,
        };
        (submission.task, submission.limits) = (task, limits);
        self
    }
}

impl Judged {
    /// Finds out whether a file that fails at its own task solves the sample of another.
    pub fn try_other_samples(&mut self) {
        let Submission { task, limits, .. } = self.graded.judgement.submission;
        if self.graded.seems_for.is_none() && is_hopeless(&self.graded.judgement) {
            let others = TASKS.iter().copied().filter(|&other| !is_same(other, task));
            self.graded.seems_for = self.program.solved_sample(others).unwrap_or_default();
            self.program.entered_for(task, limits);
        }
    }

    /// Drops the program and its wrong outputs, which a whole class has no room to keep.
    pub fn finish(mut self) -> Graded {
        let failures = &mut self.graded.judgement.failures;
        failures.truncate(1);
        for failed in failures {
            (failed.run.output, failed.run.beside_named_file) = (Vec::new(), None);
        }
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
    !passes_sample && judgement.score.total == 0
}

fn why_unplaced(program: Program) -> String {
    let advice = "Put the task in its name, or use --task";
    let Program::Refused(submission, error) = program else {
        return format!("its path names no task, and it solves no task's sample. {advice}");
    };
    let first =
        submission.solution.source().and_then(|it| it.language.messages.first_error(&error.0));
    let said = first.map(|(_, words)| format!(" ({words})")).unwrap_or_default();
    format!("its path names no task, and it does not compile{said}. {advice}")
}

fn in_words(failure: Failure) -> String {
    match failure {
        Failure::Environment(why) | Failure::Usage(why) | Failure::Wrong(why) => why,
        Failure::BadInput { fault, .. } => fault.message,
        Failure::ClosedPipe | Failure::Reported(_) => "its run was cut short".into(),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    #[test]
    fn even_the_largest_test_is_generated_once() {
        let (task, exam) = (TASKS[0], Exam::new(None, |task| task.about().limits, true));
        let load = || exam.paper(task).suite.tests.last().unwrap().load(task).unwrap();
        let first = load();
        assert!(first.input.len() > 1 << 20 && Arc::ptr_eq(&first, &load()));
    }
}
