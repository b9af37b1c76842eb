//! Fills the gaps in a statement or an editorial, so that each limit stands only in the code.
//!
//! A gap is a name in double braces. `{{limits}}`, `{{sample}}` and `{{subtasks}}` are whole
//! parts of a statement. `{{seconds}}` and `{{megabytes}}` are the two limits, and the task's
//! `About` names all other numbers.

use super::language::Language;
use super::{AnyTask, Limits, NamedFiles, Translation};

/// A task as one judge offers it.
#[derive(Clone, Copy)]
pub struct Edition<'a> {
    pub task: &'a dyn AnyTask,
    pub limits: Limits,
    /// `None` stands for standard I/O.
    pub files: Option<NamedFiles>,
    pub left_out: &'a [Part],
}

/// A part of the statement that a judge may have no use for.
#[derive(PartialEq)]
pub enum Part {
    Title,
    /// The sample's input and output, but not their explanation.
    SampleData,
    Subtasks,
}

impl<'a> Edition<'a> {
    /// The whole task, with its own limits and files.
    pub fn of(task: &'a dyn AnyTask) -> Self {
        Self { task, limits: task.about().limits, files: task.about().files, left_out: &[] }
    }

    pub fn statement(&self, translation: &Translation) -> String {
        let mut text = translation.statement;
        if self.left_out.contains(&Part::Title) {
            text = text.split_once("\n\n").map_or("", |(_title, rest)| rest);
        }
        self.fill(text, translation.language)
    }

    /// It argues from the task's own limits, whatever this edition's are.
    pub fn editorial(&self, translation: &Translation) -> String {
        Self::of(self.task).fill(translation.editorial, translation.language)
    }

    fn fill(&self, mut text: &str, language: &Language) -> String {
        let mut filled = String::new();
        while let Some((before, rest)) = text.split_once("{{") {
            let (name, after) = rest.split_once("}}").expect("a test fills every text");
            let filling = self.filling(name, language);
            // A part that is left out takes the blank line after it along.
            text = if filling.is_empty() { after.trim_start() } else { after };
            filled = filled + before + &filling;
        }
        filled + text
    }

    fn filling(&self, name: &str, language: &Language) -> String {
        let decimal = |number: f64| number.to_string().replace('.', language.words.decimal_mark);
        match name {
            "sample" if self.left_out.contains(&Part::SampleData) => String::new(),
            "subtasks" if self.left_out.contains(&Part::Subtasks) => String::new(),
            "limits" => self.limits(language),
            "sample" => self.sample(language),
            "subtasks" => self.subtasks(language),
            "seconds" => decimal(self.limits.seconds),
            "megabytes" => decimal(self.limits.megabytes),
            _ => grouped(self.number(name).unwrap_or_else(|| panic!("no number is named {name}"))),
        }
    }

    fn number(&self, name: &str) -> Option<u64> {
        let about = self.task.about();
        let bound = |name| about.bounds.iter().find(|bound| bound.name == name);
        match name.rsplit_once('.') {
            Some((name, "min")) => Some(bound(name)?.min),
            Some((name, "max")) => Some(bound(name)?.max),
            _ => about.figures.iter().find(|(known, _)| *known == name).map(|&(_, number)| number),
        }
    }

    fn limits(&self, language: &Language) -> String {
        let (about, words) = (self.task.about(), &language.words);
        let limit = |name: &str, unit: &str, is_changed: bool| {
            let number = self.filling(name, language);
            match (about.limits_are_ours, is_changed) {
                (true, _) => format!("{number} {unit} ({})", words.ours),
                (false, true) => format!("{number} {unit} ({})", words.our_change),
                (false, false) => format!("{number} {unit}"),
            }
        };
        let time = limit("seconds", "s", self.limits.seconds != about.limits.seconds);
        let memory = limit("megabytes", "MB", self.limits.megabytes != about.limits.megabytes);
        let files = match self.files {
            Some(NamedFiles { input, output }) => format!("`{input}` {} `{output}`", words.and),
            None if about.files.is_some() => format!("{} ({})", words.standard, words.our_change),
            None => words.standard.into(),
        };
        let items = [(words.time, time), (words.memory, memory), (words.input_and_output, files)];
        items.map(|(label, value)| format!("- {label}: {value}")).join("\n")
    }

    fn sample(&self, Language { words, .. }: &Language) -> String {
        let input = self.task.about().texts.sample;
        let answer = self.task.sure_answer(input.as_bytes());
        let blocks = [(words.input, input), (words.output, &String::from_utf8_lossy(&answer))];
        blocks.map(|(label, data)| format!("{label}:\n\n```\n{data}```")).join("\n\n")
    }

    fn subtasks(&self, language: &Language) -> String {
        let (about, words) = (self.task.about(), &language.words);
        let whose = if about.subtasks_are_ours {
            words.subtasks_are_ours
        } else {
            words.subtasks_are_official
        };
        let mut section =
            format!("## {}\n\n{}\n{whose}\n", words.subtasks, words.what_a_subtask_is);
        for (number, subtask) in (1..).zip(self.task.subtasks()) {
            let condition = (subtask.condition)(language.locale());
            section += &format!("\n{number}. {} {}: {condition}", subtask.points, words.points);
        }
        section
    }
}

/// `2000`, but `200 000`, with a plain space: the typesetter keeps numbers whole by itself.
fn grouped(number: u64) -> String {
    crate::wording::grouped(number).replace('\u{A0}', " ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::TASKS;

    #[test]
    fn long_numbers_are_grouped() {
        let numbers = [0, 2000, 10_000, 200_000, 1_000_000].map(grouped);
        assert_eq!(numbers, ["0", "2000", "10 000", "200 000", "1 000 000"]);
    }

    #[test]
    fn every_statement_takes_its_parts_and_bounds_from_the_code() {
        for about in TASKS.iter().map(|task| task.about()) {
            for Translation { statement, language, .. } in about.texts.translations() {
                let name = format!("{} in {}", about.name, language.name);
                assert_eq!(statement.lines().nth(2), Some("{{limits}}"), "{name}");
                let bounds = about.bounds.iter().map(|bound| format!("{}.min", bound.name));
                for gap in bounds.chain(["sample".into(), "subtasks".into()]) {
                    assert!(statement.contains(&format!("{{{{{gap}}}}}")), "{name} lacks {gap}");
                }
                let maxima = about.bounds.iter().map(|bound| bound.max);
                let figures = about.figures.iter().map(|&(_, number)| number);
                for number in maxima.chain(figures).filter(|&number| number >= 100) {
                    assert!(!statement.contains(&grouped(number)), "{name} spells out {number}");
                }
            }
        }
    }

    #[test]
    fn a_statement_loses_only_the_parts_left_out() {
        for &task in TASKS {
            let left_out = &[Part::Title, Part::SampleData, Part::Subtasks];
            let text =
                Edition { left_out, ..Edition::of(task) }.statement(&task.about().texts.english);
            let headings = Vec::from_iter(text.lines().filter_map(|line| line.strip_prefix("## ")));
            assert_eq!(headings, ["Input", "Output", "Sample", "Our rulings", "Source"]);
            assert!(text.starts_with("- Time: "), "{text}");
            assert!(!text.contains("```") && !text.contains("\n\n\n"), "{text}");
        }
    }
}
