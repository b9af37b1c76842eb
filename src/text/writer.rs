//! Prints answers, one to a line.

use std::io::Write;

use super::kernels::{Drafts, Kernel, PRINTED_BATCH};
use super::make_room;
use crate::Error;

/// Bytes in one write. Whole, aligned blocks are the cheapest for the page cache.
const BLOCK: usize = 64 << 10;

pub(crate) struct Writer<'a> {
    output: &'a mut dyn Write,
    kernel: Kernel,
    drafts: Box<Drafts>,
    bytes: Vec<u8>,
    filled: usize,
}

impl<'a> Writer<'a> {
    pub(super) fn new(output: &'a mut dyn Write, kernel: Kernel) -> Self {
        Self {
            output,
            kernel,
            drafts: Drafts::new(),
            bytes: Vec::with_capacity(BLOCK + PRINTED_BATCH),
            filled: 0,
        }
    }

    /// Prints a batch of numbers.
    pub(super) fn lines(&mut self, numbers: &[u32]) -> Result<(), Error> {
        make_room(&mut self.bytes, self.filled + PRINTED_BATCH);
        self.filled += self.kernel.print(numbers, &mut self.drafts, &mut self.bytes[self.filled..]);
        self.write_full_block()
    }

    /// Prints a word on a line of its own.
    pub fn word(&mut self, word: &str) -> Result<(), Error> {
        self.text(word.as_bytes())?;
        self.text(b"\n")
    }

    /// Passes on text that is printed already.
    pub(super) fn text(&mut self, mut text: &[u8]) -> Result<(), Error> {
        while !text.is_empty() {
            let (part, rest) = text.split_at(text.len().min(BLOCK - self.filled));
            make_room(&mut self.bytes, self.filled + part.len());
            self.bytes[self.filled..][..part.len()].copy_from_slice(part);
            self.filled += part.len();
            self.write_full_block()?;
            text = rest;
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<(), Error> {
        self.output.write_all(&self.bytes[..self.filled]).map_err(Error::Write)?;
        self.output.flush().map_err(Error::Write)
    }

    fn write_full_block(&mut self) -> Result<(), Error> {
        if self.filled >= BLOCK {
            self.output.write_all(&self.bytes[..BLOCK]).map_err(Error::Write)?;
            self.bytes.copy_within(BLOCK..self.filled, 0);
            self.filled -= BLOCK;
        }
        Ok(())
    }
}
