//! Keeps a judgement's wrong outputs on the disk. A whole class has no room for them in memory.

use std::fs;
use std::mem::take;
use std::path::PathBuf;

use super::judgement::{Failed, Judgement};
use crate::failure::{Attempt, Result};
use crate::process::Scratch;

pub struct StoredFailures {
    /// Their outputs are empty.
    failures: Vec<Failed>,
    folder: Scratch,
}

impl StoredFailures {
    /// Leaves the judgement only its first failure, and that without its outputs.
    pub fn of(judgement: &mut Judgement) -> Result<Self> {
        let mut failures = take(&mut judgement.failures);
        let taken = Vec::from_iter(failures.iter_mut().flat_map(outputs).map(take));
        judgement.failures.extend(failures.first().cloned());
        let stored = Self { failures, folder: Scratch::new()? };
        for (number, output) in taken.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            let path = stored.path(number);
            fs::write(&path, output).or_cannot("write", path.display())?;
        }
        Ok(stored)
    }

    /// As the judgement had them.
    pub fn failures(&self) -> Result<Vec<Failed>> {
        let mut failures = self.failures.clone();
        for (number, output) in failures.iter_mut().flat_map(outputs).enumerate() {
            let path = self.path(number);
            if path.exists() {
                *output = fs::read(&path).or_cannot("read", path.display())?;
            }
        }
        Ok(failures)
    }

    fn path(&self, number: usize) -> PathBuf {
        self.folder.path().join(number.to_string())
    }
}

fn outputs(Failed { run, .. }: &mut Failed) -> impl Iterator<Item = &mut Vec<u8>> {
    [&mut run.output].into_iter().chain(&mut run.beside_named_file)
}
