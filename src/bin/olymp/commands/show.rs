mod pager;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use terminal_size::{Width, terminal_size};

use super::arguments::TaskArgument;
use super::destination::Content;
use super::new_limits::NewLimits;
use crate::catalog::{Edition, Translation};
use crate::failure::{Failure, Result};
use crate::files::Protected;
use crate::terminal;
use crate::typeset::{pdf, screen};

#[derive(clap::Args)]
#[command(after_help = "\
On a terminal the text is formatted, and paged by $PAGER or less. Piped, it is Markdown.

Examples:
  olymp show pebbles --lang lt
  olymp show cups --editorial
  olymp show threshold --lang pl --pdf handout.pdf")]
pub struct Show {
    #[command(flatten)]
    task: TaskArgument,
    /// en, or the task's own language (pl or lt)
    #[arg(long, default_value = "en")]
    lang: String,
    /// How to solve it, and why that is right
    #[arg(long)]
    editorial: bool,
    /// Write an A4 PDF to print, in place of showing the text
    #[arg(long, value_name = "FILE")]
    pdf: Option<PathBuf>,
    #[command(flatten)]
    limits: NewLimits,
}

impl Show {
    pub fn run(self) -> Result {
        let (task, translation) = (self.task.task, self.translation()?);
        // The pictures are in the language of the text around them.
        translation.language.locale().choose();
        let edition = Edition { limits: self.limits.of(task), ..Edition::of(task) };
        let markdown = match self.editorial {
            true => edition.editorial(translation),
            false => edition.statement(translation),
        };
        if let Some(path) = &self.pdf {
            return self.save_pdf(&markdown, path);
        }
        let markdown = self.with_pictures_as_text(&markdown);
        if !io::stdout().is_terminal() {
            return terminal::print(markdown);
        }
        let columns = terminal_size().map_or(usize::MAX, |(Width(columns), _)| columns.into());
        pager::page(&screen::render(&markdown, columns))
    }

    fn translation(&self) -> Result<&'static Translation> {
        let about = self.task.about();
        let translations = about.texts.translations();
        let is_wanted = |it: &&Translation| it.language.code.eq_ignore_ascii_case(&self.lang);
        translations.into_iter().find(is_wanted).ok_or_else(|| {
            let codes = translations.map(|it| it.language.code).join(" or ");
            let text = if self.editorial { "editorial" } else { "statement" };
            let (name, lang) = (about.name, &self.lang);
            Failure::Usage(format!("the {text} of {name} is not in `{lang}`: use {codes}"))
        })
    }

    fn save_pdf(&self, markdown: &str, path: &Path) -> Result {
        let output = Content::Pdf.open(path, &Protected::default())?;
        if output.is_terminal() {
            return Err(Failure::Usage("a terminal cannot show a PDF: name a file".into()));
        }
        let inputs = self.task.about().texts.pictures.iter();
        let pictures =
            inputs.map(|&(file, input)| (file, self.task.explain(input.as_bytes()).picture));
        output.save(&pdf::render(markdown, &Vec::from_iter(pictures)))
    }

    fn with_pictures_as_text(&self, markdown: &str) -> String {
        let pictures = self.task.about().texts.pictures;
        let replace = |line: &str| match pictures.iter().find(|(file, _)| line.contains(file)) {
            Some((_, input)) => format!("```\n{}```\n", self.task.explain(input.as_bytes()).text),
            None => format!("{line}\n"),
        };
        markdown.lines().map(replace).collect()
    }
}
