//! Finds the rules that hold of whole tables. Each test strikes out those that it breaks, and a
//! rule that is left is kept if the tests gave it a fair chance to fail.

use super::proposals;
use super::ranges::{Ranges, span};
use crate::shape::formula::Comparison;
use crate::shape::formula::Relation::{AtLeast, AtMost, Equal, Less, More, Unequal};
use crate::shape::grammar::{Count, FieldId, Grammar, Kind};
use crate::shape::input::{Input, Row};
use crate::shape::rules::{Claim, Graph, Grid, Measure, Rule};

/// The evidence that a rule needs, in the points of `evidence`.
const ENOUGH: usize = 12;

pub struct Claims {
    /// Each with the evidence for it so far.
    rules: Vec<(Rule, usize)>,
    /// Whether the rules about single values of a field have been proposed.
    has_proposed: Vec<bool>,
}

impl Claims {
    pub fn new(grammar: &Grammar) -> Self {
        let blocks = (1..grammar.blocks.len()).filter(|&block| !grammar.is_cases(block));
        let rules = blocks.flat_map(|block| proposals::about_block(grammar, block));
        Self {
            rules: rules.map(|rule| (rule, 0)).collect(),
            has_proposed: vec![false; grammar.fields.len()],
        }
    }

    pub fn observe(&mut self, input: &Input) {
        let grammar = input.grammar;
        for field in (0..grammar.fields.len()).filter(|&it| !input.columns[it].is_empty()) {
            if !std::mem::replace(&mut self.has_proposed[field], true) {
                self.rules.extend(
                    proposals::about_values(input, field).into_iter().map(|rule| (rule, 0)),
                );
            }
        }
        for (rule, mut points) in std::mem::take(&mut self.rules) {
            if self.rules.iter().any(|(held, _)| implies(held, &rule)) || rule.holds(input) {
                let mut scopes = input.rows(rule.scope(grammar));
                while let Some(scope) = scopes.next().filter(|_| points < ENOUGH) {
                    points += evidence(&rule, input, scope);
                }
                self.rules.push((rule, points));
            }
        }
    }

    pub fn conclude(self, grammar: &mut Grammar, ranges: &Ranges) {
        for (rule, points) in self.rules {
            let is_new = !grammar.rules.iter().any(|kept| implies(kept, &rule));
            if points >= ENOUGH && is_new && says_something(&rule, grammar, ranges) {
                grammar.rules.push(rule);
            }
        }
    }
}

/// How much it says for a rule that one table keeps it. Rules that statements often have, and that
/// do harm when they are missed, need the least.
fn evidence(rule: &Rule, input: &Input, scope: Row) -> usize {
    let (grammar, values) = (input.grammar, input.values(scope, rule.fields[0]));
    let (block, neighbours) = (rule.block(grammar), values.len().saturating_sub(1));
    let is_number = grammar.fields[rule.fields[0]].kind == Kind::Integer;
    let points = |is_telling: bool, points| if is_telling && neighbours > 0 { points } else { 0 };
    match &rule.claim {
        Claim::Distinct | Claim::Graph(_) => 6 * neighbours,
        Claim::Ordered(Unequal) => neighbours,
        Claim::Ordered(_) => 3 * neighbours,
        Claim::TakesBack(_) => 6 * values.len(),
        Claim::Measured(measure, relation, bound) => {
            let (measured, bound) = (measure.of(values).unwrap_or(0), input.value(scope, bound));
            match (measure, relation) {
                (Measure::Sum, AtMost) => points(measured > bound / 2, 4),
                (Measure::Sum, Equal) => points(true, 6),
                (Measure::Sum, _) => {
                    points(measured == bound && bound > 2 * values.len() as i64, 6)
                }
                (Measure::CountOf(_), _) if grammar.is_tag(rule.fields[0]) => 4,
                (Measure::CountOf(_), Equal) => {
                    points(neighbours > 1, if is_number { 3 } else { 6 })
                }
                (Measure::CountOf(_), _) => points(measured == bound && !is_number, 2),
                (_, Unequal) => points(true, 4),
                _ => points(true, if grammar.is_tag(rule.fields[0]) { 4 } else { 2 }),
            }
        }
        Claim::Among(other) => {
            let offered = input.values(scope, *other);
            let width =
                span(offered.iter().copied()).map_or(0, |(least, most)| most.abs_diff(least));
            if width > 2 * offered.len() as u64 { 3 * values.len().min(offered.len()) } else { 0 }
        }
        Claim::Grid(grid) => {
            let lines = input.under(scope, grammar.parent(block)).len();
            let is_name =
                matches!(grammar.blocks[block].count, Count::Open(_)) || values.len() <= 3 * lines;
            points(*grid != Grid::DistinctRows || is_name, 3 * lines.saturating_sub(1))
        }
    }
}

fn implies(strong: &Rule, weak: &Rule) -> bool {
    use Graph::{Acyclic, Forest, Simple, Tree};
    let is_within = strong.fields.iter().all(|field| weak.fields.contains(field));
    let is_same = strong.fields == weak.fields;
    let follows = match (&strong.claim, &weak.claim) {
        (Claim::Ordered(it), Claim::Ordered(other)) => is_same && it.implies(*other),
        (Claim::Ordered(Less | More) | Claim::Distinct, Claim::Distinct) => is_within,
        (Claim::Distinct, Claim::Ordered(Unequal)) => is_same,
        (Claim::Distinct, Claim::Grid(Grid::DistinctRows)) => is_same && strong.is_overall,
        (Claim::Graph(Tree), Claim::Graph(Forest)) => is_same,
        (Claim::Graph(Tree | Forest), Claim::Graph(Simple | Acyclic)) => is_same,
        (Claim::Graph(Tree | Forest | Simple), Claim::Distinct) => is_within,
        (Claim::Measured(measure, it, bound), Claim::Measured(same, other, same_bound)) => {
            is_same && (measure, bound) == (same, same_bound) && it.implies(*other)
        }
        _ => false,
    };
    follows && strong.is_overall >= weak.is_overall
}

/// False for a rule that follows from the ranges and comparisons, or makes no sense with them.
fn says_something(rule: &Rule, grammar: &Grammar, ranges: &Ranges) -> bool {
    let (field, variety) = (&grammar.fields[rule.fields[0]], ranges.0[rule.fields[0]].variety());
    let is_bounded_by = |field: FieldId, size: FieldId| {
        let compares =
            |it: &Comparison| it.left.as_field() == Some(field) && it.right.mentions(size);
        grammar.fields[field].most.mentions(size) || grammar.comparisons.iter().any(compares)
    };
    let are_positions_in = |size: FieldId| {
        let is_within =
            |&it: &FieldId| is_bounded_by(it, size) || ranges.0[it].most <= ranges.0[size].least;
        let is_spread = |&it: &FieldId| {
            ranges.0[it].least >= 0 && ranges.0[it].most >= ranges.0[size].least / 2
        };
        rule.fields.iter().all(is_within) && rule.fields.iter().any(is_spread)
    };
    let mut sizes = grammar
        .visible(grammar.parent(field.block))
        .filter(|&it| grammar.fields[it].is_whole_number());
    let are_positions = sizes.any(are_positions_in);
    let is_about_all = |it: &&Comparison| rule.fields.iter().all(|&field| it.mentions(field));
    let is_meant = match &rule.claim {
        Claim::Graph(Graph::Acyclic) => {
            are_positions
                && !grammar.comparisons.iter().filter(is_about_all).any(|it| it.relation == Less)
        }
        Claim::Graph(Graph::Connected(count)) => {
            let edges = &grammar.blocks[field.block].count;
            are_positions
                && !matches!(edges, Count::Given(edges) if *edges == count.clone().plus(-1))
        }
        // A few edges that happen to hang together are just a forest.
        Claim::Graph(Graph::Tree) => {
            are_positions && grammar.blocks[field.block].count.as_field().is_none()
        }
        Claim::Graph(_) => are_positions,
        Claim::Ordered(Unequal) => variety <= 100 || are_positions,
        Claim::Measured(Measure::First, Unequal, _) => field.offers(b'0'.into()),
        // Every permutation has one 1.
        Claim::Measured(Measure::CountOf(value), relation, _) if field.kind == Kind::Integer => {
            variety <= 4 || (*value <= 0 && *relation != AtLeast)
        }
        Claim::Measured(Measure::CountOf(_), ..) => variety <= 10,
        _ => true,
    };
    let varies = |&field: &FieldId| ranges.0[field].variety() > 1;
    is_meant
        && if matches!(rule.claim, Claim::Graph(_)) {
            rule.fields.iter().any(varies)
        } else {
            rule.fields.iter().all(varies)
        }
}
