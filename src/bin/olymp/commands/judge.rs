use std::path::PathBuf;

use super::arguments::{Submission, TaskArgument};
use crate::diagnose::Diagnosis;
use crate::failure::{Failure, Result};
use crate::files::{Output, Protected, is_standard};
use crate::judge::{self, Judgement, Runner, Suite, Verdict};
use crate::{report, terminal};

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
        let mut diagnosis = Diagnosis::default();
        let judgement = match Runner::new(task, limits, &solution)? {
            Ok(runner) => {
                judge::grade(&runner, &suite, self.all, keep, &mut |input, answer, run| {
                    diagnosis.observe(&runner, input, answer, run)
                })?
            }
            Err(error) => Judgement::new(task, limits, Some(error)),
        };
        let hint = diagnosis.hint();
        match self.json {
            true => terminal::print(report::json(&judgement, hint.as_ref()))?,
            false => terminal::print(report::judgement(&judgement, hint.as_ref()))?,
        }
        if judgement.verdict() == Verdict::Ac { Ok(()) } else { Err(Failure::REJECTED) }
    }
}
