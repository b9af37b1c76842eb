//! Prints numbers by storing a whole word for each and advancing by its true length.

use super::{GROUP, Lanes};
use crate::text::BATCH;

/// The first number whose line does not fit a word.
const LONG: u32 = 10_000_000;

#[inline(always)]
pub(super) fn lines(lanes: impl Lanes, numbers: &[u32], text: &mut [u8]) -> usize {
    let (groups, mut rest) = numbers.as_chunks::<GROUP>();
    let mut filled = 0;
    if numbers.iter().fold(0, |most, &number| most.max(number)) < LONG {
        let mut digits = [[0; GROUP]; BATCH / GROUP];
        for (digits, group) in digits.iter_mut().zip(groups) {
            *digits = lanes.digits(group);
        }
        for digits in &digits[..groups.len()] {
            filled += lanes.lines(digits, text[filled..].first_chunk_mut().expect("there is room"));
        }
    } else {
        rest = numbers;
    }
    for &number in rest {
        filled += any_line(number, &mut text[filled..]);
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
