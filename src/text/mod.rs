//! Bytes to numbers and back. Nothing here knows a task.
//!
//! [`Reader`] takes numbers in batches. A [kernel](kernels) converts the ordinary ones; whatever
//! it declines goes to [`plain`], which alone holds the tolerant rules and finds the faults.

mod buffer;
mod decode;
mod field;
mod kernels;
mod miscount;
mod plain;
mod quote;
mod reader;
#[cfg(test)]
mod tests;
mod writer;

use std::io::{Read, Write};

use crate::{Error, Warning};
pub(crate) use field::{Field, Notation};
use kernels::Kernel;
pub(crate) use plain::parse;
pub(crate) use quote::misfit;
pub(crate) use reader::Reader;
use writer::Writer;

/// The most numbers handled at a time: enough for cache misses to overlap, few enough for L1.
pub(crate) const BATCH: usize = 512;

/// The number of queries, which every input gives after its values.
pub(crate) const QUERY_COUNT: Field = Field::whole("Q (the number of queries)", 0, 1_000_000_000);

/// Lets `task` read its input and write its answers, then checks that no input is left.
pub(crate) fn exchange(
    input: &mut dyn Read,
    output: &mut dyn Write,
    warn: &mut dyn FnMut(Warning),
    task: impl FnOnce(&mut Reader, &mut Writer) -> Result<(), Error>,
) -> Result<(), Error> {
    let kernel = Kernel::best();
    let mut reader = Reader::new(input, kernel)?;
    let mut writer = Writer::new(output, kernel);
    let result = task(&mut reader, &mut writer).and_then(|()| reader.end());
    // Also after an error, which a miscount often explains.
    reader.miscount().into_iter().for_each(warn);
    result.and_then(|()| writer.finish())
}
