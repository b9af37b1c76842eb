//! Bytes to numbers and back. Nothing here knows a task.
//!
//! [`Reader`] takes numbers in batches. A [kernel](kernels) converts the ordinary ones; whatever
//! it declines goes to [`plain`], which alone holds the tolerant rules and finds the faults.
//! In a large file, two [`threads`] read the middle of each list, and decline in the same way.

mod buffer;
mod decode;
mod field;
mod kernels;
mod miscount;
mod plain;
mod quote;
mod reader;
mod source;
#[cfg(test)]
mod tests;
mod threads;
mod writer;

use std::cell::RefCell;
use std::fs::File;
use std::io::{Read, Write};

use crate::{Error, Options, Warning};
pub(crate) use field::{Field, Notation};
pub(crate) use kernels::Kernel;
pub(crate) use plain::parse;
pub(crate) use quote::misfit;
pub(crate) use reader::Reader;
use source::Source;
pub(crate) use writer::Writer;

/// The most numbers handled at a time: enough for cache misses to overlap, few enough for L1.
pub(crate) const BATCH: usize = 512;

/// The number of queries, which every input gives after its values.
pub(crate) const QUERY_COUNT: Field = Field::whole("Q (the number of queries)", 0, 1_000_000_000);

/// Reads a task's input and writes its answers.
pub(crate) type Task = fn(&mut Reader, &mut Writer) -> Result<(), Error>;

/// Solves `task` on this thread.
pub(crate) fn solve(
    task: Task,
    input: &mut dyn Read,
    output: &mut dyn Write,
    warn: &mut dyn FnMut(Warning),
) -> Result<(), Error> {
    exchange(task, Reader::new(input, Kernel::best())?, output, warn)
}

/// Solves `task` with a second thread, if the file and the options allow one.
pub(crate) fn solve_file(
    task: Task,
    input: &File,
    output: &mut dyn Write,
    Options { threads, mut warn, progress }: Options,
) -> Result<(), Error> {
    let progress = RefCell::new(progress);
    let progress = |bytes| progress.borrow_mut()(bytes);
    let source = Source::new(input, &progress);
    let mut stream = &source;
    let reader = Reader::new(&mut stream, Kernel::best())?.of_file(&source, threads);
    exchange(task, reader, output, &mut warn)
}

/// Lengthens a buffer if it is shorter. Buffers grow only as they are needed, because the first
/// touch of a page of memory takes longer than converting a page of text.
fn make_room(bytes: &mut Vec<u8>, length: usize) {
    bytes.resize(bytes.len().max(length), 0);
}

/// Lets `task` read its input and write its answers, then checks that no input is left.
fn exchange(
    task: Task,
    mut reader: Reader,
    output: &mut dyn Write,
    warn: &mut dyn FnMut(Warning),
) -> Result<(), Error> {
    let mut writer = Writer::new(output, Kernel::best());
    let result = task(&mut reader, &mut writer).and_then(|()| reader.end());
    // Also after an error, which a miscount often explains.
    reader.miscount().into_iter().for_each(warn);
    result.and_then(|()| writer.finish())
}
