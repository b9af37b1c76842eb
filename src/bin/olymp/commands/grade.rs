use std::path::PathBuf;
use std::sync::Arc;

use super::arguments::{LanguageArgument, LimitArguments};
use super::task::{Parts, Task, TaskOrPathParser};
use crate::catalog::{self, TASKS};
use crate::class::{self, Class, Exam, Homework, Keep, Marking, Roster};
use crate::diagnose::Containment;
use crate::failure::{Failure, Result};
use crate::files::Protected;
use crate::judge::Jury;
use crate::progress::Ticker;
use crate::report::{self, Feedback, TableFile};
use crate::speech::{Locale, say};
use crate::{process, terminal};

#[derive(clap::Args)]
#[command(after_help = "\
A file's task comes from a single --task, from a task's name in its path, or else from the sample
that it solves. What cannot be graded shows as `?`, with the reason, and never as 0.

Examples:
  olymp grade class --table points.xlsx
  olymp grade download.zip --roster 3B.csv --keep newest --feedback pages
  olymp grade homework --task cups --task trees.zip --quick
  olymp grade class --time-limit 10 --memory-limit 256 --json")]
pub struct Grade {
    /// A folder or a zip with a folder for each pupil, files named after them, or a download from
    /// Moodle, Google Classroom, Teams, Canvas or Blackboard
    folder: PathBuf,
    /// A task that was set: a name from `olymp list`, or a path. It may be repeated
    #[arg(long, value_parser = TaskOrPathParser, hide_possible_values = true)]
    task: Vec<Task>,
    /// Also write the points to FILE.xlsx or FILE.csv
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// Also write a page for each pupil into this folder, and index.html for you
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// The pupils, a name a line or as CSV; each gets a row, also one who sent nothing
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Which of a pupil's several files for one task counts; by default none does
    #[arg(long, ignore_case = true)]
    keep: Option<Keep>,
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
        let _cache = self.parts.open_cache()?;
        let containment = Containment::from_environment()?;
        // Programs read the table too, so the locale alone does not change it.
        let table_locale = self.language.lang.unwrap_or(Locale::En);
        let table = self.table.as_deref().map(|path| TableFile::new(path, table_locale));
        let mut table = table.transpose()?;
        let roster = self.roster.as_deref().map(Roster::read).transpose()?;
        let mut protected = Protected::default();
        self.roster.iter().for_each(|path| protected.add(path));
        process::keep_private(&self.folder);
        let exam = self.exam(&mut protected)?;
        let own = [&self.table, &self.roster, &self.feedback].map(Option::as_deref);
        let own = own.into_iter().flatten().chain(self.task.iter().filter_map(Task::path));
        let homework = Homework::read(&self.folder, &Vec::from_iter(own), roster.as_ref(), &exam)?;
        homework.protect(&mut protected);
        protected.refuse_as_stdout()?;
        let feedback = self.feedback.as_ref().map(|it| Feedback::prepare(it, homework.pupils()));
        let feedback = feedback.transpose()?;
        table.iter().try_for_each(|table| table.check(&protected))?;

        self.parts.sandbox.warn_of_shortfall();
        let ticker = Ticker::new();
        let marking = Marking { diagnose: !self.quick, keep: self.keep };
        let (mut class, backlog) = class::grade(&homework, &exam, marking, &|it| ticker.say(it));
        drop(ticker);

        // Grading takes long, so one result is not lost because another cannot be written.
        let mut write_table = |class: &Class| table.iter_mut().try_for_each(|it| it.write(class));
        let mut tabled = write_table(&class);
        let shown = if self.json { Ok(()) } else { terminal::show(&report::class_points(&class)) };
        backlog.find_copies(&mut class);
        if backlog.has_failures() {
            let ticker = Ticker::without_thread();
            backlog.diagnose(&mut class, containment, &|activity| ticker.say(activity));
            drop(ticker);
            tabled = write_table(&class);
        }
        let printed = match self.json {
            true => terminal::print(report::class_json(&class)),
            false => terminal::show(&report::class_remarks(&class)),
        };
        tabled.and(feedback.map_or(Ok(()), |feedback| feedback.write(&class)))?;
        if class.was_stopped_by_machine() {
            return Err(Failure::Environment(say!("class-nothing-graded")));
        }
        shown.and(printed)
    }

    fn exam(&self, protected: &mut Protected) -> Result<Exam> {
        if self.parts.are_given() && self.task.len() != 1 {
            return Err(Failure::Usage(say!("class-parts-of-one-task")));
        }
        // The whole class meets the same tests, so each is generated once.
        let built_in = |task| self.limits.applied_to(catalog::problem(task, usize::MAX));
        let (mut set, ticker) = (Vec::<Arc<Jury>>::new(), Ticker::new());
        let is_among = |name: &str, set: &[Arc<Jury>]| set.iter().any(|it| it.problem.name == name);
        for task in &self.task {
            task.path().inspect(|path| protected.add(path));
            let problem = match task {
                Task::BuiltIn(task) => built_in(*task),
                Task::Path(_) => self.limits.applied_to(task.problem_with_all_tests()?),
            };
            if is_among(&problem.name, &set) {
                return Err(Failure::Usage(say!("class-tasks-of-one-name", name = problem.name)));
            }
            let jury = self.parts.jury(problem, protected)?.ready(None, &|it| ticker.say(it))?;
            jury.checkers()?;
            set.push(jury);
        }
        let is_confined = !self.parts.sandbox.no_sandbox;
        let others = TASKS.iter().filter(|task| !is_among(task.about().name, &set));
        let others = others.map(|&task| Jury::new(built_in(task), is_confined).into()).collect();
        Ok(Exam::new(set, others, is_confined))
    }
}
