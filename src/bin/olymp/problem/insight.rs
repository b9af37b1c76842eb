//! What is known of a task beyond its files, because it is built in.

use std::ops::RangeInclusive;
use std::time::Instant;

use crate::failure::Fault;

/// Where a method takes an `input`, that is text which [`Insight::answer`] accepts.
pub trait Insight: Sync {
    fn answer(&self, text: &[u8]) -> Result<Vec<u8>, olymp::Error>;
    /// Checks any text strictly, and returns the numbers of its subtasks.
    fn validate(&self, text: &[u8]) -> Result<Vec<usize>, Fault>;
    /// Any text's numbers in the statement's exact layout, if they make a valid input.
    fn tidied(&self, text: &[u8]) -> Option<Vec<u8>>;
    fn sample(&self) -> &'static str;
    /// The words that an answer may hold.
    fn words(&self) -> &'static [&'static str];

    /// Names and summaries.
    fn generators(&self) -> Vec<(&'static str, &'static str)>;
    /// The values of N.
    fn sizes(&self) -> RangeInclusive<usize>;
    fn generate(&self, generator: usize, size: usize, seed: u64) -> String;
    /// Offers `trial` ever simpler valid inputs, until none of them fails or time is up.
    fn shrink(&self, input: Vec<u8>, allow_rulings: bool, deadline: Instant, trial: &mut Trial);

    /// Whether the original judge might answer otherwise, or never ask.
    fn rests_on_ruling(&self, input: &[u8]) -> bool;
    /// What the answer on a line, counted from 0, is about.
    fn question(&self, input: &[u8], line: usize) -> Option<String>;
    /// What is special about the answer on a line, as the ids of messages.
    fn traits(&self, input: &[u8], line: usize) -> Vec<&'static str>;
    /// Every variant of every known mistake.
    fn slips(&self) -> Vec<Slip>;
    /// Keeps the suspects whose output on `input` is a match. A suspect is the slips that one
    /// solution makes together. Those that are not tried by the deadline are dropped.
    fn narrow(
        &self,
        suspects: &mut Vec<Vec<Slip>>,
        input: &[u8],
        deadline: Instant,
        is_match: &dyn Fn(&str) -> bool,
    );
}

/// Says whether the solution still fails on an input; `None` ends the search.
pub type Trial<'a> = dyn FnMut(Vec<u8>) -> Option<bool> + 'a;

/// One variant of one known mistake.
#[derive(Clone, Copy)]
pub struct Slip {
    pub name: &'static str,
    pub hint: fn(language: &str) -> String,
    /// A pattern for the line of code that usually holds it.
    pub spot: Option<&'static str>,
    pub mistake: usize,
    pub variant: usize,
}
