//! Arguments that several commands share.

use std::ffi::{OsStr, OsString};
use std::ops::Deref;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::catalog::{AnyTask, NamedFiles, TASKS};
use crate::failure::{Failure, Result};
use crate::files::Protected;
use crate::judge::Solution;
use crate::patterns::matches;
use crate::problem::Problem;
use crate::process::Sandbox;
use crate::speech::{Locale, say};
use crate::terminal;

#[derive(Args)]
pub struct TaskArgument {
    /// A name or alias from `olymp list`
    #[arg(value_parser = TaskParser)]
    pub task: &'static dyn AnyTask,
}

impl Deref for TaskArgument {
    type Target = dyn AnyTask;

    fn deref(&self) -> &Self::Target {
        self.task
    }
}

impl TaskArgument {
    /// For the `--files` option.
    pub fn named_files(&self) -> Result<NamedFiles> {
        let name = self.about().name;
        let refusal = || Failure::Usage(format!("{name} has no named files: leave out --files"));
        self.about().files.ok_or_else(refusal)
    }
}

#[derive(Clone)]
pub struct TaskParser;

impl TypedValueParser for TaskParser {
    type Value = &'static dyn AnyTask;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let letters = value.to_string_lossy().to_lowercase();
        let plain = String::from_iter(letters.nfd().filter(|&it| !is_combining_mark(it)));
        let names = |task: &dyn AnyTask| task.about().names().map(str::to_lowercase);
        if let Some(&task) = TASKS.iter().find(|task| names(**task).any(|name| name == plain)) {
            return Ok(task);
        }
        // This parser refuses too, and suggests the nearest name.
        let known = PossibleValuesParser::new(TASKS.iter().flat_map(|task| names(*task)));
        Err(known
            .parse_ref(command, argument, &value.to_ascii_lowercase())
            .expect_err("no name matches"))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(TASKS.iter().map(|task| PossibleValue::new(task.about().name))))
    }
}

// A solution and how to run it. A doc comment here would replace the help of its commands.
#[derive(Args)]
pub struct SolutionArguments {
    /// A C, C++, Java, Pascal, Python or Rust source, or an executable
    #[arg(conflicts_with = "command")]
    pub solution: Option<PathBuf>,
    /// Any other way to run the solution, in place of SOLUTION
    #[arg(last = true)]
    pub command: Vec<OsString>,
    #[command(flatten)]
    pub limits: LimitArguments,
    /// More flags for the compiler, such as '-std=c++11 -DLOCAL'
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, conflicts_with = "command")]
    compiler_flags: Vec<String>,
}

impl SolutionArguments {
    /// Also keeps its files from being written.
    /// Returns it with the flags for its compiler.
    pub fn open(&self, protected: &mut Protected) -> Result<(Solution, Vec<String>)> {
        self.solution.iter().for_each(|path| protected.add(path));
        self.command.iter().for_each(|word| protected.add(word));
        let solution = match &self.solution {
            Some(path) => Solution::open(path)?,
            None if self.command.is_empty() => {
                return Err(Failure::Usage(say!("solution-is-missing")));
            }
            None => Solution::Command(self.command.clone()),
        };
        let flags = shlex::split(&self.compiler_flags.join(" "));
        let flags = flags.ok_or(Failure::Usage("--compiler-flags has an open quote".into()))?;
        if !flags.is_empty() && solution.source().is_none() {
            return Err(Failure::Usage("--compiler-flags needs a source to compile".into()));
        }
        Ok((solution, flags))
    }
}

#[derive(Args)]
pub struct LanguageArgument {
    /// The language to answer in; by default that of your locale
    #[arg(long, ignore_case = true)]
    pub lang: Option<Locale>,
}

impl LanguageArgument {
    /// Programs read JSON, so the locale alone does not change it.
    pub fn choose(&self, prints_json: bool) {
        self.lang
            .unwrap_or_else(|| if prints_json { Locale::En } else { Locale::of_environment() })
            .choose();
    }
}

#[derive(Args)]
pub struct SandboxArgument {
    /// Let programs read, write and connect as you can
    #[arg(long)]
    pub no_sandbox: bool,
}

impl SandboxArgument {
    pub fn warn_of_shortfall(&self) {
        Sandbox::shortfall().filter(|_| !self.no_sandbox).iter().for_each(terminal::warning);
    }
}

#[derive(Args)]
pub struct LimitArguments {
    /// CPU time for one input, in place of the task's limit
    #[arg(long, value_name = "SECONDS", value_parser = positive)]
    time_limit: Option<f64>,
    /// Peak resident memory, in place of the task's limit
    #[arg(long, value_name = "MB", value_parser = positive)]
    memory_limit: Option<f64>,
}

impl LimitArguments {
    pub fn applied_to(&self, mut problem: Problem) -> Problem {
        problem.set_limits(self.time_limit, self.memory_limit);
        problem
    }
}

/// A comma may stand for the decimal point, unless it could also set off thousands.
pub fn positive(text: &str) -> Result<f64, &'static str> {
    if text.contains(',') && matches(text, r"^\+?[1-9]\d{0,2},\d{3}$") {
        return Err(
            "the comma is ambiguous: leave it out of thousands, and write a fraction with a point",
        );
    }
    let number =
        text.replace(',', ".").parse().ok().filter(|number| (0.001..=1e6).contains(number));
    number.ok_or("expected a plain number from 0.001 to 1000000")
}
