//! Evidence from what the solution prints.

pub mod form;
pub mod mistakes;
pub mod patterns;
