//! The fewest tasks that reach a score.
//!
//! Swapping a solved task for a more valuable unsolved one never lowers the score, so the best k
//! tasks are the k most valuable. The answer is therefore the first k at which the running total
//! of the values, largest first, reaches the threshold.

mod sort;
mod tasks;
mod values;

use std::fs::File;
use std::io::{Read, Write};
use std::sync::Mutex;

use crate::helper::{lock, unwrap};
use crate::text::{self, Field, QUERY_COUNT, Reader, Writer};
use crate::{Error, Options, Warning};
pub use tasks::Tasks;
use values::Values;

const COUNT: Field = Field::whole("N (the number of tasks)", 1, 100_000_000);
const VALUE: Field = Field::whole("value", 1, 1_000_000_000);

/// Reads N, N values, Q and Q thresholds; writes the fewest tasks that reach each threshold.
///
/// Costs one [`Tasks::new`] and Q times [`Tasks::fewest`]. N may reach 10⁸ and Q 10⁹.
///
/// ```
/// let mut answers = Vec::new();
/// olymp::threshold::solve("6\n3 2 1 1 5 1\n3\n3\n13\n9\n".as_bytes(), &mut answers)?;
/// assert_eq!(answers, b"1\n6\n3\n");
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
    let values = Mutex::new(Values::expecting(count as usize)?);
    reader.values(
        count,
        &VALUE,
        [&values; 2],
        #[inline(always)]
        |values, batch| lock(values).add(batch),
    )?;
    let tasks = Tasks::of(unwrap(values), reader.helper());
    let threshold = Field::whole("threshold", 1, tasks.total()).where_max_is("the total");
    reader.answer_queries(
        &Field { min: 1, ..QUERY_COUNT },
        &threshold,
        writer,
        #[inline(always)]
        |thresholds, answers, ()| {
            tasks.look_up(thresholds, answers);
            Ok(())
        },
        drop,
    )
}
