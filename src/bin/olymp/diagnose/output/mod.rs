//! Evidence from what the solution prints.

pub mod branch;
pub mod form;
pub mod mistakes;
pub mod patterns;
pub mod spelling;
