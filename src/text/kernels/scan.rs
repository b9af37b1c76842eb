//! Finds tokens 64 bytes at a time, copies a fixed-size piece of each, and converts the pieces.

use super::{Classes, DECLINED, GROUP, Lanes};
use crate::text::plain::is_blank;
use crate::text::{BATCH, Field, Notation};

const CHUNK: usize = 64;
/// How far a piece may reach out of its chunk.
pub const MARGIN: usize = 16;
pub const MOST_PER_CHUNK: usize = CHUNK / 2;

/// Enough for a batch of the longest tokens.
const MOST_CHUNKS: usize = BATCH / 4;

pub(super) type Window = [u8; MARGIN + CHUNK + MARGIN];

#[repr(align(64))]
pub struct Slots {
    pub numbers: [u64; BATCH],
    pieces: [u8; 16 * BATCH],
}

impl Slots {
    pub fn new() -> Box<Self> {
        Box::new(Self { numbers: [0; BATCH], pieces: [0; 16 * BATCH] })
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
    Slots { numbers, pieces }: &mut Slots,
) -> Run {
    let groups = numbers.as_chunks_mut().0.iter_mut();
    let (count, length) = match field.notation {
        Notation::Whole => {
            let tails = pieces.as_chunks_mut().0;
            let (count, length) = collect(lanes, text, Notation::Whole, &mut tails[..most]);
            for (group, tails) in groups.zip(&tails.as_chunks().0[..count.div_ceil(GROUP)]) {
                *group = lanes.wholes(tails);
            }
            (count, length)
        }
        Notation::Hundredths => {
            let heads = pieces.as_chunks_mut().0;
            let (count, length) = collect(lanes, text, Notation::Hundredths, &mut heads[..most]);
            for (group, heads) in groups.zip(&heads.as_chunks().0[..count.div_ceil(GROUP)]) {
                *group = lanes.hundredths(heads);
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

/// Stores a piece of each token, up to the first chunk with anything unusual in it. Whole numbers
/// are found by their ends and decimals by their starts. Returns the count and the text's length.
#[inline(always)]
fn collect<const WIDTH: usize>(
    lanes: impl Lanes,
    text: &[u8],
    notation: Notation,
    pieces: &mut [[u8; WIDTH]],
) -> (usize, usize) {
    if !is_blank(text[MARGIN]) {
        return (0, 0);
    }
    let (mut count, mut offset, mut last_blanks) = (0, 0, u64::MAX);
    let mut in_decimals = false;
    let (mut all_places, mut most_found) = ([0; MOST_CHUNKS], 0);
    while count + MOST_PER_CHUNK < pieces.len()
        && let Some(slot) = all_places.get_mut(offset / CHUNK)
        && let Some(window) = text.get(offset..).and_then(<[u8]>::first_chunk)
    {
        let window: &Window = window;
        let chunk = window[MARGIN..].first_chunk().expect("a window holds a chunk");
        let Classes { digits, marks, blanks } = lanes.classify(chunk);
        let after_blank = blanks << 1 | last_blanks >> 63;
        let (places, usual) = match notation {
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
        (*slot, most_found) = (places, most_found.max(found));
        (count, offset, last_blanks) = (count + found, offset + CHUNK, blanks);
    }
    // Copying as many from every chunk keeps the loop's length predictable.
    let (lead, mut copied) = (if notation == Notation::Whole { MARGIN - WIDTH } else { MARGIN }, 0);
    let windows = text.windows(size_of::<Window>()).step_by(CHUNK);
    for (&places, window) in all_places[..offset / CHUNK].iter().zip(windows) {
        let window = window.try_into().expect("the lengths are the same");
        let room = pieces[copied..].first_chunk_mut().expect("the first loop left room");
        lanes.copy(window, lead, places, most_found, room);
        copied += places.count_ones() as usize;
    }
    let unfinished = last_blanks.leading_zeros() as usize;
    let counted_early = notation == Notation::Hundredths && unfinished > 0;
    (count - usize::from(counted_early), offset.saturating_sub(unfinished + 1))
}

#[inline(always)]
pub(super) fn count_line_ends(text: &[u8]) -> u64 {
    let ends_line =
        |before: u8, byte: u8| u8::from((byte == b'\r') | (byte == b'\n') & (before != b'\r'));
    let (rows, rest) = text[1..].as_chunks::<CHUNK>();
    let rows_before = &text.as_chunks::<CHUNK>().0[..rows.len()];
    let mut total = 0;
    // Counters of one byte, emptied before they can overflow, make the loop one of whole vectors.
    for (rows_before, rows) in rows_before.chunks(255).zip(rows.chunks(255)) {
        let mut counters = [0_u8; CHUNK];
        for (before, row) in rows_before.iter().zip(rows) {
            counters =
                std::array::from_fn(|i| counters[i].wrapping_add(ends_line(before[i], row[i])));
        }
        total += counters.iter().map(|&counter| u64::from(counter)).sum::<u64>();
    }
    let pairs = text[text.len() - rest.len() - 1..].windows(2);
    total + pairs.map(|pair| u64::from(ends_line(pair[0], pair[1]))).sum::<u64>()
}
