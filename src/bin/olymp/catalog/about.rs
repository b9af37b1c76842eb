//! A task's facts.

use std::fs::File;
use std::io::{Read, Write};

use super::parser::Bound;
use super::texts::Texts;
use crate::problem::Limits;

type Solve =
    fn(&mut dyn Read, &mut dyn Write, &mut dyn FnMut(olymp::Warning)) -> Result<(), olymp::Error>;
type SolveFile = fn(&File, &mut dyn Write, olymp::Options) -> Result<(), olymp::Error>;

pub struct About {
    pub name: &'static str,
    /// The name on the original judge.
    pub alias: &'static str,
    /// The words of its titles that people call it by, in lower case and without accents. None
    /// may mean much else, as the Polish `prog` does: they are also looked for in files' names.
    pub nicknames: &'static [&'static str],
    pub summary: &'static str,
    /// The contest that the task comes from.
    pub origin: &'static str,
    pub limits: Limits,
    pub limits_are_ours: bool,
    pub subtasks_are_ours: bool,
    /// Set if the original judge does not use standard I/O.
    pub files: Option<NamedFiles>,
    /// The ranges of the input's numbers. A text cites their ends as `{{N.min}}` and `{{N.max}}`.
    pub bounds: &'static [Bound],
    /// Other numbers that the texts cite, each as `{{its name}}`.
    pub figures: &'static [(&'static str, u64)],
    /// The words that an answer may hold.
    pub words: &'static [&'static str],
    pub solve: Solve,
    pub solve_file: SolveFile,
    pub texts: Texts,
}

impl About {
    /// Every single word that stands for the task, its name first.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name, self.alias].into_iter().chain(self.nicknames.iter().copied())
    }
}

#[derive(Clone, Copy)]
pub struct NamedFiles {
    pub input: &'static str,
    pub output: &'static str,
}
