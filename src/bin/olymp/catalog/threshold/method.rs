//! A solution of threshold, with a setting for each thing that solutions get wrong.
//!
//! It works in four steps: order the values, add them up, search the sums, and print.
//!
//! ```text
//! values    3 7 1      ordered    7 3 1      sums    0 7 10 11
//! threshold 9: the first sum that reaches it is number 2, so the answer is 2
//! ```

use super::{Case, running_totals};
use crate::catalog::lines;

#[derive(Default)]
pub struct Method {
    pub drops_duplicates: bool,
    pub sorts_as_text: bool,
    pub order: Order,
    pub left_out: Option<LeftOut>,
    pub sums: Width,
    pub thresholds: Width,
    pub search: Search,
    /// Wants a sum above the threshold, where an equal one is enough.
    pub is_strict: bool,
    pub giving_up: GivingUp,
    pub counts_from_zero: bool,
}

#[derive(Clone, Copy, Default)]
pub enum Order {
    #[default]
    LargestFirst,
    SmallestFirst,
    AsGiven,
}

/// The value that the sorting misses. It stays at its end of the array.
#[derive(Clone, Copy)]
pub enum LeftOut {
    First {
        is_taken_first: bool,
    },
    Last {
        is_taken_first: bool,
    },
    /// The array counts from 1 and the sorting from 0. So the last value stays, and the largest of
    /// the others trades places with the unused zero.
    Shifted,
}

/// How a solution keeps a number.
#[derive(Clone, Copy, Default)]
pub enum Width {
    #[default]
    Full,
    Signed,
    Unsigned,
    /// `cin` gives the largest value for one that does not fit, and reads nothing after that.
    Stream(i64),
}

/// Sums that have overflowed are out of order, so each way of searching gives its own answers.
#[derive(Clone, Copy, Default)]
pub enum Search {
    /// Adds tasks until there are enough.
    #[default]
    Linear,
    /// Halves the answers from `first` to N + `beyond`. `lower_bound` and `while (low < high)`
    /// look at the middle; `while (low <= high)` and `while (high - low > 1)` `lean` one lower.
    Halving { first: usize, beyond: usize, lean: usize },
}

/// What a solution prints when no number of tasks seems enough.
#[derive(Clone, Copy, Default)]
pub enum GivingUp {
    #[default]
    OneMoreThanAll,
    All,
    /// More than `All`, if some values were dropped.
    N,
    Zero,
    MinusOne,
}

impl Method {
    pub fn output(&self, case: &Case) -> String {
        let values = self.ordered(&case.values);
        let mut sums = self.sums.keep(&running_totals(&values));
        sums.insert(0, 0);
        if let Search::Linear = self.search {
            // The first sum that is enough is also the first whose running maximum is enough. That
            // maximum only rises, so halving finds it, and a full input takes no time.
            (1..sums.len()).for_each(|index| sums[index] = sums[index].max(sums[index - 1]));
        }
        let thresholds = self.thresholds.keep(&case.thresholds).into_iter();
        let wanted = thresholds.map(|threshold| threshold + i64::from(self.is_strict));
        lines(wanted.map(|wanted| self.answer(&sums, wanted, case.values.len())))
    }

    fn ordered(&self, values: &[u64]) -> Vec<u64> {
        let mut values = values.to_vec();
        let aside = self.left_out.map(|left_out| match left_out {
            LeftOut::First { .. } => values.remove(0),
            _ => values.remove(values.len() - 1),
        });
        match self.order {
            Order::AsGiven => {}
            _ if self.sorts_as_text => values.sort_by_cached_key(u64::to_string),
            _ => values.sort_unstable(),
        }
        if let Order::LargestFirst = self.order {
            values.reverse();
        }
        if self.drops_duplicates {
            values.dedup();
        }
        match self.left_out.zip(aside) {
            None => values,
            Some((LeftOut::Shifted, last)) => values.into_iter().chain([0, last]).skip(1).collect(),
            Some((LeftOut::First { is_taken_first } | LeftOut::Last { is_taken_first }, value)) => {
                values.insert(if is_taken_first { 0 } else { values.len() }, value);
                values
            }
        }
    }

    fn answer(&self, sums: &[i64], wanted: i64, n: usize) -> i64 {
        let count = sums.len() - 1;
        let (mut low, mut high, lean) = match self.search {
            Search::Halving { first, beyond, lean } => (first, count + beyond, lean),
            Search::Linear => (0, count + 1, 0),
        };
        while low < high {
            let middle = (low + high - lean) / 2;
            if sums[middle] < wanted { low = middle + 1 } else { high = middle }
        }
        let tasks = match self.giving_up {
            GivingUp::All => low.min(count) as i64,
            GivingUp::N if low > count => n as i64,
            GivingUp::Zero if low > count => 0,
            GivingUp::MinusOne if low > count => -1,
            _ => low as i64,
        };
        tasks - i64::from(self.counts_from_zero)
    }
}

impl Width {
    fn keep(self, numbers: &[u64]) -> Vec<i64> {
        let mut is_stuck = false;
        let keep = |&number: &u64| match self {
            Self::Full => number as i64,
            Self::Signed => (number as i32).into(),
            Self::Unsigned => (number as u32).into(),
            Self::Stream(max) => {
                is_stuck |= number as i64 > max;
                if is_stuck { max } else { number as i64 }
            }
        };
        numbers.iter().map(keep).collect()
    }
}
