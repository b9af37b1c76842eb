//! Each fault is refused with its line, its field and its place.

use std::io::{self, BufWriter, ErrorKind, Read};

use olymp::{Error, InputError};

use crate::support::Task::{self, Cups, Pebbles, Threshold};
use crate::support::{every_split, reader, repeated};

/// The excerpt, with brackets around the marked place.
fn shown(error: &InputError) -> String {
    let (text, at) = error.excerpt();
    format!("{}[{}]{}", &text[..at.start], &text[at.clone()], &text[at.end..])
}

/// Brackets in `marked` show where the fault is; the message must hold each of `phrases`.
#[track_caller]
fn assert_fault(task: Task, marked: &str, phrases: &[&str]) {
    let (before, _) = marked.split_once('[').unwrap();
    let line = before.split('\n').count();
    for line_end in ["\n", "\r\n", "\r"] {
        let text = marked.replace(['[', ']'], "").replace('\n', line_end);
        let error = task.fault(text.as_bytes());
        let expected = marked.lines().nth(line - 1).unwrap().escape_debug().to_string();
        assert_eq!((error.line(), shown(&error)), (line as u64, expected));
        assert!(phrases.iter().all(|phrase| error.message().contains(phrase)), "{error}");
        for input in every_split(text.as_bytes()) {
            assert_eq!(task.fault(input).to_string(), error.to_string());
        }
    }
}

#[test]
fn a_message_names_the_line_the_field_the_expected_and_the_found() {
    assert_eq!(
        Cups.fault(&b"2 5\n1 7\n0\n"[..]).to_string(),
        "line 2: amount 2 of 2: expected a whole number from 0 to 5 (the capacity), found `7`"
    );
}

#[test]
fn each_fault_has_its_kind_and_converts_to_an_io_error() {
    use olymp::ErrorKind::*;
    let too_long = "1".repeat(1025);
    let cases = [
        ("1 x", NotANumber, ErrorKind::InvalidData),
        ("1 1,234", ThousandsMark, ErrorKind::InvalidData),
        ("1 1\u{A0}234", ThousandsMark, ErrorKind::InvalidData),
        (&too_long, TokenTooLong, ErrorKind::InvalidData),
        ("1 10000", OutOfRange, ErrorKind::InvalidData),
        ("1 5 1 6", Absent, ErrorKind::InvalidData),
        ("1 5 1", EarlyEnd, ErrorKind::UnexpectedEof),
        ("1 5 1 5 5", TrailingText, ErrorKind::InvalidData),
    ];
    let of_text =
        cases.map(|(text, kind, io)| (Error::Input(Pebbles.fault(text.as_bytes())), kind, io));
    let others = [
        (olymp::cups::Cups::new(0, []).unwrap_err(), OutOfRange, ErrorKind::InvalidInput),
        (Error::OutOfMemory, OutOfMemory, ErrorKind::OutOfMemory),
    ];
    for (error, kind, io_kind) in of_text.into_iter().chain(others) {
        assert_eq!(error.kind(), kind);
        let converted = io::Error::from(error);
        assert_eq!(converted.kind(), io_kind);
        assert_eq!(converted.downcast::<Error>().unwrap().kind(), kind);
    }
    let cause = || io::Error::from_raw_os_error(5);
    for (error, kind) in [(Error::Read(cause()), Read), (Error::Write(cause()), Write)] {
        assert_eq!((error.kind(), io::Error::from(error).raw_os_error()), (kind, Some(5)));
    }
}

#[test]
fn not_a_number() {
    for token in ["x", "1e3", "nan", "inf", "0x1F", "-1", "+", "++1", "1+", ".", "1.2.3", "1;", "٣"]
    {
        let found = format!("found `{token}`");
        assert_fault(Threshold, &format!("3\n1 [{token}] 2\n1\n1\n"), &["value 2 of 3", &found]);
        assert_fault(Pebbles, &format!("1\n1\n1\n[{token}]\n"), &["queried size 1 of 1", &found]);
    }
    assert_fault(Threshold, "1\n[2.0]\n1\n1\n", &["value 1 of 1", "a whole number"]);
    assert_fault(Pebbles, "[1.0]\n1\n0\n", &["N (the number of pebbles)"]);
    assert_fault(Cups, "2 5\n1 [2\0]\n0\n", &["amount 2 of 2", "NUL"]);
    assert_fault(Cups, "2 5\n1 [\x1A] 2\n0\n", &["amount 2 of 2"]);
    assert_fault(Cups, "1 5\n[\x1Bc]\n0\n", &[r"`\u{1b}c`"]);
}

#[test]
fn wrong_encodings() {
    let cases: [(&[u8], &str); 5] = [
        (b"1\0\n\x001\0", "UTF-16 needs a byte order mark"),
        (b"2\n1\xA02\n", r"found `1\xa02`; save the file as UTF-8"),
        (b"\xEF\xBB", r"found `\xef\xbb`"),
        (b"\xFF\xFE1\0\n\x001", "found `\u{FFFD}`"),
        (b"\xFF\xFE1\0\n\0\0\xD8", "found `\u{FFFD}`"),
    ];
    for (text, phrase) in cases {
        for error in every_split(text).map(|input| Threshold.fault(input)) {
            assert!(error.message().contains(phrase), "{error}");
        }
    }
}

#[test]
fn thousands_marks() {
    assert_fault(Pebbles, "1\n[1,234]\n0\n", &["size 1 of 1", "comma could be a thousands mark"]);
    assert_fault(Threshold, "1\n[1,000,000]\n1\n1\n", &["comma could be a thousands mark"]);
    let advice = ["no-break space could be a thousands mark"];
    assert_fault(Pebbles, "2\n[1,5\u{A0}234]\n0\n", &advice);
    assert_fault(Threshold, "2\n[1\u{A0}234]\n1\n1\n", &advice);
    assert_fault(Threshold, "1\n5000\n1\n[1\u{202F}234]", &advice);
    assert_fault(Pebbles, "2\n[1\u{2007}234,5]\n0\n", &advice);
}

#[test]
fn out_of_range() {
    let cases = [
        (Threshold, "[0]\n1\n1\n", "N (the number of tasks)", "1 to 100000000,"),
        (Threshold, "[100000001]\n", "N (the number of tasks)", "1 to 100000000,"),
        (Threshold, "2\n1 [0]\n1\n1\n", "value 2 of 2", "1 to 1000000000,"),
        (Threshold, "1\n[1000000001]\n1\n1\n", "value 1 of 1", "1 to 1000000000,"),
        (Threshold, "1\n5\n[0]\n", "Q (the number of queries)", "1 to 1000000000,"),
        (Threshold, "2\n2 5\n2\n7\n[8]\n", "threshold 2 of 2", "1 to 7 (the total)"),
        (Threshold, "1\n5\n1\n[0]\n", "threshold 1 of 1", "1 to 5 (the total)"),
        (Pebbles, "[1000000001]\n", "N (the number of pebbles)", "0 to 1000000000,"),
        (Pebbles, "1\n[10000]\n0\n", "size 1 of 1", "0 to below 10000"),
        (Pebbles, "1\n1\n[1000000001]\n", "Q (the number of queries)", "0 to 1000000000,"),
        (Pebbles, "1\n1\n3\n1\n[1.01]\nx\n", "queried size 2 of 3", "one of the N sizes"),
        (Pebbles, "0\n1\n[0]\n", "queried size 1 of 1", "one of the N sizes"),
        (Cups, "[0] 2000\n", "N (the number of cups)", "1 to 1000000000,"),
        (Cups, "[1000000001] 5\n", "N (the number of cups)", "1 to 1000000000,"),
        (Cups, "1 [0]\n0\n0\n", "P (the capacity)", "1 to 1000000000,"),
        (Cups, "1 [1000000001]\n0\n0\n", "P (the capacity)", "1 to 1000000000,"),
        (Cups, "2 5\n1 1\n1\n[0]\n", "queried cup 1 of 1", "1 to 2 (the number of cups)"),
        (Cups, "2 5\n1 1\n1\n[3]\n", "queried cup 1 of 1", "1 to 2 (the number of cups)"),
    ];
    for (task, marked, field, expected) in cases {
        assert_fault(task, marked, &[field, expected]);
    }
}

#[test]
fn numbers_that_would_wrap() {
    for number in [(1_u128 << 32) + 1, (1 << 62) + 1, (1 << 63) + 1, (1 << 64) + 1] {
        assert_fault(Threshold, &format!("[{number}]\n1\n1\n1\n"), &["N ("]);
        assert_fault(Threshold, &format!("1\n1\n1\n[{number}]\n"), &["threshold 1 of 1"]);
        assert_fault(Pebbles, &format!("1\n[{number}.5]\n0\n"), &["size 1 of 1"]);
    }
}

#[test]
fn an_early_end_is_shown_after_the_last_number() {
    let cases = [
        (Threshold, "[]", "N (the number of tasks)"),
        (Threshold, "[]\n\n", "N (the number of tasks)"),
        (Threshold, "5\n1 2 3[]", "value 4 of 5"),
        (Threshold, "5\n1 2 3[]\n", "value 4 of 5"),
        (Threshold, "100000000\n1[]\n \n\n\x1A", "value 2 of 100000000"),
        (Pebbles, "1000000000[]\n", "size 1 of 1000000000"),
        (Pebbles, "0[]\n", "Q (the number of queries)"),
        (Cups, "1 5\n1\n1000000000\n1[]\n", "queried cup 2 of 1000000000"),
    ];
    for (task, marked, field) in cases {
        assert_fault(task, marked, &[field, "found the end of the input"]);
    }
    let input = b"2000\n".chain(repeated("17\n", 1000)).chain(repeated("\n", 200_000));
    let error = Pebbles.fault(input);
    assert_eq!((error.line(), shown(&error)), (1001, "17[]".into()));
}

#[test]
fn anything_after_the_last_query() {
    let phrases = ["after the last query", "expected the end of the input"];
    assert_fault(Threshold, "1\n5\n1\n5 [5]\n", &phrases);
    assert_fault(Pebbles, "0\n0\n\n[LYGIOSIOS]\n", &phrases);
    assert_fault(Cups, "1 1\n1\n0\n[\x1A]\n1\n", &phrases);
}

#[test]
fn a_fault_deep_in_a_large_file() {
    for (token, line_end) in [("x", "\n"), ("10000", "\r\n"), ("2.51", "\r")] {
        let sizes = |count| format!("2.5{line_end}").repeat(count);
        let text = format!("1\n2.5\n300000\n{}{token}{line_end}{}", sizes(200_000), sizes(99_999));
        let error = Pebbles.fault(text.as_bytes());
        assert_eq!((error.line(), shown(&error)), (200_004, format!("[{token}]")));
        assert!(error.message().starts_with("queried size 200001 of 300000"), "{error}");
    }
}

#[test]
fn a_long_line_is_cut_between_letters() {
    let ones = "1 ".repeat(100);
    let error = Threshold.fault(format!("201\n{ones}x {ones}").as_bytes());
    assert_eq!(shown(&error), "...1 1 1 1 1 1 1 1 1 1 1 1 [x] 1 1 1 1 1 1 1 1 1 1 1 1...");
    let (spaces, letters) = ("\u{A0}".repeat(20), "ą".repeat(20));
    for text in [format!("{spaces} x"), format!("x {letters}"), format!("x{letters}")] {
        let excerpt = shown(&Threshold.fault(text.as_bytes()));
        assert!(excerpt.contains("...") && !excerpt.contains(r"\x"), "{excerpt}");
    }
}

#[test]
fn a_token_over_1024_bytes_is_refused_at_once() {
    let input = |width: usize| format!("1\n{:0width$}\n1\n7\n", 7);
    assert_eq!(Threshold.answers(input(1024).as_bytes()), "1\n");
    let endless = ["0", "\0", "ą"].map(|unit| Threshold.fault(repeated(unit, u64::MAX)));
    for error in endless.into_iter().chain([Threshold.fault(input(1025).as_bytes())]) {
        assert!(error.message().contains("more than 1024 bytes"), "{error}");
        assert!(error.excerpt().0.len() < 100);
    }
}

fn warnings(task: Task, input: impl Read) -> Vec<String> {
    let mut warnings = Vec::new();
    let _ = task.run(input, io::sink(), |warning| warnings.push(warning.to_string()));
    warnings
}

#[test]
fn a_miscounted_n_draws_a_warning() {
    let cases = [
        (Threshold, "2\n4 5 2\n1\n3\n", "line 2: Q was read", "too small"),
        (Pebbles, "1\n1 2\n1\n1\n", "line 2: Q was read", "too small"),
        (Cups, "2 5\n1 1 2\n1\n2\n", "line 2: Q was read", "too small"),
        (Threshold, "4\n4 5 6\n2\n1\n3\n", "line 3: the last value", "too large"),
        (Threshold, "6\n3 2 1 1\n4\n5\n2\n3\n6\n", "line 4: the last value", "too large"),
        // These also end in an error, which the warning explains.
        (Threshold, "2\n4 5 1\n1\n3\n", "line 2: Q was read", "too small"),
        (Threshold, "2 4 5 9 1\n1\n3\n", "line 1: Q was read", "too small"),
    ];
    for (task, text, start, guess) in cases {
        for found in every_split(text.as_bytes()).map(|input| warnings(task, input)) {
            let [warning] = &found[..] else { panic!("{text:?}: {found:?}") };
            assert!(warning.starts_with(start) && warning.contains(guess), "{warning}");
        }
    }
}

#[test]
fn a_failed_read_is_never_taken_for_the_end() {
    for text in [&b"2\n4 5\n1\n3\n"[..], b"\xFF\xFE1\0 \0"] {
        for length in 0..=text.len() {
            let input = text[..length].chain(reader(|_| Err(ErrorKind::TimedOut.into())));
            let result = Threshold.run(input, io::sink(), |warning| panic!("{warning}"));
            assert!(matches!(result, Err(Error::Read(why)) if why.kind() == ErrorKind::TimedOut));
        }
    }
}

#[test]
fn an_interrupted_read_is_retried_and_the_end_is_read_once() {
    let mut reads =
        [None, Some("1"), None, Some("\n5"), None, Some("\n1\n"), Some("5"), Some("")].into_iter();
    let input = reader(|bytes| match reads.next().expect("a read past the end") {
        Some(text) => text.as_bytes().read(bytes),
        None => Err(ErrorKind::Interrupted.into()),
    });
    assert_eq!(Threshold.answers(input), "1\n");
}

#[test]
fn a_failed_write_or_flush_is_reported() {
    let input = |count| io::Cursor::new(format!("1\n1\n{count}\n")).chain(repeated("1\n", count));
    for (count, room) in [(1, 0), (1, 5), (100_000, 10), (100_000, 199_999)] {
        let mut disk = vec![0; room];
        let result = Pebbles.run(input(count), BufWriter::new(&mut disk[..]), drop);
        assert!(matches!(result, Err(Error::Write(why)) if why.kind() == ErrorKind::WriteZero));
    }
}
