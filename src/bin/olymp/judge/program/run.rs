//! One run of a program, in a folder that is made afresh for it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{self, Path};

use super::Program;
use super::workspace::Workspace;
use crate::failure::{Attempt, Failure, Result};
use crate::judge::solution::Solution;
use crate::languages::Purpose;
use crate::problem::Limits;
use crate::process::{Caps, End, Finished, Launch, fresh_file, machine, open_plain_file};
use crate::{cleanup, files};

/// A failed run is not blamed on the program if the disk has less room than this.
const LEAST_ROOM: u64 = 64 << 10;
const KEPT_OF_A_FLOOD: u64 = 4096;
/// A task may allow a gigabyte, which nobody reads if the run has failed.
const KEPT_OF_A_FAILURE: u64 = 16 << 20;
/// How much is read of all that a run has left unasked.
const MOST_LEFT: u64 = 64 << 20;

/// The conditions of one run.
#[derive(Clone, Copy)]
pub struct Terms {
    pub limits: Limits,
    /// Judges let the stack use all the memory, and so do we unless this says otherwise.
    pub stack_kb: Option<u64>,
}

impl From<Limits> for Terms {
    fn from(limits: Limits) -> Self {
        Self { limits, stack_kb: None }
    }
}

/// What one run is given.
pub struct Call<'a> {
    pub terms: Terms,
    /// Its first arguments: names in its folder, which it is given as whole paths.
    pub paths: &'a [&'a str],
    pub arguments: &'a [String],
    pub stdin: &'a [u8],
    /// Names and contents of the files that it finds in its folder.
    pub files: &'a [(&'a str, &'a [u8])],
    /// The files that it may write there, and that are read back.
    pub results: &'a [&'a str],
    /// In bytes, for standard output and for each result.
    pub output_limit: u64,
}

/// What one run has left.
pub struct Reply {
    pub finished: Finished,
    pub stdout: Vec<u8>,
    /// In the order of [`Call::results`].
    pub results: Vec<Option<Vec<u8>>>,
    /// Whether it wrote too much. Then only the start of each output is kept.
    pub flooded: bool,
}

impl Program {
    pub fn run(&self, call: &Call) -> Result<Reply> {
        let heaps = self.solution.source().and_then(|source| source.language.heaps);
        let [usual, for_one_array] =
            heaps.map(|it| it(call.terms.limits.megabytes)).unwrap_or_default();
        let reply = self.in_a_workspace(|workspace| self.run_in(workspace, call, usual))?;
        if for_one_array.is_empty() || !reply.finished.was_refused_memory() {
            return Ok(reply);
        }
        let second =
            self.in_a_workspace(|workspace| self.run_in(workspace, call, for_one_array))?;
        let fits = second.finished.usage.memory_kb <= call.terms.limits.kilobytes();
        Ok(if fits && second.finished.end != End::Stopped { second } else { reply })
    }

    /// The `heap` is given as options to the program's runtime.
    fn run_in(&self, workspace: &Workspace, call: &Call, heap: Vec<String>) -> Result<Reply> {
        let paths = call.paths.iter().map(|name| workspace.work.join(name));
        let mut invocation = self.build.invocation.clone().with(paths).with(call.arguments);
        invocation.words.splice(1..1, heap.into_iter().map(Into::into));
        let given = call.files.iter().map(|(name, _)| *name);
        let named = Vec::from_iter(given.chain(call.results.iter().copied()));
        let stdin = self
            .lay_out(workspace, call)
            .or_cannot("write to", self.place.scratch.path().display())?;
        let mut folder = workspace.work.clone();
        match self.solution {
            Solution::Command(_) if named.is_empty() => folder = ".".into(),
            Solution::Command(_) => {
                let words = mirror_current_folder(&folder, &named, &invocation.words);
                invocation.words = words.or_cannot("read", "the current folder")?;
            }
            _ => {}
        }

        let Terms { limits, stack_kb } = call.terms;
        // Loose, so that the report can say how much the program needs.
        let memory_kb = 2 * limits.kilobytes() + (256 << 10);
        let caps = Caps {
            cpu_ms: limits.milliseconds(),
            asleep_ms: 2 * limits.milliseconds() + 2000,
            memory_kb,
            stack_kb: stack_kb.unwrap_or(memory_kb),
            file_bytes: 2 * call.output_limit,
        };
        let stdout = &workspace.stdout;
        let launch = Launch {
            invocation: &invocation,
            caps,
            policy: workspace.policy.as_ref(),
            folder: &folder,
            temporary: &workspace.temporary,
            stdin: Some(stdin),
            stdout,
        };
        let reply = Reply::read(launch.run()?, stdout, &folder, call);
        for name in named {
            cleanup::remove(&folder.join(name));
        }
        reply.or_cannot("read", "the solution's output")
    }

    /// Makes the run's folders and files, and returns its standard input.
    fn lay_out(&self, workspace: &Workspace, call: &Call) -> io::Result<File> {
        let Workspace { work, temporary, stdin, .. } = workspace;
        for folder in [work, temporary] {
            cleanup::remove(folder);
            fs::create_dir(folder)?;
        }
        for entry in walkdir::WalkDir::new(&self.place.start).min_depth(1) {
            let entry = entry?;
            let copy =
                work.join(entry.path().strip_prefix(&self.place.start).map_err(io::Error::other)?);
            if entry.file_type().is_dir() {
                fs::create_dir(copy)
            } else {
                fs::copy(entry.path(), copy).map(drop)
            }?;
        }
        for (name, content) in call.files {
            fresh_file(&work.join(name))?.write_all(content)?;
        }
        fresh_file(stdin)?.write_all(call.stdin)?;
        File::open(stdin)
    }

    /// The names and contents of the files that the latest run has left in its folder.
    pub fn files_left(&self) -> Vec<(String, Vec<u8>)> {
        let mut room = MOST_LEFT;
        let read = |entry: fs::DirEntry| {
            let bytes = read_start(&open_plain_file(&entry.path())?, room).ok()?;
            room -= bytes.len() as u64;
            Some((entry.file_name().display().to_string(), bytes))
        };
        let entries =
            self.latest_workspace().and_then(|workspace| fs::read_dir(&workspace.work).ok());
        entries.into_iter().flatten().flatten().filter_map(read).collect()
    }

    /// What the latest run has noted, if this is a build for [`Purpose::Watching`].
    pub fn samples(&self) -> Option<String> {
        let file = open_plain_file(&self.latest_workspace()?.temporary.join(Purpose::SAMPLES))?;
        String::from_utf8(read_start(&file, MOST_LEFT).ok()?).ok()
    }

    /// Fails if the machine may be why a run went wrong that was due `limits`, and room for
    /// `output_bytes`.
    pub fn rule_out_the_machine(
        &self,
        finished: &Finished,
        limits: Limits,
        output_bytes: u64,
    ) -> Result {
        let due = Caps {
            cpu_ms: limits.milliseconds(),
            asleep_ms: 0,
            memory_kb: limits.kilobytes(),
            stack_kb: limits.kilobytes(),
            file_bytes: 2 * output_bytes,
        };
        let tight = || machine::tight_limit(due, finished);
        match machine::lack_of_room(self.place.scratch.path(), LEAST_ROOM).or_else(tight) {
            Some(fault) => Err(Failure::Environment(fault)),
            None => Ok(()),
        }
    }
}

impl Reply {
    fn read(finished: Finished, stdout: &Path, folder: &Path, call: &Call) -> io::Result<Self> {
        let stdout = open_plain_file(stdout);
        let results =
            Vec::from_iter(call.results.iter().map(|it| open_plain_file(&folder.join(it))));
        let flooded =
            results.iter().chain([&stdout]).flatten().any(|it| length(it) > call.output_limit);
        let most = match (flooded, finished.succeeded()) {
            (true, _) => KEPT_OF_A_FLOOD,
            (false, true) => call.output_limit,
            (false, false) => call.output_limit.min(KEPT_OF_A_FAILURE),
        };
        let read = |file: Option<File>| file.map(|file| read_start(&file, most)).transpose();
        let results = results.into_iter().map(read).collect::<io::Result<_>>()?;
        Ok(Self { finished, stdout: read(stdout)?.unwrap_or_default(), results, flooded })
    }
}

fn length(file: &File) -> u64 {
    file.metadata().map_or(0, |about| about.len())
}

fn read_start(file: &File, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(length(file).min(most) as usize);
    file.take(most).read_to_end(&mut bytes).map(|_| bytes)
}

/// Makes relative paths work from `mirror` too, while the user's own `named` files stay untouched.
fn mirror_current_folder(
    mirror: &Path,
    named: &[&str],
    command: &[OsString],
) -> io::Result<Vec<OsString>> {
    files::link_entries(&std::env::current_dir()?, mirror, |name| named.contains(&name))?;
    let leads_out = |path: &Path| {
        path.components().any(|part| part == path::Component::ParentDir) && path.exists()
    };
    let anchored = |word: &OsString| match leads_out(word.as_ref()) {
        true => path::absolute(word).map(Into::into),
        false => Ok(word.clone()),
    };
    command.iter().map(anchored).collect()
}
