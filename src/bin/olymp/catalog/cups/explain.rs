use super::{Case, pour};
use crate::catalog::picture::{Align, Ink, MARGIN, Picture, WIDTH, spread};
use crate::catalog::task::Explanation;
use crate::terminal::{counted, table};

const MOST_CUPS: usize = 60;
const MOST_STAGES: usize = 8;
const MOST_QUERIES: usize = 20;
/// Single pourings that are followed: a huge input could need years of them.
const MOST_POURINGS: usize = 30_000_000;

struct Working<'a> {
    case: &'a Case,
    /// Indices of the cups that are shown.
    shown: Vec<usize>,
    /// A label, and the amounts in the shown cups.
    stages: Vec<(String, Vec<u64>)>,
    heading: String,
    summary: String,
}

pub fn explain(case: &Case) -> Explanation {
    let (count, capacity, total) = (case.amounts.len(), case.capacity, case.total());
    let (mut amounts, most_passes) = (case.amounts.clone(), MOST_POURINGS / count);
    let passes = (0..most_passes).take_while(|_| pour(&mut amounts, capacity)).count();
    let shown = spread(count, MOST_CUPS);
    let (mut stages, mut done) = (Vec::new(), 0);
    amounts.clone_from(&case.amounts);
    for pass in spread(passes + 1, MOST_STAGES) {
        (done..pass).for_each(|_| _ = pour(&mut amounts, capacity));
        done = pass;
        let label = if pass == 0 { "before".into() } else { format!("pass {pass}") };
        stages.push((label, shown.iter().map(|&index| amounts[index]).collect()));
    }
    let at_the_end = |&index: &usize| case.packed(total as i64, index as u64 + 1) as u64;
    stages.push(("after".into(), shown.iter().map(at_the_end).collect()));

    let sampled = if count > MOST_CUPS { " (some of them)" } else { "" };
    let heading = format!("{} of capacity {capacity}{sampled}", counted(count, "cup"));
    let at_least = if passes == most_passes { "at least " } else { "" };
    let (passes, full) = (
        format!("{at_least}{passes} pass{}", if passes == 1 { "" } else { "es" }),
        total / capacity,
    );
    let full = counted(full as usize, "full cup");
    let summary =
        format!("After {passes}, the total of {total} is {full} and {} over.", total % capacity);
    let working = Working { case, shown, stages, heading, summary };
    Explanation { text: working.text(), svg: working.picture() }
}

impl Working<'_> {
    fn text(&self) -> String {
        let Self { case, shown, stages, heading, summary } = self;
        let digits = case.capacity.max(case.amounts.len() as u64).to_string().len();
        let has_room_for_numbers = shown.len() * (digits + 4) <= 70;
        let cell = |amount: u64| {
            // Only a full cup looks full, and only an empty one empty.
            let level =
                if amount == case.capacity { 8 } else { (amount * 7).div_ceil(case.capacity) };
            let bar = ['·', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][level as usize];
            if has_room_for_numbers { format!("{bar} {amount:<digits$}  ") } else { bar.into() }
        };
        let numbers = match has_room_for_numbers {
            true => shown
                .iter()
                .map(|index| format!("{:<width$}", index + 1, width = digits + 4))
                .collect(),
            false => format!("1{:>width$}", case.amounts.len(), width = shown.len() - 1),
        };
        let rows = stages
            .iter()
            .map(|(label, amounts)| [label.clone(), amounts.iter().map(|&it| cell(it)).collect()]);
        let mut text = format!("{heading}:\n\n{}\n{summary}\n", table(["cup", &numbers], rows));
        let total = case.total() as i64;
        let answers = case.queries.iter().take(MOST_QUERIES).map(|&cup| {
            let room = total - case.surplus(total, cup);
            [cup as i64, room, case.packed(total, cup)].map(|number| number.to_string())
        });
        if !case.queries.is_empty() {
            text = text + "\n" + &table([">cup", ">room to its right", ">ends with"], answers);
        }
        if let Some(more @ 1..) = case.queries.len().checked_sub(MOST_QUERIES) {
            text += &format!("... and {}.\n", counted(more, "more cup"));
        }
        text
    }

    fn picture(&self) -> String {
        const LEFT: f64 = 110.0;
        const HEIGHT: f64 = 44.0;
        let mut picture = Picture::new(&self.heading, &self.summary);
        let step = ((WIDTH - MARGIN - LEFT) / self.shown.len() as f64).min(100.0);
        let (width, centre) = (step * 0.7, |place: usize| LEFT + step * (place as f64 + 0.5));
        picture.text((MARGIN, 10.0), Align::Left, Ink::Muted, "cup");
        let most_numbers = if self.shown.len() <= 20 { 20 } else { 7 };
        for place in spread(self.shown.len(), most_numbers) {
            picture.text((centre(place), 10.0), Align::Centre, Ink::Muted, self.shown[place] + 1);
        }
        picture.next_band(20.0);
        for (label, amounts) in &self.stages {
            picture.text((MARGIN, HEIGHT / 2.0 + 5.0), Align::Left, Ink::Dark, label);
            for (place, &amount) in amounts.iter().enumerate() {
                let (left, level) = (
                    centre(place) - width / 2.0,
                    HEIGHT * amount as f64 / self.case.capacity as f64,
                );
                picture.bar((left, 0.0), (width, HEIGHT), Ink::Pale);
                picture.bar((left, HEIGHT - level), (width, level), Ink::Brown);
                if self.shown.len() <= 20 {
                    picture.label((centre(place), HEIGHT + 15.0), step, Ink::Dark, amount);
                }
            }
            picture.next_band(HEIGHT + if self.shown.len() <= 20 { 28.0 } else { 12.0 });
        }
        picture.finish()
    }
}
