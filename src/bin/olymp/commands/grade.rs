use std::path::{Path, PathBuf};

use super::arguments::{LimitArguments, SandboxArgument, TaskParser};
use crate::catalog::{self, AnyTask, TASKS};
use crate::class::{self, Exam, Roster};
use crate::failure::{Attempt, Failure, Result};
use crate::files::{Output, Protected};
use crate::judge::Jury;
use crate::progress::Ticker;
use crate::report::{self, Spreadsheet};
use crate::terminal;

#[derive(clap::Args)]
#[command(after_help = "\
A file's task comes from --task, from a task's name or alias in its path, or else from the sample
that it solves. What cannot be graded shows as `?`, with the reason, and never as 0.

Examples:
  olymp grade class --table points.xlsx
  olymp grade homework --task cups --quick
  olymp grade class --time-limit 10 --memory-limit 256 --json")]
pub struct Grade {
    /// Holds a folder for each pupil, or files named after the pupils
    folder: PathBuf,
    /// The task that all the files are for
    #[arg(long, value_parser = TaskParser)]
    task: Option<&'static dyn AnyTask>,
    /// Also write the points to FILE.xlsx or FILE.csv
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitArguments,
    #[command(flatten)]
    sandbox: SandboxArgument,
    /// Give the verdicts alone, with no search for their causes
    #[arg(long)]
    quick: bool,
    /// Print one JSON object in place of the report
    #[arg(long)]
    json: bool,
}

impl Grade {
    pub fn run(self) -> Result {
        let format = self.table.as_deref().map(format_of).transpose()?;
        if self.folder.is_file() {
            let name = self.folder.display();
            return Err(Failure::Usage(format!(
                "{name} is not a folder. Unpack an archive first, and give one solution to \
                 `olymp judge`"
            )));
        }
        let exam = self.exam();
        let roster = Roster::read(&self.folder, self.table.as_deref(), &exam)?;
        let mut protected = Protected::default();
        roster.protect(&mut protected);
        protected.refuse_as_stdout()?;
        let table = Output::optional(self.table.as_deref(), &protected)?;

        self.sandbox.warn_of_shortfall();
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

    fn exam(&self) -> Exam {
        // The whole class meets the same tests, so each is generated once.
        let problems = TASKS.iter().map(|&task| catalog::problem(task, usize::MAX));
        let juries = problems.map(|problem| Jury::new(self.limits.applied_to(problem)));
        let is_set = |jury: &Jury| self.task.is_some_and(|it| it.about().name == jury.problem.name);
        let (set, others) = juries.partition(is_set);
        Exam::new(set, others, !self.sandbox.no_sandbox)
    }
}

fn format_of(table: &Path) -> Result<Spreadsheet> {
    let refusal =
        || format!("--table takes a name that ends in .xlsx or .csv, not {}", table.display());
    Spreadsheet::of(table).ok_or_else(|| Failure::Usage(refusal()))
}
