//! Which lines a watched run spent its time on, and on which its memory grew.

use std::collections::{BTreeSet, HashMap};

use crate::diagnose::lab::Lab;
use crate::judge::{Pair, Runner};
use crate::languages;
use crate::patterns::pattern;
use crate::problem::Limits;
use crate::process::End;
use crate::speech::say;

pub struct Profile {
    samples: Vec<Sample>,
    was_stopped: bool,
}

struct Sample {
    microseconds: u64,
    kilobytes: u64,
    /// The solution's own lines on the stack, innermost first.
    lines: Vec<usize>,
}

/// A line with its part of the whole.
#[derive(Clone, Copy)]
pub struct Share {
    pub line: usize,
    pub amount: u64,
    pub percent: u64,
}

impl Profile {
    pub fn take(lab: &Lab, pair: &Pair, limits: Limits) -> Option<Self> {
        let watched = lab.watched()?;
        (lab.announce)(&say!("step-watching"));
        let was_stopped = lab.run(watched, pair, limits)?.finished.end == End::Stopped;
        let text = watched.program.samples()?;
        let addresses = text.split_whitespace().filter(|word| word.starts_with("0x")).collect();
        let places = lines_at(lab, watched, addresses);
        let sample = |line: &str| {
            let mut words = line.split_whitespace();
            let (microseconds, kilobytes) =
                (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            let lines =
                |word: &str| places.get(word).cloned().unwrap_or(Vec::from_iter(word.parse()));
            Some(Sample { microseconds, kilobytes, lines: words.flat_map(lines).collect() })
        };
        Some(Self { samples: text.lines().filter_map(sample).collect(), was_stopped })
    }

    /// In microseconds, the largest first. A run that was stopped would have gone on as in its
    /// second half, so only that counts.
    pub fn time(&self) -> Vec<Share> {
        let start = if self.was_stopped { self.samples.len() / 2 } else { 0 };
        Self::shares(&self.samples[start..], |sample| sample.microseconds)
    }

    /// In kilobytes, the largest first.
    pub fn memory(&self) -> Vec<Share> {
        Self::shares(&self.samples, |sample| sample.kilobytes)
    }

    /// The line that most often calls the function in which `line` stands.
    pub fn caller_of(&self, line: usize) -> Option<usize> {
        let own = self.samples.iter().filter(|sample| sample.lines.first() == Some(&line));
        let callers = Vec::from_iter(own.filter_map(|it| it.lines.iter().find(|&&it| it != line)));
        callers
            .iter()
            .max_by_key(|caller| callers.iter().filter(|it| it == caller).count())
            .map(|it| **it)
    }

    /// Where a run that crashed was at its end.
    pub fn last_line(&self) -> Option<usize> {
        self.samples.last()?.lines.first().copied()
    }

    fn shares(samples: &[Sample], weight: fn(&Sample) -> u64) -> Vec<Share> {
        let mut amounts: HashMap<usize, u64> = HashMap::new();
        for sample in samples {
            if let Some(&line) = sample.lines.first() {
                *amounts.entry(line).or_default() += weight(sample);
            }
        }
        let total = samples.iter().map(weight).sum::<u64>().max(1);
        let share = |(line, amount)| Share { line, amount, percent: 100 * amount / total };
        let mut shares = Vec::from_iter(amounts.into_iter().map(share));
        shares.sort_by_key(|share| (std::cmp::Reverse(share.amount), share.line));
        shares
    }
}

/// One address stands for several lines where functions were inlined.
fn lines_at<'a>(
    lab: &Lab,
    watched: &Runner,
    addresses: BTreeSet<&'a str>,
) -> HashMap<&'a str, Vec<usize>> {
    if addresses.is_empty() {
        return HashMap::new();
    }
    let binary = &watched.program.build.invocation.words[0];
    let command = languages::for_tools().with(["addr2line", "-a", "-i", "-e"]).with([binary]);
    let Ok((_, printed)) = watched.program.tools().run(&command.with(&addresses)) else {
        lab.note(say!("note-no-addr2line"));
        return HashMap::new();
    };
    let own_line = pattern(r"/solution\.\w+:(\d+)");
    let lines = |block: &str| {
        let lines = own_line.captures_iter(block).filter_map(|found| found[1].parse().ok());
        lines.filter(|&line| line > 0).collect()
    };
    addresses.into_iter().zip(printed.split("\n0x").map(lines)).collect()
}
