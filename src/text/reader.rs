//! Reads an input's numbers, singly and in batches.

use std::io::Read;
use std::ops::Range;

use super::buffer::Buffer;
use super::kernels::{self, Kernel, Slots};
use super::miscount::Landmarks;
use super::plain::{self, Flaw, Scan};
use super::{BATCH, Field, Writer, quote};
use crate::{Error, Warning};

pub(crate) struct Reader<'a> {
    buffer: Buffer<'a>,
    kernel: Kernel,
    slots: Box<Slots>,
    /// Where the text of the latest batch starts.
    batch_start: usize,
    lines: Landmarks,
}

/// A list that is being read.
struct List<'f> {
    field: &'f Field,
    count: u64,
    done: u64,
}

impl List<'_> {
    fn next_name(&self) -> String {
        format!("{} {} of {}", self.field.name, self.done + 1, self.count)
    }
}

impl<'a> Reader<'a> {
    pub(super) fn new(input: &'a mut dyn Read, kernel: Kernel) -> Result<Self, Error> {
        let buffer = Buffer::new(input, kernel)?;
        let (slots, lines) = (Slots::new(), Landmarks::default());
        Ok(Self { buffer, kernel, slots, batch_start: 0, lines })
    }

    /// Reads a number that stands for itself, such as a count.
    pub fn number(&mut self, field: &Field) -> Result<u64, Error> {
        self.next_number(field, || field.name.to_owned())
    }

    /// Reads `count` values and hands them to `take` in batches.
    pub fn values(
        &mut self,
        count: u64,
        field: &Field,
        mut take: impl FnMut(&[u64]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut list = List { field, count, done: 0 };
        let mut line = 0;
        // Each stop notes a line that could give a miscount away.
        let stops = [1, 2, count.saturating_sub(2), count.saturating_sub(1), count];
        for (landmark, stop) in stops.map(|stop| stop.min(count)).into_iter().enumerate() {
            while list.done < stop {
                let taken = self.batch(&list, stop - list.done)?;
                self.kernel.accelerate(
                    #[inline(always)]
                    || take(&self.slots.numbers[..taken]),
                )?;
                list.done += taken as u64;
                line = self.buffer.line_at(self.buffer.cursor);
            }
            self.lines.values[landmark] = line;
        }
        Ok(())
    }

    /// Reads the number of queries, then the queries, and writes a line for each.
    ///
    /// `answer` fills in the answers to a batch, or gives the index of the first query that has
    /// none, with what was expected there.
    pub fn answer_queries(
        &mut self,
        count_field: &Field,
        field: &Field,
        writer: &mut Writer,
        mut answer: impl FnMut(&[u64], &mut [u32]) -> Result<(), (usize, &'static str)>,
    ) -> Result<(), Error> {
        let mut list = List { field, count: self.number(count_field)?, done: 0 };
        self.lines.query_count = self.lines.last_number;
        let mut answers = [0; BATCH];
        while list.done < list.count {
            let taken = self.batch(&list, list.count - list.done)?;
            let (queries, answers) = (&self.slots.numbers[..taken], &mut answers[..taken]);
            let result = self.kernel.accelerate(
                #[inline(always)]
                || answer(queries, answers),
            );
            if let Err((index, expected)) = result {
                list.done += index as u64;
                let token = self.token_of_batch(index);
                return Err(self.mismatch(token, &list.next_name(), expected, None));
            }
            writer.lines(answers)?;
            list.done += taken as u64;
        }
        self.note_line(self.buffer.cursor);
        Ok(())
    }

    /// Checks that only blanks are left.
    pub(super) fn end(&mut self) -> Result<(), Error> {
        let Some(token) = self.next_token()? else { return Ok(()) };
        Err(self.mismatch(token, "after the last query", "the end of the input", None))
    }

    pub(super) fn miscount(&self) -> Option<Warning> {
        self.lines.miscount()
    }

    /// Puts from 1 to `most` numbers into the slots. The cursor is left directly after the last.
    fn batch(&mut self, list: &List, most: u64) -> Result<usize, Error> {
        let most = most.min(BATCH as u64) as usize;
        let text = self.buffer.unread_with_margins();
        let run = self.kernel.read(text, list.field, most, &mut self.slots);
        if run.count == 0 || !run.all_fine {
            return self.plain_batch(list, run.count.max(kernels::MOST_PER_CHUNK).min(most));
        }
        self.batch_start = self.buffer.cursor;
        self.buffer.cursor += run.length;
        Ok(run.count)
    }

    /// Only the first number may refill the buffer or fail. So the batch's text stays at hand,
    /// and the faults of an input are met in their order.
    fn plain_batch(&mut self, list: &List, most: usize) -> Result<usize, Error> {
        self.slots.numbers[0] = self.next_number(list.field, || list.next_name())?;
        let (text, at_end) = (self.buffer.text(), self.buffer.at_end());
        let (mut count, mut cursor) = (1, self.buffer.cursor);
        while count < most
            && let Scan::Token(token) = plain::scan(text, cursor, at_end)
            && let Ok(number) = plain::parse(&text[token.clone()], list.field)
        {
            self.slots.numbers[count] = number;
            (count, cursor) = (count + 1, token.end);
        }
        self.buffer.cursor = cursor;
        Ok(count)
    }

    fn token_of_batch(&self, index: usize) -> Range<usize> {
        let mut token = self.batch_start..self.batch_start;
        for _ in 0..=index {
            if let Scan::Token(next) = plain::scan(self.buffer.text(), token.end, true) {
                token = next;
            }
        }
        token
    }

    fn next_number(&mut self, field: &Field, name: impl Fn() -> String) -> Result<u64, Error> {
        // An early end is shown after the last number, which blanks may push out of the buffer.
        self.lines.last_number = self.buffer.line_at(self.buffer.cursor);
        let history = self.buffer.history();
        let Some(token) = self.next_token()? else {
            let (name, expected) = (name(), field.expected());
            let message = format!("{name}: expected {expected}, found the end of the input");
            let end = history.len();
            return Err(quote::fault(&history, end..end, self.lines.last_number, message));
        };
        self.batch_start = token.start;
        self.note_line(token.start);
        plain::parse(&self.buffer.text()[token.clone()], field)
            .map_err(|flaw| self.mismatch(token, &name(), &field.expected(), Some(flaw)))
    }

    fn next_token(&mut self) -> Result<Option<Range<usize>>, Error> {
        loop {
            match plain::scan(self.buffer.text(), self.buffer.cursor, self.buffer.at_end()) {
                Scan::Token(token) => {
                    self.buffer.cursor = token.end;
                    return Ok(Some(token));
                }
                Scan::Undecided(start) => {
                    self.buffer.cursor = start;
                    self.buffer.refill()?;
                }
                Scan::End => return Ok(None),
            }
        }
    }

    /// Notes that the latest number is at `index`, and returns its line.
    fn note_line(&mut self, index: usize) -> u64 {
        self.lines.last_number = self.buffer.line_at(index);
        if self.lines.first_number == 0 {
            self.lines.first_number = self.lines.last_number;
        }
        self.lines.last_number
    }

    #[cold]
    fn mismatch(
        &mut self,
        token: Range<usize>,
        subject: &str,
        expected: &str,
        flaw: Option<Flaw>,
    ) -> Error {
        let line = self.note_line(token.start);
        let text = self.buffer.text();
        let message = quote::mismatch(subject, expected, &text[token.clone()], flaw);
        quote::fault(text, token, line, message)
    }
}
