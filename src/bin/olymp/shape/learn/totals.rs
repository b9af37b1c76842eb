//! Finds limits such as `N*M <= 10^6` and `N sum <= 2*10^5`, where the ranges allow far more.

use super::ranges::Ranges;
use crate::shape::formula::{Comparison, Formula, Operator, Relation};
use crate::shape::grammar::{FieldId, Grammar, Kind, TOP};
use crate::shape::input::Input;
use crate::shape::rules::{Claim, Measure, Rule};

/// A smaller limit would only be chance, and a greater one is not about size.
const LIMITS: std::ops::RangeInclusive<i64> = 1000..=100_000_000;

/// Each with the most that it has been.
pub struct Totals(Vec<(Total, i64)>);

#[derive(Clone, Copy)]
enum Total {
    Product(FieldId, FieldId),
    Sum(FieldId),
}

impl Totals {
    pub fn new(grammar: &Grammar) -> Self {
        let mut totals = vec![];
        for (field, own) in grammar.fields.iter().enumerate() {
            let is_integer = |field: FieldId| grammar.fields[field].kind == Kind::Integer;
            if is_integer(field) && (own.block == TOP || grammar.is_cases(own.block)) {
                let before = grammar.blocks[own.block]
                    .fields
                    .iter()
                    .filter(|&&it| it < field && is_integer(it));
                totals.extend(before.map(|&other| (Total::Product(other, field), 0)));
            }
            if own.block != TOP && grammar.is_count(field) {
                totals.push((Total::Sum(field), 0));
            }
        }
        Self(totals)
    }

    pub fn observe(&mut self, input: &Input) {
        for (total, most) in &mut self.0 {
            *most = match *total {
                Total::Product(first, second) => {
                    let pairs = input.columns[first].iter().zip(&input.columns[second]);
                    pairs.map(|(first, &second)| first.saturating_mul(second)).fold(*most, i64::max)
                }
                Total::Sum(field) => {
                    let tables =
                        input.rows(input.grammar.parent(input.grammar.fields[field].block));
                    tables
                        .filter_map(|row| Measure::Sum.of(input.values(row, field)))
                        .fold(*most, i64::max)
                }
            };
        }
    }

    pub fn conclude(self, grammar: &mut Grammar, ranges: &Ranges) {
        for (total, most) in self.0.into_iter().filter(|(_, most)| LIMITS.contains(most)) {
            let is_size = |field| grammar.is_count(field) || grammar.is_bound(field);
            let is_far_below = |first: FieldId, second: FieldId| {
                most <= ranges.0[first].most.saturating_mul(ranges.0[second].most) / 4
            };
            let (relation, right) = (Relation::AtMost, Formula::Number(most));
            match total {
                Total::Product(first, second)
                    if is_size(first) && is_size(second) && is_far_below(first, second) =>
                {
                    let left = Formula::field(first).with(Operator::Times, Formula::field(second));
                    grammar.comparisons.push(Comparison { left, relation, right });
                }
                Total::Sum(field) => {
                    let rows = grammar.blocks[grammar.fields[field].block].count.as_field();
                    if rows.is_some_and(|rows| is_far_below(rows, field)) {
                        let claim = Claim::Measured(Measure::Sum, relation, right);
                        grammar.rules.push(Rule { fields: vec![field], claim, is_overall: false });
                    }
                }
                Total::Product(..) => {}
            }
        }
    }
}
