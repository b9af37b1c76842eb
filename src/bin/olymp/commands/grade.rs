use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::arguments::{LanguageArgument, LimitArguments};
use super::task::{Parts, Task, TaskOrPathParser};
use crate::catalog::{self, TASKS};
use crate::class::{self, Exam, Roster};
use crate::failure::{Attempt, Failure, Result};
use crate::files::{Output, Protected};
use crate::judge::Jury;
use crate::progress::Ticker;
use crate::report::{self, Spreadsheet};
use crate::{process, terminal};

#[derive(clap::Args)]
#[command(after_help = "\
A file's task comes from a single --task, from a task's name in its path, or else from the sample
that it solves. What cannot be graded shows as `?`, with the reason, and never as 0.

Examples:
  olymp grade class --table points.xlsx
  olymp grade homework --task cups --task trees.zip --quick
  olymp grade class --time-limit 10 --memory-limit 256 --json")]
pub struct Grade {
    /// Holds a folder for each pupil, or files named after the pupils
    folder: PathBuf,
    /// A task that was set: a name from `olymp list`, or a path. It may be repeated
    #[arg(long, value_parser = TaskOrPathParser, hide_possible_values = true)]
    task: Vec<Task>,
    /// Also write the points to FILE.xlsx or FILE.csv
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitArguments,
    /// Give the verdicts alone, with no search for their causes
    #[arg(long)]
    quick: bool,
    /// Print one JSON object in place of the report
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    language: LanguageArgument,
    #[command(flatten)]
    parts: Parts,
}

impl Grade {
    pub fn run(self) -> Result {
        self.language.choose(self.json);
        let format = self.table.as_deref().map(format_of).transpose()?;
        if self.folder.is_file() {
            let name = self.folder.display();
            return Err(Failure::Usage(format!(
                "{name} is not a folder. Unpack an archive first, and give one solution to \
                 `olymp judge`"
            )));
        }
        let mut protected = Protected::default();
        process::keep_private(&self.folder);
        let exam = self.exam(&mut protected)?;
        let roster = Roster::read(&self.folder, self.table.as_deref(), &exam)?;
        roster.protect(&mut protected);
        protected.refuse_as_stdout()?;
        let table = Output::optional(self.table.as_deref(), &protected)?;

        self.parts.sandbox.warn_of_shortfall();
        let ticker = Ticker::new();
        let class = class::grade(&roster, &exam, !self.quick, &|activity| ticker.say(activity));
        drop(ticker);

        // Grading takes long, so one result is not lost because the other cannot be written.
        let printed = match self.json {
            true => terminal::print(report::class_json(&class)),
            false => terminal::print(report::class(&class)),
        };
        if let Some((file, format)) = table.zip(format) {
            let content = format.render(&class).or_cannot("write", &file.name)?;
            file.save(&content)?;
        }
        if class.was_stopped_by_machine() {
            return Err(Failure::Environment("no solution could be graded on this machine".into()));
        }
        printed
    }

    fn exam(&self, protected: &mut Protected) -> Result<Exam> {
        if self.parts.are_given() && self.task.len() != 1 {
            let advice = "--checker, --model and their kin belong to one task: name it with --task";
            return Err(Failure::Usage(advice.into()));
        }
        // The whole class meets the same tests, so each is generated once.
        let built_in = |task| self.limits.applied_to(catalog::problem(task, usize::MAX));
        let (mut set, ticker) = (Vec::<Arc<Jury>>::new(), Ticker::new());
        let is_among = |name: &str, set: &[Arc<Jury>]| set.iter().any(|it| it.problem.name == name);
        for task in &self.task {
            task.path().inspect(|path| protected.add(path));
            let problem = match task {
                Task::BuiltIn(task) => built_in(*task),
                Task::Path(_) => self.limits.applied_to(task.problem()?),
            };
            if is_among(&problem.name, &set) {
                let name = &problem.name;
                return Err(Failure::Usage(format!("two tasks are called {name}: rename one")));
            }
            set.push(self.parts.jury(problem, protected)?.ready(None, &|it| ticker.say(it))?);
        }
        let is_confined = !self.parts.sandbox.no_sandbox;
        let others = TASKS.iter().filter(|task| !is_among(task.about().name, &set));
        let others = others.map(|&task| Jury::new(built_in(task), is_confined).into()).collect();
        Ok(Exam::new(set, others, is_confined))
    }
}

fn format_of(table: &Path) -> Result<Spreadsheet> {
    let refusal =
        || format!("--table takes a name that ends in .xlsx or .csv, not {}", table.display());
    Spreadsheet::of(table).ok_or_else(|| Failure::Usage(refusal()))
}
