use std::path::PathBuf;
use std::time::Duration;

use super::arguments::{SolutionArguments, TaskArgument, positive};
use crate::failure::{Failure, Result};
use crate::files::{Output, Protected};
use crate::judge::{self, Hunt, Judgement, Jury, Runner};
use crate::progress::Ticker;
use crate::{diagnose, report, terminal};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  olymp stress pebbles mine.cpp --save failing.in
  olymp stress cups --seconds 60 --seed 7 -- node mine.js")]
pub struct Stress {
    #[command(flatten)]
    task: TaskArgument,
    #[command(flatten)]
    solution: SolutionArguments,
    /// Keep the failing input
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Another seed tries other inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How long to hunt; shrinking takes up to half as long again, or 5 s
    #[arg(long, default_value = "10", value_parser = positive)]
    seconds: f64,
    /// Give the failing input alone, with no search for its cause
    #[arg(long)]
    quick: bool,
    /// Also try inputs whose answers rest on our rulings
    #[arg(long)]
    rulings: bool,
}

impl Stress {
    pub fn run(self) -> Result {
        let mut protected = Protected::default();
        let jury = Jury::new(self.solution.limits.applied_to(self.task.problem()));
        let submission = self.solution.submit(jury.into(), &mut protected)?;
        let source = submission.solution.source();
        protected.refuse_as_stdout()?;
        let keep = Output::optional(self.save.as_deref(), &protected)?;
        let ticker = Ticker::new();
        ticker.say("building");
        let runner = match Runner::new(&submission)? {
            Ok(runner) => runner,
            Err(error) => {
                drop(ticker);
                let judgement = Judgement::of_compile_error(&submission, error);
                let diagnosis =
                    report::diagnosis(&diagnose::diagnose_compile_error(&judgement), source);
                terminal::print(report::judgement(&judgement, false) + &diagnosis)?;
                return Err(Failure::REJECTED);
            }
        };
        let time = Duration::from_secs_f64(self.seconds);
        let hunt = Hunt { seed: self.seed, time, allow_rulings: self.rulings };
        let bag = judge::hunt(&runner, &hunt, &|activity| ticker.say(activity))?;
        drop(ticker);
        terminal::print(report::stress(&submission, &hunt, &bag))?;
        let Some(catch) = bag.catch else { return Ok(()) };
        if let Some(note) = runner.program.hindrance(&catch.run.finished) {
            terminal::print(format_args!("\n{}", terminal::labelled("Note", &note)))?;
        }
        if let Some(file) = keep {
            let saved = format!("The input is saved in {}.", file.name);
            file.save_unless_unread(&catch.pair.input)?;
            terminal::aside(saved);
        }
        if !self.quick {
            let ticker = Ticker::new();
            let diagnosis = diagnose::diagnose_catch(&runner, &catch, &|it| ticker.say(it));
            drop(ticker);
            terminal::print_any(report::diagnosis(&diagnosis, source))?;
        }
        Err(Failure::REJECTED)
    }
}
