//! Measures how a solution's time grows with N and with Q.

use std::time::Instant;

use crate::diagnose::input::parts::Parts;
use crate::diagnose::lab::Lab;
use crate::judge::{InputSource, InputSpec, Verdict};
use crate::speech::say;
use crate::wording::grouped;

/// A shorter run is mostly noise.
const LEAST_MS: u64 = 120;
const MOST_SECONDS: f64 = 2.5;

/// Time that grows faster than the input.
pub struct Growth {
    /// Such as `N * Q`, if repeated timings agree on it.
    formula: Option<String>,
    grows_with_queries: bool,
    /// The kind of input that shows it, or `None` if random inputs do.
    kind: Option<String>,
    /// Two values of N, each with its milliseconds.
    measured: [(usize, u64); 2],
}

struct Timing {
    size: usize,
    input: Vec<u8>,
    ms: u64,
}

impl Growth {
    pub fn measure(lab: &Lab) -> Option<Self> {
        let deadline = lab.in_seconds(5.0);
        let input_source = lab.jury.input_source().ok()?;
        input_source.kinds().into_iter().enumerate().find_map(|(kind, summary)| {
            let growth = Self::on(lab, input_source, kind, deadline)?;
            Some(Self { kind: (kind > 0).then(|| summary.to_string()), ..growth })
        })
    }

    /// Doubles N, and Q with it. Slow reading can hide a steeper growth for some doublings.
    fn on(lab: &Lab, input_source: &InputSource, kind: usize, deadline: Instant) -> Option<Self> {
        let mut timings: Vec<Timing> = Vec::new();
        let largest = *input_source.sizes()?.end();
        let sizes = (0..=11).rev().map(|halvings| largest >> halvings).filter(|&size| size >= 30);
        for size in sizes.take_while(|_| Instant::now() < deadline) {
            (lab.announce)(&say!("step-timing", size = size));
            let input =
                lab.noting(input_source.input(lab.jury, InputSpec { kind, size, seed: 1 }))??;
            let later = Timing { size, ms: milliseconds(lab, &input)?, input };
            // Two doublings apart, noise counts for less than it does one apart.
            let mut before = timings.iter().rev().take(2).filter(|it| it.ms >= 8);
            let (last, last_but_one) = (before.next(), before.next());
            let earlier = last.filter(|it| it.ms >= LEAST_MS).or(last_but_one).or(last);
            let earlier = earlier.filter(|_| later.ms >= LEAST_MS);
            if let Some(growth) = earlier.and_then(|it| Self::between(lab, it, &later)) {
                return Some(growth);
            }
            timings.push(later);
        }
        None
    }

    fn between(lab: &Lab, earlier: &Timing, later: &Timing) -> Option<Self> {
        let power = |from: u64, to: u64| {
            (to as f64 / from.max(1) as f64).log(later.size as f64 / earlier.size as f64)
        };
        // A grid of N by N takes N^2 steps just to read.
        let of_reading =
            power(earlier.input.len() as u64, later.input.len() as u64).round().max(1.0);
        let steep = |power: f64| (power >= of_reading + 0.6).then_some(power);
        let first = steep(power(earlier.ms, later.ms))?;
        let again = [milliseconds(lab, &earlier.input)?, milliseconds(lab, &later.input)?];
        let second = steep(power(again[0], again[1]))?;
        let ms = later.ms.min(again[1]);
        let grows_with_queries = match Parts::of(lab.jury, &later.input) {
            Some(parts) => {
                let fewer = &parts.queries[..parts.queries.len().div_ceil(8)];
                milliseconds(lab, &parts.asking(lab.jury, fewer)?.input)? * 2 < ms
            }
            None => false,
        };
        let whole = first.round();
        let do_agree = [first, second].iter().all(|power| (power - whole).abs() <= 0.4);
        let of_n = match whole as u32 - u32::from(grows_with_queries) {
            1 => "N".to_owned(),
            power => format!("N^{power}"),
        };
        let formula = do_agree.then(|| if grows_with_queries { of_n + " * Q" } else { of_n });
        let measured = [(earlier.size, earlier.ms.min(again[0])), (later.size, ms)];
        Some(Self { formula, grows_with_queries, kind: None, measured })
    }

    pub fn in_words(&self) -> String {
        let [first, second] =
            self.measured.map(|(size, ms)| format!("{ms} ms (N = {})", grouped(size as u64)));
        let growth = match &self.formula {
            Some(formula) => {
                say!("finding-growth", formula = formula, first = first, second = second)
            }
            None => say!("finding-steep-growth", first = first, second = second),
        };
        let kind = self.kind.as_ref().map(|kind| say!("finding-growth-kind", kind = kind));
        Vec::from_iter([growth].into_iter().chain(kind)).join(" ")
    }

    pub fn advice(&self) -> String {
        if self.grows_with_queries { say!("advice-per-query") } else { say!("advice-fewer-steps") }
    }
}

/// Without the time that any input takes. Nothing if the run does not end well.
fn milliseconds(lab: &Lab, input: &[u8]) -> Option<u64> {
    let run =
        lab.run_unchecked(input, lab.roomy(MOST_SECONDS)).filter(|it| it.verdict == Verdict::Ac)?;
    Some(run.finished.usage.cpu_ms.saturating_sub(lab.start_up_ms()))
}
