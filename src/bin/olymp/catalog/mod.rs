//! What the commands know about the tasks. Only this folder knows any task by name.

mod about;
mod any_task;
#[cfg(test)]
mod conformance;
mod cups;
mod parser;
mod pebbles;
mod picture;
mod random;
mod shrinker;
mod task;
mod texts;
mod threshold;

use std::fmt::{Display, Write};

pub use about::{About, Limits, NamedFiles};
pub use any_task::{AnyTask, BuiltInTest, Suspect};
pub use parser::Fault;
pub use task::{Explanation, Subtask};
pub use texts::{Section, Source};

pub static TASKS: &[&dyn AnyTask] = &[&threshold::Threshold, &pebbles::Pebbles, &cups::Cups];

/// Each item on a line.
fn lines(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::new();
    items.into_iter().for_each(|item| writeln!(text, "{item}").expect("a string takes any text"));
    text
}

/// All items on one line.
fn row(items: impl IntoIterator<Item = impl Display>) -> String {
    lines(items).trim_end().replace('\n', " ") + "\n"
}
