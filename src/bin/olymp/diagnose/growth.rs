//! Measures how a solution's time grows with N and with Q.

use std::time::Instant;

use super::lab::Lab;
use super::parts::Parts;
use crate::judge::{Order, Pair, Supply, Verdict};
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
        let mut times: Vec<(usize, u64)> = Vec::new();
        let sizes = (0..=11).rev().map(|halvings| supply.sizes().end() >> halvings);
        for size in sizes.filter(|&size| size >= 30) {
            (lab.herald)(&format!("timing N = {size}"));
            let pair = lab.noting(supply.pair(lab.jury, Order { kind, size, seed: 1 }))??;
            let time = milliseconds(lab, &pair)?;
            // Two doublings apart, noise counts for less than it does one apart.
            let before = times.iter().rev().take(2).rfind(|(_, time)| *time >= 8).copied();
            times.push((size, time));
            let Some(before) = before.filter(|_| time >= LEAST_MS) else { continue };
            let power = (time as f64 / before.1 as f64).log(size as f64 / before.0 as f64);
            if power < 1.6 {
                return None;
            }
            let parts = Parts::of(lab.jury, &pair.input)?;
            let fewer =
                parts.asking(lab.jury, &parts.queries[..parts.queries.len().div_ceil(8)])?;
            let grows_with_queries = milliseconds(lab, &fewer)? * 3 < time;
            let of_n = match power.round() as u32 - u32::from(grows_with_queries) {
                1 => "N".to_owned(),
                power => format!("N^{power}"),
            };
            let formula = if grows_with_queries { of_n + " * Q" } else { of_n };
            return Some(Self { formula, kind: None, measured: [before, (size, time)] });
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
            false => {
                "The work before the queries is too slow. Look for a loop within a loop over \
                 the values, such as a sort of your own."
            }
        };
        format!("the time grows like {}{kind}: {first}, and {second}. {advice}", self.formula)
    }
}

/// Without the time that any input takes. Nothing if the run does not end well.
fn milliseconds(lab: &Lab, pair: &Pair) -> Option<u64> {
    let run = lab.run(lab.runner, pair, lab.roomy(MOST_SECONDS))?;
    let time = run.finished.usage.cpu_ms.saturating_sub(lab.start_up_ms());
    matches!(run.verdict, Verdict::Ac | Verdict::Wa).then_some(time)
}
