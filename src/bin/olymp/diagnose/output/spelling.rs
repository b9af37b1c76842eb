//! Slips that show in one output alone: in how its answers are written.

use crate::diagnose::finding::Finding;
use crate::diagnose::kind::Kind;
use crate::judge::{Jury, Pair, first_difference, tokens};
use crate::speech::say;
use crate::wording::printable;

/// From the output alone, which the jury has rejected.
pub fn slip_of_form(jury: &Jury, pair: &Pair, output: &[u8]) -> Option<Finding> {
    let words = jury.problem.insight.map(|insight| insight.words());
    // In an unknown task, any word may be a wrong answer and not a prompt.
    slip(words.unwrap_or_default(), "unknown", pair, output)
        .filter(|it| words.is_some() || it.kind != Kind::Prompts)
}

/// `words` are those that an answer may hold.
pub fn slip(
    words: &[&str],
    language: &str,
    Pair { answer, .. }: &Pair,
    output: &[u8],
) -> Option<Finding> {
    let difference = first_difference(output, answer)?;
    let found = difference.found.as_deref()?;
    let is_word = |token: &str| words.contains(&token);
    let (kind, text) = if let [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = output
    {
        (Kind::ByteOrderMark, say!("finding-byte-order-mark"))
    } else if tokens(output).flatten().eq(tokens(answer).flatten())
        && found.len() > difference.expected.as_ref()?.len()
    {
        (Kind::MissingLineEnds, say!("finding-missing-line-ends", found = found))
    } else if is_answer_as_floats(output, answer) {
        (Kind::FloatOutput, say!("finding-float-output", found = found, language = language))
    } else if is_answer_as_list(output, answer) {
        (Kind::PrintedList, say!("finding-printed-list"))
    } else if is_word(found) || !could_be_text(found) {
        return None;
    } else if difference.expected.as_deref().is_some_and(is_word)
        && tokens(output).count() == difference.token + 1
        && !found.contains(|letter: char| letter.is_ascii_digit() || letter == ':')
    {
        (Kind::MisspeltWord, say!("finding-misspelt-word", found = found, words = words.join(", ")))
    } else if hides(output, answer) {
        (Kind::Prompts, say!("finding-prompts", found = found))
    } else {
        return None;
    };
    Some(Finding::observed(kind, text))
}

fn is_answer_as_floats(output: &[u8], answer: &[u8]) -> bool {
    let value = |token: &[u8]| printable(token, 60).parse::<f64>().ok();
    let is_same = |(found, wanted): (&[u8], &[u8])| {
        let is_float = found.iter().any(|byte| b".eE".contains(byte));
        let is_whole = !wanted.contains(&b'.');
        found == wanted
            || is_float && is_whole && value(found).is_some() && value(found) == value(wanted)
    };
    tokens(output).count() == tokens(answer).count()
        && tokens(output).zip(tokens(answer)).all(is_same)
}

fn is_answer_as_list(output: &[u8], answer: &[u8]) -> bool {
    let items = output.split(|byte| byte.is_ascii_whitespace() || b"[](){},'\"".contains(byte));
    items.filter(|item| !item.is_empty()).eq(tokens(answer))
}

/// Not a number in any notation, nor an escaped byte.
fn could_be_text(token: &str) -> bool {
    let has_letters =
        token.contains(|letter: char| letter.is_alphabetic() || ":>=?".contains(letter));
    has_letters && token.parse::<f64>().is_err() && !token.contains('\\')
}

/// Whether the whole answer stands in `output`, in order, among other text.
pub fn hides(output: &[u8], answer: &[u8]) -> bool {
    fn pieces(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        let kind = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_alphabetic());
        text.chunk_by(move |a, b| a.is_ascii_alphanumeric() && kind(a) == kind(b))
    }
    let mut found = pieces(output);
    tokens(answer).flat_map(pieces).all(|wanted| found.any(|piece| piece == wanted))
}
