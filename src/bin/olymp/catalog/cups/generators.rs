use super::{CAPACITY, COUNT, Case, SMALL};
use crate::catalog::random::Random;
use crate::catalog::task::{Generator, Test};

const FULL: usize = COUNT.max as usize;
const DEEP: u64 = CAPACITY.max;

pub const GENERATORS: &[Generator<Case>] = &[
    Generator {
        name: "random",
        summary: "any capacity, any amounts",
        make: |random, n| {
            let capacity = random.between(1, DEEP);
            uniform(random, n, capacity)
        },
    },
    Generator {
        name: "shallow",
        summary: "a capacity of 3 at most",
        make: |random, n| {
            let capacity = random.between(1, 3);
            uniform(random, n, capacity)
        },
    },
    Generator {
        name: "boundary",
        summary: "a total within 1 of a whole number of full cups",
        make: |random, n| {
            let capacity = random.of_any_magnitude(DEEP);
            let total = random.between(1, n as u64) * capacity + random.between(0, 2) - 1;
            packed_left(random, n, capacity, total.clamp(1, n as u64 * capacity))
        },
    },
    Generator {
        name: "longest",
        summary: "only the last cup is empty, so pouring takes N - 1 passes",
        make: |random, n| packed_left(random, n, DEEP, DEEP * (n as u64 - 1).max(1)),
    },
    Generator {
        name: "full",
        summary: "every cup holds the most there can be",
        make: |random, n| all_asked(random, DEEP, vec![DEEP; n]),
    },
];

pub const TESTS: &[&[Test<Case>]] = &[
    &[
        ("smallest", |random| all_asked(random, 1, vec![1])),
        ("one-cup", |_| Case { capacity: 9, amounts: vec![4], queries: vec![1; SMALL] }),
        ("two-cups", |random| all_asked(random, 7, vec![6, 5])),
        ("already-packed", |random| all_asked(random, 5, vec![0, 0, 3, 5, 5])),
        ("whole-cups", |random| packed_left(random, 12, 10, 50)),
        ("one-drop-over", |random| packed_left(random, 12, 10, 51)),
        ("one-drop-short", |random| packed_left(random, 12, 10, 119)),
        ("shallow", |random| uniform(random, SMALL, 1)),
        ("random", |random| uniform(random, SMALL, 100)),
        ("longest", |random| packed_left(random, SMALL, 100, 99 * 100)),
        ("no-queries", |_| Case { capacity: 2, amounts: vec![1, 0, 2], queries: vec![] }),
    ],
    &[
        ("one-deep-cup", |random| all_asked(random, DEEP, vec![DEEP])),
        ("exactly-16-bits", |random| packed_left(random, 200, 1024, 1 << 16)),
        ("one-drop", |random| packed_left(random, FULL, DEEP, 1)),
        ("shallow", |random| uniform(random, FULL, 1)),
        ("longest", |random| packed_left(random, FULL, DEEP, (FULL as u64 - 1) * DEEP)),
        ("left-half", |random| packed_left(random, FULL, DEEP, FULL as u64 / 2 * DEEP + 1)),
        ("one-drop-short", |random| packed_left(random, FULL, DEEP, FULL as u64 * DEEP - 1)),
        ("all-full", |random| all_asked(random, DEEP, vec![DEEP; FULL])),
        ("rising", |random| all_asked(random, DEEP, (1..=DEEP).collect())),
        ("falling", |random| all_asked(random, DEEP, (0..DEEP).rev().collect())),
        ("random", |random| uniform(random, FULL, DEEP - 1)),
    ],
];

fn uniform(random: &mut Random, n: usize, capacity: u64) -> Case {
    let mut amounts = random.numbers(n, 0, capacity);
    if amounts.iter().all(|&amount| amount == 0) {
        amounts[0] = 1;
    }
    all_asked(random, capacity, amounts)
}

fn packed_left(random: &mut Random, n: usize, capacity: u64, total: u64) -> Case {
    let amount = |before| total.saturating_sub(before * capacity).min(capacity);
    all_asked(random, capacity, (0..n as u64).map(amount).collect())
}

fn all_asked(random: &mut Random, capacity: u64, amounts: Vec<u64>) -> Case {
    Case { capacity, queries: random.shuffled((1..=amounts.len() as u64).collect()), amounts }
}
