//! Turns tree-sitter's tree into ours.

use std::collections::HashMap;

use regex_lite::Captures;
use tree_sitter::{Node, Parser};

use super::Entry;
use super::grammar::{Grammar, Part, Role, lists};
use crate::patterns::{matches, pattern};

const LONGEST: usize = 200_000;
const DEEPEST: usize = 200;

struct Builder<'a> {
    grammar: &'a Grammar,
    text: &'a str,
    roles: HashMap<&'a str, Role>,
    parts: HashMap<&'a str, Part>,
    entries: Vec<Entry>,
}

pub fn entries(grammar: &Grammar, text: &str) -> Option<Vec<Entry>> {
    let language = match grammar.language {
        _ if text.len() > LONGEST => return None,
        "c" => tree_sitter_c::LANGUAGE,
        "cpp" => tree_sitter_cpp::LANGUAGE,
        "java" => tree_sitter_java::LANGUAGE,
        "pascal" => tree_sitter_pascal::LANGUAGE,
        "python" => tree_sitter_python::LANGUAGE,
        _ => tree_sitter_rust::LANGUAGE,
    };
    let mut parser = Parser::new();
    parser.set_language(&language.into()).ok()?;
    let tree = parser.parse(in_disguise(grammar, text), None)?;
    let (roles, parts) = (by_name(grammar.roles), by_name(grammar.parts));
    let mut builder = Builder { grammar, text, roles, parts, entries: Vec::new() };
    builder.add(tree.root_node(), None, None, 0)?;
    Some(builder.entries)
}

fn by_name<T: Copy>(table: &[(T, &'static str)]) -> HashMap<&'static str, T> {
    table.iter().flat_map(|&(it, names)| names.split(' ').map(move |name| (name, it))).collect()
}

/// A parser cannot see into a macro. So it is shown Rust's `println!(…)` as a call, and a loop such
/// as C's `rep(i, n)` as an `if`. Pascal's parser takes a last `end.` only after a heading. Every
/// byte keeps its place.
fn in_disguise(grammar: &Grammar, text: &str) -> String {
    match grammar.language {
        "pascal" if !matches(text, r"(?i)\b(program|unit)\s+\w") => {
            pattern(r"(?i)\b(end)\.").replace_all(text, "$1 ").into()
        }
        "rust" => pattern(r"\b!\(").replace_all(text, " (").into(),
        "c" | "cpp" => {
            let (mut loops, mut disguised) = (vec!["for"], text.to_owned());
            for found in pattern(r"#\s*define\s+(\w\w+)\([^)]*\)\s*(\w+)").captures_iter(text) {
                let (_, [name, start]) = found.extract();
                if loops.contains(&start) {
                    loops.push(name);
                    let disguise = |it: &Captures| match it.get(1) {
                        Some(_) => it[0].to_owned(),
                        None => format!("{:1$}(", "if", name.len()),
                    };
                    let uses = pattern(&format!(r"(define\s+)?\b{name}\("));
                    disguised = uses.replace_all(&disguised, disguise).into();
                }
            }
            disguised
        }
        _ => text.into(),
    }
}

impl Builder<'_> {
    fn add(
        &mut self,
        node: Node,
        parent: Option<usize>,
        part: Option<Part>,
        depth: usize,
    ) -> Option<()> {
        let (role, mut range) = (self.role_of(node), node.byte_range());
        let mut text = self.text.get(range.clone()).filter(|_| depth <= DEEPEST)?.trim_end();
        if self.grammar.spelling.end.is_empty() && parent.is_some() {
            text = text.strip_suffix(';').unwrap_or(text).trim_end();
        }
        range.end = range.start + text.len();
        let is_comment = node.is_extra() && !node.is_error();
        if parent.is_some() && (is_comment || text.is_empty()) {
            return Some(());
        }
        if self.is_wrapper(node) {
            return self.add_children(node, parent?, part, depth);
        }
        // Pascal's grammar has no statement around an assignment.
        let is_bare = role == Role::Assignment
            && self.grammar.language == "pascal"
            && part != Some(Part::Step);
        let line = node.start_position().row + 1;
        let entry = |role, part, parent| Entry {
            role,
            part,
            range: range.clone(),
            line,
            parent,
            children: Vec::new(),
            end: 0,
            is_garbled: node.has_error(),
        };
        let first = self.entries.len();
        let index = match is_bare {
            true => {
                self.push(entry(Role::Action, part, parent));
                self.push(entry(role, None, Some(first)))
            }
            false => self.push(entry(role, part.filter(|_| role != Role::Token), parent)),
        };
        use Role::*;
        if !matches!(role, Opaque | Type | Number | Truth | Character | Text | Token) {
            self.add_children(node, index, None, depth)?;
        }
        let end = self.entries.len();
        self.entries[first..=index].iter_mut().for_each(|entry| entry.end = end);
        Some(())
    }

    fn add_children(
        &mut self,
        node: Node,
        parent: usize,
        inherited: Option<Part>,
        depth: usize,
    ) -> Option<()> {
        let is_disguised = self.is_disguised_loop(node);
        let mut cursor = node.walk();
        let mut has_child = cursor.goto_first_child();
        while has_child {
            let own = cursor.field_name().and_then(|field| {
                let exact = self.parts.get(&*format!("{}.{field}", node.kind()));
                exact.or(self.parts.get(field)).copied()
            });
            let own = own.filter(|&part| !(is_disguised && part == Part::Condition));
            self.add(cursor.node(), Some(parent), inherited.or(own), depth + 1)?;
            has_child = cursor.goto_next_sibling();
        }
        if is_disguised {
            self.declare_counter(parent);
        }
        Some(())
    }

    /// In a loop that is a macro, such as `rep(i, n)`, a name before the first comma is the counter.
    fn declare_counter(&mut self, repeated: usize) {
        let mut inside = self.entries[repeated..].iter_mut();
        let Some(name) = inside.find(|it| it.role == Role::Name) else { return };
        let (before, after) = (&self.text[..name.range.start], &self.text[name.range.end..]);
        if before.trim_end().ends_with('(') && after.trim_start().starts_with(',') {
            name.part = Some(Part::Declared);
        }
    }

    fn push(&mut self, entry: Entry) -> usize {
        let index = self.entries.len();
        if let Some(parent) = entry.parent {
            self.entries[parent].children.push(index);
        }
        self.entries.push(entry);
        index
    }

    fn role_of(&self, node: Node) -> Role {
        let kind = node.kind();
        // Pascal's grammar names its keywords and signs: `kBegin`, `kAdd`.
        let is_keyword =
            kind.strip_prefix('k').is_some_and(|it| it.starts_with(char::is_uppercase));
        match self.roles.get(kind) {
            _ if !node.is_named() => Role::Token,
            _ if self.is_disguised_loop(node) => Role::Loop,
            // A macro may stand for anything.
            _ if kind == "preproc_arg" && !self.starts_like_a_number(node) => Role::Opaque,
            Some(&role) => role,
            None if is_keyword => Role::Token,
            None => Role::Other,
        }
    }

    fn starts_like_a_number(&self, node: Node) -> bool {
        let text = self.text.get(node.byte_range()).unwrap_or_default();
        text.trim_start_matches([' ', '(', '-']).starts_with(|it: char| it.is_ascii_digit())
    }

    fn is_disguised_loop(&self, node: Node) -> bool {
        node.kind() == "if_statement"
            && self.text.get(node.start_byte()..).is_some_and(|it| !it.starts_with("if"))
    }

    /// Rust's grammar also wraps each `if` and loop that stands as a statement.
    fn is_wrapper(&self, node: Node) -> bool {
        let is_compound =
            |it| matches!(self.role_of(it), Role::If | Role::Loop | Role::Block | Role::Switch);
        lists(self.grammar.wrappers, node.kind()) && node.is_named()
            || node.kind() == "expression_statement"
                && node.child_count() == 1
                && node.child(0).is_some_and(is_compound)
    }
}
