//! Grades a folder of pupils' solutions. Returns plain data, and knows no task by name.
//!
//! `folder` lists the files, `owners` says whose each is, and `homework` bundles them by pupil.
//! `exam` builds and judges each source, `marking` decides what counts, and `results` comes out.
//! Only then does `backlog` seek the causes of the failures.

mod attempt;
mod backlog;
mod entry;
mod exam;
mod folder;
mod homework;
mod leftovers;
mod marking;
mod names;
mod owners;
mod platforms;
mod reason;
mod results;
mod roster;
mod secrets;
mod similar;
mod versions;

pub use exam::Exam;
pub use homework::Homework;
pub use leftovers::{PAGE_MARK, is_feedback_page};
pub use marking::{Marking, grade};
pub use reason::Cause;
pub use results::{Choice, Class, Graded, Mark, PlacedBy, Pupil, SharedMistake, Similar, Ungraded};
pub use roster::{Listing, Roster};
pub use versions::Keep;

/// A task's name. The [`Exam`] has the task itself.
type Task = &'static str;

/// The list's items stand between `|`.
fn is_among(word: &str, list: &str) -> bool {
    list.split('|').any(|item| item == word)
}
