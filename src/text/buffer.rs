//! A window that slides over the input and keeps count of its lines.

use std::io::Read;

use super::decode::Decoder;
use super::kernels::{Kernel, MARGIN};
use super::make_room;
use super::source::Source;
use crate::Error;

/// The most bytes asked for in one read. A whole input would not fit the memory limit of `pebbles`.
const BLOCK: usize = 64 << 10;
/// Reads start at this size, and double after each that was at least half filled.
const FIRST_BLOCK: usize = 8 << 10;
/// Bytes kept behind the cursor, for an error's excerpt.
const HISTORY: usize = 64;
/// Where each block lands. The space before it takes the history and an unfinished token.
const FRONT: usize = 2048;
const _: () = assert!(MARGIN + HISTORY + super::plain::LONGEST_UNDECIDED <= FRONT);

pub(super) struct Buffer<'a> {
    decoder: Decoder<'a>,
    kernel: Kernel,
    bytes: Vec<u8>,
    /// The first byte not yet consumed.
    pub cursor: usize,
    end: usize,
    at_end: bool,
    /// The byte at `counted` is on `line`.
    counted: usize,
    line: u64,
}

impl<'a> Buffer<'a> {
    pub fn new(input: &'a mut dyn Read, kernel: Kernel) -> Result<Self, Error> {
        let decoder = Decoder::new(input).map_err(Error::Read)?;
        let mut bytes = Vec::with_capacity(FRONT + BLOCK + MARGIN);
        bytes.resize(FRONT + FIRST_BLOCK + MARGIN, b'\n');
        let (cursor, end, counted) = (FRONT, FRONT, FRONT);
        Ok(Self { decoder, kernel, bytes, cursor, end, at_end: false, counted, line: 1 })
    }

    /// The text so far; indices into it stay good until the next [`Self::refill`].
    pub fn text(&self) -> &[u8] {
        &self.bytes[..self.end]
    }

    /// The unread text, with [`MARGIN`] arbitrary bytes on either side.
    pub fn unread_with_margins(&self) -> &[u8] {
        &self.bytes[self.cursor - MARGIN..self.end + MARGIN]
    }

    /// The bytes just before the cursor.
    pub fn history(&self) -> [u8; HISTORY] {
        *self.bytes[..self.cursor].last_chunk().expect("the front has room for the history")
    }

    /// Whether [`Self::text`] reaches the end of the input.
    pub fn at_end(&self) -> bool {
        self.at_end
    }

    /// The line of the byte at `index`, which must not be before one asked for earlier.
    pub fn line_at(&mut self, index: usize) -> u64 {
        self.line += self.kernel.count_line_ends(&self.bytes[self.counted - 1..index]);
        self.counted = index;
        self.line
    }

    /// The cursor's offset in `source`, which is the input; `None` if that is UTF-16.
    pub fn offset_in(&self, source: &Source) -> Option<u64> {
        Some(source.offset() - (self.decoder.held_back()? + self.end - self.cursor) as u64)
    }

    /// Moves the cursor on by text that others have read, as if it had been read here.
    pub fn skip(&mut self, source: &Source, bytes: u64, line_ends: u64) -> Result<(), Error> {
        let offset = self.offset_in(source).expect("only UTF-8 is skipped");
        let (history, line) = (self.history(), self.line_at(self.cursor) + line_ends);
        // The last bytes are read again, as the new history. A short skip keeps some of the old.
        let reread = bytes.min(HISTORY as u64) as usize;
        self.bytes[FRONT - reread - HISTORY..][..HISTORY].copy_from_slice(&history);
        source.seek(offset + bytes - reread as u64).map_err(Error::Read)?;
        { source }.read_exact(&mut self.bytes[FRONT - reread..FRONT]).map_err(Error::Read)?;
        self.decoder.restart();
        (self.cursor, self.counted, self.end) = (FRONT, FRONT, FRONT);
        self.line = line;
        self.at_end = false;
        Ok(())
    }

    /// Drops the consumed text and reads once.
    pub fn refill(&mut self) -> Result<(), Error> {
        self.line_at(self.cursor);
        let mut size = self.bytes.len() - FRONT - MARGIN;
        if self.end - FRONT >= size / 2 {
            size = BLOCK.min(2 * size);
            make_room(&mut self.bytes, FRONT + size + MARGIN);
        }
        let cursor = FRONT - (self.end - self.cursor);
        self.bytes.copy_within(self.cursor - HISTORY..self.end, cursor - HISTORY);
        (self.cursor, self.counted, self.end) = (cursor, cursor, FRONT);
        let count = self.decoder.read(&mut self.bytes[FRONT..][..size]).map_err(Error::Read)?;
        self.end += count;
        self.at_end = count == 0;
        Ok(())
    }
}
