//! Arithmetic on two words at a time, in the steps of [`super::portable`].

use std::arch::aarch64::*;
use std::arch::is_aarch64_feature_detected;
use std::mem::transmute;

use super::{Classes, DECLINED, GROUP, Lanes};

/// Proof that the CPU has NEON, and keeps words in little-endian order.
#[derive(Debug, Clone, Copy)]
pub struct Neon(());

impl Neon {
    pub(super) fn detect() -> Option<Self> {
        (cfg!(target_endian = "little") && is_aarch64_feature_detected!("neon")).then_some(Self(()))
    }
}

impl Lanes for Neon {
    #[inline(always)]
    fn classify(self, chunk: &[u8; 64]) -> Classes {
        // SAFETY: `self` proves NEON, and any 64 bytes are four valid vectors.
        unsafe { classify(transmute::<[u8; 64], [uint8x16_t; 4]>(*chunk)) }
    }

    #[inline(always)]
    fn wholes(self, tails: &[[u8; 16]; GROUP]) -> [u64; GROUP] {
        // SAFETY: `self` proves NEON, and any 128 bytes are eight valid vectors.
        words(unsafe {
            transmute::<[[u8; 16]; GROUP], [[uint64x2_t; 2]; 4]>(*tails).map(|two| wholes(two))
        })
    }

    #[inline(always)]
    fn hundredths(self, heads: &[[u8; 8]; GROUP]) -> [u64; GROUP] {
        // SAFETY: `self` proves NEON, and any 64 bytes are four valid vectors.
        words(unsafe {
            transmute::<[[u8; 8]; GROUP], [uint64x2_t; 4]>(*heads).map(|two| hundredths(two))
        })
    }

    #[inline(always)]
    fn digits(self, numbers: &[u32; GROUP]) -> [u64; GROUP] {
        // SAFETY: `self` proves NEON, and any 32 bytes are two valid vectors.
        let [[first, second], [third, fourth]] =
            unsafe { transmute::<[u32; GROUP], [int32x4_t; 2]>(*numbers).map(|four| digits(four)) };
        words([first, second, third, fourth])
    }
}

#[inline(always)]
fn words(vectors: [uint64x2_t; 4]) -> [u64; GROUP] {
    // SAFETY: both types are 64 bytes, and every bit pattern is valid in each.
    unsafe { transmute(vectors) }
}

/// The same eight bytes in both words.
#[inline]
#[target_feature(enable = "neon")]
fn each_word(bytes: [u8; 8]) -> uint64x2_t {
    vdupq_n_u64(u64::from_le_bytes(bytes))
}

/// All ones in the bytes that are below `limit`.
#[inline]
#[target_feature(enable = "neon")]
fn below(text: uint64x2_t, limit: u8) -> uint64x2_t {
    vreinterpretq_u64_u8(vcltq_u8(vreinterpretq_u8_u64(text), vdupq_n_u8(limit)))
}

/// In each word, all ones in the bytes before the first flagged one.
#[inline]
#[target_feature(enable = "neon")]
fn before_first(flags: uint64x2_t) -> uint64x2_t {
    vbicq_u64(vsubq_u64(flags, vdupq_n_u64(1)), flags)
}

/// The number that each word's digits make; other bytes count as 0. Neighbours are weighted and
/// added three times over: digits into twos, twos into fours, and fours into the whole.
#[inline]
#[target_feature(enable = "neon")]
fn join(text: uint64x2_t, of_digits: [u8; 8], of_twos: [u16; 4], of_fours: [u32; 2]) -> uint64x2_t {
    // SAFETY: each array is 16 bytes, and any 16 bytes are a valid vector.
    let (of_digits, of_twos, of_fours) = unsafe {
        (
            transmute::<[[u8; 8]; 2], uint8x16_t>([of_digits; 2]),
            transmute::<[[u16; 4]; 2], uint16x8_t>([of_twos; 2]),
            transmute::<[[u32; 2]; 2], uint32x4_t>([of_fours; 2]),
        )
    };
    let digits = vqsubq_u8(vreinterpretq_u8_u64(text), vdupq_n_u8(b'0'));
    let twos = vpaddlq_u8(vmulq_u8(digits, of_digits));
    let fours = vpaddlq_u16(vmulq_u16(twos, of_twos));
    vpaddlq_u32(vmulq_u32(fours, of_fours))
}

#[inline]
#[target_feature(enable = "neon")]
fn classify(chunk: [uint8x16_t; 4]) -> Classes {
    // Gives each flag the bit of its place among eight, and adds neighbours until eight are one.
    let mask = |flags: [uint8x16_t; 4]| {
        let bits = vreinterpretq_u8_u64(each_word([1, 2, 4, 8, 16, 32, 64, 128]));
        let [first, second, third, fourth] = flags.map(|flags| vandq_u8(flags, bits));
        let fours = vpaddq_u8(vpaddq_u8(first, second), vpaddq_u8(third, fourth));
        vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(fours, fours)))
    };
    let digits = |bytes| vcltq_u8(vsubq_u8(bytes, vdupq_n_u8(b'0')), vdupq_n_u8(10));
    let marks = |bytes| vceqq_u8(vorrq_u8(bytes, vdupq_n_u8(b'.' ^ b',')), vdupq_n_u8(b'.'));
    // Each blank stands at the index of its low four bits.
    let [low, high] = [*b" \0\0\0\0\0\0\0", *b"\0\t\n\0\0\r\0\0"].map(u64::from_le_bytes);
    let table = vcombine_u8(vcreate_u8(low), vcreate_u8(high));
    let blanks = |bytes| vceqq_u8(vqtbl1q_u8(table, vandq_u8(bytes, vdupq_n_u8(0x0F))), bytes);
    Classes {
        digits: mask(chunk.map(digits)),
        marks: mask(chunk.map(marks)),
        blanks: mask(chunk.map(blanks)),
    }
}

#[inline]
#[target_feature(enable = "neon")]
fn wholes([first, second]: [uint64x2_t; 2]) -> uint64x2_t {
    // With the units first, a token ends at its first non-digit.
    let reversed = |words| vreinterpretq_u64_u8(vrev64q_u8(vreinterpretq_u8_u64(words)));
    let low = reversed(vzip2q_u64(first, second));
    let high = reversed(vzip1q_u64(first, second));

    let (low_ends, high_ends) = (below(low, b'0'), below(high, b'0'));
    let goes_on = vceqzq_u64(low_ends);
    let eights = |text, kept| {
        join(vandq_u64(text, kept), [1, 10, 1, 10, 1, 10, 1, 10], [1, 100, 1, 100], [1, 10_000])
    };
    let low = eights(low, before_first(low_ends));
    let high = eights(high, vandq_u64(before_first(high_ends), goes_on));
    let numbers = vmlal_n_u32(low, vmovn_u64(high), 100_000_000);

    let sixteen_digits = vandq_u64(goes_on, vceqzq_u64(high_ends));
    vbslq_u64(sixteen_digits, vdupq_n_u64(DECLINED), numbers)
}

#[inline]
#[target_feature(enable = "neon")]
fn hundredths(heads: uint64x2_t) -> uint64x2_t {
    let tokens = vandq_u64(heads, before_first(below(heads, b' ' + 1)));
    let whole_digits = before_first(below(heads, b'0'));
    // A bit for each that the whole part lacks of four bytes; then their count.
    let missing = vreinterpretq_u8_u64(vbicq_u64(vdupq_n_u64(0xFFFF_FFFF), whole_digits));
    let missing_bits = vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(missing))));
    // Four whole digits, the mark, three decimals.
    let aligned = vshlq_u64(tokens, vreinterpretq_s64_u64(missing_bits));
    let numbers = join(aligned, [10, 1, 10, 1, 0, 10, 1, 0], [100, 1, 1, 1], [100, 1]);

    // Of the bytes that can be here, only digits have the bit 0x10.
    let five_digits = vtstq_u64(aligned, each_word([0, 0, 0, 0, 0x10, 0, 0, 0]));
    let has_digit = vtstq_u64(aligned, each_word([0, 0, 0, 0x10, 0, 0x10, 0, 0]));
    let mark_and_third = vandq_u64(aligned, each_word([0, 0, 0, 0, 0xFF, 0, 0, 0x10]));
    let thousands = vceqq_u64(mark_and_third, each_word([0, 0, 0, 0, b',', 0, 0, 0x10]));
    let fine = vbicq_u64(has_digit, vorrq_u64(five_digits, thousands));
    vbslq_u64(fine, numbers, vdupq_n_u64(DECLINED))
}

/// Splits the numbers in three steps: into fours of digits, twos, and single ones. To divide, it
/// multiplies by a reciprocal and keeps the high half of twice the product.
#[inline]
#[target_feature(enable = "neon")]
fn digits(numbers: int32x4_t) -> [uint64x2_t; 2] {
    let thousands = vshrq_n_s32::<6>(vqdmulhq_n_s32(numbers, ((1_i64 << 37) / 1000 + 1) as i32));
    // The last of eight digits is a 0 that makes room for the newline.
    let rest = vmulq_n_s32(vmlsq_n_s32(numbers, thousands, 1000), 10);
    let fours = vreinterpretq_s16_s32(vsliq_n_s32::<16>(thousands, rest));

    let hundreds = vshrq_n_s16::<4>(vqdmulhq_n_s16(fours, 5243));
    let rest = vmlsq_n_s16(fours, hundreds, 100);

    [vzip1q_s16(hundreds, rest), vzip2q_s16(hundreds, rest)].map(|twos| {
        let tens = vqdmulhq_n_s16(twos, 3277);
        vreinterpretq_u64_s16(vsliq_n_s16::<8>(tens, vmlsq_n_s16(twos, tens, 10)))
    })
}
