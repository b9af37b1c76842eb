//! Exact, fast solvers for three olympiad tasks: [`threshold`], [`pebbles`] and [`cups`].
//!
//! Each module has a `solve` that turns the task's input text into its answer text, and a typed
//! structure that is built once and queried many times.
//!
//! ```
//! let mut answers = Vec::new();
//! olymp::threshold::solve("3\n2 5 1\n2\n5\n6\n".as_bytes(), &mut answers)?;
//! assert_eq!(answers, b"1\n2\n");
//! # Ok::<(), olymp::Error>(())
//! ```
//!
//! Every `solve` does its own buffering, accepts files as people save them (any line ends and
//! spacing, a byte order mark, UTF-16) and checks every byte. No input makes it panic. Answers
//! are streamed, so a long input that turns out to be bad may have written some already.
//!
//! The environment variable `OLYMP_SIMD` (`off`, `avx2` or `avx512`) caps the vector instructions
//! in use. It is read once, and any other value sets no cap.

pub mod cups;
mod error;
pub mod pebbles;
mod table;
mod text;
pub mod threshold;

pub use error::{Error, InputError, Warning};
