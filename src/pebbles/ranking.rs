//! The position of every size, in a table so small that a look-up misses the cache at most once.
//!
//! A full number for each of the 10⁶ sizes would take 4 MB. But neighbouring sizes have nearly
//! the same position, so they can share most of it. Twelve sizes form a *block* of 16 bytes:
//!
//! ```text
//! | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 |      head      |
//!   a byte for each size: its position within the     the pebbles in
//!   block, or 0 if no pebble has that size            earlier blocks
//! ```
//!
//! A position is the head plus the size's byte. Say that 40 pebbles are smaller than 0.12, where
//! the second block starts, and that this block holds 0.13, 0.13, 0.13, 0.14 and 0.17:
//!
//! ```text
//! size      0.12  0.13  0.14  0.15  0.16  0.17  ...  head
//! count        0     3     1     0     0     1
//! byte         0     1     4     0     0     5         40     0.14 is at 40 + 4
//! ```
//!
//! A block of more than 255 pebbles is *crowded*: one head cannot serve all its bytes. So its head
//! points to a *row* in a second table, where each size has a head of its own, counted in steps of
//! 255. With 1000 smaller pebbles, a size's position is 1001 = 3 × 255 + 236: its number in the row
//! is 3, and its byte is 236.

use std::fmt;
use std::hint::select_unpredictable;

use super::rows::{BLOCKS, PER_BLOCK, Rows};
use super::tally::{AHEAD, COUNTS, Tally};
use super::{COUNT, Size};
use crate::Error;
use crate::table::{Table, prefetch};
use crate::text::Kernel;

const BLOCK_BYTES: usize = PER_BLOCK + size_of::<u32>();
/// The blocks are built in the memory of the tally.
const TABLE_BYTES: usize = 2 * COUNTS;
/// Set in a head when the rest of it is the index of its row's first number.
const CROWDED: u32 = 1 << 31;
/// What a number in a row counts. A byte adds from 1 to this.
const STEP: u32 = 255;

/// The pebbles in order of size.
///
/// ```
/// use olymp::pebbles::{Ranking, Size};
///
/// let size = |text: &str| text.parse::<Size>();
/// let ranking = Ranking::new([size("4.3")?, size("0.29")?, size("4.30")?, size("5")?])?;
/// assert_eq!(ranking.len(), 4);
/// assert_eq!(ranking.position(size("4.3")?), Some(2));
/// assert_eq!(ranking.position(size("5")?), Some(4));
/// assert_eq!(ranking.position(size("1")?), None);
/// # Ok::<(), olymp::Error>(())
/// ```
#[derive(Clone)]
pub struct Ranking {
    blocks: Table,
    rows: Rows,
    count: u32,
}

impl Ranking {
    /// Ranks pebbles. O(N + 10⁶) time; 2 MB of memory, growing to at most 5.5 MB.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] for more than 10⁹ pebbles, and [`Error::OutOfMemory`].
    pub fn new(sizes: impl IntoIterator<Item = Size>) -> Result<Self, Error> {
        let mut tally = Tally::new()?;
        let [mut counter, _] = tally.counters();
        for (number, size) in (1..).zip(sizes) {
            COUNT.check(number)?;
            counter.add(&[size.hundredths().into()]);
        }
        Ok(Self::of(tally))
    }

    /// The number of pebbles. O(1).
    pub fn len(&self) -> usize {
        self.count as usize
    }

    /// Whether there are no pebbles. O(1).
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Whether a pebble has this size. O(1).
    pub fn contains(&self, size: Size) -> bool {
        self.position(size).is_some()
    }

    /// One more than the number of smaller pebbles; `None` if no pebble has this size. O(1).
    pub fn position(&self, size: Size) -> Option<u32> {
        let mut position = [0];
        self.look_up(&[size.hundredths().into()], &mut position).ok().map(|()| position[0])
    }

    pub(super) fn of(tally: Tally) -> Self {
        Kernel::best().accelerate(
            #[inline(always)]
            || Self::build(tally),
        )
    }

    /// Turns the counts in the upper half of the table into blocks from its start. The blocks end
    /// at 1.33 MB, and never catch up with the counts that are still to be read.
    #[inline(always)]
    fn build(tally: Tally) -> Self {
        let (mut table, mut carries) = tally.add_up();
        let bytes = &mut table.bytes_mut()[..TABLE_BYTES];
        let mut smaller = 0;
        for block in 0..BLOCKS {
            let counts = bytes[COUNTS + block * PER_BLOCK..].first_chunk().expect("there is slack");
            let counts = u128::from_le_bytes(*counts) & in_each_place(0xFF);
            let (places, head) = if carries.has_row(block) || is_over_255(counts) {
                let row = carries.row_of(block);
                (fill_row(&mut carries.rows, row, counts, &mut smaller), CROWDED | row as u32)
            } else if counts == 0 {
                // With few pebbles, nearly every block is empty.
                (0, smaller)
            } else {
                let (positions, total) = positions_within(counts);
                smaller += total;
                (positions, smaller - total)
            };
            let block_bytes = (places | u128::from(head) << (8 * PER_BLOCK)).to_le_bytes();
            bytes[block * BLOCK_BYTES..][..BLOCK_BYTES].copy_from_slice(&block_bytes);
        }
        Self { blocks: table, rows: carries.rows, count: smaller }
    }

    /// Finds the positions of a batch, or the index of the first size that is absent.
    #[inline(always)]
    pub(super) fn look_up(&self, hundredths: &[u64], positions: &mut [u32]) -> Result<(), usize> {
        let bytes = self.blocks.bytes().first_chunk().expect("the table is the tally's");
        // The slots first hold where to look.
        for (slot, &size) in positions.iter_mut().zip(hundredths) {
            *slot = index_of_byte(size as u32);
        }
        let is_crowded = |head: u32| head & CROWDED != 0;
        let in_row = |head: u32, place: usize| (head ^ CROWDED) as usize + place;
        // Each kind of table gets a loop of its own.
        match self.rows.narrow() {
            Some([]) => replace_indices(bytes, positions, |head, _| head),
            Some(rows) => replace_indices(bytes, positions, |head, place| {
                // The CPU cannot guess whether a block is crowded, so a row is read either way.
                let steps = rows[select_unpredictable(is_crowded(head), in_row(head, place), 0)];
                select_unpredictable(is_crowded(head), STEP * u32::from(steps), head)
            }),
            None => replace_indices(bytes, positions, |head, place| {
                if is_crowded(head) { STEP * self.rows.get(in_row(head, place)) } else { head }
            }),
        }
    }
}

impl fmt::Debug for Ranking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ranking").field("len", &self.len()).finish_non_exhaustive()
    }
}

/// A size's byte stands behind those of all smaller sizes, and the heads of all earlier blocks.
#[inline(always)]
fn index_of_byte(size: u32) -> u32 {
    size + size / PER_BLOCK as u32 * size_of::<u32>() as u32
}

/// Replaces the index of each size's byte by its position, up to the first size that is absent.
/// `base` says what the byte is added to, from the block's head and the size's place in the block.
#[inline(always)]
fn replace_indices(
    bytes: &[u8; TABLE_BYTES],
    slots: &mut [u32],
    base: impl Fn(u32, usize) -> u32,
) -> Result<(), usize> {
    let replace = |slot: &mut u32| {
        // The remainder changes nothing, and is cheaper than a check of the bounds.
        let index = *slot as usize % TABLE_BYTES;
        let head = &bytes[index / BLOCK_BYTES * BLOCK_BYTES + PER_BLOCK..];
        let head = u32::from_le_bytes(*head.first_chunk().expect("a block ends with its head"));
        *slot = base(head, index % BLOCK_BYTES) + u32::from(bytes[index]);
        bytes[index] != 0
    };
    slots.iter().take(AHEAD).for_each(|&index| prefetch(bytes, index as usize));
    let (fours, rest) = slots.as_chunks_mut::<4>();
    for turn in 0..fours.len() {
        if let Some(coming) = fours.get(turn + AHEAD / 4) {
            coming.iter().for_each(|&index| prefetch(bytes, index as usize));
        }
        for (place, slot) in fours[turn].iter_mut().enumerate() {
            if !replace(slot) {
                return Err(4 * turn + place);
            }
        }
    }
    for (place, slot) in rest.iter_mut().enumerate() {
        if !replace(slot) {
            return Err(4 * fours.len() + place);
        }
    }
    Ok(())
}

// A block's twelve bytes are worked on all at once, as the low bytes of a `u128`.

const fn in_each_place(byte: u8) -> u128 {
    u128::from_le_bytes([byte; 16]) >> (8 * (16 - PER_BLOCK))
}

#[inline(always)]
fn is_over_255(counts: u128) -> bool {
    // Twelve counts below 16 cannot be, which spares most blocks the sum.
    counts & in_each_place(0xF0) != 0
        && counts.to_le_bytes().iter().map(|&count| u32::from(count)).sum::<u32>() > 255
}

/// The bytes of a block that is not crowded, and the number of its pebbles.
#[inline(always)]
fn positions_within(counts: u128) -> (u128, u32) {
    // Multiplying by a 1 in every byte but the first adds each count to all the later bytes. So
    // each byte gets the number of smaller pebbles in the block, and the thirteenth gets the total.
    let smaller = counts.wrapping_mul(in_each_place(1) << 8);
    let total = (smaller >> (8 * PER_BLOCK)) as u8;
    // `present` has a 1 in each byte whose count is not 0. Adding 0x7F to a count's low seven bits
    // sets its top bit unless they are all 0, and cannot spill into the next byte.
    let top_bits = ((counts & in_each_place(0x7F)) + in_each_place(0x7F)) | counts;
    let present = top_bits >> 7 & in_each_place(1);
    // A size that is present stands one after the smaller pebbles. Any other gets 0.
    ((smaller + present) & (present * 0xFF), total.into())
}

/// Works out the positions in a crowded block, and adds its pebbles to `smaller`.
///
/// At first a size's count is in two parts: the row has how often it reached 256, and `counts` has
/// the rest. Its position is stored in two parts as well: the row gets the whole steps of 255, and
/// the rest is returned as the size's byte.
fn fill_row(rows: &mut Rows, row: usize, counts: u128, smaller: &mut u32) -> u128 {
    let mut bytes = counts.to_le_bytes();
    for (index, byte) in (row..).zip(&mut bytes[..PER_BLOCK]) {
        let count = 256 * rows.get(index) + u32::from(*byte);
        rows.set(index, *smaller / STEP);
        *byte = if count > 0 { (*smaller % STEP + 1) as u8 } else { 0 };
        *smaller += count;
    }
    u128::from_le_bytes(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Shares `counts` between the two counters as `helpers_share` says, and checks every position.
    fn assert_ranked(counts: &[(usize, usize)], helpers_share: fn(usize) -> usize) {
        let mut tally = Tally::new().unwrap();
        let [mut caller, mut helper] = tally.counters();
        for &(size, count) in counts {
            let batch = [size as u64; 1000];
            let share = helpers_share(count);
            for (counter, count) in [(&mut helper, share), (&mut caller, count - share)] {
                (0..count / batch.len()).for_each(|_| counter.add(&batch));
                counter.add(&batch[..count % batch.len()]);
            }
        }
        let (ranking, mut smaller) = (Ranking::of(tally), 0);
        for &(size, count) in counts {
            let position = ranking.position(Size::from_hundredths(size as u32).unwrap());
            assert_eq!(position, (count > 0).then_some(smaller as u32 + 1), "{size} in {counts:?}");
            smaller += count;
        }
        assert_eq!(ranking.len(), smaller);
    }

    #[test]
    fn counts_around_the_range_of_a_byte_at_the_edges_of_a_block() {
        for first in [PER_BLOCK, (BLOCKS - 2) * PER_BLOCK] {
            let last = first + PER_BLOCK - 1;
            for count in [15, 16, 253, 254, 255, 256, 257, 511, 512, 65_536] {
                for [at_first, at_last] in [[count, 0], [count, 1], [1, count], [count; 2]] {
                    let counts =
                        [(first - 1, 1), (first, at_first), (last, at_last), (last + 1, 1)];
                    assert_ranked(&counts, |_| 0);
                    assert_ranked(&counts, |count| count / 2);
                }
            }
        }
    }

    #[test]
    fn counts_and_positions_around_the_range_of_two_bytes_in_a_row() {
        for edge in [(STEP as usize) << u16::BITS, 256 << u16::BITS] {
            let counts = [(0, edge - 1), (1, 1), (2, 1), (PER_BLOCK, edge), (9 * PER_BLOCK, 300)];
            assert_ranked(&counts, |count| count / 2);
        }
    }

    #[test]
    fn a_block_that_small_counts_fill_or_crowd() {
        for count in [15, 255 / PER_BLOCK, 255 / PER_BLOCK + 1] {
            assert_ranked(&Vec::from_iter((0..3 * PER_BLOCK).map(|size| (size, count))), |_| 1);
        }
    }
}
