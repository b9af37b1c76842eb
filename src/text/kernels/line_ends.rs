//! Counts lines, in loops that the compiler turns into vector instructions.

use super::scan::CHUNK;

/// Counts the CR, LF and CRLF that start in `text[1..]`.
#[inline(always)]
pub(super) fn count(text: &[u8]) -> u64 {
    let ends_line =
        |before: u8, byte: u8| u8::from((byte == b'\r') | (byte == b'\n') & (before != b'\r'));
    let (rows, rest) = text[1..].as_chunks::<CHUNK>();
    let rows_before = &text.as_chunks::<CHUNK>().0[..rows.len()];
    let mut total = 0;
    // Each column has a counter of one byte, which is emptied before it can overflow.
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
