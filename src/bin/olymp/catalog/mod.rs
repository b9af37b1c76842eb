//! What the commands know about the tasks. Only this folder knows any task by name.

mod about;
mod any_task;
#[cfg(test)]
mod conformance;
mod cups;
mod language;
mod parser;
mod pebbles;
mod picture;
mod problem;
mod random;
mod shrinker;
mod source;
mod spots;
mod statement;
mod task;
mod texts;
mod threshold;

use std::fmt::{Display, Write};

pub use crate::problem::Limits;
pub use about::{About, NamedFiles};
pub use any_task::{AnyTask, BuiltInTest};
pub use parser::MOST_DECIMALS;
pub use picture::{Align, Mark, Picture, Shape};
pub use problem::problem;
pub use source::Source;
pub use statement::{Edition, Part};
pub use task::{Explanation, Subtask};
pub use texts::Translation;

pub static TASKS: &[&dyn AnyTask] = &[&threshold::Threshold, &pebbles::Pebbles, &cups::Cups];

/// The headings in a message that lists them.
fn columns(message: &str) -> Vec<&str> {
    message.split('|').collect()
}

/// Each item on a line.
fn lines(items: impl IntoIterator<Item = impl Display>) -> String {
    each_followed_by('\n', items)
}

/// All items on one line.
fn row(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = each_followed_by(' ', items);
    text.pop();
    text + "\n"
}

fn each_followed_by(gap: char, items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::new();
    for item in items {
        write!(text, "{item}").expect("a string takes any text");
        text.push(gap);
    }
    text
}
