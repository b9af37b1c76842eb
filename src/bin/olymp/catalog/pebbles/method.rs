//! A solution of pebbles, with a setting for each thing that solutions get wrong.
//!
//! It works in four steps: turn each size into a key, sort the keys into a row, find each query's
//! position in the row, and compare the scores.
//!
//! ```text
//! sizes    4.3  1  4.30      keys    430 100 430      row    100 430 430
//! the query 4.3 has one smaller key before it, so its position is 2
//! ```

use std::cmp::Ordering;

use super::{Case, Size, scores, winner};
use crate::catalog::lines;

pub struct Method {
    pub key: fn(Size) -> u64,
    pub is_reversed: bool,
    pub sort: fn(&mut [u64]),
    pub merges_equal_sizes: bool,
    /// Finds a key in the row, and gives its position, counted from 1.
    pub position: fn(&[u64], u64) -> usize,
    pub counts_from_zero: bool,
    /// Takes Martynas's score and Vytis's.
    pub compare: fn(u64, u64) -> Ordering,
    pub swaps_players: bool,
    /// How equal scores are taken.
    pub draw: Ordering,
}

impl Default for Method {
    fn default() -> Self {
        Self {
            key: |size| size.hundredths.into(),
            is_reversed: false,
            sort: <[u64]>::sort_unstable,
            merges_equal_sizes: false,
            position: |row, key| row.partition_point(|&other| other < key) + 1,
            counts_from_zero: false,
            compare: |martynas, vytis| martynas.cmp(&vytis),
            swaps_players: false,
            draw: Ordering::Equal,
        }
    }
}

impl Method {
    pub fn output(&self, case: &Case) -> String {
        let key = |size| if self.is_reversed { !(self.key)(size) } else { (self.key)(size) };
        let mut row: Vec<u64> = case.sizes.iter().copied().map(key).collect();
        (self.sort)(&mut row);
        if self.merges_equal_sizes {
            row.dedup();
        }
        let position = |&size| {
            (self.position)(&row, key(size)).saturating_sub(self.counts_from_zero.into()) as u32
        };
        let positions: Vec<u32> = case.queries.iter().map(position).collect();
        drop(row);
        let [martynas, vytis] = scores(positions.iter().map(|&position| position as usize));
        let outcome = (self.compare)(martynas, vytis);
        let outcome = if self.swaps_players { outcome.reverse() } else { outcome };
        lines(positions) + winner(outcome.then(self.draw)) + "\n"
    }
}

/// A binary search that stops at the first equal key that it meets, and gives 0 if it meets none.
/// `while (low <= high)` looks `LEAN` = 1 lower than `while (low < high)`.
pub fn first_hit<const LEAN: usize>(row: &[u64], key: u64) -> usize {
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

/// `lower_bound`, step for step, because on an unsorted row the steps decide the result.
pub fn halving(row: &[u64], key: u64) -> usize {
    let (mut low, mut high) = (0, row.len());
    while low < high {
        let middle = (low + high) / 2;
        if row[middle] < key { low = middle + 1 } else { high = middle }
    }
    low + 1
}

/// Looks from the left for the key itself. It is slow, so only small inputs get it.
pub fn scanning(row: &[u64], key: u64) -> usize {
    const LONGEST: usize = 2000;
    row.iter().take(LONGEST).position(|&other| other == key).map_or(0, |index| index + 1)
}
