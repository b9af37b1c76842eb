//! Builds a source, and tells a fault of the source from a fault of the machine.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use super::access::Access;
use super::installation::on_path;
use super::language::{Built, CompileError, Job, Language, Product, Purpose};
use super::source::Source;
use super::tools::BuildFolder;
use crate::failure::{Attempt, Failure, Result};
use crate::patterns::{matches, pattern};
use crate::process::{Invocation, Trust, machine};
use crate::speech::say;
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

pub fn build(
    source: &Source,
    purpose: Purpose,
    toolchain: &Toolchain,
    trust: &Trust,
    place: &BuildFolder,
) -> Built<Build> {
    require_tools(source.language)?;
    let Toolchain { flags, recipe } = toolchain;
    let Source { language, text, folder: origin, .. } = source;
    let (tools, folder) = (place.tools(), &place.start);
    let mut job = Job { language, text, origin, purpose, recipe: *recipe, flags, tools, folder };
    let with_mended_tmpfile = with_mended_tmpfile(&job, &source.code)?;
    job.flags = &with_mended_tmpfile;
    let start = Instant::now();
    let mut product = (source.language.build)(&job)?;
    let took = start.elapsed();
    if product.is_err() && purpose == Purpose::Judging {
        if let Some(lack) = machine::lack_of_room(&place.path, ROOM_TO_COMPILE) {
            return Err(Failure::Environment(lack));
        }
        let recipe = working_recipe(source, flags, trust)?;
        if recipe != job.recipe {
            job.recipe = recipe;
            product = (source.language.build)(&job)?;
        }
    }
    place.make_executable().or_cannot("write to", place.path.display())?;
    if let Err(CompileError(said)) = &mut product
        && tools.are_confined()
    {
        // On the error's own line, since a short report shows no other.
        let refusal = pattern("(?:Permission denied|Cannot open include file).*");
        *said = refusal.replace(said, "$0 (the sandbox may be why; see --no-sandbox)").into();
    }
    let toolchain = Toolchain { flags: flags.clone(), recipe: job.recipe };
    Ok(product.map(|Product { invocation, remarks }| Build {
        invocation,
        toolchain,
        remarks,
        took,
    }))
}

/// The C library's `tmpfile` ignores TMPDIR, and the sandbox closes /tmp. This links in another.
fn with_mended_tmpfile(job: &Job, code: &str) -> Result<Vec<String>> {
    let mut flags = job.flags.to_vec();
    if ["c", "cpp"].contains(&job.language.id) && matches(code, r"\btmpfile\s*\(") {
        flags.push(job.write("tmpfile.c", include_str!("gnu/tmpfile.c"))?.display().to_string());
    }
    Ok(flags)
}

fn require_tools(language: &Language) -> Result {
    let Language { name, needs: (programs, package), .. } = language;
    match programs.iter().find(|program| on_path(program).is_empty()) {
        Some(program) if cfg!(target_os = "linux") => Err(Failure::Environment(say!(
            "missing-compiler",
            language = *name,
            program = *program,
            package = *package
        ))),
        _ => Ok(()),
    }
}

/// The first recipe that builds a program which is known to be good.
fn working_recipe(source: &Source, flags: &[String], trust: &Trust) -> Result<usize> {
    let language = source.language;
    let refusal = match try_recipes(source, flags, trust)? {
        Ok(recipe) => return Ok(recipe),
        Err(refusal) => indented(refusal.0.as_bytes(), 10),
    };
    let (compiler, refusal) = (language.needs.0[0], refusal.trim_end());
    if *trust != Trust::Unconfined && try_recipes(source, flags, &Trust::Unconfined)?.is_ok() {
        return Err(Failure::Environment(format!(
            "{compiler} works only outside the sandbox, which --no-sandbox turns off:\n{refusal}"
        )));
    }
    if !flags.is_empty() && try_recipes(source, &[], trust)?.is_ok() {
        return Err(Failure::Usage(format!("{compiler} refuses --compiler-flags:\n{refusal}")));
    }
    Err(Failure::Environment(format!(
        "{compiler} does not work on this machine. It fails on a {} program that is known to be \
         good:\n{refusal}",
        language.name
    )))
}

/// If all fail, the error is that of the last recipe, which asks for the least.
fn try_recipes(source: &Source, flags: &[String], trust: &Trust) -> Built<usize> {
    let language = source.language;
    let place = BuildFolder::new(Access { languages: &[language], flags, trust }.of_build())?;
    let (text, origin, purpose) = (language.known_good, &source.folder, Purpose::Judging);
    let (tools, folder) = (place.tools(), &place.start);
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
