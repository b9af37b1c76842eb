//! Running totals, and a table on a threshold's top bits that says where to look in them.

use std::fmt;

use super::{COUNT, VALUE, sort};
use crate::Error;

/// Totals compared at once. Only a bucket with more needs a binary search.
const WINDOW: usize = 8;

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
    /// The totals of the best 1, 2, … tasks; the last is repeated to fill a window.
    sums: Vec<u64>,
    /// For each bucket of 2^`shift` thresholds, how many sums are below all of them.
    starts: Vec<u32>,
    shift: u32,
}

impl Tasks {
    /// Sorts tasks by their values. O(N) time, and at most 16 bytes of memory for each.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] unless there are 1 to 10⁸ values, each from 1 to 10⁹; and
    /// [`Error::OutOfMemory`].
    pub fn new(values: impl IntoIterator<Item = u32>) -> Result<Self, Error> {
        let mut checked = Vec::new();
        for value in values {
            VALUE.check(value.into())?;
            COUNT.check(checked.len() as u64 + 1)?;
            checked.try_reserve(1).map_err(Error::out_of_memory)?;
            checked.push(value);
        }
        COUNT.check(checked.len() as u64)?;
        Self::from_checked(checked)
    }

    pub(super) fn from_checked(mut values: Vec<u32>) -> Result<Self, Error> {
        let count = values.len();
        let mut starts = reserved(count)?;
        starts.resize(count, 0);
        sort::descending(&mut values, &mut starts);

        let (mut sums, mut total) = (reserved(count + WINDOW)?, 0);
        sums.extend(values.into_iter().map(|value| {
            total += u64::from(value);
            total
        }));
        sums.extend([total; WINDOW]);

        // Buckets wider than the mean value are no more than the tasks, so they fit in `starts`.
        let shift = (total / count as u64).ilog2() + 1;
        starts.truncate((total >> shift) as usize + 1);
        starts.fill(u32::MAX);
        for (index, sum) in sums.iter().enumerate().rev() {
            starts[(sum >> shift) as usize] = index as u32;
        }
        let mut next = u32::MAX;
        for start in starts.iter_mut().rev() {
            next = next.min(*start);
            *start = next;
        }
        Ok(Self { sums, starts, shift })
    }

    /// The sum of all values. O(1).
    pub fn total(&self) -> u64 {
        self.sums[self.sums.len() - 1]
    }

    /// The fewest tasks whose values reach `threshold`; `None` if it is above the total.
    /// O(1) on average over all thresholds, O(log N) at worst.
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
        let bucket = |threshold: u64| (threshold >> self.shift) as usize;
        // A loop of its own lets the cache misses overlap.
        for (answer, &threshold) in answers.iter_mut().zip(thresholds) {
            *answer = self.starts[bucket(threshold)];
        }
        for (answer, &threshold) in answers.iter_mut().zip(thresholds) {
            let sums = &self.sums[*answer as usize..];
            // AVX2 compares only signed numbers.
            let falls_short = |sum: &u64| (*sum as i64) < threshold as i64;
            let mut short = sums[..WINDOW].iter().filter(|sum| falls_short(sum)).count();
            if short == WINDOW {
                let next = self.starts.get(bucket(threshold) + 1);
                let crowd = next.map_or(sums.len(), |next| (next - *answer) as usize);
                short = sums[..crowd].partition_point(falls_short);
            }
            *answer += short as u32 + 1;
        }
    }
}

fn reserved<T>(capacity: usize) -> Result<Vec<T>, Error> {
    let mut empty = Vec::new();
    empty.try_reserve_exact(capacity).map_err(Error::out_of_memory)?;
    Ok(empty)
}

impl fmt::Debug for Tasks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tasks").field("total", &self.total()).finish_non_exhaustive()
    }
}
