//! Builds and runs a program that comes with a task: a checker, a validator, a model or a generator.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::{fs, io};

use walkdir::WalkDir;

use crate::failure::{Attempt, Result};
use crate::files;
use crate::judge::program::{Call, Program, Reply};
use crate::judge::solution::Solution;
use crate::languages::{self, Source};
use crate::patterns::matches;
use crate::problem::{Code, Limits};
use crate::process::{End, Finished, Scratch, Trust};
use crate::wording::{printable, visible};

/// Far more than a checker, a validator or a generator needs.
const LIMITS: Limits = Limits { seconds: 10.0, megabytes: 2048.0 };
const MOST_OUTPUT: u64 = 256 << 20;

/// A package may be older than the standard that olymp builds by, which has taken some names.
const OLDER_STANDARDS: [&str; 2] = ["-std=gnu++14", "-std=gnu++11"];

/// Any thread may run it, and waits for its turn.
pub struct Aide {
    pub name: String,
    program: Mutex<Arc<Program>>,
}

impl Aide {
    /// The error goes on from the program's name, as in "does not compile".
    pub fn build(code: &Code, is_confined: bool) -> Result<Self, String> {
        let program = program(code, is_confined)
            .map_err(|failure| format!("cannot be built: {}", failure.in_words()))??;
        Ok(Self { name: visible(&code.name), program: Arc::new(program).into() })
    }

    pub fn program(&self) -> MutexGuard<'_, Arc<Program>> {
        self.program.lock().expect("no holder panics")
    }

    /// An error, in the same form as that of the build, if it passes a limit or is killed.
    pub fn run(
        &self,
        arguments: &[String],
        stdin: &[u8],
        files: &[(&str, &[u8])],
        results: &[&str],
    ) -> Result<Result<(i32, Reply), String>> {
        let (terms, output_limit) = (LIMITS.into(), MOST_OUTPUT);
        let reply =
            self.program().run(&Call { terms, arguments, stdin, files, results, output_limit })?;
        Ok(match reply.finished.end {
            _ if reply.flooded => Err("prints too much".into()),
            End::Exited(code) => Ok((code, reply)),
            End::Stopped => Err(format!("does not end within {LIMITS}")),
            End::Signalled(_) => Err(ending(&reply.finished)),
        })
    }
}

/// How a program has failed, with the last line that it said.
pub fn ending(finished: &Finished) -> String {
    let how = match finished.end {
        End::Exited(code) => format!("ends with exit code {code}"),
        End::Signalled(signal) => format!("crashes with signal {signal}"),
        End::Stopped => "passes a limit".into(),
    };
    last_line(&finished.stderr).map_or(how.clone(), |said| format!("{how} ({said})"))
}

pub fn last_line(said: &[u8]) -> Option<String> {
    let line = said.trim_ascii().rsplit(|&byte| byte == b'\n').next()?;
    (!line.is_empty()).then(|| printable(line, 300))
}

/// Also for a package's own solutions.
pub fn program(code: &Code, is_confined: bool) -> Result<Result<Program, String>> {
    if code.replacements.is_empty() {
        return program_as_it_is(code, is_confined);
    }
    // A build keeps its own copy of all that it needs.
    let scratch = Scratch::new()?;
    let copy = copy_with_replacements(code, scratch.path()).or_cannot("read", &code.name)?;
    program_as_it_is(&copy, is_confined)
}

fn program_as_it_is(code: &Code, is_confined: bool) -> Result<Result<Program, String>> {
    let trust = trust(code, is_confined);
    let has_scripts = ["build", "run"].iter().any(|script| code.path.join(script).is_file());
    if has_scripts {
        let built = Program::of_scripts(&code.path, trust)?;
        return Ok(built.map_err(|error| not_compiled(last_line(error.0.as_bytes()))));
    }
    let (main, others) = match code.path.is_dir() {
        true => match main_and_others(&code.path)? {
            Some(files) => files,
            None => return Ok(Err("has no main source in a language that olymp builds".into())),
        },
        false => (code.path.clone(), modules_of(code)),
    };
    let solution = Solution::open(&main)?;
    let source = solution.source();
    if source.is_some_and(|source| matches(&source.text, r"\A#!.*(python|pypy)2")) {
        return Ok(Err("is in Python 2".into()));
    }
    let flags = source.map(|it| flags(it, code, &others)).unwrap_or_default();
    let build = |standard: Option<&str>| {
        let flags = flags.iter().cloned().chain(standard.map(Into::into)).collect();
        Program::new(solution.clone(), flags, trust.clone())
    };
    let mut built = build(None)?;
    if code.package.is_some() && source.is_some_and(|source| source.language.id == "cpp") {
        for standard in OLDER_STANDARDS {
            if let Err(first_error) = built {
                built = build(Some(standard))?.or(Err(first_error));
            }
        }
    }
    Ok(match built {
        Ok(program) => program.bring(&others).map(|()| Ok(program))?,
        Err(error) => {
            let first = source.and_then(|source| source.language.messages.first_error(&error.0));
            Err(not_compiled(first.map(|(_, words)| visible(words))))
        }
    })
}

pub fn trust(code: &Code, is_confined: bool) -> Trust {
    match &code.package {
        _ if !is_confined => Trust::Unconfined,
        Some(package) => Trust::Stranger { readable: vec![package.clone()] },
        None => Trust::Own,
    }
}

fn not_compiled(said: Option<String>) -> String {
    format!("does not compile{}", said.map(|said| format!(": {said}")).unwrap_or_default())
}

/// What a Python script may import, as C takes its headers from the same folders.
fn modules_of(code: &Code) -> Vec<PathBuf> {
    let is_python = |path: &Path| path.extension().is_some_and(|it| it == "py");
    let folders = code.includes.iter().filter(|_| is_python(&code.path));
    let files = folders.flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
    files.filter(|path| is_python(path) && path.is_file() && !path.is_symlink()).collect()
}

fn main_and_others(folder: &Path) -> Result<Option<(PathBuf, Vec<PathBuf>)>> {
    let entries = fs::read_dir(folder).or_cannot("read", folder.display())?.flatten();
    let mut files = Vec::from_iter(entries.map(|it| it.path()).filter(|path| path.is_file()));
    files.sort();
    let likelihood = |path: &Path| {
        let source = Source::read(path, languages::of(path)?).ok()?;
        let stem = path.file_stem()?.to_string_lossy().to_lowercase();
        Some((stem.trim_matches('_') == "main", matches(&source.text, r"\bmain\s*\(|__main__")))
    };
    let sources = files.iter().enumerate().filter_map(|(at, it)| Some((likelihood(it)?, at)));
    let main = sources.rev().max_by_key(|(likelihood, _)| *likelihood);
    Ok(main.map(|(_, at)| (files.remove(at), files)))
}

/// The importer has seen to it that the program's links stay in the package.
fn copy_with_replacements(code: &Code, folder: &Path) -> io::Result<Code> {
    let home = files::folder_of(&code.path);
    for entry in WalkDir::new(&code.path) {
        let file = entry?.into_path();
        let copy = folder.join(file.strip_prefix(home).map_err(io::Error::other)?);
        if file.is_dir() {
            fs::create_dir(copy)?;
            continue;
        }
        let replace = |text: String, (old, new): &(String, String)| text.replace(old, new);
        match fs::read_to_string(&file) {
            Ok(text) => fs::write(copy, code.replacements.iter().fold(text, replace))?,
            Err(_) => fs::copy(file, copy).map(drop)?,
        }
    }
    let path = folder.join(code.path.file_name().unwrap_or_default());
    Ok(Code { path, package: Some(folder.into()), ..code.clone() })
}

/// C and C++ must be told of the headers' folders and of the other sources.
fn flags(main: &Source, code: &Code, others: &[PathBuf]) -> Vec<String> {
    let is_gnu =
        |path: &&PathBuf| languages::of(path).is_some_and(|it| matches!(it.id, "c" | "cpp"));
    if !is_gnu(&&main.path) {
        return Vec::new();
    }
    let whole =
        |path: &PathBuf| std::path::absolute(path).unwrap_or_default().display().to_string();
    let folders = [&main.folder].into_iter().chain(&code.includes);
    let includes = folders.map(|folder| format!("-I{}", whole(folder)));
    includes.chain(others.iter().filter(is_gnu).map(whole)).collect()
}
