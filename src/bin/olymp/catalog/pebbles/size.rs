use std::fmt;

use crate::catalog::parser::Decimal;

/// A size as it is written, up to its sixth decimal.
#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    pub hundredths: u32,
    /// Decimals three to six, in millionths.
    pub beyond: u16,
    /// How many decimals are written; no fewer than the size needs.
    pub decimals: u8,
}

impl Size {
    pub const MOST_DECIMALS: u8 = 6;

    /// Written as `4.30`.
    pub fn padded(hundredths: u64) -> Self {
        Self { hundredths: hundredths as u32, beyond: 0, decimals: 2 }
    }

    /// Written as `4.3` or `4`.
    pub fn shortest(hundredths: u64) -> Self {
        let decimals = [100, 10].iter().filter(|&&unit| !hundredths.is_multiple_of(unit)).count();
        Self { decimals: decimals as u8, ..Self::padded(hundredths) }
    }

    pub fn millionths(self) -> u64 {
        u64::from(self.hundredths) * 10_000 + u64::from(self.beyond)
    }
}

impl From<Decimal<'_>> for Size {
    fn from(Decimal { whole, decimals }: Decimal) -> Self {
        let digit = |place: u8| decimals.get(usize::from(place)).map_or(0, |digit| digit - b'0');
        let millionths = (0..Self::MOST_DECIMALS)
            .fold(whole, |number, place| number * 10 + u64::from(digit(place)));
        Self {
            hundredths: (millionths / 10_000) as u32,
            beyond: (millionths % 10_000) as u16,
            decimals: decimals.len().min(Self::MOST_DECIMALS.into()) as u8,
        }
    }
}

impl fmt::Display for Size {
    /// By hand, since `judge` writes millions of these while the user waits.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut text, mut left) = (*b"0000.000000", self.millionths());
        for digit in text.iter_mut().rev().filter(|byte| **byte != b'.') {
            *digit += (left % 10) as u8;
            left /= 10;
        }
        let start = text[..3].iter().take_while(|&&digit| digit == b'0').count();
        let end = if self.decimals == 0 { 4 } else { 5 + usize::from(self.decimals) };
        f.write_str(str::from_utf8(&text[start..end]).expect("digits are UTF-8"))
    }
}
