use std::cmp::Reverse;

use super::Case;
use crate::catalog::columns;
use crate::catalog::picture::{Align, Ink, MARGIN, Picture, WIDTH, fits, spread};
use crate::catalog::task::Explanation;
use crate::speech::say;
use crate::wording::table;

const MOST_ROWS: usize = 20;
const MOST_THRESHOLDS: usize = 8;
/// Tasks named in one answer.
const MOST_NAMED: usize = 8;

/// A task of the contest. It has the size and alignment of the value that it is made from, so
/// that a list of them is collected in the memory of the values.
#[repr(align(8))]
struct Numbered {
    value: u32,
    number: u32,
}

struct Working<'a> {
    /// The most valuable first.
    tasks: Vec<Numbered>,
    total: u64,
    shown: &'a [u64],
    heading: String,
    left_out: Option<String>,
}

pub fn explain(case: Case) -> Explanation {
    let total = case.total();
    let numbered = |(index, value)| Numbered { value: value as u32, number: index as u32 + 1 };
    let mut tasks: Vec<Numbered> = case.values.into_iter().enumerate().map(numbered).collect();
    tasks.sort_unstable_by_key(|task| (Reverse(task.value), task.number));
    let (shown, rest) = case.thresholds.split_at(case.thresholds.len().min(MOST_THRESHOLDS));
    let heading = say!("threshold-heading", count = tasks.len(), total = total.to_string());
    let left_out = (!rest.is_empty()).then(|| say!("threshold-more", count = rest.len()));
    let working = Working { tasks, total, shown, heading, left_out };
    Explanation { text: working.text(), picture: working.picture() }
}

impl Working<'_> {
    /// What the best `count` tasks are worth. Few totals are shown, so none is stored.
    fn score(&self, count: usize) -> u64 {
        self.tasks[..count].iter().map(|task| u64::from(task.value)).sum()
    }

    /// The fewest tasks that reach `threshold`, and what they are worth.
    fn reach(&self, threshold: u64) -> (usize, u64) {
        let (mut count, mut score) = (0, 0);
        while score < threshold {
            score += u64::from(self.tasks[count].value);
            count += 1;
        }
        (count, score)
    }

    fn text(&self) -> String {
        let Self { tasks, total, heading, .. } = self;
        let rows = spread(tasks.len(), MOST_ROWS).into_iter().map(|index| {
            let score = self.score(index + 1);
            let bar = "█".repeat((score * 26).div_ceil(*total) as usize);
            let Numbered { value, number } = tasks[index];
            [(index + 1).to_string(), number.to_string(), value.to_string(), score.to_string(), bar]
        });
        let heading = match tasks.len() > MOST_ROWS {
            true => say!("threshold-table-sampled", heading = heading),
            false => say!("threshold-table", heading = heading),
        };
        let mut text = format!("{heading}\n\n{}", table(columns(&say!("threshold-columns")), rows));
        for &threshold in self.shown {
            text += &format!("\n{}\n", self.steps(threshold).join("\n  "));
        }
        text + &self.left_out.as_ref().map(|note| format!("\n{note}\n")).unwrap_or_default()
    }

    /// The answer to one threshold, and then why it is right.
    fn steps(&self, threshold: u64) -> Vec<String> {
        let (count, score) = self.reach(threshold);
        let named = self.tasks[..count.min(MOST_NAMED)].iter().map(|task| task.number.to_string());
        let more = (count > MOST_NAMED).then(|| "...".into());
        let (named, threshold) =
            (Vec::from_iter(named.chain(more)).join(", "), threshold.to_string());
        let mut steps = vec![
            say!("threshold-takes", threshold = &threshold, count = count),
            match count > 1 {
                true => say!("threshold-solve-several", tasks = named),
                false => say!("threshold-solve-one", tasks = named),
            },
            say!("threshold-scores", score = score.to_string(), threshold = &threshold),
        ];
        if count > 1 {
            steps.push(say!("threshold-one-fewer", score = self.score(count - 1).to_string()));
        }
        steps
    }

    fn picture(&self) -> Picture {
        const BAR: f64 = 28.0;
        let x = |score: u64| MARGIN + (WIDTH - 2.0 * MARGIN) * score as f64 / self.total as f64;
        let drawn = self.tasks.partition_point(|task| x(task.value.into()) - MARGIN >= 5.0);
        let subtitle = match drawn == self.tasks.len() {
            true => say!("threshold-legend"),
            false => say!("threshold-legend-merged"),
        };
        let mut picture = Picture::new(&self.heading, &subtitle);
        for &threshold in self.shown {
            let (count, score) = self.reach(threshold);
            picture.text(
                (MARGIN, 12.0),
                Align::Left,
                Ink::Orange,
                say!("threshold-mark", threshold = threshold.to_string()),
            );
            let outcome = say!("threshold-reached", count = count, score = score.to_string());
            picture.text((WIDTH - MARGIN, 12.0), Align::Right, Ink::Blue, outcome);
            picture.bar((MARGIN, 24.0), (x(self.total) - MARGIN, BAR), Ink::Pale);
            picture.bar((MARGIN, 24.0), (x(score) - MARGIN, BAR), Ink::Blue);
            for (index, task) in self.tasks[..drawn].iter().enumerate() {
                let value = u64::from(task.value);
                let (left, right) = (x(self.score(index)), x(self.score(index + 1)));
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
        picture
    }
}
