//! Cuts a file into blocks, and converts one block.

use std::fs::File;

use super::{Stretch, Team};
use crate::text::kernels::{CHUNK, Kernel, MARGIN, MOST_PER_CHUNK, Slots};
use crate::text::plain::{self, is_blank};
use crate::text::source::read_at;
use crate::text::{BATCH, Field, make_room};

/// How far past a block's usual size its end is looked for.
const SEARCH: usize = 128;

/// A part of the file that starts with a blank, ends with a digit, and has a blank after it.
/// So no token, no CRLF and no letter of several bytes lies across either end.
#[derive(Debug, Clone, Copy)]
pub(super) struct Block {
    pub start: u64,
    pub length: usize,
}

impl Block {
    /// A number and the blank before it take at least two bytes.
    pub fn most_numbers(self) -> u64 {
        self.length as u64 / 2
    }

    pub fn most_numbers_if_cut_at(size: usize) -> u64 {
        Self { start: 0, length: size + SEARCH }.most_numbers()
    }

    /// What is left of the block behind a stretch at its start, if anything.
    pub fn after(self, stretch: Stretch) -> Option<Self> {
        let length = self.length - stretch.bytes as usize;
        (length > 0).then_some(Self { start: self.start + stretch.bytes, length })
    }
}

/// The blocks of a file, in order. They stop just before its end, or where none can be cut.
pub(super) struct Blocks<'a> {
    file: &'a File,
    /// The start of the next block; `None` once they have stopped.
    start: Option<u64>,
    end: u64,
}

impl Blocks<'_> {
    /// Cuts the next block at the first end of a token after `size` bytes.
    pub fn cut(&mut self, size: usize) -> Option<Block> {
        let start = self.start.take()?;
        let size = self.end.checked_sub(start + SEARCH as u64)?.min(size as u64);
        let mut text = [0; SEARCH];
        read_at(self.file, &mut text, start + size).ok()?;
        let last =
            text.windows(2).position(|pair| pair[0].is_ascii_digit() && is_blank(pair[1]))?;
        let length = size as usize + last + 1;
        self.start = Some(start + length as u64);
        Some(Block { start, length })
    }
}

/// One thread's means of converting blocks.
pub(super) struct Converter<'a> {
    file: &'a File,
    kernel: Kernel,
    field: &'a Field,
    bytes: Vec<u8>,
    slots: Box<Slots>,
}

impl Team<'_> {
    pub(super) fn blocks(&self) -> Blocks<'_> {
        Blocks { file: self.source.file, start: Some(self.start), end: self.end }
    }

    pub(super) fn converter(&self) -> Converter<'_> {
        let bytes = Vec::with_capacity(MARGIN + self.block_size + SEARCH + CHUNK + MARGIN);
        let Self { kernel, field, .. } = *self;
        Converter { file: self.source.file, kernel, field, bytes, slots: Slots::new() }
    }
}

impl Converter<'_> {
    /// Hands the block's numbers to `take` in batches, until it refuses one or the block holds
    /// something else. Returns the stretch that was taken.
    pub fn convert(&mut self, block: Block, take: &mut dyn FnMut(&[u64]) -> bool) -> Stretch {
        let end = MARGIN + block.length;
        make_room(&mut self.bytes, end + CHUNK + MARGIN);
        if read_at(self.file, &mut self.bytes[MARGIN..end], block.start).is_err() {
            return Stretch::default();
        }
        // Blanks fill up the last chunk, so that the kernel can take it.
        self.bytes[end..][..CHUNK].fill(b' ');
        let mut taken_to = MARGIN;
        let mut numbers = 0;
        while taken_to < end {
            let text = &self.bytes[taken_to - MARGIN..end + CHUNK + MARGIN];
            let run = self.kernel.read(text, self.field, BATCH, &mut self.slots);
            let mut cursor = taken_to;
            let count = if run.count > 0 && run.all_fine {
                cursor += run.length;
                run.count
            } else {
                let room = &mut self.slots.numbers[..run.count.max(MOST_PER_CHUNK)];
                plain::read_on(&self.bytes[..end], &mut cursor, true, self.field, room)
            };
            if count == 0 || !take(&self.slots.numbers[..count]) {
                break;
            }
            taken_to = cursor;
            numbers += count as u64;
        }
        let line_ends = self.kernel.count_line_ends(&self.bytes[MARGIN - 1..taken_to]);
        Stretch { bytes: (taken_to - MARGIN) as u64, line_ends, numbers }
    }
}
