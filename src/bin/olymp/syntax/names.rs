//! The variables: where each is declared and used, what it holds, and where it is in scope.

use std::collections::HashMap;

use super::Tree;
use super::grammar::{Part, Role, lists};
use super::node::Node;

pub struct Variables<'t> {
    /// In the order of their declarations.
    pub all: Vec<Variable<'t>>,
    /// For the id of each name, its place in `all`.
    by_node: HashMap<usize, usize>,
}

pub struct Variable<'t> {
    /// Its name in its declaration, or else where it is first assigned.
    pub declared: Node<'t>,
    pub scope: Node<'t>,
    pub sort: Sort,
    /// Its name in all other places.
    pub uses: Vec<Node<'t>>,
}

/// Told from the declared type, or else from how the variable is used.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Sort {
    Number,
    /// With so many indices.
    Array(usize),
    Other,
}

impl<'t> Variables<'t> {
    pub fn of(tree: &'t Tree) -> Self {
        let grammar = tree.grammar;
        let key = |name: Node| match grammar.ignores_case {
            true => name.text().to_lowercase(),
            false => name.text().to_owned(),
        };
        let (mut all, mut by_node) = (Vec::<Variable>::new(), HashMap::new());
        let mut namesakes = HashMap::<String, Vec<usize>>::new();
        let names = tree.all(Role::Name).filter(|name| !name.plays(Part::Label));
        let names = Vec::from_iter(names.filter(|name| !name.plays(Part::Callee)));
        let innermost = |all: &[Variable], places: &[usize], name: Node| {
            let around = places.iter().copied().filter(|&it| all[it].scope.contains(name));
            around.max_by_key(|&it| (all[it].declared.id < name.id, all[it].scope.id, it))
        };
        for &name in &names {
            let places = namesakes.entry(key(name)).or_default();
            let known = innermost(&all, places, name);
            let is_declared = is_declared(name);
            let scope = scope_of(name, grammar.has_function_scope || !is_declared);
            let is_new = match known {
                Some(known) => {
                    is_declared && !(grammar.has_function_scope && all[known].scope == scope)
                }
                None => is_declared || name.is_written(),
            };
            if is_new {
                places.push(all.len());
                by_node.insert(name.id, all.len());
                all.push(Variable { declared: name, scope, sort: Sort::Other, uses: Vec::new() });
            }
        }
        for &name in &names {
            if !by_node.contains_key(&name.id)
                && let Some(place) = innermost(&all, &namesakes[&key(name)], name)
            {
                by_node.insert(name.id, place);
                all[place].uses.push(name);
            }
        }
        for variable in &mut all {
            variable.sort = variable.guess_sort(grammar.number_types);
        }
        Self { all, by_node }
    }

    /// The variable that a name stands for.
    pub fn named(&self, name: Node) -> Option<&Variable<'t>> {
        self.by_node.get(&name.id).map(|&place| &self.all[place])
    }

    /// Those that can be named at `place`, the most closely mentioned first.
    pub fn in_scope(&self, place: Node<'t>) -> Vec<&Variable<'t>> {
        let mut seen = Vec::from_iter(self.all.iter().filter(|it| it.is_in_scope(place)));
        seen.sort_by_key(|it| std::cmp::Reverse((it.scope.id, it.declared.id)));
        let mut names = std::collections::HashSet::new();
        seen.retain(|it| names.insert(it.name()));
        seen.sort_by_cached_key(|it| it.mentions().map(|name| name.id.abs_diff(place.id)).min());
        seen
    }
}

impl<'t> Variable<'t> {
    pub fn name(&self) -> &'t str {
        self.declared.text()
    }

    pub fn mentions(&self) -> impl Iterator<Item = Node<'t>> {
        [self.declared].into_iter().chain(self.uses.iter().copied())
    }

    /// Nothing if an assignment or a loop has made the variable.
    pub fn declaration(&self) -> Option<Node<'t>> {
        self.declarator().parent().filter(|it| it.is(Role::Declaration))
    }

    /// Its name, with its brackets and its starting value if those are written around it.
    pub fn declarator(&self) -> Node<'t> {
        let around = self.declared.ancestors().skip(1).take_while(|it| it.is(Role::Declarator));
        around.last().unwrap_or(self.declared)
    }

    pub fn declared_type(&self) -> Option<Node<'t>> {
        self.declarator().parent()?.part(Part::Type)
    }

    /// What its declaration, or the assignment that makes it, sets it to.
    pub fn starting_value(&self) -> Option<Node<'t>> {
        let assigned = self.declared.parent()?.sides().map(|(_, _, value)| value);
        let declared = || self.declaration()?.part(Part::Value);
        assigned.or(self.declarator().part(Part::Value)).or_else(declared)
    }

    pub fn is_in_scope(&self, place: Node) -> bool {
        let declarator = self.declarator();
        // A function may use a field or a global variable that is declared below it.
        let is_used_there = || {
            let function = place.enclosing(Role::Function).filter(|it| !it.contains(declarator));
            function.is_some_and(|function| self.uses.iter().any(|&it| function.contains(it)))
        };
        self.scope.contains(place)
            && !declarator.contains(place)
            && (declarator.id < place.id || is_used_there())
    }

    fn guess_sort(&self, number_types: &str) -> Sort {
        let indices = |name: &Node<'t>| {
            name.ancestors().take_while(|it| it.array().0 == *name).last().map(|it| it.array().1)
        };
        if let Some(depth @ 1..) = self.uses.iter().filter_map(indices).max() {
            return Sort::Array(depth);
        }
        let head = self.declarator().text().split('=').next().unwrap_or_default();
        let is_number = |it: Node| it.text().split(' ').any(|word| lists(number_types, word));
        let is_computed = |name: Node| {
            let parent = name.parent().unwrap_or(name);
            let is_shift = parent.tokens().any(|sign| ["<<", ">>", "in"].contains(&sign.text()));
            matches!(parent.role(), Role::Binary | Role::Increment | Role::Index) && !is_shift
                || parent.sides().is_some_and(|(_, sign, value)| {
                    ["+=", "-="].contains(&sign.text()) || value.is(Role::Number)
                })
                || parent.name().is_some_and(|it| ["range", "min", "max"].contains(&it.text()))
        };
        match self.declared_type() {
            _ if head.contains(['[', '*']) => Sort::Other,
            Some(declared) if is_number(declared) => Sort::Number,
            Some(declared) if !declared.is(Role::Type) && declared.text() != "auto" => Sort::Other,
            _ if self.starting_value().is_some_and(|it| it.is(Role::Number)) => Sort::Number,
            _ if self.mentions().any(is_computed) => Sort::Number,
            _ => Sort::Other,
        }
    }
}

fn is_declared(name: Node) -> bool {
    name.plays(Part::Declared) || name.is_in(Role::Declarator) && !name.plays_a_part()
}

fn scope_of(name: Node, is_whole_function: bool) -> Node {
    let is_scope = |node: &Node| match node.role() {
        Role::Function => true,
        Role::Block | Role::Loop | Role::If => !is_whole_function,
        // The body of a class.
        Role::Other => !is_whole_function && node.plays(Part::Body),
        _ => false,
    };
    // A prototype's parameters are in scope nowhere else.
    let mut declarations = name.ancestors().filter(|it| it.is(Role::Declaration));
    let prototype = declarations.nth(1).filter(|it| it.all(Role::Function).next().is_none());
    let scope = prototype.or(name.ancestors().find(is_scope));
    scope.or(name.ancestors().last()).unwrap_or(name)
}
