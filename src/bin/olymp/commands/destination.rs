//! A file that the user has named as an output. It replaces only a file of its own kind.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::failure::{Failure, Result};
use crate::files::{Output, Protected};
use crate::languages;
use crate::speech::say;
use crate::typeset::{pdf, svg};
use crate::wording::visible;

/// Text that people write, and that is never a test or a source of ours.
const OTHER_TEXTS: [&str; 19] = [
    "bat", "ini", "yml", "cs", "csv", "h", "hpp", "htm", "html", "js", "json", "md", "rtf", "sh",
    "svg", "tex", "toml", "xml", "yaml",
];

#[derive(Clone, Copy)]
pub enum Content {
    /// An input or an answer.
    Test,
    Pdf,
    Svg,
}

pub struct Destination<'a> {
    path: &'a Path,
    content: Content,
    protected: &'a Protected,
}

impl<'a> Destination<'a> {
    /// For a file that is written after long work. It fails now if it would fail then.
    pub fn optional(
        path: Option<&'a Path>,
        content: Content,
        protected: &'a Protected,
    ) -> Result<Option<Self>> {
        path.iter().try_for_each(|path| content.open(path, protected).map(drop))?;
        Ok(path.map(|path| Self { path, content, protected }))
    }

    pub fn open(self) -> Result<Output> {
        self.content.open(self.path, self.protected)
    }
}

impl Content {
    pub fn open(self, path: &Path, protected: &Protected) -> Result<Output> {
        let output = Output::create(Some(path), protected)?;
        if output.replaces_a_file() && !self.may_replace(path) {
            return Err(Failure::Usage(say!("file-in-the-way", path = visible(path.display()))));
        }
        Ok(output)
    }

    fn may_replace(self, path: &Path) -> bool {
        let most = if let Self::Pdf = self { 4 << 20 } else { 1 << 10 };
        let mut start = Vec::new();
        let _ = File::open(path).and_then(|file| file.take(most).read_to_end(&mut start));
        match self {
            _ if start.is_empty() => true,
            Self::Test => may_be_a_test(&path.canonicalize().unwrap_or(path.into()), &start),
            Self::Pdf => pdf::is_ours(&start),
            Self::Svg => svg::is_ours(&start),
        }
    }
}

fn may_be_a_test(path: &Path, start: &[u8]) -> bool {
    let has_extension =
        |other: &&str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(other));
    let is_utf16 = encoding_rs::Encoding::for_bom(start).is_some();
    let is_binary = start.contains(&0) && !is_utf16 || start.starts_with(b"%PDF");
    !is_binary && languages::of(path).is_none() && !OTHER_TEXTS.iter().any(has_extension)
}
