use std::ops::Range;

use super::{Case, pour};
use crate::catalog::picture::{Align, Ink, MARGIN, Picture, WIDTH, fits, spread};
use crate::catalog::task::Explanation;
use crate::catalog::{columns, lines};
use crate::speech::say;
use crate::wording::table;

const MOST_BARS: usize = 60;
/// Up to so many bars get their numbers.
const MOST_LABELLED: usize = 14;
const MOST_STAGES: usize = 9;
const MOST_QUERIES: usize = 20;
/// Single pourings that are followed: a huge input could need years of them.
const MOST_POURINGS: usize = 30_000_000;

struct Working<'a> {
    case: &'a Case,
    /// The indices of the cups that each bar stands for.
    bars: Vec<Range<usize>>,
    /// A label, and each bar's amount.
    stages: Vec<(String, Vec<u64>)>,
    heading: String,
    summary: String,
}

pub fn explain(mut case: Case) -> Explanation {
    let (count, capacity, total) = (case.amounts.len(), case.capacity, case.total());
    let edges = spread(count + 1, MOST_BARS + 1);
    let bars = Vec::from_iter(edges.windows(2).map(|pair| pair[0]..pair[1]));
    let levels =
        |amounts: &[u64]| Vec::from_iter(bars.iter().map(|cups| mean(&amounts[cups.clone()])));

    // The cups are poured in place, and only their bars are kept from each pass.
    let most_passes = MOST_POURINGS / count;
    let mut history = vec![levels(&case.amounts)];
    while history.len() <= most_passes && pour(&mut case.amounts, capacity) {
        history.push(levels(&case.amounts));
    }
    let passes = history.len() - 1;
    for index in 0..count {
        case.amounts[index] = case.packed(total as i64, index as u64 + 1) as u64;
    }
    let label =
        |pass: usize| if pass == 0 { say!("cups-start") } else { say!("cups-pass", number = pass) };
    let shown = spread(passes + 1, MOST_STAGES).into_iter();
    let mut stages = Vec::from_iter(shown.map(|pass| (label(pass), history[pass].clone())));
    stages.push((say!("cups-end"), levels(&case.amounts)));

    let mut heading = say!("cups-heading", count = count, capacity = capacity.to_string());
    if count > MOST_BARS {
        heading = say!("cups-heading-averaged", heading = heading);
    }
    if passes >= MOST_STAGES {
        heading = say!("cups-heading-sampled", heading = heading);
    }
    let summary = say!(
        if passes == most_passes { "cups-summary-at-least" } else { "cups-summary" },
        passes = passes,
        total = total.to_string(),
        full = total / capacity,
        over = (total % capacity).to_string(),
    );
    let working = Working { case: &case, bars, stages, heading, summary };
    Explanation { text: working.text(), picture: working.picture() }
}

/// Rounded down, so that a gap shows, but not to 0, so that a drop does.
fn mean(amounts: &[u64]) -> u64 {
    let total: u64 = amounts.iter().sum();
    (total / amounts.len() as u64).max(total.min(1))
}

impl Working<'_> {
    fn is_labelled(&self) -> bool {
        self.bars.len() <= MOST_LABELLED
    }

    fn text(&self) -> String {
        let Self { case, bars, stages, heading, summary } = self;
        let digits = case.capacity.max(bars.len() as u64).to_string().len();
        let cell = |&amount: &u64| {
            // Only a full cup looks full, and only an empty one empty.
            let level =
                if amount == case.capacity { 8 } else { (amount * 7).div_ceil(case.capacity) };
            let bar = ['·', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][level as usize];
            if self.is_labelled() { format!("{bar} {amount:<digits$} ") } else { bar.into() }
        };
        let numbers = match self.is_labelled() {
            true => (1..=bars.len()).map(|cup| format!("{cup:<digits$}   ")).collect(),
            false => format!("1{:>width$}", case.amounts.len(), width = bars.len() - 1),
        };
        let rows = stages
            .iter()
            .map(|(label, amounts)| [label.clone(), amounts.iter().map(cell).collect()]);
        let mut text =
            format!("{heading}:\n\n{}\n{summary}\n", table([&*say!("cups-cup"), &numbers], rows));
        let total = case.total() as i64;
        let answers = case.queries.iter().take(MOST_QUERIES).map(|&cup| {
            let room = total - case.surplus(total, cup);
            [cup as i64, room, case.packed(total, cup)].map(|number| number.to_string())
        });
        if !case.queries.is_empty() {
            text = text + "\n" + &table(columns(&say!("cups-columns")), answers);
        }
        let more = case.queries.len().saturating_sub(MOST_QUERIES);
        text + &lines((more > 0).then(|| say!("cups-more", count = more)))
    }

    fn picture(&self) -> Picture {
        const LEFT: f64 = 110.0;
        const HEIGHT: f64 = 44.0;
        let Self { case, bars, stages, heading, summary } = self;
        let mut picture = Picture::new(heading, summary);
        let step = ((WIDTH - MARGIN - LEFT) / bars.len() as f64).min(100.0);
        let (width, centre) = (step * 0.7, |place: usize| LEFT + step * (place as f64 + 0.5));
        picture.text((MARGIN, 10.0), Align::Left, Ink::Muted, say!("cups-cup"));
        for place in spread(bars.len(), if self.is_labelled() { MOST_LABELLED } else { 7 }) {
            let cup = if place == 0 { 1 } else { bars[place].end };
            picture.text((centre(place), 10.0), Align::Centre, Ink::Muted, cup);
        }
        picture.next_band(20.0);
        let has_amounts = self.is_labelled() && fits(case.capacity, step);
        let row_height = HEIGHT + if has_amounts { 28.0 } else { 12.0 };
        for (row, (label, amounts)) in stages.iter().enumerate() {
            let is_end = row + 1 == stages.len();
            if is_end {
                picture.text((MARGIN, 16.0), Align::Left, Ink::Blue, say!("cups-end-state"));
                picture.next_band(36.0);
                picture.frame(
                    (MARGIN - 10.0, -40.0),
                    (WIDTH - 2.0 * MARGIN + 20.0, row_height + 40.0),
                    Ink::Blue,
                );
            }
            let (label_ink, chocolate) =
                if is_end { (Ink::Blue, Ink::Brown) } else { (Ink::Muted, Ink::Tan) };
            picture.text((MARGIN, HEIGHT / 2.0 + 5.0), Align::Left, label_ink, label);
            for (place, &amount) in amounts.iter().enumerate() {
                // The least gap or drop must still be seen.
                let level = match HEIGHT * amount as f64 / case.capacity as f64 {
                    level if amount % case.capacity == 0 => level,
                    level => level.clamp(2.0, HEIGHT - 4.0),
                };
                let left = centre(place) - width / 2.0;
                picture.bar((left, 0.0), (width, HEIGHT), Ink::Pale);
                picture.bar((left, HEIGHT - level), (width, level), chocolate);
                if has_amounts {
                    picture.text((centre(place), HEIGHT + 15.0), Align::Centre, Ink::Dark, amount);
                }
            }
            picture.next_band(row_height);
        }
        picture
    }
}
