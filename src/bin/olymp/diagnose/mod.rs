//! Why a solution fails. Each file takes one kind of evidence from the solution's own runs.
//!
//! A false finding is worse than none, so a guess is put to the test, worded as a guess, or dropped.

mod checks;
mod clues;
mod compiler;
mod crash;
mod edits;
mod endless;
mod file_names;
mod finding;
mod form;
mod growth;
mod inquiry;
mod lab;
mod memory;
mod mistakes;
mod parts;
mod profile;
mod reading;
mod repair;
mod soundness;
mod survey;
mod time;
mod wrongs;

pub use finding::{Diagnosis, Example, Finding};
pub use form::slip_of_form;
pub use inquiry::{diagnose, diagnose_catch, diagnose_compile_error};
