//! Derives a time limit from the times of a package's solutions, only as far as a verdict needs.
//!
//! The limit starts at the least that the rule can give, and each timed run can only raise it. So a
//! run that ends within it is within the final one too, and only a run that does not must wait.

use std::sync::{Mutex, MutexGuard};

use super::Jury;
use super::models::PATIENT_SECONDS;
use super::task_program::TaskProgram;
use crate::cache::{self, Key};
use crate::failure::Result;
use crate::judge::{Announce, Verdict};
use crate::parallel;
use crate::problem::{Limits, Test, TimeRule, TimedSolution};
use crate::process::{End, machine};
use crate::speech::say;

/// Timing goes on until the limit is so many times higher, since the run that waits is made again.
const LEAST_RISE: f64 = 1.5;

#[derive(Default)]
pub struct Timing(Mutex<Progress>);

#[derive(Default)]
struct Progress {
    /// Of all runs so far, in seconds.
    longest: f64,
    has_any_ended_well: bool,
    /// One for each solution, once the first is needed.
    solutions: Vec<SolutionTimes>,
    is_final: bool,
}

/// What the solutions may be timed on.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    HardTest,
    AllTests,
}

/// How far one solution has been timed.
struct SolutionTimes {
    /// `None` if it does not build.
    program: Option<TaskProgram>,
    may_crash: bool,
    key: Option<Key>,
    /// The places of the tests that it is yet to run on, the largest last.
    untimed: Vec<usize>,
    longest: f64,
}

impl Jury {
    /// As [`Problem::limits_for`](crate::problem::Problem::limits_for), with the derived time limit
    /// as far as it is known.
    pub fn limits_for(&self, place: Option<usize>, language: Option<&str>) -> Limits {
        let limits = self.problem.limits_for(place, language);
        let Some(rule) = &self.problem.time_rule else { return limits };
        let progress = self.progress();
        let seconds = rule.limit_for(progress.longest);
        match progress.is_final && !progress.has_any_ended_well {
            true => Limits { seconds: seconds.max(limits.seconds), ..limits },
            false => Limits { seconds, ..limits },
        }
    }

    pub fn is_time_limit_final(&self) -> bool {
        self.problem.time_rule.is_none() || self.progress().is_final
    }

    pub fn note_on_time_limit(&self) -> Option<String> {
        let (factor, seconds) =
            (self.problem.time_rule.as_ref()?.factor, self.limits_for(None, None).seconds);
        let Progress { longest, has_any_ended_well, is_final, .. } = *self.progress();
        Some(match (is_final, has_any_ended_well) {
            (false, _) => say!("time-limit-at-least", seconds = seconds),
            (true, true) => {
                say!("time-limit-derived", seconds = seconds, factor = factor, longest = longest)
            }
            (true, false) => say!("time-limit-underived", seconds = seconds),
        })
    }

    /// For a run that has exceeded the limit, perhaps on the test at a `place`. Says whether the
    /// limit is now higher; if not, it is final.
    pub fn raise_time_limit(&self, place: Option<usize>, announce: Announce) -> Result<bool> {
        self.raise(place, Extent::AllTests, announce)
    }

    /// The same for one who cannot wait long. Only that test is timed, so the limit may stay open.
    pub fn raise_time_limit_by(&self, place: usize, announce: Announce) -> Result<bool> {
        self.raise(Some(place), Extent::HardTest, announce)
    }

    fn raise(&self, hard: Option<usize>, extent: Extent, announce: Announce) -> Result<bool> {
        let before = self.limits_for(None, None).seconds;
        let hard = hard.filter(|_| self.spare_tests.is_empty());
        self.time_until(before * LEAST_RISE, hard, extent, announce)?;
        Ok(self.limits_for(None, None).seconds > before)
    }

    pub fn settle_time_limit(&self, announce: Announce) -> Result {
        self.time_until(f64::INFINITY, None, Extent::AllTests, announce)
    }

    /// Times the solutions until the limit reaches the `goal`. What is hard for one solution is
    /// likely so for the others, so all of them run on the `hard` test first.
    fn time_until(
        &self,
        goal: f64,
        hard: Option<usize>,
        extent: Extent,
        announce: Announce,
    ) -> Result {
        let Some(rule) = &self.problem.time_rule else { return Ok(()) };
        let progress = &mut *self.progress();
        if progress.solutions.is_empty() {
            announce(&say!("building-programs"));
            self.start_timing(rule, progress)?;
        }
        while rule.limit_for(progress.longest) < goal {
            let solutions = &mut progress.solutions;
            let on_hard = solutions.iter().enumerate().find_map(|(solution, times)| {
                Some((solution, times.untimed.iter().position(|&place| Some(place) == hard)?))
            });
            let on_any = || {
                solutions
                    .iter()
                    .enumerate()
                    .find_map(|(solution, it)| Some((solution, it.untimed.len().checked_sub(1)?)))
            };
            let Some((solution, turn)) =
                on_hard.or_else(|| on_any().filter(|_| extent == Extent::AllTests))
            else {
                break;
            };
            progress.has_any_ended_well |= self.time(&mut solutions[solution], turn, announce)?;
            progress.longest = progress.longest.max(solutions[solution].longest);
        }
        progress.is_final = progress.solutions.iter().all(|times| times.untimed.is_empty());
        Ok(())
    }

    /// Builds the solutions, and takes from the cache the times of those that were timed before.
    fn start_timing(&self, rule: &TimeRule, progress: &mut Progress) -> Result {
        let (tests, mut hashes) = (self.tests_of_package(), Vec::new());
        for test in tests.iter().filter(|_| cache::is_open()) {
            hashes.push(Key::new("test").with(self.read(&test.input)?).name());
        }
        let start = |&TimedSolution { ref code, tests: ref places, may_crash }: &TimedSolution| {
            let program = TaskProgram::build(code, self.is_confined).ok();
            // A school's machines may share one home folder.
            let key =
                program.as_ref().and_then(|program| self.key_of(program, "time")).map(|key| {
                    key.with(machine::processor())
                        .with_each(places.iter().map(|&place| &hashes[place]))
                });
            let kept = key.as_ref().and_then(cache::find_bytes).and_then(|it| it.try_into().ok());
            let mut untimed =
                if program.is_some() && kept.is_none() { places.clone() } else { Vec::new() };
            untimed.sort_by_cached_key(|&place| tests[place].input.size());
            SolutionTimes {
                program,
                may_crash,
                key,
                untimed,
                longest: kept.map_or(0.0, f64::from_le_bytes),
            }
        };
        progress.solutions = parallel::map(&rule.timed_solutions, start);
        progress.longest = progress.solutions.iter().map(|it| it.longest).fold(0.0, f64::max);
        progress.has_any_ended_well = progress.longest > 0.0;
        Ok(())
    }

    /// Runs a solution on the test that has this `turn` among its untimed ones. Says whether the run
    /// counts.
    fn time(&self, times: &mut SolutionTimes, turn: usize, announce: Announce) -> Result<bool> {
        let program = times.program.as_ref().expect("it has tests only if it is built");
        let test = &self.tests_of_package()[times.untimed[turn]];
        announce(&say!("timing-model", name = &program.name, test = &test.name));
        let input = self.read(&test.input)?;
        let run = parallel::alone(|| self.run_model(program, &input, PATIENT_SECONDS))?;
        times.untimed.remove(turn);
        let counts =
            run.verdict == Verdict::Ac || times.may_crash && run.finished.end != End::Stopped;
        if counts {
            times.longest = times.longest.max(run.finished.usage.cpu_ms.max(1) as f64 / 1000.0);
        } else {
            times.untimed.clear();
        }
        // What a broken solution or an overloaded machine gives must not set the limit for good.
        times.key.take_if(|_| !counts || machine::load() > 1.0);
        if let Some(key) = times.key.as_ref().filter(|_| times.untimed.is_empty()) {
            cache::keep_bytes(key, &times.longest.to_le_bytes());
        }
        Ok(counts)
    }

    fn tests_of_package(&self) -> &[Test] {
        if self.spare_tests.is_empty() { &self.problem.tests } else { &self.spare_tests }
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.timing.0.lock().expect("no holder panics")
    }
}
