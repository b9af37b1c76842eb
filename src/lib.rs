//! Exact, fast solvers for three olympiad tasks: [`threshold`], [`pebbles`] and [`cups`].
//!
//! Each module has a `solve` that turns the task's input text into its answer text, a `solve_file`
//! that does so faster, and a typed structure that is built once and queried many times.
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
//! Only `solve_file` may start a thread. Two environment variables are read once, and a value that
//! is not understood sets no cap:
//!
//! - `OLYMP_SIMD` caps the vector instructions in use: `off`, `neon`, `avx2` or `avx512`.
//! - `OLYMP_THREADS` caps the number of threads.

pub mod cups;
mod error;
mod helper;
mod options;
pub mod pebbles;
mod simd;
mod table;
mod text;
pub mod threshold;

pub use error::{Error, ErrorKind, InputError, Warning};
pub use options::Options;
pub use simd::Simd;
