//! The known mistakes. Each changes one setting of a right [`Method`].
//!
//! A mistake is named when the changed method prints what the pupil's solution prints. With the
//! values 3, 7 and 1, and the threshold 10:
//!
//! ```text
//! right             7 + 3 reaches 10          2
//! strictly-above    only 7 + 3 + 1 passes it  3
//! zero-based        the index of the 3        1
//! ```
//!
//! `smallest-first` prints 3 here too, so it takes more inputs to tell the two apart.

use super::method::{GivingUp, LeftOut, Method, Order, Search, Width};
use crate::catalog::spots::{DROPPING_EQUALS, SEARCH_PAST_EQUALS, SORTING};
use crate::catalog::task::Mistake;
use crate::speech::say;

pub const MISTAKES: &[Mistake<Method>] = &[
    Mistake {
        name: "narrow-sums",
        hint: |language| say!("threshold-hint-narrow-sums", language = language),
        spot: None,
        variants: WIDTHS.len() * SEARCHES.len() * GIVING_UP.len(),
        make: |method, variant| {
            let (rest, giving_up) = (variant / GIVING_UP.len(), variant % GIVING_UP.len());
            (method.sums, method.thresholds) = WIDTHS[rest / SEARCHES.len()];
            method.search = SEARCHES[rest % SEARCHES.len()];
            method.giving_up = GIVING_UP[giving_up];
        },
    },
    Mistake {
        name: "strictly-above",
        hint: |_| say!("threshold-hint-strictly-above"),
        spot: SEARCH_PAST_EQUALS,
        variants: GIVING_UP.len(),
        make: |method, variant| {
            method.is_strict = true;
            method.giving_up = GIVING_UP[variant];
        },
    },
    Mistake {
        name: "smallest-first",
        hint: |_| say!("threshold-hint-smallest-first"),
        spot: SORTING,
        variants: 1,
        make: |method, _| method.order = Order::SmallestFirst,
    },
    Mistake {
        name: "unsorted",
        hint: |_| say!("threshold-hint-unsorted"),
        spot: SORTING,
        variants: 1,
        make: |method, _| method.order = Order::AsGiven,
    },
    Mistake {
        name: "zero-based",
        hint: |_| say!("threshold-hint-zero-based"),
        spot: None,
        variants: 1,
        make: |method, _| method.counts_from_zero = true,
    },
    Mistake {
        name: "duplicates-dropped",
        hint: |_| say!("threshold-hint-duplicates-dropped"),
        spot: DROPPING_EQUALS,
        variants: GIVING_UP.len() + 1,
        make: |method, variant| {
            method.drops_duplicates = true;
            method.giving_up = GIVING_UP.get(variant).copied().unwrap_or(GivingUp::N);
        },
    },
    Mistake {
        name: "text-order",
        hint: |_| say!("threshold-hint-text-order"),
        spot: SORTING,
        variants: 1,
        make: |method, _| method.sorts_as_text = true,
    },
    Mistake {
        name: "part-unsorted",
        hint: |_| say!("threshold-hint-part-unsorted"),
        spot: SORTING,
        variants: LEFT_OUT.len() * GIVING_UP.len(),
        make: |method, variant| {
            method.left_out = Some(LEFT_OUT[variant / GIVING_UP.len()]);
            method.giving_up = GIVING_UP[variant % GIVING_UP.len()];
        },
    },
];

const GIVING_UP: [GivingUp; 4] =
    [GivingUp::OneMoreThanAll, GivingUp::All, GivingUp::Zero, GivingUp::MinusOne];

const LEFT_OUT: [LeftOut; 5] = [
    LeftOut::First { is_taken_first: true },
    LeftOut::First { is_taken_first: false },
    LeftOut::Last { is_taken_first: true },
    LeftOut::Last { is_taken_first: false },
    LeftOut::Shifted,
];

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

const SEARCHES: [Search; 9] = [
    Search::Linear,
    Search::Halving { first: 0, beyond: 0, lean: 0 },
    Search::Halving { first: 0, beyond: 0, lean: 1 },
    Search::Halving { first: 0, beyond: 1, lean: 0 },
    Search::Halving { first: 0, beyond: 1, lean: 1 },
    Search::Halving { first: 1, beyond: 0, lean: 0 },
    Search::Halving { first: 1, beyond: 0, lean: 1 },
    Search::Halving { first: 1, beyond: 1, lean: 0 },
    Search::Halving { first: 1, beyond: 1, lean: 1 },
];
