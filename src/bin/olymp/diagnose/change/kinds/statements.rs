//! A statement that is removed, added, moved, or put under a condition.

use super::places::{is_target, prints};
use super::{Mutator, filled};
use crate::diagnose::change::edit::{Change, ChangeKind, Edit};
use crate::syntax::{Node, Part, Role, Sort};

/// How many statements away one may be moved.
const FARTHEST: usize = 4;

/// Just before a statement, or just after it.
#[derive(Clone, Copy)]
enum Gap<'t> {
    Before(Node<'t>),
    After(Node<'t>),
}

impl<'t> Gap<'t> {
    fn beside(self) -> Node<'t> {
        let (Self::Before(node) | Self::After(node)) = self;
        node
    }
}

impl<'t> Mutator<'_, 't> {
    pub(super) fn statements(&mut self, node: Node<'t>) {
        if !is_movable(node) || node.text() == self.spelling.nothing {
            return;
        }
        self.branches(node);
        self.additions(node);
        let is_last_return = node.text().starts_with("return")
            && node.parent().is_some_and(|block| block.is_in(Role::Function));
        if is_last_return || self.gives_first_value(node) {
            return;
        }
        let is_action = node.is(Role::Action);
        let cost = if !is_action {
            4.3
        } else if prints(node) {
            1.7
        } else {
            3.0
        };
        self.reshape(node, vec![self.removal(node)], cost);
        if is_action {
            self.moves(node);
            self.guards(node);
        }
    }

    fn reshape(&mut self, at: Node<'t>, edits: Vec<Edit>, cost: f32) {
        self.offer(Change { within: at, at, edits, cost, kind: ChangeKind::Reshaped });
    }

    fn removal(&self, node: Node) -> Edit {
        let has_company = node.is_in(Role::Block) && self.spelling.block.is_some();
        Edit::replacing(node, if has_company { "" } else { self.spelling.nothing })
    }

    /// What stands before it on its line, if that is only white space.
    fn indentation(&self, node: Node) -> Option<&'t str> {
        let before = self.tree.text[..node.range().start].rsplit('\n').next()?;
        before.trim().is_empty().then_some(before)
    }

    /// `code` is a whole statement.
    fn insertion(&self, gap: Gap, code: &str) -> Vec<Edit> {
        let (node, range) = (gap.beside(), gap.beside().range());
        let between = match (self.spelling.block, self.indentation(node)) {
            (None, Some(indentation)) => format!("\n{indentation}"),
            _ if self.spelling.end.is_empty() => "; ".into(),
            _ => " ".into(),
        };
        let block = self.spelling.block.filter(|_| !node.is_in(Role::Block));
        let (open, close) = block.and_then(|it| it.split_once('$')).unwrap_or_default();
        let (before, after) = match gap {
            Gap::Before(_) => (format!("{open}{code}{between}"), close.into()),
            Gap::After(_) => (open.into(), format!("{between}{code}{close}")),
        };
        let edits = [Edit::inserting(range.start, before), Edit::inserting(range.end, after)];
        edits.into_iter().filter(|edit| !edit.text.is_empty()).collect()
    }

    fn add(&mut self, gap: Gap<'t>, code: &str, cost: f32) {
        let code = format!("{}{}", code.trim_end_matches(';'), self.spelling.end);
        let (at, edits) = (gap.beside(), self.insertion(gap, &code));
        let kind =
            if let Gap::Before(_) = gap { ChangeKind::AddedBefore } else { ChangeKind::AddedAfter };
        self.offer(Change { within: at, at, edits, cost, kind: kind(code) });
    }

    fn additions(&mut self, node: Node<'t>) {
        let (assign, after) = (self.spelling.assign, Gap::After(node));
        let body = node.parent().filter(|it| it.is(Role::Block)).unwrap_or(node);
        let (row, owner) = (body.statements(), body.parent());
        let is_first = row.iter().find(|it| is_movable(**it)) == Some(&node);
        if let Some(repeated) = owner.filter(|it| it.is(Role::Loop) && is_first) {
            self.resets(repeated, Gap::Before(node));
        }
        if node.is(Role::Loop) && node.parent().is_some_and(|it| it.enclosing(Role::Loop).is_none())
        {
            self.resets(node, Gap::Before(node));
        }
        let leaves = ["return", "break", "continue"].iter().any(|it| node.text().starts_with(it));
        if leaves {
            return;
        }
        if row.last() == Some(&node) && owner.is_some_and(|it| it.is(Role::If)) {
            if body.parent().and_then(|it| it.enclosing(Role::Loop)).is_some() {
                self.add(after, "break", 3.3);
                self.add(after, "continue", 3.9);
            }
            self.spelling.exits.iter().for_each(|exit| self.add(after, exit, 3.5));
        }
        for word in self.answer_words() {
            let code = filled(self.spelling.print, &word);
            self.add(after, &code, 4.9);
            if is_first {
                self.add(Gap::Before(node), &code, 4.8);
            }
        }
        let is_copied = |it: Node| it.is(Role::Action) && !it.text().starts_with("return");
        for other in self.nearby(node, is_copied).into_iter().filter(|&it| it != node) {
            self.add(after, other.text(), 5.1);
        }
        let is_set = |it: Node<'t>| it.is(Role::Index) && self.is_number(it) && is_target(it);
        let elements = self.nearby(node, is_set).into_iter().take(3).map(Node::text);
        let variables = self.in_scope(node, Sort::Number).into_iter().take(6).map(|it| it.name());
        for (rank, name) in Vec::from_iter(elements.chain(variables)).into_iter().enumerate() {
            let absolute = filled(self.spelling.absolute, name);
            let values = [("0".into(), 5.0), (format!("{name} + 1"), 5.2), (absolute, 5.3)];
            let more = [(format!("{name} - 1"), 5.4), ("1".into(), 5.6)];
            for (value, cost) in values.into_iter().chain(more) {
                self.add(after, &format!("{name} {assign} {value}"), cost + rank as f32 / 12.0);
            }
        }
    }

    /// Gives the variables that a loop changes the values that they first had.
    fn resets(&mut self, repeated: Node<'t>, gap: Gap<'t>) {
        let variables = self.variables;
        for variable in variables.all.iter().filter(|it| it.is_in_scope(repeated)) {
            if !variable.uses.iter().any(|&it| repeated.contains(it)) {
                continue;
            }
            let (name, assign) = (variable.name(), self.spelling.assign);
            let is_changed = variable.uses.iter().any(|&it| repeated.contains(it) && is_target(it));
            let earlier = variable.uses.iter().filter(|it| it.is_written() && it.id < repeated.id);
            let assigned =
                earlier.filter_map(|it| it.parent()?.sides()).filter(|it| it.1.text() == assign);
            let start = assigned.map(|it| it.2).next_back().or(variable.starting_value());
            let start = start.filter(|it| !it.text().starts_with('{') && !it.text().contains('\n'));
            let cost = if repeated == gap.beside() { 4.0 } else { 2.9 };
            if let Some(start) = start.filter(|_| is_changed || variable.sort != Sort::Number) {
                self.add(gap, &format!("{name} {assign} {}", start.text()), cost);
            }
            let declared = variable.declared_type();
            match variable.sort {
                Sort::Number if is_changed => {
                    self.add(gap, &format!("{name} {assign} 0"), cost + 0.2)
                }
                Sort::Number => {}
                _ if variable.declarator().text().contains('[')
                    && self.tree.grammar.language != "java" =>
                {
                    self.add(gap, &format!("memset({name}, 0, sizeof {name})"), cost + 0.5);
                }
                _ if declared
                    .is_some_and(|it| it.text().contains('<') || it.text() == "string") =>
                {
                    self.add(gap, &format!("{name}.clear()"), cost + 0.5);
                }
                _ => {}
            }
        }
    }

    /// Past its neighbours, into one of them, or out of the statement that holds it.
    fn moves(&mut self, node: Node<'t>) {
        let row = node.parent().filter(|it| it.is(Role::Block)).unwrap_or(node).statements();
        let Some(place) = row.iter().position(|&it| it == node) else { return };
        let mut gaps = Vec::new();
        for (index, &other) in row.iter().enumerate().filter(|it| is_movable(*it.1)) {
            let distance = index.abs_diff(place);
            if (1..=FARTHEST).contains(&distance) {
                let gap = if index < place { Gap::Before(other) } else { Gap::After(other) };
                gaps.push((gap, 2.9 + 0.3 * distance as f32));
            }
            let inner = other.part(Part::Body).filter(|_| distance == 1).map(Node::statements);
            if let Some(inner) = inner.filter(|it| !it.is_empty()) {
                gaps.push((Gap::Before(inner[0]), if index < place { 4.0 } else { 3.2 }));
                gaps.push((
                    Gap::After(inner[inner.len() - 1]),
                    if index < place { 3.1 } else { 4.0 },
                ));
            }
        }
        for (depth, outer) in
            node.ancestors().skip(1).filter(|it| is_movable(*it)).take(2).enumerate()
        {
            let cost = 3.4 + depth as f32;
            gaps.extend([(Gap::After(outer), cost), (Gap::Before(outer), cost + 0.2)]);
        }
        gaps.retain(|(gap, _)| is_movable(gap.beside()) && self.fits(node, gap.beside()));
        for (gap, cost) in gaps {
            let beside = gap.beside();
            let Some(within) = node.ancestors().find(|it| it.contains(beside)) else { continue };
            let edits = [self.insertion(gap, node.text()), vec![self.removal(node)]].concat();
            let kind = match gap {
                Gap::Before(_) => ChangeKind::MovedBefore(beside.line()),
                Gap::After(_) => ChangeKind::MovedAfter(beside.last_line()),
            };
            self.offer(Change { within, at: node, edits, cost, kind });
        }
    }

    fn guards(&mut self, node: Node<'t>) {
        let needs_braces = self.tree.grammar.language == "rust";
        if self.spelling.block.is_none() && self.indentation(node).is_none() {
            return;
        }
        for (clause, cost) in self.clauses(node) {
            let block = self.spelling.block.unwrap_or("$");
            let body = filled(if needs_braces { block } else { "$" }, node.text());
            let code = format!("{} {body}", filled(self.spelling.when, &clause));
            // A following `else` must keep its own `if`.
            let has_else = node.plays(Part::Body)
                && node.parent().and_then(|it| it.part(Part::Else)).is_some();
            let code = if has_else { filled(block, &code) } else { code };
            let cost = cost + if node.plays(Part::Else) { 0.0 } else { 0.6 };
            self.reshape(node, vec![Edit::replacing(node, code)], cost);
        }
    }
}

/// A statement that can take another before or after it.
pub(super) fn is_movable(node: Node) -> bool {
    let is_continuation = node.is(Role::If) && node.plays(Part::Else);
    node.is_statement() && !node.is(Role::Declaration) && !node.is_garbled() && !is_continuation
}
