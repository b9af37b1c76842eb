//! What people read: the content of a task's folder under `tasks/`.

use super::NamedFiles;

pub struct Texts {
    pub english: Statement,
    pub original: Statement,
    pub sample: &'static str,
    pub editorial: &'static str,
    pub rust: Source,
    pub cpp: Source,
    /// The task's part of the C++ validator.
    pub validator: &'static str,
    pub wrong: &'static [Source],
}

/// Embeds a task's folder: its name, its own language, and its wrong solutions.
macro_rules! texts {
    ($task:literal, $language:ident $code:literal, [$($wrong:literal),* $(,)?]) => {{
        use $crate::catalog::texts::{Language, Source, Statement, Texts, texts};
        Texts {
            english: Statement { language: &Language::ENGLISH, markdown: texts!(@ $task, "statement.en.md") },
            original: Statement {
                language: &Language::$language,
                markdown: texts!(@ $task, "statement.", $code, ".md"),
            },
            sample: texts!(@ $task, "sample.in"),
            editorial: texts!(@ $task, "editorial.md"),
            rust: Source { name: "solution.rs", code: texts!(@ $task, "solution.rs") },
            cpp: Source { name: "solution.cpp", code: texts!(@ $task, "solution.cpp") },
            validator: texts!(@ $task, "validator.cpp"),
            wrong: &[$(Source {
                name: concat!($wrong, ".cpp"),
                code: texts!(@ $task, "wrong/", $wrong, ".cpp"),
            }),*],
        }
    }};
    (@ $task:literal, $($path:literal),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tasks/", $task, "/", $($path),+))
    };
}
pub(super) use texts;

impl Texts {
    pub fn statements(&self) -> [&Statement; 2] {
        [&self.english, &self.original]
    }
}

pub struct Language {
    pub code: &'static str,
    /// In English, in lower case.
    pub name: &'static str,
    /// Replaces a statement's line on named files, for a judge that has none.
    standard_io: &'static str,
}

impl Language {
    pub const ENGLISH: Self =
        Self { code: "en", name: "english", standard_io: "- Input and output: standard" };
    pub const POLISH: Self =
        Self { code: "pl", name: "polish", standard_io: "- Wejście i wyjście: standardowe" };
    pub const LITHUANIAN: Self =
        Self {
            code: "lt", name: "lithuanian", standard_io: "- Įvestis ir išvestis: standartinės"
        };
}

/// Markdown whose sections are the story, input, output, sample, subtasks, limits, our rulings
/// and the source, in that order.
pub struct Statement {
    pub language: &'static Language,
    pub markdown: &'static str,
}

/// The place of a statement's section.
#[derive(Clone, Copy)]
pub enum Section {
    Sample = 3,
    Subtasks = 4,
}

impl Statement {
    pub fn title(&self) -> &'static str {
        self.markdown.lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    /// The text for a judge that offers standard I/O in place of `files`.
    pub fn with_standard_io(&self, files: Option<NamedFiles>, left_out: &[Section]) -> String {
        let names_files = |line: &str| files.is_some_and(|files| line.contains(files.input));
        let mut place = 0;
        let kept = self.markdown.lines().filter(|line| {
            place += usize::from(line.starts_with("## "));
            left_out.iter().all(|&section| section as usize != place)
        });
        super::lines(
            kept.map(|line| if names_files(line) { self.language.standard_io } else { line }),
        )
    }
}

/// A program in one file, which uses standard I/O.
pub struct Source {
    pub name: &'static str,
    pub code: &'static str,
}

impl Source {
    /// The verdict that a wrong solution's first line claims.
    pub fn verdict(&self) -> Option<&'static str> {
        self.code.lines().next()?.strip_prefix("// Verdict: ")
    }

    /// The code, switched to `files` if any. A C++ program without the switch gets redirected.
    pub fn using(&self, files: Option<NamedFiles>) -> String {
        let code = self.code;
        let Some(NamedFiles { input, output }) = files else { return code.into() };
        let is_switch = |line: &&str| line.contains("USE_FILES") && line.ends_with("= false;");
        match code.lines().find(is_switch) {
            Some(switch) => code.replacen(switch, &switch.replace("false", "true"), 1),
            None => format!(
                "{code}\n#include <cstdio>\nbool use_files = std::freopen(\"{input}\", \"r\", stdin) \
                 &&\n                 std::freopen(\"{output}\", \"w\", stdout);\n"
            ),
        }
    }
}
