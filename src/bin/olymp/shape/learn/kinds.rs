//! Decides what the tokens of each field are: integers, decimals, keywords or words.

use std::collections::BTreeSet;

use super::lines::{self, Things};
use super::tags::is_keyword;
use crate::shape::formula::Formula;
use crate::shape::grammar::{Block, Count, Field, FieldId, Grammar, Kind, Part, TOP};
use crate::shape::numbers::{decimal, integer, places};
use crate::shape::reader::Cursor;

const MOST_KEYWORDS: usize = 12;

/// What the tokens of one field have been.
#[derive(Default)]
struct Tokens {
    count: usize,
    /// The first few that differ, the shortest first.
    different: BTreeSet<(usize, Vec<u8>)>,
    has_non_integer: bool,
    has_non_decimal: bool,
    most_places: u32,
    /// The digits before the point.
    most_digits: u32,
    longest: usize,
    /// The formulas that have given the length of every token, the likeliest first.
    lengths: Vec<Formula>,
}

/// None if some test does not have the layout.
pub fn typed(mut grammar: Grammar, tests: &[&[u8]]) -> Option<Grammar> {
    let mut fields: Vec<Tokens> = grammar.fields.iter().map(|_| Tokens::default()).collect();
    for test in tests {
        let mut watcher = |field: FieldId, token: &[u8], cursor: &Cursor| {
            if fields[field].count == 0 {
                fields[field].lengths = lengths(&grammar, field, token, cursor);
            }
            fields[field].observe(token, cursor);
        };
        Cursor::new(test).pass(&grammar, &[Part::Block(TOP)], &mut watcher).then_some(())?;
    }
    let is_integer: Vec<_> =
        fields.iter().map(|it| !it.has_non_integer && !it.is_row_of_digits()).collect();
    for (field, mut tokens) in fields.into_iter().enumerate() {
        if grammar.fields[field].kind != Kind::Unknown {
            continue;
        }
        let is_counted =
            |formula: &Formula| (0..field).all(|it| !formula.mentions(it) || is_integer[it]);
        tokens.lengths.retain(is_counted);
        grammar.fields[field].kind = if is_integer[field] || grammar.is_count(field) {
            Kind::Integer
        } else if tokens.is_decimal() {
            Kind::Decimal { places: tokens.most_places }
        } else if tokens.are_keywords() {
            Kind::Keyword(
                tokens.different.iter().map(|it| String::from_utf8_lossy(&it.1).into()).collect(),
            )
        } else {
            split_into_letters(&mut grammar, field, tokens.lengths.into_iter().next());
            continue;
        };
    }
    Some(grammar)
}

fn lengths(grammar: &Grammar, field: FieldId, token: &[u8], cursor: &Cursor) -> Vec<Formula> {
    let mut counts = lines::counts(grammar, grammar.fields[field].block, cursor, Things::Tokens);
    counts.retain(|(count, _)| !count.mentions(field));

    counts
        .into_iter()
        .map(|(count, _)| count)
        .chain([Formula::Number(token.len() as i64)])
        .collect()
}

impl Tokens {
    fn observe(&mut self, token: &[u8], cursor: &Cursor) {
        self.count += 1;
        // Thousands of integers have said all that there is to say.
        if self.count > 1000
            && !self.has_non_integer
            && self.lengths.is_empty()
            && integer(token).is_some()
        {
            return;
        }
        self.longest = self.longest.max(token.len());
        self.has_non_integer |= integer(token).is_none();
        self.has_non_decimal |= decimal(token, places(token)).is_none();
        self.most_places = self.most_places.max(places(token));
        self.most_digits =
            self.most_digits.max(token.iter().take_while(|&&it| it != b'.').count() as u32);
        self.lengths.retain(|length| length.value(&cursor.known()) == token.len() as i64);
        if self.different.len() <= MOST_KEYWORDS {
            self.different.insert((token.len(), token[..token.len().min(32)].to_vec()));
        }
    }

    /// Such as `1011`, where a count says how many digits there are.
    fn is_row_of_digits(&self) -> bool {
        let has_count = self.lengths.first().is_some_and(|length| length.as_field().is_some());
        let is_one_length = self.different.iter().all(|token| token.0 == self.longest);
        has_count && self.longest >= 3 && (!is_one_length || self.longest > 3 || self.count > 2)
    }

    fn is_decimal(&self) -> bool {
        let fits = self.most_digits + self.most_places <= 18;
        !self.has_non_decimal && self.most_places > 0 && fits
    }

    fn are_keywords(&self) -> bool {
        let (different, is_counted) =
            (self.different.len(), self.lengths.iter().any(|it| it.as_number().is_none()));
        let recur = self.longest == 1 || (self.count >= 3 * different && !is_counted);
        recur && different <= MOST_KEYWORDS && self.different.iter().all(|it| is_keyword(&it.1))
    }
}

/// Puts a word in the place of a field. That becomes its letter, or its length if nothing gives it.
fn split_into_letters(grammar: &mut Grammar, field: FieldId, length: Option<Formula>) {
    let (parent, word) = (grammar.fields[field].block, grammar.blocks.len());
    for part in grammar.blocks[parent].parts.iter_mut().filter(|part| **part == Part::Field(field))
    {
        *part = Part::Block(word);
    }
    let mut add_word =
        |count| grammar.blocks.push(Block { parent, count, parts: vec![], fields: vec![] });
    if let Some(length) = length {
        add_word(Count::Given(length));
        grammar.blocks[parent].fields.retain(|&other| other != field);
        (grammar.blocks[word].parts, grammar.blocks[word].fields) =
            (vec![Part::Field(field)], vec![field]);
        grammar.fields[field] = Field::new(word, Kind::Letter);
    } else {
        add_word(Count::Open(field));
        grammar.fields[field].kind = Kind::Length;
        grammar.add_field(word, Kind::Letter);
    }
}
