//! A condition that is turned round, or that asks for one thing more or less.

use super::places::{Level, is_value, operand};
use super::values::number;
use super::{Mutator, distinct, filled};
use crate::syntax::{Node, Role, Sort};

const MOST_COMPARED: usize = 7;

impl<'t> Mutator<'_, 't> {
    pub(super) fn conditions(&mut self, node: Node<'t>) {
        let Some(condition) = node.condition().filter(|it| !it.is_garbled()) else { return };
        if condition.is(Role::Declaration) {
            return;
        }
        self.rewrite(condition, filled(self.spelling.not, condition.text()), 3.9);
        let (and, or) = (self.spelling.and, self.spelling.or);
        for (sign, level) in [(and, Level::And), (or, Level::Or)] {
            let old = match Level::of(condition) {
                Level::Comparison => filled(self.spelling.clause, condition.text()),
                _ => operand(condition, level),
            };
            for (clause, cost) in self.missing_cases(condition, level) {
                self.rewrite(condition, format!("{old} {sign} {clause}"), cost);
            }
            for (clause, cost) in self.clauses(condition) {
                let clause = filled(self.spelling.clause, &clause);
                // A bound must be checked before the element that it guards is read.
                let guards = level == Level::And && node.is(Role::Loop);
                let (first, second) = if guards { (&clause, &old) } else { (&old, &clause) };
                let cost = cost + if node.is(Role::Loop) && level == Level::Or { 0.8 } else { 0.0 };
                self.rewrite(condition, format!("{first} {sign} {second}"), cost);
            }
        }
    }

    /// After `c == 'a' || c == 'e'`, the same question for each letter of the failing input.
    /// After `k == 3`, for the numbers next to it.
    fn missing_cases(&self, condition: Node<'t>, level: Level) -> Vec<(String, f32)> {
        let asked = if level == Level::Or { self.spelling.equal } else { self.spelling.unequal };
        let sides = condition.all(Role::Binary).filter_map(Node::sides);
        let sides = sides.filter(|(_, sign, _)| sign.text() == asked);
        let mut clauses = Vec::new();
        for (left, _, right) in distinct(sides, |it| it.0.text()) {
            let others = match number(right.text()).filter(|_| right.is(Role::Number)) {
                Some((old, _)) => [old - 1, old + 1].map(|it| it.to_string()).into(),
                None if is_letter(right) => {
                    let quote = &right.text()[..1];
                    Vec::from_iter(self.letters().iter().map(|it| format!("{quote}{it}{quote}")))
                }
                None => Vec::new(),
            };
            for other in others {
                let clause = format!("{} {asked} {other}", left.text());
                clauses.push((filled(self.spelling.clause, &clause), 4.4));
            }
        }
        clauses
    }

    /// The comparisons that could be asked at a place, with their costs.
    pub(super) fn clauses(&self, place: Node<'t>) -> Vec<(String, f32)> {
        let Self { spelling, .. } = self;
        let is_comparison = |it: Node| it.is(Role::Binary) && Level::of(it) == Level::Comparison;
        let known = self.nearby(place, is_comparison);
        let mut clauses = Vec::from_iter(known.iter().map(|it| (it.text().to_owned(), 4.6)));

        let variables = self.in_scope(place, Sort::Number).into_iter().take(MOST_COMPARED);
        let mut values = Vec::from_iter(variables.map(|it| it.name()));
        let is_element = |it: Node<'t>| it.is(Role::Index) && self.is_number(it) && is_value(it);
        let elements = self.nearby(place, is_element);
        let elements = Vec::from_iter(elements.iter().take(4).map(|it| it.text()));
        let signs = [spelling.equal, spelling.unequal, ">", "<", ">=", "<="];
        let mut compare = |left: &str, right: &str, signs: &[&str], cost: f32| {
            clauses.extend(signs.iter().map(|sign| (format!("{left} {sign} {right}"), cost)));
        };
        for (rank, element) in elements.iter().enumerate() {
            elements[..rank].iter().for_each(|other| compare(other, element, &signs, 6.0));
            let letters = known.iter().filter_map(|it| it.sides()).filter(|it| is_letter(it.2));
            letters.for_each(|it| compare(element, it.2.text(), &signs[..2], 5.4));
        }
        for (rank, value) in values.iter().enumerate() {
            let cost = 5.9 + rank as f32 / 8.0;
            values[..rank].iter().for_each(|other| compare(other, value, &signs, cost));
            elements.iter().take(2).for_each(|other| compare(other, value, &signs, cost + 0.7));
        }
        values.extend(elements);
        for (rank, value) in values.iter().enumerate() {
            let cost = 5.0 + rank as f32 / 12.0;
            compare(value, "0", &signs[..5], cost);
            compare(value, "1", &signs[..3], cost + 0.3);
            compare(value, "2", &signs[..4], cost + 1.8);
        }
        clauses
    }
}

/// Python and Pascal write one letter as they write a text.
fn is_letter(node: Node) -> bool {
    node.is(Role::Character) || node.is(Role::Text) && node.text().len() == 3
}
