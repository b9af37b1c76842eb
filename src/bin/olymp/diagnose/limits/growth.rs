//! Measures how a solution's time grows with N and with Q.

use std::time::Instant;

use crate::diagnose::input::parts::Parts;
use crate::diagnose::lab::Lab;
use crate::judge::{Order, Supply, Verdict};
use crate::wording::grouped;

/// A shorter run is mostly noise.
const LEAST_MS: u64 = 120;
const MOST_SECONDS: f64 = 1.5;

/// Time that grows faster than the input.
pub struct Growth {
    /// Such as `N * Q`.
    formula: String,
    /// The kind of input that shows it, or `None` if random inputs do.
    kind: Option<&'static str>,
    /// Two values of N, each with its milliseconds.
    measured: [(usize, u64); 2],
    /// Whether the task is known to give data, and then to ask about it.
    has_queries: bool,
}

impl Growth {
    pub fn measure(lab: &Lab) -> Option<Self> {
        let deadline = lab.in_seconds(4.0);
        let supply = lab.jury.supply().ok()?;
        let kinds = supply.kinds().into_iter().enumerate();
        kinds.take_while(|_| Instant::now() < deadline).find_map(|(kind, summary)| {
            let growth = Self::on(lab, supply, kind)?;
            Some(Self { kind: Some(summary).filter(|_| kind > 0), ..growth })
        })
    }

    /// Doubles N, and Q with it, until a run is long enough to measure.
    fn on(lab: &Lab, supply: &Supply, kind: usize) -> Option<Self> {
        // Each with the length of its input.
        let mut times: Vec<(usize, u64, usize)> = Vec::new();
        let largest = *supply.sizes()?.end();
        for size in (0..=11).rev().map(|halvings| largest >> halvings).filter(|&size| size >= 30) {
            (lab.herald)(&format!("timing N = {size}"));
            let input = lab.noting(supply.input(lab.jury, Order { kind, size, seed: 1 }))??;
            let time = milliseconds(lab, &input)?;
            // Two doublings apart, noise counts for less than it does one apart.
            let before = times.iter().rev().take(2).rfind(|(_, time, _)| *time >= 8).copied();
            times.push((size, time, input.len()));
            let Some((smaller, earlier, bytes)) = before.filter(|_| time >= LEAST_MS) else {
                continue;
            };
            let in_powers_of_n = |ratio: f64| ratio.log(size as f64 / smaller as f64);
            let power = in_powers_of_n(time as f64 / earlier as f64);
            // A grid of N by N takes N^2 steps just to read.
            if power < 0.6 + in_powers_of_n(input.len() as f64 / bytes as f64).round().max(1.0) {
                return None;
            }
            let grows_with_queries = match Parts::of(lab.jury, &input) {
                Some(parts) => {
                    let fewer = &parts.queries[..parts.queries.len().div_ceil(8)];
                    milliseconds(lab, &parts.asking(lab.jury, fewer)?.input)? * 3 < time
                }
                None => false,
            };
            let of_n = match power.round() as u32 - u32::from(grows_with_queries) {
                1 => "N".to_owned(),
                power => format!("N^{power}"),
            };
            let formula = if grows_with_queries { of_n + " * Q" } else { of_n };
            let (measured, has_queries) =
                ([(smaller, earlier), (size, time)], lab.insight.is_some());
            return Some(Self { formula, kind: None, measured, has_queries });
        }
        None
    }

    pub fn in_words(&self) -> String {
        let [first, second] =
            self.measured.map(|(size, ms)| format!("{ms} ms at N = {}", grouped(size as u64)));
        let kind = self.kind.map(|kind| format!(" on some inputs ({kind})")).unwrap_or_default();
        let advice = match self.formula.ends_with('Q') {
            true => {
                "Each query goes through the data again. Do that work once, before the \
                 queries, so that each needs only a look-up or a binary search."
            }
            false if !self.has_queries => {
                "Work out how many steps that makes at the largest N, and look for a method with \
                 fewer."
            }
            false => {
                "The work before the queries is too slow. Look for a loop within a loop over \
                 the values, such as a sort of your own."
            }
        };
        format!("the time grows like {}{kind}: {first}, and {second}. {advice}", self.formula)
    }
}

/// Without the time that any input takes. Nothing if the run does not end well.
fn milliseconds(lab: &Lab, input: &[u8]) -> Option<u64> {
    let run =
        lab.run_unchecked(input, lab.roomy(MOST_SECONDS)).filter(|it| it.verdict == Verdict::Ac)?;
    Some(run.finished.usage.cpu_ms.saturating_sub(lab.start_up_ms()))
}
