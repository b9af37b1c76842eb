//! A shape as text that reads like a statement. docs/shapes.md defines the format.

mod clauses;
mod domains;
mod print;
mod steps;
mod tokens;
mod wording;

pub use self::print::print;
pub use self::steps::parse;
pub use self::wording::breach;
use super::formula::{Operator, Relation};
use super::rules::{Claim, Graph, Grid, Measure};

/// The claims that are just a phrase. Where two mean the same, the first is printed.
const PHRASES: [(&str, Claim); 12] = [
    ("distinct rows", Claim::Grid(Grid::DistinctRows)),
    ("distinct", Claim::Distinct),
    ("sorted", Claim::Ordered(Relation::AtMost)),
    ("increasing", Claim::Ordered(Relation::Less)),
    ("reverse sorted", Claim::Ordered(Relation::AtLeast)),
    ("decreasing", Claim::Ordered(Relation::More)),
    ("neighbours differ", Claim::Ordered(Relation::Unequal)),
    ("form a tree", Claim::Graph(Graph::Tree)),
    ("form a forest", Claim::Graph(Graph::Forest)),
    ("repeat no edge", Claim::Graph(Graph::Simple)),
    ("acyclic", Claim::Graph(Graph::Acyclic)),
    ("symmetric", Claim::Grid(Grid::Symmetric)),
];

const MEASURES: [(&str, Measure); 3] =
    [("first", Measure::First), ("last", Measure::Last), ("sum", Measure::Sum)];

const RELATIONS: [(&str, Relation); 6] = [
    ("<", Relation::Less),
    ("<=", Relation::AtMost),
    ("=", Relation::Equal),
    ("!=", Relation::Unequal),
    (">=", Relation::AtLeast),
    (">", Relation::More),
];

const OPERATORS: [(&str, Operator); 6] = [
    ("+", Operator::Plus),
    ("-", Operator::Minus),
    ("*", Operator::Times),
    ("/", Operator::Over),
    ("%", Operator::Modulo),
    ("^", Operator::Power),
];

/// How tightly an operator binds.
fn rank(operator: Operator) -> u8 {
    match operator {
        Operator::Plus | Operator::Minus => 1,
        Operator::Times | Operator::Over | Operator::Modulo => 2,
        Operator::Power => 3,
    }
}

fn spelling<T: PartialEq>(table: &[(&'static str, T)], meaning: &T) -> &'static str {
    table.iter().find(|entry| entry.1 == *meaning).expect("the tables are complete").0
}
