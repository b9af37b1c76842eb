//! Arithmetic on the numbers of an input, such as `N-1`, and comparisons such as `l <= r`.

use super::grammar::{BlockId, FieldId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variable {
    Field(FieldId),
    /// The number of the row within its table, from 1.
    Row(BlockId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    Modulo,
    Power,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    Number(i64),
    Variable(Variable),
    Operation(Box<Formula>, Operator, Box<Formula>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    More,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub left: Formula,
    pub relation: Relation,
    pub right: Formula,
}

impl Operator {
    /// None if the result is undefined or does not fit.
    pub fn checked(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Plus => left.checked_add(right),
            Self::Minus => left.checked_sub(right),
            Self::Times => left.checked_mul(right),
            Self::Over => left.checked_div_euclid(right),
            Self::Modulo => left.checked_rem_euclid(right),
            Self::Power => left.checked_pow(right.try_into().ok()?),
        }
    }

    fn saturating(self, left: i64, right: i64) -> i64 {
        match self {
            Self::Plus => left.saturating_add(right),
            Self::Minus => left.saturating_sub(right),
            Self::Times => left.saturating_mul(right),
            Self::Power => left.saturating_pow(right.clamp(0, 64) as u32),
            Self::Over | Self::Modulo => self.checked(left, right).unwrap_or(0),
        }
    }
}

impl Formula {
    pub fn field(field: FieldId) -> Self {
        Self::Variable(Variable::Field(field))
    }

    pub fn row(block: BlockId) -> Self {
        Self::Variable(Variable::Row(block))
    }

    pub fn with(self, operator: Operator, right: Self) -> Self {
        Self::Operation(Box::new(self), operator, Box::new(right))
    }

    pub fn plus(self, offset: i64) -> Self {
        match offset {
            0 => self,
            1.. => self.with(Operator::Plus, Self::Number(offset)),
            _ => self.with(Operator::Minus, Self::Number(-offset)),
        }
    }

    pub fn value(&self, known: &impl Fn(Variable) -> i64) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Variable(variable) => known(*variable),
            Self::Operation(left, operator, right) => {
                operator.saturating(left.value(known), right.value(known))
            }
        }
    }

    pub fn as_number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn as_field(&self) -> Option<FieldId> {
        if let Self::Variable(Variable::Field(field)) = self { Some(*field) } else { None }
    }

    pub fn variables(&self) -> Vec<Variable> {
        match self {
            Self::Number(_) => vec![],
            Self::Variable(variable) => vec![*variable],
            Self::Operation(left, _, right) => [left.variables(), right.variables()].concat(),
        }
    }

    pub fn mentions(&self, field: FieldId) -> bool {
        match self {
            Self::Operation(left, _, right) => left.mentions(field) || right.mentions(field),
            _ => self.as_field() == Some(field),
        }
    }
}

impl Relation {
    pub fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::AtLeast => left >= right,
            Self::More => left > right,
        }
    }

    pub fn implies(self, other: Self) -> bool {
        [-1, 0, 1].into_iter().all(|left| !self.holds(left, 0) || other.holds(left, 0))
    }
}

impl Comparison {
    /// Says that a field is even (0) or odd (1).
    pub fn parity(field: FieldId, remainder: i64) -> Self {
        let left = Formula::field(field).with(Operator::Modulo, Formula::Number(2));
        Self { left, relation: Relation::Equal, right: Formula::Number(remainder) }
    }

    pub fn variables(&self) -> Vec<Variable> {
        [self.left.variables(), self.right.variables()].concat()
    }

    pub fn mentions(&self, field: FieldId) -> bool {
        self.left.mentions(field) || self.right.mentions(field)
    }
}
