//! Learns what the valid inputs of a task look like from its tests, makes new ones, and shrinks
//! them. It runs no program and knows no task.
//!
//! A shape is a [`Grammar`]: *fields* such as `N` or `u`, which stand in *blocks* that are repeated
//! by a count. A list, a row of a grid, the letters of a word, the rest of a tagged query and a
//! test case are all blocks. Once it is read, an input is a column of integers for each field, so
//! `distinct` or `sorted` means the same for letters as for numbers, at any depth.
//!
//! **Learning** has two halves. The layout is the cheapest sequence of lines and blocks that reads
//! every test, where a count that explains many tokens is cheap. Then every range, comparison and
//! rule that we know of is proposed, and the tests strike out those that they break. Some of what
//! is left holds by chance, and that is the side to err on: a rule too many only narrows the
//! inputs, while a rule too few lets invalid ones through.
//!
//! **Generating and shrinking** are one machine. It takes a draft, cuts or fills each table to its
//! count, and mends what the rules forbid. The draft for a new input is empty; the draft for a
//! simpler one is the failing input with a count or some values lowered. Whatever comes out is
//! read and checked again, so nothing leaves this module that does not fit.
//!
//! Fitting is not the same as being valid. Tests show little of "an answer exists", and a search
//! for failures is drawn to just such inputs. So [`Shape::doubt`] names the kinds of shape that are
//! known to mislead, and a caller should still probe any shape with right solutions.

mod formula;
mod grammar;
mod graph;
mod input;
mod learn;
mod make;
mod numbers;
mod reader;
mod rules;
mod shrink;
#[cfg(test)]
mod tests;
mod text;

use std::fmt;
use std::ops::RangeInclusive;

use self::grammar::{Grammar, Kind};
use self::make::sizes;
use crate::speech::say;

#[derive(Clone, Debug)]
pub struct Shape {
    grammar: Grammar,
    doubt: Option<String>,
}

impl Shape {
    /// The error is the reason, as a clause.
    pub fn learn(inputs: &[&[u8]]) -> Result<Self, String> {
        let mut tests = inputs.to_vec();
        tests.sort_unstable_by_key(|test| (test.len(), *test));
        tests.dedup();
        if tests.iter().all(|test| reader::Cursor::new(test).is_at_end()) {
            return Err(say!("shape-no-tests"));
        }
        let grammar = learn::learn(&tests)?;
        let mut letters =
            grammar.fields.iter().filter(|it| it.kind == Kind::Letter).flat_map(|it| &it.choices);
        if letters.any(|&letter| !(letter as u8).is_ascii_graphic()) {
            return Err(say!("shape-not-ascii"));
        }
        let mut shape = Self { doubt: learn::doubt::doubt(&grammar, &tests), grammar };
        if shape.obstacle().is_some() {
            shape.doubt = Some(say!("shape-gives-nothing"));
        }
        Ok(shape)
    }

    /// Reads what `Display` writes. The error names the line, and what was expected there.
    pub fn read(text: &str) -> Result<Self, String> {
        let (grammar, lines) = text::parse(text)?;
        let shape = Self { grammar, doubt: None };
        match shape.obstacle() {
            Some((clause, field)) => Err(format!(
                "line {}: expected a shape that some input fits, but none could be made with {clause}",
                lines[field]
            )),
            None => Ok(shape),
        }
    }

    /// What stands in the way, if not even a small input can be made.
    fn obstacle(&self) -> Option<(String, usize)> {
        let make = |size| make::generate(&self.grammar, size, 0);
        let breach = make(*self.sizes().start()).or_else(|_| make(8)).err()?;
        Some(text::breach(&self.grammar, breach))
    }

    /// Why the inputs of a learnt shape may well be invalid, as a clause.
    pub fn doubt(&self) -> Option<String> {
        self.doubt.clone()
    }

    pub fn doubted(self, doubt: Option<String>) -> Self {
        Self { doubt, ..self }
    }

    pub fn fits(&self, input: &[u8]) -> Result<(), String> {
        let input = reader::read(&self.grammar, input)?;
        rules::check(&input)
            .map_err(|breach| format!("it breaks {}", text::breach(&self.grammar, breach).0))
    }

    /// The range of the main count. It is `1..=1` if nothing is counted.
    pub fn sizes(&self) -> RangeInclusive<usize> {
        let main = sizes::main(&self.grammar);
        let (least, most) = main.map_or((1, 1), |main| sizes::extremes(&self.grammar)[main]);
        least.max(0) as usize..=most.max(0) as usize
    }

    /// The main count of an input; the greatest, if it has several cases.
    pub fn size_of(&self, input: &[u8]) -> Option<usize> {
        let (main, input) = (sizes::main(&self.grammar)?, reader::read(&self.grammar, input).ok()?);
        input.columns[main].iter().max().and_then(|&size| size.try_into().ok())
    }

    /// An input of about this size. None if the rules, or a size in the millions, defeat it.
    pub fn generate(&self, size: usize, seed: u64) -> Option<Vec<u8>> {
        let (least, most) = self.sizes().into_inner();
        make::generate(&self.grammar, size.clamp(least, most), seed).ok()
    }

    /// Offers ever simpler inputs that fit, each once. The trial says whether the solution still
    /// fails, and ends the search with None. The last input that failed is the simplest.
    pub fn shrink(&self, input: Vec<u8>, trial: &mut dyn FnMut(Vec<u8>) -> Option<bool>) {
        shrink::shrink(&self.grammar, input, trial);
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&text::print(&self.grammar))
    }
}
