//! Running totals, and a table on a threshold's top bits that says where to look in them.
//!
//! The table brings a search within 2^31 of its threshold. There the low 32 bits of two numbers
//! tell which is smaller, so the totals can take the place of the values they come from.

use std::fmt;

use super::{COUNT, VALUE, sort};
use crate::Error;
use crate::table::{Table, prefetch};

/// Totals compared at once. Only a bucket with more needs a binary search.
const WINDOW: usize = 4;

/// Gathers values in a table that has room for what they become.
pub(super) struct Values {
    table: Table,
    count: usize,
    expected: usize,
}

impl Values {
    /// As many as fit one huge page. A header's word earns no more memory than that.
    const FIRST_ROOM: usize = (1 << 18) - WINDOW;

    pub fn expecting(count: usize) -> Result<Self, Error> {
        let table = Table::zeroed(2 * count.min(Self::FIRST_ROOM) + WINDOW)?;
        Ok(Self { table, count: 0, expected: count })
    }

    #[inline(always)]
    pub fn add(&mut self, values: &[u64]) -> Result<(), Error> {
        let count = self.count + values.len();
        if self.table.len() < 2 * count + WINDOW {
            // The last step goes no further than it must.
            let room =
                if (count..4 * count).contains(&self.expected) { self.expected } else { 2 * count };
            let mut larger = Table::zeroed(2 * room + WINDOW)?;
            larger[..self.count].copy_from_slice(&self.table[..self.count]);
            self.table = larger;
        }
        for (slot, &value) in self.table[self.count..].iter_mut().zip(values) {
            *slot = value as u32;
        }
        self.count = count;
        Ok(())
    }

    /// There must be at least one value.
    pub fn into_tasks(self) -> Tasks {
        let Self { mut table, count, .. } = self;
        let (values, sums) = table[..2 * count].split_at_mut(count);
        let total: u64 = values.iter().map(|&value| u64::from(value)).sum();
        sort::descending(values, sums);

        // Buckets wider than the mean value are no more than the tasks, so they fit in their place.
        let shift = (total / count as u64).ilog2() + 1;
        let starts = &mut values[..=(total >> shift) as usize];
        // A bucket that holds no sum starts where the next one does.
        starts.fill(u32::MAX);
        let mut sum = total;
        for (index, value) in sums.iter_mut().enumerate().rev() {
            starts[(sum >> shift) as usize] = index as u32;
            sum -= u64::from(std::mem::replace(value, sum as u32));
        }
        let mut next = u32::MAX;
        for start in starts.iter_mut().rev() {
            next = next.min(*start);
            *start = next;
        }
        Tasks { table, count, shift, total }
    }
}

/// A contest's tasks, ready to say how many reach a score.
///
/// ```
/// let tasks = olymp::threshold::Tasks::new([3, 2, 1, 1, 5, 1])?;
/// assert_eq!(tasks.total(), 13);
/// assert_eq!(tasks.fewest(9), Some(3));
/// assert_eq!(tasks.fewest(14), None);
/// # Ok::<(), olymp::Error>(())
/// ```
#[derive(Clone)]
pub struct Tasks {
    /// First the *starts*: for each bucket of 2^`shift` thresholds, how many sums are below all
    /// of them. From index `count` on the *sums*: the low bits of the totals of the best 1, 2, …
    /// tasks, and a window of padding.
    table: Table,
    count: usize,
    shift: u32,
    total: u64,
}

impl Tasks {
    /// Sorts tasks by their values. O(N) time, and 8 to 24 bytes of memory for each. On Linux,
    /// memory beyond 256 KB comes in steps of 2 MB.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] unless there are 1 to 10⁸ values, each from 1 to 10⁹; and
    /// [`Error::OutOfMemory`].
    pub fn new(values: impl IntoIterator<Item = u32>) -> Result<Self, Error> {
        let mut checked = Values::expecting(1)?;
        for value in values {
            VALUE.check(value.into())?;
            COUNT.check(checked.count as u64 + 1)?;
            checked.add(&[value.into()])?;
        }
        COUNT.check(checked.count as u64)?;
        Ok(checked.into_tasks())
    }

    /// The sum of all values. O(1).
    pub fn total(&self) -> u64 {
        self.total
    }

    /// The fewest tasks whose values reach `threshold`; `None` if it is above the total, and 0
    /// for 0. O(1) on average over all thresholds, O(log N) at worst.
    pub fn fewest(&self, threshold: u64) -> Option<u32> {
        let mut answer = [0];
        if (1..=self.total()).contains(&threshold) {
            self.look_up(&[threshold], &mut answer);
        }
        (threshold <= self.total()).then_some(answer[0])
    }

    /// Answers a batch of thresholds, each from 1 to the total.
    #[inline(always)]
    pub(super) fn look_up(&self, thresholds: &[u64], answers: &mut [u32]) {
        let ((starts, sums), shift) = (self.table.split_at(self.count), self.shift);
        let starts = &starts[..=(self.total >> shift) as usize];
        // A loop of its own lets the cache misses overlap.
        for (answer, &threshold) in answers.iter_mut().zip(thresholds) {
            *answer = starts[(threshold >> shift) as usize];
            prefetch(sums, *answer as usize);
        }
        for (answer, &threshold) in answers.iter_mut().zip(thresholds) {
            let start = *answer as usize;
            // True up to the first sum that is enough; those after it may be too far to tell.
            let falls_short = |sum: &u32| (sum.wrapping_sub(threshold as u32) as i32) < 0;
            let window = &sums[start..][..WINDOW];
            let flags = std::array::from_fn(|place| u8::from(falls_short(&window[place])) * 0xFF);
            let mut short = u32::from_le_bytes(flags).trailing_ones() as usize / 8;
            if short == WINDOW {
                let next = starts.get((threshold >> shift) as usize + 1);
                let end = next.map_or(self.count, |&next| next as usize);
                short = sums[start..end].partition_point(falls_short);
            }
            *answer += short as u32 + 1;
        }
    }
}

impl fmt::Debug for Tasks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tasks").field("total", &self.total()).finish_non_exhaustive()
    }
}
