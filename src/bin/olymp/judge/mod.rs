//! Compiles a solution, runs it under limits and judges its output. Knows no task by name.

mod compare;
mod form;
mod grade;
mod hints;
mod launch;
#[cfg(target_os = "linux")]
mod launcher;
#[cfg(target_os = "linux")]
mod processes;
mod program;
mod report;
mod runner;
mod stress;
mod suite;
mod verdict;

pub use compare::first_difference;
pub use form::hint_on_form;
pub use grade::grade;
pub use launch::launch_if_asked;
pub use program::Solution;
pub use report::Report;
pub use runner::Runner;
pub use stress::{Hunt, hunt};
pub use suite::Suite;
pub use verdict::Verdict;
