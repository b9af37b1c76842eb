//! Answers queries on two threads, and writes the answers in order.
//!
//! Each thread takes the next block, and turns it into a *sheet*: the text of its answers. Only the
//! caller writes. The blocks that are under way stand in a short queue, in the order of the file:
//!
//! ```text
//! written | sheet ready | with the helper | sheet ready | with the caller | not yet cut
//!           front
//! ```
//!
//! The helper takes blocks for as long as the queue has room. The caller does the first of these
//! that it can:
//!
//! 1. Write the front block's sheet, if it is ready.
//! 2. Answer a new block, if the queue has room.
//! 3. Answer the front block itself: the helper has fallen behind. Answering changes nothing, so
//!    it does no harm if both do it.
//!
//! It stops at the first fault, or at a block that has more queries than are left.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, PoisonError};

use super::block::{Block, Blocks, Converter};
use super::{Stretch, Team};
use crate::Error;
use crate::helper::{Helper, lock};
use crate::text::kernels::{Drafts, Kernel, PRINTED_BATCH};
use crate::text::{BATCH, Writer, make_room};

/// The most blocks in the queue.
const QUEUE: usize = 5;
/// About what an answer and its newline take.
const BYTES_PER_ANSWER: u64 = 8;

/// Fills in the answers to a batch and adds them to the summary, unless a query has no answer.
pub(in crate::text) type Answer<'a, Summary> =
    dyn Fn(&[u64], &mut [u32], &mut Summary) -> bool + Sync + 'a;

/// The answers to the start of a block: to all of it, unless it has a fault or the text is full.
struct Sheet<Summary> {
    text: Vec<u8>,
    filled: usize,
    summary: Summary,
    answered: Stretch,
}

struct Queue<'a, Summary> {
    blocks: Blocks<'a>,
    block_size: usize,
    /// Each block, with its sheet if that is ready.
    under_way: VecDeque<(Block, Option<Sheet<Summary>>)>,
    /// One for each block in the queue, and one for a block that both threads answer.
    spare_texts: Vec<Vec<u8>>,
    helper_is_waiting: bool,
    is_closed: bool,
}

impl<Summary> Queue<'_, Summary> {
    fn take_new_block(&mut self) -> Option<Block> {
        let has_room = self.under_way.len() < QUEUE && !self.is_closed;
        let block = has_room.then(|| self.blocks.cut(self.block_size))??;
        self.under_way.push_back((block, None));
        Some(block)
    }

    fn spare_text(&mut self) -> Vec<u8> {
        self.spare_texts.pop().expect("there is a text for every sheet")
    }

    fn hand_in(&mut self, block: Block, sheet: Sheet<Summary>) {
        match self.under_way.iter_mut().find(|(other, _)| other.start == block.start) {
            Some((_, place)) => *place = Some(sheet),
            // The caller has answered it in the meantime.
            None => self.spare_texts.push(sheet.text),
        }
    }
}

struct Shared<'a, Summary> {
    queue: Mutex<Queue<'a, Summary>>,
    has_room: Condvar,
}

/// Closes the queue when the caller leaves, even by a panic.
struct Closer<'s, 'a, Summary>(&'s Shared<'a, Summary>);

impl<Summary> Drop for Closer<'_, '_, Summary> {
    fn drop(&mut self) {
        lock(&self.0.queue).is_closed = true;
        self.0.has_room.notify_one();
    }
}

/// One thread's means of making sheets.
struct Clerk<'a, Summary> {
    converter: Converter<'a>,
    answer: &'a Answer<'a, Summary>,
    kernel: Kernel,
    drafts: Box<Drafts>,
}

impl<Summary: Default> Clerk<'_, Summary> {
    fn sheet_for(&mut self, block: Block, mut text: Vec<u8>) -> Sheet<Summary> {
        let mut summary = Summary::default();
        let mut filled = 0;
        let mut answers = [0; BATCH];
        let answered = self.converter.convert(block, &mut |queries| {
            let answers = &mut answers[..queries.len()];
            let has_room = filled + PRINTED_BATCH <= text.capacity();
            let is_taken = has_room && (self.answer)(queries, answers, &mut summary);
            if is_taken {
                make_room(&mut text, filled + PRINTED_BATCH);
                filled += self.kernel.print(answers, &mut self.drafts, &mut text[filled..]);
            }
            is_taken
        });
        Sheet { text, filled, summary, answered }
    }
}

impl Team<'_> {
    /// Writes the answers to as many blocks as it can, and hands their summaries to `add_up` in
    /// order. Fails only if the writer does.
    pub fn answer_queries<Summary: Default + Send>(
        &self,
        helper: &mut Helper,
        answer: &Answer<Summary>,
        add_up: &mut dyn FnMut(Summary),
        writer: &mut Writer,
    ) -> Result<Stretch, Error> {
        let sheet_size = self.block_size * 3 / 2 + PRINTED_BATCH;
        let queue = Queue {
            blocks: self.blocks(),
            block_size: self.query_block_size(),
            under_way: VecDeque::with_capacity(QUEUE),
            spare_texts: Vec::from_iter((0..=QUEUE).map(|_| Vec::with_capacity(sheet_size))),
            helper_is_waiting: false,
            is_closed: false,
        };
        let shared = Shared { queue: queue.into(), has_room: Condvar::new() };
        let [mut clerk, mut helpers_clerk] = [(); 2].map(|()| Clerk {
            converter: self.converter(),
            answer,
            kernel: self.kernel,
            drafts: Drafts::new(),
        });
        helper.beside(
            || help(&shared, &mut helpers_clerk),
            || self.lead(Closer(&shared), &mut clerk, add_up, writer),
        )
    }

    /// Short queries get smaller blocks, so that a block's answers fit a sheet.
    fn query_block_size(&self) -> usize {
        let bytes_per_query = (self.end.saturating_sub(self.start) / self.most).max(1);
        let share = bytes_per_query.min(BYTES_PER_ANSWER) as usize + 1;
        (self.block_size * share / BYTES_PER_ANSWER as usize).min(self.block_size)
    }

    fn lead<Summary: Default>(
        &self,
        closer: Closer<Summary>,
        clerk: &mut Clerk<Summary>,
        add_up: &mut dyn FnMut(Summary),
        writer: &mut Writer,
    ) -> Result<Stretch, Error> {
        let mut done = Stretch::default();
        while let Some((mut block, mut sheet)) = next_in_order(closer.0, clerk) {
            loop {
                if sheet.answered.numbers == 0 || done.numbers + sheet.answered.numbers > self.most
                {
                    return Ok(done);
                }
                writer.text(&sheet.text[..sheet.filled])?;
                add_up(sheet.summary);
                done += sheet.answered;
                let Some(rest) = block.after(sheet.answered) else { break };
                block = rest;
                sheet = clerk.sheet_for(rest, sheet.text);
            }
            lock(&closer.0.queue).spare_texts.push(sheet.text);
            self.source.report(self.start + done.bytes);
        }
        Ok(done)
    }
}

/// The front block and its sheet, by the three rules above; `None` when no block is left.
fn next_in_order<Summary: Default>(
    shared: &Shared<Summary>,
    clerk: &mut Clerk<Summary>,
) -> Option<(Block, Sheet<Summary>)> {
    let mut queue = lock(&shared.queue);
    while !matches!(queue.under_way.front(), Some((_, Some(_))))
        && let Some(block) = queue.take_new_block()
    {
        let text = queue.spare_text();
        drop(queue);
        let sheet = clerk.sheet_for(block, text);
        queue = lock(&shared.queue);
        queue.hand_in(block, sheet);
    }
    let (block, sheet) = queue.under_way.pop_front()?;
    // The helper goes to sleep when the queue is full. Waking it is costly, so the caller does that
    // once, when half of the queue is free, and not for every block that it takes out.
    let wakes_helper = queue.helper_is_waiting && queue.under_way.len() <= QUEUE / 2;
    queue.helper_is_waiting &= !wakes_helper;
    // Without a sheet, the helper is still at this block, and the caller answers it too. It takes a
    // spare text for that now, while it holds the lock.
    let text = if sheet.is_none() { queue.spare_text() } else { Vec::new() };
    drop(queue);
    if wakes_helper {
        shared.has_room.notify_one();
    }
    Some((block, sheet.unwrap_or_else(|| clerk.sheet_for(block, text))))
}

fn help<Summary: Default>(shared: &Shared<Summary>, clerk: &mut Clerk<Summary>) {
    let mut queue = lock(&shared.queue);
    loop {
        while queue.under_way.len() >= QUEUE && !queue.is_closed {
            queue.helper_is_waiting = true;
            queue = shared.has_room.wait(queue).unwrap_or_else(PoisonError::into_inner);
        }
        let Some(block) = queue.take_new_block() else { return };
        let text = queue.spare_text();
        drop(queue);
        let sheet = clerk.sheet_for(block, text);
        queue = lock(&shared.queue);
        queue.hand_in(block, sheet);
    }
}
