//! The arguments that say which task to judge by: a built-in one or a path, and parts to add to it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValue, TypedValueParser};

use super::arguments::{SandboxArgument, TaskParser};
use super::cache::OpenCache;
use crate::catalog::{self, AnyTask, TASKS};
use crate::failure::{Attempt, Failure, Result};
use crate::files::{self, Input, Protected};
use crate::judge::Jury;
use crate::problem::{
    Case, Checker, Code, NamedFiles, Problem, Protocol, Topic, Validator, ValidatorProtocol,
};
use crate::shape::Shape;
use crate::speech::say;
use crate::wording::visible;
use crate::{import, languages, process};

/// A built-in task's larger tests are fetched anew each time, so that they are never all in memory.
const LARGEST_KEPT: usize = 256 << 10;

#[derive(Clone)]
pub enum Task {
    BuiltIn(&'static dyn AnyTask),
    Path(PathBuf),
}

#[derive(Args)]
pub struct TaskOrPath {
    /// A name from `olymp list`, or the path of a package or of a folder of tests
    #[arg(value_parser = TaskOrPathParser, hide_possible_values = true)]
    pub task: Task,
}

impl Task {
    pub fn problem(&self) -> Result<Problem> {
        match self {
            Self::BuiltIn(task) => Ok(catalog::problem(*task, LARGEST_KEPT)),
            Self::Path(path) if languages::of(path).is_some() && !path.is_dir() => {
                let quoted = |word: OsString| {
                    let quoted =
                        shlex::try_quote(&word.to_string_lossy()).unwrap_or_default().into_owned();
                    if word == *path { format!("TASK {quoted}") } else { quoted }
                };
                let words = Vec::from_iter(std::env::args_os().skip(1).map(quoted));
                let command = format!("olymp {}", words.join(" "));
                Err(Failure::Usage(format!(
                    "{}\n  {command}",
                    say!("task-is-missing", tasks = names())
                )))
            }
            Self::Path(path) if !path.exists() => {
                let name = path.display().to_string();
                Err(Failure::Usage(say!("no-such-task", name = name, tasks = names())))
            }
            Self::Path(path) => {
                process::keep_private(path);
                import::open(path)
            }
        }
    }

    /// For a command that scores by the task's own tests.
    pub fn problem_with_all_tests(&self) -> Result<Problem> {
        let mut problem = self.problem()?;
        problem.lack_of_tests.take().map_or(Ok(problem), |lack| Err(Failure::Usage(lack)))
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::Path(path) = self { Some(path) } else { None }
    }
}

fn names() -> String {
    Vec::from_iter(TASKS.iter().map(|task| task.about().name)).join(", ")
}

#[derive(Clone)]
pub struct TaskOrPathParser;

impl TypedValueParser for TaskOrPathParser {
    type Value = Task;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Task, clap::Error> {
        let named = TaskParser.parse_ref(command, argument, value);
        Ok(named.map_or_else(|_| Task::Path(value.into()), Task::BuiltIn))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        TaskParser.possible_values()
    }
}

// What a user adds to a task, or puts in the place of its own. A doc comment here would replace
// the help of its commands.
#[derive(Args)]
#[command(next_help_heading = "Parts of the task")]
pub struct Parts {
    /// A checker with testlib's protocol, as a source or a program
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// Numbers may differ by this much, absolutely or relatively
    #[arg(long, value_name = "ERROR", value_parser = tolerance, conflicts_with = "checker")]
    tolerance: Option<f64>,
    /// Capital and small letters are the same
    #[arg(long, conflicts_with = "checker")]
    ignore_case: bool,
    /// The solution may read its input from a file of this name
    #[arg(long, value_name = "NAME")]
    input_file: Option<String>,
    /// The solution may write its output to a file of this name
    #[arg(long, value_name = "NAME")]
    output_file: Option<String>,
    /// A right solution, perhaps a slow one; it also answers inputs that have no answer
    #[arg(long, value_name = "FILE")]
    pub model: Option<PathBuf>,
    /// Reads an input, and exits with 0 if it is valid
    #[arg(long, value_name = "FILE")]
    validator: Option<PathBuf>,
    /// Prints an input, given a seed as its argument
    #[arg(long, value_name = "FILE")]
    pub generator: Option<PathBuf>,
    /// The input's shape as `inspect` prints it, in place of the one learnt from the tests
    #[arg(long, value_name = "FILE")]
    shape: Option<PathBuf>,
    #[command(flatten)]
    pub sandbox: SandboxArgument,
    /// Make everything anew, and keep nothing for the next time
    #[arg(long)]
    no_cache: bool,
}

impl Parts {
    pub fn open_cache(&self) -> Result<OpenCache> {
        OpenCache::new(!self.no_cache)
    }

    /// Also keeps the task's files from being written.
    pub fn jury(&self, mut problem: Problem, protected: &mut Protected) -> Result<Jury> {
        self.change_checking(&mut problem)?;
        self.change_named_files(&mut problem.files)?;
        problem.models.splice(..0, code(&self.model)?);
        if let Some(code) = code(&self.validator)? {
            let (protocol, arguments) = (ValidatorProtocol::ExitCode(0), Vec::new());
            problem.validators =
                vec![Validator { code, protocol, arguments, arguments_of_tests: Vec::new() }];
        }
        problem.generator = code(&self.generator)?.or(problem.generator);
        problem.files_read().for_each(|path| protected.add(path));
        let mut jury = Jury::new(problem, !self.sandbox.no_sandbox);
        if let Some(path) = &self.shape {
            if jury.problem.insight.is_some() {
                return Err(Failure::Usage("a built-in task needs no --shape".into()));
            }
            protected.add(path);
            let text = files::clean_numbers(Input::open(Some(path))?.read_whole()?);
            let refusal = |why| Failure::Usage(format!("{}, {why}", path.display()));
            jury.use_shape(Shape::read(&String::from_utf8_lossy(&text)).map_err(refusal)?);
        }
        Ok(jury)
    }

    fn change_checking(&self, problem: &mut Problem) -> Result {
        if let Some(code) = code(&self.checker)? {
            // Only Polygon's tests are worth points that such a checker would know.
            let gives_percent = problem.format != "polygon";
            problem.checker =
                Checker::Program { code, protocol: Protocol::Testlib { gives_percent } };
            problem.tests.iter_mut().for_each(|test| test.checker_arguments.clear());
            problem.more_checkers.clear();
            problem.notes.retain(|note| note.about != Topic::Checker);
        }
        if let Some(tolerance) = self.tolerance {
            problem.checker = Checker::Comparison;
            for comparison in problem.comparisons() {
                (comparison.absolute, comparison.relative) = (Some(tolerance), Some(tolerance));
                comparison.guesses_reals = false;
            }
        }
        if self.ignore_case {
            if let Checker::Program { code, .. } = &problem.checker {
                return Err(Failure::Usage(say!("case-is-the-checkers", checker = &*code.name)));
            }
            problem.comparisons().for_each(|comparison| comparison.case = Case::Ignored);
        }
        Ok(())
    }

    fn change_named_files(&self, files: &mut NamedFiles) -> Result {
        let [input, output] =
            [(&self.input_file, &files.input), (&self.output_file, &files.output)]
                .map(|(given, own)| given.as_deref().or(own.as_deref()).unwrap_or_default());
        if self.input_file.is_some() || self.output_file.is_some() {
            if input == output && !input.is_empty() {
                return Err(Failure::Usage(say!("named-files-are-one", name = visible(input))));
            }
            *files = import::named_files(input, output).map_err(Failure::Usage)?;
        }
        Ok(())
    }

    pub fn are_given(&self) -> bool {
        let files = [&self.checker, &self.model, &self.validator, &self.generator, &self.shape];
        let names = [&self.input_file, &self.output_file];
        self.tolerance.is_some()
            || self.ignore_case
            || files.iter().any(|file| file.is_some())
            || names.iter().any(|name| name.is_some())
    }
}

fn code(path: &Option<PathBuf>) -> Result<Option<Code>> {
    let Some(path) = path else { return Ok(None) };
    path.metadata().or_cannot("read", path.display())?;
    Ok(Some(Code { name: path.display().to_string(), path: path.clone(), ..Code::default() }))
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    let number = text.replace(',', ".").parse().ok().filter(|it| (0.0..1.0).contains(it));
    number.ok_or("expected a number below 1, such as 1e-6 or 0.001")
}
