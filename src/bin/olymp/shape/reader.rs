//! Reads the text of an input by a grammar. It minds lines and counts, but no range or rule.

use super::formula::Variable;
use super::grammar::{BlockId, Count, FieldId, Grammar, Kind, Part, TOP};
use super::input::{Input, ROOM};
use super::numbers::{decimal, integer};

/// The value of an unknown token that is no integer.
pub const NO_NUMBER: i64 = i64::MIN;

/// How many rows of a table are read before the rest may be skimmed.
const SKIMMED_ROWS: usize = 500;

/// A place in a text, and what has been read up to there.
#[derive(Clone)]
pub struct Cursor<'t> {
    pub rest: &'t [u8],
    is_within_line: bool,
    latest: Vec<i64>,
    row_numbers: Vec<i64>,
}

/// What the reader expected, where it could not go on.
type Expected = &'static str;

/// Is shown each token of an unknown kind.
pub type Watcher<'w> = &'w mut dyn FnMut(FieldId, &[u8], &Cursor);

struct Reader<'g, 't, 'r> {
    cursor: &'r mut Cursor<'t>,
    input: Input<'g>,
    watcher: Watcher<'r>,
    /// How many rows of each block are held.
    room: usize,
    /// How many more rows may be empty, so that a huge count of them cannot hang the reader.
    empty_rows: usize,
    skims: bool,
}

pub fn read<'g>(grammar: &'g Grammar, text: &[u8]) -> Result<Input<'g>, String> {
    let mut cursor = Cursor::new(text);
    let mut watcher = |_: FieldId, _: &[u8], _: &Cursor| ();
    let mut reader = Reader::new(grammar, &mut cursor, &mut watcher);
    let (outcome, input) = (reader.block(TOP, true), reader.input);
    match outcome.and_then(|()| cursor.is_at_end().then_some(()).ok_or("the end of the input")) {
        Ok(()) => Ok(input),
        Err(expected) => {
            let rest =
                if cursor.is_within_line { cursor.rest } else { cursor.rest.trim_ascii_start() };
            let line = text[..text.len() - rest.len()].split(|&byte| byte == b'\n').count();
            Err(format!("line {line}: expected {expected}"))
        }
    }
}

impl<'t> Cursor<'t> {
    pub fn new(text: &'t [u8]) -> Self {
        let rest = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        Self { rest, is_within_line: false, latest: vec![], row_numbers: vec![] }
    }

    /// Moves over some parts and holds none of their rows. False if the text does not have them.
    pub fn pass(&mut self, grammar: &Grammar, parts: &[Part], watcher: Watcher) -> bool {
        Reader::new(grammar, self, watcher).parts(parts, false).is_ok()
    }

    /// As `pass`, but it takes most lines of a long table on trust.
    pub fn skim(&mut self, grammar: &Grammar, parts: &[Part], watcher: Watcher) -> bool {
        Reader { skims: true, ..Reader::new(grammar, self, watcher) }.parts(parts, false).is_ok()
    }

    /// What the variables are at this place. A block that has not begun is in its first row.
    pub fn known(&self) -> impl Fn(Variable) -> i64 {
        |variable| match variable {
            Variable::Field(field) => self.latest[field],
            Variable::Row(block) => self.row_numbers.get(block).copied().unwrap_or(1),
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.trim_ascii_start().is_empty()
    }

    /// The lines ahead that are not blank.
    pub fn lines(&self) -> impl Iterator<Item = &'t [u8]> + use<'t> {
        self.rest.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty())
    }

    /// From the end of one line to the end of another.
    fn skip_lines(&mut self, lines: usize) {
        let mut ends = self.rest.iter().enumerate().filter(|&(_, &byte)| byte == b'\n');
        self.rest = &self.rest[ends.nth(lines).map_or(self.rest.len(), |(at, _)| at)..];
    }

    /// Skips blanks, and blank lines too at the start of a line. True if a token is next.
    fn seek_token(&mut self) -> bool {
        while let [byte, rest @ ..] = self.rest {
            if !byte.is_ascii_whitespace() {
                return true;
            } else if *byte == b'\n' && self.is_within_line {
                break;
            }
            self.rest = rest;
        }
        false
    }

    fn token(&mut self) -> Option<&'t [u8]> {
        self.seek_token().then(|| {
            let length = self.rest.iter().position(u8::is_ascii_whitespace);
            let token;
            (token, self.rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
            self.is_within_line = true;
            token
        })
    }
}

impl<'g, 't, 'r> Reader<'g, 't, 'r> {
    fn new(grammar: &'g Grammar, cursor: &'r mut Cursor<'t>, watcher: Watcher<'r>) -> Self {
        cursor.latest.resize(grammar.fields.len(), NO_NUMBER);
        cursor.row_numbers.resize(grammar.blocks.len(), 1);
        let (room, empty_rows) = (room(grammar), cursor.rest.len() + 1000);
        Self { cursor, input: Input::empty(grammar), watcher, room, empty_rows, skims: false }
    }

    fn parts(&mut self, parts: &[Part], is_held: bool) -> Result<(), Expected> {
        for &part in parts {
            match part {
                Part::Field(field) => {
                    let value = self.value(field)?;
                    self.note(field, value, is_held);
                }
                Part::Block(block) => self.block(block, is_held)?,
                Part::EndOfLine if self.cursor.is_within_line && self.cursor.seek_token() => {
                    return Err("the end of the line");
                }
                Part::EndOfLine => self.cursor.is_within_line = false,
            }
        }
        Ok(())
    }

    fn note(&mut self, field: FieldId, value: i64, is_held: bool) {
        self.cursor.latest[field] = value;
        if is_held {
            self.input.columns[field].push(value);
        }
    }

    fn value(&mut self, field: FieldId) -> Result<i64, Expected> {
        let token = self.cursor.token().ok_or("more")?;
        match &self.input.grammar.fields[field].kind {
            Kind::Decimal { places } => decimal(token, *places).ok_or("a decimal number"),
            Kind::Keyword(words) => {
                let index = words.iter().position(|word| word.as_bytes() == token);
                index.map(|index| index as i64).ok_or("one of the keywords")
            }
            Kind::Unknown => {
                (self.watcher)(field, token, self.cursor);
                Ok(integer(token).unwrap_or(NO_NUMBER))
            }
            Kind::Integer | Kind::Length | Kind::Letter => integer(token).ok_or("an integer"),
        }
    }

    fn block(&mut self, block: BlockId, is_held: bool) -> Result<(), Expected> {
        let grammar = self.input.grammar;
        let count = match &grammar.blocks[block].count {
            Count::Open(_) => None,
            count => {
                let rows = count.rows(&self.cursor.known());
                Some(usize::try_from(rows).map_err(|_| "a count that is not negative")?)
            }
        };
        let start = self.input.height(block);
        let room = if is_held { self.room - start } else { 0 };
        let rows = match grammar.letter(block) {
            Some(letter) => self.word(letter, count, room)?,
            None => self.rows(block, count, room)?,
        };
        if let Count::Open(length) = grammar.blocks[block].count {
            self.note(length, rows as i64, is_held);
        }
        if is_held {
            self.input.starts[block].push((start + rows.min(room)) as u32);
            self.input.is_whole &= rows <= room;
        }
        Ok(())
    }

    fn word(
        &mut self,
        letter: FieldId,
        count: Option<usize>,
        room: usize,
    ) -> Result<usize, Expected> {
        let word = if count == Some(0) { &[] } else { self.cursor.token().ok_or("a word")? };
        if count.is_some_and(|count| count != word.len()) {
            return Err("a word of another length");
        }
        self.input.columns[letter].extend(word.iter().take(room).map(|&byte| i64::from(byte)));
        Ok(word.len())
    }

    fn rows(
        &mut self,
        block: BlockId,
        count: Option<usize>,
        room: usize,
    ) -> Result<usize, Expected> {
        let (grammar, mut rows) = (self.input.grammar, 0);
        let is_skimmed = self.skims && grammar.has_lines(block) && !grammar.is_cases(block);
        while count.map_or_else(|| self.cursor.seek_token(), |count| rows < count) {
            if is_skimmed && rows == SKIMMED_ROWS {
                self.cursor.skip_lines(count.map_or(usize::MAX, |count| count - rows));
                return Ok(count.unwrap_or(rows));
            }
            let before = self.cursor.rest.len();
            self.cursor.row_numbers[block] = rows as i64 + 1;
            self.parts(&grammar.blocks[block].parts, rows < room)?;
            if self.cursor.rest.len() == before {
                self.empty_rows = self.empty_rows.checked_sub(1).ok_or("more")?;
            }
            rows += 1;
        }
        Ok(rows)
    }
}

/// How many rows of each block are held: the repeated fields share the room.
pub fn room(grammar: &Grammar) -> usize {
    let repeated = grammar.fields.len() - grammar.blocks[TOP].fields.len();
    ROOM / repeated.max(grammar.blocks.len() / 2).max(1)
}
