//! Rows of numbers below 2²⁴, for the few blocks of sizes that bytes cannot serve.
//!
//! Up to 16 million pebbles, every number fits two bytes. So the third bytes stand in a list of
//! their own, which takes no memory until one is needed.

use super::size::SIZE;
use crate::Error;

/// How many neighbouring sizes form a block.
pub(super) const PER_BLOCK: usize = 12;
pub(super) const BLOCKS: usize = (SIZE.max as usize + 1).div_ceil(PER_BLOCK);

/// Row after row, with a number for each size of a block.
#[derive(Clone)]
pub(super) struct Rows {
    lows: Vec<u16>,
    highs: Vec<u8>,
}

impl Rows {
    /// Has room for every row, so that adding one cannot fail. Unused room is not resident.
    pub fn new() -> Result<Self, Error> {
        let mut rows = Self { lows: Vec::new(), highs: Vec::new() };
        rows.lows.try_reserve_exact(BLOCKS * PER_BLOCK).map_err(|_| Error::OutOfMemory)?;
        rows.highs.try_reserve_exact(BLOCKS * PER_BLOCK).map_err(|_| Error::OutOfMemory)?;
        Ok(rows)
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.lows.is_empty()
    }

    /// All the numbers, if none has a third byte.
    #[inline(always)]
    pub fn narrow(&self) -> Option<&[u16]> {
        self.highs.is_empty().then_some(&self.lows)
    }

    /// Adds a row of zeros, and returns the index of its first number.
    pub fn add(&mut self) -> usize {
        self.lows.extend([0; PER_BLOCK]);
        self.lows.len() - PER_BLOCK
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> u32 {
        let high = self.highs.get(index).copied().unwrap_or(0);
        u32::from(high) << u16::BITS | u32::from(self.lows[index])
    }

    pub fn set(&mut self, index: usize, number: u32) {
        let high = u8::try_from(number >> u16::BITS).expect("there are at most 10⁹ pebbles");
        if high > 0 {
            self.highs.resize(self.lows.len(), 0);
        }
        if let Some(place) = self.highs.get_mut(index) {
            *place = high;
        }
        self.lows[index] = number as u16;
    }
}
