//! Tasks from packages. In each of them the answer is the input, so `cat` is a right solution.

mod archives;
mod cms;
mod kattis;
mod others;
mod polygon;
mod programs;
mod sinol;

use serde_json::Value;

use crate::support::{Desk, tasks, utf16};

const ECHO: &str = "print(input())";

impl Desk {
    /// Writes a test for each number. `paths` are the input's and the answer's, with `#` for it.
    fn echo_tests(&self, paths: [&str; 2], numbers: impl IntoIterator<Item = usize>) -> &Self {
        for number in numbers {
            for path in paths {
                self.write(&path.replace('#', &number.to_string()), format!("{number}\n"));
            }
        }
        self
    }

    /// The score of a solution that is wrong on the tests whose digits are in `wrong`.
    fn score(&self, task: &str, wrong: &str) -> f64 {
        self.score_of(task, &format!("sed 's/^[x{wrong}]$/wrong/'"))
    }

    fn score_of(&self, task: &str, command: &str) -> f64 {
        self.judge(&format!("{task} -- {command}"))["score"].as_f64().unwrap()
    }

    fn accepts(&self, task: &str, command: &str) -> bool {
        self.judge(&format!("{task} -- {command}"))["verdict"] == "AC"
    }

    #[track_caller]
    fn refuses(&self, task: &str, words: &str) {
        self.run(&format!("olymp judge --quick {task} -- cat")).exits(2).complains(words);
    }

    /// Gives a package one more file, or another text in one, and then puts it right again.
    #[track_caller]
    fn refuses_with(&self, task: &str, file: &str, text: &str, words: &str) {
        self.run(&format!("cp -a {task} changed")).exits(0);
        self.write(&format!("changed/{file}"), text).refuses("changed", words);
        self.run("rm -r changed").exits(0);
    }

    fn inspect(&self, task: &str) -> Value {
        serde_json::from_str(&self.run(&format!("olymp inspect --json {task}")).exits(0).stdout)
            .unwrap()
    }

    /// The settings give the same task, however an editor has saved them.
    fn reads_any_saving_of(&self, task: &str, file: &str) {
        let (clean, text) = (self.inspect(task), self.read(file));
        let with_crlf = text.replace('\n', "\r\n");
        for saved in [format!("\u{FEFF}{text}").into_bytes(), utf16(&with_crlf), with_crlf.into()] {
            assert_eq!(self.write(file, saved).inspect(task), clean, "{file}");
        }
    }
}

/// Judges a solution whose numbers overflow, by `task` itself and by its export in each format.
fn round_trip(task: &str, formats: &[&str]) {
    let desk = Desk::new();
    desk.run(&format!("g++ -O1 -o narrow tasks/{task}/wrong/narrow-*.cpp")).exits(0);
    let results = |task: &str| {
        let report =
            desk.judge(&format!("{task} --all --time-limit 20 --memory-limit 1024 -- ./narrow"));
        let verdicts = report["tests"].as_array().unwrap().iter().map(|test| &test["verdict"]);
        (Vec::from_iter(verdicts.cloned()), report["score"].clone())
    };
    let (own_verdicts, own_score) = results(task);
    assert!(["AC", "WA"].iter().all(|&it| own_verdicts.contains(&it.into())), "{own_verdicts:?}");
    for format in formats {
        desk.run(&format!("rm -rf out; olymp export {task} --format {format} out")).exits(0);
        let (verdicts, score) = results("out");
        assert_eq!(verdicts, own_verdicts, "{task}, {format}");
        // The other formats are exported without subtasks.
        if ["cms", "sinol"].contains(format) {
            assert_eq!(score, own_score, "{task}, {format}");
        }
    }
}

#[test]
fn an_exported_task_gives_the_same_verdicts() {
    round_trip("cups", &["kattis", "sinol", "cms", "plain"]);
}

#[test]
#[ignore = "it judges every task in every format"]
fn every_exported_task_gives_the_same_verdicts() {
    let formats =
        ["kattis", "kattis --spec legacy", "kattis --spec 2025-09", "sinol", "cms", "plain"];
    tasks().iter().for_each(|task| round_trip(task, &formats));
}
