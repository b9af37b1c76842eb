use std::io::Read;

use olymp::Error;
use olymp::threshold::Tasks;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::Task::Threshold;
use crate::support::{assert_same_lines, lines, repeated, row, seeded};

const MOST: u32 = 1_000_000_000;

/// The size and the score of every set of tasks.
fn subsets(values: &[u32]) -> Vec<(u32, u64)> {
    let score = |set: u32| {
        (0..values.len()).filter(|i| set >> i & 1 == 1).map(|i| u64::from(values[i])).sum()
    };
    (0..1 << values.len()).map(|set: u32| (set.count_ones(), score(set))).collect()
}

fn assert_answers(values: &[u32], thresholds: &[u64], expected: &[u32]) {
    let input =
        format!("{}\n{}\n{}\n{}", values.len(), row(values), thresholds.len(), lines(thresholds));
    assert_same_lines(&Threshold.answers(input.as_bytes()), &lines(expected));
    let tasks = Tasks::new(values.iter().copied()).unwrap();
    for (&threshold, &fewest) in thresholds.iter().zip(expected) {
        assert_eq!(tasks.fewest(threshold), Some(fewest), "threshold {threshold}");
    }
}

/// Asks for the lowest and the highest threshold of each answer.
fn assert_every_step(values: &[u32]) {
    let mut best_first = values.to_vec();
    best_first.sort_by(|a, b| b.cmp(a));
    let (mut thresholds, mut expected, mut score) = (Vec::new(), Vec::new(), 0);
    for (solved, value) in (1..).zip(best_first) {
        thresholds.extend([score + 1, score + u64::from(value)]);
        expected.extend([solved; 2]);
        score += u64::from(value);
    }
    assert_answers(values, &thresholds, &expected);
}

fn value() -> impl Strategy<Value = u32> {
    prop_oneof![
        1..=3_u32,
        1..=MOST,
        (1..=MOST, 0..30_u32).prop_map(|(bits, shift)| (bits >> shift).max(1))
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn agrees_with_trying_every_subset(values in vec(value(), 1..9)) {
        let subsets = subsets(&values);
        let fewest =
            |threshold| subsets.iter().filter(|set| set.1 >= threshold).map(|set| set.0).min();
        let near_scores = subsets.iter().flat_map(|&(_, score)| [score.max(1), score + 1]);
        let (thresholds, expected): (Vec<_>, Vec<_>) =
            near_scores.filter_map(|threshold| Some((threshold, fewest(threshold)?))).unzip();
        assert_answers(&values, &thresholds, &expected);
    }

    #[test]
    fn agrees_with_sorting(values in vec(value(), 1..1500)) {
        assert_every_step(&values);
    }
}

#[test]
fn the_sample() {
    let mut output = Vec::new();
    olymp::threshold::solve(&b"6\n3 2 1 1 5 1\n3\n3\n13\n9\n"[..], &mut output).unwrap();
    assert_eq!(output, b"1\n6\n3\n");
}

#[test]
fn full_size_inputs() {
    let shapes: [fn(u32) -> u32; 5] = [
        |_| MOST,
        |_| 1,
        |i| 2 + i % 2,
        |i| i.wrapping_mul(2_654_435_761) % MOST + 1,
        // Nearly all the running totals crowd into the last buckets.
        |i| if i % 50_000 == 0 { MOST } else { 1 },
    ];
    for shape in shapes {
        assert_every_step(&Vec::from_iter((0..200_000).map(shape)));
    }
}

#[test]
fn sums_that_fill_buckets_or_leave_them_empty() {
    // Just above a power of two, four sums share a bucket; just below, there are the most buckets.
    for value in (0..30).flat_map(|bits| [(1 << bits) - 1, 1 << bits, (1 << bits) + 1]) {
        for dear in [0, 1, 5] {
            assert_every_step(&[vec![value.max(1); 3000], vec![MOST; dear]].concat());
        }
    }
    assert_every_step(&Vec::from_iter((0..30).map(|bits| 1 << bits)));
}

#[test]
fn counts_beyond_the_contest_give_answers_of_eight_digits() {
    let queries = "99\n".to_owned() + &"10000001000000000\n9999999000000000\n1\n".repeat(33);
    let input = b"10000001\n".chain(repeated("1000000000\n", 10_000_001)).chain(queries.as_bytes());
    assert_eq!(Threshold.answers(input), "10000001\n9999999\n1\n".repeat(33));
}

#[test]
fn tasks_keep_to_their_ranges() {
    let tasks = Tasks::new([2, 5]).unwrap();
    assert_eq!((tasks.len(), tasks.total()), (2, 7));
    assert_eq!(
        [0, 7, 8, u64::MAX].map(|score| tasks.fewest(score)),
        [Some(0), Some(2), None, None]
    );
    for (values, culprit) in [(vec![], 0), (vec![1, 0], 0), (vec![MOST + 1], 1_000_000_001)] {
        assert!(
            matches!(Tasks::new(values), Err(Error::OutOfRange { found, .. }) if found == culprit)
        );
    }
}
