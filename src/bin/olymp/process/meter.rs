//! Adds up what a program's processes use while it runs.

use std::time::{Duration, Instant};

use super::terms::{Caps, Usage};
use super::tree::{self, Bystanders, Process};

/// How often the program's processes are added up.
pub const TICK: Duration = Duration::from_millis(20);
/// A longer gap between two ticks means that the launcher itself was held up.
const LONGEST_TICK: Duration = Duration::from_millis(100);
pub const MOST_PROCESSES: usize = 256;

pub struct Meter {
    pub seen: Usage,
    pub processes: usize,
    /// Wall time, of which less counts when the machine may be to blame.
    waited: Duration,
    last_tick: Instant,
    bystanders: Bystanders,
}

impl Meter {
    /// To be called before the program starts.
    pub fn new() -> Self {
        let (bystanders, last_tick) = (Bystanders::now(), Instant::now());
        Self { seen: Usage::default(), processes: 0, waited: Duration::ZERO, last_tick, bystanders }
    }

    /// Measures again if a tick is over, and says whether a cap is passed.
    pub fn finds_passed(&mut self, caps: Caps) -> bool {
        if self.last_tick.elapsed() < TICK {
            return false;
        }
        let processes = tree::descendants(&mut self.bystanders);
        let now = Instant::now();
        if !tree::is_parent_suspended() {
            self.waited += LONGEST_TICK.min(now - self.last_tick).mul_f64(share(&processes));
        }
        self.last_tick = now;
        self.processes = processes.len();
        self.seen.cpu_ms = self.seen.cpu_ms.max(processes.iter().map(|it| it.cpu_ms).sum());
        self.seen.memory_kb = processes.iter().map(|it| it.memory_kb).sum();
        self.seen.cpu_ms > caps.cpu_ms
            || self.waited > Duration::from_millis(caps.asleep_ms)
            || self.seen.memory_kb > caps.memory_kb
            || self.processes > MOST_PROCESSES
    }
}

/// How much of a tick counts as waiting. It is never nothing, so every run has a ceiling.
fn share(processes: &[Process]) -> f64 {
    let states = Vec::from_iter(processes.iter().flat_map(Process::states));
    if states.contains(&'R') {
        1.0 / 20.0
    } else if states.contains(&'D') {
        2.0 / 3.0
    } else {
        1.0
    }
}
