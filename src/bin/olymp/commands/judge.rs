use std::path::PathBuf;

use super::arguments::{LanguageArgument, SolutionArguments};
use super::task::{Parts, TaskOrPath};
use crate::diagnose::{self, Diagnosis};
use crate::failure::{Failure, Result};
use crate::files::{Output, Protected, is_standard};
use crate::judge::{self, Judgement, Runner, Submission, Verdict};
use crate::progress::Ticker;
use crate::{import, process, report, terminal};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  olymp judge threshold mine.cpp --save failing.in
  olymp judge package.zip mine.py --json
  olymp judge my-tests mine.cpp --model brute.py --time-limit 1
  olymp judge pebbles Main.java --memory-limit 256
  olymp judge cups -- node mine.js")]
pub struct Judge {
    #[command(flatten)]
    task: TaskOrPath,
    #[command(flatten)]
    solution: SolutionArguments,
    /// Use your own tests, such as NAME.in files with NAME.out or NAME.ans
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// Go on with a subtask that is already lost
    #[arg(long)]
    all: bool,
    /// Keep the first failing input
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Give the verdict alone, with no search for its cause
    #[arg(long)]
    quick: bool,
    /// List every test, and all that the compiler says
    #[arg(long)]
    verbose: bool,
    /// Print one JSON object in place of the report
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    language: LanguageArgument,
    #[command(flatten)]
    parts: Parts,
}

impl Judge {
    pub fn run(self) -> Result {
        self.language.choose(self.json);
        if self.json && self.save.as_deref().is_some_and(is_standard) {
            return Err(Failure::Usage("--json needs standard output: --save to a file".into()));
        }
        let mut protected = Protected::default();
        self.task.task.path().inspect(|path| protected.add(path));
        let problem = self.solution.limits.applied_to(self.task.task.problem()?);
        let jury = self.parts.jury(problem, &mut protected)?;
        let (solution, flags) = self.solution.open(&mut protected)?;
        self.tests.as_deref().inspect(|folder| process::keep_private(folder));
        let tests = self.tests.as_deref().map(import::tests_in).transpose()?;
        tests.iter().flat_map(|it| it.files_read()).for_each(|path| protected.add(path));
        protected.refuse_as_stdout()?;
        let keep = Output::optional(self.save.as_deref(), &protected)?;
        if solution.source().is_some() {
            self.parts.sandbox.warn_of_shortfall();
        }
        let ticker = Ticker::new();
        let submission = Submission::own(jury.ready(tests, &|it| ticker.say(it))?, solution, flags);
        drop(ticker);
        let (runner, mut judgement) = self.judged(&submission)?;
        if let Some((file, failed)) = keep.zip(judgement.failures.first()) {
            let note = format!("the input of {} is saved in {}.", failed.test.name, file.name);
            file.save_unless_unread(&submission.jury.read(&failed.test.input)?)?;
            judgement.notes.push(note);
        }
        if !self.json {
            terminal::print(report::judgement(&judgement, self.verbose))?;
        }
        let diagnosis = match &runner {
            _ if self.quick => Diagnosis::default(),
            Some(runner) => {
                let ticker = Ticker::new();
                diagnose::diagnose(runner, &judgement, &|activity| ticker.say(activity))
            }
            None => diagnose::diagnose_compile_error(&judgement),
        };
        match self.json {
            true => terminal::print(report::json(&judgement, &diagnosis))?,
            false => {
                terminal::print_any(report::diagnosis(&diagnosis, submission.solution.source()))?
            }
        }
        if judgement.verdict() == Verdict::Ac { Ok(()) } else { Err(Failure::REJECTED) }
    }

    /// There is no runner if the solution does not compile.
    fn judged(&self, submission: &Submission) -> Result<(Option<Runner>, Judgement)> {
        let ticker = Ticker::new();
        ticker.say("building");
        Ok(match Runner::new(submission)? {
            Ok(runner) => {
                let judgement = judge::judge(&runner, self.all, &|it| ticker.say(it))?;
                (Some(runner), judgement)
            }
            Err(error) => (None, Judgement::of_compile_error(submission, error)),
        })
    }
}
