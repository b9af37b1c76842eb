//! Counts pebbles by size, on one thread or two.
//!
//! A count takes one byte, so that a million of them stay near the CPU. Each thread has its own
//! million, and the two share one huge page:
//!
//! ```text
//! 0                        1 MB                     2 MB
//! | the helper's counts    | the caller's counts    |
//! ```
//!
//! A byte that passes 255 wraps to 0, and the 256 pebbles are *carried* to a row of wider numbers.
//! That happens at most once in 256 pebbles, so the threads can share the rows under a lock.

use std::sync::Mutex;

use super::rows::{BLOCKS, PER_BLOCK, Rows};
use crate::Error;
use crate::helper::{lock, unwrap};
use crate::table::{self, Table, prefetch};

/// The bytes of one thread's counts: a power of two, with a byte for every size.
pub(super) const COUNTS: usize = 1 << 20;

/// How many sizes ahead the table is fetched, so that cache misses overlap.
pub(super) const AHEAD: usize = 32;

pub(super) struct Tally {
    table: Table,
    carries: Mutex<Carries>,
    /// Whether the caller, and the helper, has counted anything.
    has_counted: [bool; 2],
}

impl Tally {
    pub fn new() -> Result<Self, Error> {
        let table = Table::zeroed(2 * COUNTS / size_of::<u32>())?;
        let carries = Carries { rows: Rows::new()?, row_ends: table::zeros(BLOCKS)? };
        Ok(Self { table, carries: carries.into(), has_counted: [false; 2] })
    }

    /// The caller's counter and the helper's.
    pub fn counters(&mut self) -> [Counter<'_>; 2] {
        let [helpers, callers] = halves(&mut self.table);
        let [caller_has, helper_has] = &mut self.has_counted;
        [(callers, caller_has), (helpers, helper_has)].map(|(counts, has_counted)| Counter {
            counts,
            carries: &self.carries,
            has_counted,
        })
    }

    /// Adds the helper's counts to the caller's, in the upper half of the table.
    #[inline(always)]
    pub fn add_up(self) -> (Table, Carries) {
        const STRETCH: usize = 256;
        let Self { mut table, carries, has_counted: [_, helper_has_counted] } = self;
        let mut carries = unwrap(carries);
        if !helper_has_counted {
            return (table, carries);
        }
        let [helpers, totals] = halves(&mut table).map(|half| half.as_chunks_mut::<STRETCH>().0);
        for (stretch, (totals, helpers)) in totals.iter_mut().zip(helpers).enumerate() {
            // This loop has no branch, so it runs on vectors. The next one is rarely needed.
            let mut any_wrapped = false;
            for (total, &added) in totals.iter_mut().zip(&*helpers) {
                *total = total.wrapping_add(added);
                any_wrapped |= *total < added;
            }
            if any_wrapped {
                for place in (0..STRETCH).filter(|&place| totals[place] < helpers[place]) {
                    carries.add(stretch * STRETCH + place);
                }
            }
        }
        (table, carries)
    }
}

fn halves(table: &mut Table) -> [&mut [u8; COUNTS]; 2] {
    table.bytes_mut().as_chunks_mut().0.get_disjoint_mut([0, 1]).expect("there are two halves")
}

/// One thread's part of a [`Tally`].
pub(super) struct Counter<'a> {
    counts: &'a mut [u8; COUNTS],
    carries: &'a Mutex<Carries>,
    has_counted: &'a mut bool,
}

impl Counter<'_> {
    #[inline(always)]
    pub fn add(&mut self, hundredths: &[u64]) {
        // Both flags are in one cache line, which a write would take away from the other thread.
        if !*self.has_counted {
            *self.has_counted = true;
        }
        let (counts, carries) = (&mut *self.counts, self.carries);
        hundredths.iter().take(AHEAD).for_each(|&size| prefetch(counts, size as usize));
        let (fours, rest) = hundredths.as_chunks::<4>();
        for (turn, four) in fours.iter().enumerate() {
            if let Some(coming) = fours.get(turn + AHEAD / 4) {
                coming.iter().for_each(|&size| prefetch(counts, size as usize));
            }
            four.iter().for_each(|&size| count(counts, carries, size));
        }
        rest.iter().for_each(|&size| count(counts, carries, size));
    }
}

#[inline(always)]
fn count(counts: &mut [u8; COUNTS], carries: &Mutex<Carries>, hundredths: u64) {
    // The remainder changes nothing, and is cheaper than a check of the bounds.
    let size = hundredths as usize % COUNTS;
    counts[size] = counts[size].wrapping_add(1);
    if counts[size] == 0 {
        carry(carries, size);
    }
}

#[cold]
fn carry(carries: &Mutex<Carries>, size: usize) {
    lock(carries).add(size);
}

/// How often each size's byte has wrapped. The rows are laid out as the ranking needs them, since
/// it takes them over.
pub(super) struct Carries {
    pub rows: Rows,
    /// For each block, the index just past its row, or 0 if it has no row.
    row_ends: Vec<u32>,
}

impl Carries {
    fn add(&mut self, size: usize) {
        let index = self.row_of(size / PER_BLOCK) + size % PER_BLOCK;
        self.rows.set(index, self.rows.get(index) + 1);
    }

    #[inline(always)]
    pub fn has_row(&self, block: usize) -> bool {
        !self.rows.is_empty() && self.row_ends[block] != 0
    }

    /// Where the block's row starts. It is made on first use.
    pub fn row_of(&mut self, block: usize) -> usize {
        if !self.has_row(block) {
            self.row_ends[block] = (self.rows.add() + PER_BLOCK) as u32;
        }
        self.row_ends[block] as usize - PER_BLOCK
    }
}
