//! Compares an output with the answer, token by token.

use std::borrow::Cow;

use crate::problem::{Case, Comparison, Spacing};
use crate::wording::printable;

const SHOWN: usize = 40;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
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

/// Tokens must be the same to the letter, whatever stands between them.
pub fn first_difference(output: &[u8], answer: &[u8]) -> Option<Difference> {
    difference_under(Comparison::default(), output, answer)
}

pub fn difference_under(rules: Comparison, output: &[u8], answer: &[u8]) -> Option<Difference> {
    if output == answer {
        return None;
    }
    let [output, answer] = [output, answer].map(|text| with_plain_blanks(rules, text));
    in_tokens(rules, &output, &answer).or_else(|| in_spacing(rules.spacing, &output, &answer))
}

fn with_plain_blanks(rules: Comparison, text: &[u8]) -> Cow<'_, [u8]> {
    let Comparison { more_blanks, spacing, .. } = rules;
    if spacing == Spacing::Exact || !more_blanks.iter().any(|blank| text.contains(blank)) {
        return text.into();
    }
    text.iter().map(|byte| if more_blanks.contains(byte) { b' ' } else { *byte }).collect()
}

fn in_tokens(rules: Comparison, output: &[u8], answer: &[u8]) -> Option<Difference> {
    let (mut found, mut expected) = (tokens(output), tokens(answer));
    let pairs = std::iter::repeat_with(|| (found.next(), expected.next()));
    let differs = |&(found, expected): &(Option<&[u8]>, Option<&[u8]>)| {
        found != expected && found.zip(expected).is_none_or(|(a, b)| !will_do(rules, a, b))
    };
    let (token, (found, expected)) =
        pairs.take_while(|pair| *pair != (None, None)).enumerate().find(|(_, it)| differs(it))?;
    let before = match found {
        Some(found) => up_to(found, output),
        None => output.trim_ascii_end(),
    };
    let on_a_new_line = found.is_none() && token > 0;
    let line = 1 + line_ends(before) + usize::from(on_a_new_line);
    let [expected, found] = [expected, found].map(|token| token.map(|it| printable(it, SHOWN)));
    Some(Difference { token, line, expected, found })
}

fn will_do(rules: Comparison, found: &[u8], expected: &[u8]) -> bool {
    let in_lower_case = |word| str::from_utf8(word).ok().map(str::to_lowercase);
    let is_same_word = match rules.case {
        Case::Counts => false,
        _ if found.eq_ignore_ascii_case(expected) => true,
        Case::IgnoredInAscii => false,
        Case::Ignored => in_lower_case(found).is_some_and(|it| Some(it) == in_lower_case(expected)),
    };
    is_same_word || is_close(rules, found, expected) == Some(true)
}

fn is_close(rules: Comparison, found: &[u8], expected: &[u8]) -> Option<bool> {
    let is_guessed_real = rules.guesses_reals && Comparison::looks_real(expected);
    let guessed = is_guessed_real.then_some(Comparison::GUESSED_TOLERANCE);
    let (found, expected) = (number(found)?, number(expected)?);
    let relative = rules.relative.or(guessed).map(|share| share * expected.abs());
    let allowed = rules.absolute.or(guessed).into_iter().chain(relative).reduce(f64::max)?;
    // An error of exactly the tolerance must not fail by the rounding of binary fractions.
    Some((found - expected).abs() <= allowed * (1.0 + 1e-9))
}

pub fn number(token: &[u8]) -> Option<f64> {
    str::from_utf8(token).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}

/// For an output whose tokens are all right.
fn in_spacing(spacing: Spacing, output: &[u8], answer: &[u8]) -> Option<Difference> {
    let differs = |(found, expected): &(&[u8], &[u8])| match spacing {
        Spacing::Any => false,
        Spacing::Lines => {
            let is_last = up_to(found, output).len() + found.len() == output.len();
            !is_last && line_ends(found) != line_ends(expected)
        }
        Spacing::Exact => found != expected,
    };
    let pairs = gaps(output).zip(gaps(answer)).take_while(|_| spacing != Spacing::Any);
    let (token, (found, expected)) = pairs.enumerate().find(|(_, pair)| differs(pair))?;
    let line = 1 + line_ends(up_to(found, output));
    let [expected, found] =
        [expected, found].map(|gap| Some(format!("\"{}\"", printable(gap, SHOWN))));
    Some(Difference { token, line, expected, found })
}

/// What stands before each token, and after the last.
fn gaps(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    tokens(text).chain([&text[text.len()..]]).map(move |token| {
        let gap = &up_to(token, text)[start..];
        start += gap.len() + token.len();
        gap
    })
}

/// All of `text` before a `part` of it.
fn up_to<'a>(part: &[u8], text: &'a [u8]) -> &'a [u8] {
    &text[..part.as_ptr().addr() - text.as_ptr().addr()]
}

/// LF, CRLF and a lone CR each end a line.
fn line_ends(text: &[u8]) -> usize {
    let marks = text.iter().filter(|byte| matches!(byte, b'\r' | b'\n')).count();
    marks - text.windows(2).filter(|pair| pair == b"\r\n").count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_accepts_what_it_should_and_no_more() {
        let plain = Comparison::default();
        let reals = Comparison { guesses_reals: true, ..plain };
        let absolute = Comparison { absolute: Some(1e-6), ..plain };
        let relative = Comparison { relative: Some(1e-6), ..plain };
        let [lines, exact] =
            [Spacing::Lines, Spacing::Exact].map(|spacing| Comparison { spacing, ..plain });
        for (rules, answer, right, wrong) in [
            (plain, "YES 1\n", "YES\n\n1", "yes 1"),
            (plain, "0.5", " 0.5 ", "0.50"),
            (Comparison { case: Case::IgnoredInAscii, ..plain }, "ŽIRGAS", "Žirgas", "žirgas"),
            (Comparison { case: Case::Ignored, ..plain }, "ŽIRGAS", "žirgas", "zirgas"),
            (reals, "12.566370614", "12.566370614359", "12.5664"),
            (reals, "-0.000000 1.500000", "0 1.5", "0.00001 1.5"),
            (reals, "0.67 0.33333", "0.67\n0.33333", "0.67 0.333333"),
            (reals, "1000000000", "1000000000 ", "1000000001"),
            (Comparison { more_blanks: b"\r\0", ..lines }, "1 2\n3\n", "1\r2\r\n3\0", "1 2\r3"),
            (absolute, "0.5 x", "0.500001 x", "0.500002 x"),
            (absolute, "-1000", "-1e3", "-1000.0001"),
            (absolute, "1", "1.0", "nan"),
            (relative, "1000000000", "1000000900", "1000001100"),
            (relative, "0", "-0.0", "0.0000001"),
            (lines, "1 2\n3\n", " 1  2 \r\n3\n\n", "1\n2\n3\n"),
            (exact, "1 2\n", "1 2\n", "1 2"),
            (exact, "1 2\n", "1 2\n", "1  2\n"),
        ] {
            let accepts = |output: &str| {
                difference_under(rules, output.as_bytes(), answer.as_bytes()).is_none()
            };
            assert!(accepts(right) && !accepts(wrong), "{answer:?}: {right:?}, {wrong:?}");
        }
    }
}
