//! A solution of cups, with a setting for each thing that solutions get wrong.
//!
//! It either pours, pass after pass, or packs the total to the right by a formula. Both give the
//! same row. With a capacity of 5:
//!
//! ```text
//! at first    4 4 0      one pass    3 0 5      two passes    0 3 5
//! by formula  the total of 8 fills the last cup, and 3 are left for the one before
//! ```

use super::{Case, pour};
use crate::catalog::lines;

#[derive(Default)]
pub struct Method {
    /// The formula is used if this is set, and pouring if not.
    pub formula: Option<Formula>,
    /// How many passes are made for so many cups. By default, until nothing moves.
    pub passes: Option<Passes>,
    pub pours_into_an_extra_cup: bool,
    pub packs_left: bool,
    pub next_cup: Option<PastTheEnd>,
}

#[derive(Clone, Copy)]
pub enum Passes {
    Exactly(usize),
    HalfTheCups,
    CupsLess(usize),
}

/// What a solution that answers for the next cup says of the last one.
#[derive(Clone, Copy)]
pub enum PastTheEnd {
    Empty,
    Full,
}

#[derive(Clone, Copy, Default)]
pub struct Formula {
    pub total: Total,
    pub allows_overflow: bool,
    pub allows_negative: bool,
    pub forgets_remainder: bool,
}

#[derive(Clone, Copy, Default)]
pub enum Total {
    #[default]
    Whole,
    Unsigned16,
    Signed16,
    /// Filling from the right puts all of a negative total into the last cup.
    Signed16Filled,
}

impl Method {
    pub fn output(&self, case: &Case) -> String {
        let mut amounts = self.formula.map_or_else(|| self.poured(case), |it| it.packed(case));
        if self.packs_left {
            amounts.reverse();
        }
        if let Some(past_the_end) = self.next_cup {
            amounts.remove(0);
            amounts.push(match past_the_end {
                PastTheEnd::Empty => 0,
                PastTheEnd::Full => case.capacity as i64,
            });
        }
        lines(case.queries.iter().map(|&cup| amounts[cup as usize - 1]))
    }

    fn poured(&self, case: &Case) -> Vec<i64> {
        let count = case.amounts.len();
        let passes = self.passes.map_or(usize::MAX, |passes| match passes {
            Passes::Exactly(passes) => passes,
            Passes::HalfTheCups => count / 2,
            Passes::CupsLess(less) => count.saturating_sub(less),
        });
        let mut amounts = case.amounts.clone();
        amounts.extend(self.pours_into_an_extra_cup.then_some(0));
        for _ in 0..passes {
            if !pour(&mut amounts, case.capacity) {
                break;
            }
        }
        amounts[..count].iter().map(|&amount| amount as i64).collect()
    }
}

impl Formula {
    fn packed(self, case: &Case) -> Vec<i64> {
        let (capacity, count) = (case.capacity as i64, case.amounts.len() as u64);
        let mut total: i64 = match self.total {
            Total::Whole => case.total() as i64,
            Total::Unsigned16 => (case.total() as u16).into(),
            Total::Signed16 | Total::Signed16Filled => (case.total() as i16).into(),
        };
        if self.forgets_remainder {
            total -= total % capacity;
        }
        let least = if self.allows_negative { i64::MIN } else { 0 };
        let most = if self.allows_overflow { i64::MAX } else { capacity };
        let amount = |cup| match self.total {
            Total::Signed16Filled if total < 0 && cup == count => total,
            _ => case.surplus(total, cup).clamp(least, most),
        };
        (1..=count).map(amount).collect()
    }
}
