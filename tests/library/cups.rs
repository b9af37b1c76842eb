use std::io::Read;

use olymp::Error;
use olymp::cups::Cups;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{Task, assert_same_lines, lines, repeated, row, seeded};

const MOST: u32 = 1_000_000_000;

fn pour(capacity: u32, mut amounts: Vec<u32>) -> Vec<u32> {
    loop {
        let before = amounts.clone();
        for cup in 1..amounts.len() {
            let poured = amounts[cup - 1].min(capacity - amounts[cup]);
            amounts[cup - 1] -= poured;
            amounts[cup] += poured;
        }
        if amounts == before {
            return amounts;
        }
    }
}

fn assert_poured(capacity: u32, amounts: Vec<u32>) {
    let count = amounts.len() as u32;
    let input = format!("{count} {capacity}\n{}\n{count}\n{}", row(&amounts), lines(1..=count));
    let cups = Cups::new(capacity, amounts.clone()).unwrap();
    let expected = lines(pour(capacity, amounts));
    assert_same_lines(&Task::Cups.answers(input.as_bytes()), &expected);
    assert_same_lines(&lines((1..=count).map(|cup| cups.amount(cup).unwrap())), &expected);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn agrees_with_pouring_cup_by_cup(
        (capacity, amounts) in prop_oneof![1..4_u32, 1..=2000_u32, 1..=MOST]
            .prop_flat_map(|capacity| (Just(capacity), vec(0..=capacity, 1..150))),
    ) {
        assert_poured(capacity, amounts);
    }
}

#[test]
fn the_sample() {
    let mut output = Vec::new();
    olymp::cups::solve(&b"5 5\n1 2 4 4 5\n3\n1\n2\n5\n"[..], &mut output).unwrap();
    assert_eq!(output, b"0\n1\n5\n");
}

#[test]
fn full_size_inputs() {
    for capacity in [1, 2000, MOST] {
        for full in [0, 1, 1000, 1999, 2000] {
            assert_poured(capacity, [vec![capacity; full], vec![0; 2000 - full]].concat());
        }
    }
}

#[test]
fn no_queries_give_no_output() {
    assert_eq!(Task::Cups.answers(&b"1 1\n1\n0\n"[..]), "");
}

#[test]
fn counts_beyond_the_contest() {
    let amounts = b"5000000 1000000000\n".chain(repeated("999999999 ", 5_000_000));
    let input = amounts.chain(&b"\n3000000\n"[..]).chain(repeated("1\n2\n", 1_500_000));
    assert_same_lines(&Task::Cups.answers(input), &"995000000\n1000000000\n".repeat(1_500_000));
}

#[test]
fn cups_keep_to_their_ranges() {
    let cups = Cups::new(5, [5, 1]).unwrap();
    assert_eq!([0, 1, 3, u32::MAX].map(|cup| cups.amount(cup)), [None, Some(1), None, None]);
    let refused =
        [(0, vec![0], 0), (MOST + 1, vec![0], 1_000_000_001), (5, vec![], 0), (5, vec![6], 6)];
    for (capacity, amounts, culprit) in refused {
        let result = Cups::new(capacity, amounts);
        assert!(matches!(result, Err(Error::OutOfRange { found, .. }) if found == culprit));
    }
}
