//! Tries the changes batch by batch, the likeliest first, until one mends the solution.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Instant;

use super::batch::{Batch, Candidate, Workshop};
use super::bench::Setting;
use super::cases::Cases;
use super::confirm::{Confirmed, confirm};
use super::edit::Change;
use crate::judge::Pair;
use crate::speech::say;

/// Each costs a build for judging, and a run of every test.
const MOST_CONFIRMATIONS: usize = 4;
/// Each of the likeliest changes that mend a part is joined with each of the likeliest of all.
const HALF_MENDS: usize = 4;
const PARTNERS: usize = 250;
/// So many of the likeliest changes are joined with each other, on no evidence.
const JOINED_BLINDLY: usize = 45;
/// Where each is a build of its own, only so many of a round's changes are tried.
const MOST_ALONE: usize = 4;

pub struct Search<'a> {
    pub workshop: Workshop<'a>,
    pub cases: &'a Cases,
    /// The names of the tests that the solution passes as it is.
    pub passed: &'a [String],
    /// No batch is started after this.
    pub deadline: Instant,
    /// Changes that mend the first failure and keep the small tests, but no more.
    pub half_mends: Vec<(usize, Arc<Pair>)>,
    pub confirmations: usize,
}

pub type Found<'a> = (Change<'a>, Confirmed);

impl<'a> Search<'a> {
    pub fn run(&mut self) -> Option<Found<'a>> {
        let changes = self.workshop.changes.iter().enumerate();
        let singles = changes.filter(|(_, change)| self.cases.every_failure_reaches(change.at));
        let singles = Vec::from_iter(singles.map(|(place, _)| Candidate(place, None)));
        let (mut rest, first) = (&singles[..], self.cases.failing[0].clone());
        let room = self.workshop.source.language.trials.room;
        // Most slips are among the first few, which are quickly built.
        let found = self.round(&mut rest, room / 3, &first);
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
        let (count, room) =
            (self.workshop.changes.len(), self.workshop.source.language.trials.room);
        self.half_mends.sort_by_key(|(change, _)| *change);
        let halves = Vec::from_iter(self.half_mends.iter().take(HALF_MENDS).cloned());
        let guided = halves.iter().flat_map(|&(half, _)| {
            (0..count.min(PARTNERS)).map(move |other| Candidate(half, Some(other)))
        });
        let blind = (0..count.min(JOINED_BLINDLY))
            .flat_map(|second| (0..second).map(move |first| Candidate(first, Some(second))));
        // If a first batch did not build, one change of a pair may be enough.
        let alone = (0..count.min(JOINED_BLINDLY)).map(|change| Candidate(change, None));
        let mut seen = HashSet::new();
        let pairs = alone.chain(guided).chain(blind).filter(|&it| seen.insert(it));
        let pairs = pairs.filter(|&it| self.workshop.change(it).is_some());
        let pairs = pairs
            .filter(|&it| self.workshop.loom.is_none() || self.workshop.woven_size(it).is_some());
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
        let (mut woven, mut whole) = (Vec::new(), Vec::new());
        while let Some(&candidate) = rest.split_off_first() {
            let size = self.workshop.woven_size(candidate);
            if size.is_some() { &mut woven } else { &mut whole }.push(candidate);
            room = room.saturating_sub(size.unwrap_or(self.workshop.source.text.len()));
            if room == 0 {
                break;
            }
        }
        (self.workshop.lab.announce)(&say!("trying-changes"));
        let mut mends = Vec::new();
        if !woven.is_empty() && !self.is_over() {
            mends = self.sift(self.workshop.woven(&woven), first);
        }
        // The list is in the order of cost, so only an earlier change could be a better one.
        whole.retain(|it| mends.first().is_none_or(|best: &Candidate| it.0 < best.0));
        if self.workshop.source.language.trials.bundle.is_some() {
            if !whole.is_empty() && !self.is_over() {
                mends.extend(self.sift(self.workshop.bundled(&whole), first));
            }
        } else {
            for &candidate in whole.iter().take(MOST_ALONE) {
                if !self.is_over() {
                    mends.extend(self.sift(self.workshop.alone(candidate), first));
                }
            }
        }
        let mends = mends.iter().filter_map(|&it| Some((it, self.workshop.change(it)?.cost)));
        let mut mends = Vec::from_iter(mends);
        mends.sort_by(|one, other| one.1.total_cmp(&other.1));
        for (candidate, _) in mends.into_iter().take(MOST_CONFIRMATIONS - self.confirmations) {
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
        let (Workshop { lab, source, .. }, change) =
            (&self.workshop, self.workshop.change(candidate)?);
        let changed = source.with_text(change.applied_to(&source.text));
        Some((change, confirm(lab, changed, &self.cases.failing[0], self.passed)?))
    }

    /// The candidates that pass every case.
    fn sift(&mut self, batch: Option<Batch>, first: &Arc<Pair>) -> Vec<Candidate> {
        let Some(Batch { bench, mut candidates, unchanged }) = batch else { return Vec::new() };
        let Cases { failing, others, fresh, .. } = self.cases;
        let passes = |settings: &[Setting], pair, deadline| {
            bench.passes(settings, pair, self.cases.effort_for(settings.len()), deadline)
        };
        // Those that pass the first input are followed up even if the search's own time is over.
        let end = self.workshop.lab.in_seconds(60.0);
        let more_failing = failing.iter().filter(|pair| !Arc::ptr_eq(pair, first));
        let pairs = [first].into_iter().chain(others).chain(more_failing).chain(fresh);
        for (index, pair) in pairs.enumerate() {
            let settings = Vec::from_iter(candidates.iter().map(|(_, setting)| *setting));
            let passed = passes(&settings, pair, if index == 0 { self.deadline } else { end });
            let (kept, lost) = candidates.iter().zip(passed).partition::<Vec<_>, _>(|it| it.1);
            if index > others.len() && !pair.is_inferred {
                let singles = lost.iter().map(|it| it.0.0).filter(|it| it.1.is_none());
                self.half_mends.extend(singles.map(|it| (it.0, pair.clone())));
            }
            candidates = kept.into_iter().map(|it| *it.0).collect();
            if candidates.is_empty() {
                return Vec::new();
            }
        }
        // With undefined behaviour, the failure may vanish in any new build.
        if unchanged.is_some_and(|it| failing.iter().all(|pair| passes(&[it], pair, end)[0])) {
            return Vec::new();
        }
        candidates.into_iter().map(|(candidate, _)| candidate).collect()
    }
}
