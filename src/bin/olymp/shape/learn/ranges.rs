//! The values that each field has taken.

use std::ops::Range;

use crate::shape::formula::{Comparison, Formula, Relation};
use crate::shape::grammar::{FieldId, Grammar, Kind, TOP};
use crate::shape::input::Input;

/// The values that are noted one by one. They take in every byte.
const SMALL: Range<i64> = -64..256;
const MOST_CHOICES: usize = 8;

pub struct Ranges(pub Vec<Seen>);

#[derive(Clone)]
pub struct Seen {
    pub least: i64,
    pub most: i64,
    count: usize,
    small: [bool; (SMALL.end - SMALL.start) as usize],
    has_parity: [bool; 2],
    /// A bit for each remainder by 61 of the values that do not end in 0. Round sizes are even by
    /// habit, so only the others speak for a rule.
    unround: u64,
}

impl Ranges {
    pub fn new(grammar: &Grammar) -> Self {
        let (least, most, small, has_parity) = (i64::MAX, i64::MIN, [false; _], [false; 2]);
        let none = Seen { least, most, count: 0, unround: 0, small, has_parity };
        Self(vec![none; grammar.fields.len()])
    }

    pub fn observe(&mut self, input: &Input) {
        for (seen, column) in self.0.iter_mut().zip(&input.columns) {
            seen.count += column.len();
            for &value in column {
                (seen.least, seen.most) = (seen.least.min(value), seen.most.max(value));
                if SMALL.contains(&value) {
                    seen.small[(value - SMALL.start) as usize] = true;
                }
            }
            for &value in column {
                if seen.has_parity == [true; 2] {
                    break;
                }
                seen.has_parity[value as usize % 2] = true;
                seen.unround |= u64::from(value % 10 != 0) << value.rem_euclid(61);
            }
        }
    }

    pub fn conclude(&self, grammar: &mut Grammar) {
        for (field, seen) in self.0.iter().enumerate() {
            let is_exact = match &grammar.fields[field].kind {
                Kind::Letter | Kind::Keyword(_) => true,
                Kind::Integer => {
                    seen.has_holes()
                        && (grammar.is_tag(field) || seen.are_holes_meant(grammar, field))
                }
                _ => false,
            };
            if seen.count == 0 {
                grammar.fields[field].set_range(0, 0);
            } else if is_exact {
                grammar.fields[field].set_choices(seen.values());
            } else {
                let (least, most) = seen.widened();
                grammar.fields[field].set_range(least, most);
                grammar.comparisons.extend(seen.gaps(grammar, field));
            }
        }
    }
}

impl Seen {
    /// Those that are small.
    pub fn values(&self) -> Vec<i64> {
        SMALL.filter(|value| self.small[(value - SMALL.start) as usize]).collect()
    }

    fn is_small(&self) -> bool {
        SMALL.contains(&self.least) && SMALL.contains(&self.most)
    }

    /// How many different values there were; a guess, if some were not small.
    pub fn variety(&self) -> usize {
        if self.is_small() {
            self.values().len()
        } else {
            self.count.min((self.most.abs_diff(self.least) as usize).saturating_add(1))
        }
    }

    fn has_holes(&self) -> bool {
        self.is_small() && (self.variety() as i64) <= self.most - self.least
    }

    /// As in -1 and 1, where 0 would have come up if it could.
    fn are_holes_meant(&self, grammar: &Grammar, field: FieldId) -> bool {
        let is_plain =
            !grammar.is_count(field) && (grammar.fields[field].block != TOP || self.most < 20);
        is_plain && self.variety() <= MOST_CHOICES && self.count >= 4 * self.variety()
    }

    /// Many random values stop just short of a round limit, so that is taken for the end of the
    /// range. A limit that looks chosen, such as 999999999 or 100, stays.
    fn widened(&self) -> (i64, i64) {
        let rounded = |end: i64| {
            let unit = 10_i64.pow((end.unsigned_abs() | 1).ilog10());
            let short = (unit - end.abs() % unit) % unit;
            let is_near = short > 1 && short <= unit / 2000 && self.count > 1000;
            if is_near { end.saturating_add(end.signum() * short) } else { end }
        };
        let is_near_one = self.least > 10 && self.least % 10 != 0 && self.least <= self.most / 2000;
        match self.least {
            _ if is_near_one && self.count > 1000 => (1, rounded(self.most)),
            ..0 => {
                (rounded(self.least), if self.most > 0 { rounded(self.most) } else { self.most })
            }
            _ => (self.least, rounded(self.most)),
        }
    }

    /// Says which values within the range never came: the odd ones, the even ones, or zero.
    fn gaps(&self, grammar: &Grammar, field: FieldId) -> Option<Comparison> {
        let is_whole = grammar.fields[field].is_whole_number();
        let enough = if grammar.is_count(field) && self.has_parity[1] { 4 } else { 6 };
        if is_whole && self.has_parity != [true; 2] && self.unround.count_ones() >= enough {
            return Some(Comparison::parity(field, self.has_parity[1].into()));
        }
        let has = |value: i64| self.small[(value - SMALL.start) as usize];
        let skips_zero =
            is_whole && self.least < 0 && self.most > 0 && !has(0) && (has(-1) || has(1));
        let (left, right) = (Formula::field(field), Formula::Number(0));
        skips_zero.then_some(Comparison { left, relation: Relation::Unequal, right })
    }
}

/// The least value and the greatest, of some.
pub fn span(values: impl IntoIterator<Item = i64>) -> Option<(i64, i64)> {
    let widen = |(least, most): (i64, i64), value| (least.min(value), most.max(value));
    Some(values.into_iter().fold((i64::MAX, i64::MIN), widen)).filter(|(least, most)| least <= most)
}
