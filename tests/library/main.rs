//! The library, through its public interface alone.

mod bad_input;
mod cups;
mod files;
mod pebbles;
mod saved_files;
mod support;
mod threshold;
