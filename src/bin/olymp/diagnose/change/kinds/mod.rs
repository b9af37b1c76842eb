//! The small changes that could mend a solution: one file for each family.

mod branches;
mod conditions;
mod declarations;
mod operators;
mod places;
mod statements;
#[cfg(all(test, target_os = "linux"))]
mod tests;
mod texts;
mod values;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::edit::{Change, ChangeKind, Edit};
use crate::judge::Pair;
use crate::syntax::{Node, Role, Sort, Spelling, Tree, Variable, Variables};

/// No search gets further than this. Costlier changes are dropped as the list grows.
const MOST_CHANGES: usize = 12_000;
/// Of the variables in scope, those that are mentioned nearest are tried.
const MOST_VARIABLES: usize = 12;
/// A slip that costs no more than this may have been made in several places.
const REPEATABLE: f32 = 3.6;

/// What is known of the runs that fail.
#[derive(Clone, Copy)]
pub struct Failures<'a> {
    /// There is at least one.
    pub pairs: &'a [Arc<Pair>],
    /// Whether any of them reaches a node.
    pub reach: &'a dyn Fn(Node) -> bool,
}

struct Mutator<'a, 't> {
    tree: &'t Tree,
    spelling: &'static Spelling,
    variables: &'a Variables<'t>,
    failures: Failures<'a>,
    /// The nodes that a failing run reaches.
    live: Vec<Node<'t>>,
    /// The numbers that the source has, each once.
    numbers: Vec<&'t str>,
    changes: Vec<Change<'t>>,
    dearest: f32,
}

pub fn propose<'t>(
    tree: &'t Tree,
    variables: &Variables<'t>,
    failures: Failures,
) -> Vec<Change<'t>> {
    let live = tree.root().descendants().filter(|&node| (failures.reach)(node)).collect();
    let numbers = tree.all(Role::Number).map(Node::text).filter(|it| values::number(it).is_some());
    let numbers = distinct(numbers, |&it| it).take(MOST_VARIABLES).collect();
    let (spelling, changes, dearest) = (&tree.grammar.spelling, Vec::new(), f32::MAX);
    let mut mutator =
        Mutator { tree, spelling, variables, failures, live, numbers, changes, dearest };
    for node in mutator.live.clone() {
        mutator.operators(node);
        mutator.values(node);
        mutator.texts(node);
        mutator.conditions(node);
        mutator.statements(node);
    }
    mutator.declarations();
    mutator.repeats();
    mutator.keep_cheapest();
    mutator.changes
}

fn distinct<T, Key: Eq + std::hash::Hash>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> Key,
) -> impl Iterator<Item = T> {
    let mut seen = HashSet::new();
    items.into_iter().filter(move |item| seen.insert(key(item)))
}

/// Puts code into one of the templates of a [`Spelling`].
fn filled(template: &str, code: &str) -> String {
    template.replace('$', code)
}

impl<'a, 't> Mutator<'a, 't> {
    /// The only way onto the list. It drops a change whose edits overlap or leave their node.
    fn offer(&mut self, mut change: Change<'t>) {
        change.edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
        let are_apart = change.edits.windows(2).all(|two| two[0].range.end <= two[1].range.start);
        let whole = change.within.range();
        let is_inside = |it: &Edit| whole.start <= it.range.start && it.range.end <= whole.end;
        if change.cost <= self.dearest && are_apart && change.edits.iter().all(is_inside) {
            self.changes.push(change);
        }
        if self.changes.len() > 4 * MOST_CHANGES {
            self.keep_cheapest();
        }
    }

    fn keep_cheapest(&mut self) {
        self.changes.sort_by(|one, other| one.cost.total_cmp(&other.cost));
        let changes = distinct(std::mem::take(&mut self.changes), |it| it.edits.clone());
        self.changes = changes.take(MOST_CHANGES).collect();
        self.dearest = self.changes.get(MOST_CHANGES - 1).map_or(f32::MAX, |it| it.cost);
    }

    fn rewrite(&mut self, node: Node<'t>, text: impl Into<String>, cost: f32) {
        let edit = Edit::replacing(node, text);
        if edit.text != node.text() {
            let (edits, kind) = (vec![edit], ChangeKind::Rewritten);
            self.offer(Change { within: node, at: node, edits, cost, kind });
        }
    }

    /// The variables of one sort that can be named at a place, the nearest first.
    fn in_scope(&self, place: Node<'t>, sort: Sort) -> Vec<&'a Variable<'t>> {
        let seen = self.variables.in_scope(place).into_iter();
        let is_in_use = |it: &&Variable| {
            !it.uses.is_empty() || sort == Sort::Number && it.starting_value().is_some()
        };
        seen.filter(|it| it.sort == sort).filter(is_in_use).take(MOST_VARIABLES).collect()
    }

    /// Whether every variable in `code` would mean the same at `place`.
    fn fits(&self, code: Node<'t>, place: Node<'t>) -> bool {
        let mut variables = code.all(Role::Name).filter_map(|name| self.variables.named(name));
        variables.all(|it| it.is_in_scope(place) || code.contains(it.declared))
    }

    /// The code that `is_wanted` and could stand at `place`, the nearest first.
    fn nearby(&self, place: Node<'t>, is_wanted: impl Fn(Node<'t>) -> bool) -> Vec<Node<'t>> {
        let function = place.enclosing(Role::Function).unwrap_or(self.tree.root());
        let is_short = |it: &Node| !it.is_garbled() && !it.text().contains('\n');
        let mut found = Vec::from_iter(function.descendants().filter(|&it| is_wanted(it)));
        found.sort_by_key(|it| it.id.abs_diff(place.id));
        let found = distinct(found.into_iter().filter(is_short), |it| it.text());
        found.filter(|&it| self.fits(it, place)).take(MOST_VARIABLES / 2).collect()
    }

    /// The same slip, mended in all of a statement, or in all the code that reads the same.
    fn repeats(&mut self) {
        let mut groups = BTreeMap::<_, Vec<&Change>>::new();
        let is_simple = |it: &&Change| it.kind == ChangeKind::Rewritten && it.edits.len() == 1;
        for change in self.changes.iter().filter(is_simple).filter(|it| it.cost <= REPEATABLE) {
            let (old, new) = (change.at.text(), &change.edits[0].text);
            let context = change.at.parent().filter(|_| !change.at.is(Role::Text));
            groups.entry((old, new, context.map_or("", Node::text), 0)).or_default().push(change);
            groups.entry((old, new, "", change.at.line())).or_default().push(change);
        }
        let join = |group: &Vec<&Change<'t>>| {
            let all = group[1..].iter().try_fold(group[0].clone(), |all, next| all.and(next))?;
            Some(Change { cost: group[0].cost + 0.9, ..all })
        };
        let joined = Vec::from_iter(groups.values().filter(|it| it.len() > 1).filter_map(join));
        joined.into_iter().for_each(|change| self.offer(change));
    }
}
