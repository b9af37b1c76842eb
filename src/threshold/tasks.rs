//! Answers a threshold in constant time, from two numbers of 32 bits for each task.
//!
//! Turn the question round. The points that a threshold leaves of the total are *slack*, and the
//! best use of slack is to skip the cheapest tasks. So keep the *sums* of the 1, 2, 3, … cheapest
//! values: as many tasks can be skipped as there are sums within the slack.
//!
//! To count those sums without a search, cut the possible slacks into *buckets*, and store each
//! bucket's *start*: the number of sums below it. If no bucket holds more than four sums, one
//! comparison of four finishes the count. No single width would do, since sums lie close together
//! among cheap tasks and far apart among dear ones. So each *octave* of slacks, from a power of two
//! to the next, has a width of its own: the widest power of two that is at most four times the
//! value of the octave's first task. Later tasks are worth no less, so at most four sums fit.
//!
//! ```text
//! values     1  1  1  1  1  1  1  1  1  1   2   9
//! sums       1  2  3  4  5  6  7  8  9  10  12  21
//!
//! octave     0   1   2-3   4-7   8-15          16-31
//! bucket     0   1   2-3   4-7   8-11  12-15   16-31
//! start      0   0   1     3     7     10      11
//! ```
//!
//! A threshold of 12 leaves a slack of 21 − 12 = 9. Its bucket starts at 7, and of the next sums
//! (8, 9, 10, 12) two are within the slack. So 9 tasks can be skipped, and 3 must be solved.
//!
//! A sum that matters is less than 2³¹ away from the slack. That near, the low 32 bits of two
//! numbers tell which is smaller, so only those are kept, in the place of the sorted values.
//!
//! An octave's width is more than twice the value of any task in the octave before, which is half
//! as long. So it has no more buckets than that one has tasks, give or take two, and the starts
//! fit where the unsorted values were:
//!
//! ```text
//! 0                                N + MORE_BUCKETS
//! | the values, later the starts   | the sorted values, later the sums | WINDOW |
//! ```

use std::fmt;
use std::iter::zip;

use super::values::{SPARE, Values};
use super::{COUNT, VALUE, sort};
use crate::Error;
use crate::helper::Helper;
use crate::table::{Table, prefetch};

/// The most sums in a bucket. They are compared at once.
const WINDOW: usize = 4;
/// One for each number of bits that a slack can have.
const OCTAVES: usize = 64;
/// How many more buckets than tasks there can be.
const MORE_BUCKETS: usize = SPARE - WINDOW;
const _: () = assert!(MORE_BUCKETS > 2 * OCTAVES);
/// Thresholds take each step of a look-up in groups of so many.
const GROUP: usize = 8;
/// The groups between two steps.
const LAG: usize = 4;

/// How an octave is cut into buckets.
#[derive(Clone, Copy, Default)]
struct Octave {
    /// A bucket is 2 to this power wide.
    shift: u32,
    /// Added to a shifted slack, with wrapping, this gives the bucket's number.
    offset: u32,
}

impl Octave {
    #[inline(always)]
    fn bucket(self, slack: u64) -> usize {
        ((slack >> self.shift) as u32).wrapping_add(self.offset) as usize
    }
}

/// A contest's tasks, ready to say how many reach a score.
///
/// ```
/// let tasks = olymp::threshold::Tasks::new([3, 2, 1, 1, 5, 1])?;
/// assert_eq!((tasks.len(), tasks.total()), (6, 13));
/// assert_eq!(tasks.fewest(9), Some(3));
/// assert_eq!(tasks.fewest(14), None);
/// # Ok::<(), olymp::Error>(())
/// ```
#[derive(Clone)]
pub struct Tasks {
    table: Table,
    octaves: [Octave; OCTAVES],
    count: usize,
    total: u64,
}

#[expect(clippy::len_without_is_empty, reason = "there is always a task")]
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
        Ok(Self::of(checked, None))
    }

    /// The number of tasks, which is at least 1. O(1).
    pub fn len(&self) -> usize {
        self.count
    }

    /// The sum of all values. O(1).
    pub fn total(&self) -> u64 {
        self.total
    }

    /// The fewest tasks whose values reach `threshold`; `None` if it is above the total, and 0
    /// for 0. O(1).
    pub fn fewest(&self, threshold: u64) -> Option<u32> {
        let mut answer = [0];
        if (1..=self.total()).contains(&threshold) {
            self.look_up(&[threshold], &mut answer);
        }
        (threshold <= self.total()).then_some(answer[0])
    }

    /// There must be at least one value.
    pub(super) fn of(Values { mut table, count, .. }: Values, helper: Option<&mut Helper>) -> Self {
        let (starts, sums) = table.split_at_mut(count + MORE_BUCKETS);
        let sums = &mut sums[..count];
        sort::ascending(&mut starts[..count], sums, helper);
        let (octaves, total) = index(sums, starts);
        Self { table, octaves, count, total }
    }

    /// Answers a batch of thresholds, each from 1 to the total.
    #[inline(always)]
    pub(super) fn look_up(&self, thresholds: &[u64], answers: &mut [u32]) {
        let Self { count, total, .. } = *self;
        let (starts, sums) = self.table.split_at(count + MORE_BUCKETS);
        // A slot holds its threshold's bucket, then the bucket's start, and at last the answer.
        let find_bucket = |(slot, &threshold): (&mut u32, &u64)| {
            let slack = total - threshold;
            let bits = (u64::BITS - slack.leading_zeros()) as usize;
            *slot = self.octaves[bits % OCTAVES].bucket(slack) as u32;
            prefetch(starts, *slot as usize);
        };
        let find_start = |slot: &mut u32| {
            *slot = starts[*slot as usize];
            prefetch(sums, *slot as usize);
        };
        let find_answer = |(slot, &threshold): (&mut u32, &u64)| {
            let window = sums[*slot as usize..].first_chunk().expect("a window follows the sums");
            *slot = count as u32 - *slot - sums_within(window, total - threshold);
        };
        let (groups, rest) = thresholds.as_chunks::<GROUP>();
        let (slots, last_slots) = answers[..thresholds.len()].as_chunks_mut::<GROUP>();
        // Each step runs a few groups behind the one before, whose memory has arrived by then.
        for turn in 0..groups.len() + 2 * LAG {
            let behind = |lag| turn.checked_sub(lag).filter(|&group| group < groups.len());
            if let Some(group) = behind(0) {
                zip(&mut slots[group], &groups[group]).for_each(find_bucket);
            }
            if let Some(group) = behind(LAG) {
                slots[group].iter_mut().for_each(find_start);
            }
            if let Some(group) = behind(2 * LAG) {
                zip(&mut slots[group], &groups[group]).for_each(find_answer);
            }
        }
        for (slot, threshold) in zip(last_slots, rest) {
            find_bucket((slot, threshold));
            find_start(slot);
            find_answer((slot, threshold));
        }
    }
}

impl fmt::Debug for Tasks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { count, total, .. } = self;
        f.debug_struct("Tasks").field("len", count).field("total", total).finish_non_exhaustive()
    }
}

/// Turns sorted values into sums, and fills in the starts. Returns the octaves and the total.
fn index(values: &mut [u32], starts: &mut [u32]) -> ([Octave; OCTAVES], u64) {
    let mut octaves = [Octave::default(); OCTAVES];
    let mut buckets = 0;
    let mut task = 0;
    let mut sum = 0;
    starts[0] = 0;
    for (bits, octave) in octaves.iter_mut().enumerate() {
        let Some(&first_value) = values.get(task) else { break };
        let end = 1_u64 << bits;
        let shift = (WINDOW as u64 * u64::from(first_value)).ilog2();
        // The octave begins at half of its end. That slack must fall in the first unused bucket.
        let offset = (buckets as u32).wrapping_sub(((end / 2) >> shift) as u32);
        *octave = Octave { shift, offset };
        let next_buckets = octave.bucket(end - 1) + 1;

        // A bucket's start is the number of sums in all earlier buckets. So each sum writes how many
        // there are so far into the bucket after its own, and the last one to do so is right.
        let starts = &mut starts[..=next_buckets];
        starts[buckets + 1..].fill(0);
        while let Some(value) = values.get_mut(task)
            && sum + u64::from(*value) < end
        {
            sum += u64::from(*value);
            *value = sum as u32;
            task += 1;
            starts[octave.bucket(sum) + 1] = task as u32;
        }
        // Nothing was written after an empty bucket. There the start is the same as the one before.
        let mut latest = 0;
        for start in &mut starts[buckets..] {
            latest = latest.max(*start);
            *start = latest;
        }
        buckets = next_buckets;
    }
    (octaves, sum)
}

/// How many sums of the window are at most `slack`.
#[inline(always)]
fn sums_within(window: &[u32; WINDOW], slack: u64) -> u32 {
    // The first sum beyond the slack turns its difference negative, which sets the top bit. Later
    // ones may be too far off to tell.
    (top_bits(window.map(|sum| (slack as u32).wrapping_sub(sum))) | 1 << WINDOW).trailing_zeros()
}

/// One bit for each number, the lowest for the first.
#[inline(always)]
fn top_bits(numbers: [u32; WINDOW]) -> u32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has this instruction, and any 16 bytes are a valid vector.
    return unsafe {
        use std::arch::x86_64::{__m128, _mm_movemask_ps};
        _mm_movemask_ps(std::mem::transmute::<[u32; WINDOW], __m128>(numbers)) as u32
    };
    #[cfg(not(target_arch = "x86_64"))]
    numbers.iter().rfold(0, |bits, number| bits << 1 | number >> 31)
}
