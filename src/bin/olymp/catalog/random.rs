//! Random choices that are the same on every platform and in every release.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// From `min` to `max`, both included.
    pub fn between(&mut self, min: u64, max: u64) -> u64 {
        min + ((u128::from(self.0.next_u64()) * u128::from(max - min + 1)) >> 64) as u64
    }

    /// From 1 to `max`, with every number of bits as likely.
    pub fn of_any_magnitude(&mut self, max: u64) -> u64 {
        let least = 1 << self.between(0, max.ilog2().into());
        self.between(least, max.min(2 * least - 1))
    }

    pub fn numbers(&mut self, count: usize, min: u64, max: u64) -> Vec<u64> {
        (0..count).map(|_| self.between(min, max)).collect()
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.between(0, items.len() as u64 - 1) as usize]
    }

    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        for last in (1..items.len()).rev() {
            items.swap(last, self.between(0, last as u64) as usize);
        }
        items
    }
}
