//! What a diagnosis gives.

use serde::{Deserialize, Serialize};

use super::change::Fix;
use super::kind::Kind;
use crate::judge::Counterexample;
use crate::speech::say;
use crate::wording::visible;

#[derive(Default, Serialize, Deserialize)]
pub struct Diagnosis {
    /// The likeliest cause first.
    pub findings: Vec<Finding>,
    pub example: Option<Example>,
    pub notes: Vec<String>,
    /// Whether it came to no end. Then its one note says why.
    pub is_lost: bool,
}

impl Diagnosis {
    pub fn lost(note: String) -> Self {
        Self { notes: vec![note], is_lost: true, ..Self::default() }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Finding {
    pub kind: Kind,
    pub basis: Basis,
    /// If it has several sentences, the last one is the advice.
    pub text: String,
    pub line: Option<usize>,
    /// A change that mends the solution.
    pub change: Option<Fix>,
    pub(super) scope: Scope,
}

/// How sure a finding is, the surest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// Put to the test: without this cause the failure is gone, or a model of it fails just so.
    Proved,
    /// Seen in a run, or said by the compiler.
    Observed,
    /// It fits what was seen, and so might something else.
    Guess,
}

/// The input that a finding was seen on.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Scope {
    /// The failure that the report shows.
    Example,
    OtherFailure,
    /// One that is not known to fail.
    PassedTest,
    /// Only one that may be invalid.
    InferredInput,
}

impl Finding {
    pub fn new(kind: Kind, basis: Basis, text: String) -> Self {
        Self { kind, basis, text, line: None, change: None, scope: Scope::Example }
    }

    pub fn proved(kind: Kind, text: String) -> Self {
        Self::new(kind, Basis::Proved, text)
    }

    pub fn observed(kind: Kind, text: String) -> Self {
        Self::new(kind, Basis::Observed, text)
    }

    pub fn at(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }

    pub(super) fn seen_on(self, scope: Scope) -> Self {
        let basis = if scope == Scope::InferredInput { Basis::Guess } else { self.basis };
        Self { scope, basis, ..self }
    }

    /// For one that was seen on a `test`, and not on the example.
    pub(super) fn naming(self, test: Option<&str>) -> Self {
        let Some(test) = test else { return self };
        Self { text: say!("finding-on-test", test = visible(test), text = &*self.text), ..self }
    }

    pub fn name(&self) -> &'static str {
        self.kind.name()
    }
}

/// A small valid input on which the solution fails.
#[derive(Serialize, Deserialize)]
pub struct Example {
    pub counterexample: Counterexample,
    /// What the first wrong token should answer.
    pub question: Option<String>,
    /// Its name, if it is one of the task's tests.
    pub test: Option<String>,
}

/// A tool's own words, or a line of code, cut short and safe to print.
pub fn quoted(words: &str) -> String {
    const LONGEST: usize = 160;
    let start = String::from_iter(words.chars().take(LONGEST));
    let is_cut = start.len() < words.len();
    visible(start.trim_end_matches('.')) + if is_cut { " ..." } else { "" }
}
