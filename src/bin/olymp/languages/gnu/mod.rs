//! C and C++, built by gcc and g++.

mod bundle;
mod includes;
mod messages;
mod precompiled;

use precompiled::Prelude;
pub use precompiled::{Wishes, precompile_if_asked, precompile_in_background};

use super::environment::for_tools;
use super::language::{Built, CompileError, Job, Language, Product, Purpose, glued};
use super::syntax::Syntax;
use super::tools::Tools;
use crate::patterns::{matches, pattern};
use crate::process::Invocation;

const C_STANDARDS: [&str; 2] = ["-std=gnu17", "-std=gnu11"];
/// g++ 8 and 9 know C++20 by its draft's name.
const CPP_STANDARDS: [&str; 3] = ["-std=gnu++20", "-std=gnu++2a", "-std=gnu++17"];
/// g++ 11 and 12 know C++23 only by its draft's name.
pub const CPP23: &str = "-std=gnu++2b";
/// Some systems ship no static libraries.
const LINKINGS: [&[&str]; 2] = [&["-static"], &[]];

pub const C: Language = Language {
    name: "C",
    id: "c",
    extensions: &["c"],
    needs: (&["gcc"], "gcc libc6-dev"),
    known_good: "#include <stdio.h>\nint main(void) { puts(\"\"); return 0; }\n",
    recipes: C_STANDARDS.len() * LINKINGS.len(),
    purposes: &[Purpose::Checking, Purpose::Zeroing, Purpose::Watching, Purpose::Trying],
    build: |job| build(job, &C_STANDARDS),
    heaps: None,
    trials: bundle::IN_C,
    wraps_numbers: false,
    tell,
    length: None,
    syntax: Syntax::LIKE_C,
    messages: messages::MESSAGES,
};

pub const CPP: Language = Language {
    name: "C++",
    id: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++"],
    needs: (&["g++"], "g++"),
    known_good: "#include <cstdio>\nint main() { delete new int(std::puts(\"\")); }\n",
    recipes: CPP_STANDARDS.len() * LINKINGS.len(),
    build: |job| build(job, &CPP_STANDARDS),
    trials: bundle::IN_CPP,
    ..C
};

/// Only the warnings that mean a bug.
const WARNINGS: &[&str] =
    &["-Wuninitialized", "-Wmaybe-uninitialized", "-Wreturn-type", "-Wformat"];

/// The checks for undefined behaviour that right solutions do not set off. AddressSanitizer can
/// fail to start in a position-independent program.
const CHECKS: &[&str] = &[
    "-g1",
    "-fsanitize=address,bounds,signed-integer-overflow,integer-divide-by-zero,return,null",
    "-fsanitize=shift-exponent",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
    // Before gcc 10, the global arrays of C would get no guards.
    "-fno-common",
    "-no-pie",
];

const TRYING: &[&str] = &[
    "-w",
    // From version 15 on, the library checks an unoptimised program, unlike the judged one.
    "-D_GLIBCXX_NO_ASSERTIONS",
];

const TRIALS: &[&str] = &[
    // A bundle holds many copies of each array, which together may pass 2 GB.
    "-fno-pie",
    "-no-pie",
    "-mcmodel=large",
    // Otherwise every trial would look up the library's functions anew.
    "-Wl,-z,now",
    // An error must be told briefly, and on the line of the change that has caused it.
    "-w",
    "-fno-diagnostics-show-caret",
    "-ftrack-macro-expansion=0",
];

/// Leaks do no harm here. Fresh memory is filled with rubbish, so that relying on zeros shows.
/// Newer sanitizers look for a use after return by default, which makes deep recursion crawl.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:\
    alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:strict_memcmp=0:check_printf=0:\
    max_malloc_fill_size=16777216:quarantine_size_mb=16:malloc_context_size=0:\
    detect_stack_use_after_return=0";

/// A build that fails with these words is tried again without its precompiled header.
const HEADER_AT_FAULT: &str =
    r"PCH|precompiled|prelude\.h:? [A-Z]|internal compiler error|took too much";

fn build(job: &Job, standards: &[&str]) -> Built<Product> {
    let is_checked = matches!(job.purpose, Purpose::Checking | Purpose::Zeroing);
    let text = if is_checked { &with_unchecked_ends(job) } else { job.text };
    let (source, mut helpers, mut preamble) = (job.write_source(text)?, Vec::new(), String::new());
    // The header would come before the source's own settings for the library.
    if is_checked && !job.text.contains("_GLIBCXX") {
        preamble += include_str!("checks.h");
    }
    if job.purpose == Purpose::Watching {
        helpers.push(job.write("probe.c", include_str!("probe.c"))?);
    }
    if job.has_trials() {
        preamble += bundle::DECLARATIONS;
        helpers.push(job.write("trials.c", include_str!("trials.c"))?);
    }
    // The user's optimisation or linking would spoil the checks.
    let spoils = |flag: &String| flag.starts_with("-O") || flag == "-static" || flag == "-Werror";
    let flags = job.flags.iter().filter(|flag| job.purpose == Purpose::Judging || !spoils(flag));
    let options = options(job, standards);
    let compiler = for_tools().with(job.language.needs.0).with(&options);
    // As C++, a helper would take as long as the solution, since it would get the same headers.
    let helpers = helpers.into_iter().flat_map(|file| ["-xc".into(), file, "-xnone".into()]);
    let compiler = compiler.with(["-iquote"]).with([job.origin]).with([source]).with(helpers);
    let compiler = compiler.with(["-lm"]).with(flags.clone());
    let options = options.into_iter().map(String::from).chain(flags.cloned()).collect();
    let compile = || compile(job, &compiler, &preamble, options);
    let mut product = job.reusing(&compiler, || includes::other_code(job, &compiler), compile)?;
    if let (Ok(Product { invocation, .. }), true) = (&mut product, is_checked) {
        let zeros = if job.purpose == Purpose::Zeroing { ":malloc_fill_byte=0" } else { "" };
        *invocation = std::mem::take(invocation)
            .set("ASAN_OPTIONS", SANITIZER_OPTIONS.to_owned() + zeros)
            .set("UBSAN_OPTIONS", "print_stacktrace=1");
    }
    Ok(product)
}

/// Ours, which come before the user's flags.
fn options<'a>(job: &Job, standards: &[&'a str]) -> Vec<&'a str> {
    let is_c = job.language.id == C.id;
    let standard = standards[job.recipe / LINKINGS.len()];
    let linking = LINKINGS[job.recipe % LINKINGS.len()];
    // Without optimisation, a plain `inline` function of C would have no body to link to.
    let unoptimised: &[&str] = if is_c { &["-O0", "-fgnu89-inline"] } else { &["-O0"] };
    let checking = |filling| [unoptimised, CHECKS, if_known(job, filling).as_slice()].concat();
    let of_purpose = match job.purpose {
        // Under `-Werror`, the warnings that we add would turn into compile errors.
        Purpose::Judging if job.flags.iter().any(|flag| flag == "-Werror") => linking.into(),
        Purpose::Judging => [linking, WARNINGS].concat(),
        Purpose::Checking => checking("-ftrivial-auto-var-init=pattern"),
        Purpose::Zeroing => checking("-ftrivial-auto-var-init=zero"),
        // Not static: there the stack cannot be read until global variables are set up.
        Purpose::Watching => vec!["-g1", "-no-pie"],
        Purpose::Trying => [unoptimised, TRYING].concat(),
    };
    // From version 14 on, gcc refuses C that the older ones, on most judges, only warn of.
    let leniency = is_c.then(|| if_known(job, "-fpermissive")).flatten();
    let trials = if job.has_trials() { TRIALS } else { &[] };
    let always = [standard, "-O2", "-DONLINE_JUDGE", "-DEVAL"];
    [&always, leniency.as_slice(), &of_purpose, trials].concat()
}

/// The `preamble` is read before each source.
fn compile(
    job: &Job,
    compiler: &Invocation,
    preamble: &str,
    options: Vec<String>,
) -> Built<Product> {
    let compiler = compiler.clone().with(["-o"]).with([job.binary()]);
    let headers = includes::opening_headers(&job.code());
    let includes = String::from_iter(headers.iter().map(|it| format!("#include <{it}>\n")));
    // A message then tells of the solution's own lines, and not of our file.
    let code =
        format!("{preamble}#ifdef __cplusplus\n#line 1 \"solution.cpp\"\n{includes}#endif\n");
    let prelude = Prelude { code, options };
    let is_worth_it = job.language.id == CPP.id && !headers.is_empty();
    if is_worth_it
        && includes::has_plain_setting(job)
        && let Some(precompiled) = prelude.precompiled()
    {
        let compiler = compiler.clone().with([precompiled.option()]);
        let compile = |tools: Tools| Job { tools, ..*job }.compile(compiler);
        match job.tools.also_reading(precompiled.folder(), compile)? {
            Err(CompileError(said)) if matches(&said, HEADER_AT_FAULT) => {}
            product => return Ok(product),
        }
    }
    let file = (!preamble.is_empty()).then(|| job.write("preamble.h", preamble)).transpose()?;
    job.compile(compiler.with(file.map(|file| glued("-include", &file))))
}

/// `&v[n]` only names the end of a vector, but it would fail the check of the index, and so hide
/// all that comes after it. This writes it as `(v.data() + (n))`, except where `scanf` fills it.
fn with_unchecked_ends(job: &Job) -> String {
    let (code, mut text) = (job.code(), job.text.to_owned());
    let address = pattern(r"(?:[(,=<]|\breturn)\s*(&\s*(\w+)\[([^\[\]]*)\])(\s*[.\[])?");
    let addresses = address.captures_iter(&code).filter(|found| found.get(4).is_none());
    for found in Vec::from_iter(addresses).iter().rev() {
        let Some(whole) = found.get(1) else { continue };
        let statement = code[..whole.start()].rsplit([';', '{']).next().unwrap_or_default();
        let is_vector =
            matches(&code, &format!(r"\bvector\s*<[^;()]*>([^;]*,)?[\s&]*{}\b", &found[2]));
        if is_vector && !statement.contains("scanf") {
            text.replace_range(whole.range(), &format!("({}.data() + ({}))", &found[2], &found[3]));
        }
    }
    text
}

/// It declares `dprintf` by itself, since the source may lack the header.
fn tell(names: &[String], value: &str) -> String {
    let format = format!("\\n{}{}\\n", Language::TOLD, " %.18Lg".repeat(names.len()));
    let numbers = String::from_iter(names.iter().map(|name| format!(", (long double)({name})")));
    let declaration = r#"extern int olymp_tell(int, const char *, ...) __asm__("dprintf");"#;
    format!(r#"(({{ {declaration} olymp_tell(2, "{format}"{numbers}); }}), {value})"#)
}

/// The flag, if the compiler is new enough to take it for C without a word.
fn if_known(job: &Job, flag: &'static str) -> Option<&'static str> {
    let probe = for_tools().with(job.language.needs.0).with([flag, "-E", "-xc", "/dev/null"]);
    let (finished, _) = job.tools.run(&probe).ok()?;
    (finished.succeeded() && !finished.said().contains(flag)).then_some(flag)
}
