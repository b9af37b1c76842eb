//! Why a solution fails. Each folder takes one kind of evidence from the solution's own runs,
//! and offers candidates. `inquiry` gathers them, and `ranking` makes the findings of them.
//!
//! A false finding is worse than none, so a guess is put to the test, worded as a guess, or dropped.

mod change;
mod containment;
mod finding;
mod input;
mod inquiry;
mod kind;
mod lab;
mod limits;
mod output;
mod places;
mod ranking;
mod soundness;
mod survey;
mod tools;
mod wrongs;

pub use containment::Containment;
pub use finding::{Diagnosis, Example, Finding};
pub use inquiry::{diagnose, diagnose_compile_error, diagnose_counterexample};
pub use output::spelling::slip_of_form;
