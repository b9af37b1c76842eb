//! Java, built by javac and run by a JVM.

mod messages;

use super::environment::for_tools;
use super::language::{Built, Job, Language, Product};
use super::syntax::Syntax;
use crate::patterns::{captured, pattern};

/// What the JVM needs beside its heap, as DOMjudge also reckons.
const OWN_MEGABYTES: f64 = 64.0;
/// Under a limit that the JVM cannot meet, it should still start, so that its need is measured.
const LEAST_HEAP_MEGABYTES: f64 = 16.0;

pub const JAVA: Language = Language {
    name: "Java",
    id: "java",
    extensions: &["java"],
    needs: (&["javac", "java"], "default-jdk-headless"),
    known_good: "class Main { public static void main(String[] arguments) {} }\n",
    recipes: 1,
    purposes: &[],
    build,
    memory_option: Some(|limit| {
        format!("-Xmx{}m", (limit - OWN_MEGABYTES).max(LEAST_HEAP_MEGABYTES) as u64)
    }),
    bundle: None,
    wraps_numbers: true,
    syntax: Syntax { quotes: &["\"\"\"", "\"", "'"], ..Syntax::LIKE_C },
    messages: messages::MESSAGES,
};

fn build(job: &Job) -> Built<Product> {
    let Classes { public, main } = classes(&job.code());
    let copy = job.write(&format!("{public}.java"), job.text)?;
    let classes = job.tools.scratch;
    // Without a UTF-8 locale, the JVM cannot open a file whose name is not ASCII.
    let start = |tool| for_tools().set("LC_ALL", "C.UTF-8").with([tool]);
    let compiler = start("javac")
        .with(["-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData"])
        .with(["-encoding", "UTF-8", "-proc:none"])
        .with(["-cp".as_ref(), classes.as_os_str(), "-d".as_ref(), classes.as_os_str()])
        .with(job.flags)
        .with([&copy]);
    // One collector thread, so that the CPU time does not depend on the number of cores.
    let invocation = start("java")
        .with(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m", "-DONLINE_JUDGE=1", "-DEVAL=1"])
        .with(["-Duser.language=en", "-Duser.country=US", "-cp"])
        .with([classes.as_os_str(), main.as_ref()]);
    Ok(job.compile(compiler)?.map(|product| Product { invocation, ..product }))
}

#[derive(Debug, PartialEq)]
struct Classes {
    /// The file must be named after it.
    public: String,
    /// With its package.
    main: String,
}

fn classes(code: &str) -> Classes {
    let landmark = pattern(
        r"[{}]|\bvoid\s+main\s*\(|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|enum|interface|record)\s+([^\s{<(/]+)",
    );
    // For each open brace, the class that it opens, if any.
    let mut open: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut public, mut mains) = (None, None, Vec::new());
    for found in landmark.captures_iter(code) {
        match (&found[0], found.get(2)) {
            ("{", _) => open.push(declared.take()),
            ("}", _) => drop(open.pop()),
            (_, Some(name)) => {
                declared = Some(name.as_str());
                if open.is_empty() && found.get(1).is_some() {
                    public = public.or(declared);
                }
            }
            _ => mains.push(Vec::from_iter(open.iter().flatten().copied()).join("$")),
        }
    }
    let public = public.unwrap_or("Main").to_owned();
    let main = mains.iter().find(|it| **it == public).or(mains.first()).filter(|it| !it.is_empty());
    let package = captured(code, r"\bpackage\s+([^\s;]+)").map(|package| format!("{package}."));
    Classes { main: package.unwrap_or_default() + main.unwrap_or(&public), public }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_and_the_main_class_are_found_wherever_they_stand() {
        for (code, public, main) in [
            ("class A { static void main(String[] a) {} }", "Main", "A"),
            ("package x.y; public final class Żuk { void main() {} }", "Żuk", "x.y.Żuk"),
            ("class A { public class In {} } class B<T> { void main() {} }", "Main", "B"),
            ("public class A { static class In { void main() {} } }", "A", "A$In"),
            ("class Test { void main() {} } public class B{ void main() {} }", "B", "B"),
        ] {
            assert_eq!(classes(code), Classes { public: public.into(), main: main.into() });
        }
    }
}
