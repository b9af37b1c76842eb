//! Builds a solution, runs it on tests and scores it. Returns plain data, and knows no task by name.

mod judgement;
mod jury;
mod program;
mod remarks;
mod runner;
mod runtime;
mod score;
mod shrink;
mod solution;
mod stress;
mod verdict;

pub use judgement::{Failed, Judgement, judge};
pub use jury::{Difference, Jury, Order, Pair, Supply, first_difference, tokens};
pub use program::{Program, Terms};
pub use runner::{Run, Runner};
pub use shrink::{Catch, shrink};
pub use solution::{Solution, Submission};
pub use stress::{Bag, Hunt, hunt};
pub use verdict::Verdict;

/// Is told what is going on, for a progress line.
pub type Herald<'a> = &'a (dyn Fn(&str) + Sync);
