use std::path::PathBuf;

use super::arguments::TaskArgument;
use crate::failure::{Failure, Result};
use crate::files::{Input, Protected, is_standard};
use crate::judge::{self, Verdict};
use crate::terminal;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  olymp check cups test.in mine.out
  ./mine < test.in | olymp check cups test.in -")]
pub struct Check {
    #[command(flatten)]
    task: TaskArgument,
    /// The task's input; `-` is standard input
    input: PathBuf,
    /// The output to check; `-` is standard input
    output: PathBuf,
}

impl Check {
    pub fn run(self) -> Result {
        if is_standard(&self.input) && is_standard(&self.output) {
            return Err(Failure::Usage(
                "only one of INPUT and OUTPUT can be standard input".into(),
            ));
        }
        let (input, output) = (Input::open(Some(&self.input))?, Input::open(Some(&self.output))?);
        Protected::inputs(&[&input, &output]).refuse_as_stdout()?;
        let ((input, answer), output) = (self.task.read_and_solve(&input)?, output.read_whole()?);
        let Some(difference) = judge::first_difference(&output, &answer) else {
            return terminal::print(Verdict::Ac);
        };
        let details = difference.describe(self.task.question(&input, difference.token));
        let hint = judge::hint_on_form(&*self.task, &output, &answer, &difference);
        let hint = hint.map(|hint| hint.to_string()).unwrap_or_default();
        terminal::print(format_args!("{}\n\n{details}\n{hint}", Verdict::Wa))?;
        Err(Failure::REJECTED)
    }
}
