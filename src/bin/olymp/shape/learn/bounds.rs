//! Turns the gaps between fields and formulas into ranges such as `1..N`, and comparisons.

use super::gaps::{Gap, Gaps};
use super::ranges::Ranges;
use crate::shape::formula::{Comparison, Formula, Relation, Variable};
use crate::shape::grammar::{Grammar, Kind};

/// A field that has come this near to a formula is taken to be bounded by just that much.
const NEAR: i64 = 2;

/// `low <= high + offset`.
struct Bound {
    low: Formula,
    high: Formula,
    offset: i64,
}

pub fn conclude(Gaps(mut gaps): Gaps, grammar: &mut Grammar, ranges: &Ranges) {
    gaps.retain(|gap| ranges.0[gap.field].variety() > 1 && gap.reach.0 < gap.reach.1);
    let both = |gap: &Gap| [gap.upper_bound(grammar, ranges), gap.lower_bound(grammar, ranges)];
    let mut bounds: Vec<_> = gaps.iter().flat_map(both).flatten().collect();
    let mut kept = vec![];
    for (field, seen) in ranges.0.iter().enumerate() {
        let own =
            gaps.iter().filter(|gap| gap.field == field && gap.can_end_range(grammar, seen.most));
        let tightest =
            own.rev().max_by_key(|gap| (gap.touches.min(3), gap.most.min(0), gap.touches));
        if let Some(gap) = tightest {
            grammar.fields[field].most = gap.formula.clone().plus(gap.offset());
            let is_same =
                |it: &mut Bound| it.low.as_field() == Some(field) && it.high == gap.formula;
            kept.extend(bounds.extract_if(.., is_same));
            // Beside an end that is often reached, another from outside the row is chance.
            let is_chance = |it: &&Gap| {
                it.field == field && it.touches < 2 && it.home != grammar.fields[field].block
            };
            for chance in gaps.iter().filter(is_chance).filter(|_| gap.touches > 10) {
                bounds.retain(|it| it.low.as_field() != Some(field) || it.high != chance.formula);
            }
        }
    }
    let in_ranges = kept.len();
    while let Some(bound) = bounds.pop() {
        if !bound.follows(&bounds.iter().chain(&kept).collect::<Vec<_>>()) {
            kept.push(bound);
        }
    }
    for Bound { low, high, offset } in kept.drain(in_ranges..).rev() {
        let converse =
            Comparison { left: high.clone(), relation: Relation::AtMost, right: low.clone() };
        if let Some(converse) =
            grammar.comparisons.iter_mut().find(|it| offset == 0 && **it == converse)
        {
            converse.relation = Relation::Equal;
        } else if offset == -1 {
            grammar.comparisons.push(Comparison {
                left: low,
                relation: Relation::Less,
                right: high,
            });
        } else {
            grammar.comparisons.push(Comparison {
                left: low,
                relation: Relation::AtMost,
                right: high.plus(offset),
            });
        }
    }
    let inequalities: Vec<_> =
        gaps.iter().filter_map(|gap| gap.inequality(grammar, ranges)).collect();
    grammar.comparisons.extend(inequalities);
}

impl Bound {
    /// What follows from two other bounds goes without saying.
    fn follows(&self, others: &[&Self]) -> bool {
        others.iter().filter(|first| first.low == self.low).any(|first| {
            let mut seconds =
                others.iter().filter(|it| it.low == first.high && it.high == self.high);
            seconds.any(|second| first.offset + second.offset <= self.offset)
        })
    }
}

impl Gap {
    /// What is added to the formula to bound the field from above.
    fn offset(&self) -> i64 {
        if self.most >= -NEAR { self.most } else { -1 }
    }

    /// Any field may be a bound, but another formula has to be reached, and more than once.
    fn is_bounded(&self, grammar: &Grammar) -> bool {
        match self.most {
            ..=1 if self.is_row() => self.touches > 3,
            ..=0 if self.is_plain() => true,
            0 | 1 => self.touches > 1 && grammar.fields[self.field].is_whole_number(),
            _ => false,
        }
    }

    /// Whether the formula can take the place of the greatest value that was seen.
    fn can_end_range(&self, grammar: &Grammar, most: i64) -> bool {
        let field = &grammar.fields[self.field];
        let is_outer = |&variable: &Variable| match variable {
            Variable::Field(other) => {
                other < self.field && grammar.fields[other].block != field.block
            }
            Variable::Row(_) => true,
        };
        let reach = self.reach.1.saturating_add(self.offset());
        // A limit of its own, beside the formula, would be a round number or a small one.
        let is_reached =
            most >= reach - reach / 10 || (self.touches > 2 && most > 60 && most % 10 != 0);
        let is_ranged = field.kind == Kind::Integer && field.choices.is_empty();
        is_ranged
            && is_reached
            && self.is_bounded(grammar)
            && self.formula.variables().iter().all(is_outer)
    }

    /// None also if it follows from the ranges.
    fn upper_bound(&self, grammar: &Grammar, ranges: &Ranges) -> Option<Bound> {
        let is_needed = ranges.0[self.field].most > self.reach.0.saturating_add(self.offset());
        let offset = self.offset().max(self.least_offset(grammar));
        let bound = Bound { low: Formula::field(self.field), high: self.formula.clone(), offset };
        (is_needed && self.is_bounded(grammar)).then_some(bound)
    }

    /// Within a row any order is meant. From further out, only a bound that is reached.
    fn lower_bound(&self, grammar: &Grammar, ranges: &Ranges) -> Option<Bound> {
        let other = self.formula.as_field();
        let is_beside = other.is_some() && self.home == grammar.fields[self.field].block;
        let is_meant = match self.least {
            _ if self.is_row() => self.least == self.most && self.is_bounded(grammar),
            -1 => is_beside && grammar.is_count(self.field),
            0 | 1 => is_beside || other.is_some_and(|it| !grammar.is_count(it)),
            least => is_beside && least > 0,
        };
        let lead = if self.least <= NEAR { self.least } else { 1 };
        let is_needed = ranges.0[self.field].least < self.reach.1.saturating_add(lead);
        let offset = lead.saturating_neg().max(self.least_offset(grammar));
        let bound = Bound { low: self.formula.clone(), high: Formula::field(self.field), offset };
        (is_needed && is_meant).then_some(bound)
    }

    /// Of decimals, a shape can only say that one is less than another.
    fn least_offset(&self, grammar: &Grammar) -> i64 {
        if grammar.fields[self.field].is_whole_number() { -NEAR } else { -1 }
    }

    /// `u != v`, where the two are alike enough that they could have met.
    fn inequality(&self, grammar: &Grammar, ranges: &Ranges) -> Option<Comparison> {
        let (most, other_most) = (ranges.0[self.field].most, self.reach.1);
        let are_alike = most / 2 <= other_most && other_most / 2 <= most;
        let (left, right) = (self.formula.clone(), Formula::field(self.field));
        let is_count =
            [&left, &right].iter().filter_map(|it| it.as_field()).any(|it| grammar.is_count(it));
        let is_pointer = grammar.blocks[self.home].fields.len() == 1
            && grammar.fields[self.field].most.as_number().is_none();
        let is_meant = (left.as_field().is_some() || (self.is_row() && is_pointer))
            && are_alike
            && !is_count
            && self.least < 0
            && self.most > 0;
        (is_meant && !self.was_zero).then_some(Comparison {
            left,
            relation: Relation::Unequal,
            right,
        })
    }
}
