//! Evidence from the language's own tools: the compiler, its checks, and the report of a crash.

pub mod checks;
pub mod compiler;
pub mod crash;
pub mod habits;
mod unset;
mod values;
