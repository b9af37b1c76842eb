//! Models of solutions. Each is the oracle, a plain right solution, with one thing changed.

use super::{Case, largest_first, needed, running_totals};
use crate::catalog::lines;
use crate::catalog::task::Mistake;

pub const MISTAKES: &[Mistake<Case>] = &[
    Mistake {
        name: "narrow-sums",
        hint: "sums or thresholds are kept in 32 bits, which overflow. Three values of 10^9 \
               already pass what an `int` holds, and the total can reach 2*10^14: use \
               `long long` or `u64`.",
        variants: WIDTHS.len() * SEARCHES.len() * GIVING_UP,
        model: narrow_sums,
    },
    Mistake {
        name: "strictly-above",
        hint: "the score must pass the threshold (`>`, `upper_bound`), where reaching it is \
               enough. Use `>=` or `lower_bound`.",
        variants: GIVING_UP,
        model: |case, variant| {
            in_order(case, &largest_first(&case.values), |totals, threshold| {
                or_give_up(needed(totals, threshold + 1), totals.len(), variant)
            })
        },
    },
    Mistake {
        name: "smallest-first",
        hint: "the values are sorted the wrong way, smallest first. The fewest tasks are the most \
               valuable ones: sort in descending order.",
        variants: 1,
        model: |case, _| {
            let mut values = case.values.clone();
            values.sort_unstable();
            in_order(case, &values, needed)
        },
    },
    Mistake {
        name: "unsorted",
        hint: "the tasks are taken in the order of the input. Any of them may be chosen, so sort \
               them first, the most valuable in front.",
        variants: 1,
        model: |case, _| in_order(case, &case.values, needed),
    },
    Mistake {
        name: "zero-based",
        hint: "every answer is one too small: it is the index of the last task, counted from 0, \
               and not the number of tasks.",
        variants: 1,
        model: |case, _| {
            in_order(case, &largest_first(&case.values), |totals, threshold| {
                needed(totals, threshold) - 1
            })
        },
    },
];

/// The answers of a solution that adds up `values` in the order given.
pub fn in_order<T: std::fmt::Display>(
    case: &Case,
    values: &[u64],
    answer: impl Fn(&[u64], u64) -> T,
) -> String {
    let totals = running_totals(values);
    lines(case.thresholds.iter().map(|&threshold| answer(&totals, threshold)))
}

/// The things that solutions print when no number of tasks seems enough.
const GIVING_UP: usize = 4;

fn or_give_up(tasks: usize, count: usize, variant: usize) -> i64 {
    let last_resorts: [i64; GIVING_UP] = [count as i64 + 1, count as i64, 0, -1];
    if tasks > count { last_resorts[variant] } else { tasks as i64 }
}

/// How a solution keeps a number.
#[derive(Clone, Copy)]
enum Width {
    Full,
    Signed,
    Unsigned,
    /// `cin` gives the largest value for one that does not fit, and reads nothing after that.
    Stream(i64),
}

/// Of the sums, and of the thresholds.
const WIDTHS: [(Width, Width); 8] = [
    (Width::Signed, Width::Full),
    (Width::Signed, Width::Signed),
    (Width::Signed, Width::Stream(i32::MAX as i64)),
    (Width::Unsigned, Width::Full),
    (Width::Unsigned, Width::Unsigned),
    (Width::Unsigned, Width::Stream(u32::MAX as i64)),
    (Width::Full, Width::Signed),
    (Width::Full, Width::Stream(i32::MAX as i64)),
];

impl Width {
    fn keep(self, numbers: &[u64]) -> Vec<i64> {
        let mut stuck = false;
        let keep = |&number: &u64| match self {
            Self::Full => number as i64,
            Self::Signed => (number as i32).into(),
            Self::Unsigned => (number as u32).into(),
            Self::Stream(max) => {
                stuck |= number as i64 > max;
                if stuck { max } else { number as i64 }
            }
        };
        numbers.iter().map(keep).collect()
    }
}

/// Sums that have wrapped are out of order, so each way of searching gives its own answers.
#[derive(Clone, Copy)]
enum Search {
    /// Halves the answers from `first` to N + `beyond`. `lower_bound` and `while (low < high)`
    /// look at the middle; `while (low <= high)` and `while (high - low > 1)` `lean` one lower.
    Halving { first: usize, beyond: usize, lean: usize },
    /// Adds tasks until there are enough.
    Linear,
}

const SEARCHES: [Search; 9] = {
    let mut searches = [Search::Linear; 9];
    let mut bits = 0;
    while bits < 8 {
        searches[bits] =
            Search::Halving { first: bits & 1, beyond: bits >> 1 & 1, lean: bits >> 2 };
        bits += 1;
    }
    searches
};

fn narrow_sums(case: &Case, variant: usize) -> String {
    let (giving_up, variant) = (variant % GIVING_UP, variant / GIVING_UP);
    let (sum_width, threshold_width) = WIDTHS[variant / SEARCHES.len()];
    let count = case.values.len();
    let mut sums = sum_width.keep(&running_totals(&largest_first(&case.values)));
    sums.insert(0, 0);
    let (first, beyond, lean) = match SEARCHES[variant % SEARCHES.len()] {
        Search::Halving { first, beyond, lean } => (first, beyond, lean),
        Search::Linear => {
            // The first sum that is enough is the first whose running maximum is.
            (1..=count).for_each(|index| sums[index] = sums[index].max(sums[index - 1]));
            (0, 1, 0)
        }
    };
    let answer = |threshold: i64| {
        let (mut low, mut high) = (first, count + beyond);
        while low < high {
            let middle = (low + high - lean) / 2;
            if sums[middle] < threshold { low = middle + 1 } else { high = middle }
        }
        or_give_up(low, count, giving_up)
    };
    lines(threshold_width.keep(&case.thresholds).into_iter().map(answer))
}
