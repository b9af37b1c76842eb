//! Reads an input as a jury does: the exact layout and every bound. It shares no code with the
//! library's reader, so that each checks the other.

use std::fmt::Display;
use std::ops::Range;

use crate::failure::Fault;
use crate::wording::printable;

/// Letters shown of a token, and on either side of it.
const SHOWN: usize = 24;
/// Far more than anybody writes, and within what `solve` takes.
pub const MOST_DECIMALS: usize = 1000;

/// A named range of whole numbers.
#[derive(Debug, Clone, Copy)]
pub struct Bound {
    pub name: &'static str,
    pub min: u64,
    pub max: u64,
}

impl Bound {
    pub const fn new(name: &'static str, min: u64, max: u64) -> Self {
        Self { name, min, max }
    }
}

/// What follows a number.
#[derive(Clone, Copy)]
pub enum Gap {
    Space,
    Newline,
}

/// The digits of a number on both sides of its point.
pub struct Decimal<'a> {
    pub whole: u64,
    pub decimals: &'a [u8],
}

pub struct Parser<'a> {
    text: &'a [u8],
    /// If not, the library has accepted the text, and only its numbers matter.
    strict: bool,
    cursor: usize,
    token: Range<usize>,
    /// The bound's name, and the place and length of the list, for the latest token.
    field: (&'static str, Option<(usize, usize)>),
    /// The names of the bounds that were met, with `true` for the upper end.
    #[cfg(test)]
    pub ends_reached: std::collections::BTreeSet<(&'static str, bool)>,
}

type Parse<Case> = fn(&mut Parser) -> Result<Case, Fault>;

impl<'a> Parser<'a> {
    pub fn strict(text: &'a [u8]) -> Self {
        Self {
            text,
            strict: true,
            cursor: 0,
            token: 0..0,
            field: ("", None),
            #[cfg(test)]
            ends_reached: Default::default(),
        }
    }

    /// Parses a text that `solve` accepts.
    pub fn loosely<Case>(text: &[u8], parse: Parse<Case>) -> Case {
        // Without its zero bytes, UTF-16 has the same numbers as UTF-8.
        let narrowed: Option<Vec<u8>> =
            text.contains(&0).then(|| text.iter().copied().filter(|&byte| byte != 0).collect());
        let text = narrowed.as_deref().unwrap_or(text);
        parse(&mut Parser { strict: false, ..Parser::strict(text) }).expect("no check is made")
    }

    /// Parses a case that fills the whole text.
    pub fn whole<Case>(&mut self, parse: Parse<Case>) -> Result<Case, Fault> {
        let case = parse(self)?;
        if self.cursor < self.text.len() {
            self.field = ("after the last query", None);
            self.next_token();
            return Err(self.fault("the end of the input"));
        }
        Ok(case)
    }

    pub fn number(&mut self, bound: Bound, gap: Gap) -> Result<u64, Fault> {
        let number = self.decimal(bound, false)?.whole;
        self.gap(gap)?;
        Ok(number)
    }

    /// Reads a list whose items are apart by `gap`, and whose last ends a line.
    pub fn list<Item>(
        &mut self,
        count: u64,
        gap: Gap,
        mut item: impl FnMut(&mut Self) -> Result<Item, Fault>,
    ) -> Result<Vec<Item>, Fault> {
        let count = count as usize;
        let mut items = Vec::with_capacity(count.min(self.text.len()));
        for place in 1..=count {
            self.field.1 = Some((place, count));
            items.push(item(self)?);
            self.gap(if place == count { Gap::Newline } else { gap })?;
        }
        self.field.1 = None;
        Ok(items)
    }

    pub fn numbers(&mut self, count: u64, bound: Bound, gap: Gap) -> Result<Vec<u64>, Fault> {
        self.list(count, gap, |text| Ok(text.decimal(bound, false)?.whole))
    }

    /// Reads a token whose whole part is within `bound`.
    pub fn decimal(&mut self, bound: Bound, allow_point: bool) -> Result<Decimal<'a>, Fault> {
        let Bound { name, min, max } = bound;
        self.field.0 = name;
        let token = self.next_token();
        let (digits, rest) =
            token.split_at(token.iter().take_while(|it| it.is_ascii_digit()).count());
        let append =
            |number: u64, digit| number.saturating_mul(10).saturating_add(u64::from(digit));
        let whole = digits.iter().map(|digit| digit - b'0').fold(0, append);
        let decimals = rest.get(1..).unwrap_or_default();
        if self.strict {
            let has_decimals = allow_point && matches!(rest, [b'.', _, ..]);
            let is_number = !digits.is_empty()
                && (rest.is_empty() || has_decimals && decimals.iter().all(u8::is_ascii_digit));
            self.require(is_number && (min..=max).contains(&whole), || match allow_point {
                true => format!("a number such as 4 or 4.30, from {min} to below {}", max + 1),
                false => format!("a whole number from {min} to {max}"),
            })?;
            self.require(!matches!(digits, [b'0', _, ..]), || "no leading zero")?;
            self.require(decimals.len() <= MOST_DECIMALS, || {
                format!("at most {MOST_DECIMALS} decimals")
            })?;
        }
        #[cfg(test)]
        for (end, is_upper) in [(min, false), (max, true)] {
            self.ends_reached.extend((whole == end).then_some((name, is_upper)));
        }
        Ok(Decimal { whole, decimals })
    }

    /// Blames the latest token unless `holds`.
    pub fn require<Words: Display>(
        &self,
        holds: bool,
        expected: impl FnOnce() -> Words,
    ) -> Result<(), Fault> {
        if holds || !self.strict { Ok(()) } else { Err(self.fault(expected())) }
    }

    fn gap(&mut self, gap: Gap) -> Result<(), Fault> {
        let (byte, expected) = match gap {
            Gap::Space => (b' ', "a space after it"),
            Gap::Newline => (b'\n', "the end of the line (LF) after it"),
        };
        if self.strict && self.text.get(self.cursor) != Some(&byte) {
            self.token = self.cursor..self.cursor;
            return Err(self.fault(expected));
        }
        self.cursor += usize::from(self.strict);
        Ok(())
    }

    fn next_token(&mut self) -> &'a [u8] {
        let text = self.text;
        let run = |from: usize, goes_on: fn(&u8) -> bool| {
            from + text[from..].iter().take_while(|byte| goes_on(byte)).count()
        };
        self.token = if self.strict {
            self.cursor..run(self.cursor, |byte| !byte.is_ascii_whitespace())
        } else {
            let start = run(self.cursor, |byte| !matches!(byte, b'0'..=b'9' | b'.' | b','));
            start..run(start, |byte| matches!(byte, b'0'..=b'9' | b'.' | b','))
        };
        self.cursor = self.token.end;
        &text[self.token.clone()]
    }

    #[cold]
    fn fault(&self, expected: impl Display) -> Fault {
        let (before, rest) = self.text.split_at(self.token.start);
        let (token, after) = rest.split_at(self.token.len());
        let found = match rest {
            [0xEF, 0xBB, 0xBF, ..] => "a UTF-8 byte order mark (BOM)".into(),
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => "a UTF-16 byte order mark (BOM)".into(),
            _ if !token.is_empty() => format!("`{}`", printable(token, SHOWN)),
            [] => "the end of the input".into(),
            [b'\r', b'\n', ..] => "a Windows line end (CRLF)".into(),
            [b'\r', ..] => "a carriage return (CR)".into(),
            [b'\n', ..] if before.last().is_none_or(|&byte| byte == b'\n') => "a blank line".into(),
            [b'\n', ..] => "the end of the line".into(),
            [b'\t', ..] => "a tab".into(),
            [b' ', ..] => "a space".into(),
            _ => format!("`{}`", printable(&rest[..1], 1)),
        };
        let field = match self.field {
            (name, Some((place, count))) => format!("{name} {place} of {count}"),
            (name, None) => name.into(),
        };
        let is_newline = |&byte: &u8| byte == b'\n';
        let line_start = before.rsplit(is_newline).next().unwrap_or_default();
        let cut = line_start.len().saturating_sub(SHOWN);
        let mut excerpt = String::from(if cut > 0 { "..." } else { "" });
        excerpt += &printable(&line_start[cut..], SHOWN);
        let start = excerpt.len();
        excerpt += &printable(token, SHOWN);
        let marked = start..excerpt.len();
        excerpt += &printable(after.split(is_newline).next().unwrap_or_default(), SHOWN);
        let line = before.iter().filter(|byte| is_newline(byte)).count() as u64 + 1;
        Fault {
            line,
            message: format!("{field}: expected {expected}, found {found}"),
            excerpt,
            marked,
        }
    }
}
