//! Finds bounds such as `x <= N` and `l < r`, by how far a field has come from each formula.

use super::ranges::{Ranges, span};
use crate::shape::formula::{Comparison, Formula, Operator, Relation, Variable};
use crate::shape::grammar::{BlockId, FieldId, Grammar, Kind, TOP};
use crate::shape::input::Input;

/// A field that has come this near to a formula is taken to be bounded by just that much.
const NEAR: i64 = 2;
/// The most fields that formulas of two are made from.
const MOST_OPERANDS: usize = 5;

pub struct Gaps(Vec<Gap>);

/// What a field less a formula has been, over all rows.
struct Gap {
    field: FieldId,
    formula: Formula,
    /// The block in whose rows the formula has its values.
    home: BlockId,
    least: i64,
    most: i64,
    was_zero: bool,
    /// How often the gap was at its most, and how great the formula has been.
    touches: usize,
    formula_span: (i64, i64),
}

/// `low <= high + offset`.
struct Bound {
    low: Formula,
    high: Formula,
    offset: i64,
}

impl Gaps {
    pub fn new(grammar: &Grammar) -> Self {
        let mut gaps = vec![];
        for field in (0..grammar.fields.len()).filter(|&field| !grammar.is_tag(field)) {
            for formula in formulas(grammar, field) {
                let (home, formula_span) =
                    (grammar.home(&formula.variables()), (i64::MAX, i64::MIN));
                let (least, most) = formula_span;
                gaps.push(Gap {
                    field,
                    formula,
                    home,
                    least,
                    most,
                    was_zero: false,
                    touches: 0,
                    formula_span,
                });
            }
        }
        Self(gaps)
    }

    pub fn observe(&mut self, input: &Input) {
        self.0.retain_mut(|gap| {
            gap.observe(input);
            gap.most <= 1 || (gap.is_plain() && (gap.least >= -1 || !gap.was_zero))
        });
    }

    /// Formulas of two that no small test has reached are not worth the time of the large ones.
    pub fn drop_far_fetched(&mut self) {
        self.0.retain(|gap| gap.is_plain() || gap.most >= 0);
    }

    pub fn conclude(mut self, grammar: &mut Grammar, ranges: &Ranges) {
        self.0.retain(|gap| {
            ranges.0[gap.field].variety() > 1 && gap.formula_span.0 < gap.formula_span.1
        });
        let mut bounds: Vec<_> =
            self.0.iter().flat_map(|gap| gap.bounds(grammar, ranges)).collect();
        let mut kept = vec![];
        for (field, seen) in ranges.0.iter().enumerate() {
            let own = self
                .0
                .iter()
                .filter(|gap| gap.field == field && gap.can_end_range(grammar, seen.most));
            if let Some(gap) =
                own.max_by_key(|gap| (gap.most.max(-NEAR - 1), gap.is_plain(), gap.touches))
            {
                grammar.fields[field].most = gap.formula.clone().plus(gap.offset());
                let is_same = |bound: &mut Bound| {
                    bound.low.as_field() == Some(field) && bound.high == gap.formula
                };
                kept.extend(bounds.extract_if(.., is_same));
            }
        }
        // What follows from two other bounds goes without saying.
        let ends = kept.len();
        while let Some(bound) = bounds.pop() {
            let others = || bounds.iter().chain(&kept);
            let follows = others().filter(|first| first.low == bound.low).any(|first| {
                others().any(|it| {
                    it.low == first.high
                        && it.high == bound.high
                        && first.offset + it.offset <= bound.offset
                })
            });
            if !follows {
                kept.push(bound);
            }
        }
        let mut stated: Vec<Comparison> = vec![];
        for bound in kept.drain(ends..).rev() {
            let is_converse = |it: &&mut Comparison| {
                it.relation == Relation::AtMost
                    && bound.offset == 0
                    && it.left == bound.high
                    && it.right == bound.low
            };
            match stated.iter_mut().find(is_converse) {
                Some(converse) => converse.relation = Relation::Equal,
                None => stated.push(bound.comparison()),
            }
        }
        stated.extend(self.0.iter().filter_map(|gap| gap.inequality(grammar, ranges)));
        grammar.comparisons.extend(stated);
    }
}

/// What a field is compared with: the fields before it and around it, and a few formulas of them.
fn formulas(grammar: &Grammar, field: FieldId) -> Vec<Formula> {
    let own = &grammar.fields[field];
    let is_comparable = |&other: &FieldId| {
        let it = &grammar.fields[other];
        let is_alike = (it.is_whole_number() && own.is_whole_number())
            || (it.kind == own.kind && matches!(it.kind, Kind::Decimal { .. }));
        is_alike && !grammar.is_tag(other) && (other < field || it.block != own.block)
    };
    let mut formulas: Vec<_> =
        grammar.visible(own.block).filter(is_comparable).map(Formula::field).collect();
    if !own.is_whole_number() {
        return formulas;
    }
    if own.block != TOP && !grammar.is_tagged(own.block) && !grammar.is_cases(own.block) {
        formulas.push(Formula::row(own.block));
    }
    let is_operand = |&other: &FieldId| {
        other != field && grammar.fields[other].is_whole_number() && !grammar.is_tag(other)
    };
    let operands: Vec<_> =
        grammar.visible(own.block).filter(is_operand).take(MOST_OPERANDS).collect();
    for &first in &operands {
        let (operand, two) = (|| Formula::field(first), || Formula::Number(2));
        let is_beside = |other: FieldId| grammar.fields[other].block == own.block;
        let is_header =
            |other: FieldId| !is_beside(other) || own.block == TOP || grammar.is_cases(own.block);
        if is_header(first) {
            formulas.push(two().with(Operator::Times, operand()));
            formulas.push(operand().with(Operator::Over, two()));
            if is_beside(first) && grammar.is_count(field) {
                formulas.push(
                    operand().with(Operator::Times, operand().plus(-1)).with(Operator::Over, two()),
                );
            }
        }
        for &second in operands.iter().filter(|_| is_header(first)) {
            if first <= second && is_header(second) {
                formulas.push(operand().with(Operator::Times, Formula::field(second)));
            }
            if first != second && second < field && is_beside(second) {
                formulas.push(operand().with(Operator::Minus, Formula::field(second)));
            }
        }
    }
    formulas
}

impl Gap {
    fn is_plain(&self) -> bool {
        matches!(self.formula, Formula::Variable(_))
    }

    fn observe(&mut self, input: &Input) {
        let is_beside = self.home == input.grammar.fields[self.field].block;
        if let Some(other) = self.formula.as_field().filter(|_| is_beside) {
            let pairs = input.columns[self.field].iter().zip(&input.columns[other]);
            return pairs.for_each(|(&value, &bound)| self.note((value, value), bound));
        }
        self.was_zero |= !is_beside;
        for row in input.rows(self.home) {
            if let Some(values) = span(input.values(row, self.field).iter().copied()) {
                self.note(values, input.value(row, &self.formula));
            }
            if self.most > 1 && self.least < -1 && self.was_zero {
                return;
            }
        }
    }

    fn note(&mut self, (least, most): (i64, i64), bound: i64) {
        let (least, most) = (least.saturating_sub(bound), most.saturating_sub(bound));
        self.touches =
            if most > self.most { 1 } else { self.touches + usize::from(most == self.most) };
        (self.least, self.most) = (self.least.min(least), self.most.max(most));
        self.was_zero |= most == 0;
        self.formula_span = (self.formula_span.0.min(bound), self.formula_span.1.max(bound));
    }

    /// What is added to the formula to bound the field from above.
    fn offset(&self) -> i64 {
        if self.most >= -NEAR { self.most } else { -1 }
    }

    /// Whether the formula is worth stating as an upper bound. One of two needs to be reached
    /// more than once, since there are so many of them.
    fn bounds_from_above(&self, grammar: &Grammar) -> bool {
        let is_whole = grammar.fields[self.field].is_whole_number();
        match self.is_plain() {
            true => self.most <= 0 || (self.most == 1 && self.touches > 1 && is_whole),
            false => (0..=1).contains(&self.most) && self.touches > 2,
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
        let reach = self.formula_span.1.saturating_add(self.offset());
        let is_ranged = field.kind == Kind::Integer && field.choices.is_empty();
        is_ranged
            && self.bounds_from_above(grammar)
            && self.formula.variables().iter().all(is_outer)
            && most >= reach - reach / 10
    }

    /// Those that do not follow from the ranges.
    fn bounds(&self, grammar: &Grammar, ranges: &Ranges) -> Vec<Bound> {
        let (seen, field) = (&ranges.0[self.field], &grammar.fields[self.field]);
        let (own, formula) = (|| Formula::field(self.field), || self.formula.clone());
        // A count from 0 is one step, and a decimal has no such steps.
        let offset = |offset: i64| if field.is_whole_number() { offset } else { offset.max(-1) };
        let mut bounds = vec![];
        if self.bounds_from_above(grammar)
            && seen.most > self.formula_span.0.saturating_add(self.offset())
        {
            bounds.push(Bound { low: own(), high: formula(), offset: offset(self.offset()) });
        }
        let is_beside = self.home == field.block && self.formula.as_field().is_some();
        let is_count = self.formula.as_field().is_some_and(|other| grammar.is_count(other));
        let bounds_from_below = match self.least {
            -1 => is_beside && field.is_whole_number() && grammar.is_count(self.field),
            0..=1 => is_beside || !is_count,
            least => least > 0 && is_beside,
        };
        let lead = if self.least <= NEAR { self.least } else { 1 };
        if self.is_plain()
            && bounds_from_below
            && seen.least < self.formula_span.1.saturating_add(lead)
        {
            bounds.push(Bound { low: formula(), high: own(), offset: offset(-lead) });
        }
        bounds
    }

    /// `u != v`, where the two are alike enough that they could have met.
    fn inequality(&self, grammar: &Grammar, ranges: &Ranges) -> Option<Comparison> {
        let (most, other_most) = (ranges.0[self.field].most, self.formula_span.1);
        let are_alike = most / 2 <= other_most && other_most / 2 <= most;
        let is_count = grammar.is_count(self.field)
            || self.formula.as_field().is_some_and(|it| grammar.is_count(it));
        let is_meant = self.is_plain() && are_alike && !is_count && self.least < 0 && self.most > 0;
        let (left, right) = (self.formula.clone(), Formula::field(self.field));
        (is_meant && !self.was_zero).then_some(Comparison {
            left,
            relation: Relation::Unequal,
            right,
        })
    }
}

impl Bound {
    fn comparison(self) -> Comparison {
        let Self { low, high, offset } = self;
        match offset {
            -1 => Comparison { left: low, relation: Relation::Less, right: high },
            _ => Comparison { left: low, relation: Relation::AtMost, right: high.plus(offset) },
        }
    }
}
