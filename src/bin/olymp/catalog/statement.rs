//! Statements, and how they change on another judge.

use super::NamedFiles;

pub struct Language {
    pub code: &'static str,
    /// In English, in lower case.
    pub name: &'static str,
    /// Replaces a statement's line on named files, for a judge that has none.
    standard_io: &'static str,
}

impl Language {
    pub const ENGLISH: Self = Self::new("en", "english", "Input and output: standard (our change)");
    pub const POLISH: Self =
        Self::new("pl", "polish", "Wejście i wyjście: standardowe (nasza zmiana)");
    pub const LITHUANIAN: Self =
        Self::new("lt", "lithuanian", "Įvestis ir išvestis: standartinės (mūsų pakeitimas)");

    const fn new(code: &'static str, name: &'static str, standard_io: &'static str) -> Self {
        Self { code, name, standard_io }
    }
}

/// Markdown whose sections are the story, input, output, sample, subtasks, limits, our rulings
/// and the source, in that order.
pub struct Statement {
    pub language: &'static Language,
    pub markdown: &'static str,
}

/// What a judge may have no use for.
#[derive(PartialEq)]
pub enum Part {
    Title,
    /// The sample's input and output, but not their explanation.
    SampleData,
    Subtasks,
}

impl Statement {
    pub fn title(&self) -> &'static str {
        self.markdown.lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    /// The text for a judge that offers standard I/O in place of `files`.
    pub fn hosted(&self, files: Option<NamedFiles>, left_out: &[Part]) -> String {
        let mut sections: Vec<String> = self.markdown.split("\n## ").map(String::from).collect();
        let [story, _, _, sample, _, limits, ..] = &mut sections[..] else {
            unreachable!("a test holds every statement to its sections")
        };
        let names_files = |line: &&str| files.is_some_and(|files| line.contains(files.input));
        if let Some(line) = limits.lines().find(names_files) {
            *limits = limits.replace(line, &format!("- {}", self.language.standard_io));
        }
        if left_out.contains(&Part::Title) {
            story.drain(..story.find("\n\n").map_or(0, |end| end + 2));
        }
        if left_out.contains(&Part::SampleData)
            && let (Some(start), Some(end)) = (sample.find('\n'), sample.rfind("```"))
        {
            sample.drain(start..end + 3);
        }
        if left_out.contains(&Part::Subtasks) {
            sections.remove(4);
        }
        sections.join("\n## ")
    }
}
