//! Finds the places in a source that findings point at.

use crate::patterns::matches;
use crate::syntax::{Node, Part, Role, Tree, Variable, Variables};

/// Words that print, in any of the languages.
pub const PRINTING: &str = r"(?i)\b(cout|fout|f?printf|f?puts|print(ln)?|write(ln)?)\b";
/// Words that read.
pub const READING: &str =
    r"(?i)\b(cin|fin)\s*>>|\b(f?scanf|input|read(ln|line)?|getline|next[A-Z]\w+)\s*\(";

/// The line of the innermost loop around `line` that has no fixed count.
pub fn open_loop_around(tree: &Tree, line: usize) -> Option<usize> {
    let around = tree.all(Role::Loop).filter(|it| (it.line()..=it.last_line()).contains(&line));
    let is_open =
        |it: &Node| matches(it.text(), r"(?i)^((while|do|repeat|loop)\b|for\s*\([^;]*;\s*;)");
    around.filter(is_open).last().map(Node::line)
}

/// The line of the first local variable that is added to before anything has set it.
pub fn never_set(tree: &Tree) -> Option<usize> {
    let is_unset = |variable: &&Variable| {
        let is_local = variable.declaration().is_some_and(|it| {
            it.is_statement()
                && it.enclosing(Role::Function).is_some()
                && !it.text().contains("static")
        });
        let first_write = variable.uses.iter().find_map(|&name| write_to(name));
        is_local
            && variable.starting_value().is_none_or(|it| matches(it.text(), r"\b(malloc|new)\b"))
            && first_write == Some(Write::Updates)
    };
    Variables::of(tree).all.iter().find(is_unset).map(|variable| variable.declared.line())
}

/// Where the loop over the queries changes a variable that it uses and never resets, if it has
/// just one such.
pub fn carried_over(tree: &Tree) -> Option<Node<'_>> {
    let is_outermost = |it: &Node| it.ancestors().filter(|it| it.is(Role::Loop)).count() == 1;
    let loops = tree.all(Role::Loop).filter(is_outermost);
    let queries = loops.filter(|it| matches(it.text(), PRINTING)).last()?;
    let body = queries.part(Part::Body)?;
    let variables = Variables::of(tree);
    let older = variables.all.iter().filter(|it| !queries.contains(it.declared));
    let carried = older.filter_map(|variable| {
        let uses = Vec::from_iter(variable.uses.iter().copied().filter(|&it| queries.contains(it)));
        let (name, write) = uses.iter().find_map(|&name| Some((name, write_to(name)?)))?;
        let is_counter = !uses.iter().all(|&it| body.contains(it));
        (write == Write::Updates && uses.len() > 1 && !is_counter).then_some(name)
    });
    <[Node; 1]>::try_from(Vec::from_iter(carried)).ok().map(|[name]| name)
}

#[derive(PartialEq)]
enum Write {
    Sets,
    /// The new value depends on the old one.
    Updates,
}

/// What this mention of a variable does to it, or to one of its elements.
fn write_to(name: Node) -> Option<Write> {
    let target = name.ancestors().take_while(|it| it.array().0 == name).last()?;
    let parent = target.parent()?;
    let call = target.enclosing(Role::Call).and_then(Node::name).map_or("", Node::text);
    let is_given = parent.is(Role::Member) || target.plays(Part::Argument);
    match parent.sides().filter(|_| target.is_written()) {
        Some((_, sign, value)) if ["=", ":="].contains(&sign.text()) => {
            let mut sources = value.all(Role::Name).filter(|it| !it.is_written());
            Some(if sources.any(|it| it.text() == name.text()) {
                Write::Updates
            } else {
                Write::Sets
            })
        }
        _ if target.is_written() => Some(Write::Updates),
        _ if is_given && matches(call, r"(?i)^(inc|dec|pop\w*|poll\w*)$") => Some(Write::Updates),
        _ if is_given && matches(call, r"(?i)^(clear|assign|fill\w*|mem\w+|read(ln)?)$") => {
            Some(Write::Sets)
        }
        _ => {
            let is_read =
                parent.text().starts_with('&') || matches(parent.text(), r"^(std::)?[cf]in\b");
            is_read.then_some(Write::Sets)
        }
    }
}
