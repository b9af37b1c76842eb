//! Prints answers, one to a line.

use std::io::Write;

use super::BATCH;
use super::kernels::Kernel;
use crate::Error;

/// Bytes in one write. Whole, aligned blocks are the cheapest for the page cache.
const BLOCK: usize = 64 << 10;
/// Room for one batch past the block: ten digits and a newline each.
const SLACK: usize = BATCH * 11;

pub(crate) struct Writer<'a> {
    output: &'a mut dyn Write,
    kernel: Kernel,
    bytes: Vec<u8>,
    filled: usize,
}

impl<'a> Writer<'a> {
    pub(super) fn new(output: &'a mut dyn Write, kernel: Kernel) -> Self {
        Self { output, kernel, bytes: vec![0; BLOCK + SLACK], filled: 0 }
    }

    /// Prints a batch of numbers.
    pub(super) fn lines(&mut self, numbers: &[u32]) -> Result<(), Error> {
        self.filled += self.kernel.print(numbers, &mut self.bytes[self.filled..]);
        self.write_full_block()
    }

    /// Prints a line that is no longer than a batch.
    pub fn word(&mut self, word: &str) -> Result<(), Error> {
        self.bytes[self.filled..][..word.len()].copy_from_slice(word.as_bytes());
        self.bytes[self.filled + word.len()] = b'\n';
        self.filled += word.len() + 1;
        self.write_full_block()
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
