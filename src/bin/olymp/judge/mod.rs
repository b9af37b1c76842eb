//! Builds a solution, runs it on tests and scores it. Returns plain data, and knows no task by name.

mod compare;
mod judgement;
mod program;
mod runner;
mod score;
mod stress;
mod suite;
mod verdict;

pub use compare::{Difference, first_difference, tokens};
pub use judgement::{Judgement, Rejection, grade};
pub use program::Solution;
pub use runner::{Run, Runner};
pub use stress::{Bag, Catch, Hunt, hunt};
pub use suite::Suite;
pub use verdict::Verdict;
