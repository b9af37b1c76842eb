//! Runs a built solution on one input after another.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::fs::symlink;
#[cfg(windows)]
use std::os::windows::fs::symlink_file as symlink;
use std::path::{self, Path, PathBuf};

use tempfile::TempDir;

use super::compare::{Difference, first_difference};
use super::program::{Program, Solution};
use super::verdict::{Printed, Verdict};
use crate::catalog::{AnyTask, Limits, NamedFiles};
use crate::cleanup;
use crate::failure::{Attempt, Result};
use crate::languages::CompileError;
use crate::process::{Caps, Finished, Launch, fresh_file};

pub struct Runner {
    pub task: &'static dyn AnyTask,
    pub(super) limits: Limits,
    pub(super) program: Program,
    /// Where the solution runs.
    folder: PathBuf,
    scratch: TempDir,
}

pub struct Run {
    pub verdict: Verdict,
    pub limits: Limits,
    pub finished: Finished,
    /// Empty if there was too much.
    pub output: Vec<u8>,
    pub difference: Option<Difference>,
    pub wrote_named_file: bool,
    pub output_limit: u64,
}

impl Runner {
    pub fn new(
        task: &'static dyn AnyTask,
        limits: Limits,
        solution: &Solution,
    ) -> Result<Result<Self, CompileError>> {
        let scratch = cleanup::guarded(|| TempDir::with_prefix("olymp-"));
        let scratch = scratch.or_cannot("make", "a scratch folder")?;
        let mut folder = scratch.path().join("work");
        fs::create_dir(&folder).or_cannot("make", folder.display())?;
        let mut program = match solution.build(scratch.path(), &folder)? {
            Ok(program) => program,
            Err(error) => return Ok(Err(error)),
        };
        match (solution, task.about().files) {
            (Solution::File(_), _) => {}
            (Solution::Command(_), None) => folder = ".".into(),
            (Solution::Command(_), Some(files)) => {
                mirror_current_folder(&folder, files, &mut program.command)
                    .or_cannot("read", "the current folder")?
            }
        }
        Ok(Ok(Self { task, limits, program, folder, scratch }))
    }

    pub fn run(&self, input: &[u8], answer: &[u8]) -> Result<Run> {
        let scratch = self.scratch.path();
        let named =
            self.task.about().files.map(|it| [it.input, it.output].map(|it| self.folder.join(it)));
        let stdin = named.as_ref().map_or(scratch.join("stdin"), |[input, _]| input.clone());
        named.iter().for_each(|[_, output]| drop(fs::remove_file(output)));
        let written = fresh_file(&stdin).and_then(|mut file| file.write_all(input));
        let stdin = written.and_then(|()| File::open(&stdin));
        let stdin = Some(stdin.or_cannot("write to", scratch.display())?);

        let output_limit = (Limits::OUTPUT_MEGABYTES << 20).max(2 * answer.len() as u64);
        let caps = Caps {
            cpu_ms: self.limits.milliseconds(),
            wall_ms: 2 * self.limits.milliseconds() + 2000,
            // Loose, so that the report can say how much the solution needs.
            memory_kb: 2 * self.limits.kilobytes() + (256 << 10),
            file_bytes: 2 * output_limit,
        };
        let Self { program: Program { command, .. }, folder, .. } = self;
        let finished = Launch { command, caps, folder, stdin, scratch }.run()?;

        let stdout = scratch.join(Launch::STDOUT);
        let named_output = named.map(|[_, output]| output).filter(|path| path.is_file());
        let named_output = named_output.filter(|path| length(path) > 0 || length(&stdout) == 0);
        let path = named_output.as_ref().unwrap_or(&stdout);
        let flooded = length(path).max(length(&stdout)) > output_limit;
        let output = if flooded { Ok(Vec::new()) } else { fs::read(path) };
        let output = output.or_cannot("read", "the solution's output")?;
        let difference = first_difference(&output, answer);
        let printed = match difference {
            _ if flooded => Printed::TooMuch,
            Some(_) => Printed::Wrong,
            None => Printed::Right,
        };
        let limits = self.limits;
        let verdict = Verdict::of(&finished, printed, limits);
        let difference = difference.filter(|_| verdict == Verdict::Wa);
        let wrote_named_file = named_output.is_some();
        Ok(Run { verdict, limits, finished, output, difference, wrote_named_file, output_limit })
    }
}

fn length(path: &Path) -> u64 {
    path.metadata().map_or(0, |about| about.len())
}

/// Makes relative paths work from `mirror` too, while the user's own named files stay untouched.
fn mirror_current_folder(
    mirror: &Path,
    files: NamedFiles,
    command: &mut [OsString],
) -> io::Result<()> {
    for entry in fs::read_dir(std::env::current_dir()?)? {
        let entry = entry?;
        if ![files.input, files.output].iter().any(|&name| entry.file_name() == name) {
            symlink(entry.path(), mirror.join(entry.file_name()))?;
        }
    }
    for word in command {
        if Path::new(word).components().any(|part| part == path::Component::ParentDir)
            && Path::new(word).exists()
        {
            *word = path::absolute(&word)?.into();
        }
    }
    Ok(())
}
