//! One byte for each size, so that the table nearly fits an L2 cache.
//!
//! Sizes are grouped in blocks of 16. A position is the number of pebbles before the block plus
//! the size's byte. A block with more pebbles than a byte can count is *crowded*: it gets a row
//! of 16 full numbers instead of one.

use std::fmt;
use std::hint::select_unpredictable;

use super::{COUNT, Size};
use crate::Error;

const SIZES: usize = 1_000_000;
/// A power of two, so that a mask can stand in for a bounds check.
const SLOTS: usize = SIZES.next_power_of_two();
const BLOCK: usize = 16;
const BLOCKS: usize = SLOTS / BLOCK;
/// Set in a block's entry when the rest of it is the index of the block's row.
const CROWDED: u32 = 1 << 31;

#[derive(Clone)]
struct Tables {
    bytes: Box<[u8; SLOTS]>,
    /// An entry for each block, then the rows.
    wide: Vec<u32>,
}

impl Tables {
    /// The block's row, which is made on first use.
    #[cold]
    fn row(&mut self, block: usize) -> &mut [u32] {
        if self.wide[block] & CROWDED == 0 {
            self.wide[block] = CROWDED | self.wide.len() as u32;
            self.wide.extend([0; BLOCK]);
        }
        let start = self.wide[block] & !CROWDED;
        &mut self.wide[start as usize..][..BLOCK]
    }
}

/// Counts pebbles by size. Bytes hold the counts modulo 256, and rows hold the rest.
pub(super) struct Tally(Tables);

impl Tally {
    pub fn new() -> Self {
        let bytes = vec![0; SLOTS].try_into().expect("the lengths are the same");
        Self(Tables { bytes, wide: vec![0; BLOCKS] })
    }

    #[inline(always)]
    pub fn add(&mut self, hundredths: &[u64]) {
        for &size in hundredths {
            let size = size as usize % SLOTS;
            let count = &mut self.0.bytes[size];
            *count = count.wrapping_add(1);
            if *count == 0 {
                self.0.row(size / BLOCK)[size % BLOCK] += 256;
            }
        }
    }

    pub fn into_ranking(self) -> Ranking {
        let Self(mut tables) = self;
        let mut smaller = 0;
        for block in 0..SIZES / BLOCK {
            let mut bytes = tables.bytes.as_chunks::<BLOCK>().0[block];
            let total: u32 = bytes.iter().map(|&count| u32::from(count)).sum();
            if total <= u8::MAX.into() && tables.wide[block] & CROWDED == 0 {
                tables.wide[block] = smaller;
                smaller += total;
                bytes = positions_within_block(bytes);
            } else {
                for (byte, entry) in bytes.iter_mut().zip(tables.row(block)) {
                    let count = *entry + u32::from(*byte);
                    (*byte, *entry) = (u8::from(count > 0), smaller);
                    smaller += count;
                }
            }
            tables.bytes.as_chunks_mut().0[block] = bytes;
        }
        Ranking(tables)
    }
}

/// Turns counts, at most 255 in all, into first positions; 0 stays 0.
fn positions_within_block(counts: [u8; BLOCK]) -> [u8; BLOCK] {
    // The product has, in each byte, the sum of the bytes before it.
    let smaller = u128::from_le_bytes(counts).wrapping_mul((u128::MAX / 0xFF) << 8).to_le_bytes();
    std::array::from_fn(|i| if counts[i] == 0 { 0 } else { smaller[i].wrapping_add(1) })
}

/// The pebbles in order of size.
///
/// ```
/// use olymp::pebbles::{Ranking, Size};
///
/// let size = |text: &str| text.parse::<Size>();
/// let ranking = Ranking::new([size("4.3")?, size("0.29")?, size("4.30")?, size("5")?])?;
/// assert_eq!(ranking.position(size("4.3")?), Some(2));
/// assert_eq!(ranking.position(size("5")?), Some(4));
/// assert_eq!(ranking.position(size("1")?), None);
/// # Ok::<(), olymp::Error>(())
/// ```
#[derive(Clone)]
pub struct Ranking(Tables);

impl Ranking {
    /// Ranks pebbles. O(N + 10⁶) time; 1.3 MB of memory, growing to at most 5.3 MB.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] for more than 10⁹ pebbles.
    pub fn new(sizes: impl IntoIterator<Item = Size>) -> Result<Self, Error> {
        let mut tally = Tally::new();
        for (count, size) in (1..).zip(sizes) {
            COUNT.check(count)?;
            tally.add(&[size.hundredths().into()]);
        }
        Ok(tally.into_ranking())
    }

    /// One more than the number of smaller pebbles; `None` if no pebble has this size. O(1).
    pub fn position(&self, size: Size) -> Option<u32> {
        let mut position = [0];
        self.look_up(&[size.hundredths().into()], &mut position).ok().map(|()| position[0])
    }

    /// Finds the positions of a batch, or the index of the first size that is absent.
    #[inline(always)]
    pub(super) fn look_up(&self, hundredths: &[u64], positions: &mut [u32]) -> Result<(), usize> {
        let Tables { bytes, wide } = &self.0;
        let entries = &wide[..BLOCKS];
        for (&size, position) in hundredths.iter().zip(positions.iter_mut()) {
            *position = bytes[size as usize % SLOTS].into();
        }
        for (index, (&size, position)) in hundredths.iter().zip(positions).enumerate() {
            let size = size as usize % SLOTS;
            let (byte, entry) = (*position, entries[size / BLOCK]);
            if byte == 0 {
                return Err(index);
            }
            let in_row = (entry ^ CROWDED) as usize + size % BLOCK;
            let before = wide[select_unpredictable(entry & CROWDED != 0, in_row, size / BLOCK)];
            *position = before + byte;
        }
        Ok(())
    }
}

impl fmt::Debug for Ranking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ranking").finish_non_exhaustive()
    }
}
