use super::{Case, DRAW, PLAYERS, SIZES, Size, scores, winner};
use crate::catalog::picture::{Align, Ink, MARGIN, Picture, WIDTH, spread};
use crate::catalog::task::Explanation;
use crate::catalog::{columns, lines};
use crate::speech::say;
use crate::wording::table;

/// Pebbles shown of the row.
const MOST_PEBBLES: usize = 9;
const MOST_QUERIES: usize = 20;
const INKS: [Ink; 2] = [Ink::Blue, Ink::Orange];
/// Where the picture starts, to the right of its labels.
const LEFT: f64 = 100.0;

struct Working<'a> {
    queries: &'a [Size],
    row: Row,
    scores: [u64; 2],
    /// Places in the row, ascending.
    shown: Vec<usize>,
}

/// The pebbles, smallest first. Places count from 1, and sizes are in hundredths.
struct Row {
    /// For each size, how many pebbles are smaller. One more entry counts all pebbles.
    smaller: Vec<u32>,
}

impl Row {
    fn new(sizes: &[Size]) -> Self {
        let mut smaller = vec![0; SIZES + 1];
        sizes.iter().for_each(|size| smaller[size.hundredths as usize + 1] += 1);
        (1..=SIZES).for_each(|size| smaller[size] += smaller[size - 1]);
        Self { smaller }
    }

    fn len(&self) -> usize {
        self.smaller[SIZES] as usize
    }

    /// The first place of a size, which all pebbles of that size share as their position.
    fn position(&self, size: &Size) -> usize {
        self.smaller[size.hundredths as usize] as usize + 1
    }

    fn size_at(&self, place: usize) -> Size {
        Size::padded(self.smaller.partition_point(|&smaller| (smaller as usize) < place) as u64 - 1)
    }
}

pub fn explain(case: Case) -> Explanation {
    let row = Row::new(&case.sizes);
    let positions = case.queries.iter().map(|size| row.position(size));

    // The first named pebbles, and others from end to end.
    let named = positions.clone().take(if row.len() > MOST_PEBBLES { 6 } else { 0 });
    let others = spread(row.len(), MOST_PEBBLES - named.len()).into_iter().map(|index| index + 1);
    let mut shown: Vec<usize> = others.chain(named).collect();
    shown.sort_unstable();
    shown.dedup();

    let scores = scores(positions);
    let working = Working { queries: &case.queries, row, scores, shown };
    Explanation { text: working.text(), picture: working.picture() }
}

impl Working<'_> {
    fn heading(&self) -> String {
        let heading = say!("pebbles-heading", count = self.row.len());
        match self.shown.len() < self.row.len() {
            true => say!("pebbles-heading-sampled", heading = heading),
            false => heading,
        }
    }

    fn calls_of(&self, player: usize) -> impl Iterator<Item = &Size> {
        self.queries.iter().skip(player).step_by(2)
    }

    /// The players who call a size.
    fn callers(&self, size: Size) -> Vec<usize> {
        let calls =
            |&player: &usize| self.calls_of(player).any(|it| it.hundredths == size.hundredths);
        (0..2).filter(calls).collect()
    }

    fn outcome(&self) -> String {
        match winner(self.scores[0].cmp(&self.scores[1])) {
            DRAW => say!("pebbles-draw", word = DRAW),
            player => say!("pebbles-wins", player = player),
        }
    }

    fn text(&self) -> String {
        let pebbles = self.shown.iter().map(|&place| {
            let size = self.row.size_at(place);
            let callers =
                Vec::from_iter(self.callers(size).into_iter().map(|player| PLAYERS[player]));
            [self.row.position(&size).to_string(), size.to_string(), callers.join(", ")]
        });
        let mut text =
            self.heading() + ":\n\n" + &table(columns(&say!("pebbles-row-columns")), pebbles);
        let turns = self.queries.iter().take(MOST_QUERIES).enumerate();
        let mut running = [0; 2];
        let turns = turns.map(|(turn, size)| {
            let position = self.row.position(size);
            running[turn % 2] += position;
            let [smaller, position, score] =
                [position - 1, position, running[turn % 2]].map(|it| it.to_string());
            [PLAYERS[turn % 2].into(), size.to_string(), smaller, position, score]
        });
        if !self.queries.is_empty() {
            text = text + "\n" + &table(columns(&say!("pebbles-call-columns")), turns);
        }
        let more = self.queries.len().saturating_sub(MOST_QUERIES);
        text += &lines((more > 0).then(|| say!("pebbles-more", count = more)));
        let [martynas, vytis] =
            [0, 1].map(|player| format!("{} {}", PLAYERS[player], self.scores[player]));
        format!("{text}\n{martynas}, {vytis}. {}\n", self.outcome())
    }

    fn picture(&self) -> Picture {
        let mut picture = Picture::new(&self.heading(), &say!("pebbles-legend"));
        self.draw_row(&mut picture);
        self.draw_scores(&mut picture);
        picture
    }

    fn draw_row(&self, picture: &mut Picture) {
        for (y, label) in
            [12.0, 94.0, 124.0, 144.0].into_iter().zip(columns(&say!("pebbles-row-labels")))
        {
            picture.text((MARGIN, y), Align::Left, Ink::Muted, label);
        }
        let step = (WIDTH - MARGIN - LEFT) / self.shown.len().max(1) as f64;
        let largest =
            self.shown.iter().map(|&place| self.row.size_at(place).hundredths).fold(1, u32::max);
        let mut left = LEFT;
        for equals in self.shown.chunk_by(|&a, &b| self.row.size_at(a) == self.row.size_at(b)) {
            let size = self.row.size_at(equals[0]);
            let callers = self.callers(size);
            let radius = 7.0 + 15.0 * f64::from(size.hundredths) / f64::from(largest);
            for (column, &place) in equals.iter().enumerate() {
                let x = left + step * (column as f64 + 0.5);
                picture.disc((x, 50.0), radius, Ink::Pale);
                for (ring, &player) in callers.iter().enumerate() {
                    picture.disc((x, 50.0), radius / (ring + 1) as f64, INKS[player]);
                }
                picture.text((x, 12.0), Align::Centre, Ink::Muted, place);
                picture.text((x, 94.0), Align::Centre, Ink::Dark, size);
                if place < self.row.len() && !self.shown.contains(&(place + 1)) {
                    picture.text((x + step / 2.0, 52.0), Align::Centre, Ink::Muted, "…");
                }
            }
            let width = step * equals.len() as f64;
            let middle = left + width / 2.0;
            let mut position = self.row.position(&size).to_string();
            if equals.len() > 1 {
                picture.frame((left + 4.0, 21.0), (width - 8.0, 84.0), Ink::Muted);
                position = say!("pebbles-shared-position", position = position);
            }
            picture.text((middle, 124.0), Align::Centre, Ink::Dark, position);
            for (line, &player) in callers.iter().enumerate() {
                let y = 144.0 + 16.0 * line as f64;
                picture.text((middle, y), Align::Centre, INKS[player], PLAYERS[player]);
            }
            left += width;
        }
        picture.next_band(178.0);
    }

    fn draw_scores(&self, picture: &mut Picture) {
        let best = self.scores[0].max(self.scores[1]).max(1) as f64;
        for (player, score) in self.scores.into_iter().enumerate() {
            let length = 440.0 * score as f64 / best;
            picture.text((MARGIN, 15.0), Align::Left, INKS[player], PLAYERS[player]);
            picture.bar((LEFT, 0.0), (length, 20.0), INKS[player]);
            let terms = Vec::from_iter(
                self.calls_of(player).take(5).map(|size| self.row.position(size).to_string()),
            );
            let is_short = (2..5).contains(&terms.len()) && score < 100;
            let sum = if is_short { terms.join(" + ") + " = " } else { String::new() };
            picture.text(
                (LEFT + length + 8.0, 15.0),
                Align::Left,
                Ink::Dark,
                format!("{sum}{score}"),
            );
            picture.next_band(28.0);
        }
        picture.text((LEFT, 14.0), Align::Left, Ink::Dark, self.outcome());
        picture.next_band(24.0);
    }
}
