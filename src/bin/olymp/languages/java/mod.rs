//! Java, built by javac and run by a JVM.

mod classes;
mod messages;
mod trials;

use std::fs;

use super::environment::for_tools;
use super::language::{Built, CompileError, Job, Language, Product, Purpose};
use super::syntax::Syntax;
use super::tools::Tools;
use crate::failure::{Attempt, Failure, Result};
use crate::files;
use crate::patterns::matches;
use crate::process::Invocation;
use crate::wording::indented;
use classes::{Classes, classes, companions, package_of, words_of};

/// What the JVM needs beside its heap, as DOMjudge also reckons.
const OWN_MEGABYTES: f64 = 64.0;
/// Under a limit that the JVM cannot meet, it should still start, so that its need is measured.
const LEAST_HEAP_MEGABYTES: f64 = 16.0;

const SMALL_NURSERY_MEGABYTES: f64 = 8.0;

const KNOWN_GOOD: &str = "class Main { public static void main(String[] arguments) {} }\n";
/// A copy of the known-good class, which is built beside every solution.
const PROBE: &str = "OlympProbe";

const JVM_OPTIONS: &[&str] = &[
    // One collector thread, so that the CPU time does not depend on the number of cores.
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xss64m",
    // The JVM's own warnings would land among the answers. Java 8 does not know -Xlog.
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+DisplayVMOutputToStderr",
    "-Xlog:disable",
    "-Xlog:all=warning:stderr",
    // The JVM ignores TMPDIR.
    "-Djava.io.tmpdir=.",
    "-DONLINE_JUDGE=1",
    "-DEVAL=1",
    "-Duser.language=en",
    "-Duser.country=US",
];

/// A stack can be read only at a safepoint, and a counted loop has none unless it is asked to.
const WATCHING: &[&str] =
    &["-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000", "OlympWatch"];

pub const JAVA: Language = Language {
    name: "Java",
    id: "java",
    extensions: &["java"],
    needs: (&["javac", "java"], "default-jdk-headless"),
    known_good: KNOWN_GOOD,
    recipes: 1,
    purposes: &[Purpose::Watching, Purpose::Trying],
    build,
    heaps: Some(heaps),
    trials: trials::TRIALS,
    wraps_numbers: true,
    tell: |names, value| {
        let (told, names) = (Language::TOLD, names.join(r#" + " " + "#));
        format!(r#"(System.err.append("\n{told} " + {names} + "\n") == null ? 0 : {value})"#)
    },
    length: None,
    syntax: Syntax {
        quotes: &["\"\"\"", "\"", "'"],
        is_part: |code| !matches(code, r"\bmain\s*\("),
        ..Syntax::LIKE_C
    },
    messages: messages::MESSAGES,
};

/// The JVM usually keeps a third of its heap for new objects, and a large array must fit in the rest.
/// In the second heap it can take the whole limit, so the memory that is measured decides.
fn heaps(limit: f64) -> [Vec<String>; 2] {
    let most = |megabytes: f64| format!("-Xmx{}m", megabytes.max(LEAST_HEAP_MEGABYTES) as u64);
    let for_new_objects = format!("-Xmn{SMALL_NURSERY_MEGABYTES}m");
    [
        vec![most(limit - OWN_MEGABYTES)],
        vec![most(limit + SMALL_NURSERY_MEGABYTES), for_new_objects],
    ]
}

fn build(job: &Job) -> Built<Product> {
    let (code, folder) = (job.code(), job.tools.scratch);
    let (package, Classes { public, main }) = (package_of(&code), classes(&code));
    let (companions, source_path) = (companions(job, &code), folder.join("source-path"));
    for (place, source) in &companions {
        let copy = source_path.join(place);
        fs::create_dir_all(files::folder_of(&copy))
            .and_then(|()| fs::write(copy, &source.text))
            .or_cannot("write to", folder.display())?;
    }
    // A stack trace tells the solution's lines from all others by the file's name. That name is
    // ours to choose if the class is not public, which only another package could mind.
    let is_used_abroad = |class| {
        let mut codes = companions.values().map(|source| &source.code);
        codes.any(|code| package_of(code) != package && words_of(code).contains(class))
    };
    let (mut text, mut stem) = (job.text.to_owned(), "solution");
    match public {
        Some((class, _)) if is_used_abroad(class) => stem = class,
        Some((_, word)) => text.replace_range(word.clone(), &" ".repeat(word.len())),
        None => {}
    }
    let probe = job.write(&format!("{PROBE}.java"), KNOWN_GOOD.replace("Main", PROBE).as_str())?;
    let driver = || job.write(&format!("{}.java", trials::CLASS), &trials::source(&package));
    let is_watched = job.purpose == Purpose::Watching;
    let watcher = is_watched.then(|| job.write("OlympWatch.java", include_str!("OlympWatch.java")));
    let compiler = start("javac")
        .with(job.has_trials().then_some(["-Xmaxerrs", "2000"]).into_iter().flatten())
        .with(job.has_trials().then(driver).transpose()?)
        .with(["-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData"])
        .with(["-encoding", "UTF-8", "-proc:none"])
        .with(["-cp".as_ref(), folder.as_os_str(), "-d".as_ref(), folder.as_os_str()])
        .with(["-sourcepath".as_ref(), source_path.as_os_str()])
        .with(job.flags)
        .with(watcher.transpose()?)
        .with([job.write(&format!("{stem}.java"), &text)?, probe]);
    let other_code = || job.flags.is_empty().then(String::new);
    let product = match job.reusing(&compiler, other_code, || job.compile(compiler.clone()))? {
        Ok(product) => product,
        Err(CompileError(said)) => {
            return Ok(Err(CompileError(said.replace(&format!("{}/", source_path.display()), ""))));
        }
    };
    let jvm = start("java").with(JVM_OPTIONS).with(["-cp".as_ref(), folder.as_os_str()]);
    if job.purpose == Purpose::Judging {
        require_working(&jvm, job.tools)?;
    }
    let in_full = |class: &str| [&package[..], &[class]].concat().join(".");
    let jvm = jvm.with(job.has_trials().then(|| in_full(trials::CLASS)));
    let jvm = jvm.with(if is_watched { WATCHING } else { &[] });
    let main = in_full(main.as_deref().unwrap_or(stem));
    Ok(Ok(Product { invocation: jvm.with([main]), ..product }))
}

/// Without a UTF-8 locale, the JVM cannot open a file whose name is not ASCII.
fn start(tool: &str) -> Invocation {
    for_tools().set("LC_ALL", "C.UTF-8").with([tool])
}

/// `java` and `javac` are two programs, so a build that succeeds proves nothing of the first.
fn require_working(jvm: &Invocation, tools: Tools) -> Result {
    let (finished, printed) = tools.run(&jvm.clone().with([PROBE]))?;
    let said = printed.clone() + &finished.said();
    let fault = if said.contains("UnsupportedClassVersionError") {
        "`java` is older than `javac`, and cannot run what that builds. Put both of one JDK on the PATH"
    } else if !finished.succeeded() {
        "java does not work on this machine. It fails on a program that is known to be good"
    } else if !printed.trim().is_empty() {
        "java adds words of its own to a program's output"
    } else {
        return Ok(());
    };
    Err(Failure::Environment(format!("{fault}:\n{}", indented(said.as_bytes(), 5).trim_end())))
}
