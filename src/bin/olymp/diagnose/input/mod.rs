//! Evidence from other inputs: the same numbers in another layout, or in another file.

pub mod file_names;
pub mod layouts;
pub mod parts;
