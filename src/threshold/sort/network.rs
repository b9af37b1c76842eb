//! Sorts 64 values without a branch, by Batcher's bitonic network.
//!
//! The values stand in eight vectors, and are counted down the columns:
//!
//! ```text
//! vector 0    0   8  16  ...  56
//! vector 1    1   9  17  ...  57
//! ...
//! vector 7    7  15  23  ...  63
//! ```
//!
//! The network merges sorted runs of 1, 2, 4, … 32 values in pairs. Every step *orders* each place
//! `p` with the place `p ^ mask`, so that the earlier of the two gets the smaller value. A merge's
//! first step pairs the places that mirror each other, and its other steps those at half the
//! distance each time. Most partners share a column, so their step needs no shuffle.

use std::arch::x86_64::*;
use std::array::from_fn;
use std::mem::transmute;

pub(super) const LENGTH: usize = 64;

type Vectors = [__m256i; 8];

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn sort(values: &mut [u32; LENGTH]) {
    // SAFETY: any 256 bytes are eight valid vectors.
    let mut vectors = unsafe { transmute::<[u32; LENGTH], Vectors>(*values) };
    macro_rules! steps {
        ($($mask:literal)*) => { $(vectors = order::<$mask>(vectors);)* };
    }
    steps!(1);
    steps!(3 1);
    steps!(7 2 1);
    steps!(15 4 2 1);
    steps!(31 8 4 2 1);
    steps!(63 16 8 4 2 1);
    // SAFETY: any 256 bytes are 64 valid numbers.
    *values = unsafe { transmute::<Vectors, [u32; LENGTH]>(transposed(vectors)) };
}

/// One step. The mask's low three bits pick the partner's vector, and the others its lane.
#[inline]
#[target_feature(enable = "avx2")]
fn order<const MASK: usize>(vectors: Vectors) -> Vectors {
    let lanes = |lane: fn(usize) -> i32| {
        // SAFETY: any 32 bytes are a valid vector.
        unsafe { transmute::<[i32; 8], __m256i>(from_fn(lane)) }
    };
    let partners_lanes = lanes(|lane| (lane ^ (MASK / 8)) as i32);
    let later_lanes = lanes(|lane| -i32::from(lane > lane ^ (MASK / 8)));
    from_fn(|index| {
        let (own, partner) = (vectors[index], index ^ (MASK % 8));
        let other = _mm256_permutevar8x32_epi32(vectors[partner], partners_lanes);
        let (less, more) = (_mm256_min_epu32(own, other), _mm256_max_epu32(own, other));
        if MASK < 8 && index > partner { more } else { _mm256_blendv_epi8(less, more, later_lanes) }
    })
}

/// Turns the columns into rows.
#[inline]
#[target_feature(enable = "avx2")]
fn transposed(rows: Vectors) -> Vectors {
    // Neighbouring rows are interleaved by one value, then by two, then by four.
    let ones: Vectors = from_fn(|i| match i % 2 {
        0 => _mm256_unpacklo_epi32(rows[i], rows[i + 1]),
        _ => _mm256_unpackhi_epi32(rows[i - 1], rows[i]),
    });
    let twos: Vectors = from_fn(|i| match (i / 4 * 4 + i % 4 / 2, i % 2) {
        (first, 0) => _mm256_unpacklo_epi64(ones[first], ones[first + 2]),
        (first, _) => _mm256_unpackhi_epi64(ones[first], ones[first + 2]),
    });
    from_fn(|i| match i / 4 {
        0 => _mm256_permute2x128_si256::<0x20>(twos[i], twos[i + 4]),
        _ => _mm256_permute2x128_si256::<0x31>(twos[i - 4], twos[i]),
    })
}
