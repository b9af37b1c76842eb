//! Pairs inputs with answers, however their owner has laid them out.
//!
//! An input and its answer have the same path, but for words that mark their sides:
//!
//! ```text
//! 1a.in          1a.out, 1a.ans       in/abc1a.in        out/abc1a.out
//! 01             01.a                 input/input0.txt   output/output0.txt
//! I.1            O.1                  Test01/SUM.INP     Test01/SUM.OUT
//! ```

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use crate::import::package::name_of;
use crate::patterns::pattern;

const INPUT_WORDS: [&str; 4] = ["in", "inp", "input", "inputs"];
const ANSWER_WORDS: [&str; 5] = ["ans", "answer", "answers", "expected", "sol"];
/// These mark an answer only at the end of a name.
const ANSWER_EXTENSIONS: [&str; 2] = ["a", "ok"];
const OUTPUT_WORDS: [&str; 3] = ["out", "output", "outputs"];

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
    Answer,
    /// It is the answer if there is no other. Or else it is what some solution has printed.
    Output,
}

impl Side {
    fn of(word: &str) -> Option<Self> {
        let is_among = |words: &[&str]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
        let sides = [
            (Self::Input, &INPUT_WORDS[..]),
            (Self::Answer, &ANSWER_WORDS),
            (Self::Output, &OUTPUT_WORDS),
        ];
        sides.into_iter().find_map(|(side, words)| is_among(words).then_some(side))
    }

    fn is_answer(self) -> bool {
        self >= Self::Answer
    }
}

pub fn pair_up(paths: Vec<PathBuf>) -> Found {
    let mut groups: BTreeMap<String, Vec<(Side, PathBuf)>> = BTreeMap::new();
    for path in paths {
        let (side, key) = side_and_key(&path);
        groups.entry(key).or_default().push((side, path));
    }
    // If most outputs of a folder stand beside an answer, the others are some solution's too.
    let mut lead_of_doubled = HashMap::<_, isize>::new();
    for (key, group) in &groups {
        let has = |side| group.iter().any(|it| it.0 == side);
        if has(Side::Output) {
            *lead_of_doubled.entry(folder_of_key(key).to_owned()).or_default() +=
                if has(Side::Answer) { 1 } else { -1 };
        }
    }
    let mut found = Found::default();
    for (key, mut group) in groups {
        let are_printed = lead_of_doubled.get(folder_of_key(&key)).is_some_and(|&lead| lead > 0);
        let last_side = if are_printed { Side::Answer } else { Side::Output };
        // Of `in/1.out` and `out/1.out`, the second is the answer.
        let is_astray = |side: Side, path: &Path| {
            side_of_folder(path).is_some_and(|it| it.is_answer() != side.is_answer())
        };
        group.sort_by_cached_key(|(side, path)| {
            (*side, is_astray(*side, path), side_of_folder(path), path.clone())
        });
        let is_answer = |(side, _): &(Side, _)| (Side::Answer..=last_side).contains(side);
        if let Some(answer @ 1..) = group.iter().position(is_answer) {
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
    let (by_folder, mut key) = (side_of_folder(path), String::new());
    for folder in path.parent().into_iter().flatten().map(|it| it.to_string_lossy()) {
        key = key + if Side::of(&folder).is_some() { "*" } else { &folder } + "/";
    }
    let name = name_of(path);
    if let Some((stem, extension)) = name.rsplit_once('.') {
        let is_answer = ANSWER_EXTENSIONS.contains(&extension);
        if let Some(side) = Side::of(extension).or(is_answer.then_some(Side::Answer)) {
            return (side, key + stem);
        }
        match (stem, extension.parse::<u32>()) {
            ("I" | "i", Ok(_)) => return (Side::Input, key + "*." + extension),
            ("O" | "o", Ok(_)) => return (Side::Output, key + "*." + extension),
            _ => {}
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

fn folder_of_key(key: &str) -> &str {
    key.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// That of the nearest folder which has one. A folder `sol` may as well hold solutions.
fn side_of_folder(path: &Path) -> Option<Side> {
    let side = |name: &str| if name == "sol" { Some(Side::Output) } else { Side::of(name) };
    path.parent()?.iter().rev().find_map(|folder| side(&folder.to_string_lossy()))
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
            ["I.1", "O.1"],
            ["Test01/SUM.INP", "Test01/SUM.OUT"],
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
        let pairs = [("z-in.in", "z-in.ans"), ("z-out.in", "z-out.ans")];
        assert_eq!(tests, pairs.map(|(input, answer)| (input.into(), answer.into())));
        assert_eq!(unused, ["b/2.in", "z-out.out", "3.out"].map(PathBuf::from));
    }

    #[test]
    fn what_a_solution_has_printed_is_no_answer() {
        let answers = |files: &str| {
            let tests = pair_up(files.split(' ').map(Into::into).collect()).tests;
            Vec::from_iter(tests.iter().map(|(_, answer)| answer.display().to_string())).join(" ")
        };
        assert_eq!(answers("1.in 1.out 1.sol 2.in 2.out"), "1.sol 2.out");
        assert_eq!(answers("1.in 1.out 1.ans 2.in 2.out 2.ans 3.in 3.out"), "1.ans 2.ans");
        assert_eq!(answers("in/1.in in/1.out out/1.out"), "out/1.out");
        assert_eq!(answers("01 01.a 01.out 2.in 2.ok 2.out"), "01.a 2.ok");
        assert_eq!(
            answers("1.in 1.ans 1.out 2.in 2.ans 2.out my/1.in my/1.out"),
            "my/1.out 1.ans 2.ans"
        );
        assert_eq!(answers("input/1.txt output/1.txt sol/1.txt"), "output/1.txt");
        assert_eq!(answers("in/1.in out/1.out ans/1.out"), "ans/1.out");
    }
}
