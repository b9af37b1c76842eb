//! What people read: the content of a task's folder under `tasks/`.

use super::Source;
use super::statement::Statement;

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
        use $crate::catalog::Source;
        use $crate::catalog::statement::{Language, Statement};
        use $crate::catalog::texts::{Texts, texts};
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
