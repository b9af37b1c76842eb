//! Positions among a million sizes, in little memory.
//!
//! A pebble's position is one more than the number of smaller pebbles. Only two decimals of a
//! size count and sizes are below 10 000, so there are just 10⁶ different ones: counting each
//! replaces sorting, and running totals of the counts are the positions.

mod game;
mod ranking;
mod rows;
mod size;
mod tally;

use std::fs::File;
use std::io::{Read, Write};

use crate::text::{self, Field, QUERY_COUNT, Reader, Writer};
use crate::{Error, Options, Warning};
use game::Turns;
pub use game::{Game, Player};
pub use ranking::Ranking;
use size::SIZE;
pub use size::Size;
use tally::Tally;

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
    text::solve(run, &mut input, &mut output, &mut warn)
}

/// Like [`solve`], from the file's current offset and at the speed of the `olymp` command: a large
/// regular file is shared with a second thread. See [`Options`] for an example.
///
/// # Errors
///
/// Those of [`solve`]. A file that shrinks while it is read gives [`Error::Read`].
pub fn solve_file(input: &File, mut output: impl Write, options: Options<'_>) -> Result<(), Error> {
    text::solve_file(run, input, &mut output, options)
}

fn run(reader: &mut Reader, writer: &mut Writer) -> Result<(), Error> {
    let count = reader.number(&COUNT)?;
    let mut tally = Tally::new()?;
    reader.values(
        count,
        &SIZE,
        tally.counters(),
        #[inline(always)]
        |counter, sizes| {
            counter.add(sizes);
            Ok(())
        },
    )?;
    let ranking = Ranking::of(tally);
    let mut game = Turns::default();
    reader.answer_queries(
        &QUERY_COUNT,
        &QUERY,
        writer,
        #[inline(always)]
        |sizes, positions, turns: &mut Turns| {
            ranking.look_up(sizes, positions).map_err(|absent| (absent, "one of the N sizes"))?;
            turns.append(Turns::scoring(positions));
            Ok(())
        },
        |turns| game.append(turns),
    )?;
    writer.word(game.winner().map_or("LYGIOSIOS", Player::name))
}
