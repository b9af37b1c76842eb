//! Positions among a million sizes, in little memory.
//!
//! A pebble's position is one more than the number of smaller pebbles. Only two decimals of a
//! size count and sizes are below 10 000, so there are just 10⁶ different ones: counting each
//! replaces sorting, and running totals of the counts are the positions.

mod ranking;
mod size;

use std::cmp::Ordering;
use std::io::{Read, Write};

use crate::text::{self, Field, QUERY_COUNT};
use crate::{Error, Warning};
pub use ranking::Ranking;
use ranking::Tally;
use size::SIZE;
pub use size::Size;

const COUNT: Field = Field::whole("N (the number of pebbles)", 0, 1_000_000_000);
const QUERY: Field = Field { name: "queried size", ..SIZE };

/// Reads N, N sizes, Q and Q of those sizes. Writes each queried size's position and then the
/// winner: `Martynas`, who scores the first, third, … position, `Vytis`, or `LYGIOSIOS` for a draw.
///
/// O(N + Q) time and at most 6.5 MB of memory. N and Q may each reach 10⁹.
///
/// ```
/// let mut answers = Vec::new();
/// olymp::pebbles::solve("3\n4.30\n0\n4,3\n2\n4.309\n0\n".as_bytes(), &mut answers)?;
/// assert_eq!(answers, b"2\n1\nMartynas\n");
/// # Ok::<(), olymp::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::Input`] for bad text, [`Error::Read`] and [`Error::Write`] for failed I/O, and
/// [`Error::OutOfMemory`].
pub fn solve(input: impl Read, output: impl Write) -> Result<(), Error> {
    solve_with_warnings(input, output, drop)
}

/// Like [`solve`], and calls `warn` if the input looks miscounted.
pub fn solve_with_warnings(
    mut input: impl Read,
    mut output: impl Write,
    mut warn: impl FnMut(Warning),
) -> Result<(), Error> {
    text::exchange(&mut input, &mut output, &mut warn, |reader, writer| {
        let count = reader.number(&COUNT)?;
        let mut tally = Tally::new()?;
        reader.values(
            count,
            &SIZE,
            #[inline(always)]
            |sizes| {
                tally.add_batch(sizes);
                Ok(())
            },
        )?;
        let ranking = tally.into_ranking();
        let mut game = Game::default();
        reader.answer_queries(
            &QUERY_COUNT,
            &QUERY,
            writer,
            #[inline(always)]
            |sizes, positions| {
                ranking
                    .look_up(sizes, positions)
                    .map_err(|absent| (absent, "one of the N sizes"))?;
                game.score(positions);
                Ok(())
            },
        )?;
        writer.word(game.winner())
    })
}

#[derive(Default)]
struct Game {
    /// Martynas's score less Vytis's.
    lead: i64,
    vytis_is_next: bool,
}

impl Game {
    #[inline(always)]
    fn score(&mut self, positions: &[u32]) {
        let (turns, last) = positions.as_chunks::<2>();
        let gain = turns.iter().map(|&[own, other]| i64::from(own) - i64::from(other)).sum::<i64>()
            + last.first().map_or(0, |&own| i64::from(own));
        self.lead += if self.vytis_is_next { -gain } else { gain };
        self.vytis_is_next ^= !last.is_empty();
    }

    fn winner(&self) -> &'static str {
        match self.lead.cmp(&0) {
            Ordering::Greater => "Martynas",
            Ordering::Less => "Vytis",
            Ordering::Equal => "LYGIOSIOS",
        }
    }
}
