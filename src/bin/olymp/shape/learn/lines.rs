//! Proposes what the next line of the tests may be, and prices each proposal.
//!
//! The prices rank readings as a reader of statements would: a count that explains many tokens is
//! cheap, and an odd formula or a list that nothing counts is dear.

use super::Budget;
use super::tags::Tags;
use crate::shape::formula::{Formula, Operator, Variable};
use crate::shape::grammar::{BlockId, Grammar, Kind, TOP};
use crate::shape::numbers::integer;
use crate::shape::reader::{Cursor, NO_NUMBER};

pub type Costed = (Grammar, u32);

const LINE: u32 = 1;
const FIELD: u32 = 2;
const BLOCK: u32 = 1;
/// Statements use their counts in the order in which they give them.
const COUNT_OUT_OF_ORDER: u32 = 1;
pub const FIXED_COUNT: u32 = 12;
/// Rows that always have three values may match a count of three by chance.
const SHORT_EVEN_LIST: u32 = 3;
/// For each value beyond one in a group, and for one after the list.
const ODD_LIST: u32 = 4;
const UNCOUNTED_LIST: u32 = 30;
const TAGGED_LINE: u32 = 4;

pub const MOST_ON_A_LINE: usize = 10;
const MOST_BEFORE_A_LIST: usize = 4;
const MOST_RIVAL_COUNTS: usize = 3;

/// How many tests, and how many lines of each, proposals are drawn from.
const EXAMPLES: usize = 6;
const LINES_AHEAD: usize = 300;

#[derive(Clone, Copy, PartialEq)]
pub enum Things {
    Lines,
    Tokens,
}

/// The formulas that might count a new block within `parent`, the cheapest first.
pub fn counts(
    grammar: &Grammar,
    parent: BlockId,
    example: &Cursor,
    things: Things,
) -> Vec<(Formula, u32)> {
    let is_number = |&field: &usize| {
        grammar.fields[field].kind == Kind::Unknown
            && example.known()(Variable::Field(field)) != NO_NUMBER
    };
    let fields: Vec<_> = grammar.visible(parent).filter(is_number).collect();
    let last_used = fields.iter().copied().rfind(|&field| grammar.is_count(field));
    // A line `s t` above M edges also reads as M+1 rows, so that has to cost more than the line.
    let (one_more, one_less) = if things == Things::Lines { (12, 2) } else { (1, 1) };
    let (mut counts, two) = (vec![], || Formula::Number(2));
    for (at, &field) in fields.iter().enumerate() {
        let count = || Formula::field(field);
        let mut forms = vec![
            (count(), 0),
            (count().plus(-1), one_less),
            (count().plus(1), one_more),
            (two().with(Operator::Times, count()), 5),
            (two().with(Operator::Power, count()), 8),
        ];
        for &other in fields[at..].iter().take(3) {
            forms.push((count().with(Operator::Times, Formula::field(other)), 7));
        }
        if parent != TOP && !grammar.is_cases(parent) {
            let rest = count().with(Operator::Minus, Formula::row(parent));
            forms.extend([(rest.clone(), 4), (rest.plus(1), 5)]);
        }
        let order = if last_used >= Some(field) { COUNT_OUT_OF_ORDER } else { 0 };
        counts.extend(forms.into_iter().map(|(formula, cost)| (formula, BLOCK + order + cost)));
    }
    if parent != TOP && !grammar.is_cases(parent) && things == Things::Tokens {
        counts.push((Formula::row(parent), BLOCK + 4));
    }
    counts.sort_by_key(|&(_, cost)| cost);
    counts
}

/// How many lines ahead have the look of the first: as many tokens, and numbers in the same places.
pub fn alike_ahead(cursor: &Cursor) -> usize {
    let look = |line| {
        tokens(line).take(LINES_AHEAD).map(|token| integer(token).is_some()).collect::<Vec<_>>()
    };
    let mut looks = cursor.lines().take(LINES_AHEAD).map(look);
    looks.next().map_or(0, |first| 1 + looks.take_while(|look| *look == first).count())
}

/// The ways to make each row of a new block one line. Each cursor comes with its count of rows.
pub fn repeated(
    grammar: &Grammar,
    block: BlockId,
    tables: &[(&Cursor, usize)],
    budget: &mut Budget,
) -> Vec<Costed> {
    let mut all =
        forms(grammar, block, &tables.iter().map(|table| table.0).collect::<Vec<_>>(), budget);
    let mut tags = Tags::default();
    let is_tagged =
        tables.iter().all(|(cursor, rows)| tags.observe(cursor.lines().take(*rows), budget));
    all.extend(tags.line(grammar, block).filter(|_| is_tagged).map(|line| (line, TAGGED_LINE)));
    all
}

/// The ways to append one line to a block: some fields, and then perhaps a list and one more.
pub fn forms(
    grammar: &Grammar,
    block: BlockId,
    cursors: &[&Cursor],
    budget: &mut Budget,
) -> Vec<Costed> {
    // The largest tests tell the most, unless they are large enough to be slow.
    let quick =
        cursors.partition_point(|cursor| cursor.rest.len() < 10_000).max(1).min(cursors.len());
    let mut examples = vec![];
    for &cursor in cursors[..quick].iter().rev().take(EXAMPLES) {
        let line = cursor.lines().next().unwrap_or_default();
        budget.spend(line.len() + 500);
        examples.push((cursor.clone(), tokens(line).count() as i64));
    }
    let Some(&(_, width)) = examples.first() else { return vec![] };
    let is_even = examples.iter().all(|example| example.1 == width);
    let is_row = block != TOP && grammar.blocks[block].parts.is_empty();
    let chance = if is_row && is_even && width <= 4 { SHORT_EVEN_LIST } else { 0 };
    let mut forms = vec![];
    let mut finish = |mut grammar: Grammar, after, cost| {
        (0..after).for_each(|_| _ = grammar.add_field(block, Kind::Unknown));
        grammar.end_line(block);
        forms.push((grammar, LINE + FIELD * after as u32 + cost));
    };
    if is_even && (1..=MOST_ON_A_LINE as i64).contains(&width) {
        finish(grammar.clone(), width, 0);
    }
    let mut start = grammar.clone();
    for before in 0..=MOST_BEFORE_A_LIST as i64 {
        let mut list = |count: Option<Formula>, group, after, cost| {
            let mut grammar = start.clone();
            let list = grammar.add_repeat(block, count);
            (0..group).for_each(|_| _ = grammar.add_field(list, Kind::Unknown));
            finish(grammar, after, FIELD * (before + group) as u32 + cost);
        };
        let counts = counts(&start, block, &examples[0].0, Things::Tokens);
        for (group, after) in [(1, 0), (1, 1), (2, 0), (3, 0)] {
            // An empty list has no line, so the line that follows says nothing of it.
            let fits = |(count, _): &&(Formula, u32)| {
                examples.iter().all(|(cursor, actual)| {
                    let listed = count.value(&cursor.known()).saturating_mul(group);
                    [0, *actual].contains(&listed.saturating_add(before + after))
                })
            };
            for (count, cost) in counts.iter().filter(fits).take(MOST_RIVAL_COUNTS) {
                let oddity = ODD_LIST * (group - 1 + after) as u32;
                list(Some(count.clone()), group, after, cost + oddity + chance);
            }
        }
        if before == 0 && is_even && width > 1 {
            list(Some(Formula::Number(width)), 1, 0, FIXED_COUNT + 2);
        }
        if before <= 1 {
            list(None, 1, 0, UNCOUNTED_LIST);
        }
        start.add_field(block, Kind::Unknown);
        let field = &start.blocks[block].parts[start.blocks[block].parts.len() - 1..];
        if !examples.iter_mut().all(|(cursor, _)| cursor.pass(&start, field, &mut |_, _, _| ())) {
            break;
        }
    }
    forms
}

pub fn tokens(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}
