//! Pairs inputs with answers, however their owner has laid them out.
//!
//! An input and its answer have the same path, but for words that mark their sides:
//!
//! ```text
//! 1a.in          1a.out, 1a.ans       in/abc1a.in        out/abc1a.out
//! 01             01.a                 input/input0.txt   output/output0.txt
//! ```

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::import::package::name_of;
use crate::patterns::pattern;

const INPUT_WORDS: [&str; 3] = ["in", "input", "inputs"];
/// Of several answers to one input, that with the earliest word is taken.
const ANSWER_WORDS: [&str; 8] =
    ["out", "ans", "output", "outputs", "answer", "answers", "sol", "expected"];

/// All paths are relative to the folder.
#[derive(Debug, Default, PartialEq)]
pub struct Found {
    /// Each input with its answer, in the natural order of their names.
    pub tests: Vec<(PathBuf, PathBuf)>,
    pub unused: Vec<PathBuf>,
}

/// In the order of preference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    Input,
    Unmarked,
    /// With its word's place in the list.
    Answer(usize),
}

impl Side {
    fn of(word: &str) -> Option<Self> {
        let is_word = |known: &&str| word.eq_ignore_ascii_case(known);
        let answer = ANSWER_WORDS.iter().position(is_word).map(Self::Answer);
        INPUT_WORDS.iter().any(is_word).then_some(Self::Input).or(answer)
    }

    fn is_answer(self) -> bool {
        matches!(self, Self::Answer(_))
    }
}

pub fn pair_up(paths: Vec<PathBuf>) -> Found {
    let mut groups: BTreeMap<String, Vec<(Side, PathBuf)>> = BTreeMap::new();
    for path in paths {
        let (side, key) = side_and_key(&path);
        groups.entry(key).or_default().push((side, path));
    }
    let mut found = Found::default();
    for mut group in groups.into_values() {
        group.sort();
        if let Some(answer @ 1..) = group.iter().position(|(side, _)| side.is_answer()) {
            let answer = group.remove(answer).1;
            found.tests.push((group.remove(0).1, answer));
        }
        found.unused.extend(group.into_iter().map(|(_, path)| path));
    }
    found.tests.sort_by_cached_key(|(input, _)| natural_order(input));
    found.unused.sort_by_cached_key(|path| (side_and_key(path).0, natural_order(path)));
    found
}

/// The key is the path without its marks. The extension says most about the side, then the
/// nearest folder, and last a word in the name.
fn side_and_key(path: &Path) -> (Side, String) {
    let mut by_folder = None;
    let mut key = String::new();
    for folder in path.parent().into_iter().flatten().map(|it| it.to_string_lossy()) {
        by_folder = Side::of(&folder).or(by_folder);
        key = key + if Side::of(&folder).is_some() { "*" } else { &folder } + "/";
    }
    let name = name_of(path);
    if let Some((stem, extension)) = name.rsplit_once('.') {
        let polygon = (extension == "a").then_some(Side::Answer(ANSWER_WORDS.len()));
        if let Some(side) = Side::of(extension).or(polygon) {
            return (side, key + stem);
        }
    }
    let words = pattern("[A-Za-z]+");
    let marks = words.find_iter(&name).filter_map(|word| Some((Side::of(word.as_str())?, word)));
    let agrees = |side: Side| by_folder.is_none_or(|it: Side| it.is_answer() == side.is_answer());
    match marks.filter(|(side, _)| agrees(*side)).last() {
        Some((side, word)) => (side, key + &name[..word.start()] + "*" + &name[word.end()..]),
        None => (by_folder.unwrap_or(Side::Unmarked), key + &name),
    }
}

/// Whether its path marks it as an input or an answer.
pub fn is_marked(path: &Path) -> bool {
    side_and_key(path).0 != Side::Unmarked
}

/// Puts `test2` before `test10`.
pub fn natural_order(path: &Path) -> Vec<(Option<u64>, Vec<u8>)> {
    let bytes = path.as_os_str().as_encoded_bytes();
    let runs = bytes.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (String::from_utf8_lossy(run).parse().ok(), run.to_vec())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_layouts_pair_up() {
        for [input, answer] in [
            ["1.in", "1.out"],
            ["data/secret/a-in-b.in", "data/secret/a-in-b.ans"],
            ["AKM01.IN", "AKM01.SOL"],
            ["in/abc1a.in", "out/abc1a.out"],
            ["in/1.in", "in/1.out"],
            ["in/1.txt", "out/1.txt"],
            ["in/7", "out/7"],
            ["input/input0.txt", "output/output0.txt"],
            ["input0.txt", "output0.txt"],
            ["test.in.3", "test.out.3"],
            ["tests/01", "tests/01.a"],
        ] {
            let found = pair_up([answer, "README", input].map(Into::into).into());
            let tests = vec![(input.into(), answer.into())];
            assert_eq!(found, Found { tests, unused: vec!["README".into()] });
        }
    }

    #[test]
    fn every_file_is_in_a_test_or_reported() {
        let files =
            ["z-in.in", "z-in.ans", "z-out.in", "z-out.ans", "z-out.out", "b/2.in", "3.out"];
        let Found { tests, unused } = pair_up(files.map(Into::into).into());
        let pairs = [("z-in.in", "z-in.ans"), ("z-out.in", "z-out.out")];
        assert_eq!(tests, pairs.map(|(input, answer)| (input.into(), answer.into())));
        assert_eq!(unused, ["b/2.in", "3.out", "z-out.ans"].map(PathBuf::from));
    }
}
