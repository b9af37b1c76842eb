//! How each language is built and run, one file for each.

mod gnu;
mod language;
mod python;
mod rust;

use std::path::Path;

pub use language::{Built, CompileError, Job, Language, Tools};

static LANGUAGES: &[&Language] = &[&gnu::C, &gnu::CPP, &rust::RUST, &python::PYTHON];

pub fn of(path: &Path) -> Option<&'static Language> {
    let extension = match path.extension()?.to_str()? {
        "C" => "cpp".into(),
        other => other.to_ascii_lowercase(),
    };
    LANGUAGES.iter().copied().find(|language| language.extensions.contains(&&*extension))
}
