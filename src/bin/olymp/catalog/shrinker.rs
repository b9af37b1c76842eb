//! Makes a failing case simpler, one edit at a time.

use std::ops::Range;

/// An edit may give an invalid case or one that was tried before, which is then passed over.
pub struct Shrinker<'a, Case> {
    case: Case,
    fails: &'a mut dyn FnMut(&Case) -> Option<bool>,
    improved: bool,
    stopped: bool,
}

impl<'a, Case: Clone + PartialEq> Shrinker<'a, Case> {
    /// Repeats `round` for as long as it helps.
    pub fn run(case: Case, fails: &'a mut dyn FnMut(&Case) -> Option<bool>, round: fn(&mut Self)) {
        let mut shrinker = Self { case, fails, improved: true, stopped: false };
        while std::mem::take(&mut shrinker.improved) && !shrinker.stopped {
            round(&mut shrinker);
        }
    }

    /// Keeps an edit if the solution still fails.
    pub fn attempt(&mut self, edit: impl FnOnce(&mut Case)) -> bool {
        if self.stopped {
            return false;
        }
        let mut candidate = self.case.clone();
        edit(&mut candidate);
        let outcome = if candidate == self.case { Some(false) } else { (self.fails)(&candidate) };
        self.stopped = outcome.is_none();
        if outcome == Some(true) {
            (self.case, self.improved) = (candidate, true);
        }
        outcome == Some(true)
    }

    /// Removes ever shorter stretches of a list. A long list gets only the long stretches, so
    /// that it does not use up the time of the other edits.
    pub fn drop_items(&mut self, count: fn(&Case) -> usize, remove: fn(&mut Case, Range<usize>)) {
        const MOST_STRETCHES: usize = 32;
        let mut stretch = count(&self.case).next_power_of_two();
        while stretch > 0 && (!self.improved || count(&self.case) <= stretch * MOST_STRETCHES) {
            let mut end = count(&self.case);
            while end > 0 && !self.stopped {
                let start = end.saturating_sub(stretch);
                self.attempt(|case| remove(case, start..end));
                end = start.min(count(&self.case));
            }
            stretch /= 2;
        }
    }

    /// Makes each of a list's numbers smaller or rounder.
    pub fn lower(&mut self, get: fn(&Case, usize) -> Option<u64>, set: fn(&mut Case, usize, u64)) {
        let mut index = 0;
        while let Some(number) = get(&self.case, index).filter(|_| !self.stopped) {
            if !simpler_than(number).any(|simpler| self.attempt(|case| set(case, index, simpler))) {
                index += 1;
            }
        }
    }

    /// Whether this round has changed the case.
    pub fn has_improved(&self) -> bool {
        self.improved
    }
}

/// Smaller numbers, ascending: tiny ones, the last digits alone, and the first digit lowered or
/// followed by zeros.
fn simpler_than(number: u64) -> impl Iterator<Item = u64> {
    let powers = (1..=number.checked_ilog10().unwrap_or(0)).map(|digits| 10_u64.pow(digits));
    let cuts = powers.flat_map(|power| [number % power, number - number % power, number - power]);
    let mut simpler: Vec<u64> = [0, 1, 2, number / 2].into_iter().chain(cuts).collect();
    // Creeping down by ones would never end on a large number.
    simpler.extend((number < 100).then(|| number.saturating_sub(1)));
    simpler.retain(|&candidate| candidate < number);
    simpler.sort_unstable();
    simpler.dedup();
    simpler.into_iter()
}
