//! Reads a batch of numbers without a branch on any byte.
//!
//! A loop that walks along a token must guess where it ends, and the CPU pays for every wrong
//! guess. So the work is done in three passes, none of which depends on a token's length.
//!
//! 1. **Find.** Compare a *chunk* of 64 bytes at once, which gives one bit for each byte. Shifting
//!    the bits of the blanks shows the *places* where tokens start or end.
//! 2. **Copy.** At each place, copy a *piece* of fixed width. It holds all the digits that count,
//!    and whatever happens to stand beside them.
//! 3. **Convert.** The pieces now lie side by side, so vector instructions can mask out the
//!    neighbours and turn several pieces into numbers at once.
//!
//! A whole number's piece is the 16 bytes up to its end, which puts the units in the same column
//! of every piece. A decimal's piece is the 8 bytes from its start, since late decimals do not
//! count. Here are the passes for decimals, with `_` for a blank:
//!
//! ```text
//! text          _4.3_605_0.2999999_
//! blanks        1...1...1.........1
//! after_blank   .1...1...1.........    the blanks, moved on by one byte
//! places        .1...1...1.........    after a blank, and not a blank
//!
//! pieces        4.3_605_   605_0.29   0.299999
//! numbers            430      60500         29
//! ```
//!
//! The first pass stops at a chunk that holds anything unusual, and the last pass may decline a
//! token. Both leave the decision to the plain reader.

use super::{Classes, DECLINED, GROUP, Lanes};
use crate::text::plain::is_blank;
use crate::text::{BATCH, Field, Notation};

pub const CHUNK: usize = 64;
/// How far a piece may reach out of its chunk.
pub const MARGIN: usize = 16;
/// A token and its blank take at least two bytes.
pub const MOST_PER_CHUNK: usize = CHUNK / 2;

/// Enough for a batch of tokens of 16 bytes. Longer ones make shorter batches.
const MOST_CHUNKS: usize = BATCH * 16 / CHUNK;
/// The most hundredths that four whole digits can make. Kernels decline a fifth.
const MOST_HUNDREDTHS: u64 = 999_999;

/// A chunk and its margins.
pub(super) type Window = [u8; MARGIN + CHUNK + MARGIN];

/// Room for the result of each pass.
#[repr(C, align(64))]
pub struct Slots {
    pub numbers: [u64; BATCH],
    pieces: [u8; 16 * BATCH],
    places: [u64; MOST_CHUNKS],
}

impl Slots {
    pub fn new() -> Box<Self> {
        Box::new(Self { numbers: [0; BATCH], pieces: [0; 16 * BATCH], places: [0; MOST_CHUNKS] })
    }
}

/// The tokens at the start of a text that a kernel took.
pub struct Run {
    pub count: usize,
    /// Bytes up to the end of the last token.
    pub length: usize,
    /// If not, a token was declined or out of range, and the numbers are void.
    pub all_fine: bool,
}

#[inline(always)]
pub(super) fn read(
    lanes: impl Lanes,
    text: &[u8],
    field: &Field,
    most: usize,
    Slots { numbers, pieces, places }: &mut Slots,
) -> Run {
    let found = match field.notation {
        Notation::Whole => {
            let found = find(lanes, text, Notation::Whole, most, places);
            let tails = pieces.as_chunks_mut::<16>().0;
            copy(lanes, text, MARGIN - 16, &found, tails);
            for (group, tails) in groups(&mut numbers[..], tails, found.count) {
                *group = lanes.wholes(tails);
            }
            found
        }
        Notation::Hundredths => {
            let found = find(lanes, text, Notation::Hundredths, most, places);
            let heads = pieces.as_chunks_mut::<8>().0;
            copy(lanes, text, MARGIN, &found, heads);
            for (group, heads) in groups(&mut numbers[..], heads, found.count) {
                *group = lanes.hundredths(heads);
            }
            found
        }
    };
    Run {
        count: found.count,
        length: text[MARGIN..][..found.length].trim_ascii_end().len(),
        all_fine: are_fine(&numbers[..found.count], field),
    }
}

/// What the first pass found.
struct Found<'a> {
    /// For each chunk, a bit at the end of each whole number or at the start of each decimal.
    places: &'a [u64],
    most_in_a_chunk: usize,
    /// The tokens that end within those chunks.
    count: usize,
    /// The bytes before the last blank of those chunks.
    length: usize,
}

/// Finds fewer than `most` tokens, up to the first chunk with anything unusual in it.
#[inline(always)]
fn find<'a>(
    lanes: impl Lanes,
    text: &[u8],
    notation: Notation,
    most: usize,
    all_places: &'a mut [u64; MOST_CHUNKS],
) -> Found<'a> {
    // Text that starts within a token has no usual chunk.
    let end = if is_blank(text[MARGIN]) { text.len() - MARGIN } else { MARGIN };
    let mut chunks = 0;
    let mut count = 0;
    let mut most_in_a_chunk = 0;
    let mut last_blanks = u64::MAX;
    let mut blank_before = 1;
    let mut in_decimals = 0;
    for (chunk, slot) in text[MARGIN..end].as_chunks().0.iter().zip(&mut *all_places) {
        let Classes { digits, marks, blanks } = lanes.classify(chunk);
        let after_blank = blanks << 1 | blank_before;
        let (places, usual) = match notation {
            Notation::Whole => (blanks & !after_blank, digits | blanks),
            Notation::Hundredths => {
                let second_marks = second_marks(!blanks, marks, &mut in_decimals);
                (!blanks & after_blank, (digits | blanks | marks) & !second_marks)
            }
        };
        // A chunk without a blank could belong to a token that is too long.
        if usual != u64::MAX || blanks == 0 || count + MOST_PER_CHUNK >= most {
            break;
        }
        *slot = places;
        chunks += 1;
        count += places.count_ones() as usize;
        most_in_a_chunk = most_in_a_chunk.max(places.count_ones() as usize);
        last_blanks = blanks;
        blank_before = blanks >> 63;
    }
    // The last token may go on in the next chunk. If it is a decimal, its start was counted.
    let unfinished_bytes = last_blanks.leading_zeros() as usize;
    Found {
        places: &all_places[..chunks],
        most_in_a_chunk,
        count: count - usize::from(notation == Notation::Hundredths && unfinished_bytes > 0),
        length: (chunks * CHUNK).saturating_sub(unfinished_bytes + 1),
    }
}

/// The marks that are not the first of their token, as in `1.2.3`.
///
/// Adding a mark's bit to the bits of its token clears it and starts a carry, which runs to the
/// token's end. A later mark meets that carry, and so stays set. `in_decimals` hands the carry on
/// to the next chunk.
#[inline(always)]
fn second_marks(tokens: u64, marks: u64, in_decimals: &mut u64) -> u64 {
    let sum = u128::from(tokens) + u128::from(marks) + u128::from(*in_decimals);
    *in_decimals = (sum >> 64) as u64;
    sum as u64 & marks
}

/// Copies a piece of each token, from `lead` bytes into the window plus the token's place.
///
/// A loop over each chunk's own tokens would end at an unpredictable turn. So every chunk gives
/// as many pieces as the fullest, and the next chunk's overwrite those that were too many.
#[inline(always)]
fn copy<const WIDTH: usize>(
    lanes: impl Lanes,
    text: &[u8],
    lead: usize,
    found: &Found,
    pieces: &mut [[u8; WIDTH]],
) {
    // Each of these sizes gets a loop of its own, which the compiler unrolls.
    macro_rules! with_the_first_that_is_enough {
        ($($each:expr),*) => {
            $(if found.most_in_a_chunk <= $each {
                return copy_from_each_chunk(lanes, text, lead, found.places, $each, pieces);
            })*
        };
    }
    with_the_first_that_is_enough!(4, 5, 7, 9, 11, 14, 18, MOST_PER_CHUNK);
}

#[inline(always)]
fn copy_from_each_chunk<const WIDTH: usize>(
    lanes: impl Lanes,
    text: &[u8],
    lead: usize,
    all_places: &[u64],
    each: usize,
    mut pieces: &mut [[u8; WIDTH]],
) {
    for (window, &places) in text.windows(size_of::<Window>()).step_by(CHUNK).zip(all_places) {
        let window = window.try_into().expect("the lengths are the same");
        let room = pieces.first_chunk_mut().expect("the first pass left room");
        lanes.copy(window, lead, places, each, room);
        pieces = &mut pieces[places.count_ones() as usize..];
    }
}

#[inline(always)]
pub(super) fn copy_one_by_one<const WIDTH: usize>(
    window: &Window,
    lead: usize,
    mut places: u64,
    pieces: &mut [[u8; WIDTH]],
) {
    for piece in pieces {
        piece.copy_from_slice(&window[lead + places.trailing_zeros() as usize..][..WIDTH]);
        places &= places.wrapping_sub(1);
    }
}

/// The groups that hold the first `count` numbers, each with its pieces.
#[inline(always)]
fn groups<'a, Piece>(
    numbers: &'a mut [u64],
    pieces: &'a [Piece],
    count: usize,
) -> impl Iterator<Item = (&'a mut [u64; GROUP], &'a [Piece; GROUP])> {
    numbers.as_chunks_mut().0.iter_mut().zip(&pieces.as_chunks().0[..count.div_ceil(GROUP)])
}

/// Whether no number is declined or out of range.
#[inline(always)]
fn are_fine(numbers: &[u64], field: &Field) -> bool {
    let Field { notation, min, max, .. } = *field;
    let flags = if notation == Notation::Hundredths && min == 0 && max >= MOST_HUNDREDTHS {
        numbers.iter().fold(0, |flags, number| flags | number)
    } else {
        // A number out of range turns a difference negative, which sets the same top bit.
        numbers.iter().fold(0, |flags, &number| {
            flags | number | number.wrapping_sub(min) | max.wrapping_sub(number)
        })
    };
    flags & DECLINED == 0
}
