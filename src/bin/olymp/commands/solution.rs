use std::io::{self, IsTerminal};

use super::arguments::TaskArgument;
use crate::failure::Result;
use crate::speech::{Locale, say};
use crate::terminal;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  olymp solution threshold --lang cpp > threshold.cpp
  olymp solution cups --lang py > cups.py
  olymp solution pebbles --files > pebbles.rs")]
pub struct Solution {
    #[command(flatten)]
    task: TaskArgument,
    /// The programming language; Rust by default
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
    /// Use the files that the statement names, in place of standard I/O
    #[arg(long)]
    files: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    #[value(alias = "rs")]
    Rust,
    #[value(alias = "c++")]
    Cpp,
    #[value(alias = "python")]
    Py,
}

impl Solution {
    pub fn run(self) -> Result {
        let texts = &self.task.about().texts;
        let source = match self.lang.unwrap_or(Language::Rust) {
            Language::Rust => &texts.rust,
            Language::Cpp => &texts.cpp,
            Language::Py => &texts.python,
        };
        terminal::print(source.using(self.files.then(|| self.task.named_files()).transpose()?))?;
        if self.lang.is_none() && io::stdout().is_terminal() {
            Locale::of_environment().choose();
            terminal::aside(format_args!(
                "\n{}",
                terminal::note(&say!("solution-other-languages")).trim_end()
            ));
        }
        Ok(())
    }
}
