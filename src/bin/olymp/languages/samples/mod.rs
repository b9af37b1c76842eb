//! What old and new versions of each tool really said, and how it must be read.
//!
//! A sample starts with a line `== TOOL: NAME, LINE` or `== TOOL: NAME, LINE, DETAIL`. The NAME is
//! that of a known compile error, `error` for another one, or the cause of a crash. `-` is no line.
//! Paths are shortened, and long reports are cut.

use super::Language;
use super::gnu::{C, CPP};
use super::java::JAVA;
use super::pascal::PASCAL;
use super::python::PYTHON;
use super::rust::RUST;

const SAMPLES: [(&Language, &str); 6] = [
    (&C, include_str!("c.txt")),
    (&CPP, include_str!("cpp.txt")),
    (&JAVA, include_str!("java.txt")),
    (&PASCAL, include_str!("pascal.txt")),
    (&PYTHON, include_str!("python.txt")),
    (&RUST, include_str!("rust.txt")),
];

fn reading(language: &Language, said: &str, is_crash: bool) -> Option<[String; 3]> {
    let messages = &language.messages;
    let (name, line, detail) = if is_crash {
        let crash = messages.crash(said)?;
        (format!("{:?}", crash.cause), crash.line, crash.detail)
    } else {
        let (line, words) = messages.first_error(said)?;
        let name = messages.known_errors(words).next().map_or("error", |known| known.name);
        (name.into(), line, words.into())
    };
    Some([name, line.map_or("-".into(), |line| line.to_string()), detail])
}

#[test]
fn every_version_of_a_tool_is_understood() {
    let mut misread = Vec::new();
    for (language, samples) in SAMPLES {
        for sample in samples[3..].split("\n== ") {
            let (heading, said) = sample.split_once('\n').unwrap();
            let wanted = Vec::from_iter(heading.split_once(": ").unwrap().1.splitn(3, ", "));
            let read = reading(language, said, wanted[0].starts_with(char::is_uppercase));
            if read.as_ref().is_none_or(|read| read[..wanted.len()] != wanted[..]) {
                misread.push(format!("{heading} is read as {read:?}"));
            }
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}
