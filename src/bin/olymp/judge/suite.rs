//! The tests that a solution is judged on: the built-in ones, or a folder of the user's.

use std::fs;
use std::path::{Path, PathBuf};

use crate::catalog::{AnyTask, BuiltInTest};
use crate::failure::{Attempt, Failure, Result};
use crate::files::{Input, Protected};

pub struct Suite(pub(super) Vec<Test>);

pub(super) enum Test {
    BuiltIn(BuiltInTest),
    Files { input: PathBuf, answer: PathBuf },
}

impl Suite {
    pub fn built_in(task: &dyn AnyTask) -> Self {
        Self(task.tests().into_iter().map(Test::BuiltIn).collect())
    }

    pub fn in_folder(folder: &Path) -> Result<Self> {
        let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect();
        let paths: std::io::Result<Vec<PathBuf>> = list();
        let mut inputs = paths.or_cannot("read", folder.display())?;
        inputs.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("in")));
        inputs.sort_by_cached_key(|path| (natural_order(path), path.clone()));
        if inputs.is_empty() {
            let folder = folder.display();
            return Err(Failure::Usage(format!(
                "{folder} holds no tests: none of its files ends in .in"
            )));
        }
        let pair = |input: PathBuf| {
            let answers =
                ["out", "ans", "OUT", "ANS"].map(|extension| input.with_extension(extension));
            match answers.into_iter().find(|answer| answer.exists()) {
                Some(answer) => Ok(Test::Files { input, answer }),
                None => Err(Failure::Usage(format!(
                    "{} has no .out or .ans beside it",
                    input.display()
                ))),
            }
        };
        inputs.into_iter().map(pair).collect::<Result<_>>().map(Self)
    }

    pub fn protect(&self, protected: &mut Protected) {
        for test in &self.0 {
            if let Test::Files { input, answer } = test {
                protected.add(input);
                protected.add(answer);
            }
        }
    }
}

/// Puts `test2` before `test10`.
fn natural_order(path: &Path) -> Vec<(Option<u64>, Vec<u8>)> {
    let runs = path
        .as_os_str()
        .as_encoded_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (String::from_utf8_lossy(run).parse().ok(), run.to_vec())).collect()
}

impl Test {
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(test) => test.name.clone(),
            Self::Files { input, .. } => {
                input.file_stem().unwrap_or_default().display().to_string()
            }
        }
    }

    pub fn subtask(&self) -> Option<usize> {
        match self {
            Self::BuiltIn(test) => Some(test.subtask),
            Self::Files { .. } => None,
        }
    }

    /// The input and its answer.
    pub fn load(&self, task: &dyn AnyTask) -> Result<(Vec<u8>, Vec<u8>)> {
        match self {
            Self::BuiltIn(test) => {
                let input = (test.input)().into_bytes();
                let answer = task.sure_answer(&input);
                Ok((input, answer))
            }
            Self::Files { input, answer } => {
                let mut answer = Input::open(Some(answer))?.read_whole()?;
                // Answers are ASCII, so this undoes a byte order mark and UTF-16.
                answer.retain(|&byte| byte.is_ascii() && byte != 0 && byte != 0x1A);
                Ok((Input::open(Some(input))?.read_whole()?, answer))
            }
        }
    }
}
