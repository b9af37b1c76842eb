//! The command line: one thin file for each subcommand.

mod arguments;
mod cache;
mod check;
mod completions;
mod destination;
mod explain;
mod export;
mod generate;
mod grade;
mod inspect;
mod judge;
mod licence;
mod list;
mod man;
mod new_limits;
#[cfg(target_os = "linux")]
mod shortcut;
mod show;
mod solution;
mod solve;
mod stress;
mod task;
mod validate;
mod watch;

use std::num::NonZeroUsize;

use clap::Parser;

use crate::failure::{Failure, Result};
use crate::terminal;
use crate::wording::visible;

const EXAMPLES: &str = "\
Examples:
  olymp show cups                   read the statement
  olymp solve pebbles big.in        print the answers
  olymp judge threshold mine.cpp    run your solution on the tests
  olymp judge my-tests mine.cpp     or on a package, or a folder of tests
  olymp stress pebbles mine.py      find a small input that it fails on

Exit codes: 0 fine, 1 bad input or a rejected solution, 2 wrong usage,
3 the environment failed.

NO_COLOR turns colour off. --lang pl or --lang lt answers in Polish or Lithuanian.";

/// A judge that says why a solution fails, for any task, with three tasks built in and solved
#[derive(Parser)]
#[command(name = "olymp", version, after_help = EXAMPLES, max_term_width = 100)]
// Only the chosen command is built, which shortens the start.
#[command(defer = true)]
enum Command {
    /// Print the answers to an input
    Solve(solve::Solve),
    /// List the tasks
    List,
    /// Show a task's statement or editorial, or write it as a PDF
    Show(show::Show),
    /// Work an input through, step by step
    Explain(explain::Explain),
    /// Print a model solution: one file, ready for a judge
    Solution(solution::Solution),
    /// Run your solution on the tests, as a judge would
    Judge(judge::Judge),
    /// Find a small input on which your solution fails
    Stress(stress::Stress),
    /// Judge a whole class, and print a table of points
    Grade(grade::Grade),
    /// Show what is understood of a package or a folder of tests
    Inspect(inspect::Inspect),
    /// Compare an output with the right answer
    ///
    /// Tokens are compared exactly. Line ends, spaces and blank lines do not matter.
    Check(check::Check),
    /// Check inputs as a jury does: the exact layout and every limit
    Validate(validate::Validate),
    /// Print a valid input; the same arguments always give the same bytes
    Gen(generate::Generate),
    /// Write a package that a real judge can host
    Export(export::Export),
    /// Print a shell's completion script
    Completions(completions::Completions),
    /// Print the man page
    #[command(after_help = "Example:\n  olymp man > ~/.local/share/man/man1/olymp.1")]
    Man,
    /// Print the licences of olymp and of its fonts
    #[command(after_help = "Example:\n  olymp licence > LICENCES.txt")]
    Licence,
}

pub fn run() -> Result {
    let command = match Command::try_parse() {
        Ok(command) => command,
        Err(error) if error.use_stderr() => return Err(wrong_usage(error)),
        Err(help) => return terminal::print(help.render().ansi()),
    };
    check_caps()?;
    match command {
        Command::Solve(command) => command.run(),
        Command::List => list::run(),
        Command::Show(command) => command.run(),
        Command::Explain(command) => command.run(),
        Command::Solution(command) => command.run(),
        Command::Judge(command) => command.run(),
        Command::Stress(command) => command.run(),
        Command::Grade(command) => command.run(),
        Command::Inspect(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Validate(command) => command.run(),
        Command::Gen(command) => command.run(),
        Command::Export(command) => command.run(),
        Command::Completions(command) => command.run(),
        Command::Man => man::run(),
        Command::Licence => licence::run(),
    }
}

/// clap quotes arguments as they are, so it is asked again with their control codes shown as text.
fn wrong_usage(error: clap::Error) -> Failure {
    let arguments = std::env::args_os().map(|argument| visible(argument.display()));
    let error =
        Command::try_parse_from(arguments).err().filter(|it| it.use_stderr()).unwrap_or(error);
    terminal::aside(error.render().ansi().to_string().trim_end());
    Failure::Reported(2)
}

/// The library ignores a misspelt cap, which would spoil a measurement.
fn check_caps() -> Result {
    check_cap("OLYMP_SIMD", "off, neon, avx2 or avx512", olymp::Simd::from_name)?;
    check_cap("OLYMP_THREADS", "a whole number from 1", |cap| cap.parse::<NonZeroUsize>().ok())
}

fn check_cap<T>(variable: &str, choices: &str, parse: impl Fn(&str) -> Option<T>) -> Result {
    let cap = std::env::var_os(variable).unwrap_or_default();
    if cap.is_empty() || cap.to_str().and_then(parse).is_some() {
        return Ok(());
    }
    Err(Failure::Usage(format!("{variable} is `{}`: use {choices}", cap.display())))
}
