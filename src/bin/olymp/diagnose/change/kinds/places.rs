//! What may stand where in an expression, and when it needs parentheses.

use crate::syntax::{Node, Part, Role};

/// How tightly signs bind, from the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Level {
    Range,
    Or,
    And,
    Bits,
    Comparison,
    Shift,
    Sum,
    Product,
    Atom,
}

impl Level {
    pub fn of_sign(sign: &str) -> Self {
        match &*sign.to_lowercase() {
            ".." | "..=" => Self::Range,
            "||" | "or" => Self::Or,
            "&&" | "and" => Self::And,
            "&" | "|" | "^" | "xor" => Self::Bits,
            "<<" | ">>" | ">>>" | "shl" | "shr" => Self::Shift,
            "+" | "-" => Self::Sum,
            "*" | "/" | "//" | "%" | "div" | "mod" | "**" => Self::Product,
            _ => Self::Comparison,
        }
    }

    pub fn of(node: Node) -> Self {
        match node.role() {
            Role::Binary => node.tokens().next().map_or(Self::Range, |it| Self::of_sign(it.text())),
            Role::Conditional | Role::Assignment | Role::Other => Self::Range,
            _ => Self::Atom,
        }
    }
}

/// The code of `node`, to stand beside a sign of this level.
pub fn operand(node: Node, level: Level) -> String {
    if Level::of(node) < level { format!("({})", node.text()) } else { node.text().into() }
}

/// `code`, whose loosest sign has this level, to stand in the place of `node`.
pub fn in_place_of(node: Node, code: String, level: Level) -> String {
    let needs_parentheses = node.parent().is_some_and(|parent| match parent.role() {
        Role::Binary if parent.children().next() == Some(node) => level < Level::of(parent),
        Role::Binary => level <= Level::of(parent),
        Role::Unary | Role::Cast | Role::Member => true,
        _ => false,
    });
    if needs_parentheses { format!("({code})") } else { code }
}

/// Whether only a variable can stand there: it is assigned, or read from the input.
pub fn is_target(node: Node) -> bool {
    let takes_variables = |name: Node| {
        ["read", "readln", "inc", "dec", "swap"].contains(&&*name.text().to_lowercase())
    };
    node.is_written()
        || node.parent().is_some_and(|parent| match parent.role() {
            Role::Unary => parent.text().starts_with('&'),
            Role::Binary => is_stream(parent) && parent.tokens().any(|it| it.text() == ">>"),
            Role::Call => parent.name().is_some_and(takes_variables),
            _ => false,
        })
}

/// As in `cin >> a >> b`, or `cout << a`.
pub fn is_stream(node: Node) -> bool {
    let is_shift = |it: &Node| Level::of(*it) == Level::Shift;
    let whole = node.ancestors().take_while(is_shift).last();
    whole.is_some_and(|it| it.is_in(Role::Action) || it.text().contains("cin"))
}

/// Whether its value is used, as opposed to its name, its address, or its effect.
pub fn is_value(node: Node) -> bool {
    let is_base = |parent: Node| parent.operands().next() == Some(node);
    let is_named = [Part::Declared, Part::Label, Part::Callee, Part::Step, Part::Type];
    !is_named.iter().any(|&part| node.plays(part))
        && !is_target(node)
        && node.parent().is_some_and(|parent| match parent.role() {
            Role::Index | Role::Member => parent.is(Role::Index) && !is_base(parent),
            Role::Action => parent.text().starts_with("return"),
            Role::Declarator => node.plays(Part::Value) || node.plays(Part::Size),
            _ => !parent.plays(Part::Callee),
        })
}

/// An index and the operands of `%` must be whole numbers.
pub fn may_have_fraction(node: Node) -> bool {
    let needs_whole =
        |it: Node| it.is(Role::Index) || it.tokens().any(|it| it.text().contains('%'));
    !node.ancestors().any(needs_whole)
}

pub fn prints(node: Node) -> bool {
    let is_printing = |word: &str| {
        ["cout", "puts", "putchar", "write", "writeln"].contains(&word) || word.contains("print")
    };
    node.all(Role::Name).any(|name| is_printing(&name.text().to_lowercase()))
}
