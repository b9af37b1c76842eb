//! The memory that an interpreter or a virtual machine takes before the solution's first line.

use std::path::Path;

use crate::languages::Tools;
use crate::process::Invocation;

/// A runtime's name without its version, and arguments that make it do nothing.
const IDLE: [(&str, &[&str]); 6] = [
    ("python", &["-c", ""]),
    ("pypy", &["-c", ""]),
    ("node", &["-e", "0"]),
    ("ruby", &["-e", "0"]),
    ("perl", &["-e", "0"]),
    ("java", &["-XX:+UseSerialGC", "-version"]),
];

pub struct Runtime {
    pub name: String,
    pub idle_memory_kb: u64,
}

impl Runtime {
    /// Measures the runtime that `invocation` starts, if it is a known one.
    pub fn of(invocation: &Invocation, tools: Tools) -> Option<Self> {
        let program = invocation.words[0].clone();
        let name = Path::new(&program).file_name()?.to_str()?.to_owned();
        let family = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
        let (_, idle) = IDLE.iter().find(|(known, _)| *known == family)?;
        let idle = Invocation { words: vec![program], ..invocation.clone() }.with(*idle);
        Some(Self { name, idle_memory_kb: tools.run(&idle).ok()?.0.usage.memory_kb })
    }

    /// What to add to a memory limit so that only the solution's own memory counts.
    pub fn allowance_mb(&self) -> f64 {
        // A JVM grows far past its idle size, as it compiles and before it collects.
        let factor = if self.is_jvm() { 3.0 } else { 1.0 };
        (factor * self.idle_memory_kb as f64 / 1024.0).ceil()
    }

    pub fn is_jvm(&self) -> bool {
        self.name == "java"
    }
}
