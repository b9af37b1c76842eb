//! The tests that a solution is judged on: the built-in ones, or a folder of the user's.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::layouts;
use crate::catalog::{AnyTask, BuiltInTest};
use crate::failure::Result;
use crate::files::{self, Input, Protected};
use crate::wording::visible;

/// An input with its answer.
pub struct Pair {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

impl Pair {
    /// For an input that the catalogue has made.
    pub fn solved(task: &dyn AnyTask, input: impl Into<Vec<u8>>) -> Arc<Self> {
        let input = input.into();
        Arc::new(Self { answer: task.sure_answer(&input), input })
    }
}

pub struct Suite {
    pub tests: Vec<Test>,
    /// The files of the user's folder that belong to no test.
    pub unused: Vec<String>,
}

#[derive(Clone)]
pub struct Test {
    pub name: String,
    /// 0 for the sample, and `None` for a test that is not built in.
    pub subtask: Option<usize>,
    origin: Arc<Origin>,
}

enum Origin {
    BuiltIn { test: BuiltInTest, kept: OnceLock<Arc<Pair>>, largest_kept: usize },
    Files { input: PathBuf, answer: PathBuf },
    Given(Arc<Pair>),
}

impl Suite {
    /// Makes its large tests anew each time, so that they are never all in memory.
    pub fn built_in(task: &dyn AnyTask) -> Self {
        Self::keeping(task, 256 << 10)
    }

    /// Makes each built-in test only once if its input has at most `largest_kept` bytes.
    pub fn keeping(task: &dyn AnyTask, largest_kept: usize) -> Self {
        let tests = task.tests().into_iter().map(|test| Test {
            name: test.name.clone(),
            subtask: Some(test.subtask),
            origin: Origin::BuiltIn { test, kept: OnceLock::new(), largest_kept }.into(),
        });
        Self { tests: tests.collect(), unused: Vec::new() }
    }

    pub fn in_folder(folder: &Path) -> Result<Self> {
        let found = layouts::find(folder)?;
        let tests = found.tests.iter().map(|(input, answer)| {
            let is_plain = input.extension().is_some_and(|it| it.eq_ignore_ascii_case("in"));
            let name = if is_plain { &input.with_extension("") } else { input };
            let origin = Origin::Files { input: folder.join(input), answer: folder.join(answer) };
            Test { name: visible(name.display()), subtask: None, origin: origin.into() }
        });
        let unused = found.unused.iter().map(|path| visible(path.display()));
        Ok(Self { tests: tests.collect(), unused: unused.collect() })
    }

    pub fn protect(&self, protected: &mut Protected) {
        for test in &self.tests {
            if let Origin::Files { input, answer } = &*test.origin {
                protected.add(input);
                protected.add(answer);
            }
        }
    }
}

impl Test {
    pub fn given(name: impl Into<String>, pair: Arc<Pair>) -> Self {
        Self { name: name.into(), subtask: None, origin: Origin::Given(pair).into() }
    }

    pub fn load(&self, task: &dyn AnyTask) -> Result<Arc<Pair>> {
        match &*self.origin {
            Origin::BuiltIn { test, kept, largest_kept } => {
                let pair =
                    kept.get().cloned().unwrap_or_else(|| Pair::solved(task, (test.input)()));
                if pair.input.len() <= *largest_kept {
                    kept.get_or_init(|| pair.clone());
                }
                Ok(pair)
            }
            Origin::Files { input, answer } => {
                let read = |path| Input::open(Some(path))?.read_whole().map(files::clean_numbers);
                Ok(Arc::new(Pair { input: read(input)?, answer: read(answer)? }))
            }
            Origin::Given(pair) => Ok(pair.clone()),
        }
    }
}
