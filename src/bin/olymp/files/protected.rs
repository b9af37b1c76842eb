use std::fs::File;
use std::path::PathBuf;

use same_file::Handle;

use super::input::Input;
use crate::failure::{Attempt, Failure, Result};

/// The files that a command reads, and so must not write.
#[derive(Default)]
pub struct Protected {
    open: Vec<(Handle, String)>,
    /// Opened only when needed: there may be more tests than file descriptors.
    paths: Vec<PathBuf>,
}

impl Protected {
    pub fn inputs(inputs: &[&Input]) -> Self {
        let mut protected = Self::default();
        inputs.iter().for_each(|input| protected.add_open(input.file(), &input.name));
        protected
    }

    pub fn add(&mut self, path: impl Into<PathBuf>) {
        self.paths.push(path.into());
    }

    pub(super) fn add_open(&mut self, file: &File, name: &str) {
        self.open.extend(file.try_clone().and_then(Handle::from_file).map(|it| (it, name.into())));
    }

    pub(super) fn refuse(&self, output: &Handle, output_name: &str) -> Result {
        if !output.as_file().metadata().is_ok_and(|about| about.is_file()) {
            return Ok(());
        }
        let open = self.open.iter().find(|(input, _)| input == output);
        let is_output = |path: &&PathBuf| {
            path.is_file() && Handle::from_path(path).is_ok_and(|it| it == *output)
        };
        let named = || self.paths.iter().find(is_output).map(|path| path.display().to_string());
        match open.map(|(_, name)| name.clone()).or_else(named) {
            Some(input) => Err(Failure::Usage(format!(
                "refusing to write {output_name}: it is the same file as {input}"
            ))),
            None => Ok(()),
        }
    }

    /// For commands that report there.
    pub fn refuse_as_stdout(&self) -> Result {
        let name = "standard output";
        self.refuse(&super::standard::stdout().or_cannot("write", name)?, name)
    }
}
