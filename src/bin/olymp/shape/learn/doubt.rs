//! Tells the kinds of shape whose inputs tend to be invalid, though they fit every test.

use crate::shape::grammar::{BlockId, Count, Grammar, Kind, TOP};
use crate::shape::reader::read;
use crate::speech::say;

/// How many of the smallest tests are looked at.
const EXAMPLES: usize = 20;

pub fn doubt(grammar: &Grammar, tests: &[&[u8]]) -> Option<String> {
    let small: Vec<_> =
        tests.iter().copied().take(EXAMPLES).filter(|test| test.len() < 100_000).collect();
    let of_blocks = (1..grammar.blocks.len()).find_map(|block| of_block(grammar, block));
    of_blocks.or_else(|| has_blank_lines(grammar, &small).then(|| say!("shape-blank-lines")))
}

fn of_block(grammar: &Grammar, block: BlockId) -> Option<String> {
    let own = &grammar.blocks[block];
    if let Some(letter) = grammar.letter(block) {
        return of_alphabet(
            &grammar.fields[letter].choices,
            own.parent != TOP
                && own.count.as_field().is_some_and(|it| grammar.fields[it].kind == Kind::Integer),
        );
    }
    if matches!(own.count, Count::Open(_)) {
        return Some(say!("shape-uncounted"));
    }
    let is_in_row = |field: usize| {
        let there = grammar.fields[field].block;
        there != TOP && !grammar.is_cases(there)
    };
    let is_ragged = (0..grammar.fields.len()).any(|it| own.count.grows_with(it) && is_in_row(it));
    let has_groups = own.fields.len() > 1 || own.count.as_field().is_none();
    (is_ragged && has_groups).then(|| say!("shape-ragged"))
}

fn of_alphabet(letters: &[i64], is_grid: bool) -> Option<String> {
    let has = |is: fn(&u8) -> bool| letters.iter().any(|&letter| is(&(letter as u8)));
    let classes = [u8::is_ascii_alphabetic, u8::is_ascii_digit, u8::is_ascii_punctuation];
    if has(|letter| b")]}".contains(letter)) {
        Some(say!("shape-brackets"))
    } else if !is_grid && classes.into_iter().filter(|&class| has(class)).count() > 1 {
        Some(say!("shape-pattern"))
    } else {
        None
    }
}

fn has_blank_lines(grammar: &Grammar, tests: &[&[u8]]) -> bool {
    let lines = |text: &[u8]| text.trim_ascii().split(|&byte| byte == b'\n').count();
    let is_longer =
        |test: &&&[u8]| read(grammar, test).is_ok_and(|it| lines(test) > lines(&it.text()));
    2 * tests.iter().filter(is_longer).count() > tests.len()
}
