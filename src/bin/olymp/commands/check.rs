use std::path::PathBuf;

use super::arguments::TaskArgument;
use crate::failure::{Failure, Result};
use crate::files::{Input, Protected, is_standard};
use crate::judge::{self, Verdict};
use crate::report::{self, Palette};
use crate::{diagnose, terminal};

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
            return terminal::print(report::verdict(Verdict::Ac));
        };
        let question = self.task.question(&input, difference.token);
        let details = report::difference(&difference, question.as_deref(), Palette::COLOURED);
        let hint = diagnose::slip_of_form(self.task.words(), &output, &answer, &difference);
        let hint = hint.map(|hint| report::finding(&hint, None)).unwrap_or_default();
        terminal::print(format_args!("{}\n\n{details}\n{hint}", report::verdict(Verdict::Wa)))?;
        Err(Failure::REJECTED)
    }
}
