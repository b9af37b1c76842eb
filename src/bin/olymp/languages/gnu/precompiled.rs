//! Precompiles the standard headers that C++ sources start with, which are most of a build's time.
//!
//! One takes as long as three builds, so nobody waits for it. A build that finds none leaves a
//! wish. Once the command is done, this binary is started again to meet the wishes in the background.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::Mutex;
use std::{env, fs, io, mem};

use serde::{Deserialize, Serialize};

use crate::cache::{self, Entry, Key};
use crate::languages::environment::for_tools;
use crate::languages::installation::Installation;
use crate::languages::language::glued;
use crate::process::machine;

const FLAG: &str = "--be-precompiler";
const COMPILER: &str = "g++";
/// g++ takes the file of this name with `.gch` in its place, if that fits the build.
const FILE: &str = "prelude.h";
/// A class has many different openings, and each would take 50 MB or more.
const MOST_WISHES: usize = 6;
/// In a smaller cache the headers of one source would push each other out, and be made at each run.
const LEAST_CACHE: u64 = 600 << 20;

/// The code before a source's own, with the options that it is compiled under.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Prelude {
    pub code: String,
    pub options: Vec<String>,
}

/// One for each build that has found none.
static WISHES: Mutex<Vec<Prelude>> = Mutex::new(Vec::new());

pub struct Precompiled(Entry);

impl Precompiled {
    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn option(&self) -> OsString {
        glued("-include", &self.folder().join(FILE))
    }
}

impl Prelude {
    pub fn precompiled(self) -> Option<Precompiled> {
        let found = cache::find(&self.key());
        if found.is_none() && cache::can_hold(LEAST_CACHE) {
            WISHES.lock().expect("no holder panics").push(self);
        }
        found.map(Precompiled)
    }

    fn key(&self) -> Key {
        Installation::of(COMPILER)
            .added_to(Key::new("header"))
            .with(&self.code)
            .with_each(&self.options)
    }

    /// It holds no code of a solution's, so it needs no sandbox.
    fn compile_in(&self, folder: &Path) -> io::Result<()> {
        fs::write(folder.join(FILE), &self.code)?;
        let mut compiler = Command::new(COMPILER);
        for (name, _) in for_tools().variables {
            compiler.env_remove(name);
        }
        compiler.current_dir(folder).env("TMPDIR", folder).env("CCACHE_DISABLE", "1");
        let status = compiler.args(&self.options).args(["-c", "-xc++-header", FILE]).status()?;
        if status.success() { Ok(()) } else { Err(io::ErrorKind::Other.into()) }
    }
}

/// The wishes of some builds, on their way from the process that made them.
#[derive(Serialize, Deserialize)]
pub struct Wishes(Vec<Prelude>);

impl Wishes {
    pub fn take() -> Self {
        Self(mem::take(&mut *WISHES.lock().expect("no holder panics")))
    }

    pub fn make(self) {
        WISHES.lock().expect("no holder panics").extend(self.0);
    }
}

/// Meets the commonest wishes so far.
pub fn precompile_in_background() {
    // Under `--watch` they end before we do, and would pile up in the list of processes.
    static STARTED: Mutex<Vec<Child>> = Mutex::new(Vec::new());
    let mut started = STARTED.lock().expect("no holder panics");
    started.retain_mut(|child| matches!(child.try_wait(), Ok(None)));
    let Wishes(all) = Wishes::take();
    let mut wishes = Vec::from_iter(&all);
    wishes.sort_by_cached_key(|&wish| all.iter().filter(|&other| other != wish).count());
    let mut seen = BTreeSet::new();
    let wishes = wishes.iter().flat_map(serde_json::to_string).filter(|it| seen.insert(it.clone()));
    let mut precompiler = Command::new("/proc/self/exe");
    precompiler.arg(FLAG).args(wishes.take(MOST_WISHES)).current_dir("/");
    precompiler.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    if !all.is_empty() {
        started.extend(precompiler.spawn());
    }
}

/// Acts as the precompiler, if that is what this process was started for.
pub fn precompile_if_asked() -> Option<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    arguments.next().filter(|first| first == FLAG)?;
    machine::retire_to_background();
    // If another is at work, a later build wishes again.
    if let Some(_turn) = cache::open(true).ok().and_then(|()| cache::turn_in_background()) {
        for wish in arguments.filter_map(|it| serde_json::from_str::<Prelude>(it.to_str()?).ok()) {
            if cache::find(&wish.key()).is_none() {
                cache::keep(&wish.key(), |folder| wish.compile_in(folder));
                cache::trim();
            }
        }
    }
    Some(ExitCode::SUCCESS)
}
