//! Runs a solution on a task's tests, several at a time for as long as that can change no verdict.
//!
//! Runs that share the machine slow each other down. So they get only a part of the time limit, and
//! one that does not end well within it counts for nothing: it is run again, alone.

use std::collections::HashMap;
use std::path::PathBuf;

use super::Announce;
use super::runner::{Run, Runner};
use super::verdict::Verdict;
use crate::failure::Result;
use crate::parallel;
use crate::problem::{Limits, Test};
use crate::speech::say;

/// The time that a run gets in company, which is all that is lost if it must be run again.
const SHARE_OF_LIMIT: f64 = 1.0 / 3.0;
const MOST_SECONDS: f64 = 1.0;
/// A search that watches the clock may answer worse if it has waited longer than this for a core.
const HARMLESS_WAIT_MS: u64 = 100;

pub struct Series<'a> {
    runner: &'a Runner,
    announce: Announce<'a>,
    /// Packages link one test into several subtasks, and it needs to run only once. For each test,
    /// this has the place of the first that is the same.
    originals: Vec<usize>,
    /// Runs that were made ahead of their turn, by their tests' places.
    ahead: HashMap<usize, Run>,
    may_share: bool,
}

impl<'a> Series<'a> {
    pub fn new(runner: &'a Runner, announce: Announce<'a>) -> Self {
        let (tests, mut first_with) = (&runner.jury().problem.tests, HashMap::new());
        let terms = |place: usize| {
            let Test { comparison, checker_arguments, .. } = &tests[place];
            (comparison, checker_arguments, runner.submission.limits_on(Some(place)))
        };
        let original = |place| {
            let first = files_of(&tests[place]).map(|it| *first_with.entry(it).or_insert(place));
            first.filter(|&first| terms(first) == terms(place)).unwrap_or(place)
        };
        let originals = (0..tests.len()).map(original).collect();
        let may_share = parallel::workers() > 1 && runner.program.is_kept_apart();
        Self { runner, announce, originals, ahead: HashMap::new(), may_share }
    }

    /// The place of the first test that is the same as this one.
    pub fn original(&self, place: usize) -> usize {
        self.originals[place]
    }

    /// The run on the test at `place`. Some of the tests that are `likely_next` may run beside it.
    /// Of a right output, only the first byte is kept.
    pub fn run(&mut self, place: usize, likely_next: impl Iterator<Item = usize>) -> Result<Run> {
        if self.may_share && !self.ahead.contains_key(&place) {
            let is_new = |&it: &usize| self.originals[it] == it && !self.ahead.contains_key(&it);
            let places = Vec::from_iter([place].into_iter().chain(likely_next.filter(is_new)));
            let is_last =
                |run: &Option<Run>| run.as_ref().is_none_or(|it| it.verdict != Verdict::Ac);
            let runs = self.runner.map_until(&places, |&place| self.in_company(place), is_last);
            self.may_share = runs.iter().all(Option::is_some);
            self.ahead.extend(places.into_iter().zip(runs.into_iter().flatten()));
        }
        let alone = |this: &Self| parallel::alone(|| this.run_within(place, this.limits(place)));
        self.ahead.remove(&place).map_or_else(|| alone(self), Ok)
    }

    fn in_company(&self, place: usize) -> Option<Run> {
        let limits = self.limits(place);
        let seconds = MOST_SECONDS.min(limits.seconds * SHARE_OF_LIMIT);
        let run = self.run_within(place, Limits { seconds, ..limits }).ok()?;
        let has_waited = run.finished.usage.wall_ms > run.finished.usage.cpu_ms + HARMLESS_WAIT_MS;
        let counts = run.verdict == Verdict::Ac || run.verdict == Verdict::Wa && !has_waited;
        counts.then_some(Run { limits, ..run })
    }

    fn limits(&self, place: usize) -> Limits {
        self.runner.submission.limits_on(Some(place))
    }

    fn run_within(&self, place: usize, limits: Limits) -> Result<Run> {
        let jury = self.runner.jury();
        let (test, count) = (&jury.problem.tests[place], jury.problem.tests.len());
        (self.announce)(&say!(
            "running-test",
            number = place + 1,
            count = count,
            name = &test.name
        ));
        let mut run = self.runner.run(&*jury.load(test)?, limits)?;
        if run.verdict == Verdict::Ac {
            for output in [&mut run.output].into_iter().chain(&mut run.beside_named_file) {
                *output = output.iter().take(1).copied().collect();
            }
        }
        Ok(run)
    }
}

fn files_of(test: &Test) -> Option<[PathBuf; 2]> {
    Some([test.input.real_path()?, test.answer.as_ref()?.real_path()?])
}
