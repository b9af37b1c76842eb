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

    /// By hand, since `judge` writes millions of these while the user waits.
    pub fn write_to(self, text: &mut Vec<u8>) {
        let digits = |number: u32| [1000, 100, 10, 1].map(|unit| b'0' + (number / unit % 10) as u8);
        let whole = self.hundredths / 100;
        let zeros = [1000, 100, 10].iter().filter(|&&unit| whole < unit).count();
        let ([.., tenths, hundredths], [a, b, c, d]) =
            (digits(self.hundredths), digits(self.beyond.into()));
        // Whole arrays are cheaper to append than slices, so the excess is cut afterwards.
        text.extend((u32::from_le_bytes(digits(whole)) >> (8 * zeros)).to_le_bytes());
        let point = text.len() - zeros;
        text.truncate(point);
        text.extend([b'.', tenths, hundredths, a, b, c, d]);
        text.truncate(point + usize::from(self.decimals) + usize::from(self.decimals > 0));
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
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.write_to(&mut text);
        f.write_str(&String::from_utf8_lossy(&text))
    }
}
