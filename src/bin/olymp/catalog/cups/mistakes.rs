//! The known mistakes. Each changes one setting of a right [`Method`].
//!
//! A mistake is named when the changed method prints what the pupil's solution prints. For the
//! cups 4, 4 and 0, with a capacity of 5:
//!
//! ```text
//! right          0 3 5      packed-left      5 3 0      past-last-cup     0 0 3
//! one-pass       3 0 5      zero-based       3 5 0      remainder-lost    0 0 5
//! ```

use super::method::{Method, Passes, PastTheEnd, Total};
use crate::catalog::task::Mistake;

pub const MISTAKES: &[Mistake<Method>] = &[
    Mistake {
        name: "one-pass",
        hint: "the pouring stops after one pass. A pass makes room behind it, so it must start \
               again from the first cup until nothing moves.",
        spot: None,
        variants: 1,
        make: |method, _| method.passes = Some(Passes::Exactly(1)),
    },
    Mistake {
        name: "few-passes",
        hint: "the pouring stops after too few passes. It can take N - 1 of them, when only the \
               last cup is empty: go on until nothing moves.",
        spot: None,
        variants: FEW_PASSES.len() + 2,
        make: |method, variant| {
            let fixed = FEW_PASSES.into_iter().map(Passes::Exactly);
            method.passes = fixed.chain([Passes::HalfTheCups, Passes::CupsLess(2)]).nth(variant);
        },
    },
    Mistake {
        name: "packed-left",
        hint: "the chocolate is packed to the left. Each cup is poured into the next, so it is \
               the last cups that end up full.",
        spot: None,
        variants: 1,
        make: |method, _| method.packs_left = true,
    },
    Mistake {
        name: "zero-based",
        hint: "each answer is for the cup to the right of the one asked for. Cups are numbered \
               from 1, and arrays from 0.",
        spot: None,
        variants: 2,
        make: |method, variant| {
            method.next_cup = Some([PastTheEnd::Empty, PastTheEnd::Full][variant]);
        },
    },
    Mistake {
        name: "narrow-total",
        hint: "the total is kept in 16 bits, which overflow. It can reach 4 000 000: use `int`, \
               or in Pascal `longint`.",
        spot: Some(r"(?i)\b(short|u?int16_t|[iu]16|smallint|word)\b|:\s*integer\b"),
        variants: 3,
        make: |method, variant| {
            let totals = [Total::Signed16, Total::Unsigned16, Total::Signed16Filled];
            method.formula.get_or_insert_default().total = totals[variant];
        },
    },
    Mistake {
        name: "no-cap",
        hint: "what is left for a cup is not kept between 0 and the capacity. A cup holds at \
               most P, and never less than nothing.",
        spot: None,
        variants: 3,
        make: |method, variant| {
            let formula = method.formula.get_or_insert_default();
            (formula.allows_overflow, formula.allows_negative) =
                [(true, false), (false, true), (true, true)][variant];
        },
    },
    Mistake {
        name: "past-last-cup",
        hint: "the last cup is poured too, into a cup that is not there, so chocolate is lost. \
               The loop must stop at the last cup but one.",
        spot: None,
        variants: 1,
        make: |method, _| method.pours_into_an_extra_cup = true,
    },
    Mistake {
        name: "remainder-lost",
        hint: "every cup comes out either full or empty. The one in front of the full cups holds \
               what is left over: the total modulo P.",
        spot: None,
        variants: 1,
        make: |method, _| method.formula.get_or_insert_default().forgets_remainder = true,
    },
];

const FEW_PASSES: [usize; 10] = [2, 3, 4, 5, 10, 20, 50, 100, 500, 1000];
