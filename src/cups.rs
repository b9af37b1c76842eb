//! Where poured chocolate ends up.
//!
//! Each of N cups in a row is poured into the next as far as it fits, again and again, until
//! nothing moves. Chocolate only moves right, so this stops; and it stops only when every cup
//! that holds any has a full right neighbour. So the chocolate ends packed to the right, and its
//! total alone decides every answer.

use std::fs::File;
use std::io::{Read, Write};

use crate::text::{self, Field, QUERY_COUNT, Reader, Writer};
use crate::{Error, Options, Warning};

const COUNT: Field = Field::whole("N (the number of cups)", 1, 1_000_000_000);
const CAPACITY: Field = Field::whole("P (the capacity)", 1, 1_000_000_000);

fn amount_field(capacity: u64) -> Field {
    Field::whole("amount", 0, capacity).where_max_is("the capacity")
}

/// A row of cups after all the pouring.
///
/// ```
/// let cups = olymp::cups::Cups::new(5, [1, 2, 4, 4, 5])?;
/// assert_eq!((cups.len(), cups.capacity(), cups.total()), (5, 5, 16));
/// assert_eq!(Vec::from_iter(cups.amounts()), [0, 1, 5, 5, 5]);
/// assert_eq!(cups.amount(2), Some(1));
/// assert_eq!(cups.amount(5), Some(5));
/// assert_eq!(cups.amount(6), None);
/// # Ok::<(), olymp::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cups {
    count: u64,
    capacity: u64,
    total: u64,
}

#[expect(clippy::len_without_is_empty, reason = "there is always a cup")]
impl Cups {
    /// Pours cups that start with `amounts`, from the left. O(N) time, O(1) memory.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] unless the capacity and the number of cups are from 1 to 10⁹ and no
    /// amount is above the capacity.
    pub fn new(capacity: u32, amounts: impl IntoIterator<Item = u32>) -> Result<Self, Error> {
        let mut cups = Self { count: 0, capacity: capacity.into(), total: 0 };
        CAPACITY.check(cups.capacity)?;
        for amount in amounts {
            amount_field(cups.capacity).check(amount.into())?;
            cups.count += 1;
            COUNT.check(cups.count)?;
            cups.total += u64::from(amount);
        }
        COUNT.check(cups.count)?;
        Ok(cups)
    }

    /// The number of cups, which is at least 1. O(1).
    pub fn len(&self) -> usize {
        self.count as usize
    }

    /// What each cup can hold. O(1).
    pub fn capacity(&self) -> u32 {
        self.capacity as u32
    }

    /// The chocolate in all cups together. O(1).
    pub fn total(&self) -> u64 {
        self.total
    }

    /// What the cups end with, from the left. O(1) for each.
    pub fn amounts(&self) -> impl DoubleEndedIterator<Item = u32> + ExactSizeIterator {
        (0..self.len()).map(|index| self.amount_in(index as u64 + 1))
    }

    /// What a cup, numbered from 1, ends with; `None` if there is no such cup. O(1).
    pub fn amount(&self, cup: u32) -> Option<u32> {
        (1..=self.count).contains(&cup.into()).then(|| self.amount_in(cup.into()))
    }

    #[inline(always)]
    fn amount_in(&self, cup: u64) -> u32 {
        let room_to_the_right = (self.count - cup) * self.capacity;
        self.total.saturating_sub(room_to_the_right).min(self.capacity) as u32
    }
}

/// Reads N and the capacity, N amounts, Q and Q cup numbers; writes what each of those cups ends
/// with. O(N + Q) time, O(1) memory. N, the capacity and Q may each reach 10⁹.
///
/// ```
/// let mut answers = Vec::new();
/// olymp::cups::solve("5 5\n1 2 4 4 5\n3\n1\n2\n5\n".as_bytes(), &mut answers)?;
/// assert_eq!(answers, b"0\n1\n5\n");
/// # Ok::<(), olymp::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::Input`] for bad text, [`Error::Read`] and [`Error::Write`] for failed I/O.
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
    let (count, capacity) = (reader.number(&COUNT)?, reader.number(&CAPACITY)?);
    let mut totals = [0; 2];
    reader.values(count, &amount_field(capacity), totals.each_mut(), |total, amounts| {
        **total += amounts.iter().sum::<u64>();
        Ok(())
    })?;
    let cups = Cups { count, capacity, total: totals.iter().sum() };
    let cup = Field::whole("queried cup", 1, count).where_max_is("the number of cups");
    reader.answer_queries(
        &QUERY_COUNT,
        &cup,
        writer,
        #[inline(always)]
        |queries, answers, ()| {
            for (answer, &cup) in answers.iter_mut().zip(queries) {
                *answer = cups.amount_in(cup);
            }
            Ok(())
        },
        drop,
    )
}
