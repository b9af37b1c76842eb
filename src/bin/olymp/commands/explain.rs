use std::io;
use std::path::PathBuf;

use super::arguments::{LanguageArgument, TaskArgument};
use super::destination::Content;
use crate::failure::{Failure, Result};
use crate::files::{Input, Protected, is_standard};
use crate::terminal;
use crate::typeset::svg;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  olymp explain threshold test.in
  olymp gen cups --size 6 | olymp explain cups --svg cups.svg")]
pub struct Explain {
    #[command(flatten)]
    task: TaskArgument,
    /// Standard input if absent or `-`
    input: Option<PathBuf>,
    /// Also draw a picture; with `-`, print that in place of the text
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageArgument,
}

impl Explain {
    pub fn run(self) -> Result {
        self.language.choose(false);
        let input = Input::open(self.input.as_deref())?;
        let protected = Protected::inputs(&[&input]);
        protected.refuse_as_stdout()?;
        let picture =
            self.svg.as_deref().map(|path| Content::Svg.open(path, &protected)).transpose()?;
        let text = input.read_whole()?;
        // Solving checks the input. The answer, which can be far longer, is not kept.
        let solve = self.task.about().solve;
        solve(&mut &text[..], &mut io::sink(), &mut |warning| input.warn(warning))
            .map_err(|error| Failure::of_solving(error, &input.name, "the answer"))?;
        let explanation = self.task.explain(&text);
        if let Some(picture) = picture {
            picture.save(svg::render(&explanation.picture).as_bytes())?;
        }
        if self.svg.as_deref().is_some_and(is_standard) {
            return Ok(());
        }
        terminal::print(explanation.text)
    }
}
