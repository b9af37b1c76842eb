//! Breaks a block into rows, on paper and on a screen alike.

use super::blocks::{Font, Letter};

/// Fills each row as far as `measure` allows. A word longer than a row is cut.
pub fn wrap(letters: &[Letter], measure: f32, width: impl Fn(Letter) -> f32) -> Vec<&[Letter]> {
    let mut rows = Vec::new();
    for line in letters.split_inclusive(|letter| letter.character == '\n') {
        let mut rest = line.strip_suffix(&[Letter { character: '\n', ..line[0] }]).unwrap_or(line);
        while let Some(end) = first_overflow(rest, measure, &width) {
            let mut spaces = (1..=end).rev().filter(|&at| rest[at].character == ' ');
            let space = spaces.clone().find(|&at| is_good_break(rest, at)).or(spaces.next());
            rows.push(&rest[..space.unwrap_or(end)]);
            rest = &rest[space.map_or(end, |at| at + 1)..];
        }
        rows.push(rest);
    }
    rows
}

fn first_overflow(
    letters: &[Letter],
    measure: f32,
    width: impl Fn(Letter) -> f32,
) -> Option<usize> {
    let mut used = 0.0;
    letters.iter().position(|&letter| {
        used += width(letter);
        used > measure
    })
}

/// Not inside code, a number or a formula, nor before a dash, nor after a word of one letter,
/// which Polish never leaves at the end of a line.
pub fn is_good_break(letters: &[Letter], space: usize) -> bool {
    let at = |offset| letters.get(space.wrapping_add_signed(offset)).map_or(' ', |it| it.character);
    let (before, after) = (at(-1), at(1));
    !(letters[space].font == Font::Mono
        || before.is_ascii_digit() && after.is_ascii_digit()
        || [before, after].iter().any(|&sign| "≤≥<>=+-−×·".contains(sign))
        || "–—".contains(after)
        || before.is_alphabetic() && at(-2) == ' ')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::typeset::blocks::{parse, text_of};

    #[test]
    fn numbers_formulas_and_code_are_not_broken() {
        for phrase in ["1 000 000", "1 ≤ NQ ≤ 200", "`yes or no`", "w domu"] {
            for words in 0..30 {
                let blocks = parse(&format!("{}{phrase}", "il ".repeat(words)));
                let rows = wrap(&blocks[0].letters, 40.0, |_| 1.0);
                let whole = phrase.trim_matches('`');
                assert!(rows.iter().any(|row| text_of(row).contains(whole)), "{words} {phrase}");
            }
        }
    }
}
