//! Builds a program that comes with a task, from a file or from a folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use super::task_program::last_line;
use crate::failure::{Attempt, Result};
use crate::files;
use crate::judge::program::Program;
use crate::judge::solution::Solution;
use crate::languages::{self, CPP23, PYTHON_2, Source};
use crate::patterns::matches;
use crate::problem::Code;
use crate::process::{Scratch, Trust};
use crate::wording::visible;

/// A package may be newer than the standard that olymp builds by, or older, and use names that
/// have since been taken.
const OTHER_STANDARDS: [&str; 3] = [CPP23, "-std=gnu++14", "-std=gnu++11"];

/// The error goes on from the program's name, as in "does not compile".
type Built = Result<Result<Program, String>>;

pub fn program(code: &Code, is_confined: bool) -> Built {
    if code.replacements.is_empty() {
        return program_as_it_is(code, trust(code, is_confined));
    }
    // A build keeps its own copy of all that it needs.
    let scratch = Scratch::new()?;
    let copy = copy_with_replacements(code, scratch.path()).or_cannot("read", &code.name)?;
    program_as_it_is(&copy, trust(&copy, is_confined))
}

pub fn trust(code: &Code, is_confined: bool) -> Trust {
    match &code.package {
        _ if !is_confined => Trust::Unconfined,
        Some(package) => Trust::Stranger { readable: vec![package.clone()] },
        None => Trust::Own,
    }
}

fn program_as_it_is(code: &Code, trust: Trust) -> Built {
    let has_scripts = ["build", "run"].iter().any(|script| code.path.join(script).is_file());
    if has_scripts {
        let built = Program::of_scripts(&code.path, trust)?;
        return Ok(built.map_err(|error| not_compiled(last_line(error.0.as_bytes()))));
    }
    let files = if code.path.is_dir() {
        main_and_others(&code.path)
    } else {
        Some((code.path.clone(), Vec::new()))
    };
    let Some((main, others)) = files else {
        return Ok(Err("has no main source in a language that olymp builds".into()));
    };
    let built = match Solution::open(&main)? {
        Solution::Source(source) if source.language.id == PYTHON_2.id => script(source, trust)?,
        solution => {
            let flags = solution.source().map(|it| flags(it, code, &others)).unwrap_or_default();
            let standards: &[_] = if code.package.is_some() { &OTHER_STANDARDS } else { &[] };
            compiled(solution, flags, standards, trust)?
        }
    };
    if let Ok(program) = &built {
        program.bring(&[others, code.data_files.clone()].concat(), &code.path)?;
    }
    Ok(built)
}

fn compiled(solution: Solution, flags: Vec<String>, standards: &[&str], trust: Trust) -> Built {
    let messages = solution.source().map(|source| &source.language.messages);
    Ok(Program::by_any_standard(solution, flags, standards, trust)?.map_err(|error| {
        not_compiled(
            messages.and_then(|it| it.first_error(&error.0)).map(|(_, words)| visible(words)),
        )
    }))
}

/// It is in Python 2 if it says so, or if only that takes it.
fn script(source: Source, trust: Trust) -> Built {
    let build = |source| compiled(Solution::Source(source), Vec::new(), &[], trust.clone());
    let in_python_2 = Source { language: &PYTHON_2, ..source.clone() };
    if matches(&source.text, r"\A#!.*(python|pypy)2") {
        return build(in_python_2)
            .or(Ok(Err("is in Python 2, which needs a working `python2`".into())));
    }
    Ok(build(source)?.or_else(|why| match build(in_python_2) {
        Ok(built) => built.or(Err(why)),
        Err(_) => Err(format!("{why}. If it is in Python 2, it needs a working `python2`")),
    }))
}

fn not_compiled(said: Option<String>) -> String {
    format!("does not compile{}", said.map(|said| format!(": {said}")).unwrap_or_default())
}

/// The main source stands right in the folder, and the other files at any depth.
fn main_and_others(folder: &Path) -> Option<(PathBuf, Vec<PathBuf>)> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let mut files = Vec::from_iter(entries.map(|it| it.into_path()).filter(|path| path.is_file()));
    let likelihood = |path: &Path| {
        let language = languages::of(path).filter(|_| path.parent() == Some(folder))?;
        let source = Source::read(path, language).ok()?;
        let stem = path.file_stem()?.to_string_lossy().to_lowercase();
        Some((stem.trim_matches('_') == "main", matches(&source.text, r"\bmain\s*\(|__main__")))
    };
    let sources = files.iter().enumerate().filter_map(|(at, it)| Some((likelihood(it)?, at)));
    let (_, main) = sources.rev().max_by_key(|(likelihood, _)| *likelihood)?;
    Some((files.remove(main), files))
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
    includes.chain(others.iter().filter(is_gnu).map(whole)).chain(code.flags.clone()).collect()
}
