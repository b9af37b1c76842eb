//! A wider type, a longer array, or a starting value.

use super::Mutator;
use super::places::may_have_fraction;
use super::texts::conversions;
use super::values::number;
use crate::diagnose::change::edit::{Change, ChangeKind, Edit};
use crate::syntax::{Node, Part, Role, Sort, Variable};

impl<'t> Mutator<'_, 't> {
    pub(super) fn declarations(&mut self) {
        for (rank, &(narrow, wide)) in self.spelling.wider.iter().enumerate() {
            let is_narrow = |it: &Node| it.is(Role::Type) && it.text().eq_ignore_ascii_case(narrow);
            let is_of_main =
                |it: &Node| it.parent().and_then(Node::name).is_some_and(|it| it.text() == "main");
            let types = self.live.iter().copied().filter(is_narrow).filter(|it| !is_of_main(it));
            let types = Vec::from_iter(types.filter(|&it| self.can_become(it, wide)));
            let is_usual = self.spelling.wider[..rank].iter().all(|it| it.0 != narrow);
            let cost = if is_usual { 2.6 } else { 4.4 };
            types.iter().for_each(|&it| self.retype(&[it], wide, cost));
            if types.len() > 1 && is_usual {
                self.retype(&types, wide, cost + 0.5);
            }
        }
        let sizes = Vec::from_iter(self.live.iter().copied().filter(|&it| self.is_size(it)));
        for (times, cost) in [(1, 2.8), (2, 3.1), (10, 3.3), (100, 3.9)] {
            let longer = |size: &Node| {
                let text = match (number(size.text()), times) {
                    (Some((old, _)), 1) => (old + 5).to_string(),
                    (Some((old, _)), _) => (old * times + 5).to_string(),
                    (None, 1) => format!("{} + 5", size.text()),
                    (None, _) => format!("{times} * ({}) + 5", size.text()),
                };
                Edit::replacing(*size, text)
            };
            sizes.iter().for_each(|size| self.redeclare(&[*size], vec![longer(size)], cost));
            if sizes.len() > 1 {
                self.redeclare(&sizes, sizes.iter().map(longer).collect(), cost + 0.5);
            }
        }
        let variables = self.variables;
        variables.all.iter().for_each(|variable| self.initialise(variable));
    }

    /// A text must stay one of letters, and an index a whole number.
    fn can_become(&self, old: Node<'t>, wide: &str) -> bool {
        let mut variables = self.variables.all.iter().filter(|it| it.declared_type() == Some(old));
        match (old.text(), wide) {
            ("char", _) => variables.all(|it| it.sort == Sort::Number || !self.is_text(it)),
            ("int", "double") => {
                variables.all(|it| it.uses.iter().all(|&it| may_have_fraction(it)))
            }
            _ => true,
        }
    }

    /// Whether an array is handled as a whole, as `scanf` and `strlen` do.
    fn is_text(&self, array: &Variable<'t>) -> bool {
        array.starting_value().is_some() || array.uses.iter().any(|it| !it.is_in(Role::Index))
    }

    /// Of an array, or in Pascal its last index.
    fn is_size(&self, node: Node) -> bool {
        let follows_dots = || self.tree.text[..node.range().start].trim_end().ends_with("..");
        let is_bound = || node.is_in(Role::Other) && !node.is(Role::Token) && follows_dots();
        node.plays(Part::Size) || is_bound()
    }

    fn redeclare(&mut self, places: &[Node<'t>], edits: Vec<Edit>, cost: f32) {
        // A declaration is no site of its own, so this reaches the block that it holds for.
        let holds_all = |it: &Node| {
            let is_inside = |edit: &Edit| it.range().contains(&edit.range.start);
            places.iter().all(|&place| it.contains(place)) && edits.iter().all(is_inside)
        };
        if let Some(within) = places[0].ancestors().skip(1).find(holds_all) {
            self.offer(Change { within, at: places[0], edits, cost, kind: ChangeKind::Redeclared });
        }
    }

    /// In C the formats that read and print the variables change with them.
    fn retype(&mut self, types: &[Node<'t>], wide: &str, cost: f32) {
        let mut edits = Vec::from_iter(types.iter().map(|&it| Edit::replacing(it, wide)));
        let format = match wide {
            "long long" => "%lld",
            "double" => "%lf",
            _ => "%d",
        };
        let is_retyped = |name: Node<'t>| {
            let is_index =
                name.is_in(Role::Index) && name.parent().is_some_and(|it| it.array().0 != name);
            let declared = self.variables.named(name).and_then(Variable::declared_type);
            !is_index && declared.is_some_and(|it| types.contains(&it))
        };
        for call in self.tree.all(Role::Call) {
            let mut arguments = call.parts(Part::Argument).skip_while(|it| !it.is(Role::Text));
            let Some(text) = arguments.next().filter(|_| self.tree.grammar.language != "java")
            else {
                continue;
            };
            for (place, argument) in conversions(text.text()).into_iter().zip(arguments) {
                let old = &text.text()[place.clone()];
                if ["%d", "%i", "%u", "%hd", "%f"].contains(&old)
                    && argument.all(Role::Name).any(is_retyped)
                {
                    let start = text.range().start;
                    edits.push(Edit {
                        range: start + place.start..start + place.end,
                        text: format.into(),
                    });
                }
            }
        }
        self.redeclare(types, edits, cost);
    }

    fn initialise(&mut self, variable: &Variable<'t>) {
        let declarator = variable.declarator();
        let is_local = variable.declaration().is_some_and(Node::is_statement);
        if !is_local || variable.starting_value().is_some() || !self.may_lack_value() {
            return;
        }
        let values: &[(&str, f32)] = match variable.sort {
            _ if !(self.failures.reach)(declarator) => &[],
            Sort::Number => &[(" = 0", 2.7), (" = 1", 3.6)],
            _ if declarator.text().ends_with(']') => &[(" = {0}", 2.7)],
            _ => &[],
        };
        for &(value, cost) in values {
            self.redeclare(
                &[declarator],
                vec![Edit::inserting(declarator.range().end, value)],
                cost,
            );
        }
    }

    /// Whether the compiler lets a variable be read before it is set.
    fn may_lack_value(&self) -> bool {
        !["java", "rust"].contains(&self.tree.grammar.language)
    }

    /// Whether `code` sets a variable that the compiler would find unset without it.
    pub(super) fn gives_first_value(&self, code: Node<'t>) -> bool {
        let written = code.all(Role::Name).filter(|name| name.is_written());
        let mut variables = written.filter_map(|name| self.variables.named(name));
        !self.may_lack_value()
            && variables.any(|it| {
                it.starting_value().is_none() && it.declaration().is_some_and(Node::is_statement)
            })
    }
}
