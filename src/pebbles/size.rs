use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::text::{self, Field, Notation};

pub(super) const SIZE: Field =
    Field { notation: Notation::Hundredths, ..Field::whole("size", 0, 999_999) };

/// A pebble's size: at least 0, below 10 000, and exact to a hundredth.
///
/// Parsing takes the same forms as [`solve`](super::solve), and cuts digits after the second
/// decimal. It is linear in the text; all else is O(1).
///
/// ```
/// use olymp::pebbles::Size;
///
/// let size: Size = "4.309".parse()?;
/// assert_eq!(Some(size), Size::from_hundredths(430));
/// assert_eq!(format!("{size} {size:.2} {size:6}"), "4.30 4.30   4.30");
/// assert!("10000".parse::<Size>().is_err());
/// # Ok::<(), olymp::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u32);

impl Size {
    /// The size of so many hundredths; `None` from 1 000 000 on.
    pub fn from_hundredths(hundredths: u32) -> Option<Self> {
        SIZE.allows(hundredths.into()).then_some(Self(hundredths))
    }

    /// The size as a whole number of hundredths.
    pub fn hundredths(self) -> u32 {
        self.0
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(token: &str) -> Result<Self, Error> {
        match text::parse(token.as_bytes(), &SIZE) {
            Ok(hundredths) => Ok(Self(hundredths as u32)),
            Err(flaw) => Err(text::misfit(token.as_bytes(), &SIZE, flaw)),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Not `pad`, which would take a precision for the number of letters to keep.
        f.pad_integral(true, "", &format!("{}.{:02}", self.0 / 100, self.0 % 100))
    }
}
