use proptest::collection::vec;
use proptest::prelude::*;

use super::seeded;
use crate::text::{BATCH, Kernel, Writer};

fn assert_printed(numbers: &[u32], batch: usize) {
    let expected = numbers.iter().map(|number| format!("{number}\n")).collect::<String>() + "end\n";
    for kernel in Kernel::available() {
        let mut printed = Vec::new();
        let mut writer = Writer::new(&mut printed, kernel);
        numbers.chunks(batch).for_each(|batch| writer.lines(batch).unwrap());
        writer.word("end").unwrap();
        writer.finish().unwrap();
        assert!(printed == expected.as_bytes(), "{kernel:?}, in batches of {batch}");
    }
}

#[test]
fn every_number_of_up_to_seven_digits() {
    for million in 0..10 {
        assert_printed(&Vec::from_iter(million * 1_000_000..(million + 1) * 1_000_000), BATCH);
    }
}

#[test]
fn every_length_at_every_place_of_a_batch() {
    for number in (0..10).flat_map(|power| [10_u32.pow(power) - 1, 10_u32.pow(power)]) {
        for place in 0..20 {
            let mut numbers = [7; 20];
            numbers[place] = number;
            assert_printed(&numbers, BATCH);
        }
    }
}

#[test]
fn the_longest_lines_cross_the_ends_of_blocks() {
    for number in [9_999_999, u32::MAX] {
        for batch in [1, 9, BATCH - 1, BATCH] {
            assert_printed(&vec![number; 30_000], batch);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn mixed_lengths(
        parts in vec((any::<u32>(), 0..32_u32), 0..2 * BATCH),
        least_shift in 0..16_u32,
        batch in 1..=BATCH,
    ) {
        let numbers = parts.iter().map(|&(bits, shift)| bits >> shift.max(least_shift));
        assert_printed(&Vec::from_iter(numbers), batch);
    }
}
