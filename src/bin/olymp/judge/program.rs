//! A built program, which is run again and again. Knows no task and no verdict.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};
use std::sync::OnceLock;

use super::runtime::Runtime;
use super::solution::Solution;
use crate::catalog::Limits;
use crate::failure::{Attempt, Failure, Result};
use crate::languages::{self, Build, Built, Language, Purpose, Source, Toolchain, Tools};
use crate::process::{
    Caps, Finished, Invocation, Launch, Sandbox, Scratch, Trust, fresh_file, machine,
};
use crate::{cleanup, files};

/// A failed run is not blamed on the program if the disk has less room than this.
const LEAST_ROOM: u64 = 64 << 10;
const KEPT_OF_A_FLOOD: u64 = 4096;

/// Its runs share a folder, so they must not overlap.
pub struct Program {
    pub solution: Solution,
    pub build: Build,
    trust: Trust,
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

/// What one run is given.
pub struct Call<'a> {
    pub terms: Terms,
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
    /// `flags` are for the compiler, after our own.
    pub fn new(solution: Solution, flags: Vec<String>, trust: Trust) -> Built<Self> {
        Self::built_for(Purpose::Judging, solution, &Toolchain::with_flags(flags), trust)
    }

    /// A program from `source`, which is this one's or a changed one.
    pub fn rebuilt(&self, source: Source, purpose: Purpose) -> Built<Self> {
        Self::built_for(
            purpose,
            Solution::Source(source),
            &self.build.toolchain,
            self.trust.clone(),
        )
    }

    fn built_for(
        purpose: Purpose,
        solution: Solution,
        toolchain: &Toolchain,
        trust: Trust,
    ) -> Built<Self> {
        let scratch = Scratch::new()?;
        let folder = scratch.path().join("work");
        fs::create_dir(&folder).or_cannot("make", folder.display())?;
        let build = match &solution {
            Solution::Source(source) => {
                languages::build(source, purpose, toolchain, scratch.path(), &folder)?
            }
            Solution::Executable(path) => {
                let path = runnable(path, scratch.path()).or_cannot("run", path.display())?;
                Ok(Build::ready(vec![path.into()]))
            }
            Solution::Command(words) => Ok(Build::ready(words.clone())),
        };
        Ok(build.map(|build| Self { solution, build, trust, scratch, runtime: OnceLock::new() }))
    }

    /// Whether it is confined as it would be built.
    pub fn sandbox(_: &Solution, _: &Trust) -> Sandbox {
        Sandbox::None
    }

    /// A change could wake code that harms the user's files, unless writing is confined.
    pub fn may_be_changed(&self) -> bool {
        self.trust == Trust::Unconfined
    }

    /// A note, if the sandbox may be why a run has failed.
    pub fn hindrance(&self, _: &Finished) -> Option<String> {
        None
    }

    pub fn tools(&self) -> Tools<'_> {
        Tools { scratch: self.scratch.path() }
    }

    pub fn runtime(&self) -> Option<&Runtime> {
        self.runtime.get_or_init(|| Runtime::of(&self.build.invocation, self.tools())).as_ref()
    }

    /// The names and contents of the files that the latest run has left in its folder.
    pub fn files_left(&self) -> Vec<(String, Vec<u8>)> {
        let entries = fs::read_dir(self.work_folder()).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        let read = |file: fs::DirEntry| {
            Some((file.file_name().display().to_string(), fs::read(file.path()).ok()?))
        };
        files.filter_map(read).collect()
    }

    /// What the latest run has noted, if this is a build for [`Purpose::Watching`].
    pub fn samples(&self) -> Option<String> {
        fs::read_to_string(self.scratch.path().join(Purpose::SAMPLES)).ok()
    }

    fn work_folder(&self) -> PathBuf {
        self.scratch.path().join("work")
    }

    pub fn run(&self, call: &Call) -> Result<Reply> {
        let (scratch, mut folder) = (self.scratch.path(), self.work_folder());
        let mut invocation = self.invocation(call);
        let given = call.files.iter().map(|(name, _)| *name);
        let named = Vec::from_iter(given.chain(call.results.iter().copied()));
        match self.solution {
            Solution::Command(_) if named.is_empty() => folder = ".".into(),
            Solution::Command(_) => {
                let words = mirror_current_folder(&folder, &named, &invocation.words);
                invocation.words = words.or_cannot("read", "the current folder")?;
            }
            _ => {}
        }
        call.results.iter().for_each(|name| cleanup::remove(&folder.join(name)));
        let lay_out = || {
            for (name, content) in call.files {
                input_file(&folder.join(name), content)?;
            }
            input_file(&scratch.join("stdin"), call.stdin)
        };
        let stdin = Some(lay_out().or_cannot("write to", scratch.display())?);

        let Terms { limits, stack_kb, .. } = call.terms;
        // Loose, so that the report can say how much the program needs.
        let memory_kb = 2 * limits.kilobytes() + (256 << 10);
        let caps = Caps {
            cpu_ms: limits.milliseconds(),
            asleep_ms: 2 * limits.milliseconds() + 2000,
            memory_kb,
            stack_kb: stack_kb.unwrap_or(memory_kb),
            file_bytes: 2 * call.output_limit,
        };
        let finished = Launch { invocation: &invocation, caps, folder: &folder, stdin, scratch };
        let finished = finished.run()?;
        let reply = Reply::read(finished, &scratch.join(Launch::STDOUT), &folder, call);
        for name in named {
            cleanup::remove(&folder.join(name));
        }
        reply.or_cannot("read", "the solution's output")
    }

    fn invocation(&self, call: &Call) -> Invocation {
        let mut invocation = self.build.invocation.clone().with(call.arguments);
        let source = self.solution.source();
        if let Some(option) = source.and_then(|source| source.language.memory_option) {
            invocation.words.insert(1, option(call.terms.limits.megabytes).into());
        }
        match call.terms.choice {
            Some(choice) => invocation.set(Language::CHOICE, choice.to_string()),
            None => invocation,
        }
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
        match machine::lack_of_room(self.scratch.path(), LEAST_ROOM).or_else(tight) {
            Some(fault) => Err(Failure::Environment(fault)),
            None => Ok(()),
        }
    }
}

impl Reply {
    fn read(finished: Finished, stdout: &Path, folder: &Path, call: &Call) -> io::Result<Self> {
        let length = |path: &Path| path.metadata().map_or(0, |about| about.len());
        let results = call.results.iter().map(|name| folder.join(name));
        let results = Vec::from_iter(results.map(|path| Some(path).filter(|it| it.is_file())));
        let longest = results.iter().flatten().map(|it| length(it)).fold(length(stdout), u64::max);
        let flooded = longest > call.output_limit;
        let read = |path: &Path| {
            let most = if flooded { KEPT_OF_A_FLOOD } else { length(path) };
            let mut bytes = Vec::with_capacity(most as usize);
            File::open(path)?.take(most).read_to_end(&mut bytes)?;
            io::Result::Ok(bytes)
        };
        let results = results.iter().map(|path| path.as_deref().map(read).transpose());
        let results = results.collect::<io::Result<_>>()?;
        Ok(Self { finished, stdout: read(stdout)?, results, flooded })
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
