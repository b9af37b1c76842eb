//! Recognises queries: lines whose first token is one of a few tags, and decides what follows.

use std::collections::BTreeMap;

use super::Budget;
use super::lines::{MOST_ON_A_LINE, tokens};
use crate::shape::grammar::{BlockId, Count, Grammar, Kind};
use crate::shape::numbers::integer;

const MOST_TAGS: usize = 8;
/// How many lines of a table are looked at.
const MOST_LINES: usize = 20_000;

#[derive(Default)]
pub struct Tags<'t> {
    /// How many tokens follow each tag. The key has its length first, so that 2 comes before 10.
    widths: BTreeMap<(usize, &'t [u8]), usize>,
    rows: usize,
    /// Whether a tag has come after a greater one.
    are_mixed: bool,
    greatest_number: i64,
}

impl<'t> Tags<'t> {
    /// False if the lines of a table cannot be queries.
    pub fn observe(&mut self, lines: impl Iterator<Item = &'t [u8]>, budget: &mut Budget) -> bool {
        let mut previous = None;
        lines.take(MOST_LINES).all(|line| {
            let Some(tag) = tokens(line).next().filter(|tag| is_keyword(tag)) else { return false };
            let rest = || tokens(line).skip(1).take(MOST_ON_A_LINE);
            self.rows += 1;
            self.are_mixed |= previous.replace(tag) > Some(tag);
            self.greatest_number = rest().filter_map(integer).fold(self.greatest_number, i64::max);
            let width = rest().count();
            let is_regular = *self.widths.entry((tag.len(), tag)).or_insert(width) == width;
            is_regular
                && width < MOST_ON_A_LINE
                && self.widths.len() <= MOST_TAGS
                && budget.spend(line.len() + 40)
        })
    }

    /// None unless all the tags are numbers.
    fn numbers(&self) -> Option<Vec<i64>> {
        self.widths.keys().map(|(_, tag)| integer(tag)).collect()
    }

    /// Any few lines can be read as queries, and so can the edges of a small graph.
    fn are_plausible(&self) -> bool {
        let (tags, mut widths) = (self.widths.len(), self.widths.values());
        let first_width = widths.next().copied().unwrap_or(0);
        let is_even = widths.all(|&width| width == first_width);
        let Some(numbers) = self.numbers() else {
            return !is_even
                || (first_width > 0 && (2..=4).contains(&tags) && self.rows >= 3 * tags);
        };
        let last = numbers.iter().copied().max().unwrap_or(0);
        let has_no_holes = matches!(numbers[..], [0 | 1, ..]) && last - numbers[0] < tags as i64;
        let are_in_a_row = tags > 1 && (has_no_holes || (last < 10 && self.rows > 10 * tags));
        let are_counts =
            numbers.iter().zip(self.widths.values()).all(|(&it, &width)| it == width as i64);
        let stand_out = first_width > 0 && last <= 4 && self.greatest_number > last + 1;
        are_in_a_row
            && self.are_mixed
            && match is_even {
                true => stand_out && self.rows >= 3 * tags,
                false => (last <= 3 || !are_counts) && self.rows > tags + 1,
            }
    }

    /// The grammar with such a line as the row of a block.
    pub fn line(&self, grammar: &Grammar, block: BlockId) -> Option<Grammar> {
        let (mut grammar, numbers) =
            (self.are_plausible().then(|| grammar.clone())?, self.numbers());
        let words =
            self.widths.keys().map(|(_, tag)| String::from_utf8_lossy(tag).into()).collect();
        let kind = if numbers.is_some() { Kind::Integer } else { Kind::Keyword(words) };
        let tag = grammar.add_field(block, kind);
        for (index, &width) in self.widths.values().enumerate().filter(|&(_, &width)| width > 0) {
            let value = numbers.as_ref().map_or(index as i64, |numbers| numbers[index]);
            let rest = grammar.add_block(block, Count::Tagged(tag, value));
            (0..width).for_each(|_| _ = grammar.add_field(rest, Kind::Unknown));
        }
        grammar.end_line(block);
        Some(grammar)
    }
}

pub fn is_keyword(token: &[u8]) -> bool {
    token.len() <= 20 && token.iter().all(u8::is_ascii_graphic)
}
