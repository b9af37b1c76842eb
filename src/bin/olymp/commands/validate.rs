use std::path::{Path, PathBuf};

use super::arguments::TaskArgument;
use crate::failure::{Failure, Result};
use crate::files::{Input, Protected};
use crate::terminal;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  olymp validate threshold tests/*.in")]
pub struct Validate {
    #[command(flatten)]
    task: TaskArgument,
    /// Standard input if absent or `-`
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
}

impl Validate {
    pub fn run(mut self) -> Result {
        if self.inputs.is_empty() {
            self.inputs.push("-".into());
        }
        let mut protected = Protected::default();
        self.inputs.iter().for_each(|path| protected.add(path));
        protected.refuse_as_stdout()?;
        // One bad file does not hide the others.
        let codes =
            self.inputs.iter().map(|path| self.check(path).map_or_else(Failure::report, |()| 0));
        match codes.max() {
            Some(code @ 1..) => Err(Failure::Reported(code)),
            _ => Ok(()),
        }
    }

    fn check(&self, path: &Path) -> Result {
        let input = Input::open(Some(path))?;
        Protected::inputs(&[&input]).refuse_as_stdout()?;
        let (text, file) = (input.read_whole()?, input.name);
        let numbers = match self.task.validate(&text) {
            Ok(numbers) => numbers,
            Err(fault) => return Err(Failure::BadInput { file, fault }),
        };
        let subtasks = self.task.subtasks();
        let named =
            numbers.iter().map(|number| format!("{number} ({})", subtasks[number - 1].condition));
        let whose = if self.task.about().subtasks_are_ours { "our " } else { "" };
        let (plural, named) =
            (if numbers.len() == 1 { "" } else { "s" }, Vec::from_iter(named).join(", "));
        terminal::print(format_args!("{file}: valid; in {whose}subtask{plural} {named}"))
    }
}
