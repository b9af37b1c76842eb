//! Two threads against one. With blocks of a few bytes, every token comes to lie at an edge.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::seeded;
use crate::helper::Helper;
use crate::options::Threads;
use crate::text::source::Source;
use crate::text::threads::Team;
use crate::text::{Field, Kernel, Writer};
use crate::{Error, ErrorKind, Options, cups, pebbles, threshold};

#[derive(Debug, Clone, Copy)]
enum Task {
    Threshold,
    Pebbles,
    Cups,
}

impl Task {
    fn solve(self, input: &File, output: impl Write, options: Options) -> Result<(), Error> {
        match self {
            Self::Threshold => threshold::solve_file(input, output, options),
            Self::Pebbles => pebbles::solve_file(input, output, options),
            Self::Cups => cups::solve_file(input, output, options),
        }
    }
}

/// A file whose offset is at `text`, behind bytes that must not be read.
fn file_of(text: &[u8]) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(&[b"x 1\r", text].concat()).unwrap();
    file.seek_relative(-(text.len() as i64)).unwrap();
    file
}

/// Everything that a caller can see.
#[derive(Debug, PartialEq)]
struct Outcome {
    answers: String,
    error: Option<String>,
    warnings: Vec<String>,
}

fn outcome(task: Task, text: &[u8], threads: Threads) -> Outcome {
    let (mut answers, mut warnings) = (Vec::new(), Vec::new());
    let options = Options { threads, ..Options::new() };
    let options = options.on_warning(|warning| warnings.push(warning.to_string()));
    let result = task.solve(&file_of(text), &mut answers, options);
    let error = result.err().map(|error| format!("{error:?}"));
    Outcome { answers: String::from_utf8(answers).unwrap(), error, warnings }
}

/// Checks each size of block against one thread, and returns what they agree on.
#[track_caller]
fn agreed(task: Task, text: &[u8], block_sizes: &[usize]) -> Outcome {
    let expected = outcome(task, text, Threads::One);
    for &size in block_sizes {
        let found = outcome(task, text, Threads::Forced(size));
        assert_eq!(found, expected, "{task:?}, blocks of {size}: \"{}\"", text.escape_ascii());
    }
    expected
}

/// A valid input: the values are also the queries, but for cups, which asks for the first ones.
fn input(task: Task, values: &[String], [in_row, line_end]: [&str; 2]) -> String {
    let count = values.len();
    let (header, queries) = match task {
        Task::Cups => (" 999999999", Vec::from_iter((1..=count).map(|cup| cup.to_string()))),
        Task::Threshold | Task::Pebbles => ("", values.to_vec()),
    };
    let lines = [format!("{count}{header}"), values.join(in_row), count.to_string()];
    lines.into_iter().chain(queries).map(|line| line + line_end).collect()
}

fn any_input() -> impl Strategy<Value = (Task, String)> {
    let task_and_token = select(vec![
        (Task::Threshold, "[1-9][0-9]{0,8}"),
        (Task::Threshold, r"\+?0{0,20}[1-3]"),
        (Task::Pebbles, r"[0-9]{1,4}(\.[0-9]{0,18}|,[0-9]{0,2})?"),
        (Task::Pebbles, "[0-1]"),
        (Task::Cups, "[0-9]{1,9}"),
    ]);
    let blanks = select(vec![
        [" ", "\n"],
        ["\n", "\n"],
        ["\r\n", "\r\n"],
        [" ", " "],
        ["\u{A0}\t", "\r"],
        ["\u{202F}\u{A0}", " \r\n\n"],
    ]);
    task_and_token.prop_flat_map(move |(task, token)| {
        (vec(token, 1..700), blanks.clone(), select(&["", "", "\u{FEFF}"][..])).prop_map(
            move |(values, blanks, mark)| (task, mark.to_owned() + &input(task, &values, blanks)),
        )
    })
}

fn block_sizes() -> impl Strategy<Value = [usize; 2]> {
    [1..20_usize, 20..400]
}

/// Stray bytes, one more number, or a size that is in range.
const DAMAGE: &str = "[0-9.,+ \r\n\0\x1A\u{A0}e-]{0,3}| 1 | 42.42 |\u{A0}123 ";

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn valid_inputs((task, text) in any_input(), sizes in block_sizes()) {
        prop_assert_eq!(agreed(task, text.as_bytes(), &sizes).error, None);
    }

    #[test]
    fn corrupted_inputs(
        (task, text) in any_input(),
        edits in vec((any::<Index>(), 0..4_usize, DAMAGE), 1..3),
        sizes in block_sizes(),
    ) {
        let mut text = text.into_bytes();
        for (place, removed, inserted) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + removed), inserted.bytes());
        }
        agreed(task, &text, &sizes);
    }

    #[test]
    fn inputs_that_end_early(
        (task, text) in any_input(),
        end in any::<Index>(),
        padding in select(&[0, 1, 300][..]),
        sizes in block_sizes(),
    ) {
        let text = [&text.as_bytes()[..end.index(text.len())], &b"\n".repeat(padding)].concat();
        agreed(task, &text, &sizes);
    }
}

fn counting(count: usize) -> Vec<String> {
    Vec::from_iter((1..=count).map(|value| value.to_string()))
}

#[test]
fn an_odd_byte_or_the_end_at_every_place() {
    let text = input(Task::Threshold, &counting(70), [" ", "\r\n"]).into_bytes();
    for place in 0..text.len() {
        agreed(Task::Threshold, &text[..place], &[7]);
        for odd in ["x", "\x1A", "\u{A0}", "\r"] {
            agreed(
                Task::Threshold,
                &[&text[..place], odd.as_bytes(), &text[place..]].concat(),
                &[7],
            );
        }
    }
}

#[test]
fn miscounts_draw_the_same_warnings() {
    let text = input(Task::Threshold, &counting(300), [" ", "\n"]);
    for count in ["200", "299", "301", "302", "450"] {
        let text = text.replacen("300", count, 1);
        assert_eq!(agreed(Task::Threshold, text.as_bytes(), &[1, 30]).warnings.len(), 1, "{count}");
    }
}

#[test]
fn utf_16_is_left_to_one_thread() {
    let text = "\u{FEFF}".to_owned() + &input(Task::Cups, &counting(3000), [" ", "\n"]);
    let bytes = Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes));
    assert_eq!(agreed(Task::Cups, &bytes, &[10]).error, None);
}

#[test]
fn a_late_fault_leaves_the_same_answers_and_the_same_excerpt() {
    let values = Vec::from_iter((0..40_000).map(|index| format!("{}.5", index % 5000)));
    let text = input(Task::Pebbles, &values, [" ", " "]);
    let mut ends_of_reads = Vec::new();
    let options =
        Options::new().max_threads(1).on_progress(|read| ends_of_reads.push(read as usize));
    Task::Pebbles.solve(&file_of(text.as_bytes()), io::sink(), options).unwrap();
    let end_of_a_read = ends_of_reads[ends_of_reads.len() - 2];
    for place in (end_of_a_read - 40..end_of_a_read + 8).filter(|&at| text[at..].starts_with('5')) {
        let text = format!("{}x{}", &text[..place], &text[place + 1..]);
        for text in [text.replace(".x", ".6"), text] {
            let outcome = agreed(Task::Pebbles, text.as_bytes(), &[5000]);
            assert!(outcome.error.is_some() && !outcome.answers.is_empty());
        }
    }
}

#[test]
fn counts_of_two_threads_that_pass_a_byte_only_together() {
    let values = Vec::from_iter((0..120_000).map(|index| (index % 400).to_string()));
    let text = input(Task::Pebbles, &values, ["\n", "\n"]);
    assert_eq!(agreed(Task::Pebbles, text.as_bytes(), &[100, 3000]).error, None);
}

#[test]
fn a_file_that_shrinks_is_an_error() {
    let text = input(Task::Threshold, &counting(30_000), [" ", "\n"]);
    let length = text.len() as u64;
    for threads in [Threads::One, Threads::Forced(1000)] {
        // The last keeps every token, and only cuts the last one short.
        for (when, kept) in [(0, 0), (9000, 20_000), (length / 2, length - 9000), (0, length + 2)] {
            let file = file_of(text.as_bytes());
            let shrink = |read| _ = (read > when).then(|| file.set_len(kept).unwrap());
            let options = Options { threads, ..Options::new().on_progress(shrink) };
            let error = Task::Threshold.solve(&file, io::sink(), options).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Read, "{threads:?}, to {kept} at {when}");
        }
    }
}

#[test]
fn a_failed_write_stops_both_threads() {
    let text = input(Task::Cups, &counting(100_000), [" ", "\n"]);
    let options = Options { threads: Threads::Forced(1000), ..Options::new() };
    let error = Task::Cups.solve(&file_of(text.as_bytes()), &mut [0; 70_000][..], options);
    assert_eq!(error.unwrap_err().kind(), ErrorKind::Write);
}

const LIST: u64 = 20_000;

/// A team at the start of [`LIST`] numbers that count from 1, and more text behind them.
fn with_team(test: impl FnOnce(Team)) {
    let file =
        file_of(format!(" {}{}", counting(LIST as usize).join(" "), " x".repeat(99)).as_bytes());
    let source = &Source::new(&file, &|_| ());
    let field = &Field::whole("number", 1, LIST);
    let (kernel, start) = (Kernel::best(), source.offset());
    let end = file.metadata().unwrap().len();
    test(Team { source, kernel, block_size: 200, field, start, end, most: LIST });
}

/// Whether `condition` came true in time.
fn wait_for(condition: impl Fn() -> bool) -> bool {
    let deadline = Instant::now() + Duration::from_secs(20);
    while !condition() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(1));
    }
    condition()
}

/// Without this and the next, threads that declined everything would pass the other tests.
#[test]
fn both_threads_take_values() {
    with_team(|team| {
        let sums = [0, 0].map(AtomicU64::new);
        let [mut first, mut second] = [0, 1].map(|thread| {
            let sums = &sums;
            move |values: &[u64]| {
                sums[thread].fetch_add(values.iter().sum(), Relaxed);
                assert!(wait_for(|| sums[1 - thread].load(Relaxed) > 0), "the other does nothing");
                Ok(())
            }
        });
        let taken = team
            .read_values(&mut Helper::start().unwrap(), [&mut first, &mut second])
            .unwrap()
            .numbers;
        assert!(taken > LIST - 300, "{taken}");
        assert_eq!(sums.map(AtomicU64::into_inner).iter().sum::<u64>(), (1..=taken).sum());
    });
}

#[test]
fn the_helper_takes_queries_and_the_caller_goes_on_when_it_stalls() {
    with_team(|team| {
        let caller = thread::current().id();
        let [helped, added_up] = [0, 0].map(AtomicU64::new);
        let answer = |queries: &[u64], answers: &mut [u32], summary: &mut Vec<u64>| {
            if thread::current().id() == caller {
                assert!(wait_for(|| helped.load(Relaxed) > 0), "the helper does nothing");
            } else if helped.fetch_add(1, Relaxed) == 0 {
                assert!(wait_for(|| added_up.load(Relaxed) > LIST / 2), "the caller waits");
            }
            answers.iter_mut().zip(queries).for_each(|(answer, &query)| *answer = query as u32);
            summary.extend(queries);
            true
        };
        let mut add_up = |queries: Vec<u64>| {
            queries.iter().for_each(|&query| assert_eq!(query, added_up.fetch_add(1, Relaxed) + 1));
        };
        let mut text = Vec::new();
        let mut writer = Writer::new(&mut text, team.kernel);
        let mut helper = Helper::start().unwrap();
        let done = team.answer_queries(&mut helper, &answer, &mut add_up, &mut writer).unwrap();
        writer.finish().unwrap();
        assert!(done.numbers > LIST - 100, "{done:?}");
        assert_eq!(done.numbers, added_up.into_inner());
        assert!(text == (counting(done.numbers as usize).join("\n") + "\n").as_bytes());
    });
}

#[test]
fn answers_that_overfill_a_sheet() {
    // The long tail makes the queries look long, so blocks of short ones are not made smaller.
    let queries = "1\n".repeat(40_000) + &format!("{:0>100}\n", 1).repeat(4000);
    let text = format!("1 999999999\n999999999\n44000\n{queries}");
    let outcome = agreed(Task::Cups, text.as_bytes(), &[9000]);
    assert!(outcome.error.is_none() && outcome.answers == "999999999\n".repeat(44_000));
}

#[test]
fn a_panic_in_the_callers_code_leaves_no_thread_waiting() {
    let text = input(Task::Cups, &counting(100_000), [" ", "\n"]);
    let length = text.len() as u64;
    for place in [length / 4, length * 3 / 4] {
        let file = file_of(text.as_bytes());
        let solving = thread::spawn(move || {
            let options = Options::new().on_progress(|read| assert!(read < place, "on purpose"));
            Task::Cups.solve(
                &file,
                io::sink(),
                Options { threads: Threads::Forced(1000), ..options },
            )
        });
        assert!(wait_for(|| solving.is_finished()) && solving.join().is_err());
    }
}
