//! What a pupil may see of a failure, so that a task's secret tests stay secret.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::results::Graded;
use crate::diagnose::{Example, Finding};
use crate::judge::tokens;
use crate::speech::Locale;

/// So many words in a row are taken for a piece of one of our own messages.
const PHRASE_WORDS: usize = 3;
/// A value of this length may tell which test it is from.
const TELLING_BYTES: usize = 5;
const GAP: &str = "…";

impl Graded {
    /// Whether the first failure is one that the pupil can repeat: on a sample, or in compiling.
    pub fn has_public_failure(&self) -> bool {
        self.judgement.failures.first().is_none_or(|failed| failed.test.is_sample)
    }

    /// The small failing input, unless it is a secret test or keeps a telling value of one.
    pub fn public_example(&self) -> Option<&Example> {
        let example = self.diagnosis.example.as_ref()?;
        let (jury, pair) = (&self.judgement.submission.jury, &example.counterexample.pair);
        let tests = &jury.problem.tests;
        if !self.has_secrets() || pair.place.is_some_and(|place| tests[place].is_sample) {
            return Some(example);
        }
        let mut telling = HashSet::<_>::from_iter(tokens(&pair.input));
        telling.retain(|token| token.len() >= TELLING_BYTES);
        for sample in tests.iter().filter(|test| test.is_sample) {
            tokens(&jury.read(&sample.input).ok()?)
                .for_each(|known| telling.retain(|it| *it != known));
        }
        let gives_away = |secret: Vec<u8>| {
            tokens(&secret).eq(tokens(&pair.input))
                || tokens(&secret).any(|it| telling.contains(it))
        };
        let mut secrets = tests.iter().filter(|test| !test.is_sample);
        let is_secret =
            pair.place.is_some() || secrets.any(|it| jury.read(&it.input).map_or(true, gives_away));
        (!is_secret).then_some(example)
    }

    /// A finding may quote a test, or what the program has said about one. So where there are
    /// secrets, only that stays which is known to come from our messages or from the source.
    pub fn public_text(&self, finding: &Finding) -> String {
        let source = self.judgement.submission.solution.source().map_or("", |it| &it.text);
        if !self.has_secrets() || self.judgement.compile_error.is_some() {
            return finding.text.clone();
        }
        // A change is made of the source's own words, and of a few such as `long` and `1`.
        let known = || words_of(source).chain(words_of(Locale::chosen().messages()));
        let is_change = |code: &str| words_of(code).all(|word| known().any(|it| it == word));
        censored(&finding.text, &OUR_PHRASES, |code| {
            source.contains(code) || finding.name() == "small-change" && is_change(code)
        })
    }

    /// Anyone can make a built-in task's tests.
    fn has_secrets(&self) -> bool {
        let problem = self.judgement.submission.problem();
        problem.insight.is_none() && problem.tests.iter().any(|test| !test.is_sample)
    }
}

static OUR_PHRASES: LazyLock<HashSet<Vec<&str>>> =
    LazyLock::new(|| phrases_of(Locale::chosen().messages()));

fn phrases_of(text: &str) -> HashSet<Vec<&str>> {
    let pieces = text.split(['{', '}']).flat_map(str::split_whitespace);
    let words = Vec::from_iter(pieces.map(bare));
    words.windows(PHRASE_WORDS).map(Vec::from).collect()
}

/// Keeps the `known` phrases, and the code in backticks that `is_own`.
fn censored(text: &str, known: &HashSet<Vec<&str>>, is_own: impl Fn(&str) -> bool) -> String {
    let words = Vec::from_iter(text.split_whitespace());
    let mut is_kept = vec![false; words.len()];
    for (start, phrase) in words.windows(PHRASE_WORDS).enumerate() {
        if known.contains(&Vec::from_iter(phrase.iter().map(|word| bare(word)))) {
            is_kept[start..][..PHRASE_WORDS].fill(true);
        }
    }
    for start in (0..words.len()).filter(|&start| words[start].starts_with('`')) {
        let quoted = |end: usize| {
            let quotation = words[start..=end].join(" ");
            Some((end, bare(&quotation).strip_prefix('`')?.strip_suffix('`')?.to_owned()))
        };
        if let Some((end, _)) = (start..words.len()).find_map(quoted).filter(|it| is_own(&it.1)) {
            is_kept[start..=end].fill(true);
        }
    }
    let shown =
        words.into_iter().zip(is_kept).map(|(word, is_kept)| if is_kept { word } else { GAP });
    let mut shown = Vec::from_iter(shown);
    shown.dedup_by(|a, b| *a == GAP && *b == GAP);
    shown.join(" ")
}

/// Without the mark that ends a clause.
fn bare(word: &str) -> &str {
    word.strip_suffix(['.', ',', ':', ';']).unwrap_or(word)
}

fn words_of(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_words_and_the_pupils_code_are_kept() {
        let known =
            phrases_of("a = it is not a number ({ $said }). Look at { $code }, and try again.");
        let text =
            "it is not a number (bad: '5 -7 a number' `9 9`). Look at `a[i + 1]`, and try again.";
        assert_eq!(
            censored(text, &known, |code| "x = a[i + 1]".contains(code)),
            "it is not a number … `a[i + 1]`, and try again."
        );
    }
}
