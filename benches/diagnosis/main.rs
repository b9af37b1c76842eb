//! Measures how well the judge explains faulty solutions.

fn main() {}
