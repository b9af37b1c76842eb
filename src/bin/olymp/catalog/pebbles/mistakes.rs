//! Models of solutions. Each is the oracle, a plain right solution, with one thing changed.

use std::cmp::Ordering;

use super::{Case, Size, scores, winner};
use crate::catalog::lines;
use crate::catalog::task::Mistake;

pub const MISTAKES: &[Mistake<Case>] = &[
    Mistake {
        name: "float-times-100",
        hint: "sizes go through a float, and `x * 100` is cut to a whole number. A float holds \
               0.29 as 0.28999..., so that gives 28. Read the digits as text instead.",
        variants: 3,
        model: |case, variant| {
            let keys: [fn(Size) -> u64; 3] = [
                |size| (double(size) * 100.0) as u64,
                |size| (double(size) as f32 * 100.0) as u64,
                |size| (f64::from(double(size) as f32) * 100.0) as u64,
            ];
            Method { key: keys[variant], ..Method::RIGHT }.output(case)
        },
    },
    Mistake {
        name: "rounded",
        hint: "sizes are rounded to two decimals. By our ruling the later digits are cut, so \
               4.309 is 4.30. The original judge may never ask.",
        variants: 3,
        model: |case, variant| {
            let keys: [fn(Size) -> u64; 3] = [
                |size| (size.millionths() + 5000) / 10_000,
                |size| (double(size) * 100.0).round() as u64,
                |size| (double(size) * 100.0).round_ties_even() as u64,
            ];
            Method { key: keys[variant], ..Method::RIGHT }.output(case)
        },
    },
    Mistake {
        name: "uncut",
        hint: "all the decimals are compared. Only two count, so by our ruling 4.301 and 4.309 \
               are the same size.",
        variants: 2,
        model: |case, variant| {
            let keys: [fn(Size) -> u64; 2] =
                [Size::millionths, |size| (double(size) as f32).to_bits().into()];
            Method { key: keys[variant], ..Method::RIGHT }.output(case)
        },
    },
    Mistake {
        name: "short-decimals",
        hint: "a lone decimal is taken for hundredths, so 4.3 is read as 4.03. It stands for \
               4.30: pad it with a zero.",
        variants: 1,
        model: |case, _| {
            let key = |Size { hundredths, decimals, .. }| match decimals {
                1 => (hundredths / 100 * 100 + hundredths % 100 / 10).into(),
                _ => hundredths.into(),
            };
            Method { key, ..Method::RIGHT }.output(case)
        },
    },
    Mistake {
        name: "dense-position",
        hint: "equal sizes are counted once, as in a set. Every smaller pebble takes up a \
               position, so among 1, 1 and 2 the 2 is third.",
        variants: 1,
        model: |case, _| Method { merges_equal_sizes: true, ..Method::RIGHT }.output(case),
    },
    Mistake {
        name: "last-position",
        hint: "among equal sizes the last position is printed. The first is wanted: 1 + the \
               number of strictly smaller pebbles.",
        variants: 1,
        model: |case, _| {
            let position = |row: &[u64], key| row.partition_point(|&other| other <= key);
            Method { position, ..Method::RIGHT }.output(case)
        },
    },
    Mistake {
        name: "any-position",
        hint: "the binary search stops at the first equal size that it meets, which need not be \
               the first in the row. Go on to the left, as `lower_bound` does.",
        variants: 2,
        model: |case, variant| {
            let positions: [fn(&[u64], u64) -> usize; 2] = [first_hit::<0>, first_hit::<1>];
            Method { position: positions[variant], ..Method::RIGHT }.output(case)
        },
    },
    Mistake {
        name: "largest-first",
        hint: "the pebbles are sorted the wrong way. Position 1 belongs to the smallest.",
        variants: 1,
        model: |case, _| {
            let key = |size: Size| u64::MAX - u64::from(size.hundredths);
            Method { key, ..Method::RIGHT }.output(case)
        },
    },
    Mistake {
        name: "zero-based",
        hint: "positions are counted from 0. The smallest pebble is at position 1.",
        variants: 1,
        model: |case, _| {
            let position = |row: &[u64], key| row.partition_point(|&other| other < key);
            Method { position, ..Method::RIGHT }.output(case)
        },
    },
    Mistake {
        name: "swapped-players",
        hint: "the winner is the wrong way round. Martynas scores the first, third, fifth ... \
               query, and the higher score wins.",
        variants: 1,
        model: |case, _| {
            Method { compare: |martynas, vytis| vytis.cmp(&martynas), ..Method::RIGHT }.output(case)
        },
    },
    Mistake {
        name: "no-draw",
        hint: "equal scores are given to a player. They are a draw: print LYGIOSIOS.",
        variants: 2,
        model: |case, variant| {
            let comparisons: [fn(u64, u64) -> Ordering; 2] = [
                |martynas, vytis| martynas.cmp(&vytis).then(Ordering::Less),
                |martynas, vytis| martynas.cmp(&vytis).then(Ordering::Greater),
            ];
            Method { compare: comparisons[variant], ..Method::RIGHT }.output(case)
        },
    },
    Mistake {
        name: "narrow-scores",
        hint: "the scores are kept in 32 bits, which overflow. They can reach 5*10^11: use \
               `long long` or `u64`.",
        variants: 3,
        model: |case, variant| {
            let comparisons: [fn(u64, u64) -> Ordering; 3] = [
                |martynas, vytis| (martynas as i32).cmp(&(vytis as i32)),
                |martynas, vytis| (martynas as u32).cmp(&(vytis as u32)),
                |martynas, vytis| (martynas.wrapping_sub(vytis) as i32).cmp(&0),
            ];
            Method { compare: comparisons[variant], ..Method::RIGHT }.output(case)
        },
    },
];

/// The textbook binary search. `while (low <= high)` looks `LEAN` = 1 lower than `low < high`.
fn first_hit<const LEAN: usize>(row: &[u64], key: u64) -> usize {
    let (mut low, mut high) = (0, row.len());
    while low < high {
        let middle = (low + high - LEAN) / 2;
        match row[middle].cmp(&key) {
            Ordering::Less => low = middle + 1,
            Ordering::Equal => return middle + 1,
            Ordering::Greater => high = middle,
        }
    }
    0
}

/// The same value as parsing gives: both are the double nearest to the exact quotient.
fn double(size: Size) -> f64 {
    size.millionths() as f64 / 1e6
}

/// The choices in which solutions differ.
pub struct Method {
    key: fn(Size) -> u64,
    merges_equal_sizes: bool,
    /// Of a key, in the sorted row of keys.
    position: fn(&[u64], u64) -> usize,
    compare: fn(u64, u64) -> Ordering,
}

impl Method {
    pub const RIGHT: Self = Self {
        key: |size| size.hundredths.into(),
        merges_equal_sizes: false,
        position: |row, key| row.partition_point(|&other| other < key) + 1,
        compare: |martynas, vytis| martynas.cmp(&vytis),
    };

    pub fn output(&self, case: &Case) -> String {
        let mut row: Vec<u64> = case.sizes.iter().map(|&size| (self.key)(size)).collect();
        row.sort_unstable();
        if self.merges_equal_sizes {
            row.dedup();
        }
        let position = |&size| (self.position)(&row, (self.key)(size)) as u32;
        let positions: Vec<u32> = case.queries.iter().map(position).collect();
        drop(row);
        let [martynas, vytis] = scores(positions.iter().map(|&position| position as usize));
        lines(positions) + winner((self.compare)(martynas, vytis)) + "\n"
    }
}
