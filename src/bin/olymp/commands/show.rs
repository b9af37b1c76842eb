use super::arguments::TaskArgument;
use crate::catalog::Edition;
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
    /// How to solve it, and why that is right
    #[arg(long)]
    editorial: bool,
}

impl Show {
    pub fn run(self) -> Result {
        let about = self.task.about();
        let translations = about.texts.translations();
        let is_wanted = |code: &str| code.eq_ignore_ascii_case(&self.lang);
        let Some(translation) = translations.iter().find(|it| is_wanted(it.language.code)) else {
            let codes = translations.map(|it| it.language.code).join(" or ");
            let text = if self.editorial { "editorial" } else { "statement" };
            let (name, lang) = (about.name, &self.lang);
            return Err(Failure::Usage(format!(
                "the {text} of {name} is not in `{lang}`: use {codes}"
            )));
        };
        let edition = Edition::of(self.task.task);
        let markdown = if self.editorial {
            edition.editorial(translation)
        } else {
            edition.statement(translation)
        };
        let for_terminal = |line: &str| match line {
            _ if line.starts_with('#') => format!("{STRONG}{line}{STRONG:#}\n"),
            _ if line.starts_with("![") => {
                let picture = about.texts.pictures.iter().find(|(file, _)| line.contains(file));
                let (_, input) = picture.expect("a test shows every editorial");
                format!("```\n{}```\n", self.task.explain(input.as_bytes()).text)
            }
            _ => format!("{line}\n"),
        };
        terminal::print(markdown.lines().map(for_terminal).collect::<String>())
    }
}
