//! Builds a number of candidates into one program, leaving out those that do not compile.

use std::collections::{BTreeMap, BTreeSet};

use super::edit::{Change, ChangeKind, Edit};
use super::harness::{Harness, Switch, Trial};
use super::schema::Schema;
use crate::diagnose::lab::Lab;
use crate::languages::{Purpose, Source, Trials};
use crate::patterns::pattern;
use crate::syntax::Role;

/// Some compilers tell of one sort of error only when the sort before it is gone.
const MOST_BUILDS: usize = 6;

/// One change, or two at once, by their places in the list of all changes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Candidate(pub usize, pub Option<usize>);

/// Candidates that go into one build, and how they do.
#[derive(Clone, Copy)]
pub enum Packing<'a> {
    /// Behind switches.
    InSchema(&'a [Candidate]),
    /// As whole versions of the source.
    Bundled(&'a [Candidate]),
    Alone(Candidate),
}

pub struct BatchBuilder<'a> {
    pub lab: &'a Lab<'a>,
    pub source: &'a Source,
    pub purpose: Purpose,
    pub schema: Option<Schema<'a>>,
    pub changes: Vec<Change<'a>>,
}

pub struct Batch<'a> {
    pub harness: Harness<'a>,
    pub candidates: Vec<(Candidate, Trial)>,
    /// What gives the source as it is, if that could behave otherwise here than when it was traced.
    pub unchanged: Option<Trial>,
}

/// What a compiler has found fault with.
struct Refusal {
    lines: BTreeSet<usize>,
    /// Functions that a change has brought in, and no header declares. g++ tells of each only once.
    unknown: BTreeSet<String>,
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it: char| !it.is_alphanumeric() && it != '_')
}

impl Candidate {
    fn changes(self) -> impl Iterator<Item = usize> {
        [self.0].into_iter().chain(self.1)
    }
}

impl<'a> BatchBuilder<'a> {
    /// Joins the candidate's changes. `None` if they overlap.
    pub fn change(&self, Candidate(first, second): Candidate) -> Option<Change<'a>> {
        let first = &self.changes[first];
        second.map_or(Some(first.clone()), |second| first.and(&self.changes[second]))
    }

    /// The bytes that it adds to a build with switches, if switches can make it.
    pub fn size_in_schema(&self, candidate: Candidate) -> Option<usize> {
        let site = |change: usize| self.schema.as_ref()?.site_of(&self.changes[change]);
        let (first, second) = (site(candidate.0)?, candidate.1.map(site));
        match second {
            None => Some(30 + first.range().len()),
            // The variants of a site have no switches inside them.
            Some(second) => {
                let second = second.filter(|&it| !it.contains(first) && !first.contains(it))?;
                Some(second.range().len() / 4)
            }
        }
    }

    pub fn batch(&self, packing: Packing) -> Option<Batch<'a>> {
        match packing {
            Packing::InSchema([]) | Packing::Bundled([]) => None,
            Packing::InSchema(candidates) => self.in_schema(candidates),
            Packing::Bundled(candidates) => self.bundled(candidates),
            Packing::Alone(candidate) => self.alone(candidate),
        }
    }

    fn in_schema(&self, candidates: &[Candidate]) -> Option<Batch<'a>> {
        let schema = self.schema.as_ref()?;
        let changes = candidates.iter().flat_map(|it| it.changes());
        let mut numbered = BTreeMap::from_iter(changes.map(|it| (it + 1, &self.changes[it])));
        for builds_left in (0..MOST_BUILDS).rev() {
            if builds_left == 0 {
                numbered.retain(|_, change| change.at.is(Role::Token));
            }
            let written = schema.with_changes(&Vec::from_iter(numbered.clone()));
            let count = numbered.len();
            match self.build(written.text, true)? {
                Ok(harness) => {
                    let switch = |change: usize| {
                        let variant = change + 1;
                        Some(Switch { site: schema.site_of(numbered.get(&variant)?)?.id, variant })
                    };
                    let trial = |Candidate(first, second)| match second {
                        None => Some(Trial::One(switch(first)?)),
                        Some(second) => Some(Trial::Two(switch(first)?, switch(second)?)),
                    };
                    let candidates =
                        candidates.iter().filter_map(|&it| Some((it, trial(it)?))).collect();
                    return Some(Batch { harness, candidates, unchanged: Some(Trial::Original) });
                }
                Err(Refusal { lines, unknown }) => {
                    let names = |edit: &Edit| words(&edit.text).any(|it| unknown.contains(it));
                    numbered.retain(|_, change| !change.edits.iter().any(names));
                    let is_broken = |it: &&(_, _)| lines.range(Clone::clone(&it.0)).count() > 0;
                    for (_, number) in written.places.iter().filter(is_broken) {
                        numbered.remove(number);
                    }
                }
            }
            // The error is elsewhere, as when a variable may now lack a value. Drop the bold changes.
            if numbered.len() == count {
                numbered.retain(|_, change| change.kind == ChangeKind::Rewritten);
            }
            if numbered.len() == count {
                numbered.retain(|_, change| change.at.is(Role::Token));
            }
            if numbered.len() == count {
                break;
            }
        }
        None
    }

    fn bundled(&self, candidates: &[Candidate]) -> Option<Batch<'a>> {
        let (text, bundle) = (&self.source.text, self.source.language.trials.bundle?);
        let version = |&it: &Candidate| Some((it, self.change(it)?.applied_to(text)));
        let mut versions = Vec::from_iter(candidates.iter().filter_map(version));
        for _ in 0..MOST_BUILDS {
            let texts = [text].into_iter().chain(versions.iter().map(|(_, text)| text));
            let lines = match self.build(bundle(&Vec::from_iter(texts.cloned()))?, true)? {
                Ok(harness) => {
                    let numbered = versions.iter().zip(1..);
                    let candidates = numbered.map(|(it, number)| (it.0, Trial::Bundled(number)));
                    let (candidates, unchanged) = (candidates.collect(), Some(Trial::Original));
                    return Some(Batch { harness, candidates, unchanged });
                }
                Err(refusal) => refusal.lines,
            };
            let broken = BTreeSet::from_iter(lines.iter().map(|it| it / Trials::BUNDLED_LINES));
            let (count, mut numbers) = (versions.len(), 2..);
            versions.retain(|_| numbers.next().is_some_and(|it| !broken.contains(&it)));
            if versions.len() == count || versions.is_empty() {
                break;
            }
        }
        None
    }

    fn alone(&self, candidate: Candidate) -> Option<Batch<'a>> {
        let text = self.change(candidate)?.applied_to(&self.source.text);
        let harness = self.build(text, false)?.ok()?;
        Some(Batch { harness, candidates: vec![(candidate, Trial::Original)], unchanged: None })
    }

    fn build(&self, text: String, has_plan: bool) -> Option<Result<Harness<'a>, Refusal>> {
        let Self { lab, source, purpose, .. } = *self;
        let build = || lab.noting(lab.runner.rebuilt(source.with_text(text), purpose));
        let runs_many = has_plan && source.language.trials.runs_many;
        Some(match lab.has_time_to_build().then(build)?? {
            Ok(runner) => Ok(Harness { lab, source, runner, runs_many }),
            Err(error) => {
                let lines = pattern(source.language.messages.error_line);
                let lines = lines.captures_iter(&error.0).filter_map(|it| it[1].parse().ok());
                let undeclared = pattern(r"(\w+)\W+was not declared");
                let names = undeclared.captures_iter(&error.0).map(|it| it[1].to_owned());
                let unknown = names.filter(|name| words(&source.code).all(|it| it != name));
                Err(Refusal { lines: lines.collect(), unknown: unknown.collect() })
            }
        })
    }
}
