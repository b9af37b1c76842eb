//! Hunts for an input on which a solution fails, and shrinks it.

use std::fmt;
use std::time::{Duration, Instant};

use super::hints::{Diagnosis, Hint};
use super::runner::{Run, Runner};
use super::verdict::Verdict;
use crate::failure::Result;
use crate::progress::Progress;
use crate::terminal::STRONG;
use crate::wording::{counted, indented};

/// Values of N, and how many inputs each generator makes of that size in one round.
const LADDER: [(usize, usize); 15] = [
    (0, 1),
    (1, 1),
    (2, 3),
    (3, 3),
    (4, 2),
    (5, 2),
    (7, 2),
    (12, 2),
    (30, 1),
    (100, 1),
    (300, 1),
    (2000, 1),
    (20_000, 1),
    (1 << 17, 1),
    (usize::MAX, 1),
];
const LEAST_SHRINKING_TIME: Duration = Duration::from_secs(5);
const SHOWN_LINES: usize = 20;

pub struct Hunt {
    pub seed: u64,
    pub time: Duration,
    pub allow_rulings: bool,
}

pub struct Findings {
    tries: usize,
    largest: usize,
    pub catch: Option<Catch>,
}

pub struct Catch {
    pub input: Vec<u8>,
    answer: Vec<u8>,
    run: Run,
    details: String,
    hint: Option<Hint>,
}

pub fn hunt(mut runner: Runner, hunt: &Hunt) -> Result<Findings> {
    // Or else an interpreter's own memory would fail every input, and hide the bugs.
    if let Some(interpreter) = &runner.program.interpreter {
        runner.limits.megabytes += (interpreter.idle_memory_kb as f64 / 1024.0).ceil();
    }
    let (task, start) = (runner.task, Instant::now());
    let mut progress = Progress::open_ended();
    let mut findings = Findings { tries: 0, largest: 0, catch: None };
    let generators = task.generators().len();
    let (least, most) = task.sizes().into_inner();
    let rungs = LADDER.iter().flat_map(|&(size, repeats)| vec![size.clamp(least, most); repeats]);
    let round = rungs.flat_map(|size| (0..generators).map(move |generator| (generator, size)));
    for (index, (generator, size)) in (0..).zip(round.cycle()) {
        if findings.tries > 0 && start.elapsed() > hunt.time {
            break;
        }
        let input = task.generate(generator, size, hunt.seed.rotate_left(32) ^ index).into_bytes();
        if !hunt.allow_rulings && task.rests_on_ruling(&input) {
            continue;
        }
        (findings.tries, findings.largest) = (findings.tries + 1, findings.largest.max(size));
        progress.show_at_once(0, format_args!("input {}, N = {size}", findings.tries));
        let run = runner.run(&input, &task.sure_answer(&input))?;
        if run.verdict != Verdict::Ac {
            let (input, run) = shrink(&runner, hunt, input, run, &mut progress)?;
            findings.catch = Some(Catch::new(&runner, input, run)?);
            break;
        }
    }
    Ok(findings)
}

/// The simplest input found that gets the same verdict.
fn shrink(
    runner: &Runner,
    hunt: &Hunt,
    input: Vec<u8>,
    run: Run,
    progress: &mut Progress,
) -> Result<(Vec<u8>, Run)> {
    let deadline = Instant::now() + LEAST_SHRINKING_TIME.max(hunt.time / 2);
    let (verdict, mut simplest, mut failure) = (run.verdict, (input.clone(), run), None);
    runner.task.shrink(input, hunt.allow_rulings, deadline, &mut |input| {
        progress.show(0, format_args!("shrinking: {} bytes", simplest.0.len()));
        let run = runner.run(&input, &runner.task.sure_answer(&input));
        let run = run.map_err(|error| failure = Some(error)).ok()?;
        let still_fails = run.verdict == verdict;
        if still_fails {
            simplest = (input, run);
        }
        Some(still_fails)
    });
    failure.map_or(Ok(simplest), Err)
}

impl Catch {
    fn new(runner: &Runner, input: Vec<u8>, run: Run) -> Result<Self> {
        let mut diagnosis = Diagnosis::default();
        diagnosis.observe(runner, &input, runner.task.sure_answer(&input), &run)?;
        let hint = diagnosis.hint();
        let (answer, details) =
            (runner.task.sure_answer(&input), runner.why_rejected(&run, Some(&input)));
        Ok(Self { input, answer, run, details, hint })
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tries = counted(self.tries, "input");
        let Some(Catch { input, answer, run, details, hint }) = &self.catch else {
            return writeln!(f, "No failure on {tries}, with N up to {}.", self.largest);
        };
        writeln!(f, "{}, found after {tries} and shrunk.\n", run.verdict)?;
        let output = (run.verdict != Verdict::Ole).then_some(("Its output", &run.output));
        for (title, text) in [("Input", input), ("Right answer", answer)].into_iter().chain(output)
        {
            write!(f, "{STRONG}{title}{STRONG:#}\n{}", indented(text, SHOWN_LINES))?;
        }
        writeln!(f, "\n{details}")?;
        hint.iter().try_for_each(|hint| hint.fmt(f))
    }
}
