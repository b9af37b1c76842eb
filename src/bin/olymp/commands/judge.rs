use std::path::PathBuf;

use super::arguments::{Submission, TaskArgument};
use crate::failure::{Failure, Result};
use crate::files::{Output, Protected, is_standard};
use crate::judge::{self, Report, Runner, Suite, Verdict};
use crate::terminal;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  olymp judge threshold mine.cpp --save failing.in
  olymp judge cups mine.py --tests my-tests --json
  olymp judge pebbles --memory-limit 256 -- java Main.java")]
pub struct Judge {
    #[command(flatten)]
    task: TaskArgument,
    #[command(flatten)]
    submission: Submission,
    /// Use your own NAME.in files, each with a NAME.out or NAME.ans
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// Go on with a subtask that is already lost
    #[arg(long)]
    all: bool,
    /// Keep the first failing input
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print one JSON object in place of the report
    #[arg(long)]
    json: bool,
}

impl Judge {
    pub fn run(self) -> Result {
        if self.json && self.save.as_deref().is_some_and(is_standard) {
            return Err(Failure::Usage("--json needs standard output: --save to a file".into()));
        }
        let (task, mut protected) = (self.task.task, Protected::default());
        let (solution, limits) =
            (self.submission.solution(&mut protected), self.submission.limits(task));
        let suite =
            self.tests.as_deref().map_or_else(|| Ok(Suite::built_in(task)), Suite::in_folder)?;
        suite.protect(&mut protected);
        protected.refuse_as_stdout()?;
        let keep = Output::optional(self.save.as_deref(), &protected)?;
        let report = match Runner::new(task, limits, &solution)? {
            Ok(runner) => judge::grade(&runner, &suite, self.all, keep)?,
            Err(error) => Report::of_compile_error(task, limits, &error),
        };
        match self.json {
            true => {
                terminal::print(serde_json::to_string(&report).expect("a report is plain data"))?
            }
            false => terminal::print(&report)?,
        }
        if report.verdict == Verdict::Ac { Ok(()) } else { Err(Failure::REJECTED) }
    }
}
