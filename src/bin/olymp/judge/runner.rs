//! Builds a solution, and runs it on one input after another.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::sync::OnceLock;

use super::compare::{Difference, first_difference};
use super::runtime::Runtime;
use super::solution::{Solution, Submission};
use super::suite::Pair;
use super::verdict::{Printed, Verdict};
use crate::catalog::{AnyTask, Limits, NamedFiles};
use crate::failure::{Attempt, Failure, Result};
use crate::languages::{self, Build, Built, Language, Purpose, Source, Toolchain, Tools};
use crate::process::{Caps, Finished, Invocation, Launch, Scratch, fresh_file, machine};
use crate::{cleanup, files};

/// A failed run is not blamed on the solution if the disk has less room than this.
const LEAST_ROOM: u64 = 64 << 10;

/// Its runs share a folder, so they must not overlap.
pub struct Runner {
    pub submission: Submission,
    pub build: Build,
    /// Where the solution runs.
    pub folder: PathBuf,
    scratch: Scratch,
    runtime: OnceLock<Option<Runtime>>,
}

/// The conditions of one run.
#[derive(Clone, Copy)]
pub struct Terms {
    pub limits: Limits,
    /// Judges let the stack use all the memory, and so do we unless this says otherwise.
    pub stack_kb: Option<u64>,
    /// Which program of a bundle is to run.
    pub choice: Option<usize>,
}

impl From<Limits> for Terms {
    fn from(limits: Limits) -> Self {
        Self { limits, stack_kb: None, choice: None }
    }
}

#[derive(Clone)]
pub struct Run {
    pub verdict: Verdict,
    pub limits: Limits,
    pub finished: Finished,
    /// Only its start, if there was too much.
    pub output: Vec<u8>,
    /// Set for WA alone.
    pub difference: Option<Difference>,
    /// If the task's named file was judged, this is what went to standard output beside it.
    pub beside_named_file: Option<Vec<u8>>,
    pub output_limit: u64,
}

impl Run {
    /// What the first wrong token should answer, if this run on `pair` has one.
    pub fn question(&self, task: &dyn AnyTask, pair: &Pair) -> Option<String> {
        task.question(&pair.input, self.difference.as_ref()?.token)
    }

    /// Whether it was stopped for waiting, and not for working, too long.
    pub fn was_asleep(&self) -> bool {
        self.verdict == Verdict::Tle && self.finished.usage.cpu_ms <= self.limits.milliseconds()
    }
}

impl Runner {
    pub fn new(submission: &Submission) -> Built<Self> {
        let toolchain = Toolchain::with_flags(submission.flags.clone());
        Self::built_for(Purpose::Judging, submission.clone(), &toolchain)
    }

    /// A runner for `source`, which is this solution's or a changed one.
    pub fn rebuilt(&self, source: Source, purpose: Purpose) -> Built<Self> {
        let submission =
            Submission { solution: Solution::Source(source), ..self.submission.clone() };
        Self::built_for(purpose, submission, &self.build.toolchain)
    }

    fn built_for(purpose: Purpose, submission: Submission, toolchain: &Toolchain) -> Built<Self> {
        let scratch = Scratch::new()?;
        let mut folder = scratch.path().join("work");
        fs::create_dir(&folder).or_cannot("make", folder.display())?;
        let build = match (&submission.solution, submission.task.about().files) {
            (Solution::Source(source), _) => {
                languages::build(source, purpose, toolchain, scratch.path(), &folder)?
            }
            (Solution::Executable(path), _) => {
                let path = runnable(path, scratch.path()).or_cannot("run", path.display())?;
                Ok(Build::ready(vec![path.into()]))
            }
            (Solution::Command(words), None) => {
                folder = ".".into();
                Ok(Build::ready(words.clone()))
            }
            (Solution::Command(words), Some(files)) => {
                let words = mirror_current_folder(&folder, files, words);
                Ok(Build::ready(words.or_cannot("read", "the current folder")?))
            }
        };
        Ok(build.map(|build| Self { submission, build, folder, scratch, runtime: OnceLock::new() }))
    }

    pub fn tools(&self) -> Tools<'_> {
        Tools { scratch: self.scratch.path() }
    }

    pub fn runtime(&self) -> Option<&Runtime> {
        self.runtime.get_or_init(|| Runtime::of(&self.build.invocation, self.tools())).as_ref()
    }

    /// The files that stand where the solution runs, unless that is the user's folder.
    pub fn files_left(&self) -> Vec<PathBuf> {
        let entries =
            fs::read_dir(self.scratch.path().join("work")).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        files.map(|entry| entry.path()).collect()
    }

    pub fn run(&self, pair: &Pair, terms: impl Into<Terms>) -> Result<Run> {
        let (terms, scratch) = (terms.into(), self.scratch.path());
        let (limits, files) = (terms.limits, self.submission.task.about().files);
        let named_output = files.map(|files| self.folder.join(files.output));
        named_output.iter().for_each(|path| cleanup::remove(path));
        let stdin = files.map_or(scratch.join("stdin"), |files| self.folder.join(files.input));
        let stdin = Some(input_file(&stdin, &pair.input).or_cannot("write to", scratch.display())?);

        let output_limit = (Limits::OUTPUT_MEGABYTES << 20).max(2 * pair.answer.len() as u64);
        // Loose, so that the report can say how much the solution needs.
        let memory_kb = 2 * limits.kilobytes() + (256 << 10);
        let caps = Caps {
            cpu_ms: limits.milliseconds(),
            asleep_ms: 2 * limits.milliseconds() + 2000,
            memory_kb,
            stack_kb: terms.stack_kb.unwrap_or(memory_kb),
            file_bytes: 2 * output_limit,
        };
        let (invocation, folder) = (&self.invocation(terms), &self.folder);
        let finished = Launch { invocation, caps, folder, stdin, scratch }.run()?;

        let outputs = Outputs::read(&scratch.join(Launch::STDOUT), named_output, output_limit);
        let Outputs { output, beside_named_file, flooded } =
            outputs.or_cannot("read", "the solution's output")?;
        let difference = first_difference(&output, &pair.answer);
        let printed = match difference {
            _ if flooded => Printed::TooMuch,
            Some(_) => Printed::Wrong,
            None => Printed::Right,
        };
        let verdict = Verdict::of(&finished, printed, limits);
        if verdict != Verdict::Ac {
            self.rule_out_the_machine(&finished, pair)?;
        }
        let difference = difference.filter(|_| verdict == Verdict::Wa);
        Ok(Run { verdict, limits, finished, output, difference, beside_named_file, output_limit })
    }

    fn invocation(&self, terms: Terms) -> Invocation {
        let mut invocation = self.build.invocation.clone();
        let source = self.submission.solution.source();
        if let Some(option) = source.and_then(|source| source.language.memory_option) {
            invocation.words.insert(1, option(terms.limits.megabytes).into());
        }
        match terms.choice {
            Some(choice) => invocation.set(Language::CHOICE, choice.to_string()),
            None => invocation,
        }
    }

    fn rule_out_the_machine(&self, finished: &Finished, pair: &Pair) -> Result {
        let limits = self.submission.limits;
        let due = Caps {
            cpu_ms: limits.milliseconds(),
            asleep_ms: 0,
            memory_kb: limits.kilobytes(),
            stack_kb: limits.kilobytes(),
            file_bytes: 2 * pair.answer.len() as u64,
        };
        let tight = || machine::tight_limit(due, finished);
        match machine::lack_of_room(self.scratch.path(), LEAST_ROOM).or_else(tight) {
            Some(fault) => Err(Failure::Environment(fault)),
            None => Ok(()),
        }
    }
}

struct Outputs {
    output: Vec<u8>,
    beside_named_file: Option<Vec<u8>>,
    flooded: bool,
}

impl Outputs {
    /// The `named` file is the output, unless it is absent, or empty while `stdout` is not.
    fn read(stdout: &Path, named: Option<PathBuf>, limit: u64) -> io::Result<Self> {
        const KEPT_OF_A_FLOOD: u64 = 4096;
        let length = |path: &Path| path.metadata().map_or(0, |about| about.len());
        let named =
            named.filter(|path| path.is_file() && (length(path) > 0 || length(stdout) == 0));
        let flooded = length(stdout).max(named.as_deref().map_or(0, length)) > limit;
        let read = |path: &Path| {
            let most = if flooded { KEPT_OF_A_FLOOD } else { length(path) };
            let mut bytes = Vec::with_capacity(most as usize);
            io::Read::read_to_end(&mut io::Read::take(File::open(path)?, most), &mut bytes)?;
            io::Result::Ok(bytes)
        };
        let beside_named_file = named.as_ref().map(|_| read(stdout)).transpose()?;
        Ok(Self { output: read(named.as_deref().unwrap_or(stdout))?, beside_named_file, flooded })
    }
}

fn input_file(path: &Path, input: &[u8]) -> io::Result<File> {
    fresh_file(path)?.write_all(input)?;
    File::open(path)
}

/// The executable itself, or a copy if its run bit or its disk forbids running it.
fn runnable(path: &Path, scratch: &Path) -> io::Result<PathBuf> {
    if machine::may_execute(path) {
        return path::absolute(path);
    }
    let copy = scratch.join("solution");
    fs::copy(path, &copy)?;
    machine::make_executable(&copy).map(|()| copy)
}

/// Makes relative paths work from `mirror` too, while the user's own named files stay untouched.
fn mirror_current_folder(
    mirror: &Path,
    files: NamedFiles,
    command: &[OsString],
) -> io::Result<Vec<OsString>> {
    let is_named_file = |name: &str| [files.input, files.output].contains(&name);
    files::link_entries(&std::env::current_dir()?, mirror, is_named_file)?;
    let leads_out = |path: &Path| {
        path.components().any(|part| part == path::Component::ParentDir) && path.exists()
    };
    let anchored = |word: &OsString| match leads_out(word.as_ref()) {
        true => path::absolute(word).map(Into::into),
        false => Ok(word.clone()),
    };
    command.iter().map(anchored).collect()
}
