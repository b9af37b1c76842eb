//! Models of solutions. Each is the oracle, a plain right solution, with one thing changed.

use super::Case;
use crate::catalog::lines;
use crate::catalog::task::Mistake;

pub const MISTAKES: &[Mistake<Case>] = &[
    Mistake {
        name: "one-pass",
        hint: "the pouring stops after one pass. A pass makes room behind it, so it must start \
               again from the first cup until nothing moves.",
        variants: 1,
        model: |case, _| after_passes(case, 1),
    },
    Mistake {
        name: "few-passes",
        hint: "the pouring stops after too few passes. It can take N - 1 of them, when only the \
               last cup is empty: go on until nothing moves.",
        variants: 12,
        model: |case, variant| {
            let count = case.amounts.len();
            let passes =
                [2, 3, 4, 5, 10, 20, 50, 100, 500, 1000, count / 2, count.saturating_sub(2)];
            after_passes(case, passes[variant])
        },
    },
    Mistake {
        name: "packed-left",
        hint: "the chocolate is packed to the left. Each cup is poured into the next, so it is \
               the last cups that end up full.",
        variants: 1,
        model: |case, _| {
            let (total, count) = (case.total() as i64, case.amounts.len() as u64);
            answers(case, |cup| case.packed(total, count + 1 - cup))
        },
    },
    Mistake {
        name: "zero-based",
        hint: "each answer is for the cup to the right of the one asked for. Cups are numbered \
               from 1, and arrays from 0.",
        variants: 2,
        model: |case, variant| {
            let (total, count) = (case.total() as i64, case.amounts.len() as u64);
            let reads_past_the_array = |cup| variant == 0 && cup == count;
            answers(
                case,
                |cup| if reads_past_the_array(cup) { 0 } else { case.packed(total, cup + 1) },
            )
        },
    },
    Mistake {
        name: "narrow-total",
        hint: "the total is kept in 16 bits, which overflow. It can reach 4 000 000: use `int`.",
        variants: 3,
        model: |case, variant| {
            let (signed, unsigned) =
                (i64::from(case.total() as i16), i64::from(case.total() as u16));
            // Filling from the right puts all of a negative total into the last cup.
            let takes_it_all = |cup| variant == 2 && signed < 0 && cup == case.amounts.len() as u64;
            let total = [signed, unsigned, signed][variant];
            answers(case, |cup| if takes_it_all(cup) { total } else { case.packed(total, cup) })
        },
    },
    Mistake {
        name: "no-cap",
        hint: "what is left for a cup is not kept between 0 and the capacity. A cup holds at \
               most P, and never less than nothing.",
        variants: 3,
        model: |case, variant| {
            let (total, capacity) = (case.total() as i64, case.capacity as i64);
            let (min, max) = [(0, i64::MAX), (i64::MIN, capacity), (i64::MIN, i64::MAX)][variant];
            answers(case, |cup| case.surplus(total, cup).clamp(min, max))
        },
    },
];

fn answers(case: &Case, amount_in: impl Fn(u64) -> i64) -> String {
    lines(case.queries.iter().map(|&cup| amount_in(cup)))
}

pub fn after_passes(case: &Case, passes: usize) -> String {
    let amounts = case.after(passes);
    answers(case, |cup| amounts[cup as usize - 1] as i64)
}
