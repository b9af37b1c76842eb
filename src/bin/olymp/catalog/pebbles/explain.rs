use super::{Case, DRAW, PLAYERS, SIZES, Size, scores, winner};
use crate::catalog::lines;
use crate::catalog::picture::{Align, Ink, MARGIN, Picture, WIDTH, spread};
use crate::catalog::task::Explanation;
use crate::wording::{and_more, counted, table};

/// Pebbles shown of the row.
const MOST_PEBBLES: usize = 9;
const MOST_QUERIES: usize = 20;
const INKS: [Ink; 2] = [Ink::Blue, Ink::Orange];

struct Working<'a> {
    queries: &'a [Size],
    /// The sizes in hundredths, smallest first.
    row: Vec<u32>,
    positions: Vec<usize>,
    scores: [u64; 2],
    /// Positions in the row, ascending.
    shown: Vec<usize>,
}

pub fn explain(case: &Case) -> Explanation {
    let mut row: Vec<u32> = case.sizes.iter().map(|size| size.hundredths).collect();
    row.sort_unstable();
    let mut first = vec![0; SIZES];
    row.iter().enumerate().rev().for_each(|(index, &size)| first[size as usize] = index + 1);
    let positions: Vec<usize> =
        case.queries.iter().map(|size| first[size.hundredths as usize]).collect();

    // The first named pebbles, and others from end to end.
    let named = if row.len() > MOST_PEBBLES { &positions[..positions.len().min(6)] } else { &[] };
    let others = spread(row.len(), MOST_PEBBLES - named.len()).into_iter().map(|index| index + 1);
    let mut shown: Vec<usize> = others.chain(named.iter().copied()).collect();
    shown.sort_unstable();
    shown.dedup();

    let scores = scores(positions.iter().copied());
    let working = Working { queries: &case.queries, row, positions, scores, shown };
    Explanation { text: working.text(), svg: working.picture() }
}

impl Working<'_> {
    fn heading(&self) -> String {
        let sampled = if self.shown.len() < self.row.len() { " (some of them)" } else { "" };
        format!("{}, the smallest first{sampled}", counted(self.row.len(), "pebble"))
    }

    fn size_at(&self, position: usize) -> Size {
        Size::padded(self.row[position - 1].into())
    }

    /// The players who call the pebble at `position`.
    fn callers(&self, position: usize) -> Vec<usize> {
        let calls = |player: &usize| {
            self.positions.iter().skip(*player).step_by(2).any(|&it| it == position)
        };
        (0..2).filter(calls).collect()
    }

    fn outcome(&self) -> String {
        match winner(self.scores[0].cmp(&self.scores[1])) {
            DRAW => format!("A draw: {DRAW}."),
            player => format!("{player} wins."),
        }
    }

    fn text(&self) -> String {
        let pebbles = self.shown.iter().map(|&position| {
            let callers =
                Vec::from_iter(self.callers(position).into_iter().map(|player| PLAYERS[player]));
            [position.to_string(), self.size_at(position).to_string(), callers.join(", ")]
        });
        let mut text =
            self.heading() + ":\n\n" + &table([">position", ">size", "called by"], pebbles);
        let turns = self.queries.iter().zip(&self.positions).take(MOST_QUERIES).enumerate();
        let mut running = [0; 2];
        let turns = turns.map(|(turn, (size, &position))| {
            running[turn % 2] += position;
            let [smaller, position, score] =
                [position - 1, position, running[turn % 2]].map(|it| it.to_string());
            [PLAYERS[turn % 2].into(), size.to_string(), smaller, position, score]
        });
        if !self.queries.is_empty() {
            text = text
                + "\n"
                + &table(["player", ">calls", ">smaller", ">position", ">score"], turns);
        }
        text += &lines(and_more(self.queries.len().saturating_sub(MOST_QUERIES), "call"));
        let [martynas, vytis] =
            [0, 1].map(|player| format!("{} {}", PLAYERS[player], self.scores[player]));
        format!("{text}\n{martynas}, {vytis}. {}\n", self.outcome())
    }

    fn picture(&self) -> String {
        const LEFT: f64 = 100.0;
        let subtitle = "A call scores the position of its size; among equal sizes, the first.";
        let mut picture = Picture::new(&self.heading(), subtitle);
        for (y, label) in [(12.0, "position"), (92.0, "size"), (112.0, "called by")] {
            picture.text((MARGIN, y), Align::Left, Ink::Muted, label);
        }
        let step = (WIDTH - MARGIN - LEFT) / self.shown.len().max(1) as f64;
        let largest = f64::from(self.row.last().map_or(1, |&size| size.max(1)));
        for (place, &position) in self.shown.iter().enumerate() {
            let (x, size) = (LEFT + step * (place as f64 + 0.5), self.size_at(position));
            let (radius, callers) =
                (7.0 + 15.0 * f64::from(size.hundredths) / largest, self.callers(position));
            picture.disc((x, 48.0), radius, Ink::Pale);
            for (line, &player) in callers.iter().enumerate() {
                picture.disc((x, 48.0), radius / (line + 1) as f64, INKS[player]);
                picture.text(
                    (x, 112.0 + 16.0 * line as f64),
                    Align::Centre,
                    INKS[player],
                    PLAYERS[player],
                );
            }
            picture.text((x, 12.0), Align::Centre, Ink::Dark, position);
            picture.text((x, 92.0), Align::Centre, Ink::Dark, size);
            if self.shown.get(place + 1).is_some_and(|&next| next > position + 1) {
                picture.text((x + step / 2.0, 50.0), Align::Centre, Ink::Muted, "…");
            }
        }
        picture.next_band(146.0);
        let best = self.scores[0].max(self.scores[1]).max(1) as f64;
        for (player, score) in self.scores.into_iter().enumerate() {
            let length = 440.0 * score as f64 / best;
            picture.text((MARGIN, 15.0), Align::Left, INKS[player], PLAYERS[player]);
            picture.bar((LEFT, 0.0), (length, 20.0), INKS[player]);
            let terms = Vec::from_iter(
                self.positions.iter().skip(player).step_by(2).take(5).map(usize::to_string),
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
        picture.finish()
    }
}
