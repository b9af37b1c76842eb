//! How each language is built and run, and how to read what its tools say.

mod access;
mod build;
mod companions;
mod environment;
mod gnu;
mod installation;
mod java;
mod language;
mod messages;
mod pascal;
mod python;
mod reuse;
mod rust;
#[cfg(test)]
mod samples;
mod source;
mod syntax;
mod tools;
mod trials;

use std::path::Path;

pub use access::Access;
pub use build::{Build, Toolchain, build};
pub use companions::files_named_by;
pub use environment::for_tools;
pub use gnu::{CPP23, Wishes, precompile_if_asked, precompile_in_background};
pub use installation::Installation;
pub use language::{Built, CompileError, Language, Purpose};
pub use messages::{Cause, Crash, Doubt, Warning};
pub use python::PYTHON_2;
pub use source::Source;
pub use tools::{BuildFolder, Tools};
pub use trials::{Switch, Switches, Trials};

pub static LANGUAGES: &[&Language] = &[
    &gnu::C,
    &gnu::CPP,
    &java::JAVA,
    &pascal::PASCAL,
    &pascal::LAZARUS,
    &pascal::DELPHI,
    &python::PYTHON,
    &rust::RUST,
];

/// The extension decides, in any letter case. Only `.C` differs from its lower case: it is C++.
pub fn of(path: &Path) -> Option<&'static Language> {
    let name = path.file_name()?.to_string_lossy();
    let extension = match name.rsplit_once('.')?.1 {
        "C" => "cpp".into(),
        other => other.to_ascii_lowercase(),
    };
    LANGUAGES.iter().copied().find(|language| language.extensions.contains(&&*extension))
}

/// Each language's usual extension, as a list for a message.
pub fn extensions_in_words() -> String {
    Vec::from_iter(LANGUAGES.iter().map(|it| format!(".{}", it.extensions[0]))).join(", ")
}

#[cfg(test)]
mod tests {
    use super::LANGUAGES;
    use crate::patterns::matches;

    #[test]
    fn no_pattern_is_invalid_or_takes_silence_for_a_message() {
        for messages in LANGUAGES.iter().map(|language| &language.messages) {
            let causes = messages.causes.iter().map(|(sign, _)| *sign);
            let errors = messages.known_errors.iter().flat_map(|known| [known.message, known.code]);
            let places = [messages.error, messages.error_line, messages.crash_line];
            for sign in causes.chain(errors).chain(places).filter(|sign| !sign.is_empty()) {
                assert!(!matches("", sign), "{sign}");
            }
        }
    }
}
