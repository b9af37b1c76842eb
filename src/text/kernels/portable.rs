//! Arithmetic for any CPU, on the eight bytes of a `u64` at a time.

use super::{Classes, DECLINED, GROUP, Lanes};
use crate::text::plain::is_blank;

/// Times a byte, gives that byte in every place.
const EACH: u64 = 0x0101_0101_0101_0101;
/// Of the bytes that a kernel takes, only digits have this bit.
const DIGIT_BITS: u64 = 0x10 * EACH;

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Lanes for Portable {
    #[inline(always)]
    fn classify(self, chunk: &[u8; 64]) -> Classes {
        Classes {
            digits: mask(chunk, |byte| byte.is_ascii_digit()),
            marks: mask(chunk, |byte| byte == b'.' || byte == b','),
            blanks: mask(chunk, is_blank),
        }
    }

    #[inline(always)]
    fn wholes(self, tails: &[[u8; 16]; GROUP]) -> [u64; GROUP] {
        tails.map(|tail| {
            let tail = u128::from_le_bytes(tail);
            let non_digits = !tail & (u128::from(DIGIT_BITS) << 64 | u128::from(DIGIT_BITS));
            let Some(last_non_digit) = non_digits.checked_ilog2() else { return DECLINED };
            let digits = tail & u128::MAX << last_non_digit;
            eight_digits(digits as u64) * 100_000_000 + eight_digits((digits >> 64) as u64)
        })
    }

    #[inline(always)]
    fn hundredths(self, heads: &[[u8; 8]; GROUP]) -> [u64; GROUP] {
        heads.map(|head| {
            let head = u64::from_le_bytes(head);
            // Adding 0x5F carries into the top bit of each byte above the space.
            let blanks = !head.wrapping_add(0x5F * EACH) >> 7 & EACH;
            let token = head & blanks.wrapping_sub(1) & !blanks;
            let whole_bits = (!token & DIGIT_BITS).trailing_zeros() & !7;
            // Four whole digits, the mark, three decimals.
            let aligned = token << 32_u32.saturating_sub(whole_bits);
            let is_digit = |place: u32| aligned >> (8 * place + 4) & 1 == 1;
            let has_comma = (aligned >> 32) as u8 == b',';
            let declined = is_digit(4) | !(is_digit(3) | is_digit(5)) | has_comma & is_digit(7);
            let six_digits = (aligned & 0xFFFF_FFFF) << 16 | (aligned >> 40) << 48;
            eight_digits(six_digits) | if declined { DECLINED } else { 0 }
        })
    }

    #[inline(always)]
    fn digits(self, numbers: &[u32; GROUP]) -> [u64; GROUP] {
        numbers.map(|number| split_into_digits(number * 10))
    }
}

/// Tests bytes in a loop that compilers vectorise, then gathers the results by multiplication.
#[inline(always)]
fn mask(chunk: &[u8; 64], test: impl Fn(u8) -> bool) -> u64 {
    let flags: [u8; 64] = std::array::from_fn(|index| u8::from(test(chunk[index])));
    flags.as_chunks().0.iter().enumerate().fold(0, |mask, (index, &flags)| {
        mask | u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * index)
    })
}

/// The number whose digits are the low halves of the word's bytes.
#[inline(always)]
fn eight_digits(word: u64) -> u64 {
    let twos = (word & (0x0F * EACH)).wrapping_mul(10 << 8 | 1) >> 8;
    let fours = (twos & 0x00FF_00FF_00FF_00FF).wrapping_mul(100 << 16 | 1) >> 16;
    (fours & 0x0000_FFFF_0000_FFFF).wrapping_mul(10_000 << 32 | 1) >> 32
}

/// The reverse of [`eight_digits`]. The multiplications divide each part by 100 and by 10.
#[inline(always)]
fn split_into_digits(number: u32) -> u64 {
    let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    let hundreds = (fours * 5243) >> 19 & 0x0000_007F_0000_007F;
    let twos = hundreds | (fours - hundreds * 100) << 16;
    let tens = (twos * 103) >> 10 & 0x000F_000F_000F_000F;
    tens | (twos - tens * 10) << 8
}
