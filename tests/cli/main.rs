//! The binary as users meet it. Judging needs Linux, gcc, g++, rustc and python3.
#![cfg(target_os = "linux")]

mod bare_tests;
mod cache;
mod changes;
mod docs;
mod export;
mod files;
mod findings;
mod grade;
mod judge;
mod jury;
mod kinds;
mod learn;
mod losses;
mod machines;
mod mistakes;
mod own_tasks;
mod packages;
mod projects;
mod report;
mod runs;
mod sandbox;
mod shapes;
mod solve;
mod sources;
mod stress;
mod suites;
mod support;
mod translations;
