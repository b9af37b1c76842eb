//! Lets two threads read the middle of a long list.
//!
//! Handing bytes from one thread to another gains nothing, since they must change cache. So the
//! file is cut into *blocks* between tokens, and each thread reads and converts whole blocks by
//! itself. The sequential [`Reader`](super::Reader) does the rest:
//!
//! ```text
//! | N, two values | values ...              | last values, Q | queries ...       | last ones |
//!   reader          caller | helper | caller  reader           helper | caller ...  reader
//! ```
//!
//! Threads decline as kernels do. They never word an error: they tell the reader how far they
//! got, as a [`Stretch`], and it goes on from there and meets the fault itself. So errors and
//! warnings cannot depend on where the blocks fall.
//!
//! A thread may lose its core for milliseconds at any time, which is as long as a whole run. So
//! neither spins, and the caller never waits for the helper while there is work that it could do.

mod block;
mod queries;
mod values;

use super::Field;
use super::kernels::Kernel;
use super::source::Source;

/// Two threads that are about to read a list.
pub(super) struct Team<'a> {
    pub source: &'a Source<'a>,
    pub kernel: Kernel,
    pub block_size: usize,
    pub field: &'a Field,
    /// The offset to start at, which is directly after a token.
    pub start: u64,
    /// The file's length.
    pub end: u64,
    /// The most numbers that the threads may take.
    pub most: u64,
}

/// How much of the input some blocks make up.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Stretch {
    pub bytes: u64,
    pub line_ends: u64,
    pub numbers: u64,
}

impl std::ops::AddAssign for Stretch {
    fn add_assign(&mut self, other: Self) {
        self.bytes += other.bytes;
        self.line_ends += other.line_ends;
        self.numbers += other.numbers;
    }
}
