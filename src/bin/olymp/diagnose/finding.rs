//! What a diagnosis gives.

use crate::judge::Catch;

#[derive(Default)]
pub struct Diagnosis {
    /// The likeliest cause first.
    pub findings: Vec<Finding>,
    /// The one known mistake that explains every wrong answer, if there is one.
    pub hint: Option<Finding>,
    pub example: Option<Example>,
    pub notes: Vec<String>,
}

#[derive(Clone)]
pub struct Finding {
    pub name: &'static str,
    pub text: String,
    pub line: Option<usize>,
}

impl Finding {
    pub fn new(name: &'static str, text: impl Into<String>) -> Self {
        Self { name, text: text.into(), line: None }
    }

    pub fn at(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }
}

/// A small valid input on which the solution fails.
pub struct Example {
    pub catch: Catch,
    /// What the first wrong token should answer.
    pub question: Option<String>,
    /// Its name, if it is one of the task's tests.
    pub test: Option<String>,
}
