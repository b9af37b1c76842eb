//! Hunts for an input on which a solution fails, and shrinks it.

use std::time::{Duration, Instant};

use super::runner::{Run, Runner};
use super::verdict::Verdict;
use crate::failure::Result;
use crate::progress::Progress;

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

pub struct Hunt {
    pub seed: u64,
    pub time: Duration,
    pub allow_rulings: bool,
}

/// What a hunt brought home.
pub struct Bag {
    pub tries: usize,
    pub largest: usize,
    pub catch: Option<Catch>,
}

pub struct Catch {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    pub run: Run,
    pub question: Option<String>,
}

pub fn hunt(runner: &mut Runner, hunt: &Hunt) -> Result<Bag> {
    // Or else an interpreter's own memory would fail every input, and hide the bugs.
    if let Some(interpreter) = &runner.program.interpreter {
        runner.limits.megabytes += (interpreter.idle_memory_kb as f64 / 1024.0).ceil();
    }
    let (task, start) = (runner.task, Instant::now());
    let mut progress = Progress::open_ended();
    let mut bag = Bag { tries: 0, largest: 0, catch: None };
    let generators = task.generators().len();
    let (least, most) = task.sizes().into_inner();
    let rungs = LADDER.iter().flat_map(|&(size, repeats)| vec![size.clamp(least, most); repeats]);
    let round = rungs.flat_map(|size| (0..generators).map(move |generator| (generator, size)));
    for (index, (generator, size)) in (0..).zip(round.cycle()) {
        if bag.tries > 0 && start.elapsed() > hunt.time {
            break;
        }
        let input = task.generate(generator, size, hunt.seed.rotate_left(32) ^ index).into_bytes();
        if !hunt.allow_rulings && task.rests_on_ruling(&input) {
            continue;
        }
        (bag.tries, bag.largest) = (bag.tries + 1, bag.largest.max(size));
        progress.show_at_once(0, format_args!("input {}, N = {size}", bag.tries));
        let run = runner.run(&input, &task.sure_answer(&input))?;
        if run.verdict != Verdict::Ac {
            let (input, run) = shrink(runner, hunt, input, run, &mut progress)?;
            let question = run.difference.as_ref().and_then(|it| task.question(&input, it.token));
            bag.catch = Some(Catch { answer: task.sure_answer(&input), input, run, question });
            break;
        }
    }
    Ok(bag)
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
