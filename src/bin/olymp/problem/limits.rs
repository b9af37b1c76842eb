//! The time and the memory that a run may take.

use super::programs::Code;
use crate::wording::shown_megabytes;

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Limits {
    pub seconds: f64,
    /// In units of 2^20 bytes, as judges count.
    pub megabytes: f64,
}

impl Limits {
    /// For a task that states none, in a format that has no rule of its own.
    pub const DEFAULT: Self = Self { seconds: 2.0, megabytes: 256.0 };
    /// Far more than a checker, a validator or a generator needs.
    pub const OF_TASK_PROGRAMS: Self = Self { seconds: 10.0, megabytes: 2048.0 };
    /// Twice the longest answer of any built-in task.
    pub const OUTPUT_MEGABYTES: u64 = 16;

    pub fn milliseconds(&self) -> u64 {
        (self.seconds * 1000.0).round() as u64
    }

    pub fn kilobytes(&self) -> u64 {
        (self.megabytes * 1024.0).round() as u64
    }
}

impl std::fmt::Display for Limits {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} s, {} MB", self.seconds, shown_megabytes(self.megabytes))
    }
}

/// Limits for some tests or for one language, in place of the task's.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct OtherLimits {
    /// What the package calls these tests, such as `group 2`. Empty if it is all of them.
    pub scope: String,
    /// Places in the list of tests. `None` is all of them.
    pub tests: Option<Vec<usize>>,
    /// A language's id, such as `python`. `None` is all of them.
    pub language: Option<&'static str>,
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
}

/// Makes a time limit out of the longest run of some of a package's solutions.
pub struct TimeRule {
    pub factor: f64,
    /// The limit is rounded up to a multiple of so many seconds.
    pub step: f64,
    /// The slowest language first.
    pub timed_solutions: Vec<TimedSolution>,
}

/// A solution that must not exceed the time limit.
pub struct TimedSolution {
    pub code: Code,
    /// The places of the package's tests on which that holds.
    pub tests: Vec<usize>,
    /// Whether a run that crashes counts too. Or else it shows that the solution does not work here.
    pub may_crash: bool,
}

impl TimeRule {
    /// In seconds, as is the `longest` run.
    pub fn limit_for(&self, longest: f64) -> f64 {
        let steps = (longest * self.factor / self.step).ceil().max(1.0);
        (steps * self.step * 1000.0).round().max(1.0) / 1000.0
    }
}
