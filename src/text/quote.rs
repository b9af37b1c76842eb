//! Words and excerpts for the faults of an input.

use std::ops::Range;

use super::Field;
use super::plain::{Flaw, TOKEN_LIMIT};
use crate::{Error, ErrorKind, InputError};

/// Bytes shown of a token, and on either side of it.
pub(super) const SHOWN: usize = 24;

/// The error for `text[token]`, which is on `line`.
pub(super) fn fault(
    kind: ErrorKind,
    text: &[u8],
    token: Range<usize>,
    line: u64,
    message: String,
) -> Error {
    let in_line = |byte: &&u8| !matches!(byte, b'\r' | b'\n');
    let before = text[..token.start].iter().rev().take(SHOWN + 1).take_while(in_line).count();
    let after = text[token.end..].iter().take(SHOWN + 1).take_while(in_line).count();
    let mut excerpt = String::from(if before > SHOWN { "..." } else { "" });
    let from = token.start - before.min(SHOWN);
    let from = if before > SHOWN { letter_start(&text[..token.start], from) } else { from };
    excerpt += &printable(&text[from..token.start]);
    let start = excerpt.len();
    excerpt += &shortened(&text[token.clone()]);
    let marked = start..excerpt.len();
    if token.len() <= SHOWN {
        excerpt += &shortened(&text[token.end..][..after]);
    }
    Error::Input(InputError { kind, line, message, excerpt, marked })
}

/// The error for a text that should be one number of `field`.
pub(crate) fn misfit(token: &[u8], field: &Field, flaw: Flaw) -> Error {
    let message = mismatch(field.name, &field.expected(), token, flaw);
    fault(flaw.kind(), token, 0..token.len(), 1, message)
}

/// Says what `subject` should be, and what it is.
pub(super) fn mismatch(subject: &str, expected: &str, token: &[u8], flaw: Flaw) -> String {
    let found = match flaw {
        Flaw::TooLong => format!("a token of more than {TOKEN_LIMIT} bytes"),
        _ => format!("`{}`", shortened(token)),
    };
    let advice = match flaw {
        Flaw::ThousandsComma => {
            "; the comma could be a thousands mark: remove it, or write decimals with a point"
        }
        Flaw::ThousandsSpace => {
            "; the no-break space could be a thousands mark: remove it, or use a plain space"
        }
        _ if token.contains(&0) => "; it holds a NUL byte (UTF-16 needs a byte order mark)",
        Flaw::NotANumber if str::from_utf8(token).is_err() => "; save the file as UTF-8",
        _ => "",
    };
    format!("{subject}: expected {expected}, found {found}{advice}")
}

fn shortened(bytes: &[u8]) -> String {
    if bytes.len() <= SHOWN {
        return printable(bytes);
    }
    printable(&bytes[..letter_start(bytes, SHOWN)]) + "..."
}

/// Moves a cut back to the start of its letter, so that good UTF-8 is not shown as broken.
fn letter_start(text: &[u8], cut: usize) -> usize {
    let start = (cut.saturating_sub(3)..=cut).rfind(|&at| !matches!(text[at], 0x80..0xC0));
    start.filter(|&at| !text[at].is_ascii()).unwrap_or(cut)
}

/// Escapes whatever would be invisible, or would act on a terminal.
fn printable(bytes: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in bytes.utf8_chunks() {
        for letter in chunk.valid().chars() {
            match letter {
                '\t' => shown.push(' '),
                ' '..='~' => shown.push(letter),
                _ => shown.extend(letter.escape_debug()),
            }
        }
        shown += &chunk.invalid().escape_ascii().to_string();
    }
    shown
}
