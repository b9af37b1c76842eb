//! A parsed source, in one small vocabulary for all languages. Knows no compiler and no task.
//!
//! tree-sitter does the parsing. A [`Grammar`] gives each of its kinds of node a [`Role`], and each
//! of its fields a [`Part`], so that nothing above this folder needs to know them.

mod grammar;
#[cfg(target_os = "linux")]
mod grammars;
mod names;
mod node;
#[cfg(target_os = "linux")]
mod parse;
#[cfg(all(test, target_os = "linux"))]
mod tests;

use std::ops::Range;

pub use grammar::{Grammar, Part, Role, Spelling};
pub use names::{Sort, Variable, Variables};
pub use node::Node;

pub struct Tree {
    pub grammar: &'static Grammar,
    pub text: String,
    /// In the order of the text, each before its children. The first is the whole file.
    entries: Vec<Entry>,
}

struct Entry {
    role: Role,
    part: Option<Part>,
    range: Range<usize>,
    line: usize,
    parent: Option<usize>,
    children: Vec<usize>,
    /// The index after its last descendant.
    end: usize,
    is_garbled: bool,
}

impl Tree {
    /// `language` is a language's id. Nothing if the text is longer than 200 kB, or nested more
    /// than 200 deep. A stretch that the grammar does not understand is only marked as garbled.
    #[cfg(target_os = "linux")]
    pub fn parse(language: &str, text: &str) -> Option<Self> {
        let grammar = grammars::ALL.iter().find(|it| it.language == language)?;
        Some(Self { grammar, text: text.into(), entries: parse::entries(grammar, text)? })
    }

    /// The parsers are C code, which is built only where solutions can be run.
    #[cfg(not(target_os = "linux"))]
    pub fn parse(_language: &str, _text: &str) -> Option<Self> {
        None
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self, 0)
    }

    /// All nodes with this role, in the order of the text.
    pub fn all(&self, role: Role) -> impl Iterator<Item = Node<'_>> {
        self.root().all(role)
    }
}
