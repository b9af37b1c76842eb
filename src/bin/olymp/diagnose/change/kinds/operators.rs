//! Another sign or function, an operand less, or operands in another order.

use super::places::{Level, in_place_of, is_stream, may_have_fraction, operand};
use super::{Mutator, filled};
use crate::diagnose::change::edit::{Change, ChangeKind, Edit};
use crate::syntax::{Node, Part, Role};

/// Signs as C writes them, each with those that may have been meant, and their costs.
const SIGNS: &[(&str, &[(&str, f32)])] = &[
    ("<", &[("<=", 1.0), (">", 2.2), (">=", 2.8), ("==", 2.8), ("!=", 2.9)]),
    ("<=", &[("<", 1.0), (">=", 2.2), (">", 2.8), ("==", 2.6), ("!=", 3.0)]),
    (">", &[(">=", 1.0), ("<", 2.2), ("<=", 2.8), ("==", 2.8), ("!=", 2.7)]),
    (">=", &[(">", 1.0), ("<=", 2.2), ("<", 2.8), ("==", 2.6), ("!=", 3.0)]),
    ("==", &[("!=", 2.2), (">=", 2.0), ("<=", 2.0), (">", 2.8), ("<", 2.8)]),
    ("!=", &[("==", 2.2), ("<", 2.4), (">", 2.4), (">=", 3.0), ("<=", 3.0)]),
    ("&&", &[("||", 2.0)]),
    ("||", &[("&&", 2.0)]),
    ("+", &[("-", 2.4), ("*", 3.3)]),
    ("-", &[("+", 2.4), ("/", 3.8), ("%", 3.8)]),
    ("*", &[("+", 3.2), ("/", 3.2)]),
    ("/", &[("%", 2.6), ("*", 3.2), ("-", 3.6)]),
    ("%", &[("/", 2.6), ("-", 3.6)]),
    ("&", &[("&&", 2.4), ("|", 3.0)]),
    ("|", &[("||", 2.8), ("&", 3.0), ("^", 3.2)]),
    ("^", &[("|", 3.2), ("&", 3.2)]),
    ("<<", &[(">>", 3.0)]),
    (">>", &[("<<", 3.0)]),
    ("=", &[("+=", 2.6), ("-=", 3.6), ("*=", 3.8)]),
    ("+=", &[("=", 2.4), ("-=", 2.4), ("*=", 3.4)]),
    ("-=", &[("+=", 2.4), ("=", 2.8)]),
    ("*=", &[("+=", 3.0), ("=", 3.0)]),
    ("/=", &[("%=", 2.8), ("-=", 3.4)]),
    ("%=", &[("/=", 2.8)]),
    ("++", &[("--", 2.6)]),
    ("--", &[("++", 2.6)]),
    ("..", &[("..=", 1.0)]),
    ("..=", &[("..", 1.0)]),
    ("to", &[("downto", 2.2)]),
    ("downto", &[("to", 2.2)]),
];

/// Words of which one is easily written for another.
const WORDS: &[&[&str]] = &[
    &["min", "max"],
    &["fmin", "fmax"],
    &["min_element", "max_element"],
    &["lower_bound", "upper_bound"],
    &["bisect_left", "bisect_right", "bisect"],
    &["floor", "ceil", "round", "trunc"],
    &["abs", "llabs", "fabs"],
    &["any", "all"],
    &["inc", "dec"],
    &["front", "back"],
    &["first", "second"],
    &["nextInt", "nextLong"],
    &["parseInt", "parseLong"],
    &["stoi", "stoll"],
    &["write", "writeln"],
    &["read", "readln"],
    &["break", "continue"],
    &["true", "false"],
    &["True", "False"],
];

impl<'t> Mutator<'_, 't> {
    pub(super) fn operators(&mut self, node: Node<'t>) {
        match node.role() {
            Role::Token | Role::Truth | Role::Name if self.variables.named(node).is_none() => {
                self.other_signs(node);
                let alike = WORDS.iter().find(|words| words.contains(&node.text()));
                alike
                    .copied()
                    .unwrap_or_default()
                    .iter()
                    .for_each(|&it| self.rewrite(node, it, 2.3));
            }
            Role::Binary if !is_stream(node) => self.operands(node),
            Role::Assignment => self.assignment(node),
            Role::Unary if node.text().starts_with(['-', '!', 'n']) => {
                node.operands().for_each(|inner| self.rewrite(node, inner.text(), 2.6));
            }
            Role::Cast => node.operands().filter(|it| !it.plays(Part::Type)).for_each(|inner| {
                self.rewrite(node, inner.text(), 3.4);
            }),
            Role::Increment if !node.is_in(Role::Action) && !node.plays(Part::Step) => {
                if let [first, second] = Vec::from_iter(node.children())[..] {
                    self.rewrite(node, format!("{}{}", second.text(), first.text()), 2.5);
                }
            }
            Role::Call => self.arguments(node),
            _ => {}
        }
    }

    fn spelt<'a>(&self, sign: &'a str) -> &'a str {
        match sign {
            "&&" => self.spelling.and,
            "||" => self.spelling.or,
            "==" => self.spelling.equal,
            "!=" => self.spelling.unequal,
            "=" => self.spelling.assign,
            "/" => self.spelling.divide,
            "%" => self.spelling.remainder,
            _ => sign,
        }
    }

    fn other_signs(&mut self, sign: Node<'t>) {
        let (Some(parent), text) = (sign.parent(), sign.text().to_lowercase()) else { return };
        let is_operation = match parent.role() {
            Role::Binary => !is_stream(parent) && parent.operands().count() > 1,
            Role::Assignment => text != ":=",
            Role::Increment | Role::Loop => true,
            _ => false,
        };
        if !is_operation {
            return;
        }
        // In Python and Pascal, `/` gives a fraction.
        if text == "/" {
            self.rewrite(sign, self.spelling.divide, 1.5);
        }
        if text == "==" && parent.is_in(Role::Action) && !parent.text().contains("return") {
            self.rewrite(sign, self.spelling.assign, 0.5);
        }
        let others = SIGNS.iter().find(|(old, _)| self.spelt(old) == text);
        for &(new, cost) in others.map_or(&[][..], |(_, others)| others) {
            self.rewrite(sign, self.spelt(new), cost);
        }
    }

    fn operands(&mut self, node: Node<'t>) {
        let Some((left, sign, right)) = node.sides() else { return };
        let level = Level::of(node);
        if matches!(level, Level::Comparison | Level::Range) {
            return;
        }
        let is_off_by_one = level == Level::Sum && right.text() == "1";
        let cost = if right.is(Role::Number) { 2.6 } else { 3.1 };
        self.rewrite(node, left.text(), if is_off_by_one { 0.9 } else { cost });
        self.rewrite(node, right.text(), if right.is(Role::Number) { 4.6 } else { 3.3 });
        if ["-", "/", "//", "%", "div", "mod"].contains(&sign.text()) {
            self.exchange(node, left, right, 3.2);
        }
        // Parentheses that were forgotten, or are too many.
        if let Some((first, inner, second)) = right.sides().filter(|_| Level::of(right) > level) {
            let [left, sign, first, inner, second] =
                [left, sign, first, inner, second].map(Node::text);
            self.rewrite(node, format!("({left} {sign} {first}) {inner} {second}"), 3.0);
        }
        if let Some((first, inner, second)) = left.sides() {
            let [first, inner, second, sign, right] =
                [first, inner, second, sign, right].map(Node::text);
            self.rewrite(node, format!("{first} {inner} ({second} {sign} {right})"), 3.2);
            if level == Level::Product && inner != sign {
                self.rewrite(node, format!("{first} {sign} {right} {inner} {second}"), 3.4);
            }
        }
        for side in [left, right].into_iter().filter(|it| it.is(Role::Parentheses)) {
            self.rewrite(side, side.bare().text(), 3.8);
        }
        let is_division = sign.text() == self.spelling.divide;
        if is_division {
            let (above, below) = (operand(left, Level::Sum), right.text());
            self.rewrite(node, format!("({above} + {below} - 1) {} {below}", sign.text()), 3.5);
        }
        let casts = [
            self.spelling.widened.filter(|_| ["*", "+", "<<"].contains(&sign.text())),
            self.spelling.fractional.filter(|_| is_division && may_have_fraction(node)),
        ];
        for cast in casts.into_iter().flatten().filter(|_| !left.is(Role::Binary)) {
            self.rewrite(left, filled(cast, left.text()), 2.9);
        }
    }

    fn assignment(&mut self, node: Node<'t>) {
        let Some((target, sign, value)) = node.sides().filter(|it| it.1.text() == "=") else {
            return;
        };
        if node.ancestors().any(|it| it.plays(Part::Condition)) {
            self.rewrite(sign, "==", 0.5);
        }
        if value.text().starts_with(['+', '-']) && sign.range().end == value.range().start {
            let (sign, rest) = value.text().split_at(1);
            self.rewrite(node, format!("{} {sign}= {}", target.text(), rest.trim()), 1.0);
        }
        if matches!(value.role(), Role::Name | Role::Index)
            && self.variables.named(value.array().0).is_some()
        {
            self.exchange(node, target, value, 3.6);
        }
    }

    fn arguments(&mut self, call: Node<'t>) {
        let arguments = Vec::from_iter(call.parts(Part::Argument).filter(|it| !it.is(Role::Text)));
        for two in arguments.windows(2) {
            self.exchange(call, two[0], two[1], 3.0);
        }
        if call.name().is_some_and(|name| name.text().ends_with("scanf")) {
            for bare in Vec::from_iter(arguments.iter().copied().filter(|&it| self.is_number(it))) {
                self.rewrite(bare, format!("&{}", bare.text()), 1.0);
            }
        }
        let is_filter = |name: Node| ["abs", "fabs", "min", "max", "sorted"].contains(&name.text());
        for &argument in arguments.iter().filter(|_| call.name().is_some_and(is_filter)) {
            self.rewrite(call, in_place_of(call, argument.text().into(), Level::of(argument)), 3.8);
        }
    }

    fn exchange(&mut self, within: Node<'t>, one: Node<'t>, other: Node<'t>, cost: f32) {
        let edits = vec![Edit::replacing(one, other.text()), Edit::replacing(other, one.text())];
        self.offer(Change { within, at: one, edits, cost, kind: ChangeKind::Rewritten });
    }
}
