//! One input, and what its output is held against.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::checker::Comparison;

#[derive(Clone)]
pub struct Test {
    /// No two tests of a task share one.
    pub name: String,
    /// Its first subtask, counted from 1. It is 0 for a sample, and `None` if there are no subtasks.
    pub subtask: Option<usize>,
    /// Whether pupils are shown it with the statement.
    pub is_sample: bool,
    pub input: Content,
    /// `None` leaves it to the model.
    pub answer: Option<Content>,
    pub comparison: Comparison,
    /// For a checker that is a program.
    pub checker_arguments: Vec<String>,
}

/// It is read only when its test runs, so that a suite is never all in memory.
#[derive(Clone)]
pub enum Content {
    File(PathBuf),
    Text(Arc<[u8]>),
    /// By a built-in task's generator.
    Made(Arc<dyn Fn() -> Vec<u8> + Send + Sync>),
}

impl Content {
    /// In bytes. A file that cannot be read fails later, when it is.
    pub fn size(&self) -> usize {
        match self {
            Self::File(path) => path.metadata().map_or(0, |about| about.len() as usize),
            Self::Text(text) => text.len(),
            Self::Made(make) => make().len(),
        }
    }

    /// The same for two links to one file.
    pub fn real_path(&self) -> Option<PathBuf> {
        self.path()?.canonicalize().ok()
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }
}

impl Test {
    pub fn new(name: impl Into<String>, input: Content, answer: Option<Content>) -> Self {
        Self {
            name: name.into(),
            subtask: None,
            is_sample: false,
            input,
            answer,
            comparison: Comparison::default(),
            checker_arguments: Vec::new(),
        }
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.input, Content::Made(_))
    }
}
