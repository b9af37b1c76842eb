//! The result of judging, for people and as JSON. The JSON fields are kept for good.

use std::fmt;

use serde::{Serialize, Serializer};

use super::hints::Hint;
use super::launch::Usage;
use super::program::CompileError;
use super::verdict::{Verdict, megabytes};
use crate::catalog::{About, AnyTask, Limits};
use crate::terminal::{self, STRONG};
use crate::wording::{counted, indented, table};

const COMPILER_LINES: usize = 40;

#[derive(Serialize)]
pub struct Report {
    #[serde(rename = "task", serialize_with = "by_name")]
    about: &'static About,
    #[serde(skip)]
    limits: Limits,
    pub verdict: Verdict,
    pub(super) score: u32,
    pub(super) tests: Vec<TestResult>,
    pub(super) skipped: Vec<String>,
    pub(super) subtasks: Vec<SubtaskResult>,
    pub(super) failure: Option<FirstFailure>,
    pub(super) hint: Option<Hint>,
    pub(super) notes: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct TestResult {
    pub name: String,
    pub subtask: Option<usize>,
    pub verdict: Verdict,
    #[serde(flatten)]
    pub usage: Usage,
}

#[derive(Serialize)]
pub(super) struct SubtaskResult {
    pub number: usize,
    pub condition: &'static str,
    pub verdict: Verdict,
    pub score: u32,
    pub points: u32,
}

#[derive(Serialize)]
pub(super) struct FirstFailure {
    /// `None` for a compile error.
    pub test: Option<String>,
    #[serde(serialize_with = "without_styles")]
    pub details: String,
}

fn by_name<S: Serializer>(about: &&About, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(about.name)
}

fn without_styles<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&anstream::adapter::strip_str(text))
}

impl Report {
    pub(super) fn new(task: &dyn AnyTask, limits: Limits) -> Self {
        Self {
            about: task.about(),
            limits,
            verdict: Verdict::Ac,
            score: 0,
            tests: Vec::new(),
            skipped: Vec::new(),
            subtasks: Vec::new(),
            failure: None,
            hint: None,
            notes: Vec::new(),
        }
    }

    pub fn of_compile_error(task: &dyn AnyTask, limits: Limits, error: &CompileError) -> Self {
        let failure = FirstFailure { test: None, details: indented(&error.0, COMPILER_LINES) };
        Self { verdict: Verdict::Ce, failure: Some(failure), ..Self::new(task, limits) }
    }

    fn tables(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { about, limits, .. } = self;
        let whose = if about.limits_are_ours && *limits == about.limits { " (ours)" } else { "" };
        writeln!(f, "{STRONG}{}{STRONG:#}, limits {limits}{whose}\n", about.name)?;
        let tests = self.tests.iter().map(|TestResult { name, verdict, usage, .. }| {
            [
                name.clone(),
                verdict.code(),
                format!("{} ms", usage.cpu_ms),
                megabytes(usage.memory_kb),
            ]
        });
        f.write_str(&table(["test", "verdict", ">CPU time", ">memory"], tests))?;
        if !self.skipped.is_empty() {
            let skipped = counted(self.skipped.len(), "test");
            writeln!(f, "{skipped} of lost subtasks skipped; --all runs them.")?;
        }
        if !self.subtasks.is_empty() {
            let heading = if about.subtasks_are_ours { "subtask (ours)" } else { "subtask" };
            let subtasks = self.subtasks.iter().map(|it| {
                let points = format!("{} of {}", it.score, it.points);
                [format!("{}: {}", it.number, it.condition), it.verdict.code(), points]
            });
            write!(f, "\n{}", table([heading, "verdict", ">points"], subtasks))?;
        }
        writeln!(f)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.tests.is_empty() {
            self.tables(f)?;
        }
        match &self.failure {
            Some(FirstFailure { test: Some(test), details }) => {
                writeln!(f, "{STRONG}First failure{STRONG:#}: {test}\n{details}")?;
            }
            Some(FirstFailure { details, .. }) => writeln!(f, "The compiler says:\n{details}")?,
            None => {}
        }
        if let Some(hint) = &self.hint {
            if self.verdict != Verdict::Wa {
                writeln!(f, "Other tests got wrong answers.")?;
            }
            writeln!(f, "{hint}")?;
        }
        for note in &self.notes {
            writeln!(f, "{}", terminal::labelled("Note", note))?;
        }
        writeln!(f, "{}, {} of 100 points", self.verdict, self.score)
    }
}
