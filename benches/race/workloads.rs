//! Full-size inputs. `scale` multiplies N and Q.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub struct Workload {
    /// Starts with the task's.
    pub name: &'static str,
    /// Whether it is also run at ten times the size.
    pub grows: bool,
    make: fn(&mut Random, usize) -> String,
}

pub const WORKLOADS: [Workload; 11] = [
    grows("threshold-uniform", |random, scale| {
        threshold(random, scale, |it| it.up_to(1_000_000_000))
    }),
    grows("threshold-skewed", |random, scale| threshold(random, scale, |it| it.power_of_ten(9.0))),
    grows("pebbles-uniform", |random, scale| {
        pebbles(random, scale, |it| padded(it.up_to(1_000_000) - 1))
    }),
    grows("pebbles-ragged", |random, scale| {
        pebbles(random, scale, |it| shortest(it.power_of_ten(6.0) - 1))
    }),
    fixed("cups-full", |random, _| cups(random)),
    fixed("threshold-crlf", |_, scale| WORKLOADS[0].input(scale).replace('\n', "\r\n")),
    fixed("threshold-few", |random, scale| {
        threshold(random, scale, |it| it.up_to(3) * 333_333_333)
    }),
    fixed("threshold-tiny", |random, scale| threshold(random, scale, |it| it.up_to(3))),
    fixed("pebbles-crlf", |_, scale| WORKLOADS[2].input(scale).replace('\n', "\r\n")),
    fixed("pebbles-few", |random, scale| {
        pebbles(random, scale, |it| padded(it.up_to(10) * 77_777))
    }),
    fixed("pebbles-tiny", |random, scale| {
        pebbles(random, scale, |it| (it.up_to(10) - 1).to_string())
    }),
];

const fn grows(name: &'static str, make: fn(&mut Random, usize) -> String) -> Workload {
    Workload { name, grows: true, make }
}

const fn fixed(name: &'static str, make: fn(&mut Random, usize) -> String) -> Workload {
    Workload { name, grows: false, make }
}

impl Workload {
    pub fn task(&self) -> &'static str {
        self.name.split('-').next().unwrap()
    }

    pub fn input(&self, scale: usize) -> String {
        (self.make)(&mut Random(Xoshiro256PlusPlus::seed_from_u64(1)), scale)
    }
}

struct Random(Xoshiro256PlusPlus);

impl Random {
    /// From 1.
    fn up_to(&mut self, max: u64) -> u64 {
        1 + self.0.next_u64() % max
    }

    fn power_of_ten(&mut self, below: f64) -> u64 {
        10_f64.powf(below * f64::from(self.0.next_u32()) / 2_f64.powi(32)) as u64
    }
}

fn joined(items: impl Iterator<Item = u64>, gap: &str) -> String {
    Vec::from_iter(items.map(|item| item.to_string())).join(gap)
}

fn threshold(random: &mut Random, scale: usize, value: fn(&mut Random) -> u64) -> String {
    let count = 200_000 * scale;
    let values = Vec::from_iter((0..count).map(|_| value(random)));
    let total = values.iter().sum();
    let thresholds = joined((0..count).map(|_| random.up_to(total)), "\n");
    format!("{count}\n{}\n{count}\n{thresholds}\n", joined(values.into_iter(), " "))
}

fn pebbles(random: &mut Random, scale: usize, size: fn(&mut Random) -> String) -> String {
    let count = 1_000_000 * scale;
    let mut sizes = Vec::from_iter((0..count).map(|_| size(random)));
    let pebbles = sizes.join("\n");
    (1..count).for_each(|last| sizes.swap(last, random.up_to(last as u64 + 1) as usize - 1));
    format!("{count}\n{pebbles}\n{count}\n{}\n", sizes.join("\n"))
}

fn padded(hundredths: u64) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

fn shortest(hundredths: u64) -> String {
    padded(hundredths).trim_end_matches('0').trim_end_matches('.').into()
}

fn cups(random: &mut Random) -> String {
    let [amounts, queries] =
        [" ", "\n"].map(|gap| joined((0..2000).map(|_| random.up_to(2000)), gap));
    format!("2000 2000\n{amounts}\n2000\n{queries}\n")
}
