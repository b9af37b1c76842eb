//! What the user has set in the environment.

use std::env;
use std::path::PathBuf;

use crate::failure::{Failure, Result};
use crate::wording::visible;

/// The value of a variable that counts `units`, if it is set.
pub fn whole_number(variable: &str, units: &str) -> Result<Option<u64>> {
    let Some(text) = env::var_os(variable).filter(|it| !it.is_empty()) else { return Ok(None) };
    let number = text.to_str().and_then(|it| it.parse().ok()).ok_or_else(|| {
        let text = visible(text.display());
        Failure::Usage(format!("{variable} is `{text}`: use a whole number of {units}"))
    });
    number.map(Some)
}

/// Only `HOME` is asked. A static binary crashes when it looks up a user who is not in `passwd`.
pub fn home() -> Option<PathBuf> {
    env::var_os("HOME").filter(|it| !it.is_empty()).map(PathBuf::from)
}
