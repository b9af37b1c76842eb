//! Tells from an input's lines that its count of values is probably wrong.

use crate::Warning;

/// The lines on which telling numbers stood; 0 for those not read.
#[derive(Default)]
pub(super) struct Landmarks {
    pub first_number: u64,
    /// Of the first two values and the last three. A short list repeats its second.
    pub values: [u64; 5],
    pub query_count: u64,
    pub last_number: u64,
}

impl Landmarks {
    pub fn miscount(&self) -> Option<Warning> {
        if self.query_count == 0 || self.first_number == self.last_number {
            return None;
        }
        let [first, second, last_but_two, last_but_one, last] = self.values;
        // The values start as a row, and end one to a line, as Q and the queries would.
        let values_stray = first == second
            && (last_but_one == first || last_but_two < last_but_one)
            && last_but_one < last
            && last < self.query_count;
        let message = if self.query_count == last {
            "Q was read from the line that holds the values: is N too small?"
        } else if values_stray {
            "the last value was read from a line of its own, below the row: is N too large?"
        } else {
            return None;
        };
        Some(Warning { line: last, message: message.to_owned() })
    }
}
