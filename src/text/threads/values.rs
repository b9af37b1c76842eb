//! Reads values, whose order does not matter, on two threads.
//!
//! Where the values end is known only once they are all counted, and a thread must not take a
//! query for a value. Waiting for the counts of all earlier blocks would tie the threads together.
//! Instead a thread *reserves* as many values as its block could possibly hold, and gives back
//! the difference when it has counted them. With 100 000 values and blocks of 64 000 bytes:
//!
//! ```text
//!                                              not yet reserved
//! the caller takes block 1, reserves 32 000        68 000
//! the helper takes block 2, reserves 32 000        36 000
//! the caller found 8 000, gives back 24 000        60 000
//! ```
//!
//! As the values run out, the blocks get smaller. The reader takes the last few thousand.

use std::io;
use std::sync::Mutex;

use super::block::{Block, Blocks, Converter};
use super::{Stretch, Team};
use crate::Error;
use crate::helper::{Helper, lock, unwrap};

/// Takes a batch of values.
pub(in crate::text) type Take<'a> = dyn FnMut(&[u64]) -> Result<(), Error> + Send + 'a;

struct Shared<'a> {
    blocks: Blocks<'a>,
    block_size: usize,
    unreserved: u64,
    /// The sum of the finished blocks, until one fails.
    done: Result<Stretch, Error>,
}

impl Team<'_> {
    /// Hands values to the caller's `take` and the helper's. After an error, they have been given
    /// an unknown part of the values.
    pub fn read_values(
        &self,
        helper: &mut Helper,
        [take, helpers_take]: [&mut Take; 2],
    ) -> Result<Stretch, Error> {
        let shared = Mutex::new(Shared {
            blocks: self.blocks(),
            block_size: self.block_size,
            unreserved: self.most,
            done: Ok(Stretch::default()),
        });
        let mut helpers_converter = self.converter();
        helper.beside(
            || work(&shared, &mut helpers_converter, helpers_take, &|_| ()),
            || work(&shared, &mut self.converter(), take, &|offset| self.source.report(offset)),
        );
        unwrap(shared).done
    }
}

fn work(shared: &Mutex<Shared>, converter: &mut Converter, take: &mut Take, report: &dyn Fn(u64)) {
    // The braces unlock before the block is converted.
    while let Some(block) = { lock(shared).reserve() } {
        report(block.start);
        let mut taken = Ok(());
        let stretch = converter.convert(block, &mut |values| {
            taken = take(values);
            taken.is_ok()
        });
        let outcome = taken.and_then(|()| match block.after(stretch) {
            None => Ok(stretch),
            // The reader will find the fault and word it. This shows only if the fault is gone.
            Some(_) => Err(Error::Read(io::Error::other("the file changed while it was read"))),
        });
        lock(shared).finish(block, outcome);
    }
}

impl Shared<'_> {
    fn reserve(&mut self) -> Option<Block> {
        // A block of so many bytes reserves half of what is left, so the other thread gets one too.
        let size = self.unreserved.min(self.block_size as u64) as usize;
        let is_sure_to_fit = Block::most_numbers_if_cut_at(size) <= self.unreserved;
        if self.done.is_err() || size < self.block_size / 8 || !is_sure_to_fit {
            return None;
        }
        let block = self.blocks.cut(size)?;
        self.unreserved -= block.most_numbers();
        Some(block)
    }

    fn finish(&mut self, block: Block, outcome: Result<Stretch, Error>) {
        match (&mut self.done, outcome) {
            (Ok(done), Ok(stretch)) => {
                self.unreserved += block.most_numbers() - stretch.numbers;
                *done += stretch;
            }
            (Ok(_), Err(error)) => self.done = Err(error),
            (Err(_), _) => {}
        }
    }
}
