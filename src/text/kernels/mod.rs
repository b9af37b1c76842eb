//! The hot loops, compiled once for each instruction set and picked at run time.
//!
//! [`scan`] and [`print`] hold the loops, in safe code. They leave the arithmetic to a [`Lanes`],
//! of which there is one per instruction set.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod line_ends;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod print;
mod scan;

use std::sync::OnceLock;

use super::Field;
use crate::Simd;
use portable::Portable;
pub(super) use print::{Drafts, PRINTED_BATCH};
use scan::Window;
pub(super) use scan::{CHUNK, MARGIN, MOST_PER_CHUNK, Run, Slots};

/// Numbers that a [`Lanes`] converts at a time.
const GROUP: usize = 8;

/// Set in a number whose token the kernel leaves to the plain reader.
const DECLINED: u64 = 1 << 63;

/// What turns digits into text.
const BLANK_LINE: [u8; 8] = *b"0000000\n";
/// A bit that keeps the last digit from counting as a leading zero.
const LAST_DIGIT: u64 = 1 << 48;

/// One bit for each byte of a chunk, the lowest for the first.
struct Classes {
    digits: u64,
    /// Points and commas.
    marks: u64,
    blanks: u64,
}

/// The arithmetic of one instruction set. Words hold text in little-endian order.
trait Lanes: Copy {
    fn classify(self, chunk: &[u8; 64]) -> Classes;

    /// For each set bit of `places`, copies the piece that starts at `lead` plus the bit's index.
    /// Fills at least `count` pieces, with anything once the bits run out.
    #[inline(always)]
    fn copy<const WIDTH: usize>(
        self,
        window: &Window,
        lead: usize,
        places: u64,
        count: usize,
        pieces: &mut [[u8; WIDTH]; MOST_PER_CHUNK],
    ) {
        scan::copy_one_by_one(window, lead, places, &mut pieces[..count]);
    }

    /// Converts the digits that each tail ends with. Declines a tail of 16 digits.
    fn wholes(self, tails: &[[u8; 16]; GROUP]) -> [u64; GROUP];

    /// Converts the tokens that the words start with, each of digits and at most one mark.
    /// Declines more than four whole digits, a lone mark, and a comma before three digits.
    fn hundredths(self, heads: &[[u8; 8]; GROUP]) -> [u64; GROUP];

    /// For each number below 10^7: its seven digits, with leading zeros, and a zero byte.
    fn digits(self, numbers: &[u32; GROUP]) -> [u64; GROUP];

    /// Turns such digits into lines without the leading zeros, and returns their lengths.
    #[inline(always)]
    fn trim(self, words: &mut [u64; GROUP]) -> [u64; GROUP] {
        words.each_mut().map(|word| {
            let zeros = (*word | LAST_DIGIT).trailing_zeros() / 8;
            *word = (*word | u64::from_le_bytes(BLANK_LINE)) >> (8 * zeros);
            u64::from(8 - zeros)
        })
    }

    /// Writes the digits of the first `groups` drafts as lines, and returns their length.
    #[inline(always)]
    fn lines(self, drafts: &mut Drafts, groups: usize, text: &mut [u8]) -> usize {
        print::join(self, drafts, groups, text)
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Kernel {
    Portable,
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
}

/// Evaluates `$body` with `$lanes` bound to the kernel's [`Lanes`] and its instructions enabled.
macro_rules! dispatch {
    ($kernel:expr, $lanes:pat => $body:expr) => {
        match $kernel {
            Kernel::Portable => {
                let $lanes = Portable;
                $body
            }
            // Every build for this CPU has NEON enabled already.
            #[cfg(target_arch = "aarch64")]
            Kernel::Neon(neon) => {
                let $lanes = neon;
                $body
            }
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.enable(
                #[inline(always)]
                || {
                    let $lanes = avx2;
                    $body
                },
            ),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512(avx512) => avx512.enable(
                #[inline(always)]
                || {
                    let $lanes = avx512;
                    $body
                },
            ),
        }
    };
}

impl Kernel {
    /// The fastest kernel that this CPU and `OLYMP_SIMD` allow.
    pub fn best() -> Self {
        static BEST: OnceLock<Kernel> = OnceLock::new();
        *BEST.get_or_init(|| Self::capped(&std::env::var("OLYMP_SIMD").unwrap_or_default()))
    }

    pub fn capped(cap: &str) -> Self {
        let cap = Simd::from_name(cap);
        let allowed = Self::available().filter(|kernel| cap.is_none_or(|cap| kernel.simd() <= cap));
        allowed.last().unwrap_or(Self::Portable)
    }

    pub fn simd(self) -> Simd {
        match self {
            Self::Portable => Simd::Off,
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => Simd::Neon,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => Simd::Avx2,
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => Simd::Avx512,
        }
    }

    /// The kernels that this CPU can run, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let kernels = std::iter::once(Self::Portable);
        #[cfg(target_arch = "aarch64")]
        let kernels = kernels.chain(neon::Neon::detect().map(Self::Neon));
        #[cfg(target_arch = "x86_64")]
        let kernels = kernels
            .chain(avx2::Avx2::detect().map(Self::Avx2))
            .chain(avx512::Avx512::detect().map(Self::Avx512));
        kernels
    }

    /// Runs `job`, which must be inlined, with the kernel's instructions enabled.
    #[inline(always)]
    pub fn accelerate<T>(self, job: impl FnOnce() -> T) -> T {
        dispatch!(self, _ => job())
    }

    /// Reads ordinary numbers from the start of `text`, within its margins: at most `most`, and
    /// perhaps none, since it takes only whole chunks that are sure to fit.
    pub fn read(self, text: &[u8], field: &Field, most: usize, slots: &mut Slots) -> Run {
        dispatch!(self, lanes => scan::read(lanes, text, field, most, slots))
    }

    /// Counts the CR, LF and CRLF that start in `text[1..]`.
    pub fn count_line_ends(self, text: &[u8]) -> u64 {
        dispatch!(self, _ => line_ends::count(text))
    }

    /// Prints a batch into `text`, which has room for a full one, and returns its length.
    pub fn print(self, numbers: &[u32], drafts: &mut Drafts, text: &mut [u8]) -> usize {
        dispatch!(self, lanes => print::lines(lanes, numbers, drafts, text))
    }
}
