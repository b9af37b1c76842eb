//! Reads a pupil's name and a task out of the name of a file or a folder.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Task, is_among};
use crate::problem::Problem;

/// Words that are nobody's name, in English, Polish and Lithuanian. A number may follow.
const FILLERS: &str = "main|prog|program|programa|src|final|old|new|copy|kopia|kopija|solution|\
    solutions|rozwiazanie|rozwiazania|sprendimas|sprendimai|task|problem|zad|zadanie|uzd|uzduotis|\
    code|kod|kodas|homework|praca|domowa|namu|darbas|version|wersja|versija|backup|fixed|corrected|\
    poprawa|poprawka|poprawione|poprawiony|ostateczne|ostateczna|pataisyta|pataisytas|galutinis|\
    week|tydzien|savaite|lesson|lekcja|pamoka";
const SEPARATORS: [char; 7] = [' ', '_', '-', '\u{2013}', '\u{2014}', '.', ','];
const BRACKETS: [char; 4] = ['(', ')', '[', ']'];

/// What one name in a path tells.
pub struct Label {
    /// All that is neither a task nor a filler.
    pub pupil: Option<String>,
    pub tasks: Vec<Task>,
}

impl Label {
    pub fn of(text: &str, spellings: &Spellings) -> Self {
        let (words, mut tasks, mut cuts) = (words_of(text), Vec::new(), Vec::new());
        let mut rest = &words[..];
        while let [first, ..] = rest {
            let named = spellings.task_at(rest);
            let mut length = named.map_or_else(|| filler_at(rest, text), |(_, length)| length);
            // In `nowak_cups_2` the number counts versions, but in `cups_2` it is the pupil.
            let follows_a_name = !without(&text[..first.place.start], &cuts).is_empty();
            if named.is_some()
                && follows_a_name
                && matches!(&rest[length..], [it] if it.is_number())
            {
                length += 1;
            }
            if let Some((task, _)) = named.filter(|it| !tasks.contains(&it.0)) {
                tasks.push(task);
            }
            if length > 0 {
                cuts.push(first.place.start..rest[length - 1].place.end);
            }
            rest = &rest[length.max(1)..];
        }
        let pupil = Some(without(text, &cuts)).filter(|name| !name.is_empty());
        Self { pupil, tasks }
    }
}

/// Equal for two spellings of one pupil's name, and sorts as a class register does: `ł` after `l`,
/// and `9` before `10`. Accents count, since two rows for one pupil do less harm than one for two.
pub fn key_of(name: &str) -> String {
    let letters = Vec::from_iter(name.to_lowercase().replace('ł', "l\u{335}").nfd());
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = String::from_iter(runs.map(|run| match String::from_iter(run) {
        digits if run[0].is_ascii_digit() => format!("{digits:!>20}"),
        other => other,
    }));
    Vec::from_iter(padded.split(is_gap).filter(|word| !word.is_empty())).join(" ")
}

/// In lower case and without accents.
pub fn plain_words(text: &str) -> Vec<String> {
    words_of(text).into_iter().map(|word| word.plain).collect()
}

/// Whether each word is written as a person's name is: `Ona`, `O'Neil`, but not `README` or `Lab2`.
pub fn is_capitalised(text: &str) -> bool {
    let is_a_names = |letter: char| letter.is_alphabetic() || matches!(letter, '-' | '\'' | '’');
    text.split([' ', '_']).all(|word| {
        word.starts_with(char::is_uppercase)
            && word.contains(char::is_lowercase)
            && word.chars().all(is_a_names)
    })
}

pub fn is_full_name(text: &str) -> bool {
    is_capitalised(text) && text.contains([' ', '_'])
}

struct Word {
    /// In lower case and without accents.
    plain: String,
    place: Range<usize>,
}

impl Word {
    fn is_number(&self) -> bool {
        self.plain.bytes().all(|byte| byte.is_ascii_digit())
    }
}

/// `JanNowak_zad1` has four.
fn words_of(text: &str) -> Vec<Word> {
    let letters = Vec::from_iter(text.char_indices());
    let runs = letters.chunk_by(|&(_, a), &(_, b)| {
        a.is_numeric() && b.is_numeric()
            || a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase())
    });
    let words = runs.filter(|run| run[0].1.is_alphanumeric()).map(|run| {
        let (last_start, last) = run[run.len() - 1];
        let place = run[0].0..last_start + last.len_utf8();
        let plain = text[place.clone()].to_lowercase().replace('ł', "l");
        Word { plain: plain.nfd().filter(|&it| !is_combining_mark(it)).collect(), place }
    });
    words.collect()
}

/// The ways in which a path may name each task.
pub struct Spellings(Vec<(String, Task)>);

impl Spellings {
    pub fn of<'a>(tasks: impl Iterator<Item = (Task, &'a Problem)>) -> Self {
        let spellings = tasks.flat_map(|(task, problem)| {
            let names = [&problem.name].into_iter().chain(&problem.other_names);
            names.map(move |name| (joined(&words_of(name)), task))
        });
        Self(spellings.collect())
    }

    /// The task that the first words name, and how many they are.
    fn task_at(&self, words: &[Word]) -> Option<(Task, usize)> {
        (1..=words.len()).rev().find_map(|length| {
            let joined = joined(&words[..length]);
            self.0.iter().find(|(spelling, _)| *spelling == joined).map(|&(_, task)| (task, length))
        })
    }
}

fn joined(words: &[Word]) -> String {
    words.iter().map(|word| &*word.plain).collect()
}

/// How many of the first words are a filler, such as `main`, `zad 1`, `v2` or `(1)`.
fn filler_at(words: &[Word], text: &str) -> usize {
    let (first, is_numbered) = (&words[0], words.get(1).is_some_and(Word::is_number));
    if is_among(&first.plain, FILLERS) || first.plain == "v" && is_numbered {
        return 1 + usize::from(is_numbered);
    }
    let is_bracketed = text[..first.place.start].ends_with('(') && &text[first.place.end..] == ")";
    usize::from(is_bracketed && first.is_number() && first.plain.len() <= 3)
}

/// Also drops the punctuation that the cuts leave loose, and no other: `=1+1` is a name too.
fn without(text: &str, cuts: &[Range<usize>]) -> String {
    let (mut pieces, mut rest, mut start) = (Vec::new(), text, 0);
    for cut in cuts {
        pieces.push(text[start.min(cut.start)..cut.start].trim_end_matches(is_gap));
        rest = text[cut.end..].trim_start_matches(is_gap);
        start = text.len() - rest.len();
    }
    pieces.push(rest);
    pieces.retain(|piece| !piece.is_empty());
    let name = pieces.join(" ").trim().to_owned();
    if cuts.is_empty() { name } else { name.replace(BRACKETS, "") }
}

fn is_gap(letter: char) -> bool {
    SEPARATORS.contains(&letter) || BRACKETS.contains(&letter)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::{TASKS, problem};

    #[test]
    fn a_label_splits_into_a_pupil_and_tasks() {
        let problems = Vec::from_iter(TASKS.iter().map(|&it| (it.about().name, problem(it, 0))));
        let spellings = Spellings::of(problems.iter().map(|(task, problem)| (*task, problem)));
        for (text, pupil, tasks) in [
            ("Jan Kowalski", "Jan Kowalski", ""),
            ("kowalski_cups", "kowalski", "cups"),
            ("Žemaitė-pabire_akmenukai", "Žemaitė", "pebbles"),
            ("Pabirę akmenukai (Ona)", "Ona", "pebbles"),
            ("fr_17_06 - Nowak-Jeziorański", "Nowak-Jeziorański", "cups"),
            ("Ola (3B) cups", "Ola 3B", "cups"),
            ("FR1706", "", "cups"),
            ("NowakKubki", "Nowak", "cups"),
            ("Kwaśniewska", "Kwaśniewska", ""),
            ("Kwak_KWA", "Kwak", "threshold"),
            ("Próg kwalifikacyjny", "", "threshold"),
            ("nowak_prog", "nowak", ""),
            ("nowak_cups_2", "nowak", "cups"),
            ("cups_2", "2", "cups"),
            ("uczeń 12", "uczeń 12", ""),
            ("Ola zad1 v2 — kopia (1)", "Ola", ""),
            ("cups i kwa", "i", "cups threshold"),
            ("=1+1_cups", "=1+1", "cups"),
            ("-1", "-1", ""),
            ("cups (11)", "", "cups"),
            ("Piotr Wilk poprawione", "Piotr Wilk", ""),
            ("", "", ""),
        ] {
            let label = Label::of(text, &spellings);
            let named = label.tasks.join(" ");
            assert_eq!((&*label.pupil.unwrap_or_default(), &*named), (pupil, tasks), "{text}");
        }
    }

    #[test]
    fn keys_join_spellings_and_sort_as_a_register() {
        assert_eq!(key_of("ŻAK_Łucja"), key_of("żak łucja"));
        let names =
            ["9", "10", "adam", "Lis", "Los", "Łoś", "Maj", "pc 2", "pc 11", "Zych", "Žemė"];
        assert!(names.map(key_of).is_sorted_by(|a, b| a < b));
    }
}
