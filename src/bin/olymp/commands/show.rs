use super::arguments::TaskArgument;
use crate::failure::{Failure, Result};
use crate::terminal::{self, STRONG};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  olymp show pebbles --lang lt
  olymp show cups --editorial")]
pub struct Show {
    #[command(flatten)]
    task: TaskArgument,
    /// en, or the task's own language (pl or lt)
    #[arg(long, default_value = "en")]
    lang: String,
    /// How to solve it, and why that is right (in English)
    #[arg(long)]
    editorial: bool,
}

impl Show {
    pub fn run(self) -> Result {
        let about = self.task.about();
        let (english_only, both) = ([&about.texts.english], about.texts.statements());
        let statements: &[_] = if self.editorial { &english_only } else { &both };
        let is_wanted = |code: &str| code.eq_ignore_ascii_case(&self.lang);
        let Some(statement) = statements.iter().find(|it| is_wanted(it.language.code)) else {
            let codes = Vec::from_iter(statements.iter().map(|it| it.language.code)).join(" or ");
            let text = if self.editorial { "editorial" } else { "statement" };
            let (name, lang) = (about.name, &self.lang);
            return Err(Failure::Usage(format!(
                "the {text} of {name} is not in `{lang}`: use {codes}"
            )));
        };
        let markdown = if self.editorial { about.texts.editorial } else { statement.markdown };
        let for_terminal = |line: &str| match line {
            _ if line.starts_with('#') => format!("{STRONG}{line}{STRONG:#}\n"),
            // The picture is of the sample, and a terminal gets it as text.
            _ if line.starts_with("![") => {
                format!("```\n{}```\n", self.task.explain(about.texts.sample.as_bytes()).text)
            }
            _ => format!("{line}\n"),
        };
        terminal::print(markdown.lines().map(for_terminal).collect::<String>())
    }
}
