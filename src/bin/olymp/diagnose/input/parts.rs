//! An input taken apart, if it has the usual shape: a first line that starts with N, N values,
//! Q, and Q queries.

use std::sync::Arc;

use crate::judge::{Jury, Pair};

#[derive(Clone)]
pub struct Parts<'a> {
    pub head: Vec<&'a str>,
    pub values: Vec<&'a str>,
    /// What stands between two values.
    pub gap: &'static str,
    pub queries: Vec<&'a str>,
}

impl<'a> Parts<'a> {
    /// Only the built-in tasks are known to have that shape.
    pub fn of(jury: &Jury, input: &'a [u8]) -> Option<Self> {
        jury.problem.insight?;
        let (head, rest) = str::from_utf8(input).ok()?.split_once('\n')?;
        let head = Vec::from_iter(head.split_whitespace());
        let gap = if rest.lines().next()?.contains(' ') { " " } else { "\n" };
        let mut words = rest.split_whitespace();
        let values = words.by_ref().take(head.first()?.parse().ok()?).collect();
        let count: usize = words.next()?.parse().ok()?;
        let queries = Vec::from_iter(words);
        (queries.len() == count).then_some(Self { head, values, gap, queries })
    }

    /// The same input with other queries.
    pub fn asking(&self, jury: &Jury, queries: &[&str]) -> Option<Arc<Pair>> {
        let lines = [self.head.join(" "), self.values.join(self.gap), queries.len().to_string()];
        let input = format!("{}\n{}\n", lines.join("\n"), queries.join("\n")).into_bytes();
        jury.solve(input).ok()?
    }
}
