use std::ops::Range;

use super::{COUNT, Case, SIZES, SMALL, Size};
use crate::catalog::random::Random;
use crate::catalog::task::{Generator, Test};

const FULL: usize = COUNT.max as usize;
const LARGEST: u64 = SIZES as u64 - 1;

pub const GENERATORS: &[Generator<Case>] = &[
    Generator { name: "random", summary: "any sizes, with two decimals", make: uniform },
    Generator { name: "ragged", summary: "sizes of every magnitude, spelt freely", make: ragged },
    Generator { name: "ties", summary: "a few sizes, each many times", make: ties },
    Generator {
        name: "floats",
        summary: "sizes that a double holds a little too low, and their neighbours",
        make: float_traps,
    },
    Generator {
        name: "extremes",
        summary: "the smallest and the largest sizes there are",
        make: |random, n| {
            let sizes = (0..n).map(|_| random.pick(&[0, 1, LARGEST - 1, LARGEST])).collect();
            all_asked(random, sizes)
        },
    },
    Generator {
        name: "close-game",
        summary: "different sizes, and scores that differ by 1 at most",
        make: |random, n| {
            let lead = random.pick(&[-1, 0, 1]);
            close_game(random, n, lead)
        },
    },
    Generator {
        name: "one-sided",
        summary: "Martynas names the large pebbles, and Vytis the small",
        make: |_, n| one_sided(n),
    },
    Generator {
        name: "long-decimals",
        summary: "up to six decimals, which rests on our ruling",
        make: long_decimals,
    },
];

pub const TESTS: &[&[Test<Case>]] = &[
    &[
        ("one-pebble", |_| written(&[0], &[0])),
        ("no-queries", |_| written(&[150, 20], &[])),
        ("extremes", |_| written(&[LARGEST, 0, 1, LARGEST - 1], &[0, LARGEST, LARGEST - 1, 1])),
        ("text-order", |_| {
            written(&[900, 1000, 10_000, 405, 450, 4500], &[450, 900, 405, 1000, 10_000])
        }),
        ("ties", |random| ties(random, 30)),
        ("draw", |random| close_game(random, 40, 0)),
        ("martynas-by-one", |random| close_game(random, 42, 1)),
        ("vytis-by-one", |random| close_game(random, 42, -1)),
        ("floats", |random| float_traps(random, SMALL)),
        ("neighbours", |random| all_asked(random, (0..SMALL as u64).collect())),
        ("ragged", |random| ragged(random, SMALL - 1)),
        ("no-pebbles", |_| written(&[], &[])),
    ],
    &[
        ("top-neighbours", |random| all_asked(random, (LARGEST - 20_000..=LARGEST).collect())),
        ("lead-of-32-bits", |_| one_sided(1 << 17)),
        ("scores-around-31-bits", |_| one_sided(100_000)),
        ("large-win-by-one", |random| close_game(random, 140_002, -1)),
        ("large-draw", |random| close_game(random, 30_000, 0)),
        ("comeback", |random| comeback(random, 60_004)),
        ("many-ties", |random| ties(random, 200_000)),
        ("ascending", |random| {
            let mut case = uniform(random, 100_000);
            case.sizes.sort_unstable_by_key(|size| size.hundredths);
            case
        }),
        ("almost-all-equal", |_| {
            let sizes = [vec![700; FULL - 1], vec![800]].concat();
            written(&sizes, &sizes)
        }),
        ("every-size-descending", |random| {
            let queries = [LARGEST].into_iter().chain((0..LARGEST).step_by(997));
            written(&Vec::from_iter((0..=LARGEST).rev()), &random.shuffled(queries.collect()))
        }),
        ("full", |random| uniform(random, FULL)),
    ],
    &[
        ("cut-not-rounded", |_| {
            let size = |hundredths, beyond| Size { hundredths, beyond, decimals: 3 };
            let sizes = vec![size(430, 9000), size(431, 0), size(430, 1000), size(429, 9000)];
            Case { queries: sizes.clone(), sizes }
        }),
        ("extremes", |_| {
            let size = |hundredths, beyond| Size { hundredths, beyond, decimals: 6 };
            let sizes = vec![size(LARGEST as u32, 9999), size(0, 9999), size(1, 0), size(0, 1)];
            Case { queries: [LARGEST, 1, 0].map(Size::shortest).into(), sizes }
        }),
        ("small", |random| long_decimals(random, SMALL)),
        ("large", |random| long_decimals(random, 50_000)),
    ],
];

fn written(sizes: &[u64], queries: &[u64]) -> Case {
    let spell = |sizes: &[u64]| sizes.iter().map(|&size| Size::shortest(size)).collect();
    Case { sizes: spell(sizes), queries: spell(queries) }
}

/// Names each pebble once, in another order and perhaps another spelling.
fn all_asked(random: &mut Random, sizes: Vec<u64>) -> Case {
    let mut spell = || {
        let spellings = [Size::padded, Size::shortest];
        let spelt = sizes.iter().map(|&size| random.pick(&spellings)(size)).collect();
        random.shuffled(spelt)
    };
    Case { sizes: spell(), queries: spell() }
}

fn uniform(random: &mut Random, n: usize) -> Case {
    let sizes: Vec<Size> = (0..n).map(|_| Size::padded(random.between(0, LARGEST))).collect();
    Case { queries: random.shuffled(sizes.clone()), sizes }
}

fn ragged(random: &mut Random, n: usize) -> Case {
    let size = |_| {
        let (size, unit) = (random.of_any_magnitude(LARGEST), random.pick(&[1, 1, 10, 100]));
        size - size % unit
    };
    let sizes = (0..n).map(size).collect();
    all_asked(random, sizes)
}

fn ties(random: &mut Random, n: usize) -> Case {
    let sizes = random.numbers(n, 0, n.max(2).ilog2().into());
    all_asked(random, sizes.iter().map(|step| step * 50).collect())
}

fn float_traps(random: &mut Random, n: usize) -> Case {
    let mut sizes = Vec::new();
    while sizes.len() < n {
        let size = random.of_any_magnitude(LARGEST);
        if size as f64 / 100.0 * 100.0 < size as f64 {
            sizes.extend([size, size - 1]);
        }
    }
    sizes.truncate(n);
    all_asked(random, sizes)
}

/// Martynas wins by `lead`, from -1 to 1, if there are two pebbles to spare for that.
fn close_game(random: &mut Random, n: usize, lead: i64) -> Case {
    let least = random.between(0, (SIZES - n) as u64);
    let sizes: Vec<u64> = (least..).take(n).collect();
    let (decisive, level) = sizes.split_at(if lead == 0 || n < 2 { 0 } else { 2 });
    let fours = random.shuffled(level.as_chunks().0.to_vec());
    let mut queries: Vec<u64> = fours.iter().flat_map(|&[a, b, c, d]| [a, b, d, c]).collect();
    if let &[low, high] = decisive {
        queries.extend(if lead > 0 { [high, low] } else { [low, high] });
    }
    written(&random.shuffled(sizes), &queries)
}

/// Martynas builds a lead too long for a float's 24 bits, and Vytis wins all of it back.
fn comeback(random: &mut Random, n: u64) -> Case {
    let mut every_other = |sizes: Range<u64>| random.shuffled(sizes.step_by(2).collect());
    let martynas = [every_other(n / 2..n), every_other(1..n / 2)].concat();
    let vytis = [every_other(0..n / 2), every_other(n / 2 + 1..n)].concat();
    let sizes = Vec::from_iter(martynas.into_iter().zip(vytis).flat_map(<[u64; 2]>::from));
    written(&sizes, &sizes)
}

/// For an even N, Martynas leads by (N / 2)².
fn one_sided(n: usize) -> Case {
    let sizes: Vec<u64> = [200, 100].into_iter().cycle().take(n).collect();
    written(&sizes, &sizes)
}

/// Sizes so close together that their later decimals would change the order.
fn long_decimals(random: &mut Random, n: usize) -> Case {
    let spread = n as u64 / 2;
    let least = random.of_any_magnitude(LARGEST - spread);
    let size = |_| {
        let decimals = random.between(3, Size::MOST_DECIMALS.into()) as u8;
        let unit = 10_u64.pow((Size::MOST_DECIMALS - decimals).into());
        let beyond = (random.between(0, 9999) / unit * unit) as u16;
        Size { hundredths: random.between(least, least + spread) as u32, beyond, decimals }
    };
    let sizes: Vec<Size> = (0..n).map(size).collect();
    Case { queries: random.shuffled(sizes.clone()), sizes }
}
