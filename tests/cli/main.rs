//! The binary as users meet it. Judging needs Linux, gcc, g++, rustc and python3.
#![cfg(target_os = "linux")]

mod docs;
mod export;
mod files;
mod hints;
mod judge;
mod jury;
mod learn;
mod runs;
mod solve;
mod stress;
mod support;
