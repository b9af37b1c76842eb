//! A radix sort for numbers below 2^30.

const DIGIT_BITS: usize = 10;
const DIGITS: usize = 1 << DIGIT_BITS;
/// Odd, so that the last pass writes to the second slice.
const PASSES: usize = 3;

/// Sorts `values` into `sorted`, which is as long, largest first. Leaves `values` in disorder.
pub(super) fn descending<'a>(mut values: &'a mut [u32], mut sorted: &'a mut [u32]) {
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
            let mut larger = 0;
            for place in places.iter_mut().rev() {
                larger += std::mem::replace(place, larger);
            }
            for &value in values.iter() {
                let place = &mut places[digit(value, pass)];
                let index = std::mem::replace(place, *place + 1);
                sorted[index as usize] = value;
            }
        }
        (values, sorted) = (sorted, values);
    }
}
