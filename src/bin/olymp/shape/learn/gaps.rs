//! Measures how near each field comes to the formulas that might bound it.

use super::ranges::span;
use crate::shape::formula::{Formula, Operator, Variable};
use crate::shape::grammar::{BlockId, FieldId, Grammar, Kind, TOP};
use crate::shape::input::Input;

/// The most fields that compound formulas are made from.
const MOST_OPERANDS: usize = 5;
/// `1*1`, `2*2` and `3/2` are met by chance.
const LEAST_TELLING: i64 = 5;

pub struct Gaps(pub Vec<Gap>);

/// What a field less a formula has been, over all rows.
pub struct Gap {
    pub field: FieldId,
    pub formula: Formula,
    /// The block in whose rows the formula has its values.
    pub home: BlockId,
    pub least: i64,
    pub most: i64,
    pub was_zero: bool,
    /// How often the gap was at its most, where that is unlikely to be chance.
    pub touches: usize,
    /// The least value of the formula, and the greatest.
    pub reach: (i64, i64),
}

impl Gaps {
    pub fn new(grammar: &Grammar) -> Self {
        let mut gaps = vec![];
        for field in (0..grammar.fields.len()).filter(|&field| !grammar.is_tag(field)) {
            for formula in plain_formulas(grammar, field).chain(compound_formulas(grammar, field)) {
                let (home, reach @ (least, most)) =
                    (grammar.home(&formula.variables()), (i64::MAX, i64::MIN));
                gaps.push(Gap {
                    field,
                    formula,
                    home,
                    least,
                    most,
                    was_zero: false,
                    touches: 0,
                    reach,
                });
            }
        }
        Self(gaps)
    }

    pub fn observe(&mut self, input: &Input) {
        self.0.iter_mut().for_each(|gap| gap.observe(input));
        self.0.retain(Gap::is_open);
    }

    /// A compound formula that no small test has reached is not worth the time of the large ones.
    pub fn drop_far_fetched(&mut self) {
        self.0.retain(|gap| gap.is_plain() || gap.most >= 0);
    }
}

/// The fields before a field and around it, and the number of its row.
fn plain_formulas(grammar: &Grammar, field: FieldId) -> impl Iterator<Item = Formula> {
    let own = &grammar.fields[field];
    let is_comparable = move |&other: &FieldId| {
        let it = &grammar.fields[other];
        let are_decimals = it.kind == own.kind && matches!(it.kind, Kind::Decimal { .. });
        let is_alike = are_decimals || (it.is_whole_number() && own.is_whole_number());
        is_alike && !grammar.is_tag(other) && (other < field || it.block != own.block)
    };
    let has_rows =
        own.block != TOP && !grammar.is_tagged(own.block) && !grammar.is_cases(own.block);
    let row = (has_rows && own.kind == Kind::Integer).then(|| Formula::row(own.block));
    grammar.visible(own.block).filter(is_comparable).map(Formula::field).chain(row)
}

/// `2*N`, `N/2`, `N*M` and `N-l`.
fn compound_formulas(grammar: &Grammar, field: FieldId) -> Vec<Formula> {
    let block = grammar.fields[field].block;
    let is_integer = |it: FieldId| grammar.fields[it].kind == Kind::Integer && !grammar.is_tag(it);
    let is_beside = |other: FieldId| grammar.fields[other].block == block;
    let is_header = |other: FieldId| !is_beside(other) || block == TOP || grammar.is_cases(block);
    let operands =
        grammar.visible(block).filter(|&it| it != field && is_integer(it) && is_integer(field));
    let operands: Vec<_> = operands.take(MOST_OPERANDS).collect();
    let mut formulas = vec![];
    for &first in operands.iter().filter(|&&first| is_header(first)) {
        let (operand, two) = (|| Formula::field(first), || Formula::Number(2));
        formulas.extend([
            two().with(Operator::Times, operand()),
            operand().with(Operator::Over, two()),
        ]);
        for &second in &operands {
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
    pub fn is_plain(&self) -> bool {
        matches!(self.formula, Formula::Variable(_))
    }

    pub fn is_row(&self) -> bool {
        matches!(self.formula, Formula::Variable(Variable::Row(_)))
    }

    /// Whether it may yet turn out that the formula bounds the field, or never equals it.
    fn is_open(&self) -> bool {
        self.most <= 1 || (self.is_plain() && (self.least >= -1 || !self.was_zero))
    }

    fn observe(&mut self, input: &Input) {
        let is_beside = self.home == input.grammar.fields[self.field].block;
        if let Some(other) = self.formula.as_field().filter(|_| is_beside) {
            let pairs = input.columns[self.field].iter().zip(&input.columns[other]);
            return pairs.for_each(|(&value, &bound)| self.note((value, value), bound, || true));
        }
        // Only the ends of a table are looked at, so what lies between them is unknown.
        self.was_zero |= !is_beside;
        let operands = if self.is_plain() { vec![] } else { self.formula.variables() };
        for row in input.rows(self.home) {
            if let Some(values) = span(input.values(row, self.field).iter().copied()) {
                let bound = input.value(row, &self.formula);
                // `N*M` says nothing new where M is 1.
                let is_telling = || {
                    let mut operands = operands.iter().map(|&it| input.known(row)(it));
                    operands.all(|operand| bound >= LEAST_TELLING && operand.abs_diff(bound) > 1)
                };
                self.note(values, bound, is_telling);
            }
            if !self.is_open() {
                return;
            }
        }
    }

    fn note(&mut self, (least, most): (i64, i64), bound: i64, is_telling: impl Fn() -> bool) {
        let (least, most) = (least.saturating_sub(bound), most.saturating_sub(bound));
        if most >= self.most {
            self.touches =
                if most == self.most { self.touches } else { 0 } + usize::from(is_telling());
        }
        (self.least, self.most) = (self.least.min(least), self.most.max(most));
        self.was_zero |= most == 0;
        self.reach = (self.reach.0.min(bound), self.reach.1.max(bound));
    }
}
