//! Fed a byte at a time, a [`Reader`] never holds a whole chunk, so it uses the plain rules alone.
//! That is the twin which every kernel must match.

use std::io::{self, Read};
use std::sync::Mutex;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::seeded;
use crate::Error;
use crate::helper::{lock, unwrap};
use crate::text::kernels::{MARGIN, Slots};
use crate::text::{BATCH, Field, Kernel, Notation, QUERY_COUNT, Reader, Writer};

const WHOLE: Field = Field::whole("whole", 1, 100_000_000_000_000_000);
const DECIMAL: Field =
    Field { notation: Notation::Hundredths, ..Field::whole("decimal", 0, 999_999) };
/// A query that is in range and has no answer.
const UNANSWERED: u64 = 4200;
/// Each notation, with tokens of the shapes that no kernel may leave to the plain reader.
const ORDINARY: [(Field, &[&str]); 2] = [
    (WHOLE, &["7", "31", "012", "1000000000", "12345678", "200000000000000", "987654321"]),
    (DECIMAL, &["0", "9999.99", "4.3", "12,75", "605", ".5", "5.", "1234", "0.2999999999"]),
];

/// Gives at most `most` bytes in a read.
struct Pieces<'a> {
    text: &'a [u8],
    most: usize,
}

impl Read for Pieces<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.text.by_ref().take(self.most as u64).read(bytes)
    }
}

#[derive(Debug, PartialEq)]
struct Outcome {
    values: Vec<u64>,
    /// The queries, or the error with its line and its excerpt up to the end of the mark.
    queries: Result<Vec<u64>, String>,
    warning: Option<String>,
}

/// Reads N, N values, Q and Q queries.
fn read(kernel: Kernel, mut input: impl Read, field: &Field) -> Outcome {
    let (mut values, queries, mut sink) = (Vec::new(), Mutex::new(Vec::new()), io::sink());
    let mut reader = Reader::new(&mut input, kernel).unwrap();
    let mut writer = Writer::new(&mut sink, kernel);
    let result = reader.number(&Field::whole("N", 0, 1 << 30)).and_then(|count| {
        reader.values(count, field, [&mut values, &mut Vec::new()], |values, batch| {
            values.extend(batch);
            Ok(())
        })?;
        let answer = |batch: &[u64], _: &mut [u32], _: &mut ()| {
            lock(&queries).extend(batch);
            let unanswered = batch.iter().position(|&query| query == UNANSWERED);
            unanswered.map_or(Ok(()), |index| Err((index, "another")))
        };
        reader.answer_queries(&QUERY_COUNT, field, &mut writer, answer, |_| ())?;
        reader.end()
    });
    let queries = result.map(|()| unwrap(queries)).map_err(|error| {
        let Error::Input(error) = error else { panic!("{error}") };
        let (excerpt, marked) = error.excerpt();
        format!("{error} at {marked:?} of {:?}", &excerpt[..marked.end])
    });
    Outcome { values, queries, warning: reader.miscount().map(|warning| warning.to_string()) }
}

fn read_plainly(text: &[u8], field: &Field) -> Outcome {
    read(Kernel::Portable, Pieces { text, most: 1 }, field)
}

/// Checks every kernel on reads of `most` bytes, and returns what they all agree on.
fn agreed(text: &[u8], field: &Field, most: usize) -> Outcome {
    let expected = read_plainly(text, field);
    for kernel in Kernel::available() {
        let found = read(kernel, Pieces { text, most }, field);
        assert_eq!(found, expected, "{kernel:?} on \"{}\"", text.escape_ascii());
    }
    expected
}

/// `count` tokens, taken in turn, each after a `blank`.
fn list(tokens: &[&str], count: usize, blank: &str) -> String {
    tokens.iter().cycle().take(count).flat_map(|&token| [blank, token]).collect()
}

/// An input whose first value is followed by `shift` more blanks, `token`, and ordinary values.
fn around(token: &str, shift: usize) -> Vec<u8> {
    format!("102\n1 {:shift$}{token}{}\n0\n", "", list(&["1"], 100, " ")).into()
}

/// Without this, kernels that declined everything would pass the other tests.
#[test]
fn kernels_take_ordinary_text() {
    for (field, tokens) in ORDINARY {
        for blank in [" ", "\n", "\r\n", "\r", "\t", " \r\n\r\n"] {
            let text = list(tokens, 2 * BATCH, blank);
            let expected = read_plainly(format!("{BATCH}{text}").as_bytes(), &field).values;
            let text = format!("{:?<MARGIN$}{text}", "");
            for kernel in Kernel::available() {
                let mut slots = Slots::new();
                let run = kernel.read(text.as_bytes(), &field, BATCH, &mut slots);
                assert!(run.all_fine && run.count > BATCH / 2, "{kernel:?}, {blank:?}");
                assert_eq!(slots.numbers[..run.count], expected[..run.count], "{kernel:?}");
            }
        }
    }
}

#[test]
fn every_size_is_read_exactly() {
    let sizes = Vec::from_iter(0..=DECIMAL.max);
    let lines = sizes.iter().map(|size| format!("{}.{:02}\n", size / 100, size % 100));
    let text = format!("{}\n{}0\n", sizes.len(), String::from_iter(lines));
    for kernel in Kernel::available() {
        assert!(read(kernel, text.as_bytes(), &DECIMAL).values == sizes, "{kernel:?}");
    }
}

#[test]
fn every_byte_at_every_place_of_a_chunk() {
    for (field, tokens) in ORDINARY {
        let clean = format!("70{}\n0\n", list(tokens, 70, "\n"));
        for place in 60..130 {
            for byte in 0..=u8::MAX {
                let mut text = clean.clone().into_bytes();
                text[place] = byte;
                agreed(&text, &field, usize::MAX);
            }
        }
    }
}

#[test]
fn every_short_token() {
    let mut tokens = vec![String::new()];
    for _ in 0..6 {
        tokens = tokens
            .iter()
            .flat_map(|start| ["0", "7", ".", ","].map(|end| [start, end].concat()))
            .collect();
        for (index, token) in tokens.iter().enumerate() {
            // Most lie across the end of a chunk.
            agreed(&around(token, 56 + index % 7), &DECIMAL, usize::MAX);
        }
    }
}

#[test]
fn awkward_tokens_at_every_place_of_a_chunk() {
    let short = "0 +5 -5 10000 09999.99 1234,567 1,2345 1234.567.8 1\u{A0}234 1\u{A0}23 \
        999999999999999 1000000000000000 100000000000000001 18446744073709551617";
    let long = [15, 16, 63, 64, 127, 1021, 1022, 1023, 1024].map(|zeros| "0".repeat(zeros));
    let long = long
        .iter()
        .flat_map(|zeros| ["#1", "1#1", "1.#1", "1.#."].map(|form| form.replace('#', zeros)));
    for token in short.split(' ').map(String::from).chain(long) {
        for shift in 0..64 {
            for field in [WHOLE, DECIMAL] {
                let outcome = agreed(&around(&token, shift), &field, usize::MAX);
                assert!(token.len() <= 1024 || outcome.queries.is_err());
            }
        }
    }
}

#[test]
fn every_read_split() {
    for ((field, tokens), unanswered) in ORDINARY.into_iter().zip(["4200", "42"]) {
        let (values, queries) = (list(tokens, 60, " "), list(tokens, 60, "\r\n"));
        for last in ["1", "1\x1A", "1\u{202F}", "1\u{202F}234", "1 1", "x", "", unanswered] {
            let text = format!("60\r\n{values}\r\n121{queries}{queries}\r\n{last}\r\n");
            let expected = read_plainly(text.as_bytes(), &field);
            for split in 0..text.len() {
                let (first, second) = text.as_bytes().split_at(split);
                for kernel in Kernel::available() {
                    let found = read(kernel, first.chain(second), &field);
                    assert_eq!(found, expected, "{kernel:?}, {last:?}, split at {split}");
                }
            }
        }
    }
}

#[test]
fn an_early_end_behind_blank_lines() {
    for (field, tokens) in ORDINARY {
        let text = format!("500{}{}", list(tokens, 100, "\n"), "\n".repeat(200));
        let error = agreed(text.as_bytes(), &field, usize::MAX).queries.unwrap_err();
        assert!(error.starts_with("line 101:"), "{error}");
    }
}

/// A valid input, made of tokens that match `pattern`.
fn input(pattern: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let blank = select(&[" ", " ", "\n", "\n", "\r\n", "\r", "\t", "  \n\n"][..]);
    let token = proptest::string::string_regex(pattern).unwrap().boxed();
    let list = vec((blank, token), 0..200).prop_map(|items| {
        let count = items.len().to_string();
        items.iter().fold(count, |text, (blank, token)| text + blank + token)
    });
    (list.clone(), select(&[" ", "\n"][..]), list)
        .prop_map(|(values, blank, queries)| (values + blank + &queries).into())
}

fn any_input() -> impl Strategy<Value = (Field, Vec<u8>)> {
    prop_oneof![
        (Just(WHOLE), input("[1-35-9][0-9]{0,14}")),
        (Just(WHOLE), input("[1-9]")),
        (Just(DECIMAL), input(r"[0-35-9]{1,4}(\.[0-9]{0,9}|,[0-9]{0,2})?")),
    ]
}

/// Stray bytes, or [`UNANSWERED`] in either notation.
const DAMAGE: &str = "[0-9.,+ \r\n\0\x1A\u{A0}e-]{0,3}| 42 | 4200 ";

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn valid_inputs((field, text) in any_input(), most in 1..4000_usize) {
        prop_assert!(agreed(&text, &field, most).queries.is_ok());
    }

    #[test]
    fn corrupted_inputs(
        (field, mut text) in any_input(),
        edits in vec((any::<Index>(), 0..4_usize, DAMAGE), 1..3),
        most in 1..4000_usize,
    ) {
        for (place, removed, inserted) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + removed), inserted.bytes());
        }
        agreed(&text, &field, most);
    }
}
