//! Runs the races of a table, and prints each figure with its range.

use crate::entrant::{Entrant, Setting, Time};
use crate::workloads::Random;

/// Each race is run so many times, with the table's other races in between.
const RUNS: usize = 5;

/// Gives the figure of one round from the entrants' times.
type Figure = dyn Fn(&[Time]) -> f64;

pub struct Column {
    pub title: String,
    pub unit: &'static str,
    pub figure: Box<Figure>,
}

impl Column {
    pub fn milliseconds(entrant: usize) -> Self {
        let figure = Box::new(move |times: &[Time]| 1000.0 * times[entrant].wall);
        Self { title: "ms".into(), unit: "", figure }
    }

    /// One entrant's time over another's.
    pub fn ratio(title: &str, over: usize, under: usize) -> Self {
        let figure = Box::new(move |times: &[Time]| times[over].wall / times[under].wall);
        Self { title: title.into(), unit: "×", figure }
    }

    pub fn cpu_ratio(title: &str, over: usize, under: usize) -> Self {
        let figure = Box::new(move |times: &[Time]| times[over].cpu / times[under].cpu);
        Self { title: title.into(), unit: "×", figure }
    }
}

pub struct Race {
    pub workload: &'static str,
    pub setting: Setting,
    pub entrants: Vec<Entrant>,
}

impl Race {
    /// The order is drawn anew for each round: in a fixed one, a program can differ from its own
    /// copy by 20%.
    fn run(&mut self, rounds: usize, random: &mut Random) -> Vec<Vec<Time>> {
        let mut order = Vec::from_iter(0..self.entrants.len());
        let setting = self.setting;
        let round = |_| {
            random.shuffle(&mut order);
            let mut times = vec![Time::default(); order.len()];
            order.iter().for_each(|&index| times[index] = self.entrants[index].run(setting));
            times
        };
        setting.around(|| (0..rounds).map(round).collect())
    }
}

pub fn print(columns: &[Column], mut races: Vec<Race>, rounds: usize) {
    if races.is_empty() {
        return;
    }
    let mut random = Random::new();
    let runs =
        [(); RUNS].map(|()| Vec::from_iter(races.iter_mut().map(|it| it.run(rounds, &mut random))));
    println!(
        "\n| workload |{}",
        String::from_iter(columns.iter().map(|it| format!(" {} |", it.title)))
    );
    println!("|---|{}", "--:|".repeat(columns.len()));
    for (row, race) in races.iter().enumerate() {
        print!("| {}{} |", race.workload, race.setting.name());
        for Column { unit, figure, .. } in columns {
            let of_run = |run: &Vec<Vec<Vec<Time>>>| {
                sorted(run[row].iter().map(|it| figure(it)))[rounds / 2]
            };
            let figures = sorted(runs.iter().map(of_run));
            let [least, median, most] = [0, RUNS / 2, RUNS - 1].map(|index| figures[index]);
            let decimals = if median < 2.0 { 2 } else { 1 };
            print!(" {median:.decimals$}{unit} ({least:.decimals$}–{most:.decimals$}) |");
        }
        println!();
    }
}

fn sorted(numbers: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut numbers = Vec::from_iter(numbers);
    numbers.sort_by(f64::total_cmp);
    numbers
}
