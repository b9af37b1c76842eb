//! Compares an output with the answer, token by token.

use crate::wording::printable;

const SHOWN: usize = 40;

#[derive(Clone)]
pub struct Difference {
    /// How many tokens are right before it.
    pub token: usize,
    /// In the output, from 1.
    pub line: usize,
    pub expected: Option<String>,
    pub found: Option<String>,
}

pub fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

pub fn first_difference(output: &[u8], answer: &[u8]) -> Option<Difference> {
    if output == answer {
        return None;
    }
    let (mut found, mut expected) = (tokens(output), tokens(answer));
    let pairs = std::iter::repeat_with(|| (found.next(), expected.next()));
    let (token, (found, expected)) =
        pairs.take_while(|pair| *pair != (None, None)).enumerate().find(|(_, (a, b))| a != b)?;
    let before = match found {
        Some(found) => &output[..found.as_ptr().addr() - output.as_ptr().addr()],
        None => output.trim_ascii_end(),
    };
    let on_a_new_line = found.is_none() && token > 0;
    let line = 1 + line_ends(before) + usize::from(on_a_new_line);
    let [expected, found] = [expected, found].map(|token| token.map(|it| printable(it, SHOWN)));
    Some(Difference { token, line, expected, found })
}

/// LF, CRLF and a lone CR each end a line.
fn line_ends(text: &[u8]) -> usize {
    let marks = text.iter().filter(|byte| matches!(byte, b'\r' | b'\n')).count();
    marks - text.windows(2).filter(|pair| pair == b"\r\n").count()
}
