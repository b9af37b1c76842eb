//! Grades a folder of pupils' solutions. Returns plain data, and knows no task by name.
//!
//! `folder` lists the files, `roster` gives each to a pupil with the help of `names`, `exam` builds
//! and judges each source, and `marking` decides what counts. `results` is what comes out.

mod exam;
mod folder;
mod marking;
mod names;
mod results;
mod roster;

pub use exam::Exam;
pub use marking::grade;
pub use results::{Class, Graded, Mark, Pupil, SharedMistake, Ungraded};
pub use roster::Roster;

/// A task's name. The [`Exam`] has the task itself.
type Task = &'static str;
