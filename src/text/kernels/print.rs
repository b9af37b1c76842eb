//! Prints numbers by storing a whole word for each and advancing by its true length.
//!
//! ```text
//! number    4305
//! digits    0 0 0 4 3 0 5 0        one byte each; the last is the newline's place
//! line      4 3 0 5 \n . . .       as text, shifted past the leading zeros; its length is 5
//! ```
//!
//! The next line overwrites the three spare bytes. Each step is a loop of its own over the whole
//! batch: a CPU overlaps the turns of a short loop far better than those of a long one.

use super::{GROUP, Lanes};
use crate::text::BATCH;

/// Room for the text of any batch: ten digits and a newline each.
pub const PRINTED_BATCH: usize = BATCH * 11;

/// The first number whose line does not fit a word.
const LONG: u32 = 10_000_000;

/// Room for the result of each step.
#[repr(C, align(64))]
pub struct Drafts {
    /// The digits, and later the lines.
    pub(super) words: [[u64; GROUP]; BATCH / GROUP],
    pub(super) lengths: [[u64; GROUP]; BATCH / GROUP],
}

impl Drafts {
    pub fn new() -> Box<Self> {
        let zeros = [[0; GROUP]; BATCH / GROUP];
        Box::new(Self { words: zeros, lengths: zeros })
    }
}

#[inline(always)]
pub(super) fn lines(
    lanes: impl Lanes,
    numbers: &[u32],
    drafts: &mut Drafts,
    text: &mut [u8],
) -> usize {
    if numbers.iter().fold(0, |most, &number| most.max(number)) >= LONG {
        return numbers.iter().fold(0, |filled, &it| filled + any_line(it, &mut text[filled..]));
    }
    let (groups, rest) = numbers.as_chunks::<GROUP>();
    for (digits, group) in drafts.words.iter_mut().zip(groups) {
        *digits = lanes.digits(group);
    }
    // Zeros fill up the last group, and their lines are cut off again.
    let zeros = numbers.len().next_multiple_of(GROUP) - numbers.len();
    if zeros > 0 {
        let group = std::array::from_fn(|place| rest.get(place).copied().unwrap_or(0));
        drafts.words[groups.len()] = lanes.digits(&group);
    }
    lanes.lines(drafts, numbers.len().div_ceil(GROUP), text) - zeros * "0\n".len()
}

/// Trims the digits of so many groups, stores their lines one by one, and returns the length.
#[inline(always)]
pub(super) fn join(
    lanes: impl Lanes,
    drafts: &mut Drafts,
    groups: usize,
    text: &mut [u8],
) -> usize {
    const MOST_BYTES: usize = 8 * BATCH;
    let (words, lengths) = (&mut drafts.words[..groups], &mut drafts.lengths[..groups]);
    for (words, lengths) in words.iter_mut().zip(&mut *lengths) {
        *lengths = lanes.trim(words);
    }
    let text = &mut text[..MOST_BYTES + 8];
    let mut filled = 0;
    for (words, lengths) in words.iter().zip(&*lengths) {
        for (word, &length) in words.iter().zip(lengths) {
            // The remainder changes nothing, and is cheaper than a check of the bounds.
            text[filled % MOST_BYTES..][..8].copy_from_slice(&word.to_le_bytes());
            filled += length as usize;
        }
    }
    filled
}

#[inline(always)]
fn any_line(number: u32, text: &mut [u8]) -> usize {
    let length = number.checked_ilog10().unwrap_or(0) as usize + 1;
    let mut left = number;
    for digit in text[..length].iter_mut().rev() {
        *digit = b'0' + (left % 10) as u8;
        left /= 10;
    }
    text[length] = b'\n';
    length + 1
}
