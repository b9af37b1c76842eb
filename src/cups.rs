//! Where poured chocolate ends up.
//!
//! Each of N cups in a row is poured into the next as far as it fits, again and again, until
//! nothing moves. Chocolate only moves right, so this stops; and it stops only when every cup
//! that holds any has a full right neighbour. So the chocolate ends packed to the right, and its
//! total alone decides every answer.

use std::io::{Read, Write};

use crate::text::{self, Field, QUERY_COUNT};
use crate::{Error, Warning};

const COUNT: Field = Field::whole("N (the number of cups)", 1, 1_000_000_000);
const CAPACITY: Field = Field::whole("P (the capacity)", 1, 1_000_000_000);

fn amount_field(capacity: u64) -> Field {
    Field::whole("amount", 0, capacity).where_max_is("the capacity")
}

/// A row of cups after all the pouring.
///
/// ```
/// let cups = olymp::cups::Cups::new(5, [1, 2, 4, 4, 5])?;
/// assert_eq!(cups.amount(2), Some(1));
/// assert_eq!(cups.amount(5), Some(5));
/// assert_eq!(cups.amount(6), None);
/// # Ok::<(), olymp::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Cups {
    count: u64,
    capacity: u64,
    total: u64,
}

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
    text::exchange(&mut input, &mut output, &mut warn, |reader, writer| {
        let (count, capacity) = (reader.number(&COUNT)?, reader.number(&CAPACITY)?);
        let mut cups = Cups { count, capacity, total: 0 };
        reader.values(count, &amount_field(capacity), |amounts| {
            cups.total += amounts.iter().sum::<u64>();
            Ok(())
        })?;
        let cup = Field::whole("queried cup", 1, count).where_max_is("the number of cups");
        reader.answer_queries(
            &QUERY_COUNT,
            &cup,
            writer,
            #[inline(always)]
            |queries, answers| {
                for (answer, &cup) in answers.iter_mut().zip(queries) {
                    *answer = cups.amount_in(cup);
                }
                Ok(())
            },
        )
    })
}
