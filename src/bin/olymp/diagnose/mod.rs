//! Why a solution fails.

mod form;
mod hint;
mod mistakes;

pub use form::hint_on_form;
pub use hint::Hint;
pub use mistakes::Diagnosis;
