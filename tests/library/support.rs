use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};

use olymp::{Error, InputError, Options, Warning};
use proptest::test_runner::{Config, RngSeed};

#[derive(Debug, Clone, Copy)]
pub enum Task {
    Threshold,
    Pebbles,
    Cups,
}

impl Task {
    pub fn run(
        self,
        input: impl Read,
        output: impl Write,
        warn: impl FnMut(Warning),
    ) -> Result<(), Error> {
        match self {
            Self::Threshold => olymp::threshold::solve_with_warnings(input, output, warn),
            Self::Pebbles => olymp::pebbles::solve_with_warnings(input, output, warn),
            Self::Cups => olymp::cups::solve_with_warnings(input, output, warn),
        }
    }

    pub fn run_on_file(
        self,
        input: &File,
        output: impl Write,
        options: Options,
    ) -> Result<(), Error> {
        match self {
            Self::Threshold => olymp::threshold::solve_file(input, output, options),
            Self::Pebbles => olymp::pebbles::solve_file(input, output, options),
            Self::Cups => olymp::cups::solve_file(input, output, options),
        }
    }

    /// The answers to an input that must draw no error and no warning.
    #[track_caller]
    pub fn answers(self, input: impl Read) -> String {
        let mut output = Vec::new();
        self.run(input, &mut output, |warning| panic!("{self:?}: {warning}")).unwrap();
        String::from_utf8(output).unwrap()
    }

    /// The fault of an input that must have one.
    #[track_caller]
    pub fn fault(self, input: impl Read) -> InputError {
        match self.run(input, io::sink(), drop) {
            Err(Error::Input(error)) => error,
            other => panic!("{self:?}: expected bad input, found {other:?}"),
        }
    }
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn lines(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| format!("{item}\n")).collect()
}

pub fn row(items: &[impl Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// The text in two reads, split at every place, and then a byte at a time.
pub fn every_split(text: &[u8]) -> impl Iterator<Item = Box<dyn Read + '_>> {
    let in_two = (0..text.len()).map(|at| Box::new(text[..at].chain(&text[at..])) as _);
    in_two.chain([Box::new(in_pieces(text, 1)) as _])
}

pub fn in_pieces(mut text: &[u8], most: u64) -> impl Read {
    reader(move |bytes| text.by_ref().take(most).read(bytes))
}

/// `unit` so many times over, with little of it in memory.
pub fn repeated(unit: &str, times: u64) -> impl Read + use<> {
    let mut block = io::Cursor::new(unit.repeat(10_000));
    let endless = reader(move |bytes| {
        block.set_position(block.position() % block.get_ref().len() as u64);
        block.read(bytes)
    });
    endless.take(times.saturating_mul(unit.len() as u64))
}

pub fn reader(read: impl FnMut(&mut [u8]) -> io::Result<usize>) -> impl Read {
    struct Reader<F>(F);
    impl<F: FnMut(&mut [u8]) -> io::Result<usize>> Read for Reader<F> {
        fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
            self.0(bytes)
        }
    }
    Reader(read)
}

/// Names the first wrong line, where `assert_eq!` would print megabytes.
#[track_caller]
pub fn assert_same_lines(found: &str, expected: &str) {
    for (line, (found, expected)) in (1..).zip(found.split('\n').zip(expected.split('\n'))) {
        assert_eq!(found, expected, "line {line}");
    }
    assert_eq!(found.len(), expected.len());
}
