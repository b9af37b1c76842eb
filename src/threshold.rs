//! The fewest tasks that reach a score.
//!
//! Swapping a solved task for a more valuable unsolved one never lowers the score, so the best k
//! tasks are the k most valuable. The answer is therefore the first k at which the running total
//! of the values, largest first, reaches the threshold.

mod sort;
mod tasks;

use std::io::{Read, Write};

use crate::text::{self, Field, QUERY_COUNT};
use crate::{Error, Warning};
pub use tasks::Tasks;
use tasks::Values;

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
    text::exchange(&mut input, &mut output, &mut warn, |reader, writer| {
        let count = reader.number(&COUNT)?;
        let mut values = Values::expecting(count as usize)?;
        reader.values(
            count,
            &VALUE,
            #[inline(always)]
            |batch| values.add(batch),
        )?;
        let tasks = values.into_tasks();
        let threshold = Field::whole("threshold", 1, tasks.total()).where_max_is("the total");
        let query_count = Field { min: 1, ..QUERY_COUNT };
        reader.answer_queries(
            &query_count,
            &threshold,
            writer,
            #[inline(always)]
            |thresholds, answers| {
                tasks.look_up(thresholds, answers);
                Ok(())
            },
        )
    })
}
