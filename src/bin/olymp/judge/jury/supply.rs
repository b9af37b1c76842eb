//! New inputs: made from a seed, or by making a failing one simpler.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Instant;

use super::{Jury, Pair};
use crate::failure::Result;
use crate::problem::{Insight, Trial};

/// The values of N for the small inputs.
const SMALL_SIZES: [usize; 4] = [2, 4, 7, 24];

pub struct Supply {
    insight: &'static dyn Insight,
    /// Inputs of every kind, the smallest first.
    pub small: Vec<Arc<Pair>>,
}

/// Which input to make.
#[derive(Clone, Copy)]
pub struct Order {
    pub kind: usize,
    pub size: usize,
    pub seed: u64,
}

impl Supply {
    pub(super) fn of(jury: &Jury) -> Result<Self, String> {
        let insight = jury.problem.insight.ok_or("the task has no generator")?;
        let mut supply = Self { insight, small: Vec::new() };
        let sizes = SMALL_SIZES.into_iter().filter(|size| insight.sizes().contains(size));
        for (seed, size) in (1000..).zip(sizes) {
            for kind in 0..supply.kinds().len() {
                let pair = supply.pair(jury, Order { kind, size, seed });
                supply.small.extend(pair.map_err(|failure| failure.in_words())?);
            }
        }
        Ok(supply)
    }

    /// A summary of each kind of input.
    pub fn kinds(&self) -> Vec<&'static str> {
        self.insight.generators().into_iter().map(|(_, summary)| summary).collect()
    }

    /// The values of N.
    pub fn sizes(&self) -> RangeInclusive<usize> {
        self.insight.sizes()
    }

    pub fn input(&self, _: &Jury, Order { kind, size, seed }: Order) -> Result<Option<Vec<u8>>> {
        Ok(Some(self.insight.generate(kind, size, seed).into()))
    }

    pub fn pair(&self, jury: &Jury, order: Order) -> Result<Option<Arc<Pair>>> {
        self.input(jury, order)?.map_or(Ok(None), |input| jury.solve(input))
    }

    /// Offers `trial` ever simpler inputs, until none of them fails or time is up.
    pub fn shrink(&self, input: &[u8], allow_rulings: bool, deadline: Instant, trial: &mut Trial) {
        self.insight.shrink(input.into(), allow_rulings, deadline, trial);
    }
}
