use super::arguments::{LanguageArgument, LimitArguments};
use super::task::{Parts, TaskOrPath};
use crate::failure::{Failure, Result};
use crate::files::Protected;
use crate::judge::{self, Inspection};
use crate::progress::Ticker;
use crate::speech::say;
use crate::{report, terminal};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  olymp inspect package.zip --verify
  olymp inspect my-tests --model brute.py --json")]
pub struct Inspect {
    #[command(flatten)]
    task: TaskOrPath,
    /// Also judge the package's own solutions, and hold each against its label
    #[arg(long)]
    verify: bool,
    #[command(flatten)]
    limits: LimitArguments,
    /// Print one JSON object in place of the report
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    language: LanguageArgument,
    #[command(flatten)]
    parts: Parts,
}

impl Inspect {
    pub fn run(self) -> Result {
        self.language.choose(self.json);
        let _cache = self.parts.open_cache()?;
        let mut protected = Protected::default();
        self.task.task.path().inspect(|path| protected.add(path));
        let problem = self.limits.applied_to(self.task.task.problem_with_all_tests()?);
        let jury = self.parts.jury(problem, &mut protected)?;
        protected.refuse_as_stdout()?;
        self.parts.sandbox.warn_of_shortfall();
        let ticker = Ticker::new();
        let announce = |activity: &str| ticker.say(activity);
        let jury = if self.verify { jury.ready(None, &announce)? } else { jury.into() };
        jury.build_needed_programs()?;
        let solutions = self.verify.then(|| judge::verify(&jury, &announce)).transpose()?;
        announce(&say!("building-programs"));
        let inspection = Inspection::of(&jury, solutions);
        drop(ticker);
        match self.json {
            true => terminal::print(report::inspection_json(&inspection))?,
            false => terminal::print(report::inspection(&inspection))?,
        }
        let disagrees = inspection.solutions.iter().flatten().any(|it| it.agrees() == Some(false));
        if disagrees { Err(Failure::REJECTED) } else { Ok(()) }
    }
}
