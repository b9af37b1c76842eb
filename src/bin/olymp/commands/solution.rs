use super::arguments::TaskArgument;
use crate::failure::Result;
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
    /// The programming language
    #[arg(long, default_value = "rust", ignore_case = true)]
    lang: Language,
    /// Use the files that the statement names, in place of standard I/O
    #[arg(long)]
    files: bool,
}

#[derive(Clone, clap::ValueEnum)]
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
        let source = match self.lang {
            Language::Rust => &texts.rust,
            Language::Cpp => &texts.cpp,
            Language::Py => &texts.python,
        };
        terminal::print(source.using(self.files.then(|| self.task.named_files()).transpose()?))
    }
}
