//! What people read: the content of a task's folder under `tasks/`.

use super::Source;
use super::language::Language;

pub struct Texts {
    pub english: Translation,
    /// In the task's own language.
    pub original: Translation,
    pub sample: &'static str,
    /// Each `NAME.svg` of the editorial, with the input `NAME.in` that it explains.
    pub pictures: &'static [(&'static str, &'static str)],
    pub rust: Source,
    pub cpp: Source,
    pub python: Source,
    /// The task's part of the C++ validator.
    pub validator: &'static str,
    pub wrong: &'static [Source],
}

/// The texts in one language. They are Markdown with gaps, which an `Edition` fills.
pub struct Translation {
    pub language: &'static Language,
    pub(super) statement: &'static str,
    pub(super) editorial: &'static str,
}

/// Embeds a task's folder: its name, its own language, its pictures and its wrong solutions.
macro_rules! texts {
    ($task:literal, $language:ident $code:literal, [$($picture:literal),+], [$($wrong:literal),* $(,)?]) => {{
        use $crate::catalog::Source;
        use $crate::catalog::language::Language;
        use $crate::catalog::texts::{Texts, Translation, texts};
        Texts {
            english: Translation {
                language: &Language::ENGLISH,
                statement: texts!(@ $task, "statement.en.md"),
                editorial: texts!(@ $task, "editorial.en.md"),
            },
            original: Translation {
                language: &Language::$language,
                statement: texts!(@ $task, "statement.", $code, ".md"),
                editorial: texts!(@ $task, "editorial.", $code, ".md"),
            },
            sample: texts!(@ $task, "sample.in"),
            pictures: &[$((concat!($picture, ".svg"), texts!(@ $task, $picture, ".in"))),+],
            rust: Source { name: "solution.rs", code: texts!(@ $task, "solution.rs") },
            cpp: Source { name: "solution.cpp", code: texts!(@ $task, "solution.cpp") },
            python: Source { name: "solution.py", code: texts!(@ $task, "solution.py") },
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
    pub fn translations(&self) -> [&Translation; 2] {
        [&self.english, &self.original]
    }
}

impl Translation {
    pub fn title(&self) -> &'static str {
        self.statement.lines().next().unwrap_or_default().trim_start_matches("# ")
    }
}
