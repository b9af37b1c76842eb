//! A radix sort, for any CPU.

use crate::table::prefetch;

const DIGIT_BITS: usize = 10;
const DIGITS: usize = 1 << DIGIT_BITS;
/// Odd, so that the last pass writes to the second slice.
const PASSES: usize = 3;

/// Moves the values below `pivot` to the front, and returns their number.
pub(super) fn partition(values: &mut [u32], pivot: u32) -> usize {
    let mut smaller = 0;
    for index in 0..values.len() {
        // Swapping either way spares a branch that could not be predicted.
        let is_smaller = values[index] < pivot;
        values.swap(smaller, index);
        smaller += usize::from(is_smaller);
    }
    smaller
}

pub(super) fn sort<'a>(mut values: &'a mut [u32], mut sorted: &'a mut [u32]) {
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
