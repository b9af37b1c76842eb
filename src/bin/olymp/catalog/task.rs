//! What a task must provide.

use super::parser::{Fault, Parser};
use super::random::Random;
use super::shrinker::Shrinker;
use super::{About, Picture};

pub trait Task: Sync + 'static {
    /// A parsed input.
    type Case: Clone + PartialEq;

    const ABOUT: &About;
    /// Each with the condition for its inputs.
    const SUBTASKS: &[(Subtask, Condition<Self::Case>)];
    /// Their output is pinned: add generators, never change one.
    const GENERATORS: &[Generator<Self::Case>];
    /// The built-in tests of each subtask, small ones first.
    const TESTS: &[&[Test<Self::Case>]];
    const MISTAKES: &[Mistake<Self::Case>];

    fn parse(text: &mut Parser) -> Result<Self::Case, Fault>;

    /// The statement's exact layout.
    fn render(case: &Self::Case) -> String;

    /// The answer, worked out with no help from the library.
    #[cfg(test)]
    fn oracle(case: &Self::Case) -> String;

    /// Whether the original judge might answer otherwise, or never ask.
    fn rests_on_ruling(case: &Self::Case) -> bool;

    /// What the answer on a line, counted from 0, is about.
    fn question(case: &Self::Case, line: usize) -> Option<String>;

    /// Tries each way to make a case simpler once, the boldest first.
    fn shrink(shrinker: &mut Shrinker<Self::Case>);

    /// Takes the case, which may be huge, so that it can work in the case's own memory.
    fn explain(case: Self::Case) -> Explanation;
}

pub struct Subtask {
    pub points: u32,
    pub condition: &'static str,
    /// The condition in the task's own language.
    pub original_condition: &'static str,
}

pub type Condition<Case> = fn(&Case) -> bool;

pub struct Generator<Case> {
    pub name: &'static str,
    pub summary: &'static str,
    /// Takes N, which is within the task's first bound.
    pub make: fn(&mut Random, usize) -> Case,
}

/// A name, and how to make the input.
pub type Test<Case> = (&'static str, fn(&mut Random) -> Case);

pub struct Mistake<Case> {
    /// Also the name of a wrong solution that makes this mistake.
    pub name: &'static str,
    pub hint: &'static str,
    /// The number of ways in which people write it.
    pub variants: usize,
    /// What a solution with that variant of the mistake prints.
    pub model: fn(&Case, usize) -> String,
}

/// An input worked through.
pub struct Explanation {
    pub text: String,
    pub picture: Picture,
}
