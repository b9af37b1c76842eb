//! One change of the source, and the text that it gives.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::syntax::Node;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

#[derive(Clone)]
pub struct Change<'t> {
    /// Holds all the edits, and all code whose meaning they alter.
    pub within: Node<'t>,
    /// Where the slip would be.
    pub at: Node<'t>,
    /// In the order of the text. They do not overlap.
    pub edits: Vec<Edit>,
    /// How unlikely it is that the author would make it: 1 for `<` in place of `<=`, and 7 for a
    /// new condition out of thin air.
    pub cost: f32,
    pub kind: ChangeKind,
}

#[derive(Clone, PartialEq)]
pub enum ChangeKind {
    /// A sign, a name or a value is another.
    Rewritten,
    /// A type, a size or a starting value is another.
    Redeclared,
    /// Statements come, go, or run at other times.
    Reshaped,
    AddedBefore(String),
    AddedAfter(String),
    /// To just before or after this line.
    MovedBefore(usize),
    MovedAfter(usize),
}

/// To make a change, put each `text` in place of its line. One may hold line ends.
#[derive(Clone, Serialize, Deserialize)]
pub struct ChangedLine {
    pub line: usize,
    pub text: String,
}

impl Edit {
    pub fn replacing(node: Node, text: impl Into<String>) -> Self {
        Self { range: node.range(), text: text.into() }
    }

    pub fn inserting(place: usize, text: impl Into<String>) -> Self {
        Self { range: place..place, text: text.into() }
    }
}

impl<'t> Change<'t> {
    /// Both at once, unless they touch the same text.
    pub fn and(&self, other: &Self) -> Option<Self> {
        let mut edits = [&self.edits[..], &other.edits].concat();
        edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
        let within = self.within.ancestors().find(|it| it.contains(other.within))?;
        let are_apart = edits.windows(2).all(|two| two[0].range.end < two[1].range.start);
        let kind = if self.kind == other.kind { self.kind.clone() } else { ChangeKind::Reshaped };
        are_apart.then_some(Self { within, at: self.at, edits, cost: self.cost + other.cost, kind })
    }

    /// The part of `text` in `range`, as it is after the change. The edits must lie in it.
    pub fn applied_in(&self, text: &str, range: Range<usize>) -> String {
        let (mut changed, mut done) = (String::new(), range.start);
        for edit in &self.edits {
            changed = changed + &text[done..edit.range.start] + &edit.text;
            done = edit.range.end;
        }
        changed + &text[done..range.end]
    }

    pub fn applied_to(&self, text: &str) -> String {
        self.applied_in(text, 0..text.len())
    }

    pub fn lines(&self, text: &str) -> Vec<ChangedLine> {
        // A line end that an edit adds is held back, so that every line keeps its number.
        const ADDED_END: &str = "\0";
        let mut aligned = self.clone();
        for edit in &mut aligned.edits {
            let lost_ends = "\n".repeat(text[edit.range.clone()].matches('\n').count());
            edit.text = edit.text.replace('\n', ADDED_END) + &lost_ends;
        }
        let aligned = aligned.applied_to(text);
        let both = (1..).zip(text.split('\n').zip(aligned.split('\n')));
        let changed = both.filter(|(_, (old, new))| old != new);
        let line = |(line, (_, new)): (_, (_, &str))| ChangedLine {
            line,
            text: new.replace(ADDED_END, "\n").trim_end().into(),
        };
        changed.map(line).collect()
    }
}
