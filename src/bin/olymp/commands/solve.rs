use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::arguments::TaskArgument;
use super::destination::Content;
use crate::failure::{Failure, Result};
use crate::files::{Input, Output, Protected};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  olymp solve threshold < test.in
  olymp solve cups test.in -o test.out
  olymp solve pebbles --files

OLYMP_THREADS=1 keeps it to one thread, and OLYMP_SIMD=off|neon|avx2|avx512 caps the
vector instructions in use.")]
pub struct Solve {
    #[command(flatten)]
    pub task: TaskArgument,
    /// Standard input if absent or `-`
    pub input: Option<PathBuf>,
    /// Write here, and only on success
    #[arg(short, long)]
    pub output: Option<PathBuf>,
    /// Use the files that the statement names, in the current folder
    #[arg(long, conflicts_with_all = ["input", "output"])]
    pub files: bool,
}

impl Solve {
    pub fn run(self) -> Result {
        let (input, output) = match self.files.then(|| self.task.named_files()).transpose()? {
            Some(files) => (Some(Path::new(files.input)), Some(Path::new(files.output))),
            None => (self.input.as_deref(), self.output.as_deref()),
        };
        let input = Input::open(input)?;
        let protected = Protected::inputs(&[&input]);
        let mut output = match output {
            Some(path) => Content::Test.open(path, &protected)?,
            None => Output::create(None, &protected)?,
        };
        let mut answers =
            Answers { is_on_screen: output.is_terminal(), output: &mut output, input: &input };
        let options = olymp::Options::new()
            .on_warning(|warning| input.warn(warning))
            .on_progress(|bytes| input.show_progress(bytes));
        (self.task.about().solve_file)(input.file(), &mut answers, options)
            .map_err(|error| Failure::of_solving(error, &input.name, &output.name))?;
        output.finish()
    }
}

/// Ends the input's progress line before answers land on the same screen.
struct Answers<'a> {
    output: &'a mut Output,
    is_on_screen: bool,
    input: &'a Input,
}

impl Write for Answers<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_on_screen {
            self.input.hide_progress();
        }
        self.output.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
