//! One node, and the ways from it to others.

use std::iter::successors;
use std::ops::Range;

use super::grammar::{Part, Role};
use super::{Entry, Tree};

#[derive(Clone, Copy)]
pub struct Node<'t> {
    tree: &'t Tree,
    /// Nodes are numbered in the order of the text, each before its children.
    pub id: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'t> Node<'t> {
    pub(super) fn new(tree: &'t Tree, id: usize) -> Self {
        Self { tree, id }
    }

    fn entry(self) -> &'t Entry {
        &self.tree.entries[self.id]
    }

    pub fn role(self) -> Role {
        self.entry().role
    }

    pub fn is(self, role: Role) -> bool {
        self.role() == role
    }

    /// Whether it is this part of its parent.
    pub fn plays(self, part: Part) -> bool {
        self.entry().part == Some(part)
    }

    pub(super) fn plays_a_part(self) -> bool {
        self.entry().part.is_some()
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn text(self) -> &'t str {
        &self.tree.text[self.range()]
    }

    /// Where it starts, counted from 1.
    pub fn line(self) -> usize {
        self.entry().line
    }

    pub fn last_line(self) -> usize {
        self.line() + self.text().matches('\n').count()
    }

    /// Whether the parser has failed somewhere inside it.
    pub fn is_garbled(self) -> bool {
        self.entry().is_garbled
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|id| Self::new(self.tree, id))
    }

    pub fn is_in(self, role: Role) -> bool {
        self.parent().is_some_and(|parent| parent.is(role))
    }

    /// Itself first, and the whole file last.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |node| node.parent())
    }

    /// The innermost node with this role that it lies in, or is.
    pub fn enclosing(self, role: Role) -> Option<Self> {
        self.ancestors().find(|node| node.is(role))
    }

    /// Itself first.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        (self.id..self.entry().end).map(move |id| Self::new(self.tree, id))
    }

    pub fn all(self, role: Role) -> impl Iterator<Item = Self> {
        self.descendants().filter(move |node| node.is(role))
    }

    pub fn contains(self, other: Self) -> bool {
        (self.id..self.entry().end).contains(&other.id)
    }

    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> {
        self.entry().children.iter().map(move |&id| Self::new(self.tree, id))
    }

    /// Its children, but for keywords and signs.
    pub fn operands(self) -> impl DoubleEndedIterator<Item = Self> {
        self.children().filter(|child| !child.is(Role::Token))
    }

    pub fn tokens(self) -> impl Iterator<Item = Self> {
        self.children().filter(|child| child.is(Role::Token))
    }

    pub fn parts(self, part: Part) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.plays(part))
    }

    pub fn part(self, part: Part) -> Option<Self> {
        self.parts(part).next()
    }

    /// The left side, the sign and the right side of an assignment or a binary operation.
    pub fn sides(self) -> Option<(Self, Self, Self)> {
        match self.entry().children[..] {
            [left, sign, right] if matches!(self.role(), Role::Assignment | Role::Binary) => {
                let [left, sign, right] = [left, sign, right].map(|id| Self::new(self.tree, id));
                Some((left, sign, right))
            }
            _ => None,
        }
    }

    /// What its parentheses hold, or else itself.
    pub fn bare(self) -> Self {
        self.operands().next().filter(|_| self.is(Role::Parentheses)).map_or(self, Self::bare)
    }

    /// Of an `if` or a loop, without the parentheses around it.
    pub fn condition(self) -> Option<Self> {
        let is_asked = matches!(self.role(), Role::If | Role::Loop | Role::Conditional);
        self.part(Part::Condition).filter(|_| is_asked).map(Self::bare)
    }

    /// The last word of what a call calls, or the name of a function: `max` in `std::max(a, b)`.
    pub fn name(self) -> Option<Self> {
        match self.role() {
            Role::Call => self.part(Part::Callee)?.all(Role::Name).last(),
            Role::Function => {
                let head = self.descendants().take_while(|it| *it == self || !it.plays(Part::Body));
                head.into_iter().find(|it| it.is(Role::Name) && it.plays(Part::Label))
            }
            _ => None,
        }
    }

    /// The array of `a[i][j]`, with the number of indices. Any other node gives itself and 0.
    pub fn array(self) -> (Self, usize) {
        match self.operands().next().filter(|_| self.is(Role::Index)).map(Self::array) {
            Some((array, depth)) => (array, depth + self.operands().count() - 1),
            None => (self, 0),
        }
    }

    /// A block is none, and a declaration only if it stands in a block.
    pub fn is_statement(self) -> bool {
        match self.role() {
            Role::Action => true,
            Role::Declaration => self.is_in(Role::Block),
            // In Rust these can also be values.
            Role::If | Role::Loop | Role::Switch => self.parent().is_some_and(|parent| {
                parent.is(Role::Block) || self.plays(Part::Body) || self.plays(Part::Else)
            }),
            _ => false,
        }
    }

    /// The statements of a block. Any other node gives itself.
    pub fn statements(self) -> Vec<Self> {
        if self.is(Role::Block) { self.operands().collect() } else { vec![self] }
    }

    /// Whether an assignment or an increment changes it.
    pub fn is_written(self) -> bool {
        self.parent().is_some_and(|parent| {
            parent.is(Role::Increment)
                || parent.is(Role::Assignment) && parent.children().next() == Some(self)
        })
    }
}
