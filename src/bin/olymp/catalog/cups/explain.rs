use std::ops::Range;

use super::{Case, pour};
use crate::catalog::lines;
use crate::catalog::picture::{Align, Ink, MARGIN, Picture, WIDTH, fits, spread};
use crate::catalog::task::Explanation;
use crate::wording::{and_more, counted, table};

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

pub fn explain(case: &Case) -> Explanation {
    let (count, capacity, total) = (case.amounts.len(), case.capacity, case.total());
    let edges = spread(count + 1, MOST_BARS + 1);
    let bars = Vec::from_iter(edges.windows(2).map(|pair| pair[0]..pair[1]));
    let stage = |label: String, amounts: &[u64]| {
        (label, bars.iter().map(|cups| mean(&amounts[cups.clone()])).collect())
    };

    let (mut amounts, most_passes) = (case.amounts.clone(), MOST_POURINGS / count);
    let passes = (0..most_passes).take_while(|_| pour(&mut amounts, capacity)).count();
    amounts.clone_from(&case.amounts);
    let mut stages = vec![stage("before".into(), &amounts)];
    for pair in spread(passes + 1, MOST_STAGES).windows(2) {
        (pair[0]..pair[1]).for_each(|_| _ = pour(&mut amounts, capacity));
        stages.push(stage(format!("pass {}", pair[1]), &amounts));
    }
    let packed = (1..=count as u64).map(|cup| case.packed(total as i64, cup) as u64);
    stages.push(stage("after".into(), &Vec::from_iter(packed)));

    let merged = if count > MOST_BARS { ", neighbours averaged" } else { "" };
    let skipped = if passes >= MOST_STAGES { " (some passes)" } else { "" };
    let heading = format!("{} of capacity {capacity}{merged}{skipped}", counted(count, "cup"));
    let at_least = if passes == most_passes { "at least " } else { "" };
    let passes = format!("{at_least}{passes} pass{}", if passes == 1 { "" } else { "es" });
    let (full, over) = (counted((total / capacity) as usize, "full cup"), total % capacity);
    let summary = format!("After {passes}, the total of {total} is {full} and {over} over.");
    let working = Working { case, bars, stages, heading, summary };
    Explanation { text: working.text(), svg: working.picture() }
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
        let mut text = format!("{heading}:\n\n{}\n{summary}\n", table(["cup", &numbers], rows));
        let total = case.total() as i64;
        let answers = case.queries.iter().take(MOST_QUERIES).map(|&cup| {
            let room = total - case.surplus(total, cup);
            [cup as i64, room, case.packed(total, cup)].map(|number| number.to_string())
        });
        if !case.queries.is_empty() {
            text = text + "\n" + &table([">cup", ">room to its right", ">ends with"], answers);
        }
        text + &lines(and_more(case.queries.len().saturating_sub(MOST_QUERIES), "cup"))
    }

    fn picture(&self) -> String {
        const LEFT: f64 = 110.0;
        const HEIGHT: f64 = 44.0;
        let Self { case, bars, stages, heading, summary } = self;
        let mut picture = Picture::new(heading, summary);
        let step = ((WIDTH - MARGIN - LEFT) / bars.len() as f64).min(100.0);
        let (width, centre) = (step * 0.7, |place: usize| LEFT + step * (place as f64 + 0.5));
        picture.text((MARGIN, 10.0), Align::Left, Ink::Muted, "cup");
        for place in spread(bars.len(), if self.is_labelled() { MOST_LABELLED } else { 7 }) {
            let cup = if place == 0 { 1 } else { bars[place].end };
            picture.text((centre(place), 10.0), Align::Centre, Ink::Muted, cup);
        }
        picture.next_band(20.0);
        let has_amounts = self.is_labelled() && fits(case.capacity, step);
        for (label, amounts) in stages {
            picture.text((MARGIN, HEIGHT / 2.0 + 5.0), Align::Left, Ink::Dark, label);
            for (place, &amount) in amounts.iter().enumerate() {
                // The least gap or drop must still be seen.
                let level = match HEIGHT * amount as f64 / case.capacity as f64 {
                    level if amount % case.capacity == 0 => level,
                    level => level.clamp(2.0, HEIGHT - 4.0),
                };
                let left = centre(place) - width / 2.0;
                picture.bar((left, 0.0), (width, HEIGHT), Ink::Pale);
                picture.bar((left, HEIGHT - level), (width, level), Ink::Brown);
                if has_amounts {
                    picture.text((centre(place), HEIGHT + 15.0), Align::Centre, Ink::Dark, amount);
                }
            }
            picture.next_band(HEIGHT + if has_amounts { 28.0 } else { 12.0 });
        }
        picture.finish()
    }
}
