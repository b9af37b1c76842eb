use super::{COUNT, Case, VALUE, largest_first, running_totals};
use crate::catalog::random::Random;
use crate::catalog::task::{Generator, Test};

const FULL: usize = COUNT.max as usize;

pub const GENERATORS: &[Generator<Case>] = &[
    Generator { name: "random", summary: "any values, any thresholds", make: uniform },
    Generator {
        name: "small",
        summary: "values 1, 2 and 3; thresholds at and beside the running totals",
        make: |random, n| within(random, n, 1, 3, n),
    },
    Generator {
        name: "boundaries",
        summary: "values up to 100; thresholds at and beside the running totals",
        make: |random, n| within(random, n, 1, 100, n),
    },
    Generator {
        name: "huge",
        summary: "values near the limit, so that sums pass 32 bits",
        make: |random, n| within(random, n, VALUE.max - 9, VALUE.max, n),
    },
    Generator {
        name: "skewed",
        summary: "values of every magnitude",
        make: |random, n| skewed(random, n, n),
    },
    Generator {
        name: "equal",
        summary: "one value throughout",
        make: |random, n| {
            let value = random.of_any_magnitude(VALUE.max);
            aimed(random, vec![value; n], n)
        },
    },
    Generator {
        name: "ascending",
        summary: "values in rising order",
        make: |random, n| ordered(random, n, <[u64]>::reverse),
    },
    Generator {
        name: "descending",
        summary: "values in falling order",
        make: |random, n| ordered(random, n, |_| ()),
    },
];

pub const TESTS: &[&[Test<Case>]] = &[
    &[
        ("smallest", |_| Case { values: vec![1], thresholds: vec![1] }),
        ("every-threshold", |random| {
            let values = random.numbers(40, 1, 3);
            Case { thresholds: (1..=values.iter().sum()).collect(), values }
        }),
        ("no-twos", |random| aimed(random, [1, 3].repeat(50), 300)),
        ("one-task", |_| Case { values: vec![3], thresholds: [1, 2, 3, 3].repeat(FULL / 4) }),
        ("all-ones", |random| aimed(random, vec![1; FULL], FULL)),
        ("twos-and-threes", |random| aimed(random, [2, 3].repeat(FULL / 2), FULL)),
        ("full", |random| within(random, FULL, 1, 3, FULL)),
    ],
    &[
        ("one-to-four", |_| Case { values: (1..=4).collect(), thresholds: (1..=10).collect() }),
        ("one-huge-task", |random| aimed(random, vec![VALUE.max], 10)),
        ("text-order", |random| aimed(random, vec![9, 100, 20, 1000, 3], 10)),
        ("past-16-bits", |random| within(random, 6, 20_000, 70_000, 10)),
        ("past-31-bits", |random| within(random, 3, VALUE.max - 9, VALUE.max, 10)),
        ("past-32-bits", |random| within(random, 6, VALUE.max - 9, VALUE.max, 10)),
        ("exactly-32-bits", |random| aimed(random, vec![1 << 29; 8], 10)),
        ("one-query", |random| {
            let values = random.numbers(FULL, 1, VALUE.max);
            Case { thresholds: vec![values.iter().sum()], values }
        }),
        ("skewed", |random| skewed(random, FULL, 10)),
    ],
    &[
        ("squares", |_| Case {
            values: (1..=100).collect(),
            thresholds: (1..=50).map(|root| root * root).collect(),
        }),
        ("boundaries", |random| within(random, 1000, 1, 1000, 4000)),
        ("giants-and-crumbs", |random| aimed(random, [VALUE.max, 1].repeat(FULL / 2), FULL)),
        ("largest", |random| aimed(random, vec![VALUE.max; FULL], FULL)),
        ("ascending", |random| ordered(random, FULL, <[u64]>::reverse)),
        ("descending", |random| ordered(random, FULL, |_| ())),
        ("up-and-down", |random| ordered(random, FULL, |values| values[..FULL / 2].reverse())),
        ("random", |random| uniform(random, FULL)),
    ],
];

fn uniform(random: &mut Random, n: usize) -> Case {
    let values = random.numbers(n, 1, VALUE.max);
    Case { thresholds: random.numbers(n, 1, values.iter().sum()), values }
}

fn within(random: &mut Random, n: usize, min: u64, max: u64, queries: usize) -> Case {
    let values = random.numbers(n, min, max);
    aimed(random, values, queries)
}

fn skewed(random: &mut Random, n: usize, queries: usize) -> Case {
    let values = (0..n).map(|_| random.of_any_magnitude(VALUE.max)).collect();
    aimed(random, values, queries)
}

/// Falling values, after `rearrange`.
fn ordered(random: &mut Random, n: usize, rearrange: fn(&mut [u64])) -> Case {
    let mut values = largest_first(&random.numbers(n, 1, VALUE.max));
    rearrange(&mut values);
    aimed(random, values, n)
}

/// Asks at both ends, at the edges of 32 bits, and then at and beside random running totals.
fn aimed(random: &mut Random, values: Vec<u64>, queries: usize) -> Case {
    let totals = running_totals(&largest_first(&values));
    let (first, total) = (totals[0], totals[totals.len() - 1]);
    let all_but_one = totals[totals.len().saturating_sub(2)];
    let ends = [1, first, first + 1, all_but_one, all_but_one + 1, total, 1 << 31, 1 << 32];
    let mut thresholds = random.shuffled(ends.into_iter().filter(|&end| end <= total).collect());
    let near_a_total = || (random.pick(&totals) + random.between(0, 2) - 1).clamp(1, total);
    thresholds.resize_with(queries, near_a_total);
    Case { values, thresholds: random.shuffled(thresholds) }
}
