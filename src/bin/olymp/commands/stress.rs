use std::path::PathBuf;
use std::time::Duration;

use super::arguments::{LanguageArgument, SolutionArguments, positive};
use super::destination::{Content, Destination};
use super::task::{Parts, Task, TaskOrPathParser};
use crate::diagnose::{self, Containment};
use crate::failure::{Failure, Result};
use crate::files::Protected;
use crate::judge::{self, Hunt, Judgement, Runner, Submission};
use crate::problem::Problem;
use crate::progress::Ticker;
use crate::speech::say;
use crate::{report, terminal};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  olymp stress pebbles mine.cpp --save failing.in
  olymp stress mine.cpp --model brute.py --generator gen.py
  olymp stress cups --seconds 60 --seed 7 -- node mine.js")]
pub struct Stress {
    /// A name from `olymp list`, or a path; with --model and --generator, it may be left out
    #[arg(value_parser = TaskOrPathParser, hide_possible_values = true)]
    task: Option<Task>,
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
    #[command(flatten)]
    language: LanguageArgument,
    #[command(flatten)]
    parts: Parts,
}

impl Stress {
    pub fn run(mut self) -> Result {
        self.language.choose(false);
        let _cache = self.parts.open_cache()?;
        let containment = Containment::from_environment()?;
        let mut protected = Protected::default();
        self.task.as_ref().and_then(Task::path).inspect(|path| protected.add(path));
        let problem = self.problem()?;
        let jury = self.parts.jury(self.solution.limits.applied_to(problem), &mut protected)?;
        let (solution, flags) = self.solution.open(&mut protected)?;
        protected.refuse_as_stdout()?;
        let keep = Destination::optional(self.save.as_deref(), Content::Test, &protected)?;
        if solution.source().is_some() {
            self.parts.sandbox.warn_of_shortfall();
        }
        let ticker = Ticker::new();
        let submission = Submission::own(jury.ready(None, &|it| ticker.say(it))?, solution, flags);
        let source = submission.solution.source();
        ticker.say(&say!("building"));
        let runner = match Runner::new(&submission)? {
            Ok(runner) => runner,
            Err(error) => {
                drop(ticker);
                let judgement = Judgement::of_compile_error(&submission, error);
                let diagnosis =
                    containment.run(&|_| (), |_| diagnose::diagnose_compile_error(&judgement));
                let conclusion = report::conclusion(&judgement, &diagnosis, false);
                terminal::show(&(report::results(&judgement, false) + &conclusion))?;
                return Err(Failure::REJECTED);
            }
        };
        let time = Duration::from_secs_f64(self.seconds);
        let hunt = Hunt { seed: self.seed, time, allow_rulings: self.rulings };
        let hunted = judge::hunt(&runner, &hunt, &|activity| ticker.say(activity))?;
        drop(ticker);
        let no_inputs = submission.jury.why_no_new_inputs();
        if let (None, Some(why)) = (&hunted.counterexample, &no_inputs) {
            return Err(Failure::Usage(say!("stress-has-no-inputs", why = why)));
        }
        terminal::show(&report::stress(&submission, &hunt, &hunted))?;
        let Some(counterexample) = hunted.counterexample else { return Ok(()) };
        for note in
            no_inputs.into_iter().chain(runner.program.hindrance(&counterexample.run.finished))
        {
            terminal::show(&format!("\n{}", terminal::note(&note)))?;
        }
        if let Some(file) = keep.map(Destination::open).transpose()? {
            let saved = say!("stress-saved", file = &file.name);
            file.save_unless_unread(&counterexample.pair.input)?;
            terminal::aside(saved);
        }
        if !self.quick {
            let ticker = Ticker::without_thread();
            let diagnosis = containment.run(&|it| ticker.say(it), |announce| {
                diagnose::diagnose_counterexample(&runner, &counterexample, announce)
            });
            drop(ticker);
            let notes = diagnosis.notes.iter().map(|note| format!("\n{}", terminal::note(note)));
            let findings = report::findings(&diagnosis.findings, source, false);
            terminal::show(&(findings + &String::from_iter(notes)))?;
        }
        Err(Failure::REJECTED)
    }

    /// A model and a generator make a task by themselves. Then the only path is the solution's.
    fn problem(&mut self) -> Result<Problem> {
        let has_solution = self.solution.solution.is_some() || !self.solution.command.is_empty();
        match &self.task {
            Some(Task::Path(path)) if !has_solution && path.is_file() => {
                self.solution.solution = Some(path.clone());
            }
            Some(task) => return task.problem(),
            None => {}
        }
        if self.parts.model.is_none() || self.parts.generator.is_none() {
            return Err(Failure::Usage(say!("stress-has-no-task")));
        }
        Ok(Problem::of_bare_tests(say!("unnamed-task"), "plain", Vec::new()))
    }
}
