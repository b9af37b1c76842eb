use std::fmt;
use std::sync::OnceLock;

use crate::{Warning, helper};

/// How a task's `solve_file` goes about it. No option changes an answer or an error.
///
/// ```
/// let mut warnings = Vec::new();
/// let options = olymp::Options::new().max_threads(1).on_warning(|it| warnings.push(it));
/// let input = std::fs::File::open("tasks/cups/sample.in")?;
/// olymp::cups::solve_file(&input, std::io::stdout(), options)?;
/// assert!(warnings.is_empty());
/// # Ok::<(), std::io::Error>(())
/// ```
#[must_use]
pub struct Options<'a> {
    pub(crate) threads: Threads,
    pub(crate) warn: Box<dyn FnMut(Warning) + 'a>,
    pub(crate) progress: Box<dyn FnMut(u64) + 'a>,
}

impl<'a> Options<'a> {
    /// A second thread where it gains time, and no word of warnings or progress. The thread ends
    /// before `solve_file` returns.
    pub fn new() -> Self {
        Self { threads: Threads::WhereTheyGain, warn: Box::new(drop), progress: Box::new(drop) }
    }

    /// Uses at most so many threads, the caller's included: with 0 or 1, none is started. The
    /// environment variable `OLYMP_THREADS` is a further cap. Today no solver uses more than two.
    pub fn max_threads(self, most: usize) -> Self {
        Self { threads: if most > 1 { Threads::WhereTheyGain } else { Threads::One }, ..self }
    }

    /// Calls `warn`, on the caller's thread, if the input looks miscounted.
    pub fn on_warning(self, warn: impl FnMut(Warning) + 'a) -> Self {
        Self { warn: Box::new(warn), ..self }
    }

    /// Calls `progress` now and then, on the caller's thread, with the number of bytes read so far.
    pub fn on_progress(self, progress: impl FnMut(u64) + 'a) -> Self {
        Self { progress: Box::new(progress), ..self }
    }
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Options<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options").field("threads", &self.threads).finish_non_exhaustive()
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Threads {
    One,
    WhereTheyGain,
    /// Two on any input and any machine, with blocks of so many bytes.
    #[cfg(test)]
    Forced(usize),
}

impl Threads {
    /// The size of the blocks that two threads should share `bytes` of input in, if they should.
    pub fn block_size(self, bytes: u64) -> Option<usize> {
        /// Below this, starting a thread costs about as much as it saves.
        const WORTH_A_THREAD: u64 = 3 << 20;
        // Large blocks take fewer system calls, and small ones less fresh memory, which is slow.
        let size = if bytes < 8 << 20 { 32 << 10 } else { 64 << 10 };
        match self {
            Self::One => None,
            Self::WhereTheyGain => (bytes >= WORTH_A_THREAD && may_use_two()).then_some(size),
            #[cfg(test)]
            Self::Forced(size) => Some(size),
        }
    }
}

/// Whether `OLYMP_THREADS` and the cores that this process may run on allow a second thread.
fn may_use_two() -> bool {
    static CAP: OnceLock<Option<usize>> = OnceLock::new();
    let cap = CAP.get_or_init(|| std::env::var("OLYMP_THREADS").ok()?.parse().ok());
    cap.is_none_or(|cap| cap > 1) && helper::has_a_core()
}
