//! A quicksort that moves eight values at a time, with AVX2.
//!
//! Each round *partitions* a range: it copies the range from one of two slices to the other, with
//! the values below a *pivot* in front. A range that has become short goes to the [`network`].

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::Range;

use super::network::{self, LENGTH};
use crate::Simd;

/// The indices of the two slices.
pub(super) const SPARE: usize = 0;
pub(super) const SORTED: usize = 1;

/// Proof that the CPU has AVX2 and POPCNT.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn if_allowed() -> Option<Self> {
        let is_there = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
        (is_there && Simd::in_use() >= Simd::Avx2).then_some(Self(()))
    }

    /// Sorts the values in `slices[side]` into `slices[SORTED]`.
    pub fn sort(self, mut slices: [&mut [u32]; 2], side: usize) {
        let length = slices[side].len();
        let rounds = 2 * length.max(1).ilog2();
        // SAFETY: `self` proves both features.
        unsafe { sort(&mut slices, side, 0..length, rounds) }
    }

    /// Copies `from` to `to` with the values below `pivot` in front, and returns their number.
    /// There must be at least sixteen.
    pub fn partition(self, from: &[u32], to: &mut [u32], pivot: u32) -> usize {
        // SAFETY: `self` proves both features.
        unsafe { partition(from, to, pivot) }
    }
}

/// Everything before `range` must be sorted already. After so many `rounds` the pivots have been
/// unlucky, and the standard sort takes over.
#[target_feature(enable = "avx2,popcnt")]
fn sort(slices: &mut [&mut [u32]; 2], side: usize, range: Range<usize>, rounds: u32) {
    let [from, to] = slices.get_disjoint_mut([side, 1 - side]).expect("there are two sides");
    let (from, to) = (&from[range.clone()], &mut to[range.clone()]);
    if range.len() <= LENGTH || rounds == 0 {
        if side != SORTED {
            to.copy_from_slice(from);
        }
        return finish(&mut slices[SORTED][..range.end], range.start);
    }
    let pivot = pivot(from);
    let mut smaller = partition(from, to, pivot);
    if smaller > 0 {
        sort(slices, 1 - side, range.start..range.start + smaller, rounds - 1);
    } else {
        // The pivot is the least value. Its copies are set apart, and need no sorting.
        smaller = partition(from, to, pivot + 1);
        slices[SORTED][range.start..][..smaller].fill(pivot);
    }
    sort(slices, 1 - side, range.start + smaller..range.end, rounds - 1);
}

/// Sorts values that are in their final places up to `start`.
#[inline]
#[target_feature(enable = "avx2")]
fn finish(values: &mut [u32], start: usize) {
    if values.len() - start > LENGTH {
        values[start..].sort_unstable();
    } else if let Some(last) = values.last_chunk_mut() {
        // The network takes a fixed number of values, so sorted ones fill it up.
        network::sort(last);
    } else {
        let mut padded = [u32::MAX; LENGTH];
        padded[..values.len()].copy_from_slice(values);
        network::sort(&mut padded);
        values.copy_from_slice(&padded[..values.len()]);
    }
}

/// The median of three medians of three samples.
#[inline]
fn pivot(values: &[u32]) -> u32 {
    let median = |[a, b, c]: [u32; 3]| a.min(b).max(a.max(b).min(c));
    let step = values.len() / 9;
    median([0, 1, 2].map(|first| median([0, 3, 6].map(|next| values[(first + next) * step]))))
}

/// For each set of lanes, as bits, an order of all eight lanes that starts with those. The
/// others are in reverse, so the first of them ends up last.
static ORDERS: [__m256i; 256] = {
    let mut orders = [[0_u32; 8]; 256];
    let mut set = 0;
    while set < orders.len() {
        let (mut lane, mut chosen) = (0, 0);
        while lane < 8 {
            let is_chosen = set >> lane & 1;
            let place = if is_chosen == 1 { chosen } else { 7 - (lane - chosen) };
            orders[set][place] = lane as u32;
            (lane, chosen) = (lane + 1, chosen + is_chosen);
        }
        set += 1;
    }
    // SAFETY: any 32 bytes are a valid vector.
    unsafe { transmute(orders) }
};

/// Fills `to` from both ends. Eight values are ordered with the smaller ones first, and all eight
/// are stored at each end of the gap. The gap then shrinks only past those that belong there.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn partition(from: &[u32], to: &mut [u32], pivot: u32) -> usize {
    assert!(from.len() >= 16 && to.len() == from.len());
    let pivots = _mm256_set1_epi32(pivot as i32);
    let mut gap = 0..to.len();
    // Only the first `count` of the eight are placed.
    let mut place = |eight: [u32; 8], count: usize| {
        // SAFETY: any 32 bytes are a valid vector.
        let eight = unsafe { transmute::<[u32; 8], __m256i>(eight) };
        let below = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(pivots, eight)));
        let below = below as usize & ((1 << count) - 1);
        let ordered = _mm256_permutevar8x32_epi32(eight, ORDERS[below]);
        // SAFETY: the gap lies within `to`, and has a place for every value left, so at least eight.
        unsafe {
            _mm256_storeu_si256(to.as_mut_ptr().add(gap.start).cast(), ordered);
            _mm256_storeu_si256(to.as_mut_ptr().add(gap.end - 8).cast(), ordered);
        }
        gap.start += below.count_ones() as usize;
        gap.end -= count - below.count_ones() as usize;
    };
    // The odd values go first. Then the gap is a multiple of eight, so the two stores either lie
    // apart or are the same.
    let (odd_ones, eights) = from.as_rchunks();
    place(*from.first_chunk().expect("there are sixteen"), odd_ones.len());
    let (pairs, last) = eights.as_chunks::<2>();
    pairs.iter().for_each(|pair| pair.iter().for_each(|&eight| place(eight, 8)));
    last.iter().for_each(|&eight| place(eight, 8));
    gap.start
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rounds_may_run_out_at_any_depth() {
        let Some(Avx2(())) = Avx2::if_allowed() else { return };
        for rounds in 0..8 {
            let mut values = Vec::from_iter((0..2000).map(|index| index * 777 % 2000));
            let mut sorted = vec![0; values.len()];
            // SAFETY: the CPU has both features.
            unsafe { sort(&mut [&mut values, &mut sorted], SPARE, 0..2000, rounds) };
            assert!(sorted.into_iter().eq(0..2000), "{rounds} rounds");
        }
    }
}
