//! Another constant or variable, or a number that is a little more or less.

use super::places::{
    Level, in_place_of, is_stream, is_target, is_value, may_have_fraction, operand,
};
use super::{Mutator, filled};
use crate::syntax::{Node, Part, Role, Sort};

/// Functions of the libraries.
const GIVE_NUMBERS: &str = "abs llabs fabs min max pow sqrt floor ceil round trunc len size length \
    strlen count sum int ord index bisect bisect_left bisect_right nextInt nextLong parseInt parseLong";

/// A whole number as it is written, with what follows its digits, such as `LL`.
pub fn number(text: &str) -> Option<(i128, &str)> {
    let digits = text.rfind(|it: char| it.is_ascii_digit() && it != '_')? + 1;
    let digits = text.find(['i', 'u']).map_or(digits, |suffix| suffix.min(digits));
    let value: i64 = text[..digits].replace(['_', '\''], "").parse().ok()?;
    Some((value.into(), &text[digits..]))
}

fn starts_count(number: Node) -> bool {
    number.ancestors().take(3).any(|it| it.plays(Part::Step))
}

/// As `a[1..]` in Rust, or `a[1:]` in Python.
fn is_slice(index: Node) -> bool {
    let mut signs = index.operands().filter(|it| !it.is(Role::Conditional)).flat_map(Node::tokens);
    signs.any(|sign| ["..", "..=", ":"].contains(&sign.text()))
}

impl<'t> Mutator<'_, 't> {
    pub(super) fn values(&mut self, node: Node<'t>) {
        match node.role() {
            Role::Number if !node.plays(Part::Label) => self.constants(node),
            Role::Name => self.other_variables(node),
            _ => {}
        }
        if self.is_number(node) && is_value(node) && !node.plays(Part::Size) {
            self.other_values(node);
            if !node.is(Role::Number) {
                self.adjustments(node);
            }
        }
    }

    /// As far as can be told without the compiler.
    pub(super) fn is_number(&self, node: Node<'t>) -> bool {
        let sort_of = |name| self.variables.named(name).map(|it| it.sort);
        match node.role() {
            Role::Number => number(node.text()).is_some(),
            Role::Name => sort_of(node) == Some(Sort::Number),
            Role::Index => {
                let (array, depth) = node.array();
                !is_slice(node) && sort_of(array).is_none_or(|sort| sort == Sort::Array(depth))
            }
            Role::Binary => Level::of(node) >= Level::Shift && !is_stream(node),
            Role::Member => true,
            Role::Call => node.name().is_some_and(|name| {
                let mut own = self.tree.all(Role::Function).filter_map(Node::name);
                GIVE_NUMBERS.split_whitespace().any(|it| it == name.text())
                    || own.any(|it| it.text() == name.text())
            }),
            _ => false,
        }
    }

    /// Large numbers of the source, and the names that stand for them.
    pub(super) fn moduli(&self, place: Node<'t>) -> Vec<&'t str> {
        let is_remainder = |sign: Node| sign.text().starts_with(self.spelling.remainder);
        let divisors = self.live.iter().filter_map(|it| it.sides()).filter(|it| is_remainder(it.1));
        let divisors = divisors.map(|it| it.2).filter(|&it| self.fits(it, place)).map(Node::text);
        Vec::from_iter(super::distinct(divisors, |&it| it).take(2))
    }

    fn constants(&mut self, node: Node<'t>) {
        let Some((old, suffix)) = number(node.text()) else { return };
        if node.plays(Part::Size) {
            return;
        }
        let mut others = Vec::new();
        // One off matters for a small number, and the count of its digits for a large one.
        let (near, far) = if old.abs() < 100 { (1.9, 4.2) } else { (3.0, 2.6) };
        others.extend((starts_count(node) && (0..=1).contains(&old)).then_some((1 - old, 1.3)));
        others.extend([(old + 1, near), (old - 1, near + 0.1), (old * 10, far), (old / 10, far)]);
        others.extend([(old + 2, 3.4), (old - 2, 3.5), (0, 3.0), (1, 3.1), (-old, 3.5)]);
        others.extend([
            (old * 2, 3.9),
            (old / 2, 4.0),
            (1_000_000_000, 4.0),
            (-1_000_000_000, 4.2),
        ]);
        others.extend((old.abs() >= 100).then_some((old * 1000, 3.6)));
        others.extend((3..=10).map(|small| (small, 5.4)));
        others.extend(self.numbers.iter().filter_map(|it| Some((number(it)?.0, 3.8))));
        // Nobody writes `x + 0` or `x / 1`. The operand is dropped instead.
        let last = node.parent().filter(|it| it.is(Role::Binary)).and_then(Node::sides);
        let neutral = last.filter(|it| it.2 == node).and_then(|(_, sign, _)| match sign.text() {
            "+" | "-" => Some(0),
            "*" | "/" | "//" | "div" => Some(1),
            _ => None,
        });
        others.retain(|&(new, _)| Some(new) != neutral && i64::try_from(new).is_ok());
        for (new, cost) in others {
            let is_bare = new >= 0 || !node.is_in(Role::Unary) && !node.is_in(Role::Binary);
            let is_compared = node.parent().is_some_and(|it| Level::of(it) == Level::Comparison);
            let text = format!("{new}{suffix}");
            let text = if is_bare || is_compared { text } else { format!("({text})") };
            self.rewrite(node, text, if new < 0 && old >= 0 { cost + 0.6 } else { cost });
        }
        if self.spelling.fractional.is_some() && suffix.is_empty() {
            let is_divided =
                node.parent().and_then(Node::sides).is_some_and(|it| it.1.text() == "/");
            if is_divided && may_have_fraction(node) {
                let is_rounded =
                    |it: Node| it.name().is_some_and(|it| ["ceil", "round"].contains(&it.text()));
                self.rewrite(
                    node,
                    format!("{old}.0"),
                    if node.ancestors().any(is_rounded) { 0.8 } else { 2.4 },
                );
            }
            if node.plays(Part::Argument) || node.is_in(Role::Binary) {
                let suffix = if self.tree.grammar.language == "java" { "L" } else { "LL" };
                self.rewrite(node, format!("{old}{suffix}"), 2.8);
            }
        }
    }

    fn other_variables(&mut self, name: Node<'t>) {
        let Some(old) = self.variables.named(name) else { return };
        let is_declared = old.declared == name && !name.is_written();
        if is_declared || is_target(name) && self.gives_first_value(name) {
            return;
        }
        let type_of = |it: &crate::syntax::Variable<'t>| it.declared_type().map(Node::text);
        for (rank, new) in self.in_scope(name, old.sort).into_iter().enumerate() {
            let is_alike = type_of(new) == type_of(old);
            let is_constant = new
                .declaration()
                .is_some_and(|it| ["#", "const"].iter().any(|start| it.text().starts_with(start)));
            if (is_alike || old.sort != Sort::Other) && !(is_constant && is_target(name)) {
                let cost = 2.7 + rank as f32 / 20.0 + if is_alike { 0.0 } else { 0.4 };
                // A variable that is set and never used was probably meant to be.
                let is_idle = new.uses.iter().all(|&it| is_target(it)) && !is_target(name);
                self.rewrite(name, new.name(), if is_idle { cost - 1.2 } else { cost });
            }
        }
    }

    /// A variable, an element or a constant in place of something else.
    fn other_values(&mut self, node: Node<'t>) {
        let loss = if node.is(Role::Binary) || node.is(Role::Call) { 0.6 } else { 0.0 };
        if !node.is(Role::Name) {
            for (rank, variable) in self.in_scope(node, Sort::Number).into_iter().enumerate() {
                self.rewrite(node, variable.name(), 3.7 + loss + rank as f32 / 20.0);
                for step in ["- 1", "+ 1"].into_iter().filter(|_| node.is(Role::Number)) {
                    let near = in_place_of(node, format!("{} {step}", variable.name()), Level::Sum);
                    // An inner loop often starts one past an outer one.
                    let cost = if starts_count(node) { 3.8 + rank as f32 / 20.0 } else { 5.2 };
                    self.rewrite(node, near, cost);
                }
            }
        }
        if !node.is(Role::Number) {
            ["0", "1"].into_iter().for_each(|constant| self.rewrite(node, constant, 4.2 + loss));
            self.numbers.clone().into_iter().for_each(|it| self.rewrite(node, it, 5.2 + loss));
        }
        let is_compound = |it: Node<'t>| {
            matches!(it.role(), Role::Index | Role::Binary | Role::Member)
                && self.is_number(it)
                && !it.plays(Part::Callee)
                && it.text().len() < 24
        };
        for other in self.nearby(node, is_compound).into_iter().filter(|it| !it.contains(node)) {
            let text = match Level::of(other) {
                Level::Atom => other.text().into(),
                level => in_place_of(node, other.text().into(), level),
            };
            self.rewrite(node, text, 5.0 + loss);
        }
    }

    /// The same number, with something done to it.
    fn adjustments(&mut self, node: Node<'t>) {
        let around = node.ancestors().skip(1).find(|it| !it.is(Role::Parentheses));
        let is_term = around.is_some_and(|it| Level::of(it) == Level::Sum);
        let with = |sign: &str, other: &str, cost: f32| {
            let level = Level::of_sign(sign);
            let code = format!("{} {sign} {other}", operand(node, level));
            (in_place_of(node, code, level), cost)
        };
        let mut others = Vec::new();
        // Adding to a term is adding to its sum, which is tried already.
        if !is_term {
            others.extend([with("+", "1", 2.5), with("-", "1", 2.5)]);
            others.extend([with("+", "2", 4.6), with("-", "2", 4.6)]);
            let negated = format!("-{}", operand(node, Level::Product));
            others.push((in_place_of(node, negated, Level::Sum), 4.4));
            for (rank, it) in self.in_scope(node, Sort::Number).into_iter().take(8).enumerate() {
                let cost = 5.5 + rank as f32 / 10.0;
                others.extend([with("+", it.name(), cost), with("-", it.name(), cost)]);
                others.push(with(
                    "*",
                    it.name(),
                    if it.name() == node.text() { 4.4 } else { cost + 0.8 },
                ));
                let rest = format!("{} - {}", it.name(), operand(node, Level::Product));
                others.push((in_place_of(node, rest, Level::Sum), cost + 0.4));
            }
        }
        others.extend([with("*", "2", 4.7), with(self.spelling.divide, "2", 4.8)]);
        for modulus in self.moduli(node) {
            others.push(with(self.spelling.remainder, modulus, if is_term { 4.4 } else { 3.6 }));
        }
        let has_difference =
            node.all(Role::Binary).filter_map(Node::sides).any(|it| it.1.text() == "-");
        let absolute = filled(self.spelling.absolute, node.text());
        others.push((absolute, if has_difference { 3.4 } else { 4.9 }));
        others.into_iter().for_each(|(text, cost)| self.rewrite(node, text, cost));
    }
}
