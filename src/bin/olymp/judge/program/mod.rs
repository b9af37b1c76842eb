//! A built program, which is run again and again. Knows no task and no verdict.

mod hindrance;
mod packaged;
mod run;
mod workspace;

use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::{fs, io, slice};

pub use run::{Call, Reply, Terms};
use workspace::Workspaces;

use super::runtime::Runtime;
use super::solution::Solution;
use crate::cache::{self, Key};
use crate::failure::Attempt;
use crate::languages::{
    self, Access, Build, BuildFolder, Built, Installation, LANGUAGES, Language, Purpose, Source,
    Toolchain, Tools,
};
use crate::process::{Sandbox, Trust, keep_private, machine};

pub struct Program {
    pub solution: Solution,
    pub build: Build,
    trust: Trust,
    place: BuildFolder,
    workspaces: Mutex<Workspaces>,
    runtime: OnceLock<Option<Runtime>>,
}

impl Program {
    /// `flags` are for the compiler, after our own.
    pub fn new(solution: Solution, flags: Vec<String>, trust: Trust) -> Built<Self> {
        Self::built_for(Purpose::Judging, solution, &Toolchain::with_flags(flags), trust)
    }

    /// C++ that does not compile is tried by each of the other `standards`, unless the flags name
    /// one. The error is that of the first try.
    pub fn by_any_standard(
        solution: Solution,
        flags: Vec<String>,
        standards: &[&str],
        trust: Trust,
    ) -> Built<Self> {
        let first = Self::new(solution.clone(), flags.clone(), trust.clone())?;
        let is_cpp = solution.source().is_some_and(|source| source.language.id == "cpp");
        if first.is_ok() || !is_cpp || flags.iter().any(|flag| flag.starts_with("-std=")) {
            return Ok(first);
        }
        // A compiler that does not know a standard fails as if the flag were the user's.
        let by = |standard: &&str| {
            let flags = [flags.clone(), vec![standard.to_string()]].concat();
            Self::new(solution.clone(), flags, trust.clone()).ok()?.ok()
        };
        Ok(standards.iter().find_map(by).map_or(first, Ok))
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

    pub fn built_for(
        purpose: Purpose,
        solution: Solution,
        toolchain: &Toolchain,
        trust: Trust,
    ) -> Built<Self> {
        let trust = trust_in(&solution, trust);
        solution.source().inspect(|source| keep_private(&source.folder));
        let access =
            Access { languages: languages_of(&solution), flags: &toolchain.flags, trust: &trust };
        let place = BuildFolder::new(access.of_build())?;
        let build = match &solution {
            Solution::Source(source) => {
                languages::build(source, purpose, toolchain, &trust, &place)?
            }
            Solution::Executable(path) => {
                let path = runnable(path, &place.path).or_cannot("run", path.display())?;
                Ok(Build::ready(vec![path.into()]))
            }
            Solution::Command(words) => Ok(Build::ready(words.clone())),
        };
        Ok(build.map(|build| Self::of(solution, build, trust, place)))
    }

    fn of(solution: Solution, build: Build, trust: Trust, place: BuildFolder) -> Self {
        Self {
            solution,
            build,
            trust,
            place,
            workspaces: Mutex::default(),
            runtime: OnceLock::new(),
        }
    }

    /// Whether it is confined as it would be built.
    pub fn sandbox(solution: &Solution, trust: &Trust) -> Sandbox {
        match trust_in(solution, trust.clone()) {
            Trust::Unconfined => Sandbox::None,
            _ => Sandbox::of_this_machine(),
        }
    }

    /// A change could wake code that harms the user's files, unless writing is confined.
    pub fn may_be_changed(&self) -> bool {
        self.trust == Trust::Unconfined || Sandbox::confines_writing()
    }

    /// Whether no run of it can touch another's files.
    pub fn is_kept_apart(&self) -> bool {
        self.trust != Trust::Unconfined && Sandbox::confines_writing()
    }

    /// A `key` for what it gives. Nothing unless the sandbox lets it read no more than its build.
    pub fn added_to(&self, key: Key) -> Option<Key> {
        let source = self.solution.source().filter(|_| self.is_kept_apart() && cache::is_open())?;
        let tools = source.language.needs.0.iter().map(|tool| Installation::of(tool));
        let key = tools.fold(key, |key, tool| tool.added_to(key));
        key.with_files(&self.place.path).and_then(|key| key.with_files(&self.place.start)).ok()
    }

    pub fn tools(&self) -> Tools<'_> {
        self.place.tools()
    }

    pub fn runtime(&self) -> Option<&Runtime> {
        self.runtime.get_or_init(|| Runtime::of(&self.build.invocation, self.tools())).as_ref()
    }
}

/// What the user has built may need any of their files.
fn trust_in(solution: &Solution, trust: Trust) -> Trust {
    match (solution.source(), trust) {
        (None, Trust::Own) => Trust::Unconfined,
        (_, trust) => trust,
    }
}

/// A script may call the tools of any language.
fn languages_of(solution: &Solution) -> &[&'static Language] {
    solution.source().map_or(LANGUAGES, |source| slice::from_ref(&source.language))
}

/// The executable itself, or a copy if its run bit or its disk forbids running it.
fn runnable(path: &Path, build: &Path) -> io::Result<PathBuf> {
    if machine::may_execute(path) {
        return path::absolute(path);
    }
    let copy = build.join("solution");
    fs::copy(path, &copy)?;
    machine::make_executable(&copy).map(|()| copy)
}
