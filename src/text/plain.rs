//! The rules of the input, one byte at a time. Kernels must agree with these or decline.

use std::ops::Range;

use super::{Field, Notation};
use crate::ErrorKind;

pub(super) const TOKEN_LIMIT: usize = 1024;
/// The most text that [`scan`] needs after a token's start: the token, a no-break space, and
/// enough to tell whether exactly three digits follow.
pub(super) const LONGEST_UNDECIDED: usize = TOKEN_LIMIT + 8;

const CTRL_Z: u8 = 0x1A;
const NO_BREAK_SPACES: [&str; 3] = ["\u{A0}", "\u{2007}", "\u{202F}"];

/// What comes next in a text.
pub(super) enum Scan {
    Token(Range<usize>),
    /// More text is needed. All before this index is blank.
    Undecided(usize),
    /// Nothing but blanks is left.
    End,
}

/// What is wrong with a token.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flaw {
    NotANumber,
    OutOfRange,
    ThousandsComma,
    ThousandsSpace,
    TooLong,
    /// A query that is in range, and has no answer.
    Absent,
    AfterTheEnd,
}

impl Flaw {
    pub fn kind(self) -> ErrorKind {
        match self {
            Self::NotANumber => ErrorKind::NotANumber,
            Self::OutOfRange => ErrorKind::OutOfRange,
            Self::ThousandsComma | Self::ThousandsSpace => ErrorKind::ThousandsMark,
            Self::TooLong => ErrorKind::TokenTooLong,
            Self::Absent => ErrorKind::Absent,
            Self::AfterTheEnd => ErrorKind::TrailingText,
        }
    }
}

pub(super) const fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

/// Fills `numbers` from `cursor` on, for as long as the tokens are fine, and returns their count.
/// The cursor is left directly after the last.
pub(super) fn read_on(
    text: &[u8],
    cursor: &mut usize,
    at_end: bool,
    field: &Field,
    numbers: &mut [u64],
) -> usize {
    let mut count = 0;
    while count < numbers.len()
        && let Scan::Token(token) = scan(text, *cursor, at_end)
        && let Ok(number) = parse(&text[token.clone()], field)
    {
        numbers[count] = number;
        count += 1;
        *cursor = token.end;
    }
    count
}

/// Finds the first token at or after `from`. `at_end` says that no more text will come.
#[inline]
pub(super) fn scan(text: &[u8], from: usize, at_end: bool) -> Scan {
    let (mut start, mut end) = (from, from);
    loop {
        if start == end {
            start += text[start..].iter().take_while(|&&byte| is_blank(byte)).count();
            end = start;
        }
        let longest = text.len().min(start + TOKEN_LIMIT + 1).max(end);
        end += text[end..longest].iter().take_while(|byte| byte.is_ascii_graphic()).count();
        let rest = &text[end..];
        if end - start > TOKEN_LIMIT || rest.first().is_some_and(|&byte| is_blank(byte)) {
            return Scan::Token(start..end);
        }
        // What is left is rare: the end of the text, a no-break space, Ctrl-Z, or a bad byte.
        let space = no_break_space(rest);
        let after_digit = start < end && text[end - 1].is_ascii_digit();
        if !at_end && may_go_on(rest, space, after_digit) {
            return Scan::Undecided(start);
        }
        match space {
            None if is_last(rest) && start == end => return Scan::End,
            None if is_last(rest) => return Scan::Token(start..end),
            None => end += 1,
            Some(width) if start == end => (start, end) = (end + width, end + width),
            // Kept in the token, so that `parse` refuses it.
            Some(width) if after_digit && leading_digits(&rest[width..]) == 3 => end += width,
            Some(_) => return Scan::Token(start..end),
        }
    }
}

/// Whether the meaning of `rest` could change with more text behind it.
fn may_go_on(rest: &[u8], space: Option<usize>, after_digit: bool) -> bool {
    match space {
        Some(width) => {
            let digits = &rest[width..];
            after_digit && digits.len() <= 3 && leading_digits(digits) == digits.len()
        }
        None => {
            is_last(rest) || NO_BREAK_SPACES.iter().any(|space| space.as_bytes().starts_with(rest))
        }
    }
}

/// Whether `rest` is empty, or a Ctrl-Z with a line end at most.
fn is_last(rest: &[u8]) -> bool {
    matches!(rest, [] | [CTRL_Z] | [CTRL_Z, b'\r' | b'\n'] | [CTRL_Z, b'\r', b'\n'])
}

/// The width of the no-break space that `text` starts with.
fn no_break_space(text: &[u8]) -> Option<usize> {
    NO_BREAK_SPACES.iter().find(|space| text.starts_with(space.as_bytes())).map(|space| space.len())
}

/// Counts up to four, which is enough to tell "exactly three".
fn leading_digits(text: &[u8]) -> usize {
    text.iter().take(4).take_while(|byte| byte.is_ascii_digit()).count()
}

/// Reads a token as a number of `field`.
#[inline]
pub(crate) fn parse(token: &[u8], field: &Field) -> Result<u64, Flaw> {
    if token.len() > TOKEN_LIMIT {
        return Err(Flaw::TooLong);
    }
    let unsigned = token.strip_prefix(b"+").unwrap_or(token);
    let (mut number, mut rest) = (0_u64, unsigned);
    while let [digit @ b'0'..=b'9', others @ ..] = rest {
        // Far above any field's range, and low enough that no step overflows.
        number = (number * 10 + u64::from(digit - b'0')).min(1 << 60);
        rest = others;
    }
    let has_whole_part = rest.len() < unsigned.len();
    let number = match (field.notation, rest) {
        (Notation::Whole, []) if has_whole_part => number,
        (Notation::Hundredths, []) if has_whole_part => number.saturating_mul(100),
        (Notation::Hundredths, [mark @ (b'.' | b','), decimals @ ..])
            if decimals.iter().all(u8::is_ascii_digit)
                && (has_whole_part || !decimals.is_empty())
                && !(has_whole_part && *mark == b',' && decimals.len() == 3) =>
        {
            let decimal = |place: usize| decimals.get(place).map_or(0, |digit| digit - b'0');
            number.saturating_mul(100).saturating_add((decimal(0) * 10 + decimal(1)).into())
        }
        _ => return Err(thousands_mark(token).unwrap_or(Flaw::NotANumber)),
    };
    if field.allows(number) { Ok(number) } else { Err(Flaw::OutOfRange) }
}

#[cold]
fn thousands_mark(token: &[u8]) -> Option<Flaw> {
    (1..token.len()).find_map(|at| {
        let (flaw, width) = match token[at] {
            b',' => (Flaw::ThousandsComma, 1),
            _ => (Flaw::ThousandsSpace, no_break_space(&token[at..])?),
        };
        let groups = token[at - 1].is_ascii_digit() && leading_digits(&token[at + width..]) == 3;
        groups.then_some(flaw)
    })
}
