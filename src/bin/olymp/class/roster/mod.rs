//! The coach's list of the pupils, and which of them a name on a file means.

mod file;

use std::collections::BTreeSet;

use super::homework::Bundle;
use super::names::{key_of, plain_words};

pub struct Roster(Vec<Listed>);

struct Listed {
    name: String,
    /// User names and numbers, by which a platform may know the pupil.
    logins: Vec<String>,
}

/// How a row stands to the roster.
#[derive(Clone)]
pub enum Listing {
    /// With the names on the pupil's files that fit only loosely.
    Listed(Vec<String>),
    Unlisted,
    /// With the row and the name of each pupil who may be meant.
    Ambiguous(Vec<(usize, String)>),
}

/// How well a name fits a pupil, from the best down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// In any order of the words.
    Exact,
    /// Without accents, or without spaces.
    Respelt,
    /// `Ona` or `ovilk` for Ona Vilk.
    Shorter,
    /// `Ona Vilk 3B` for Ona Vilk.
    Longer,
}

impl Roster {
    /// Whether a name fits a pupil well enough to make a stray file theirs.
    pub(super) fn may_mean(&self, name: &str) -> bool {
        self.best_fits(name).is_some_and(|(fit, _)| fit <= Fit::Respelt)
    }

    pub(super) fn may_mean_at_all(&self, name: &str) -> bool {
        self.best_fits(name).is_some()
    }

    /// Gives a bundle to each listed pupil, in order. Those of other names follow.
    pub(super) fn arrange(&self, bundles: Vec<Bundle>) -> Vec<Bundle> {
        let fits = Vec::from_iter(bundles.iter().map(|bundle| self.best_fits(&bundle.pupil)));
        // `Jan Lis` and `Jan Nowak` cannot both be the roster's `Jan`.
        let is_contested = |row: usize| {
            fits.iter()
                .flatten()
                .filter(|(fit, rows)| *fit == Fit::Longer && *rows == [row])
                .count()
                > 1
        };
        let mut rows = Vec::from_iter(self.0.iter().map(|pupil| Bundle::empty(&pupil.name)));
        let mut loose_names = vec![Vec::new(); rows.len()];
        for (bundle, best) in bundles.into_iter().zip(&fits) {
            let listing = match best.as_ref().map(|(fit, rows)| (*fit, &rows[..])) {
                Some((fit, &[row])) if fit != Fit::Longer || !is_contested(row) => {
                    loose_names[row].extend((fit != Fit::Exact).then_some(bundle.pupil));
                    rows[row].items.extend(bundle.items);
                    continue;
                }
                Some((_, rows)) => Listing::Ambiguous(
                    rows.iter().map(|&row| (row, self.0[row].name.clone())).collect(),
                ),
                None => Listing::Unlisted,
            };
            rows.push(Bundle { listing: Some(listing), ..bundle });
        }
        for (row, names) in rows.iter_mut().zip(loose_names) {
            row.listing = Some(Listing::Listed(names));
        }
        rows
    }

    /// The best fit that the name has, and the rows of the pupils with whom it has it.
    fn best_fits(&self, name: &str) -> Option<(Fit, Vec<usize>)> {
        let fits = Vec::from_iter(self.0.iter().map(|pupil| pupil.fit(name)));
        let best = *fits.iter().flatten().min()?;
        Some((best, (0..fits.len()).filter(|&row| fits[row] == Some(best)).collect()))
    }
}

impl Listed {
    fn fit(&self, name: &str) -> Option<Fit> {
        let exact = |name| BTreeSet::from_iter(key_of(name).split(' ').map(String::from));
        if exact(name) == exact(&self.name)
            || self.logins.iter().any(|it| key_of(it) == key_of(name))
        {
            return Some(Fit::Exact);
        }
        let (given, listed) = (plain_words(name), plain_words(&self.name));
        let within = |few: &[String], all: &[String]| {
            !few.is_empty() && few.iter().all(|word| all.contains(word))
        };
        // The surname may come first or last.
        let turns = (0..listed.len()).map(|start| [&listed[start..], &listed[..start]].concat());
        let (turns, glued) = (Vec::from_iter(turns), given.concat());
        let has_initial = |words: &Vec<String>| {
            let initial = String::from_iter(words[0].chars().take(1));
            words.len() > 1 && glued == initial + &words[1..].concat()
        };
        match (within(&given, &listed), within(&listed, &given)) {
            (true, true) => Some(Fit::Respelt),
            _ if turns.iter().any(|words| words.concat() == glued) => Some(Fit::Respelt),
            (true, _) => Some(Fit::Shorter),
            _ if turns.iter().any(has_initial) => Some(Fit::Shorter),
            (_, true) => Some(Fit::Longer),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_fits_in_the_ways_that_people_and_platforms_write_it() {
        let pupil = Listed { name: "Łucja Żak-Nowak".into(), logins: vec!["s1234".into()] };
        for (fit, names) in [
            (Some(Fit::Exact), &["żak_nowak łucja", "S1234"][..]),
            (Some(Fit::Respelt), &["Lucja Zak Nowak", "zaknowaklucja", "ŁucjaŻakNowak"]),
            (Some(Fit::Shorter), &["Łucja", "Żak Łucja", "lzaknowak"]),
            (Some(Fit::Longer), &["Łucja Żak-Nowak 3B"]),
            (None, &["Łucja Lis", "Nowakowska", "s123", "=", ""]),
        ] {
            names.iter().for_each(|name| assert!(pupil.fit(name) == fit, "{name}"));
        }
    }
}
