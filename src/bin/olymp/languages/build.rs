//! Builds a source, and tells a fault of the source from a fault of the machine.

use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, Instant};

use super::language::{Built, CompileError, Job, Language, Product, Purpose, Tools};
use super::source::Source;
use crate::failure::{Failure, Result};
use crate::process::{Invocation, Scratch, machine};
use crate::wording::indented;

/// A compiler needs about this much for its temporary files, which are gone once it has failed.
const ROOM_TO_COMPILE: u64 = 8 << 20;

/// How a language is built on this machine, for this user.
#[derive(Clone, Default)]
pub struct Toolchain {
    pub flags: Vec<String>,
    /// Found by the build for judging; the other builds follow it.
    recipe: usize,
}

impl Toolchain {
    pub fn with_flags(flags: Vec<String>) -> Self {
        Self { flags, recipe: 0 }
    }
}

pub struct Build {
    pub invocation: Invocation,
    pub toolchain: Toolchain,
    /// What the compiler said although it succeeded.
    pub remarks: String,
    pub took: Duration,
}

impl Build {
    /// For a program that the user has built. It keeps the user's environment.
    pub fn ready(words: Vec<OsString>) -> Self {
        // A backtrace would take a panicking solution 40 MB.
        let variables = vec![("RUST_BACKTRACE".into(), None)];
        let invocation = Invocation { words, variables }.set("PYTHONDONTWRITEBYTECODE", "1");
        Self {
            invocation,
            toolchain: Toolchain::default(),
            remarks: String::new(),
            took: Duration::ZERO,
        }
    }
}

/// The program will run in `folder`.
pub fn build(
    source: &Source,
    purpose: Purpose,
    toolchain: &Toolchain,
    scratch: &Path,
    folder: &Path,
) -> Built<Build> {
    require_tools(source.language)?;
    let Toolchain { flags, recipe } = toolchain;
    let Source { language, text, folder: origin, .. } = source;
    let tools = Tools { scratch };
    let mut job = Job { language, text, origin, purpose, recipe: *recipe, flags, tools, folder };
    let start = Instant::now();
    let mut product = (source.language.build)(&job)?;
    let took = start.elapsed();
    if product.is_err() && purpose == Purpose::Judging {
        if let Some(lack) = machine::lack_of_room(scratch, ROOM_TO_COMPILE) {
            return Err(Failure::Environment(lack));
        }
        let recipe = working_recipe(source, flags)?;
        if recipe != job.recipe {
            job.recipe = recipe;
            product = (source.language.build)(&job)?;
        }
    }
    let toolchain = Toolchain { flags: flags.clone(), recipe: job.recipe };
    Ok(product.map(|Product { invocation, remarks }| Build {
        invocation,
        toolchain,
        remarks,
        took,
    }))
}

fn require_tools(language: &Language) -> Result {
    let Language { name, needs: (programs, package), .. } = language;
    let path = std::env::var_os("PATH").unwrap_or("/usr/bin:/bin".into());
    let is_there = |program| std::env::split_paths(&path).any(|it| it.join(program).is_file());
    match programs.iter().find(|&program| !is_there(program)) {
        Some(program) if cfg!(target_os = "linux") => Err(Failure::Environment(format!(
            "{name} needs `{program}`, which is not on the PATH. \
             On Debian or Ubuntu: sudo apt install {package}"
        ))),
        _ => Ok(()),
    }
}

/// The first recipe that builds a program which is known to be good.
fn working_recipe(source: &Source, flags: &[String]) -> Result<usize> {
    let language = source.language;
    let refusal = match try_recipes(source, flags)? {
        Ok(recipe) => return Ok(recipe),
        Err(refusal) => indented(refusal.0.as_bytes(), 10),
    };
    let (compiler, refusal) = (language.needs.0[0], refusal.trim_end());
    if !flags.is_empty() && try_recipes(source, &[])?.is_ok() {
        return Err(Failure::Usage(format!("{compiler} refuses --compiler-flags:\n{refusal}")));
    }
    Err(Failure::Environment(format!(
        "{compiler} does not work on this machine. It fails on a {} program that is known to be \
         good:\n{refusal}",
        language.name
    )))
}

/// If all fail, the error is that of the last recipe, which asks for the least.
fn try_recipes(source: &Source, flags: &[String]) -> Built<usize> {
    let (language, scratch) = (source.language, Scratch::new()?);
    let (text, origin, purpose) = (language.known_good, &source.folder, Purpose::Judging);
    let (tools, folder) = (Tools { scratch: scratch.path() }, scratch.path());
    let mut refusal = CompileError(String::new());
    for recipe in 0..language.recipes {
        let job = Job { language, text, origin, purpose, recipe, flags, tools, folder };
        match (language.build)(&job)? {
            Ok(_) => return Ok(Ok(recipe)),
            Err(error) => refusal = error,
        }
    }
    Ok(Err(refusal))
}
