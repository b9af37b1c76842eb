//! A task as plain data. Knows no format and no task.

mod checker;
mod insight;
mod limits;
mod programs;
pub mod scoring;
mod test;

pub use checker::{Case, Checker, Comparison, KattisScore, Protocol, Spacing};
pub use insight::{Insight, Slip, Trial};
pub use limits::{Limits, OtherLimits, TimeRule, TimedSolution};
pub use programs::{Building, Code, Label, Labelled, Validator, ValidatorProtocol};
pub use scoring::{Credit, Outcome, Scoring};
pub use test::{Content, Test};

use std::path::Path;

pub struct Problem {
    pub name: String,
    /// Its titles and aliases, by which a pupil may have named a file.
    pub other_names: Vec<String>,
    /// Where it came from: `built-in`, `kattis`, `sinol`, `cms`, `polygon`, `companion` or `plain`.
    pub format: &'static str,
    /// The format's own version, if it has several.
    pub version: Option<String>,
    pub limits: Limits,
    /// Where several apply to one run, the last holds.
    pub other_limits: Vec<OtherLimits>,
    /// Set if the time limit follows from the times of its solutions. That in `limits` then holds
    /// only if none of them runs.
    pub time_rule: Option<TimeRule>,
    /// The original judge states none.
    pub limits_are_ours: bool,
    /// Its tests come with no word on how outputs are compared, or on named files.
    pub has_bare_tests: bool,
    pub files: NamedFiles,
    /// In the order in which they run.
    pub tests: Vec<Test>,
    /// Says what is missing, if they are not all of the task's tests and so can give no score.
    pub lack_of_tests: Option<String>,
    pub scoring: Scoring,
    /// The original judge has none.
    pub subtasks_are_ours: bool,
    pub checker: Checker,
    /// An output must also pass these, if `checker` is a program.
    pub more_checkers: Vec<Code>,
    pub checker_limits: Limits,
    pub building: Building,
    /// For a task that has no tests, since each test has its own.
    pub comparison: Comparison,
    /// Right solutions, the most trusted first. The first that builds is the model.
    pub models: Vec<Code>,
    /// An input must pass them all.
    pub validators: Vec<Validator>,
    /// Prints an input, given a seed.
    pub generator: Option<Code>,
    /// The package's own solutions, right ones included.
    pub labelled: Vec<Labelled>,
    /// The most that a solution may print, if the task says.
    pub output_megabytes: Option<u64>,
    /// Answers, inputs and known mistakes, for a built-in task.
    pub insight: Option<&'static dyn Insight>,
    /// What was assumed or passed over in reading it.
    pub notes: Vec<Note>,
    /// Holds the files of an archive for as long as they are needed.
    #[expect(dead_code, reason = "it is only kept alive")]
    pub unpacked: Option<Unpacked>,
}

/// A sentence for the user. One about a limit or the checker is dropped if the user gives that.
pub struct Note {
    pub about: Topic,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    TimeLimit,
    MemoryLimit,
    Checker,
    Other,
}

/// `None` stands for the standard stream.
#[derive(Clone, Default, PartialEq)]
pub struct NamedFiles {
    pub input: Option<String>,
    pub output: Option<String>,
}

/// A folder that is there for as long as this lives.
pub type Unpacked = Box<dyn AsRef<Path> + Send + Sync>;

impl Problem {
    /// A pass-or-fail task with the default limits, whose outputs are compared word by word.
    pub fn new(name: impl Into<String>, format: &'static str, tests: Vec<Test>) -> Self {
        Self {
            name: name.into(),
            other_names: Vec::new(),
            format,
            version: None,
            limits: Limits::DEFAULT,
            other_limits: Vec::new(),
            time_rule: None,
            limits_are_ours: false,
            has_bare_tests: false,
            subtasks_are_ours: false,
            insight: None,
            files: NamedFiles::default(),
            scoring: Scoring::pass_or_fail(tests.len()),
            tests,
            lack_of_tests: None,
            checker: Checker::Comparison,
            more_checkers: Vec::new(),
            checker_limits: Limits::OF_TASK_PROGRAMS,
            building: Building::default(),
            comparison: Comparison::default(),
            models: Vec::new(),
            validators: Vec::new(),
            generator: None,
            labelled: Vec::new(),
            output_megabytes: None,
            notes: Vec::new(),
            unpacked: None,
        }
    }

    /// The same, for tests that come with nothing else.
    pub fn of_bare_tests(name: impl Into<String>, format: &'static str, tests: Vec<Test>) -> Self {
        let mut problem = Self { has_bare_tests: true, ..Self::new(name, format, tests) };
        problem.comparisons().for_each(|comparison| comparison.guesses_reals = true);
        problem
    }

    /// Its own, and those of its tests.
    pub fn comparisons(&mut self) -> impl Iterator<Item = &mut Comparison> {
        self.tests.iter_mut().map(|test| &mut test.comparison).chain([&mut self.comparison])
    }

    /// An input that is no test is compared as the last test is.
    pub fn comparison_on(&self, place: Option<usize>) -> Comparison {
        place
            .map_or(self.tests.last(), |it| self.tests.get(it))
            .map_or(self.comparison, |it| it.comparison)
    }

    pub fn note(&mut self, about: Topic, text: impl Into<String>) {
        self.notes.push(Note { about, text: text.into() });
    }

    /// For the test at a `place`, or else for any input, in the language with this id.
    pub fn limits_for(&self, place: Option<usize>, language: Option<&str>) -> Limits {
        let applies = |other: &&OtherLimits| {
            other.language.is_none_or(|id| Some(id) == language)
                && other.tests.as_ref().is_none_or(|it| place.is_some_and(|at| it.contains(&at)))
        };
        self.other_limits.iter().filter(applies).fold(self.limits, |limits, other| Limits {
            seconds: other.seconds.unwrap_or(limits.seconds),
            megabytes: other.megabytes.unwrap_or(limits.megabytes),
        })
    }

    /// Each limit that is given holds for every test and language.
    pub fn set_limits(&mut self, seconds: Option<f64>, megabytes: Option<f64>) {
        let before = self.limits;
        if let Some(seconds) = seconds {
            (self.limits.seconds, self.time_rule) = (seconds, None);
            self.other_limits.iter_mut().for_each(|other| other.seconds = None);
            self.notes.retain(|note| note.about != Topic::TimeLimit);
        }
        if let Some(megabytes) = megabytes {
            self.limits.megabytes = megabytes;
            self.other_limits.iter_mut().for_each(|other| other.megabytes = None);
            self.notes.retain(|note| note.about != Topic::MemoryLimit);
        }
        self.other_limits.retain(|other| other.seconds.or(other.megabytes).is_some());
        self.limits_are_ours &= self.limits == before;
    }

    /// In bytes, for an input whose answer has so many.
    pub fn output_limit(&self, answer_bytes: u64) -> u64 {
        (self.output_megabytes.unwrap_or(Limits::OUTPUT_MEGABYTES) << 20).max(2 * answer_bytes)
    }

    pub fn is_compared_exactly(&self) -> bool {
        let comparison = self.comparison_on(None);
        matches!(self.checker, Checker::Comparison)
            && comparison.absolute.or(comparison.relative).is_none()
    }

    /// The files of its tests and programs.
    pub fn files_read(&self) -> impl Iterator<Item = &Path> {
        let contents =
            self.tests.iter().flat_map(|test| [&test.input].into_iter().chain(&test.answer));
        let checker =
            if let Checker::Program { code, .. } = &self.checker { Some(code) } else { None };
        let programs = self.models.iter().chain(checker).chain(&self.generator);
        let programs = programs.chain(self.validators.iter().map(|it| &it.code));
        let programs = programs.chain(self.labelled.iter().map(|it| &it.code));
        contents.filter_map(Content::path).chain(programs.map(|code| &*code.path))
    }

    /// Takes the tests of `other` with their points, checks them as it did its own last test,
    /// and returns its own.
    pub fn replace_tests(&mut self, mut other: Self) -> Vec<Test> {
        if let Some(last) = self.tests.last() {
            for test in &mut other.tests {
                test.comparison = last.comparison;
                test.checker_arguments.clone_from(&last.checker_arguments);
            }
        }
        self.scoring = other.scoring;
        self.other_limits.retain(|limits| limits.tests.is_none());
        self.validators.iter_mut().for_each(|validator| validator.arguments_of_tests.clear());
        self.notes.extend(other.notes.into_iter().filter(|note| note.about == Topic::Other));
        std::mem::replace(&mut self.tests, other.tests)
    }
}
