//! One table for each language.

mod gnu;
mod java;
mod pascal;
mod python;
mod rust;

use super::Grammar;

pub static ALL: [Grammar; 6] =
    [gnu::C, gnu::CPP, java::JAVA, pascal::PASCAL, python::PYTHON, rust::RUST];
