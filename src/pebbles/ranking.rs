//! A byte for each size, so that the table nearly fits an L2 cache and a look-up misses it once.
//!
//! A block of 16 bytes serves 12 sizes. Its head is the number of pebbles before the block, and a
//! size's byte is its position within the block, or 0 if it is absent. A block with more pebbles
//! than a byte can count is *crowded*: its head points to a row of 12 full numbers.

use std::fmt;
use std::hint::select_unpredictable;

use super::{COUNT, SIZE, Size};
use crate::Error;
use crate::table::{Table, prefetch};
use crate::text::BATCH;

const BLOCK: usize = 16;
const PER_BLOCK: usize = 12;
const BLOCKS: usize = (SIZE.max as usize + 1).div_ceil(PER_BLOCK);
/// Set in a head when the rest of it is the index of a row.
const CROWDED: u32 = 1 << 31;

/// How many sizes ahead the table is fetched, so that cache misses overlap.
const AHEAD: usize = 48;

/// The sizes' bytes, then the head.
type Block = [u8; BLOCK];

/// The index of a size's byte in the table.
#[inline(always)]
fn locate(hundredths: u64) -> u32 {
    let size = hundredths as u32;
    size + size / PER_BLOCK as u32 * (BLOCK - PER_BLOCK) as u32
}

/// Locates a batch, and pads it for looking ahead.
#[inline(always)]
fn locate_all(hundredths: &[u64]) -> [u32; BATCH + AHEAD] {
    let mut indices = [0; BATCH + AHEAD];
    indices.iter_mut().zip(hundredths).for_each(|(index, &size)| *index = locate(size));
    indices
}

#[inline(always)]
fn head(block: &Block) -> u32 {
    u32::from_le_bytes(*block.last_chunk().expect("a block is longer than its head"))
}

/// The block's row, which is made on first use.
#[cold]
fn row<'a>(block: &mut Block, rows: &'a mut Vec<u32>) -> &'a mut [u32] {
    if head(block) & CROWDED == 0 {
        block[PER_BLOCK..].copy_from_slice(&(CROWDED | rows.len() as u32).to_le_bytes());
        rows.extend([0; PER_BLOCK]);
    }
    &mut rows[(head(block) ^ CROWDED) as usize..][..PER_BLOCK]
}

#[inline(always)]
fn count(bytes: &mut [u8], rows: &mut Vec<u32>, index: usize) {
    bytes[index] = bytes[index].wrapping_add(1);
    if bytes[index] == 0 {
        row(&mut bytes.as_chunks_mut().0[index / BLOCK], rows)[index % BLOCK] += 256;
    }
}

/// The position of the size at `index`, unless it is absent.
#[inline(always)]
fn position(bytes: &[u8], rows: &[u32], index: usize) -> Option<u32> {
    let (block, place) = (&bytes.as_chunks().0[index / BLOCK], index % BLOCK);
    let (mut before, byte) = (head(block), block[place]);
    // Most inputs have no crowded block; in the others it is anybody's guess which comes next.
    if let Some(last) = rows.len().checked_sub(1) {
        let in_row = (before ^ CROWDED) as usize + place;
        let is_crowded = before & CROWDED != 0;
        before = select_unpredictable(is_crowded, rows[in_row.min(last)], before);
    }
    (byte != 0).then(|| before + u32::from(byte))
}

/// Counts pebbles by size. Bytes hold the counts modulo 256, and rows hold the rest.
pub(super) struct Tally(Ranking);

impl Tally {
    pub fn new() -> Result<Self, Error> {
        let blocks = Table::zeroed(BLOCKS * BLOCK / size_of::<u32>())?;
        // Room for every row, so that counting cannot fail. It is not resident until it is used.
        let mut rows = Vec::new();
        rows.try_reserve_exact(BLOCKS * PER_BLOCK).map_err(|_| Error::OutOfMemory)?;
        Ok(Self(Ranking { blocks, rows }))
    }

    #[inline(always)]
    pub fn add_batch(&mut self, hundredths: &[u64]) {
        let (bytes, rows) = (self.0.blocks.bytes_mut(), &mut self.0.rows);
        for coming in locate_all(hundredths).windows(AHEAD + 1).take(hundredths.len()) {
            prefetch(bytes, coming[AHEAD] as usize);
            count(bytes, rows, coming[0] as usize);
        }
    }

    pub fn into_ranking(self) -> Ranking {
        let Self(mut ranking) = self;
        let mut smaller = 0;
        for block in ranking.blocks.bytes_mut().as_chunks_mut().0 {
            if let Some((positions, total)) = positions_within(block) {
                *block = (positions | u128::from(smaller) << (8 * PER_BLOCK)).to_le_bytes();
                smaller += total;
                continue;
            }
            let row = row(block, &mut ranking.rows);
            for (byte, entry) in block.iter_mut().zip(row) {
                let count = *entry + u32::from(*byte);
                (*byte, *entry) = (u8::from(count > 0), smaller);
                smaller += count;
            }
        }
        ranking
    }
}

/// Turns counts into first positions, and adds them up; `None` if the block is crowded.
#[inline(always)]
fn positions_within(block: &Block) -> Option<(u128, u32)> {
    /// Times a byte, gives that byte in the place of every size.
    const EACH: u128 = (u128::MAX / 0xFF) >> 32;
    let counts = u128::from_le_bytes(*block);
    let total = || block.iter().map(|&count| u32::from(count)).sum::<u32>();
    if counts & !(0x0F * EACH) != 0 && (head(block) != 0 || total() > 255) {
        return None;
    }
    // The product has, in each byte, the sum of the bytes before it.
    let smaller = counts.wrapping_mul(EACH << 8);
    let present = (((counts & (0x7F * EACH)) + 0x7F * EACH) | counts) >> 7 & EACH;
    Some(((smaller + present) & (present * 0xFF), (smaller >> (8 * PER_BLOCK)) as u8 as u32))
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
pub struct Ranking {
    blocks: Table,
    rows: Vec<u32>,
}

impl Ranking {
    /// Ranks pebbles. O(N + 10⁶) time; 2 MB of memory, growing to at most 6.1 MB.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] for more than 10⁹ pebbles, and [`Error::OutOfMemory`].
    pub fn new(sizes: impl IntoIterator<Item = Size>) -> Result<Self, Error> {
        let mut tally = Tally::new()?;
        let Ranking { blocks, rows } = &mut tally.0;
        for (number, size) in (1..).zip(sizes) {
            COUNT.check(number)?;
            count(blocks.bytes_mut(), rows, locate(size.hundredths().into()) as usize);
        }
        Ok(tally.into_ranking())
    }

    /// One more than the number of smaller pebbles; `None` if no pebble has this size. O(1).
    pub fn position(&self, size: Size) -> Option<u32> {
        position(self.blocks.bytes(), &self.rows, locate(size.hundredths().into()) as usize)
    }

    /// Finds the positions of a batch, or the index of the first size that is absent.
    #[inline(always)]
    pub(super) fn look_up(&self, hundredths: &[u64], positions: &mut [u32]) -> Result<(), usize> {
        let (bytes, rows) = (self.blocks.bytes(), &self.rows[..]);
        let indices = locate_all(hundredths);
        for (turn, (coming, slot)) in indices.windows(AHEAD + 1).zip(positions).enumerate() {
            prefetch(bytes, coming[AHEAD] as usize);
            *slot = position(bytes, rows, coming[0] as usize).ok_or(turn)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Ranking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ranking").finish_non_exhaustive()
    }
}
