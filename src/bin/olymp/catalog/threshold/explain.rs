use super::{Case, needed, running_totals};
use crate::catalog::picture::{Align, Ink, MARGIN, Picture, WIDTH, fits, spread};
use crate::catalog::task::Explanation;
use crate::wording::{and_more, counted, table};

const MOST_ROWS: usize = 20;
const MOST_THRESHOLDS: usize = 8;
/// Tasks named in one answer.
const MOST_NAMED: usize = 8;

struct Working<'a> {
    /// Each task's value and number, the most valuable first.
    tasks: Vec<(u64, usize)>,
    totals: Vec<u64>,
    total: u64,
    shown: &'a [u64],
    heading: String,
    left_out: Option<String>,
}

pub fn explain(case: &Case) -> Explanation {
    let mut tasks: Vec<(u64, usize)> = case.values.iter().copied().zip(1..).collect();
    tasks.sort_unstable_by_key(|&(value, number)| (std::cmp::Reverse(value), number));
    let totals = running_totals(&Vec::from_iter(tasks.iter().map(|&(value, _)| value)));
    let (shown, rest) = case.thresholds.split_at(case.thresholds.len().min(MOST_THRESHOLDS));
    let total = case.total();
    let heading = format!("{} worth {total} in all", counted(tasks.len(), "task"));
    let left_out = and_more(rest.len(), "threshold");
    let working = Working { tasks, totals, total, shown, heading, left_out };
    Explanation { text: working.text(), svg: working.picture() }
}

impl Working<'_> {
    fn text(&self) -> String {
        let Self { tasks, totals, total, heading, .. } = self;
        let rows = spread(tasks.len(), MOST_ROWS).into_iter().map(|index| {
            let bar = "█".repeat((totals[index] * 26).div_ceil(*total) as usize);
            let (value, number) = tasks[index];
            let [solved, number] = [index + 1, number].map(|it| it.to_string());
            [solved, number, value.to_string(), totals[index].to_string(), bar]
        });
        let sampled = if tasks.len() > MOST_ROWS { " (some rows)" } else { "" };
        let mut text = format!("{heading}, the most valuable first{sampled}:\n\n");
        text += &table([">solved", ">task", ">value", ">running total", ""], rows);
        for &threshold in self.shown {
            let count = needed(totals, threshold);
            let named = tasks[..count.min(MOST_NAMED)].iter().map(|(_, number)| number.to_string());
            let plural = if count > 1 { "s" } else { "" };
            let more = if count > MOST_NAMED { ", ..." } else { "" };
            let (answer, named) = (counted(count, "task"), Vec::from_iter(named).join(", "));
            text += &format!(
                "\nThreshold {threshold} takes {answer}:\n  Solve task{plural} {named}{more}\n"
            );
            text += &format!("  That scores {} ≥ {threshold}\n", totals[count - 1]);
            if count > 1 {
                text += &format!("  One task fewer scores only {}\n", totals[count - 2]);
            }
        }
        text + &self.left_out.as_ref().map(|note| format!("\n{note}\n")).unwrap_or_default()
    }

    fn picture(&self) -> String {
        const BAR: f64 = 28.0;
        let x = |score: u64| MARGIN + (WIDTH - 2.0 * MARGIN) * score as f64 / self.total as f64;
        let drawn = self.tasks.partition_point(|&(value, _)| x(value) - MARGIN >= 5.0);
        let subtitle = match drawn == self.tasks.len() {
            true => "Each block is a task, as wide as its value, the most valuable first.",
            false => {
                "Tasks side by side, the most valuable first. Those too thin to draw are merged."
            }
        };
        let mut picture = Picture::new(&self.heading, subtitle);
        for &threshold in self.shown {
            let count = needed(&self.totals, threshold);
            let (answer, score) = (counted(count, "task"), self.totals[count - 1]);
            picture.text(
                (MARGIN, 12.0),
                Align::Left,
                Ink::Orange,
                format!("threshold {threshold}"),
            );
            let outcome = format!("{answer}, running total {score}");
            picture.text((WIDTH - MARGIN, 12.0), Align::Right, Ink::Blue, outcome);
            picture.bar((MARGIN, 24.0), (x(self.total) - MARGIN, BAR), Ink::Pale);
            picture.bar((MARGIN, 24.0), (x(score) - MARGIN, BAR), Ink::Blue);
            for (index, (&(value, _), &end)) in
                self.tasks[..drawn].iter().zip(&self.totals).enumerate()
            {
                let (left, right) = (x(end - value), x(end));
                picture.bar((right - 1.0, 24.0), (2.0, BAR), Ink::Paper);
                let ink = if index < count { Ink::Paper } else { Ink::Muted };
                if fits(value, right - left - 2.0) {
                    picture.text(((left + right) / 2.0, 43.0), Align::Centre, ink, value);
                }
            }
            // Broken in the middle, where a block's label may stand.
            for y in [17.0, 47.0] {
                picture.bar((x(threshold) - 2.0, y), (4.0, 12.0), Ink::Orange);
            }
            picture.next_band(72.0);
        }
        if let Some(note) = &self.left_out {
            picture.text((MARGIN, 10.0), Align::Left, Ink::Muted, note);
            picture.next_band(20.0);
        }
        picture.finish()
    }
}
