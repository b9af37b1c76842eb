//! Arithmetic on eight words at a time, in the steps of [`super::avx2`]. What makes it worth
//! having is that it also moves bytes freely, which replaces the loops over single tokens.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::avx2::Avx2;
use super::{BLANK_LINE, Classes, Drafts, GROUP, LAST_DIGIT, Lanes, MOST_PER_CHUNK, Window};

/// Proof that the CPU has AVX-512 F, BW, VL, VBMI and VBMI2, and all that [`Avx2`] proves.
#[derive(Debug, Clone, Copy)]
pub struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        let supported = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2");
        Avx2::detect().and(supported.then_some(Self(())))
    }

    /// Runs `job`; what is inlined into it is compiled for these instructions.
    #[inline(always)]
    pub(super) fn enable<T>(self, job: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi,avx512vbmi2")]
        #[target_feature(enable = "bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<T>(job: impl FnOnce() -> T) -> T {
            job()
        }
        // SAFETY: `self` exists only if `detect` found all these features.
        unsafe { enabled(job) }
    }
}

impl Lanes for Avx512 {
    #[inline(always)]
    fn classify(self, chunk: &[u8; 64]) -> Classes {
        // SAFETY: `self` proves the features, and any 64 bytes are a valid vector.
        unsafe { classify(transmute::<[u8; 64], __m512i>(*chunk)) }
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
        let vectors =
            &mut pieces.as_flattened_mut().as_chunks_mut().0[..count.div_ceil(64 / WIDTH)];
        // SAFETY: `self` proves the features, and any 96 bytes are three valid half vectors.
        unsafe { copy::<WIDTH>(transmute::<Window, [__m256i; 3]>(*window), lead, places, vectors) }
    }

    #[inline(always)]
    fn wholes(self, tails: &[[u8; 16]; GROUP]) -> [u64; GROUP] {
        // SAFETY: `self` proves the features, and any 128 bytes are two valid vectors.
        words(unsafe { wholes(transmute::<[[u8; 16]; GROUP], [__m512i; 2]>(*tails)) })
    }

    #[inline(always)]
    fn hundredths(self, heads: &[[u8; 8]; GROUP]) -> [u64; GROUP] {
        // SAFETY: `self` proves the features, and any 64 bytes are a valid vector.
        words(unsafe { hundredths(transmute::<[[u8; 8]; GROUP], __m512i>(*heads)) })
    }

    #[inline(always)]
    fn digits(self, numbers: &[u32; GROUP]) -> [u64; GROUP] {
        // SAFETY: `self` proves the features, and any 32 bytes are a valid half vector.
        words(unsafe { digits(transmute::<[u32; GROUP], __m256i>(*numbers)) })
    }

    #[inline(always)]
    fn lines(self, drafts: &mut Drafts, groups: usize, text: &mut [u8]) -> usize {
        let mut filled = 0;
        for digits in &drafts.words[..groups] {
            let room = text[filled..].first_chunk_mut().expect("there is room");
            // SAFETY: `self` proves the features, and any 64 bytes are a valid vector.
            filled += unsafe { lines(transmute::<[u64; GROUP], __m512i>(*digits), room) };
        }
        filled
    }
}

#[inline(always)]
fn words(vector: __m512i) -> [u64; GROUP] {
    // SAFETY: both types are 64 bytes, and every bit pattern is valid in each.
    unsafe { transmute(vector) }
}

#[inline(always)]
fn bytes(vector: __m512i) -> [u8; 64] {
    // SAFETY: both types are 64 bytes, and every bit pattern is valid in each.
    unsafe { transmute(vector) }
}

/// Each byte is `value` of its index.
#[inline(always)]
fn by_index(value: impl Fn(usize) -> usize) -> __m512i {
    // SAFETY: both types are 64 bytes, and every bit pattern is valid in each.
    unsafe { transmute::<[u8; 64], _>(std::array::from_fn(|index| value(index) as u8)) }
}

/// The same eight bytes in every word.
#[inline]
#[target_feature(enable = "avx512bw")]
fn each_word(bytes: [u8; 8]) -> __m512i {
    _mm512_set1_epi64(i64::from_le_bytes(bytes))
}

/// In each word, all ones below the lowest set bit.
#[inline]
#[target_feature(enable = "avx512bw")]
fn before_first(flags: __m512i) -> __m512i {
    _mm512_andnot_si512(flags, _mm512_add_epi64(flags, _mm512_set1_epi64(-1)))
}

/// Flags the bytes that are not digits, given that only digits have the bit 0x10.
#[inline]
#[target_feature(enable = "avx512bw")]
fn non_digits(text: __m512i) -> __m512i {
    _mm512_andnot_si512(text, each_word([0x10; 8]))
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn classify(bytes: __m512i) -> Classes {
    // Each blank stands at the index of its low four bits.
    let [low, high] = [*b" \0\0\0\0\0\0\0", *b"\0\t\n\0\0\r\0\0"].map(i64::from_le_bytes);
    let blanks = _mm512_shuffle_epi8(_mm512_setr4_epi64(low, high, low, high), bytes);
    let values = _mm512_sub_epi8(bytes, each_word([b'0'; 8]));
    let marks = _mm512_or_si512(bytes, each_word([b'.' ^ b','; 8]));
    Classes {
        digits: _mm512_cmplt_epu8_mask(values, each_word([10; 8])),
        marks: _mm512_cmpeq_epi8_mask(marks, each_word([b'.'; 8])),
        blanks: _mm512_cmpeq_epi8_mask(blanks, bytes),
    }
}

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vbmi2")]
fn copy<const WIDTH: usize>(window: [__m256i; 3], lead: usize, places: u64, out: &mut [[u8; 64]]) {
    let front = _mm512_inserti64x4::<1>(_mm512_castsi256_si512(window[0]), window[1]);
    let back = _mm512_zextsi256_si512(window[2]);
    let starts = _mm512_maskz_compress_epi8(places, by_index(|index| lead + index));
    let (mut pieces, offsets) = (by_index(|index| index / WIDTH), by_index(|index| index % WIDTH));
    for vector in out {
        let sources = _mm512_add_epi8(_mm512_permutexvar_epi8(pieces, starts), offsets);
        *vector = bytes(_mm512_permutex2var_epi8(front, sources, back));
        pieces = _mm512_add_epi8(pieces, by_index(|_| 64 / WIDTH));
    }
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn wholes([first, second]: [__m512i; 2]) -> __m512i {
    // With the units first, a token ends at its first non-digit.
    let (low, high) = (0x0001_0203_0405_0607, 0x0809_0A0B_0C0D_0E0F);
    let reversed = |words| {
        let picked = _mm512_permutex2var_epi64(first, words, second);
        _mm512_shuffle_epi8(picked, _mm512_setr4_epi64(low, high, low, high))
    };
    let low = reversed(_mm512_setr_epi64(1, 3, 5, 7, 9, 11, 13, 15));
    let high = reversed(_mm512_setr_epi64(0, 2, 4, 6, 8, 10, 12, 14));

    let (low_ends, high_ends) = (non_digits(low), non_digits(high));
    let goes_on = _mm512_testn_epi64_mask(low_ends, low_ends);
    let fours = |text, ends| {
        let kept = _mm512_srli_epi64::<4>(before_first(ends));
        let digits = _mm512_and_si512(_mm512_and_si512(text, each_word([0x0F; 8])), kept);
        let twos = _mm512_maddubs_epi16(digits, _mm512_set1_epi16(10 << 8 | 1));
        _mm512_madd_epi16(twos, _mm512_set1_epi32(100 << 16 | 1))
    };
    let fours = _mm512_packus_epi32(fours(low, low_ends), fours(high, high_ends));
    let eights = _mm512_madd_epi16(fours, _mm512_set1_epi32(10_000 << 16 | 1));
    let low = _mm512_unpacklo_epi32(eights, _mm512_setzero_si512());
    let high = _mm512_unpackhi_epi32(eights, _mm512_setzero_si512());
    let high = _mm512_maskz_mul_epu32(goes_on, high, _mm512_set1_epi64(100_000_000));

    let declined = _mm512_mask_testn_epi64_mask(goes_on, high_ends, high_ends);
    _mm512_mask_set1_epi64(_mm512_add_epi64(low, high), declined, -1)
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn hundredths(heads: __m512i) -> __m512i {
    let blanks =
        _mm512_andnot_si512(_mm512_add_epi8(heads, each_word([0x5F; 8])), each_word([0x80; 8]));
    let tokens = _mm512_and_si512(heads, before_first(_mm512_srli_epi64::<7>(blanks)));
    let whole_digits = before_first(non_digits(heads));
    let missing =
        _mm512_andnot_si512(whole_digits, each_word([0x10, 0x10, 0x10, 0x10, 0, 0, 0, 0]));
    let missing_bits = _mm512_srli_epi64::<1>(_mm512_sad_epu8(missing, _mm512_setzero_si512()));
    // Four whole digits, the mark, three decimals.
    let aligned = _mm512_sllv_epi64(tokens, missing_bits);

    let digits = _mm512_subs_epu8(aligned, each_word([b'0'; 8]));
    let twos = _mm512_maddubs_epi16(digits, each_word([10, 1, 10, 1, 0, 10, 1, 0]));
    let parts = _mm512_madd_epi16(twos, _mm512_set1_epi64(1 << 48 | 1 << 32 | 100 << 16 | 10_000));
    let numbers = _mm512_maskz_add_epi32(0x5555, parts, _mm512_srli_epi64::<32>(parts));

    let short = _mm512_testn_epi64_mask(aligned, each_word([0, 0, 0, 0, 0x10, 0, 0, 0]));
    let has_digit = each_word([0, 0, 0, 0x10, 0, 0x10, 0, 0]);
    let fine = _mm512_mask_test_epi64_mask(short, aligned, has_digit);
    let mark_and_third = _mm512_and_si512(aligned, each_word([0, 0, 0, 0, 0xFF, 0, 0, 0x10]));
    let thousands = each_word([0, 0, 0, 0, b',', 0, 0, 0x10]);
    let fine = _mm512_mask_cmpneq_epi64_mask(fine, mark_and_third, thousands);
    _mm512_mask_mov_epi64(_mm512_set1_epi64(-1), fine, numbers)
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn digits(numbers: __m256i) -> __m512i {
    let numbers = _mm512_cvtepu32_epi64(numbers);
    let times = |words, factor| _mm512_mul_epu32(words, _mm512_set1_epi64(factor));
    let thousands = _mm512_srli_epi64::<38>(times(numbers, (1 << 38) / 1000 + 1));
    let rest = _mm512_sub_epi64(times(numbers, 10), times(thousands, 10_000));
    let fours = _mm512_or_si512(thousands, _mm512_slli_epi64::<32>(rest));

    let hundreds = _mm512_srli_epi16::<3>(_mm512_mulhi_epu16(fours, _mm512_set1_epi16(5243)));
    let rest = _mm512_sub_epi16(fours, _mm512_mullo_epi16(hundreds, _mm512_set1_epi16(100)));
    let twos = _mm512_or_si512(hundreds, _mm512_slli_epi32::<16>(rest));

    let tens = _mm512_mulhi_epu16(twos, _mm512_set1_epi16(6554));
    let rest = _mm512_sub_epi16(twos, _mm512_mullo_epi16(tens, _mm512_set1_epi16(10)));
    _mm512_or_si512(tens, _mm512_slli_epi16::<8>(rest))
}

#[inline]
#[target_feature(enable = "avx512vbmi2")]
fn lines(digits: __m512i, text: &mut [u8; 64]) -> usize {
    let zeros = before_first(_mm512_or_si512(digits, each_word(LAST_DIGIT.to_le_bytes())));
    let kept = _mm512_cmpneq_epi8_mask(zeros, each_word([0xFF; 8]));
    *text = bytes(_mm512_maskz_compress_epi8(kept, _mm512_or_si512(digits, each_word(BLANK_LINE))));
    kept.count_ones() as usize
}
