//! Tells from an input's lines that its count of values is probably wrong.

use crate::Warning;

/// The lines on which telling numbers stood; 0 for those not read.
#[derive(Default)]
pub(super) struct Landmarks {
    pub first_number: u64,
    pub first_value: u64,
    /// Set only when it is not the first value.
    pub last_but_one_value: u64,
    pub last_value: u64,
    pub query_count: u64,
    pub last_number: u64,
}

impl Landmarks {
    pub fn miscount(&self) -> Option<Warning> {
        if self.query_count == 0 || self.first_number == self.last_number {
            return None;
        }
        let last_value_strays = self.first_value == self.last_but_one_value
            && self.first_value < self.last_value
            && self.last_value < self.query_count;
        let message = if self.query_count == self.last_value {
            "Q was read from the line that holds the values: is N too small?"
        } else if last_value_strays {
            "the last value was read from a line of its own, where Q belongs: is N too large?"
        } else {
            return None;
        };
        Some(Warning { line: self.last_value, message: message.to_owned() })
    }
}
