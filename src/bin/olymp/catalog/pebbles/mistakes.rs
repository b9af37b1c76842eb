//! The known mistakes. Each changes one setting of a right [`Method`].
//!
//! A mistake is named when the changed method prints what the pupil's solution prints. These are
//! the positions of 9 and of 10 among the sizes 10, 9 and 9:
//!
//! ```text
//! right             1 3      dense-position    1 2      zero-based    0 2
//! last-position     2 3      largest-first     2 1      text-order    2 1
//! ```
//!
//! The last two agree here, so it takes more inputs to tell them apart.

use std::cmp::Ordering;

use super::Size;
use super::method::{Method, first_hit, halving, scanning};
use crate::catalog::spots::{DROPPING_EQUALS, SEARCH_PAST_EQUALS, SORTING};
use crate::catalog::task::Mistake;

const TIMES_100: Option<&str> = Some(r"\*\s*100(\.0*)?f?\b|\b100(\.0*)?f?\s*\*");

pub const MISTAKES: &[Mistake<Method>] = &[
    Mistake {
        name: "float-times-100",
        hint: "sizes go through a float, and `x * 100` is cut to a whole number. A float holds \
               0.29 as 0.28999..., so that gives 28. Read the digits as text instead.",
        spot: TIMES_100,
        variants: 3,
        make: |method, variant| {
            let keys: [fn(Size) -> u64; 3] = [
                |size| (double(size) * 100.0) as u64,
                |size| (double(size) as f32 * 100.0) as u64,
                |size| (f64::from(double(size) as f32) * 100.0) as u64,
            ];
            method.key = keys[variant];
        },
    },
    Mistake {
        name: "rounded",
        hint: "sizes are rounded to two decimals. By our ruling the later digits are cut, so \
               4.309 is 4.30. The original judge may never ask.",
        spot: Some(r"(?i)round\w*\s*\(|\+\s*0?\.5\b"),
        variants: 3,
        make: |method, variant| {
            let keys: [fn(Size) -> u64; 3] = [
                |size| (size.millionths() + 5000) / 10_000,
                |size| (double(size) * 100.0).round() as u64,
                |size| (double(size) * 100.0).round_ties_even() as u64,
            ];
            method.key = keys[variant];
        },
    },
    Mistake {
        name: "uncut",
        hint: "all the decimals are compared. Only two count, so by our ruling 4.301 and 4.309 \
               are the same size.",
        spot: None,
        variants: 2,
        make: |method, variant| {
            let keys: [fn(Size) -> u64; 2] =
                [Size::millionths, |size| (double(size) as f32).to_bits().into()];
            method.key = keys[variant];
        },
    },
    Mistake {
        name: "short-decimals",
        hint: "a lone decimal is taken for hundredths, so 4.3 is read as 4.03. It stands for \
               4.30: pad it with a zero.",
        spot: None,
        variants: 1,
        make: |method, _| {
            method.key = |Size { hundredths, decimals, .. }| match decimals {
                1 => (hundredths / 100 * 100 + hundredths % 100 / 10).into(),
                _ => hundredths.into(),
            };
        },
    },
    Mistake {
        name: "dense-position",
        hint: "equal sizes are counted once, as in a set. Every smaller pebble takes up a \
               position, so among 1, 1 and 2 the 2 is third.",
        spot: DROPPING_EQUALS,
        variants: 1,
        make: |method, _| method.merges_equal_sizes = true,
    },
    Mistake {
        name: "last-position",
        hint: "among equal sizes the last position is printed. The first is wanted: 1 + the \
               number of strictly smaller pebbles.",
        spot: SEARCH_PAST_EQUALS,
        variants: 1,
        make: |method, _| method.position = |row, key| row.partition_point(|&other| other <= key),
    },
    Mistake {
        name: "any-position",
        hint: "the binary search stops at the first equal size that it meets, which need not be \
               the first in the row. Go on to the left, as `lower_bound` does.",
        spot: Some(r"\b(bsearch|binarySearch|binary_search)\s*\("),
        variants: 2,
        make: |method, variant| {
            let positions: [fn(&[u64], u64) -> usize; 2] = [first_hit::<0>, first_hit::<1>];
            method.position = positions[variant];
        },
    },
    Mistake {
        name: "largest-first",
        hint: "the pebbles are sorted the wrong way. Position 1 belongs to the smallest.",
        spot: SORTING,
        variants: 1,
        make: |method, _| method.is_reversed = true,
    },
    Mistake {
        name: "zero-based",
        hint: "positions are counted from 0. The smallest pebble is at position 1.",
        spot: None,
        variants: 1,
        make: |method, _| method.counts_from_zero = true,
    },
    Mistake {
        name: "swapped-players",
        hint: "the winner is the wrong way round. Martynas scores the first, third, fifth ... \
               query, and the higher score wins.",
        spot: None,
        variants: 1,
        make: |method, _| method.swaps_players = true,
    },
    Mistake {
        name: "no-draw",
        hint: "equal scores are given to a player. They are a draw: print LYGIOSIOS.",
        spot: None,
        variants: 2,
        make: |method, variant| method.draw = [Ordering::Less, Ordering::Greater][variant],
    },
    Mistake {
        name: "narrow-scores",
        hint: "the scores are kept in 32 bits, which overflow. They can reach 5*10^11: use \
               `long long` or `u64`.",
        spot: None,
        variants: 3,
        make: |method, variant| {
            let comparisons: [fn(u64, u64) -> Ordering; 3] = [
                |martynas, vytis| (martynas as i32).cmp(&(vytis as i32)),
                |martynas, vytis| (martynas as u32).cmp(&(vytis as u32)),
                |martynas, vytis| (martynas.wrapping_sub(vytis) as i32).cmp(&0),
            ];
            method.compare = comparisons[variant];
        },
    },
    Mistake {
        name: "text-order",
        hint: "the sizes are compared as text, where 9 comes after 10, and 4.3 is not 4.30. Turn \
               each into a whole number of hundredths.",
        spot: SORTING,
        variants: 1,
        make: |method, _| method.key = spelling,
    },
    Mistake {
        name: "part-unsorted",
        hint: "the sorting misses the first or the last size. Check both ends of the range: an \
               array that counts from 1 is sorted from `a + 1` to `a + n + 1`.",
        spot: SORTING,
        variants: 4,
        make: |method, variant| {
            let sorts: [fn(&mut [u64]); 2] = [
                |row| row.split_first_mut().into_iter().for_each(|(_, rest)| rest.sort_unstable()),
                |row| row.split_last_mut().into_iter().for_each(|(_, rest)| rest.sort_unstable()),
            ];
            method.sort = sorts[variant / 2];
            method.position = [halving, scanning][variant % 2];
        },
    },
    Mistake {
        name: "unsorted",
        hint: "the sizes are searched in the order of the input. A position is a place in the \
               sorted row, so sort them first.",
        spot: SORTING,
        variants: 2,
        make: |method, variant| {
            method.sort = |_| ();
            method.position = [halving, scanning][variant];
        },
    },
    Mistake {
        name: "whole-part",
        hint: "only the whole part of a size is used, so 4.3 and 4.7 count as equal. Multiply by \
               100 before the decimals are dropped, or better, read the digits as text.",
        spot: TIMES_100,
        variants: 1,
        make: |method, _| method.key = |size| (size.hundredths / 100).into(),
    },
];

/// A key that sorts as the size's text does.
fn spelling(size: Size) -> u64 {
    let mut text = Vec::new();
    size.write_to(&mut text);
    text.resize(8, 0);
    text.iter().fold(0, |key, &byte| key << 8 | u64::from(byte))
}

/// The same value as parsing gives: both are the double nearest to the exact quotient.
fn double(size: Size) -> f64 {
    size.millionths() as f64 / 1e6
}
