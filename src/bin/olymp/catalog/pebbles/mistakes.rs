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
use crate::speech::say;

const TIMES_100: Option<&str> = Some(r"\*\s*100(\.0*)?f?\b|\b100(\.0*)?f?\s*\*");

pub const MISTAKES: &[Mistake<Method>] = &[
    Mistake {
        name: "float-times-100",
        hint: |_| say!("pebbles-hint-float-times-100"),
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
        hint: |_| say!("pebbles-hint-rounded"),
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
        hint: |_| say!("pebbles-hint-uncut"),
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
        hint: |_| say!("pebbles-hint-short-decimals"),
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
        hint: |_| say!("pebbles-hint-dense-position"),
        spot: DROPPING_EQUALS,
        variants: 1,
        make: |method, _| method.merges_equal_sizes = true,
    },
    Mistake {
        name: "last-position",
        hint: |_| say!("pebbles-hint-last-position"),
        spot: SEARCH_PAST_EQUALS,
        variants: 1,
        make: |method, _| method.position = |row, key| row.partition_point(|&other| other <= key),
    },
    Mistake {
        name: "any-position",
        hint: |_| say!("pebbles-hint-any-position"),
        spot: Some(r"\b(bsearch|binarySearch|binary_search)\s*\("),
        variants: 2,
        make: |method, variant| {
            let positions: [fn(&[u64], u64) -> usize; 2] = [first_hit::<0>, first_hit::<1>];
            method.position = positions[variant];
        },
    },
    Mistake {
        name: "largest-first",
        hint: |_| say!("pebbles-hint-largest-first"),
        spot: SORTING,
        variants: 1,
        make: |method, _| method.is_reversed = true,
    },
    Mistake {
        name: "zero-based",
        hint: |_| say!("pebbles-hint-zero-based"),
        spot: None,
        variants: 1,
        make: |method, _| method.counts_from_zero = true,
    },
    Mistake {
        name: "swapped-players",
        hint: |_| say!("pebbles-hint-swapped-players"),
        spot: None,
        variants: 1,
        make: |method, _| method.swaps_players = true,
    },
    Mistake {
        name: "no-draw",
        hint: |_| say!("pebbles-hint-no-draw"),
        spot: None,
        variants: 2,
        make: |method, variant| method.draw = [Ordering::Less, Ordering::Greater][variant],
    },
    Mistake {
        name: "narrow-scores",
        hint: |language| say!("pebbles-hint-narrow-scores", language = language),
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
        hint: |_| say!("pebbles-hint-text-order"),
        spot: SORTING,
        variants: 1,
        make: |method, _| method.key = spelling,
    },
    Mistake {
        name: "part-unsorted",
        hint: |_| say!("pebbles-hint-part-unsorted"),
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
        hint: |_| say!("pebbles-hint-unsorted"),
        spot: SORTING,
        variants: 2,
        make: |method, variant| {
            method.sort = |_| ();
            method.position = [halving, scanning][variant];
        },
    },
    Mistake {
        name: "whole-part",
        hint: |_| say!("pebbles-hint-whole-part"),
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
