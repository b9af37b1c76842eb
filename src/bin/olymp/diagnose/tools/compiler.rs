//! Explains what the compiler says.

use crate::diagnose::finding::{Finding, quoted};
use crate::diagnose::kind::Kind;
use crate::languages::{CompileError, Source, Warning};
use crate::patterns::matches;
use crate::speech::say;
use crate::wording::visible;

pub fn first_error(source: &Source, error: &CompileError) -> Option<Finding> {
    let messages = &source.language.messages;
    let (line, words) = messages.first_error(&error.0)?;
    let known = messages.known_errors(words).find_map(|known| match line {
        Some(_) => matches(source.code_on(line?), known.code).then_some((known, line)),
        None if known.code.is_empty() => Some((known, None)),
        None => Some((known, source.lines_with(known.code).first().copied())),
    });
    let mut finding = match known {
        Some((known, line)) => {
            let text = say!(&format!("error-{}", known.name), language = source.language.id);
            Finding::observed(Kind::KnownError(known.name), text).at(line)
        }
        None => Finding::observed(Kind::CompileError, say!("error-other", said = quoted(words)))
            .at(line),
    };
    if let Some(header) = (messages.missing_header)(&error.0) {
        finding.text += &format!(" {}", say!("error-suggested-header", header = visible(header)));
    }
    Some(finding)
}

pub fn words_of(warning: &Warning) -> String {
    quoted(&warning.message)
}

#[cfg(test)]
mod tests {
    use crate::languages::LANGUAGES;
    use crate::speech::say;

    #[test]
    fn every_known_error_has_its_message() {
        for language in LANGUAGES {
            for known in language.messages.known_errors {
                let id = format!("error-{}", known.name);
                assert_ne!(say!(&id, language = language.id), id);
            }
        }
    }
}
