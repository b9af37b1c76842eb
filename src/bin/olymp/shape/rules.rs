//! What can hold of a table as a whole, and the check of an input against a grammar.

use super::formula::{Formula, Relation, Variable};
use super::grammar::{BlockId, FieldId, Grammar};
use super::graph;
use super::input::{Input, Row};

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// Of one block. Two, if the claim is about a graph.
    pub fields: Vec<FieldId>,
    pub claim: Claim,
    /// Whether it takes the tables of all the parent's rows as one, such as a grid's lines.
    pub is_overall: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    /// No two rows agree in all the fields.
    Distinct,
    /// Each value stands in this relation to the next, read row by row.
    Ordered(Relation),
    Measured(Measure, Relation, Formula),
    /// Each value is one that the other field has.
    Among(FieldId),
    /// Each value takes one out of a bag, into which earlier queries put the other field.
    TakesBack(FieldId),
    Graph(Graph),
    Grid(Grid),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    First,
    Last,
    Sum,
    CountOf(i64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Graph {
    Tree,
    Forest,
    /// No edge comes twice, in either direction.
    Simple,
    Acyclic,
    /// On so many vertices.
    Connected(Formula),
}

/// Claims about a list or a word that is itself repeated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grid {
    DistinctRows,
    Symmetric,
    Diagonal(i64),
    Border(i64),
}

/// The part of a grammar that an input breaks, by its index.
#[derive(Clone, Copy, Debug)]
pub enum Breach {
    /// Too many rows to hold, or fewer than none.
    Size(BlockId),
    Range(FieldId),
    Comparison(usize),
    Rule(usize),
}

pub fn check(input: &Input) -> Result<(), Breach> {
    let grammar = input.grammar;
    for (id, field) in grammar.fields.iter().enumerate() {
        if !input.rows(field.block).all(|row| input.is_in_range(row, id)) {
            return Err(Breach::Range(id));
        }
    }
    for (index, comparison) in grammar.comparisons.iter().enumerate() {
        let mut rows = input.rows(grammar.home(&comparison.variables()));
        if !rows.all(|row| input.satisfies(row, comparison)) {
            return Err(Breach::Comparison(index));
        }
    }
    let broken = grammar.rules.iter().position(|rule| !rule.holds(input));
    broken.map_or(Ok(()), |index| Err(Breach::Rule(index)))
}

impl Rule {
    pub fn block(&self, grammar: &Grammar) -> BlockId {
        grammar.fields[self.fields[0]].block
    }

    /// The block in each of whose rows the rule has to hold by itself.
    pub fn scope(&self, grammar: &Grammar) -> BlockId {
        let mut scope = grammar.parent(self.block(grammar));
        if self.is_overall || matches!(self.claim, Claim::Grid(_) | Claim::TakesBack(_)) {
            scope = grammar.parent(scope);
        }
        while let Claim::Among(other) = self.claim
            && !grammar.encloses(scope, grammar.fields[other].block)
        {
            scope = grammar.parent(scope);
        }
        scope
    }

    /// What the claim speaks of, apart from the rule's own fields.
    pub fn cited(&self) -> Vec<Variable> {
        match &self.claim {
            Claim::Among(other) | Claim::TakesBack(other) => vec![Variable::Field(*other)],
            Claim::Measured(.., it) | Claim::Graph(Graph::Connected(it)) => it.variables(),
            _ => vec![],
        }
    }

    /// Of an input that is not held whole, only order and repeats are checked.
    pub fn holds(&self, input: &Input) -> bool {
        let is_checked =
            input.is_whole || matches!(self.claim, Claim::Distinct | Claim::Ordered(_));
        !is_checked || input.rows(self.scope(input.grammar)).all(|row| self.holds_in(input, row))
    }

    pub fn holds_in(&self, input: &Input, scope: Row) -> bool {
        let rows = input.under(scope, self.block(input.grammar));
        let values = &input.columns[self.fields[0]][rows.clone()];
        match &self.claim {
            Claim::Distinct => are_distinct(rows.map(|index| self.key(input, index))),
            Claim::Ordered(relation) => {
                let row = |index| self.fields.iter().map(move |&it| input.columns[it][index]);
                rows.flat_map(row).is_sorted_by(|&value, &next| relation.holds(value, next))
            }
            Claim::Measured(measure, relation, formula) => {
                measure.of(values).is_none_or(|it| relation.holds(it, input.value(scope, formula)))
            }
            Claim::Among(other) => {
                let mut offered = input.values(scope, *other).to_vec();
                offered.sort_unstable();
                values.iter().all(|value| offered.binary_search(value).is_ok())
            }
            Claim::TakesBack(other) => self.takes_back(input, scope, *other),
            Claim::Graph(graph) => {
                let to = &input.columns[self.fields[1]][rows.clone()];
                let joins = || graph::spanned(values, to).0;
                match graph {
                    Graph::Tree => {
                        to.is_empty() || graph::spanned(values, to) == (to.len(), to.len() + 1)
                    }
                    Graph::Forest => joins() == to.len(),
                    Graph::Simple => are_distinct(rows.map(|index| self.key(input, index))),
                    Graph::Acyclic => graph::is_acyclic(values, to),
                    Graph::Connected(count) => joins() as i64 + 1 == input.value(scope, count),
                }
            }
            Claim::Grid(grid) => {
                let lines = input.under(scope, input.grammar.parent(self.block(input.grammar)));
                let block = input.grammar.parent(self.block(input.grammar));
                let line = |index| input.values(Row { block, index }, self.fields[0]);
                grid.holds(&lines.map(line).collect::<Vec<_>>())
            }
        }
    }

    /// A number that tells a row from those that differ from it.
    pub fn key(&self, input: &Input, index: usize) -> u64 {
        let value = |field: FieldId| input.columns[field][index];
        match (&self.claim, &self.fields[..]) {
            (Claim::Graph(_), &[u, v]) => key([value(u).min(value(v)), value(u).max(value(v))]),
            (_, fields) => key(fields.iter().map(|&field| value(field))),
        }
    }

    fn takes_back(&self, input: &Input, scope: Row, other: FieldId) -> bool {
        let block = input.grammar.parent(self.block(input.grammar));
        let mut bag = std::collections::HashMap::<i64, i64>::new();
        input.under(scope, block).all(|index| {
            let mut change = |field, by| {
                input.values(Row { block, index }, field).iter().all(|&value| {
                    *bag.entry(value).and_modify(|count| *count += by).or_insert(by) >= 0
                })
            };
            change(other, 1) && change(self.fields[0], -1)
        })
    }
}

impl Measure {
    /// None of an empty table, of which nothing is claimed.
    pub fn of(self, values: &[i64]) -> Option<i64> {
        let (&first, &last) = (values.first()?, values.last()?);
        Some(match self {
            Self::First => first,
            Self::Last => last,
            Self::Sum => values.iter().fold(0, |sum, &value| value.saturating_add(sum)),
            Self::CountOf(counted) => values.iter().filter(|&&it| it == counted).count() as i64,
        })
    }
}

impl Grid {
    fn holds(self, lines: &[&[i64]]) -> bool {
        let is_square = || lines.iter().all(|line| line.len() == lines.len());
        let mut numbered = lines.iter().enumerate();
        match self {
            Self::DistinctRows => are_distinct(lines.iter().map(|line| key(line.iter().copied()))),
            Self::Symmetric => {
                is_square() && numbered.all(|(y, line)| (0..y).all(|x| line[x] == lines[x][y]))
            }
            Self::Diagonal(value) => is_square() && numbered.all(|(y, line)| line[y] == value),
            Self::Border(value) => numbered.all(|(y, line)| match y == 0 || y + 1 == lines.len() {
                true => line.iter().all(|&cell| cell == value),
                false => line.first() == Some(&value) && line.last() == Some(&value),
            }),
        }
    }
}

/// A hash. A collision, which is all but impossible, only makes a distinct table look otherwise.
pub fn key(values: impl IntoIterator<Item = i64>) -> u64 {
    let mix =
        |key: u64, value| (key ^ value as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    values.into_iter().fold(0x243f_6a88_85a3_08d3, mix)
}

fn are_distinct(keys: impl Iterator<Item = u64>) -> bool {
    let mut keys: Vec<_> = keys.collect();
    keys.sort_unstable();
    keys.is_sorted_by(|key, next| key != next)
}
