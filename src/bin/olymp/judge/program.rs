//! From what the user names to a command that can be run.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};

use super::launch::{Caps, End, Finished, Launch};
use crate::failure::{Attempt, Failure, Result};
use crate::files::Protected;
use crate::progress::Progress;

/// For compilers, and other tools that the solution needs.
const TOOL_CAPS: Caps =
    Caps { cpu_ms: 60_000, wall_ms: 120_000, memory_kb: 2 << 20, file_bytes: 1 << 30 };

const JUDGES_FLAGS: [&str; 4] = ["-O2", "-DONLINE_JUDGE", "-DEVAL", "-lm"];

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

/// What the compiler said when it refused.
pub struct CompileError(pub Vec<u8>);

type Built<T> = Result<Result<T, CompileError>>;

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
            Self::File(path) => tools.build(path, folder)?,
            Self::Command(words) => Ok(words.clone()),
        };
        Ok(command.map(|command| Program { interpreter: tools.interpreter(&command[0]), command }))
    }
}

struct Tools<'a> {
    scratch: &'a Path,
}

impl Tools<'_> {
    fn build(&self, path: &Path, folder: &Path) -> Built<Vec<OsString>> {
        let name = path.display();
        if !path.metadata().or_cannot("read", &name)?.is_file() {
            return Err(Failure::Usage(format!("{name} is not a file")));
        }
        let absolute = path::absolute(path).or_cannot("read", &name)?.into_os_string();
        let binary = self.scratch.join("solution").into_os_string();
        let extension = match path.extension().unwrap_or_default() {
            capital if capital == "C" => "cpp".into(),
            other => other.to_ascii_lowercase(),
        };
        let mut progress = Progress::open_ended();
        progress.show_at_once(0, format_args!("compiling {name}"));
        // A leading dash would make the name an option.
        let source = if name.to_string().starts_with('-') { &absolute } else { path.as_os_str() };
        let compile = |compiler: &str, flags: &[&str]| {
            std::fs::File::open(path).or_cannot("read", &name)?;
            let files = [compiler.as_ref(), source, "-o".as_ref(), &binary];
            Ok(self.check(&files, flags)?.map(|()| vec![binary.clone()]))
        };
        let compile_statically = |compiler, language: &[&str]| {
            let flags = [language, &JUDGES_FLAGS].concat();
            match compile(compiler, &[&flags[..], &["-static"]].concat())? {
                // Some systems ship no static libraries.
                Err(CompileError(said)) if contains(&said, "cannot find -l") => {
                    compile(compiler, &flags)
                }
                built => Ok(built),
            }
        };
        match extension.to_str().unwrap_or_default() {
            "c" => compile_statically("gcc", &["-std=gnu17"]),
            "cpp" | "cc" | "cxx" | "c++" => compile_statically("g++", &["-std=gnu++20"]),
            "rs" => compile("rustc", &["-O", "--edition=2021", "--crate-name=solution"]),
            "py" => {
                let python = self.python()?;
                let check = "import sys; sys.tracebacklimit = 0; \
                             compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
                let checked = self.check(&[&python, "-c".as_ref(), check.as_ref(), source], &[])?;
                // A script may look for its files beside itself, and must not find the user's.
                let copy = Path::new(".").join(path.file_name().unwrap_or_default());
                std::fs::copy(path, folder.join(&copy)).or_cannot("read", &name)?;
                Ok(checked.map(|()| vec![python, copy.into()]))
            }
            _ if is_executable(path) => Ok(Ok(vec![absolute])),
            _ => Err(Failure::Usage(format!(
                "{name} is not executable, and not a .c, .cpp, .rs or .py source; \
                 run anything else with `-- COMMAND`"
            ))),
        }
    }

    /// The interpreter itself: `python3` may be a slow script that looks for it.
    fn python(&self) -> Result<OsString> {
        let finished =
            self.run(&["python3".as_ref()], &["-c", "import sys; print(sys.executable)"])?;
        let printed =
            std::fs::read_to_string(self.scratch.join(Launch::STDOUT)).unwrap_or_default();
        if finished.end != End::Exited(0) {
            let said = String::from_utf8_lossy(&finished.stderr);
            return Err(Failure::Environment(format!("python3 does not work: {}", said.trim())));
        }
        Ok(Some(printed.trim_end()).filter(|path| !path.is_empty()).unwrap_or("python3").into())
    }

    fn interpreter(&self, program: &OsStr) -> Option<Interpreter> {
        let name = Path::new(program).file_name()?.to_str()?;
        let family = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
        let (_, idle) = IDLE.iter().find(|(known, _)| *known == family)?;
        let idle_memory_kb = self.run(&[program], idle).ok()?.usage.memory_kb;
        Some(Interpreter { name: name.into(), idle_memory_kb })
    }

    fn check(&self, words: &[&OsStr], flags: &[&str]) -> Built<()> {
        let Finished { end, mut stderr, .. } = self.run(words, flags)?;
        if end == End::Stopped {
            stderr.splice(..0, *b"the compiler took too much time or memory\n");
        }
        Ok(if end == End::Exited(0) { Ok(()) } else { Err(CompileError(stderr)) })
    }

    fn run(&self, words: &[&OsStr], flags: &[&str]) -> Result<Finished> {
        let command: Vec<OsString> =
            words.iter().map(Into::into).chain(flags.iter().map(Into::into)).collect();
        let (folder, scratch) = (Path::new("."), self.scratch);
        Launch { command: &command, caps: TOOL_CAPS, folder, stdin: None, scratch }.run()
    }
}

pub(super) fn contains(text: &[u8], part: &str) -> bool {
    String::from_utf8_lossy(text).contains(part)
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
