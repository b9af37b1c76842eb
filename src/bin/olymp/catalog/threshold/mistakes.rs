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
        variants: WIDTHS.len() * SEARCHES.len(),
        model: narrow_sums,
    },
    Mistake {
        name: "strictly-above",
        hint: "the score must pass the threshold (`>`, `upper_bound`), where reaching it is \
               enough. Use `>=` or `lower_bound`.",
        variants: 4,
        model: |case, variant| {
            let count = case.values.len() as i64;
            let when_never_passed = [count + 1, count, 0, -1][variant];
            in_order(case, &largest_first(&case.values), |totals, threshold| {
                let tasks = needed(totals, threshold + 1) as i64;
                if tasks > count { when_never_passed } else { tasks }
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
    /// Halves the answers from `first` to N + `beyond`, as `lower_bound` and its kin do.
    Halving { first: usize, beyond: usize },
    /// `while (low <= high)` on the answers from 1 to N.
    Closed,
    /// Adds tasks until there are enough, or N + `beyond`.
    Linear { beyond: usize },
}

const SEARCHES: [Search; 7] = [
    Search::Halving { first: 1, beyond: 1 },
    Search::Halving { first: 0, beyond: 1 },
    Search::Halving { first: 1, beyond: 0 },
    Search::Halving { first: 0, beyond: 0 },
    Search::Closed,
    Search::Linear { beyond: 0 },
    Search::Linear { beyond: 1 },
];

fn narrow_sums(case: &Case, variant: usize) -> String {
    let (sum_width, threshold_width) = WIDTHS[variant / SEARCHES.len()];
    let search = SEARCHES[variant % SEARCHES.len()];
    let count = case.values.len();
    let mut sums = sum_width.keep(&running_totals(&largest_first(&case.values)));
    sums.insert(0, 0);
    if let Search::Linear { .. } = search {
        // The first sum that is enough is the first whose running maximum is.
        (1..=count).for_each(|index| sums[index] = sums[index].max(sums[index - 1]));
    }
    let answer = |threshold: i64| {
        let (mut low, mut high, lean) = match search {
            Search::Halving { first, beyond } => (first, count + beyond, 0),
            Search::Closed => (1, count + 1, 1),
            Search::Linear { beyond } => (0, count + beyond, 0),
        };
        while low < high {
            let middle = (low + high - lean) / 2;
            if sums[middle] < threshold { low = middle + 1 } else { high = middle }
        }
        low.min(count + 1 - lean)
    };
    lines(threshold_width.keep(&case.thresholds).into_iter().map(answer))
}
