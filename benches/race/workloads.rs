//! The inputs of the race. All but the `small` ones are at the statements' limits.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const TASKS: usize = 200_000;
const PEBBLES: usize = 1_000_000;
const SMALL: usize = 1000;
const MOST_VALUE: u64 = 1_000_000_000;

pub struct Workload {
    /// Starts with the task's.
    pub name: &'static str,
    /// Takes a scale, which multiplies N and Q.
    make: fn(usize) -> String,
}

pub const WORKLOADS: [Workload; 17] = [
    named("threshold-uniform", |scale| threshold(TASKS * scale, uniform_value)),
    named("threshold-skewed", |scale| threshold(TASKS * scale, |it| it.power_of_ten(9.0))),
    named("threshold-crowded", |scale| crowded(TASKS * scale, |_| 1)),
    named("threshold-crowded-mixed", |scale| crowded(TASKS * scale, |it| it.up_to(100))),
    named("threshold-crlf", |scale| threshold(TASKS * scale, uniform_value).replace('\n', "\r\n")),
    named("threshold-few", |scale| threshold(TASKS * scale, |it| it.up_to(3) * 333_333_333)),
    named("threshold-tiny", |scale| threshold(TASKS * scale, |it| it.up_to(3))),
    named("threshold-small", |scale| threshold(SMALL * scale, uniform_value)),
    named("pebbles-uniform", |scale| pebbles(PEBBLES * scale, uniform_size)),
    named("pebbles-ragged", |scale| {
        pebbles(PEBBLES * scale, |it| shortest(it.power_of_ten(6.0) - 1))
    }),
    named("pebbles-floats", |scale| {
        pebbles(PEBBLES * scale, |it| format!("{:.15}", 9999.0 * it.fraction()))
    }),
    named("pebbles-crlf", |scale| pebbles(PEBBLES * scale, uniform_size).replace('\n', "\r\n")),
    named("pebbles-clustered", clustered),
    named("pebbles-few", |scale| pebbles(PEBBLES * scale, |it| padded(it.up_to(10) * 77_777))),
    named("pebbles-tiny", |scale| pebbles(PEBBLES * scale, |it| (it.up_to(10) - 1).to_string())),
    named("pebbles-small", |scale| pebbles(SMALL * scale, uniform_size)),
    named("cups-full", |_| cups()),
];

const fn named(name: &'static str, make: fn(usize) -> String) -> Workload {
    Workload { name, make }
}

impl Workload {
    pub fn task(&self) -> &'static str {
        self.name.split('-').next().unwrap()
    }

    pub fn input(&self, scale: usize) -> String {
        (self.make)(scale)
    }
}

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new() -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(1))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len())
            .for_each(|last| items.swap(last, self.up_to(last as u64 + 1) as usize - 1));
    }

    /// From 1.
    fn up_to(&mut self, max: u64) -> u64 {
        1 + self.0.next_u64() % max
    }

    fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 2_f64.powi(32)
    }

    fn power_of_ten(&mut self, below: f64) -> u64 {
        10_f64.powf(below * self.fraction()) as u64
    }
}

fn joined(items: impl Iterator<Item = u64>, gap: &str) -> String {
    Vec::from_iter(items.map(|item| item.to_string())).join(gap)
}

fn uniform_value(random: &mut Random) -> u64 {
    random.up_to(MOST_VALUE)
}

fn threshold(count: usize, value: fn(&mut Random) -> u64) -> String {
    let mut random = Random::new();
    let values = Vec::from_iter((0..count).map(|_| value(&mut random)));
    with_thresholds_above(0, values, &mut random)
}

/// A few huge values, and every threshold among the small ones.
fn crowded(count: usize, small: fn(&mut Random) -> u64) -> String {
    const HUGE: usize = 1000;
    let mut random = Random::new();
    let mut values = vec![MOST_VALUE; HUGE];
    values.resize_with(count, || small(&mut random));
    random.shuffle(&mut values);
    with_thresholds_above(HUGE as u64 * MOST_VALUE, values, &mut random)
}

fn with_thresholds_above(floor: u64, values: Vec<u64>, random: &mut Random) -> String {
    let count = values.len();
    let total: u64 = values.iter().sum();
    let thresholds = joined((0..count).map(|_| floor + random.up_to(total - floor)), "\n");
    format!("{count}\n{}\n{count}\n{thresholds}\n", joined(values.into_iter(), " "))
}

fn uniform_size(random: &mut Random) -> String {
    padded(random.up_to(1_000_000) - 1)
}

fn pebbles(count: usize, mut size: impl FnMut(&mut Random) -> String) -> String {
    let mut random = Random::new();
    let mut sizes = Vec::from_iter((0..count).map(|_| size(&mut random)));
    let pebbles = sizes.join("\n");
    random.shuffle(&mut sizes);
    format!("{count}\n{pebbles}\n{count}\n{}\n", sizes.join("\n"))
}

/// Sizes that lie apart, each on 256 pebbles. This takes the most memory.
fn clustered(scale: usize) -> String {
    let count = PEBBLES * scale;
    let different = count as u64 / 256;
    let mut sizes = (0..different).map(|index| index * (1_000_000 / different)).cycle();
    pebbles(count, |_| padded(sizes.next().unwrap()))
}

fn padded(hundredths: u64) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

fn shortest(hundredths: u64) -> String {
    padded(hundredths).trim_end_matches('0').trim_end_matches('.').into()
}

fn cups() -> String {
    let mut random = Random::new();
    let [amounts, queries] =
        [" ", "\n"].map(|gap| joined((0..2000).map(|_| random.up_to(2000)), gap));
    format!("2000 2000\n{amounts}\n2000\n{queries}\n")
}
