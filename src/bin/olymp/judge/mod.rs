//! Builds a solution, runs it on tests and scores it. Returns plain data, and knows no task by name.

mod failures;
mod inspection;
mod judgement;
mod jury;
mod program;
mod remarks;
mod runner;
mod runtime;
mod score;
mod series;
mod shrink;
mod solution;
mod stored_failures;
mod stress;
mod testing;
mod verdict;
mod verify;

pub use inspection::{Inspection, Missing};
pub use judgement::{Failed, Judgement};
pub use jury::{
    Assessment, Difference, InputSource, InputSpec, Jury, Pair, difference_under, first_difference,
    number, tokens,
};
pub use program::{Call, Program, Terms};
pub use runner::{Run, Runner};
pub use score::TestResult;
pub use series::Series;
pub use shrink::{Counterexample, shrink};
pub use solution::{Solution, Submission};
pub use stored_failures::StoredFailures;
pub use stress::{Hunt, HuntResult, hunt};
pub use testing::judge;
pub use verdict::Verdict;
pub use verify::{Verified, verify};

pub use crate::process::Announce;
