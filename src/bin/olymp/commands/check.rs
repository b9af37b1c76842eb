use std::path::PathBuf;
use std::sync::Arc;

use super::task::{Parts, Task, TaskOrPath};
use crate::failure::{Failure, Result};
use crate::files::{Input, Protected, is_standard};
use crate::judge::{Jury, Pair, Verdict};
use crate::report::{self, Detail};
use crate::speech::say;
use crate::{diagnose, terminal};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  olymp check cups test.in mine.out
  olymp check package.zip 7.in mine.out
  ./mine < test.in | olymp check cups test.in -")]
pub struct Check {
    #[command(flatten)]
    task: TaskOrPath,
    /// The task's input; `-` is standard input
    input: PathBuf,
    /// The output to check; `-` is standard input
    output: PathBuf,
    #[command(flatten)]
    parts: Parts,
}

impl Check {
    pub fn run(self) -> Result {
        let _cache = self.parts.open_cache()?;
        if is_standard(&self.input) && is_standard(&self.output) {
            return Err(Failure::Usage(
                "only one of INPUT and OUTPUT can be standard input".into(),
            ));
        }
        let (input, output) = (Input::open(Some(&self.input))?, Input::open(Some(&self.output))?);
        let mut protected = Protected::inputs(&[&input, &output]);
        let jury = self.parts.jury(self.task.task.problem()?, &mut protected)?;
        protected.refuse_as_stdout()?;
        jury.build_needed_programs()?;
        let (pair, output) = (self.answered(&jury, &input)?, output.read_whole()?);
        let assessment = jury.assess(&pair, &output)?;
        if assessment.rests_on_guess {
            terminal::warning(say!("note-real-numbers", test = &input.name));
        }
        if assessment.is_right {
            return terminal::print(report::verdict(Verdict::Ac));
        }
        let known = jury.problem.insight.zip(assessment.difference.as_ref());
        let question = known.and_then(|(it, wrong)| it.question(&pair.input, wrong.token));
        let details = report::assessment(&assessment, question.as_deref(), Detail::FULL);
        let hint = diagnose::slip_of_form(&jury, &pair, &output);
        let hint = hint.map(|hint| report::finding(&hint, None)).unwrap_or_default();
        terminal::print(format_args!("{}\n\n{details}\n{hint}", report::verdict(Verdict::Wa)))?;
        Err(Failure::REJECTED)
    }

    /// The answer is that of the test with the same input, or else the model's.
    fn answered(&self, jury: &Jury, input: &Input) -> Result<Arc<Pair>> {
        let (mut text, mut answer) = (input.read_whole()?, Vec::new());
        if let Task::BuiltIn(task) = &self.task.task {
            (task.about().solve)(&mut &text[..], &mut answer, &mut |warning| input.warn(warning))
                .map_err(|error| Failure::of_solving(error, &input.name, "the answer"))?;
        } else {
            text = jury.cleaned(text);
            if let Some(place) = jury.place_of(&text) {
                return jury.load(&jury.problem.tests[place]);
            }
            if let Some(why) = jury.objection(&text, None)? {
                return Err(Failure::Wrong(format!("{} is not valid: {why}", input.name)));
            }
            answer = jury.answer(&text, &input.name)?;
        }
        Ok(Arc::new(Pair { input: text, answer, place: None, is_inferred: false }))
    }
}
