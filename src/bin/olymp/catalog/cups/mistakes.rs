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
use crate::speech::say;

pub const MISTAKES: &[Mistake<Method>] = &[
    Mistake {
        name: "one-pass",
        hint: |_| say!("cups-hint-one-pass"),
        spot: None,
        variants: 1,
        make: |method, _| method.passes = Some(Passes::Exactly(1)),
    },
    Mistake {
        name: "few-passes",
        hint: |_| say!("cups-hint-few-passes"),
        spot: None,
        variants: FEW_PASSES.len() + 2,
        make: |method, variant| {
            let fixed = FEW_PASSES.into_iter().map(Passes::Exactly);
            method.passes = fixed.chain([Passes::HalfTheCups, Passes::CupsLess(2)]).nth(variant);
        },
    },
    Mistake {
        name: "packed-left",
        hint: |_| say!("cups-hint-packed-left"),
        spot: None,
        variants: 1,
        make: |method, _| method.packs_left = true,
    },
    Mistake {
        name: "zero-based",
        hint: |_| say!("cups-hint-zero-based"),
        spot: None,
        variants: 2,
        make: |method, variant| {
            method.next_cup = Some([PastTheEnd::Empty, PastTheEnd::Full][variant]);
        },
    },
    Mistake {
        name: "narrow-total",
        hint: |_| say!("cups-hint-narrow-total"),
        spot: Some(r"(?i)\b(short|u?int16_t|[iu]16|smallint|word)\b|:\s*integer\b"),
        variants: 3,
        make: |method, variant| {
            let totals = [Total::Signed16, Total::Unsigned16, Total::Signed16Filled];
            method.formula.get_or_insert_default().total = totals[variant];
        },
    },
    Mistake {
        name: "no-cap",
        hint: |_| say!("cups-hint-no-cap"),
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
        hint: |_| say!("cups-hint-past-last-cup"),
        spot: None,
        variants: 1,
        make: |method, _| method.pours_into_an_extra_cup = true,
    },
    Mistake {
        name: "remainder-lost",
        hint: |_| say!("cups-hint-remainder-lost"),
        spot: None,
        variants: 1,
        make: |method, _| method.formula.get_or_insert_default().forgets_remainder = true,
    },
];

const FEW_PASSES: [usize; 10] = [2, 3, 4, 5, 10, 20, 50, 100, 500, 1000];
