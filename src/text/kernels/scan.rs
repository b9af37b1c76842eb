//! Finds tokens 64 bytes at a time, copies a fixed-size piece of each, and converts the pieces.

use super::{Classes, DECLINED, GROUP, Lanes};
use crate::text::plain::is_blank;
use crate::text::{BATCH, Field, Notation};

const CHUNK: usize = 64;
/// How far a piece may reach out of its chunk.
pub const MARGIN: usize = 16;
pub const MOST_PER_CHUNK: usize = CHUNK / 2;

type Window = [u8; MARGIN + CHUNK + MARGIN];

#[repr(align(64))]
pub struct Slots {
    pub numbers: [u64; BATCH],
    tails: [[u8; 16]; BATCH],
}

impl Slots {
    pub fn new() -> Box<Self> {
        Box::new(Self { numbers: [0; BATCH], tails: [[0; 16]; BATCH] })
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
    Slots { numbers, tails }: &mut Slots,
) -> Run {
    let (count, length) = match field.notation {
        Notation::Whole => {
            let (count, length) = collect(lanes, text, Notation::Whole, &mut tails[..most], tail);
            let tails = &tails.as_chunks().0[..count.div_ceil(GROUP)];
            for (group, tails) in numbers.as_chunks_mut().0.iter_mut().zip(tails) {
                *group = lanes.wholes(tails);
            }
            (count, length)
        }
        Notation::Hundredths => {
            let heads = &mut numbers[..most];
            let (count, length) = collect(lanes, text, Notation::Hundredths, heads, head);
            for group in &mut numbers.as_chunks_mut().0[..count.div_ceil(GROUP)] {
                *group = lanes.hundredths(group);
            }
            (count, length)
        }
    };
    // A number out of range turns one difference negative, which sets the same bit.
    let signs = numbers[..count].iter().fold(0, |signs, &number| {
        signs | number | number.wrapping_sub(field.min) | field.max.wrapping_sub(number)
    });
    let length = text[MARGIN..][..length].trim_ascii_end().len();
    Run { count, length, all_fine: signs & DECLINED == 0 }
}

/// The 16 bytes before `end`.
#[inline(always)]
fn tail(window: &Window, end: usize) -> [u8; 16] {
    std::array::from_fn(|index| window[MARGIN + end - 16 + index])
}

/// The 8 bytes from `start` on.
#[inline(always)]
fn head(window: &Window, start: usize) -> u64 {
    u64::from_le_bytes(std::array::from_fn(|index| window[MARGIN + start + index]))
}

/// Stores a piece of each token, up to the first chunk with anything unusual in it. Whole numbers
/// are found by their ends and decimals by their starts. Returns the count and the text's length.
#[inline(always)]
fn collect<Piece>(
    lanes: impl Lanes,
    text: &[u8],
    notation: Notation,
    pieces: &mut [Piece],
    piece_at: impl Fn(&Window, usize) -> Piece,
) -> (usize, usize) {
    if !is_blank(text[MARGIN]) {
        return (0, 0);
    }
    let (mut count, mut offset, mut last_blanks) = (0, 0, u64::MAX);
    let mut in_decimals = false;
    // Never lowered, so that the copying loop's length is predicted right.
    let mut groups = 1;
    while count + MOST_PER_CHUNK < pieces.len()
        && let Some(window) = text.get(offset..).and_then(<[u8]>::first_chunk)
    {
        let window: &Window = window;
        let chunk = window[MARGIN..].first_chunk().expect("a window holds a chunk");
        let Classes { digits, marks, blanks } = lanes.classify(chunk);
        let after_blank = blanks << 1 | last_blanks >> 63;
        let (mut places, usual) = match notation {
            Notation::Whole => (blanks & !after_blank, digits | blanks),
            Notation::Hundredths => {
                // The carry runs through each mark's decimals, and must not land on a mark.
                let (landings, carry) = digits.overflowing_add(marks << 1 | u64::from(in_decimals));
                in_decimals = carry | (marks >> 63 == 1);
                (!blanks & after_blank, digits | blanks | marks & !landings)
            }
        };
        // A chunk without a blank could belong to a token that is too long.
        if usual != u64::MAX || blanks == 0 {
            break;
        }
        let found = places.count_ones() as usize;
        groups = groups.max(found.div_ceil(2));
        for group in pieces[count..][..MOST_PER_CHUNK].chunks_exact_mut(2).take(groups) {
            for piece in group {
                *piece = piece_at(window, places.trailing_zeros() as usize);
                places &= places.wrapping_sub(1);
            }
        }
        (count, offset, last_blanks) = (count + found, offset + CHUNK, blanks);
    }
    let unfinished = last_blanks.leading_zeros() as usize;
    let counted_early = notation == Notation::Hundredths && unfinished > 0;
    (count - usize::from(counted_early), offset.saturating_sub(unfinished + 1))
}

#[inline(always)]
pub(super) fn count_line_ends(text: &[u8]) -> u64 {
    let ends_line =
        |before: u8, byte: u8| u8::from((byte == b'\r') | (byte == b'\n') & (before != b'\r'));
    let (rows, rest) = text[1..].as_chunks::<32>();
    let rows_before = &text.as_chunks::<32>().0[..rows.len()];
    let mut total = 0;
    // Counters of one byte, emptied before they can overflow, make the loop one of whole vectors.
    for (rows_before, rows) in rows_before.chunks(255).zip(rows.chunks(255)) {
        let mut counters = [0_u8; 32];
        for (before, row) in rows_before.iter().zip(rows) {
            counters =
                std::array::from_fn(|i| counters[i].wrapping_add(ends_line(before[i], row[i])));
        }
        total += counters.iter().map(|&counter| u64::from(counter)).sum::<u64>();
    }
    let pairs = text[text.len() - rest.len() - 1..].windows(2);
    total + pairs.map(|pair| u64::from(ends_line(pair[0], pair[1]))).sum::<u64>()
}
