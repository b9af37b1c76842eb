//! Reads an input's numbers, singly and in batches.

use std::io::Read;
use std::ops::Range;

use super::buffer::Buffer;
use super::kernels::{self, Kernel, Slots};
use super::miscount::Landmarks;
use super::plain::{self, Flaw, Scan};
use super::source::Source;
use super::threads::{Stretch, Team};
use super::{BATCH, Field, Writer, quote};
use crate::helper::Helper;
use crate::options::Threads;
use crate::{Error, ErrorKind, Warning};

pub(crate) struct Reader<'a> {
    buffer: Buffer<'a>,
    kernel: Kernel,
    slots: Box<Slots>,
    /// Where the text of the latest batch starts.
    batch_start: usize,
    lines: Landmarks,
    /// The input, if it is a regular file.
    source: Option<&'a Source<'a>>,
    /// The second thread, and the size of the blocks that it shares.
    helper: Option<(Helper, usize)>,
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
        Ok(Self { buffer, kernel, slots, batch_start: 0, lines, source: None, helper: None })
    }

    /// Says that the input is `source`, so that threads can read it too.
    pub(super) fn of_file(self, source: &'a Source<'a>, threads: Threads) -> Self {
        let Some(extent) = &source.extent else { return self };
        let block_size = threads.block_size(extent.end.saturating_sub(extent.start));
        let helper = block_size.and_then(|size| Some((Helper::start()?, size)));
        Self { source: Some(source), helper, ..self }
    }

    /// The second thread, if this input is worth one and could have one.
    pub fn helper(&mut self) -> Option<&mut Helper> {
        self.helper.as_mut().map(|(helper, _)| helper)
    }

    /// Reads a number that stands for itself, such as a count.
    pub fn number(&mut self, field: &Field) -> Result<u64, Error> {
        self.next_number(field, || field.name.to_owned())
    }

    /// Reads `count` values and hands them to `take` in batches, in no particular order. Each
    /// thread has its own of the two `heaps`; the caller's is the first.
    pub fn values<Heap: Send>(
        &mut self,
        count: u64,
        field: &Field,
        heaps: [Heap; 2],
        take: impl Fn(&mut Heap, &[u64]) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        if count == 0 {
            return Ok(());
        }
        let (kernel, take) = (self.kernel, &take);
        let [mut take, mut helpers_take] = heaps.map(|mut heap| {
            move |values: &[u64]| {
                kernel.accelerate(
                    #[inline(always)]
                    || take(&mut heap, values),
                )
            }
        });
        let mut list = List { field, count, done: 0 };
        // Each stop notes a line that could give a miscount away.
        let stops = [1, 2, count.saturating_sub(2), count.saturating_sub(1), count];
        for (landmark, stop) in stops.map(|stop| stop.min(count)).into_iter().enumerate() {
            if let Some((team, helper)) = self.team(field, stop.saturating_sub(list.done)) {
                let outcome = team.read_values(helper, [&mut take, &mut helpers_take]);
                self.skip(*outcome.as_ref().unwrap_or(&Stretch::default()), &mut list)?;
                if let Err(error) = outcome {
                    // The heaps are spoilt. What is left to do is to find the first fault.
                    return self.values_up_to(stop, &mut list, &mut |_| Ok(())).and(Err(error));
                }
            }
            self.values_up_to(stop, &mut list, &mut take)?;
            self.lines.values[landmark] = self.buffer.line_at(self.buffer.cursor);
        }
        Ok(())
    }

    fn values_up_to(
        &mut self,
        stop: u64,
        list: &mut List,
        take: &mut dyn FnMut(&[u64]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        while list.done < stop {
            let taken = self.batch(list, stop - list.done)?;
            take(&self.slots.numbers[..taken])?;
            list.done += taken as u64;
        }
        Ok(())
    }

    /// Reads the number of queries, then the queries, and writes a line for each.
    ///
    /// `answer` fills in the answers to a batch and adds them to a summary. Or it leaves the
    /// summary alone, and gives the index of the first query that has no answer, with what was
    /// expected there. Any thread may call it, even twice for one batch. `add_up` gets the summaries
    /// of all queries once, in order.
    pub fn answer_queries<Summary: Default + Send>(
        &mut self,
        count_field: &Field,
        field: &Field,
        writer: &mut Writer,
        answer: impl Fn(&[u64], &mut [u32], &mut Summary) -> Result<(), (usize, &'static str)> + Sync,
        mut add_up: impl FnMut(Summary),
    ) -> Result<(), Error> {
        let kernel = self.kernel;
        let answer = |queries: &[u64], answers: &mut [u32], summary: &mut Summary| {
            kernel.accelerate(
                #[inline(always)]
                || answer(queries, answers, summary),
            )
        };
        let mut list = List { field, count: self.number(count_field)?, done: 0 };
        self.lines.query_count = self.lines.last_number;
        if let Some((team, helper)) = self.team(field, list.count) {
            let answer = |queries: &_, answers: &mut _, summary: &mut _| {
                answer(queries, answers, summary).is_ok()
            };
            let stretch = team.answer_queries(helper, &answer, &mut add_up, writer)?;
            self.skip(stretch, &mut list)?;
        }
        let mut answers = [0; BATCH];
        let mut summary = Summary::default();
        while list.done < list.count {
            let taken = self.batch(&list, list.count - list.done)?;
            let result = answer(&self.slots.numbers[..taken], &mut answers[..taken], &mut summary);
            let answered = result.map_or_else(|(index, _)| index, |()| taken);
            writer.lines(&answers[..answered])?;
            list.done += answered as u64;
            if let Err((index, expected)) = result {
                let token = self.token_of_batch(index);
                return Err(self.mismatch(token, &list.next_name(), expected, Flaw::Absent));
            }
        }
        add_up(summary);
        self.note_line(self.buffer.cursor);
        Ok(())
    }

    /// Two threads for the next `most` numbers, if there may be two and there is enough to share.
    fn team<'t>(&'t mut self, field: &'t Field, most: u64) -> Option<(Team<'t>, &'t mut Helper)> {
        let source = self.source?;
        let &mut (ref mut helper, block_size) = self.helper.as_mut()?;
        let start = self.buffer.offset_in(source)?;
        let end = source.extent.as_ref()?.end;
        let team = Team { source, kernel: self.kernel, block_size, field, start, end, most };
        (most > block_size as u64).then_some((team, helper))
    }

    /// Goes on behind what the threads have read.
    fn skip(&mut self, stretch: Stretch, list: &mut List) -> Result<(), Error> {
        list.done += stretch.numbers;
        let source = self.source.expect("threads read only files");
        self.buffer.skip(source, stretch.bytes, stretch.line_ends)
    }

    /// Checks that only blanks are left.
    pub(super) fn end(&mut self) -> Result<(), Error> {
        let Some(token) = self.next_token()? else { return Ok(()) };
        Err(self.mismatch(token, "after the last query", "the end of the input", Flaw::AfterTheEnd))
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
        let mut cursor = self.buffer.cursor;
        let room = &mut self.slots.numbers[1..most];
        let more = plain::read_on(text, &mut cursor, at_end, list.field, room);
        self.buffer.cursor = cursor;
        Ok(1 + more)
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
            let line = self.lines.last_number;
            return Err(quote::fault(ErrorKind::EarlyEnd, &history, end..end, line, message));
        };
        self.batch_start = token.start;
        self.note_line(token.start);
        plain::parse(&self.buffer.text()[token.clone()], field)
            .map_err(|flaw| self.mismatch(token, &name(), &field.expected(), flaw))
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
        mut token: Range<usize>,
        subject: &str,
        expected: &str,
        flaw: Flaw,
    ) -> Error {
        let line = self.note_line(token.start);
        // The excerpt must not depend on where a read happened to end. A pipe could make us wait.
        if self.source.is_some() && self.buffer.text().len() - token.end <= quote::SHOWN {
            self.buffer.cursor = token.start;
            _ = self.buffer.refill();
            token = self.buffer.cursor..self.buffer.cursor + token.len();
        }
        let text = self.buffer.text();
        let message = quote::mismatch(subject, expected, &text[token.clone()], flaw);
        quote::fault(flaw.kind(), text, token, line, message)
    }
}
