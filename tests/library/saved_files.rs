//! However a file was saved, and wherever reads split it, it gives the clean file's answers.

use std::io::Read;

use crate::support::Task::{self, Cups, Pebbles, Threshold};
use crate::support::{assert_same_lines, every_split, in_pieces, lines, repeated, row};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
}

fn prefixed(text: &str, prefix: &str) -> Vec<u8> {
    text.split_inclusive([' ', '\n']).flat_map(|number| [prefix, number]).collect::<String>().into()
}

fn saved_forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let crlf = clean.replace('\n', "\r\n");
    let mixed = clean.lines().zip(["\n", "\r", "\r\n"].into_iter().cycle());
    vec![
        ("CRLF", crlf.clone().into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("mixed line ends", mixed.flat_map(<[_; 2]>::from).collect::<String>().into()),
        ("no final newline", clean.trim_end().into()),
        ("blank lines", format!("\n\n{}", clean.replace('\n', "\n\n \n")).into()),
        ("tabs", clean.replace(' ', "\t").replace('\n', "\t\n").into()),
        ("more spaces", clean.replace(' ', "   ").replace('\n', "  \n ").into()),
        ("no-break spaces", clean.replace(' ', "\u{A0}\u{A0}").replace('\n', "\u{A0}\n").into()),
        ("narrow spaces", clean.replace(' ', " \u{202F}").replace('\n', "\n\u{2007}").into()),
        ("one line", clean.replace('\n', " ").into()),
        ("one ended line", (clean.replace('\n', " ") + "\n\n").into()),
        ("UTF-8 mark", format!("\u{FEFF}{clean}").into()),
        ("UTF-16 LE", utf16(&crlf, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&crlf, u16::to_be_bytes)),
        (
            "UTF-16, not ASCII",
            utf16(&(clean.replace('\n', "\u{202F}\n") + "\x1A"), u16::to_le_bytes),
        ),
        ("Ctrl-Z", format!("{crlf}\x1A").into()),
        ("Ctrl-Z after a digit", format!("{}\x1A", clean.trim_end()).into()),
        ("Ctrl-Z on a line", format!("{crlf}\x1A\r\n").into()),
        ("leading zeros", prefixed(clean, "00")),
        ("many leading zeros", prefixed(clean, &"0".repeat(20))),
        ("plus signs", prefixed(clean, "+")),
    ]
}

/// An input for each task, with `count` values and as many queries.
fn clean_inputs(count: u64) -> [(Task, String); 3] {
    let up_to = |most: u64| Vec::from_iter((0..count).map(|i| i * i * 7919 % most + 1));
    let sizes =
        lines(up_to(999_999).iter().map(|size| format!("{}.{:02}", size / 100, size % 100)));
    let (values, thresholds) = (up_to(1_000_000_000), up_to(count * 1000));
    [
        (Threshold, format!("{count}\n{}\n{count}\n{}", row(&values), lines(thresholds))),
        (Pebbles, format!("{count}\n{sizes}{count}\n{sizes}")),
        (Cups, format!("{count} 2000\n{}\n{count}\n{}", row(&up_to(2000)), lines(up_to(count)))),
    ]
}

#[test]
fn small_files_at_every_split() {
    for (task, clean) in clean_inputs(3) {
        let expected = task.answers(clean.as_bytes());
        for (form, text) in saved_forms(&clean) {
            for (split, input) in every_split(&text).enumerate() {
                assert_eq!(task.answers(input), expected, "{task:?}, {form}, split at {split}");
            }
        }
    }
}

#[test]
fn large_files() {
    for (task, clean) in clean_inputs(30_000) {
        let expected = task.answers(clean.as_bytes());
        for (form, text) in saved_forms(&clean) {
            for most in [u64::MAX, 4099] {
                assert!(task.answers(in_pieces(&text, most)) == expected, "{task:?}, {form}");
            }
        }
    }
}

#[test]
fn spellings_of_a_size() {
    let longest = format!("0.29{}", "9".repeat(1020));
    let spellings: [(&str, &[&str]); 5] = [
        ("4.30", &["4.3", "4,3", "4,30", "4.309", "4,3099", "+4.3", "000004.3"]),
        ("0.50", &[".5", ",5", "+.5", ",500", "0.5"]),
        ("5.00", &["5", "5.", "5,", "5.009"]),
        ("0.29", &["0.29", &longest]),
        ("9999.99", &["9999.999999999999999999"]),
    ];
    // A query is refused unless it is the same size as the pebble.
    for (size, spellings) in spellings {
        for spelling in spellings {
            let input = format!("1\n{size}\n100\n{}", lines([spelling; 100]));
            assert_same_lines(
                &Pebbles.answers(input.as_bytes()),
                &(lines([1; 100]) + "LYGIOSIOS\n"),
            );
        }
    }
}

#[test]
fn a_lone_no_break_space_separates_unless_three_digits_follow() {
    for input in every_split("4\n1\u{A0}2\u{A0}34\u{A0}5678\n1\n5715".as_bytes()) {
        assert_eq!(Threshold.answers(input), "4\n");
    }
}

#[test]
fn blanks_may_fill_many_reads() {
    for blank in [" ", "\r\n", "\u{A0}"] {
        let gap = || repeated(blank, 300_000);
        let input = gap().chain(&b"2\n3"[..]).chain(gap()).chain(&b"4\n1\n5"[..]).chain(gap());
        assert_eq!(Threshold.answers(input), "2\n");
    }
}
