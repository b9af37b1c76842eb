use std::path::PathBuf;
use std::time::Duration;

use super::arguments::{Submission, TaskArgument, positive};
use crate::diagnose::Diagnosis;
use crate::failure::{Failure, Result};
use crate::files::{Output, Protected};
use crate::judge::{self, Hunt, Judgement, Runner};
use crate::{report, terminal};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  olymp stress pebbles mine.cpp --save failing.in
  olymp stress cups --seconds 60 --seed 7 -- node mine.js")]
pub struct Stress {
    #[command(flatten)]
    task: TaskArgument,
    #[command(flatten)]
    submission: Submission,
    /// Keep the failing input
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Another seed tries other inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How long to hunt; shrinking takes up to half as long again, or 5 s
    #[arg(long, default_value = "10", value_parser = positive)]
    seconds: f64,
    /// Also try inputs whose answers rest on our rulings
    #[arg(long)]
    rulings: bool,
}

impl Stress {
    pub fn run(self) -> Result {
        let (task, mut protected) = (self.task.task, Protected::default());
        let (solution, limits) =
            (self.submission.solution(&mut protected), self.submission.limits(task));
        protected.refuse_as_stdout()?;
        let keep = Output::optional(self.save.as_deref(), &protected)?;
        let mut runner = match Runner::new(task, limits, &solution)? {
            Ok(runner) => runner,
            Err(error) => {
                terminal::print(report::judgement(
                    &Judgement::new(task, limits, Some(error)),
                    None,
                ))?;
                return Err(Failure::REJECTED);
            }
        };
        let time = Duration::from_secs_f64(self.seconds);
        let bag =
            judge::hunt(&mut runner, &Hunt { seed: self.seed, time, allow_rulings: self.rulings })?;
        let mut diagnosis = Diagnosis::default();
        if let Some(catch) = &bag.catch {
            diagnosis.observe(&runner, &catch.input, catch.answer.clone(), &catch.run)?;
        }
        terminal::print(report::stress(&bag, diagnosis.hint().as_ref()))?;
        let Some(catch) = bag.catch else { return Ok(()) };
        if let Some(file) = keep {
            let saved = format!("The input is saved in {}.", file.name);
            file.save(&catch.input)?;
            terminal::aside(saved);
        }
        Err(Failure::REJECTED)
    }
}
