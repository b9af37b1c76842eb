use std::path::{Path, PathBuf};

use super::task::{Parts, Task, TaskOrPath};
use crate::catalog::AnyTask;
use crate::failure::{Failure, Result};
use crate::files::{Input, Protected};
use crate::judge::Jury;
use crate::speech::Locale;
use crate::terminal;
use crate::wording::visible;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  olymp validate threshold tests/*.in")]
pub struct Validate {
    #[command(flatten)]
    task: TaskOrPath,
    /// Standard input if absent or `-`
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    parts: Parts,
}

impl Validate {
    pub fn run(mut self) -> Result {
        let _cache = self.parts.open_cache()?;
        if self.inputs.is_empty() {
            self.inputs.push("-".into());
        }
        let mut protected = Protected::default();
        self.inputs.iter().for_each(|path| protected.add(path));
        let jury = self.parts.jury(self.task.task.problem()?, &mut protected)?;
        protected.refuse_as_stdout()?;
        if jury.problem.validators.is_empty() && jury.problem.insight.is_none() {
            return Err(Failure::Usage(
                "the task has no validator: give one with --validator".into(),
            ));
        }
        if let Some(why) = jury.lack_of_validator().filter(|_| !jury.problem.validators.is_empty())
        {
            return Err(Failure::Environment(why));
        }
        // One bad file does not hide the others.
        let codes = self
            .inputs
            .iter()
            .map(|path| self.check(&jury, path).map_or_else(Failure::report, |()| 0));
        match codes.max() {
            Some(code @ 1..) => Err(Failure::Reported(code)),
            _ => Ok(()),
        }
    }

    fn check(&self, jury: &Jury, path: &Path) -> Result {
        let input = Input::open(Some(path))?;
        Protected::inputs(&[&input]).refuse_as_stdout()?;
        let (text, file) = (input.read_whole()?, input.name);
        match self.task.task {
            Task::BuiltIn(task) if jury.problem.validators.is_empty() => {
                built_in(task, &text, file)
            }
            _ => match jury.objection(&text, jury.place_of(&text))? {
                Some(why) => Err(Failure::Wrong(format!("{file} is not valid: {why}"))),
                None => terminal::print(format_args!("{}: valid", visible(file))),
            },
        }
    }
}

fn built_in(task: &dyn AnyTask, text: &[u8], file: String) -> Result {
    let numbers = match task.validate(text) {
        Ok(numbers) => numbers,
        Err(fault) => return Err(Failure::BadInput { file, fault }),
    };
    let subtasks = task.subtasks();
    let named = numbers
        .iter()
        .map(|number| format!("{number} ({})", (subtasks[number - 1].condition)(Locale::En)));
    let whose = if task.about().subtasks_are_ours { "our " } else { "" };
    let (plural, named) =
        (if numbers.len() == 1 { "" } else { "s" }, Vec::from_iter(named).join(", "));
    terminal::print(format_args!("{file}: valid; in {whose}subtask{plural} {named}"))
}
