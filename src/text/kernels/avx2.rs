//! Arithmetic on four words at a time. [`super::portable`] has the same steps on one.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Classes, GROUP, Lanes};

/// Proof that the CPU has AVX2 and the bit instructions that came with it.
#[derive(Debug, Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        supported.then_some(Self(()))
    }

    /// Runs `job`; what is inlined into it is compiled for these instructions.
    #[inline(always)]
    pub(super) fn enable<T>(self, job: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<T>(job: impl FnOnce() -> T) -> T {
            job()
        }
        // SAFETY: `self` exists only if `detect` found all five features.
        unsafe { enabled(job) }
    }
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn classify(self, chunk: &[u8; 64]) -> Classes {
        // SAFETY: `self` proves AVX2, and any 64 bytes are two valid vectors.
        unsafe { classify(transmute::<[u8; 64], [__m256i; 2]>(*chunk)) }
    }

    #[inline(always)]
    fn wholes(self, tails: &[[u8; 16]; GROUP]) -> [u64; GROUP] {
        // SAFETY: `self` proves AVX2, and any 128 bytes are four valid vectors.
        unsafe {
            let [first, second] = transmute::<[[u8; 16]; GROUP], [[__m256i; 2]; 2]>(*tails);
            words([wholes(first), wholes(second)])
        }
    }

    #[inline(always)]
    fn hundredths(self, heads: &[[u8; 8]; GROUP]) -> [u64; GROUP] {
        // SAFETY: `self` proves AVX2, and any 64 bytes are two valid vectors.
        unsafe {
            let [first, second] = transmute::<[[u8; 8]; GROUP], [__m256i; 2]>(*heads);
            words([hundredths(first), hundredths(second)])
        }
    }

    #[inline(always)]
    fn digits(self, numbers: &[u32; GROUP]) -> [u64; GROUP] {
        // SAFETY: `self` proves AVX2, and any 32 bytes are two valid half vectors.
        unsafe {
            let [first, second] = transmute::<[u32; GROUP], [__m128i; 2]>(*numbers);
            words([digits(first), digits(second)])
        }
    }
}

#[inline(always)]
fn words(vectors: [__m256i; 2]) -> [u64; GROUP] {
    // SAFETY: both types are 64 bytes, and every bit pattern is valid in each.
    unsafe { transmute(vectors) }
}

/// The same eight bytes in every word.
#[inline]
#[target_feature(enable = "avx2")]
fn each_word(bytes: [u8; 8]) -> __m256i {
    _mm256_set1_epi64x(i64::from_le_bytes(bytes))
}

/// All ones in the bytes that are below `limit` as signed numbers.
#[inline]
#[target_feature(enable = "avx2")]
fn below(bytes: __m256i, limit: u8) -> __m256i {
    _mm256_cmpgt_epi8(_mm256_set1_epi8(limit as i8), bytes)
}

/// In each word, all ones in the bytes before the first flagged one.
#[inline]
#[target_feature(enable = "avx2")]
fn before_first(flags: __m256i) -> __m256i {
    _mm256_andnot_si256(flags, _mm256_add_epi64(flags, _mm256_set1_epi64x(-1)))
}

/// Adds up the bytes of each word.
#[inline]
#[target_feature(enable = "avx2")]
fn sum_of_bytes(bytes: __m256i) -> __m256i {
    _mm256_sad_epu8(bytes, _mm256_setzero_si256())
}

#[inline]
#[target_feature(enable = "avx2")]
fn classify([first, second]: [__m256i; 2]) -> Classes {
    let mask = |low, high| {
        u64::from(_mm256_movemask_epi8(low) as u32) | (_mm256_movemask_epi8(high) as u64) << 32
    };
    // Moves the digits to the ten lowest signed values.
    let digits = |bytes| below(_mm256_add_epi8(bytes, each_word([0x80 - b'0'; 8])), 0x80 + 10);
    let marks =
        |bytes| _mm256_cmpeq_epi8(_mm256_or_si256(bytes, each_word([2; 8])), each_word([b'.'; 8]));
    // Each blank stands at the index of its low four bits.
    let [low, high] = [*b" \0\0\0\0\0\0\0", *b"\0\t\n\0\0\r\0\0"].map(i64::from_le_bytes);
    let table = _mm256_setr_epi64x(low, high, low, high);
    let blanks = |bytes| _mm256_cmpeq_epi8(_mm256_shuffle_epi8(table, bytes), bytes);
    Classes {
        digits: mask(digits(first), digits(second)),
        marks: mask(marks(first), marks(second)),
        blanks: mask(blanks(first), blanks(second)),
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn wholes([first, second]: [__m256i; 2]) -> __m256i {
    // With the units first, a token ends at its first non-digit.
    let (low, high) = (0x0809_0A0B_0C0D_0E0F, 0x0001_0203_0405_0607);
    let reversal = _mm256_setr_epi64x(low, high, low, high);
    let first = _mm256_shuffle_epi8(first, reversal);
    let second = _mm256_shuffle_epi8(second, reversal);
    let (low, high) = (_mm256_unpacklo_epi64(first, second), _mm256_unpackhi_epi64(first, second));

    let (low_ends, high_ends) = (below(low, b'0'), below(high, b'0'));
    let goes_on = _mm256_cmpeq_epi64(low_ends, _mm256_setzero_si256());
    let high_kept = _mm256_andnot_si256(high_ends, _mm256_add_epi64(high_ends, goes_on));
    let fours = |text, kept| {
        let digits = _mm256_and_si256(_mm256_and_si256(text, each_word([0x0F; 8])), kept);
        let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
        _mm256_madd_epi16(twos, _mm256_set1_epi32(100 << 16 | 1))
    };
    let fours = _mm256_packus_epi32(fours(low, before_first(low_ends)), fours(high, high_kept));
    let eights = _mm256_madd_epi16(fours, _mm256_set1_epi32(10_000 << 16 | 1));
    let low = _mm256_unpacklo_epi32(eights, _mm256_setzero_si256());
    let high = _mm256_unpackhi_epi32(eights, _mm256_setzero_si256());
    let numbers = _mm256_add_epi64(low, _mm256_mul_epu32(high, _mm256_set1_epi64x(100_000_000)));

    let declined = _mm256_cmpeq_epi64(high_kept, _mm256_set1_epi64x(-1));
    // Unpacking swapped the second and third token.
    _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_or_si256(numbers, declined))
}

#[inline]
#[target_feature(enable = "avx2")]
fn hundredths(heads: __m256i) -> __m256i {
    let tokens = _mm256_and_si256(heads, before_first(below(heads, b' ' + 1)));
    let whole_digits = before_first(below(heads, b'0'));
    let missing_bits = _mm256_andnot_si256(whole_digits, each_word([8, 8, 8, 8, 0, 0, 0, 0]));
    // Four whole digits, the mark, three decimals.
    let aligned = _mm256_sllv_epi64(tokens, sum_of_bytes(missing_bits));

    let digits = _mm256_subs_epu8(aligned, each_word([b'0'; 8]));
    let twos = _mm256_maddubs_epi16(digits, each_word([10, 1, 10, 1, 0, 10, 1, 0]));
    let parts = _mm256_madd_epi16(twos, _mm256_set1_epi64x(1 << 48 | 1 << 32 | 100 << 16 | 10_000));
    let swapped = _mm256_shuffle_epi32::<0b10_11_00_01>(parts);
    let numbers = _mm256_srli_epi64::<32>(_mm256_add_epi32(parts, swapped));

    // Of the bytes that can be here, only digits have the bit 0x10.
    let matches = |bits, pattern| {
        _mm256_cmpeq_epi64(_mm256_and_si256(aligned, each_word(bits)), each_word(pattern))
    };
    let five_digits = matches([0, 0, 0, 0, 0x10, 0, 0, 0], [0, 0, 0, 0, 0x10, 0, 0, 0]);
    let lone_mark = matches([0, 0, 0, 0x10, 0, 0x10, 0, 0], [0; 8]);
    let thousands = matches([0, 0, 0, 0, 0xFF, 0, 0, 0x10], [0, 0, 0, 0, b',', 0, 0, 0x10]);
    _mm256_or_si256(_mm256_or_si256(numbers, five_digits), _mm256_or_si256(lone_mark, thousands))
}

#[inline]
#[target_feature(enable = "avx2")]
fn digits(numbers: __m128i) -> __m256i {
    let numbers = _mm256_cvtepu32_epi64(numbers);
    let times = |words, factor| _mm256_mul_epu32(words, _mm256_set1_epi64x(factor));
    let thousands = _mm256_srli_epi64::<38>(times(numbers, (1 << 38) / 1000 + 1));
    // The last of eight digits is a 0 that makes room for the newline.
    let rest = _mm256_sub_epi64(times(numbers, 10), times(thousands, 10_000));
    let fours = _mm256_or_si256(thousands, _mm256_slli_epi64::<32>(rest));

    let hundreds = _mm256_srli_epi16::<3>(_mm256_mulhi_epu16(fours, _mm256_set1_epi16(5243)));
    let rest = _mm256_sub_epi16(fours, _mm256_mullo_epi16(hundreds, _mm256_set1_epi16(100)));
    let twos = _mm256_or_si256(hundreds, _mm256_slli_epi32::<16>(rest));

    let tens = _mm256_mulhi_epu16(twos, _mm256_set1_epi16(6554));
    let rest = _mm256_sub_epi16(twos, _mm256_mullo_epi16(tens, _mm256_set1_epi16(10)));
    _mm256_or_si256(tens, _mm256_slli_epi16::<8>(rest))
}
