//! Races `olymp solve` against two C++ rivals and the I/O floor, and prints the tables of
//! docs/measurements.md. Needs Linux, g++ and GNU time.
//!
//! `cargo bench --bench race -- WORD...` keeps the rows that have every word in the name of their
//! table or workload. `RACE_AGAINST=PATH` adds the table `against`, for another build of olymp.

mod entrant;
mod table;
mod workloads;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use entrant::Setting::{self, Avx2, BusyNeighbour, OneCore, Pipe, Plain};
use entrant::{Entrant, scratch};
use olymp::Simd;
use table::{Column, Race};
use workloads::{WORKLOADS, Workload};

const OLYMP: &str = env!("CARGO_BIN_EXE_olymp");
const ROUNDS: usize = 15;

fn main() {
    ["textbook", "expert", "floor"].into_iter().for_each(build);
    speed();
    textbook();
    settings();
    growth();
    memory();
    if let Some(other) = std::env::var_os("RACE_AGAINST") {
        against(other.as_ref());
    }
}

fn is_uniform(workload: &str) -> bool {
    workload.ends_with("-uniform")
}

fn is_random(workload: &str) -> bool {
    is_uniform(workload) || ["threshold-skewed", "pebbles-ragged"].contains(&workload)
}

fn speed() {
    let narrower = [Simd::Avx2, Simd::Off].into_iter().filter(|&simd| simd < Simd::in_use());
    let kernels = Vec::from_iter([Simd::in_use()].into_iter().chain(narrower));
    let (floor, expert, best) = (0, 1, 2);
    let mut columns = vec![Column::milliseconds(best), Column::ratio("of the floor", best, floor)];
    for (entrant, simd) in (best..).zip(&kernels) {
        columns.push(Column::ratio(&format!("vs expert, `{simd}`"), expert, entrant));
    }
    let races = chosen("speed", |_| true).map(|workload| {
        let input = written(workload, 1);
        let mut entrants = vec![Entrant::new(scratch("expert"), &[workload.task()], &input)];
        entrants
            .extend(kernels.iter().map(|it| olymp(workload, &input).with("OLYMP_SIMD", it.name())));
        let bytes = agreed_answer(&mut entrants).len();
        entrants.insert(floor, Entrant::new(scratch("floor"), &[&bytes.to_string()], &input));
        Race { workload: workload.name, setting: Plain, entrants }
    });
    table::print(&columns, races.collect(), ROUNDS);
}

fn textbook() {
    let races =
        chosen("textbook", is_random).flat_map(|it| duels(it, &scratch("textbook"), &[], &[Plain]));
    // This rival is so slow that a few rounds must do.
    table::print(&[Column::ratio("vs textbook", 1, 0)], races.collect(), 3);
}

fn settings() {
    let races = chosen("settings", is_uniform)
        .flat_map(|it| duels(it, &scratch("expert"), &[], &[Pipe, OneCore, BusyNeighbour]));
    table::print(
        &[Column::milliseconds(0), Column::ratio("vs expert", 1, 0)],
        races.collect(),
        ROUNDS,
    );
}

fn against(other: &Path) {
    let races = chosen("against", |_| true).flat_map(|workload| {
        let settings: &[_] = match workload.name {
            name if is_uniform(name) => &[Plain, Avx2, Pipe, OneCore, BusyNeighbour],
            name if is_random(name) || name == "pebbles-floats" => &[Plain, Avx2],
            _ => &[Plain],
        };
        duels(workload, other, &["solve"], settings)
    });
    let columns = [Column::ratio("as fast", 1, 0), Column::cpu_ratio("CPU time", 0, 1)];
    table::print(&columns, races.collect(), 2 * ROUNDS + 1);
}

fn growth() {
    let races = chosen("growth", is_random).map(|workload| {
        let entrants = [1, 10].map(|scale| olymp(workload, &written(workload, scale))).into();
        Race { workload: workload.name, setting: Plain, entrants }
    });
    table::print(&[Column::ratio("time at 10×", 1, 0)], races.collect(), 5);
}

fn memory() {
    let is_listed = |name: &str| is_random(name) || name == "pebbles-clustered";
    for (row, workload) in chosen("memory", is_listed).enumerate() {
        if row == 0 {
            println!("\n| workload | memory | memory at 10× |\n|---|--:|--:|");
        }
        let [small, large] = [1, 10].map(|scale| peak_memory(workload, &written(workload, scale)));
        println!("| {} | {small:.1} MB | {large:.1} MB |", workload.name);
    }
}

/// The highest of five runs, in millions of bytes. GNU time is small, so its own memory does not
/// count towards its child's.
fn peak_memory(workload: &Workload, input: &Path) -> f64 {
    let report = scratch("memory");
    let arguments = ["-f%M", "-o", report.to_str().unwrap(), OLYMP, "solve", workload.task()];
    let kilobytes = (0..5).map(|_| {
        Entrant::new("/usr/bin/time", &arguments, input).run(Plain);
        fs::read_to_string(&report).unwrap().trim().parse::<u32>().unwrap()
    });
    f64::from(kilobytes.max().unwrap()) * 1024.0 / 1e6
}

/// For each setting, a race of olymp, as entrant 0, and a rival that takes the task's name last.
fn duels(workload: &Workload, rival: &Path, arguments: &[&str], settings: &[Setting]) -> Vec<Race> {
    let input = written(workload, 1);
    let arguments = [arguments, &[workload.task()]].concat();
    let entrants = || vec![olymp(workload, &input), Entrant::new(rival, &arguments, &input)];
    agreed_answer(&mut entrants());
    let race = |&setting| Race { workload: workload.name, setting, entrants: entrants() };
    settings.iter().map(race).collect()
}

fn olymp(workload: &Workload, input: &Path) -> Entrant {
    Entrant::new(OLYMP, &["solve", workload.task()], input)
}

fn agreed_answer(entrants: &mut [Entrant]) -> Vec<u8> {
    let answer = entrants[0].answer();
    assert!(entrants[1..].iter_mut().all(|it| it.answer() == answer), "the answers differ");
    answer
}

/// Those of a table's workloads that the command line picks.
fn chosen(table: &str, is_listed: fn(&str) -> bool) -> impl Iterator<Item = &'static Workload> {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    WORKLOADS.iter().filter(move |Workload { name, .. }| {
        is_listed(name) && words.iter().all(|word| table == word || name.contains(word))
    })
}

fn written(workload: &Workload, scale: usize) -> PathBuf {
    let path = scratch(&format!("{}-{scale}.in", workload.name));
    fs::write(&path, workload.input(scale)).unwrap();
    // Otherwise it would be written out during a race.
    File::open(&path).unwrap().sync_all().unwrap();
    path
}

fn build(rival: &str) {
    let source = format!("{}/benches/race/{rival}.cpp", env!("CARGO_MANIFEST_DIR"));
    let flags = ["-std=c++17", "-O3", "-march=native", "-static", &source, "-o"];
    assert!(Command::new("g++").args(flags).arg(scratch(rival)).status().unwrap().success());
}
