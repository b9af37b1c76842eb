use crate::Error;

/// How a number is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Notation {
    Whole,
    /// A decimal fraction, cut to hundredths.
    Hundredths,
}

/// A named number of the input, and its range.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Field {
    pub name: &'static str,
    pub notation: Notation,
    pub min: u64,
    pub max: u64,
    /// Where `max` comes from, when the input itself sets it.
    pub max_is: Option<&'static str>,
}

impl Field {
    pub const fn whole(name: &'static str, min: u64, max: u64) -> Self {
        Self { name, notation: Notation::Whole, min, max, max_is: None }
    }

    pub const fn where_max_is(self, origin: &'static str) -> Self {
        Self { max_is: Some(origin), ..self }
    }

    pub fn allows(&self, number: u64) -> bool {
        (self.min..=self.max).contains(&number)
    }

    /// Checks a number that came from a caller, not from text.
    pub fn check(&self, number: u64) -> Result<(), Error> {
        if self.allows(number) {
            return Ok(());
        }
        Err(Error::OutOfRange { field: self.name, allowed: self.min..=self.max, found: number })
    }

    /// What the field holds, in words.
    pub fn expected(&self) -> String {
        let Self { min, max, .. } = self;
        let origin = self.max_is.map(|origin| format!(" ({origin})")).unwrap_or_default();
        match self.notation {
            Notation::Whole => format!("a whole number from {min} to {max}{origin}"),
            Notation::Hundredths => {
                format!("a number from {} to below {}{origin}", min / 100, (max + 1) / 100)
            }
        }
    }
}
