//! Explains an output that is wrong in its form.

use super::hint::Hint;
use crate::catalog::AnyTask;
use crate::judge::{Difference, tokens};

pub fn hint_on_form(
    task: &dyn AnyTask,
    output: &[u8],
    answer: &[u8],
    difference: &Difference,
) -> Option<Hint> {
    let (found, words) = (difference.found.as_deref()?, task.about().words);
    let is_word = |token: &str| words.contains(&token);
    let (name, text) = if let [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = output
    {
        let text = "the output starts with a byte order mark (BOM), an invisible character that \
                    a judge takes for part of the first answer. Write plain ASCII.";
        ("byte-order-mark", text.into())
    } else if tokens(output).flatten().eq(tokens(answer).flatten())
        && found.len() > difference.expected.as_ref()?.len()
    {
        (
            "missing-line-ends",
            format!("answers run together in `{found}`. End each with a new line."),
        )
    } else if is_word(found) || !could_be_text(found) {
        return None;
    } else if difference.expected.as_deref().is_some_and(is_word)
        && tokens(output).count() == difference.token + 1
        && !found.contains(|letter: char| letter.is_ascii_digit() || letter == ':')
    {
        let choices = words.join(", ");
        (
            "misspelt-word",
            format!("`{found}` is misspelt. The word must be exactly one of: {choices}."),
        )
    } else if hides(output, answer) {
        let text = format!(
            "the output holds text besides the answers, starting with `{found}`. A judge reads \
             prompts and labels as answers: remove them, or print them to standard error."
        );
        ("prompts", text)
    } else {
        return None;
    };
    Some(Hint { name, text })
}

/// Not a number in any notation, nor an escaped byte.
fn could_be_text(token: &str) -> bool {
    let has_letters =
        token.contains(|letter: char| letter.is_alphabetic() || ":>=?".contains(letter));
    has_letters && token.parse::<f64>().is_err() && !token.contains('\\')
}

/// Whether the whole answer stands in `output`, in order, among other text.
fn hides(output: &[u8], answer: &[u8]) -> bool {
    let kind = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_alphabetic());
    let mut pieces = output.chunk_by(|a, b| kind(a) == kind(b));
    tokens(answer).all(|token| pieces.any(|piece| piece == token))
}
