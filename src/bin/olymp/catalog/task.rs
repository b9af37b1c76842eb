//! What a task must provide.

use super::parser::Parser;
use super::random::Random;
use super::shrinker::Shrinker;
use super::{About, Picture};
use crate::failure::Fault;
use crate::speech::Locale;

pub trait Task: Sync + 'static {
    /// A parsed input.
    type Case: Clone + PartialEq;
    /// The choices in which solutions differ. Its default is a plain right solution.
    type Method: Default;

    const ABOUT: &About;
    /// Each with the condition for its inputs.
    const SUBTASKS: &[(Subtask, Condition<Self::Case>)];
    /// Their output is pinned: add generators, never change one.
    const GENERATORS: &[Generator<Self::Case>];
    /// The built-in tests of each subtask, small ones first.
    const TESTS: &[&[Test<Self::Case>]];
    const MISTAKES: &[Mistake<Self::Method>];

    fn parse(text: &mut Parser) -> Result<Self::Case, Fault>;

    /// The statement's exact layout.
    fn render(case: &Self::Case) -> String;

    /// What a solution with this method prints, worked out with no help from the library.
    fn model(method: &Self::Method, case: &Self::Case) -> String;

    /// Whether the original judge might answer otherwise, or never ask.
    fn rests_on_ruling(case: &Self::Case) -> bool;

    /// What the answer on a line, counted from 0, is about. The words go on from "the answer to".
    fn question(case: &Self::Case, line: usize) -> Option<String>;

    /// What may be special about the answer on a line, each with whether it is so. A trait is the
    /// id of a message that names it with a noun. It is asked only of small cases.
    fn traits(case: &Self::Case, line: usize) -> Vec<(&'static str, bool)>;

    /// Tries each way to make a case simpler once, the boldest first.
    fn shrink(shrinker: &mut Shrinker<Self::Case>);

    /// Takes the case, which may be huge, so that it can work in the case's own memory.
    fn explain(case: Self::Case) -> Explanation;
}

pub struct Subtask {
    pub points: u32,
    pub condition: fn(Locale) -> String,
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

pub struct Mistake<Method> {
    /// Also the name of a wrong solution that makes this mistake.
    pub name: &'static str,
    /// Its last sentence is the advice, which a proved change may replace.
    pub hint: fn(language: &str) -> String,
    /// A pattern for the line of code that usually holds it.
    pub spot: Option<&'static str>,
    /// The number of ways in which people write it.
    pub variants: usize,
    /// Puts that variant of the mistake into a method. It touches only the choices that it is
    /// about, so that two mistakes can be made at once.
    pub make: fn(&mut Method, usize),
}

/// An input worked through, in the chosen language.
pub struct Explanation {
    pub text: String,
    pub picture: Picture,
}
