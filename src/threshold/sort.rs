//! A radix sort for numbers below 2^30.

const DIGIT_BITS: usize = 10;
const DIGITS: usize = 1 << DIGIT_BITS;
const PASSES: usize = 3;

/// Sorts `values`, largest first. `spare` is as long, and the two may be swapped.
pub(super) fn descending(values: &mut Vec<u32>, spare: &mut Vec<u32>) {
    let digit = |value: u32, pass: usize| (value >> (pass * DIGIT_BITS)) as usize % DIGITS;
    let mut counts = [[0_u32; DIGITS]; PASSES];
    for &value in values.iter() {
        for (pass, counts) in counts.iter_mut().enumerate() {
            counts[digit(value, pass)] += 1;
        }
    }
    for (pass, places) in counts.iter_mut().enumerate() {
        if places.contains(&(values.len() as u32)) {
            continue;
        }
        let mut larger = 0;
        for place in places.iter_mut().rev() {
            larger += std::mem::replace(place, larger);
        }
        let sorted = spare.as_mut_slice();
        for &value in values.iter() {
            let place = &mut places[digit(value, pass)];
            sorted[*place as usize] = value;
            *place += 1;
        }
        std::mem::swap(values, spare);
    }
}
