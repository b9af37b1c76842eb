//! A solution's text.

use std::path::{self, Path, PathBuf};

use super::language::Language;
use crate::failure::{Attempt, Result};
use crate::files::{self, Input};
use crate::patterns::pattern;
use crate::wording::visible;

#[derive(Clone)]
pub struct Source {
    pub language: &'static Language,
    /// As the user gave it.
    pub path: PathBuf,
    /// Holds the user's other files, such as headers.
    pub folder: PathBuf,
    pub text: String,
    /// The text with its comments and quoted parts blanked.
    pub code: String,
    /// The file's encoding, unless it is plain UTF-8.
    pub saved_as: Option<&'static str>,
}

impl Source {
    pub fn read(path: &Path, language: &'static Language) -> Result<Self> {
        let folder = path::absolute(files::folder_of(path)).or_cannot("read", path.display())?;
        let (text, saved_as) = files::decoded(Input::open(Some(path))?.read_whole()?);
        let code = language.syntax.code_of(&text);
        Ok(Self { language, path: path.into(), folder, text, code, saved_as })
    }

    pub fn with_text(&self, text: String) -> Self {
        Self { code: self.language.syntax.code_of(&text), text, ..self.clone() }
    }

    pub fn name(&self) -> String {
        visible(self.path.display())
    }

    /// Tools speak of our copy. This puts the user's name for the file in their `message`.
    pub fn renamed_in(&self, message: &str) -> String {
        let extension = self.language.extensions[0];
        let copy =
            format!(r#"(?:[^\s"'(]*/)?solution\.{extension}\b|/\S*/olymp-\S+\.{extension}\b"#);
        pattern(&copy).replace_all(message, regex_lite::NoExpand(&self.name())).into()
    }

    /// Lines are counted from 1. One that does not exist is empty.
    pub fn code_on(&self, line: usize) -> &str {
        self.code.lines().nth(line.wrapping_sub(1)).unwrap_or_default()
    }

    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.text[..offset].matches('\n').count()
    }

    /// The lines whose code matches a pattern.
    pub fn lines_with(&self, wanted: &str) -> Vec<usize> {
        let wanted = pattern(wanted);
        (1..).zip(self.code.lines()).filter(|it| wanted.is_match(it.1)).map(|it| it.0).collect()
    }

    /// Nothing if several lines match, since pointing at the wrong one would mislead.
    pub fn only_line_with(&self, wanted: &str) -> Option<usize> {
        <[usize; 1]>::try_from(self.lines_with(wanted)).ok().map(|[line]| line)
    }
}
