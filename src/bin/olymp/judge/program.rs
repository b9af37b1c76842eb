//! From what the user names to a command that can be run.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};

use crate::failure::{Attempt, Failure};
use crate::files::Protected;
use crate::languages::{self, Built, Job, Tools};
use crate::progress::Progress;

/// The start of an interpreter's name, and arguments that make it do nothing.
const IDLE: [(&str, &[&str]); 6] = [
    ("python", &["-c", ""]),
    ("pypy", &["-c", ""]),
    ("node", &["-e", "0"]),
    ("ruby", &["-e", "0"]),
    ("perl", &["-e", "0"]),
    ("java", &["-version"]),
];

pub enum Solution {
    /// A source or an executable.
    File(PathBuf),
    /// Its relative paths mean the user's folder.
    Command(Vec<OsString>),
}

pub struct Program {
    pub command: Vec<OsString>,
    pub interpreter: Option<Interpreter>,
}

pub struct Interpreter {
    pub name: String,
    pub idle_memory_kb: u64,
}

impl Solution {
    pub fn protect(&self, protected: &mut Protected) {
        match self {
            Self::File(path) => protected.add(path),
            Self::Command(words) => words.iter().for_each(|word| protected.add(word)),
        }
    }

    /// `folder` is where a file will run.
    pub(super) fn build(&self, scratch: &Path, folder: &Path) -> Built<Program> {
        let tools = Tools { scratch };
        let command = match self {
            Self::File(path) => build_file(&tools, path, folder)?,
            Self::Command(words) => Ok(words.clone()),
        };
        Ok(command
            .map(|command| Program { interpreter: interpreter(&tools, &command[0]), command }))
    }
}

fn build_file(tools: &Tools, path: &Path, folder: &Path) -> Built<Vec<OsString>> {
    let name = path.display();
    if !path.metadata().or_cannot("read", &name)?.is_file() {
        return Err(Failure::Usage(format!("{name} is not a file")));
    }
    let absolute = path::absolute(path).or_cannot("read", &name)?.into_os_string();
    let mut progress = Progress::open_ended();
    progress.show_at_once(0, format_args!("compiling {name}"));
    // A leading dash would make the name an option.
    let source = if name.to_string().starts_with('-') { &absolute } else { path.as_os_str() };
    match languages::of(path) {
        Some(language) => (language.build)(&Job { tools, path, source, folder }),
        None if is_executable(path) => Ok(Ok(vec![absolute])),
        None => Err(Failure::Usage(format!(
            "{name} is not executable, and not a .c, .cpp, .rs or .py source; \
             run anything else with `-- COMMAND`"
        ))),
    }
}

fn interpreter(tools: &Tools, program: &OsStr) -> Option<Interpreter> {
    let name = Path::new(program).file_name()?.to_str()?;
    let family = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
    let (_, idle) = IDLE.iter().find(|(known, _)| *known == family)?;
    let idle_memory_kb = tools.run(&[program], idle).ok()?.usage.memory_kb;
    Some(Interpreter { name: name.into(), idle_memory_kb })
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|about| about.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(_: &Path) -> bool {
    true
}
