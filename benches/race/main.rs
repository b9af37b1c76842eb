//! Races `olymp solve` against two C++ rivals and the I/O floor, and prints the tables of
//! docs/performance.md. Needs g++ and GNU time. `cargo bench -- WORD` picks workloads by name.

mod workloads;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use workloads::{WORKLOADS, Workload};

const ROUNDS: usize = 41;
const OLYMP: &str = env!("CARGO_BIN_EXE_olymp");

/// A whole process that reads one file and writes another, both in the page cache.
struct Entrant {
    command: Command,
    input: PathBuf,
    seconds: Vec<f64>,
}

impl Entrant {
    fn new(program: impl AsRef<Path>, arguments: &[&str], input: &Path) -> Self {
        let mut command = Command::new(program.as_ref());
        command.args(arguments);
        Self { command, input: input.into(), seconds: Vec::new() }
    }

    fn olymp(kernel: &str, task: &str, input: &Path) -> Self {
        let mut entrant = Self::new(OLYMP, &["solve", task], input);
        entrant.command.env("OLYMP_SIMD", kernel);
        entrant
    }

    fn run(&mut self) -> f64 {
        let _ = fs::remove_file(scratch("output"));
        self.command.stdin(File::open(&self.input).unwrap());
        self.command.stdout(File::create(scratch("output")).unwrap());
        let start = Instant::now();
        assert!(self.command.status().unwrap().success(), "{:?} failed", self.command);
        start.elapsed().as_secs_f64()
    }

    fn answer(&mut self) -> Vec<u8> {
        self.run();
        fs::read(scratch("output")).unwrap()
    }

    /// The median, over the rounds, of this one's time divided by the other's.
    fn over(&self, other: &Self) -> f64 {
        median(self.seconds.iter().zip(&other.seconds).map(|(own, other)| own / other))
    }
}

fn median(numbers: impl Iterator<Item = f64>) -> f64 {
    let mut numbers = Vec::from_iter(numbers);
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}

/// In turn, so that a noisy moment hits all alike.
fn take_turns(entrants: &mut [Entrant]) {
    for _ in 0..ROUNDS {
        for entrant in &mut *entrants {
            let seconds = entrant.run();
            entrant.seconds.push(seconds);
        }
    }
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn written(workload: &Workload, scale: usize) -> PathBuf {
    let path = scratch(&format!("input{scale}"));
    fs::write(&path, workload.input(scale)).unwrap();
    File::open(&path).unwrap().sync_all().unwrap();
    path
}

fn build(rival: &str) {
    let source = format!("{}/benches/race/{rival}.cpp", env!("CARGO_MANIFEST_DIR"));
    let flags = ["-std=c++17", "-O3", "-march=native", "-static", &source, "-o"];
    assert!(Command::new("g++").args(flags).arg(scratch(rival)).status().unwrap().success());
}

/// The values of `OLYMP_SIMD` that this CPU tells apart, best first.
fn kernels() -> Vec<&'static str> {
    #[cfg(target_arch = "x86_64")]
    let skipped = 2
        - usize::from(is_x86_feature_detected!("avx2"))
        - usize::from(is_x86_feature_detected!("avx512vbmi2"));
    #[cfg(not(target_arch = "x86_64"))]
    let skipped = 2;
    ["avx512", "avx2", "off"][skipped..].to_vec()
}

fn race(workload: &Workload) {
    let (task, input) = (workload.task(), written(workload, 1));
    let mut entrants =
        Vec::from(["textbook", "expert"].map(|it| Entrant::new(scratch(it), &[task], &input)));
    entrants.extend(kernels().iter().map(|kernel| Entrant::olymp(kernel, task, &input)));
    let answer = entrants[0].answer();
    assert!(entrants.iter_mut().all(|entrant| entrant.answer() == answer), "the answers differ");
    entrants.push(Entrant::new(scratch("floor"), &[&answer.len().to_string()], &input));
    take_turns(&mut entrants);
    let [textbook, expert, ours @ .., floor] = &entrants[..] else { unreachable!() };
    let milliseconds = 1000.0 * median(ours[0].seconds.iter().copied());
    print!("| {} | {milliseconds:.1} | {:.1}× ", workload.name, ours[0].over(floor));
    print!("| {:.1}× ", textbook.over(&ours[0]));
    ours.iter().for_each(|kernel| print!("| {:.1}× ", expert.over(kernel)));
    println!("|");
}

/// In millions of bytes. GNU time is small, so its own memory does not count towards its child's.
fn peak_memory(task: &str, input: &Path) -> f64 {
    let report = scratch("memory");
    let arguments = ["-f%M", "-o", report.to_str().unwrap(), OLYMP, "solve", task];
    Entrant::new("/usr/bin/time", &arguments, input).run();
    fs::read_to_string(report).unwrap().trim().parse::<f64>().unwrap() * 1024.0 / 1e6
}

fn grow(workload: &Workload) {
    let (task, inputs) = (workload.task(), [1, 10].map(|scale| written(workload, scale)));
    let mut entrants = inputs.each_ref().map(|input| Entrant::olymp("", task, input));
    take_turns(&mut entrants);
    let [small, large] = inputs.map(|input| peak_memory(task, &input));
    let growth = entrants[1].over(&entrants[0]);
    println!("| {} | {small:.1} MB | {large:.1} MB | {growth:.1}× |", workload.name);
}

fn main() {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let chosen = || WORKLOADS.iter().filter(|it| words.iter().all(|word| it.name.contains(word)));
    ["textbook", "expert", "floor"].into_iter().for_each(build);
    let by_kernel = String::from_iter(kernels().iter().map(|it| format!(" vs expert, `{it}` |")));
    println!("| workload | ms | of the floor | vs textbook |{by_kernel}");
    println!("|---|{}", "--:|".repeat(3 + kernels().len()));
    chosen().for_each(race);
    println!("\n| workload | memory | memory at 10× | time at 10× |\n|---|--:|--:|--:|");
    chosen().filter(|workload| workload.grows).for_each(grow);
}
