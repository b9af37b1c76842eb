//! Splits a line of a shape into tokens, and reads the formulas among them.

use super::{OPERATORS, rank};
use crate::shape::formula::{Formula, Operator};
use crate::shape::grammar::Grammar;
use crate::shape::numbers::integer;

/// It also bounds how deep formulas nest.
const MOST_IN_A_FORMULA: usize = 40;
const SIGNS: [&str; 18] =
    ["..", "<=", ">=", "!=", "<", ">", "=", "+", "-", "*", "/", "%", "^", "(", ")", ",", ":", ";"];
/// The words of the format, which no field may be called.
const RESERVED: &str = "acyclic among and border cases connect count decreasing diagonal distinct even \
    first form from groups i if in increasing integers is last letters lines neighbours odd of one \
    overall permutation repeat reverse rows some sorted sum symmetric takes then values vertices word";

/// Stands for `i`, until it is known whose rows it numbers.
pub const ANY_ROW: usize = usize::MAX;

pub type Parsed<T> = Result<T, String>;

/// The tokens that are left of a step.
#[derive(Clone, Copy)]
pub struct Tokens<'a>(pub &'a [&'a str]);

pub fn split(line: &str) -> Parsed<Vec<&str>> {
    let (mut tokens, mut rest) = (vec![], line.trim());
    while !rest.is_empty() && !rest.starts_with('#') {
        let bytes = rest.as_bytes();
        let is_inner_point = |at: usize| {
            bytes[at] == b'.'
                && bytes[0].is_ascii_digit()
                && bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
        };
        let is_in_word = |at: usize| {
            bytes[at].is_ascii_alphanumeric() || b"_|".contains(&bytes[at]) || is_inner_point(at)
        };
        let length = if bytes[0] == b'"' {
            let mut at = 1;
            while *bytes.get(at).ok_or("expected a closing quote")? != b'"' {
                at += if bytes[at] == b'\\' { 2 } else { 1 };
            }
            at + 1
        } else {
            let sign = SIGNS.iter().find(|sign| rest.starts_with(**sign));
            sign.map_or_else(
                || (0..bytes.len()).take_while(|&at| is_in_word(at)).count(),
                |sign| sign.len(),
            )
        };
        if length == 0 {
            let found = rest.chars().next().unwrap_or_default().escape_debug();
            return Err(format!(
                "expected a name, a number or a sign such as `<=`, found `{found}`"
            ));
        }
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    Ok(tokens)
}

pub fn is_name(token: &str) -> bool {
    token.starts_with(|it: char| it.is_ascii_alphabetic() || it == '|')
        && !RESERVED.split(' ').any(|word| word == token)
}

impl<'a> Tokens<'a> {
    /// Empty beyond the end.
    pub fn peek(self, ahead: usize) -> &'a str {
        self.0.get(ahead).copied().unwrap_or_default()
    }

    pub fn next(&mut self) -> &'a str {
        self.0.split_off_first().copied().unwrap_or_default()
    }

    /// Takes the words of a phrase, if they all come next.
    pub fn take(&mut self, phrase: &str) -> bool {
        let mut rest = *self;
        let is_next = phrase.split(' ').all(|word| rest.next() == word);
        if is_next {
            *self = rest;
        }
        is_next
    }

    pub fn take_one<T: Clone>(&mut self, table: &[(&str, T)]) -> Option<T> {
        table.iter().find(|(phrase, _)| self.take(phrase)).map(|(_, meaning)| meaning.clone())
    }

    pub fn expect(&mut self, phrase: &str) -> Parsed<()> {
        if self.take(phrase) { Ok(()) } else { self.fail(&format!("`{phrase}`")) }
    }

    pub fn fail<T>(self, expected: &str) -> Parsed<T> {
        let found: String = self.peek(0).chars().filter(|it| !it.is_control()).take(30).collect();
        Err(match &found[..] {
            "" => format!("expected {expected}, found the end of the line"),
            _ => format!("expected {expected}, found `{found}`"),
        })
    }

    pub fn or_fail<T>(self, found: Option<T>, expected: &str) -> Parsed<T> {
        found.map_or_else(|| self.fail(expected), Ok)
    }

    /// The tokens up to the next comma.
    pub fn clause(self) -> &'a [&'a str] {
        self.0.split(|&token| token == ",").next().unwrap_or_default()
    }

    /// The text within quotes, if that comes next.
    pub fn quoted(&mut self) -> Parsed<Option<String>> {
        let Some(inner) = self.peek(0).strip_prefix('"').and_then(|it| it.strip_suffix('"')) else {
            return Ok(None);
        };
        if inner.is_empty() || !inner.bytes().all(|byte| byte.is_ascii_graphic()) {
            return self.fail("ASCII without spaces within the quotes");
        }
        self.next();
        let mut is_escaped = false;
        let is_text = |&letter: &char| {
            is_escaped = !is_escaped && letter == '\\';
            !is_escaped
        };
        Ok(Some(inner.chars().filter(is_text).collect()))
    }

    pub fn field(&mut self, grammar: &Grammar) -> Parsed<usize> {
        match grammar.fields.iter().position(|field| field.name == self.peek(0)) {
            Some(field) if is_name(self.peek(0)) => {
                self.next();
                Ok(field)
            }
            _ => self.fail("a number, or the name of an earlier value"),
        }
    }

    pub fn formula(&mut self, grammar: &Grammar) -> Parsed<Formula> {
        let all = self.0;
        let mut window = Tokens(&all[..all.len().min(MOST_IN_A_FORMULA)]);
        let formula = window.operations(grammar, 1);
        if window.0.is_empty() && all.len() > MOST_IN_A_FORMULA {
            return Err(format!("expected a formula of fewer than {MOST_IN_A_FORMULA} parts"));
        }
        self.0 = &all[all.len().min(MOST_IN_A_FORMULA) - window.0.len()..];
        formula
    }

    /// Precedence climbing.
    fn operations(&mut self, grammar: &Grammar, least_rank: u8) -> Parsed<Formula> {
        let mut formula = self.operand(grammar)?;
        while let Some(operator) =
            self.clone().take_one(&OPERATORS).filter(|&it| rank(it) >= least_rank)
        {
            self.next();
            formula = folded(formula, operator, self.operations(grammar, rank(operator) + 1)?)?;
        }
        Ok(formula)
    }

    fn operand(&mut self, grammar: &Grammar) -> Parsed<Formula> {
        if self.take("-") {
            folded(
                Formula::Number(0),
                Operator::Minus,
                self.operations(grammar, rank(Operator::Power))?,
            )
        } else if self.take("(") {
            let formula = self.operations(grammar, 1)?;
            self.expect(")").map(|()| formula)
        } else if self.take("i") {
            Ok(Formula::row(ANY_ROW))
        } else if self.peek(0).starts_with(|it: char| it.is_ascii_digit()) {
            let number = self.or_fail(integer(self.peek(0).as_bytes()), "an integer below 2^63")?;
            self.next();
            Ok(Formula::Number(number))
        } else {
            self.field(grammar).map(Formula::field)
        }
    }
}

fn folded(left: Formula, operator: Operator, right: Formula) -> Parsed<Formula> {
    let Some((first, second)) = left.as_number().zip(right.as_number()) else {
        return Ok(left.with(operator, right));
    };
    let number = operator.checked(first, second).filter(|&number| number != i64::MIN);
    number
        .map(Formula::Number)
        .ok_or_else(|| "expected a formula whose value is an integer below 2^63".into())
}
