//! Tries the changes batch by batch, the likeliest first, until one mends the solution.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Instant;

use super::Depth;
use super::batch::{Batch, BatchBuilder, Candidate, Packing};
use super::cases::Cases;
use super::confirm::{Confirmed, Record, confirm};
use super::edit::Change;
use super::harness::Trial;
use crate::judge::Pair;
use crate::parallel;
use crate::speech::say;

/// Each costs a build for judging, and a run of every test.
const MOST_CONFIRMATIONS: usize = 4;
/// Each of the likeliest changes that mend a part is joined with each of the likeliest of all.
const PARTIAL_FIXES: usize = 4;
const PARTNERS: usize = 250;
/// So many of the likeliest changes are joined with each other, on no evidence.
const JOINED_BLINDLY: usize = 45;
/// Where each is a build of its own, only so many of a round's changes are tried.
const MOST_ALONE: usize = 4;
/// So many of a round's candidates are followed to the end before the others are run at all.
const FAVOURITES: usize = 80;
/// For following up the candidates that pass the first input.
const LONGEST_SECONDS: f64 = 10.0;
/// A batch that is built gets so long on its first input, even if the build has used up the time.
const LEAST_SIFTING_SECONDS: f64 = 1.0;
/// For joining a change that mends a part with others, even if the search's own time is over.
const LEAST_JOINING_SECONDS: f64 = 2.0;
/// For the place of a cause that is known already.
const LIKELIEST_SECONDS: f64 = 1.0;

pub struct Search<'a> {
    builder: BatchBuilder<'a>,
    cases: &'a Cases,
    record: Record<'a>,
    depth: Depth,
    /// No batch is started after this.
    deadline: Instant,
    /// Changes that mend the first failure and keep the small tests, but no more.
    partial_fixes: Vec<(usize, Arc<Pair>)>,
    confirmations: usize,
}

pub type Found<'a> = (Change<'a>, Confirmed);

impl<'a> Search<'a> {
    pub fn new(
        builder: BatchBuilder<'a>,
        cases: &'a Cases,
        record: Record<'a>,
        depth: Depth,
    ) -> Self {
        let deadline = builder.lab.in_seconds(match depth {
            Depth::Likeliest => LIKELIEST_SECONDS,
            Depth::Seconds(seconds) => seconds,
        });
        Self {
            builder,
            cases,
            record,
            depth,
            deadline,
            partial_fixes: Vec::new(),
            confirmations: 0,
        }
    }

    pub fn run(mut self) -> Option<Found<'a>> {
        let changes = self.builder.changes.iter().enumerate();
        let singles = changes.filter(|(_, change)| self.cases.every_failure_reaches(change.at));
        let singles = Vec::from_iter(singles.map(|(place, _)| Candidate(place, None)));
        let (mut rest, first) = (&singles[..], self.cases.failing[0].clone());
        let room = self.builder.source.language.trials.room;
        // Most slips are among the first few, which are quickly built.
        let found = self.round(&mut rest, room / 3, &first);
        if let Depth::Likeliest = self.depth {
            return found;
        }
        let found = found.or_else(|| self.round(&mut rest, room, &first));
        let mut found = found.or_else(|| self.pairs());
        while found.is_none() && !rest.is_empty() && !self.is_over() {
            found = self.round(&mut rest, room, &first);
        }
        found
    }

    fn is_over(&self) -> bool {
        Instant::now() > self.deadline || self.confirmations >= MOST_CONFIRMATIONS
    }

    fn pairs(&mut self) -> Option<Found<'a>> {
        let (count, room) = (self.builder.changes.len(), self.builder.source.language.trials.room);
        self.partial_fixes.sort_by_key(|(change, _)| *change);
        let halves = Vec::from_iter(self.partial_fixes.iter().take(PARTIAL_FIXES).cloned());
        if !halves.is_empty() {
            self.deadline = self.deadline.max(self.builder.lab.in_seconds(LEAST_JOINING_SECONDS));
        }
        let guided = halves.iter().flat_map(|&(half, _)| {
            (0..count.min(PARTNERS)).map(move |other| Candidate(half, Some(other)))
        });
        let blind = (0..count.min(JOINED_BLINDLY))
            .flat_map(|second| (0..second).map(move |first| Candidate(first, Some(second))));
        // If a first batch did not build, one change of a pair may be enough.
        let alone = (0..count.min(JOINED_BLINDLY)).map(|change| Candidate(change, None));
        let mut seen = HashSet::new();
        let pairs = alone.chain(guided).chain(blind).filter(|&it| seen.insert(it));
        let pairs = pairs.filter(|&it| self.builder.change(it).is_some());
        let pairs = pairs.filter(|&it| {
            self.builder.schema.is_none() || self.builder.size_in_schema(it).is_some()
        });
        let pairs = Vec::from_iter(pairs);
        let hardest = halves.first().map_or(&self.cases.failing[0], |(_, pair)| pair).clone();
        self.round(&mut &pairs[..], 2 * room, &hardest)
    }

    /// Takes from `rest` as many as fill the `room`, and tries them, at first on `first`.
    fn round(
        &mut self,
        rest: &mut &[Candidate],
        mut room: usize,
        first: &Arc<Pair>,
    ) -> Option<Found<'a>> {
        let favourites = &rest[..rest.len().min(FAVOURITES)];
        let (mut switched, mut whole) = (Vec::new(), Vec::new());
        while let Some(&candidate) = rest.split_off_first() {
            let size = self.builder.size_in_schema(candidate);
            if size.is_some() { &mut switched } else { &mut whole }.push(candidate);
            room = room.saturating_sub(size.unwrap_or(self.builder.source.text.len()));
            if room == 0 {
                break;
            }
        }
        (self.builder.lab.announce)(&say!("trying-changes"));
        if self.is_over() {
            return None;
        }
        let mut packings = vec![Packing::InSchema(&switched)];
        match self.builder.source.language.trials.bundle {
            Some(_) => packings.push(Packing::Bundled(&whole)),
            None => packings.extend(whole.iter().take(MOST_ALONE).map(|&it| Packing::Alone(it))),
        }
        let batches = parallel::map(&packings, |&packing| self.builder.batch(packing));
        let deadline = self.deadline.max(self.builder.lab.in_seconds(LEAST_SIFTING_SECONDS));
        [true, false].into_iter().find_map(|are_favourites| {
            let is_due = |it: &Candidate| favourites.contains(it) == are_favourites;
            let sift = |batch| self.sift(batch, is_due, first, deadline);
            let fixes = Vec::from_iter(batches.iter().flatten().flat_map(sift));
            self.likeliest_confirmed(&fixes)
        })
    }

    fn likeliest_confirmed(&mut self, fixes: &[Candidate]) -> Option<Found<'a>> {
        let fixes = fixes.iter().filter_map(|&it| Some((it, self.builder.change(it)?.cost)));
        let mut fixes = Vec::from_iter(fixes);
        fixes.sort_by(|one, other| one.1.total_cmp(&other.1));
        for (candidate, _) in fixes.into_iter().take(MOST_CONFIRMATIONS - self.confirmations) {
            self.confirmations += 1;
            if let Some(found) = self.confirmed(candidate) {
                // One half of a pair may change nothing, and would point at an innocent line.
                let mut halves = candidate.1.into_iter().flat_map(|second| [candidate.0, second]);
                return halves
                    .find_map(|half| self.confirmed(Candidate(half, None)))
                    .or(Some(found));
            }
        }
        None
    }

    fn confirmed(&self, candidate: Candidate) -> Option<Found<'a>> {
        let (BatchBuilder { lab, source, .. }, change) =
            (&self.builder, self.builder.change(candidate)?);
        let changed = source.with_text(change.applied_to(&source.text));
        Some((change, confirm(lab, changed, &self.cases.failing[0], self.record)?))
    }

    /// The candidates that are due, and pass every case. The `deadline` is for the `first` one.
    fn sift(
        &mut self,
        Batch { harness, candidates, unchanged }: &Batch,
        is_due: impl Fn(&Candidate) -> bool,
        first: &Arc<Pair>,
        deadline: Instant,
    ) -> Vec<Candidate> {
        let mut candidates = Vec::from_iter(candidates.iter().filter(|it| is_due(&it.0)).copied());
        let (cases @ Cases { failing, others, fresh, .. }, lab) = (self.cases, self.builder.lab);
        let passes = |candidates: &[(Candidate, Trial)], pair: &Pair, deadline| {
            let trials = Vec::from_iter(candidates.iter().map(|(_, trial)| *trial));
            harness.passes(&trials, pair, cases.effort_for(trials.len()), deadline)
        };
        // Most fail on the first input, so there the cores share the candidates, and later the inputs.
        let share =
            candidates.len().div_ceil(parallel::workers()).clamp(1, harness.trials_in_a_run());
        let shares = Vec::from_iter(candidates.chunks(share));
        let passed = harness.runner.map(&shares, |share| passes(share, first, deadline));
        let mut passed = passed.into_iter().flatten();
        candidates.retain(|_| passed.next() == Some(true));
        // Those that are left are followed up even if the search's own time is over.
        let end = lab.in_seconds(LONGEST_SECONDS);
        // Returns those that it drops, each with an input that it fails.
        let narrow = |candidates: &mut Vec<(Candidate, Trial)>, pairs: &[Arc<Pair>]| {
            let mut dropped = Vec::new();
            for group in pairs.chunks(parallel::workers()) {
                let passed = harness.runner.map(group, |pair| passes(candidates, pair, end));
                let mut places = 0..;
                candidates.retain(|&(candidate, _)| {
                    let place = places.next().unwrap_or_default();
                    let failed = group.iter().zip(&passed).find(|(_, passed)| !passed[place]);
                    dropped.extend(failed.map(|(pair, _)| (candidate, pair.clone())));
                    failed.is_none()
                });
            }
            dropped
        };
        narrow(&mut candidates, others);
        let harder = failing.iter().filter(|it| !Arc::ptr_eq(it, first)).chain(fresh).cloned();
        let halves = narrow(&mut candidates, &Vec::from_iter(harder)).into_iter();
        let halves = halves.filter(|(candidate, pair)| candidate.1.is_none() && !pair.is_inferred);
        self.partial_fixes.extend(halves.map(|(candidate, pair)| (candidate.0, pair)));
        // With undefined behaviour, the failure may vanish in any new build.
        let is_mended = |&trial| {
            failing.iter().all(|pair| harness.passes(&[trial], pair, cases.effort_for(1), end)[0])
        };
        if candidates.is_empty() || unchanged.as_ref().is_some_and(is_mended) {
            return Vec::new();
        }
        narrow(&mut candidates, cases.final_inputs(lab));
        candidates.into_iter().map(|(candidate, _)| candidate).collect()
    }
}
