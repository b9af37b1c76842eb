//! `solve_file`, on files large enough for a second thread.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};

use olymp::{ErrorKind, Options};

use crate::support::Task::{self, Cups, Pebbles, Threshold};
use crate::support::{assert_same_lines, lines};

const SKIPPED: &str = "not a part of the input\n";

fn large_input(task: Task) -> String {
    let count = 400_000;
    let numbers = lines((1..=count).map(|index: u64| index * 7919 % 9973 + 1));
    let capacity = if let Cups = task { " 10000" } else { "" };
    format!("{count}{capacity}\n{numbers}{count}\n{numbers}")
}

fn file_of(text: &str) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(format!("{SKIPPED}{text}").as_bytes()).unwrap();
    file.seek(SeekFrom::Start(SKIPPED.len() as u64)).unwrap();
    file
}

#[test]
fn a_file_is_solved_from_its_offset_to_its_end() {
    for task in [Threshold, Pebbles, Cups] {
        let text = large_input(task);
        let expected = task.answers(text.as_bytes());
        for threads in [0, 1, 2, usize::MAX] {
            let (mut file, mut answers, mut progress) = (file_of(&text), Vec::new(), Vec::new());
            let options =
                Options::new().max_threads(threads).on_progress(|read| progress.push(read));
            task.run_on_file(&file, &mut answers, options).unwrap();
            assert_same_lines(str::from_utf8(&answers).unwrap(), &expected);
            assert!(progress.len() > 20 && progress.is_sorted(), "{progress:?}");
            assert_eq!(progress.last(), Some(&(text.len() as u64)));
            assert_eq!(file.stream_position().unwrap(), file.metadata().unwrap().len());
        }
    }
}

#[test]
fn a_fault_has_the_line_that_it_has_in_a_stream() {
    for task in [Threshold, Pebbles, Cups] {
        let text = large_input(task);
        for place in [text.len() / 4, text.len() * 3 / 4] {
            let text = format!("{}?{}", &text[..place], &text[place..]);
            let error = task.run_on_file(&file_of(&text), io::sink(), Options::new()).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::NotANumber);
            assert_eq!(error.to_string(), task.fault(text.as_bytes()).to_string());
        }
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_is_a_file_too() {
    let (reader, mut writer) = io::pipe().unwrap();
    writer.write_all(b"2\n5 4 2\n1\n9\n").unwrap();
    drop(writer);
    let (mut answers, mut lines) = (Vec::new(), Vec::new());
    let options = Options::new().on_warning(|warning| lines.push(warning.line()));
    let pipe = File::from(std::os::fd::OwnedFd::from(reader));
    Threshold.run_on_file(&pipe, &mut answers, options).unwrap();
    assert_eq!((answers, lines), (b"1\n2\n".into(), vec![2]));
}
