//! Random values, in the styles that bring out mistakes.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub struct Dice(Xoshiro256PlusPlus);

#[derive(Clone, Copy)]
pub enum Style {
    /// At most so far from the simplest value.
    Tiny(i64),
    Uniform,
    /// Each number of bits is as likely.
    AnyMagnitude,
    /// At most so far below the greatest value.
    Huge(i64),
    /// At either end of the range, or next to it.
    Ends,
    /// The value that lies so many 64ths up the range, but for some in a hundred.
    Equal {
        level: i64,
        exceptions: i64,
    },
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Both ends are included.
    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        let width = u128::from(most.abs_diff(least)) + 1;
        least.wrapping_add(((u128::from(self.0.next_u64()) * width) >> 64) as i64)
    }

    pub fn index(&mut self, length: usize) -> usize {
        self.between(0, length as i64 - 1) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }

    pub fn chance(&mut self, percent: i64) -> bool {
        self.between(0, 99) < percent
    }

    /// At most `reach` from the centre, which is within the range.
    pub fn around(&mut self, centre: i64, reach: i64, (least, most): (i64, i64)) -> i64 {
        self.between(
            least.max(centre.saturating_sub(reach)),
            most.min(centre.saturating_add(reach)),
        )
    }

    pub fn style(&mut self) -> Style {
        match self.between(0, 15) {
            0..=6 => Style::Tiny(self.pick(&[1, 2, 3, 5, 9, 9, 20, 99])),
            7..=9 => Style::Uniform,
            10 => Style::AnyMagnitude,
            11 | 12 => Style::Huge(self.pick(&[0, 2, 9])),
            13 => Style::Ends,
            _ => Style::Equal {
                level: self.pick(&[0, 1, 32, 64]),
                exceptions: self.pick(&[0, 10, 25]),
            },
        }
    }

    pub fn draw(&mut self, style: Style, range @ (least, most): (i64, i64)) -> i64 {
        let simplest = 0.clamp(least, most);
        match style {
            Style::Tiny(reach) => self.around(simplest, reach, range),
            Style::Huge(reach) => self.around(most, reach, range),
            Style::AnyMagnitude => {
                let bits = self.between(0, (most.abs_diff(least) | 1).ilog2().min(61).into());
                self.around(simplest, 2 << bits, range)
            }
            Style::Ends => {
                let (end, reach) = (self.pick(&[least, most]), self.pick(&[0, 0, 1]));
                self.around(end, reach, range)
            }
            Style::Equal { level, exceptions } if !self.chance(exceptions) => {
                let width = i128::from(most.abs_diff(least));
                (i128::from(least) + width * i128::from(level) / 64) as i64
            }
            Style::Uniform | Style::Equal { .. } => self.between(least, most),
        }
    }
}
