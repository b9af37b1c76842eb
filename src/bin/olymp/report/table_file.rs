//! The file of `--table`. It is written as soon as the marks are known, and again with the causes.

use std::fs;
use std::path::{Path, PathBuf};

use super::spreadsheet::Spreadsheet;
use crate::class::Class;
use crate::failure::{Attempt, Failure, Result};
use crate::files::{Output, Protected};
use crate::speech::{Locale, say};
use crate::terminal;
use crate::wording::visible;

pub struct TableFile {
    path: PathBuf,
    format: Spreadsheet,
    locale: Locale,
    written: Option<Vec<u8>>,
}

impl TableFile {
    /// The prose in it will be in the `locale`.
    pub fn new(path: &Path, locale: Locale) -> Result<Self> {
        let refusal = || Failure::Usage(say!("class-table-format", path = visible(path.display())));
        let format = Spreadsheet::of(path).ok_or_else(refusal)?;
        Ok(Self { path: path.into(), format, locale, written: None })
    }

    /// Fails unless the file can be written, with nothing lost.
    pub fn check(&self, protected: &Protected) -> Result {
        Output::create(Some(&self.path), protected)?;
        match self.content() {
            Some(content) if !content.is_empty() && !self.format.is_olymps(&content) => {
                Err(Failure::Usage(say!("table-in-the-way", path = visible(self.path.display()))))
            }
            _ => Ok(()),
        }
    }

    /// Leaves it alone if somebody has changed it since the last call.
    pub fn write(&mut self, class: &Class) -> Result {
        let name = visible(self.path.display());
        if self.written.is_some() && self.written != self.content() {
            terminal::warning(say!("table-has-changed", path = name));
            return Ok(());
        }
        self.check(&Protected::default())?;
        let content = self.format.render(class, self.locale).or_cannot("write", name)?;
        Output::create(Some(&self.path), &Protected::default())?.save(&content)?;
        self.written = Some(content);
        Ok(())
    }

    fn content(&self) -> Option<Vec<u8>> {
        self.path.is_file().then(|| fs::read(&self.path).ok())?
    }
}
