//! A radix sort for numbers below 2^30.

use std::sync::Mutex;

use crate::helper::{Helper, lock};
use crate::table::prefetch;

const DIGIT_BITS: usize = 10;
const DIGITS: usize = 1 << DIGIT_BITS;
/// Odd, so that the last pass writes to the second slice.
const PASSES: usize = 3;

/// Sorts `values` into `sorted`, which is as long. Leaves `values` in disorder.
pub(super) fn ascending(values: &mut [u32], sorted: &mut [u32], helper: Option<&mut Helper>) {
    let Some(helper) = helper else { return by_digits(values, sorted) };
    let smaller = partition(values);
    let (low, high) = values.split_at_mut(smaller);
    let (sorted_low, sorted_high) = sorted.split_at_mut(smaller);
    let halves = Mutex::new([(low, sorted_low), (high, sorted_high)].into_iter());
    let work = || {
        while let Some((values, sorted)) = { lock(&halves).next() } {
            by_digits(values, sorted);
        }
    };
    helper.beside(work, work);
}

/// Moves about half of the values, the smaller ones, to the front, and returns their number.
fn partition(values: &mut [u32]) -> usize {
    const SAMPLES: usize = 255;
    let mut samples: [u32; SAMPLES] = std::array::from_fn(|i| values[i * values.len() / SAMPLES]);
    let median = *samples.select_nth_unstable(SAMPLES / 2).1;
    let mut smaller = 0;
    for index in 0..values.len() {
        // Swapping either way spares a branch that could not be predicted.
        let is_smaller = values[index] < median;
        values.swap(smaller, index);
        smaller += usize::from(is_smaller);
    }
    smaller
}

fn by_digits<'a>(mut values: &'a mut [u32], mut sorted: &'a mut [u32]) {
    let digit = |value: u32, pass: usize| (value >> (pass * DIGIT_BITS)) as usize % DIGITS;
    let mut counts = [[0_u32; DIGITS]; PASSES];
    for &value in values.iter() {
        for (pass, counts) in counts.iter_mut().enumerate() {
            counts[digit(value, pass)] += 1;
        }
    }
    for (pass, places) in counts.iter_mut().enumerate() {
        if places.contains(&(values.len() as u32)) {
            sorted.copy_from_slice(values);
        } else {
            let mut smaller = 0;
            for place in places.iter_mut() {
                smaller += std::mem::replace(place, smaller);
            }
            let mut put = |&value: &u32| {
                let place = &mut places[digit(value, pass)];
                let index = std::mem::replace(place, *place + 1) as usize;
                sorted[index] = value;
                // The CPU cannot follow a thousand streams of writes by itself.
                prefetch(sorted, index + 8);
            };
            let (fours, rest) = values.as_chunks::<4>();
            fours.iter().for_each(|four| four.iter().for_each(&mut put));
            rest.iter().for_each(put);
        }
        (values, sorted) = (sorted, values);
    }
}
