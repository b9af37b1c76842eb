//! Measures how alike programs are, whatever their names and layout.
//!
//! A program is the set of its phrases, which are its runs of a few tokens. Within a phrase, names
//! are numbered as they first occur, so renaming changes nothing. Short honest solutions share
//! most phrases, so a pair also needs many that the rest of the class has not written.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

const PHRASE_TOKENS: usize = 12;
/// Of the phrases of the two programs.
const LEAST_PERCENT: usize = 80;
/// The phrases that both have, and no program that is unlike them.
const LEAST_RARE_PHRASES: usize = 35;
/// What more pupils than this and over a third of the class share was given to them all.
const LARGEST_SMALL_GROUP: usize = 4;
/// A longer program holds a table, and its start is enough to go by.
const MOST_TOKENS: usize = 20_000;

/// The words that no renaming changes, in any of the languages.
const KEYWORDS: &str = "if else elif then for while do repeat until loop switch case match break \
    continue return def fn function procedure class struct var let const in to downto and or not \
    div mod int long short char float double bool void unsigned auto integer longint";
/// These only lay a program out.
const LAYOUT: [&str; 5] = ["{", "}", ";", "begin", "end"];
/// Lines that start so are alike in most programs.
const PREAMBLE: [&str; 5] = ["#include", "using namespace", "import ", "package ", "uses "];

/// The places of each pair that looks copied, and the percentage of the phrases that both have.
/// The `codes` come with their authors' numbers, and hold no comments and no quoted text.
pub fn alike(codes: &[(usize, String)]) -> Vec<([usize; 2], usize)> {
    let programs = Vec::from_iter(codes.iter().map(|(_, code)| phrases(code)));
    let author = |place: usize| codes[place].0;
    let mut holders = HashMap::<_, Vec<_>>::new();
    for (place, phrases) in programs.iter().enumerate() {
        phrases.iter().for_each(|phrase| holders.entry(phrase).or_default().push(author(place)));
    }
    let shared = |a: usize, b: usize| programs[a].intersection(&programs[b]);
    let percent = |a: usize, b: usize| {
        200 * shared(a, b).count() / (programs[a].len() + programs[b].len()).max(1)
    };
    let places = || 0..programs.len();
    let groups = places().map(|a| places().filter(|&b| percent(a, b) >= LEAST_PERCENT).collect());
    let groups: Vec<Vec<usize>> = groups.collect();
    let authors = HashSet::<_>::from_iter(places().map(author)).len();
    let looks_copied = |&[a, b]: &[usize; 2]| {
        let group =
            HashSet::<_>::from_iter(groups[a].iter().chain(&groups[b]).map(|&it| author(it)));
        let rare =
            shared(a, b).filter(|it| holders[it].iter().all(|holder| group.contains(holder)));
        group.len() <= LARGEST_SMALL_GROUP.max(authors / 3) && rare.count() >= LEAST_RARE_PHRASES
    };
    let pairs = places().flat_map(|a| groups[a].iter().map(move |&b| [a, b]));
    let pairs = pairs.filter(|&[a, b]| author(a) < author(b));
    pairs.filter(looks_copied).map(|[a, b]| ([a, b], percent(a, b))).collect()
}

/// Each as its hash.
fn phrases(code: &str) -> HashSet<u64> {
    let lines = code.lines().filter(|line| !PREAMBLE.iter().any(|it| line.trim().starts_with(it)));
    let tokens = lines.flat_map(tokens).filter(|token| !LAYOUT.contains(token)).take(MOST_TOKENS);
    let tokens = Vec::from_iter(tokens.map(|token| (token, is_name(token))));
    let hash = |phrase: &[(&str, bool)]| {
        let mut hasher = DefaultHasher::new();
        for token @ (text, is_name) in phrase {
            match is_name {
                true => phrase.iter().position(|first| first == token).hash(&mut hasher),
                false => text.hash(&mut hasher),
            }
        }
        hasher.finish()
    };
    tokens.windows(PHRASE_TOKENS).map(hash).collect()
}

/// Words, numbers and single signs.
fn tokens(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        line = line.trim_start();
        let word = line.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(line.len());
        let token;
        (token, line) = line.split_at(word.max(line.chars().next()?.len_utf8()));
        Some(token)
    })
}

fn is_name(token: &str) -> bool {
    token.starts_with(|it: char| it.is_alphabetic() || it == '_')
        && !KEYWORDS.split(' ').any(|keyword| keyword == token)
}
