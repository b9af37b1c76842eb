//! Arithmetic on four words at a time. [`super::portable`] has the same steps on one.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{
    BLANK_LINE, Classes, DECLINED, GROUP, LAST_DIGIT, Lanes, MOST_PER_CHUNK, Window, scan,
};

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
    fn copy<const WIDTH: usize>(
        self,
        window: &Window,
        lead: usize,
        places: u64,
        count: usize,
        pieces: &mut [[u8; WIDTH]; MOST_PER_CHUNK],
    ) {
        match pieces.as_flattened_mut().try_into() {
            // SAFETY: `self` proves AVX2.
            Ok(heads) if count > 7 => unsafe { copy_heads(&window[lead..], places, heads) },
            _ => scan::copy_one_by_one(window, lead, places, &mut pieces[..count]),
        }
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
        words(unsafe { hundredths(transmute::<[[u8; 8]; GROUP], [__m256i; 2]>(*heads)) })
    }

    #[inline(always)]
    fn digits(self, numbers: &[u32; GROUP]) -> [u64; GROUP] {
        // SAFETY: `self` proves AVX2, and any 32 bytes are a valid vector.
        words(unsafe { digits(transmute::<[u32; GROUP], __m256i>(*numbers)) })
    }

    #[inline(always)]
    fn trim(self, digits: &mut [u64; GROUP]) -> [u64; GROUP] {
        // SAFETY: `self` proves AVX2, and any 64 bytes are two valid vectors.
        let [first, second] = unsafe {
            let [first, second] = transmute::<[u64; GROUP], [__m256i; 2]>(*digits);
            [trim(first), trim(second)]
        };
        *digits = words([first.0, second.0]);
        words([first.1, second.1])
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

/// The same four bytes in every half of a word.
#[inline]
#[target_feature(enable = "avx2")]
fn each_half(bytes: [u8; 4]) -> __m256i {
    _mm256_set1_epi32(i32::from_le_bytes(bytes))
}

/// Each digit's value, and 0 for a blank or a mark.
#[inline]
#[target_feature(enable = "avx2")]
fn digit_values(text: __m256i) -> __m256i {
    _mm256_subs_epu8(text, each_word([b'0'; 8]))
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

/// For each pattern of places in eight bytes, the shuffle that lines up their pieces of 8 bytes.
static HEAD_SHUFFLES: [__m256i; 256] = {
    let mut shuffles = [[0_u8; 32]; 256];
    let mut places = 0;
    while places < shuffles.len() {
        let (mut left, mut index) = (places, 0);
        while left != 0 && index < 32 {
            shuffles[places][index] = left.trailing_zeros() as u8 + index as u8 % 8;
            index += 1;
            if index % 8 == 0 {
                left &= left - 1;
            }
        }
        places += 1;
    }
    // SAFETY: any 32 bytes are a valid vector.
    unsafe { transmute(shuffles) }
};

/// Copies all the pieces that start in eight bytes with one shuffle, however many they are.
#[inline]
#[target_feature(enable = "avx2")]
fn copy_heads(text: &[u8], places: u64, heads: &mut [u8; 8 * MOST_PER_CHUNK]) {
    // No two tokens start side by side. The store below relies on that, so it is made sure.
    let places = places & !(places << 1);
    let mut filled = 0;
    for (step, places) in places.to_le_bytes().into_iter().enumerate() {
        let bytes = text[8 * step..].first_chunk().expect("a chunk has its margin");
        // SAFETY: any 16 bytes are a valid half vector.
        let bytes = _mm256_broadcastsi128_si256(unsafe { transmute::<[u8; 16], __m128i>(*bytes) });
        let pieces = _mm256_shuffle_epi8(bytes, HEAD_SHUFFLES[usize::from(places)]);
        // SAFETY: each step adds at most four pieces, so the eighth finds room for four more.
        unsafe { _mm256_storeu_si256(heads.as_mut_ptr().add(8 * filled).cast(), pieces) };
        filled += places.count_ones() as usize;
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

    // Subtracting 1 from the flags of the non-digits keeps the bytes before the first of them.
    // It also keeps the non-digits themselves, whose value is 0.
    let (low_ends, high_ends) = (below(low, b'0'), below(high, b'0'));
    let low_kept = _mm256_add_epi64(low_ends, _mm256_set1_epi64x(-1));
    let goes_on = _mm256_cmpeq_epi64(low_ends, _mm256_setzero_si256());
    let high_kept = _mm256_add_epi64(high_ends, goes_on);

    // Each step joins neighbours: digits into twos, twos into fours, fours into eights.
    let fours = |text, kept| {
        let digits = _mm256_and_si256(digit_values(text), kept);
        let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
        _mm256_madd_epi16(twos, _mm256_set1_epi32(100 << 16 | 1))
    };
    let fours = _mm256_packus_epi32(fours(low, low_kept), fours(high, high_kept));
    let eights = _mm256_madd_epi16(fours, _mm256_set1_epi32(10_000 << 16 | 1));
    let low = _mm256_unpacklo_epi32(eights, _mm256_setzero_si256());
    let high = _mm256_unpackhi_epi32(eights, _mm256_setzero_si256());
    let numbers = _mm256_add_epi64(low, _mm256_mul_epu32(high, _mm256_set1_epi64x(100_000_000)));

    // With sixteen digits, the borrow runs through to the top bit.
    let declined = _mm256_andnot_si256(high_ends, high_kept);
    let declined = _mm256_and_si256(declined, _mm256_set1_epi64x(DECLINED as i64));
    // Unpacking swapped the second and third token.
    _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_or_si256(numbers, declined))
}

#[inline]
#[target_feature(enable = "avx2")]
fn hundredths([first, second]: [__m256i; 2]) -> [__m256i; 2] {
    // Shift each token until four bytes stand before its mark, or before its end.
    let align = |heads| {
        let whole_digits = before_first(below(heads, b'0'));
        let missing_bits = _mm256_andnot_si256(whole_digits, each_word([8, 8, 8, 8, 0, 0, 0, 0]));
        _mm256_castsi256_ps(_mm256_sllv_epi64(heads, sum_of_bytes(missing_bits)))
    };
    let (first, second) = (align(first), align(second));
    // From here on a vector holds a half of all eight tokens.
    let whole_parts = _mm256_castps_si256(_mm256_shuffle_ps::<0b10_00_10_00>(first, second));
    let fractions = _mm256_castps_si256(_mm256_shuffle_ps::<0b11_01_11_01>(first, second));
    // A fraction is the mark and three decimals. Clear what belongs to the next token.
    let blanks = below(fractions, b' ' + 1);
    let kept = _mm256_andnot_si256(blanks, _mm256_add_epi32(blanks, _mm256_set1_epi32(-1)));
    let fractions = _mm256_and_si256(fractions, kept);

    let twos = _mm256_maddubs_epi16(digit_values(whole_parts), each_half([10, 1, 10, 1]));
    let wholes = _mm256_madd_epi16(twos, _mm256_set1_epi32(100 << 16 | 10_000));
    let decimals = _mm256_maddubs_epi16(digit_values(fractions), each_half([0, 10, 1, 0]));
    let numbers = _mm256_add_epi32(wholes, _mm256_madd_epi16(decimals, _mm256_set1_epi16(1)));

    // Of the bytes that can be here, only digits have the bit 0x10. Each test ends in the top bit.
    let five_digits = _mm256_slli_epi32::<27>(fractions);
    let units = _mm256_slli_epi32::<3>(whole_parts);
    let has_digit = _mm256_or_si256(units, _mm256_slli_epi32::<19>(fractions));
    let mark_and_third = _mm256_and_si256(fractions, each_half([0xFF, 0, 0, 0x10]));
    let thousands = _mm256_cmpeq_epi32(mark_and_third, each_half([b',', 0, 0, 0x10]));
    let fine = _mm256_andnot_si256(_mm256_or_si256(five_digits, thousands), has_digit);
    let declined = _mm256_andnot_si256(fine, _mm256_set1_epi32(i32::MIN));
    [_mm256_unpacklo_epi32(numbers, declined), _mm256_unpackhi_epi32(numbers, declined)]
}

/// Splits the numbers in three steps: into fours of digits, twos, and single ones.
#[inline]
#[target_feature(enable = "avx2")]
fn digits(numbers: __m256i) -> [__m256i; 2] {
    // Unpacking, further down, puts them back in order.
    let numbers = _mm256_permute4x64_epi64::<0b11_01_10_00>(numbers);
    // Floats hold these numbers exactly, and their 0.001 is a little too large, never too small.
    let thousands = _mm256_mul_ps(_mm256_cvtepi32_ps(numbers), _mm256_set1_ps(0.001));
    let thousands = _mm256_cvttps_epi32(thousands);
    let rest = _mm256_sub_epi32(numbers, _mm256_madd_epi16(thousands, _mm256_set1_epi32(1000)));
    // The last of eight digits is a 0 that makes room for the newline.
    let rest = _mm256_mullo_epi16(rest, _mm256_set1_epi16(10));
    let fours = _mm256_or_si256(thousands, _mm256_slli_epi32::<16>(rest));

    let hundreds = _mm256_srli_epi16::<3>(_mm256_mulhi_epu16(fours, _mm256_set1_epi16(5243)));
    let rest = _mm256_sub_epi16(fours, _mm256_mullo_epi16(hundreds, _mm256_set1_epi16(100)));

    let split = |twos| {
        let tens = _mm256_mulhi_epu16(twos, _mm256_set1_epi16(6554));
        // The tens leave the high byte, where they count ten times, and enter the low one.
        let moved = _mm256_mullo_epi16(tens, _mm256_set1_epi16((10 << 8) - 1));
        _mm256_sub_epi16(_mm256_slli_epi16::<8>(twos), moved)
    };
    [split(_mm256_unpacklo_epi16(hundreds, rest)), split(_mm256_unpackhi_epi16(hundreds, rest))]
}

/// Lines without the leading zeros, and their lengths.
#[inline]
#[target_feature(enable = "avx2")]
fn trim(digits: __m256i) -> (__m256i, __m256i) {
    // Subtracting 1 borrows through the leading zeros, and leaves them negative.
    let marked = _mm256_or_si256(digits, each_word(LAST_DIGIT.to_le_bytes()));
    let borrowed = _mm256_add_epi64(marked, _mm256_set1_epi64x(-1));
    let zero_bits = sum_of_bytes(_mm256_and_si256(below(borrowed, 0), each_word([8; 8])));
    let lines = _mm256_srlv_epi64(_mm256_or_si256(digits, each_word(BLANK_LINE)), zero_bits);
    (lines, _mm256_sub_epi64(_mm256_set1_epi64x(8), _mm256_srli_epi64::<3>(zero_bits)))
}
