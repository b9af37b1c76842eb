//! Times what people wait for, with a cold and a warm cache. It prints the table of
//! docs/measurements.md.
//!
//! In `cargo bench --bench waiting -- WORD...` the words pick rows. The first row needs `oj` on the
//! search path. `WAITING_AGAINST` names another olymp as the rival in the other rows, and
//! `OLYMP_BINARY` another binary to time.

mod desk;

use std::fs;
use std::path::{Path, PathBuf};

use desk::{Desk, Times};
use serde_json::Value;

const VERDICT_ROUNDS: usize = 7;
const CLASS_ROUNDS: usize = 3;
const PUPILS: usize = 30;
const WHOLE_LIBRARY: &str = "#include <bits/stdc++.h>\n";
/// As olymp builds.
const BUILD: &str = "g++ -std=gnu++20 -O2 -static -DONLINE_JUDGE -DEVAL";

fn main() {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with("--")));
    let rows: [(&str, &dyn Fn() -> Vec<Times>); 5] = [
        ("the verdict, against g++ with `oj test`", &verdict),
        ("the diagnosis, corpus `fifth`", &|| diagnosis("fifth")),
        ("a class with its own headers, one source edited", &|| class("", 1)),
        ("a class with its own headers, all edited", &|| class("", PUPILS)),
        ("a class with `<bits/stdc++.h>`, all edited", &|| class(WHOLE_LIBRARY, PUPILS)),
    ];
    println!("| waiting for | cold | warm | rival |");
    println!("|---|--:|--:|--:|");
    for (name, measure) in rows {
        if words.iter().all(|word| name.contains(word)) {
            let times = measure();
            let [rival, cold, warm] =
                [0, 1, 2].map(|at| median(times.iter().flat_map(|it| it[at])));
            let cells =
                [cold, warm, rival].map(|it| it.map_or(String::new(), |it| format!("{it:.1} s")));
            println!("| {name} | {} |", cells.join(" | "));
        }
    }
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    Some((values.get(values.len() / 2)? + values[(values.len() - 1) / 2]) / 2.0)
}

/// Each solution of a corpus, with its task and its verdict.
fn corpus(name: &str) -> Vec<(PathBuf, String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/diagnosis/corpus").join(name);
    let labels: Vec<Value> =
        serde_json::from_slice(&fs::read(folder.join("labels.json")).unwrap()).unwrap();
    let text = |label: &Value, field: &str| label[field].as_str().unwrap().to_owned();
    let solution = |it| (folder.join(text(it, "file")), text(it, "task"), text(it, "verdict"));
    labels.iter().map(solution).collect()
}

fn is_cpp(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "cpp")
}

/// A right solution of threshold. `oj` gets the same tests as ready files.
fn verdict() -> Vec<Times> {
    let mut solutions = corpus("second").into_iter().filter(|(path, ..)| is_cpp(path));
    let (path, ..) =
        solutions.find(|(_, task, verdict)| task == "threshold" && verdict == "AC").unwrap();
    let desk =
        Desk::with([("a.cpp".into(), [WHOLE_LIBRARY.into(), fs::read(path).unwrap()].concat())]);
    desk.prepare("$OLYMP export threshold --format plain all; mkdir test; find all -type f -exec mv -t test {} +");
    // `oj` asks the network for a newer version of itself.
    let rival =
        format!("{BUILD} a.cpp && unshare -rn oj test --ignore-spaces-and-newlines -d test");
    desk.race("judge --quick threshold a.cpp", Some(&rival), VERDICT_ROUNDS)
}

/// The whole of `judge`, once for each solution.
fn diagnosis(name: &str) -> Vec<Times> {
    let race = |(path, task, _): (PathBuf, String, String)| {
        let file = path.file_name().unwrap().display().to_string();
        let desk = Desk::with([(file.clone(), fs::read(&path).unwrap())]);
        desk.race(&format!("judge {task} {file}"), None, 1)
    };
    corpus(name).into_iter().flat_map(race).collect()
}

/// Takes C++ solutions that end by themselves, since no judge can shorten the wait for a limit.
fn class(first_line: &str, edited: usize) -> Vec<Times> {
    let solutions = [corpus("first"), corpus("second")].concat().into_iter();
    let usable = solutions
        .filter(|(path, _, verdict)| is_cpp(path) && ["AC", "WA", "RE"].contains(&&**verdict));
    let files = (1..=PUPILS).zip(usable).map(|(pupil, (path, task, _))| {
        let text = [first_line.into(), fs::read(path).unwrap()].concat();
        (format!("class/pupil {pupil}/{task}.cpp"), text)
    });
    Desk::with(files).editing(edited).race("grade --quick class", None, CLASS_ROUNDS)
}
