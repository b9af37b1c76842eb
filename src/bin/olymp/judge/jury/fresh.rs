//! Gives an input that is no test its answer, once the validators have let it through.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::models::{Model, Silence};
use super::{Jury, Pair};
use crate::failure::Result;

/// Hundreds of inputs are tried, so a slow model is not waited for.
pub const MODEL_SECONDS: f64 = 1.0;

/// So many right solutions beside the model are asked about a doubtful input.
const SECOND_OPINIONS: usize = 2;

/// Why an input cannot be used.
pub enum Refusal {
    Invalid(String),
    /// For the model.
    Slow,
    ModelFails(String),
}

/// The lengths of input that the model has managed, and has not.
pub struct ModelRange {
    longest_answered: AtomicUsize,
    shortest_too_slow: AtomicUsize,
}

impl Default for ModelRange {
    fn default() -> Self {
        Self { longest_answered: 0.into(), shortest_too_slow: usize::MAX.into() }
    }
}

impl Jury {
    /// Pairs an input with its answer. `None` if it is invalid, or seems to be, or if the model
    /// cannot answer it in a moment.
    pub fn solve(&self, input: Vec<u8>) -> Result<Option<Arc<Pair>>> {
        let ModelRange { longest_answered, shortest_too_slow } = &self.model_range;
        if input.len() > longest_answered.load(Relaxed).max(shortest_too_slow.load(Relaxed)) {
            return Ok(None);
        }
        let pair = self.try_to_solve(input, MODEL_SECONDS)?.ok();
        Ok(pair.filter(|pair| !pair.is_inferred || !self.is_disputed(pair)).map(Arc::new))
    }

    /// Right solutions part ways on an input that the statement does not allow.
    pub(super) fn is_disputed(&self, pair: &Pair) -> bool {
        !self
            .second_opinions()
            .all(|other| self.agrees(other, pair, MODEL_SECONDS).unwrap_or(false))
    }

    pub(super) fn second_opinions(&self) -> impl Iterator<Item = &Model> {
        self.sound_models().skip(1).take(SECOND_OPINIONS)
    }

    pub(super) fn try_to_solve(
        &self,
        input: Vec<u8>,
        seconds: f64,
    ) -> Result<Result<Pair, Refusal>> {
        if let Some(objection) = self.objection(&input, None)? {
            return Ok(Err(Refusal::Invalid(objection)));
        }
        let answer = match self.problem.insight {
            Some(insight) => insight.answer(&input).map_err(|it| Refusal::Invalid(it.to_string())),
            None => self.answer_within(&input, seconds)?,
        };
        let is_inferred = self.problem.insight.is_none() && self.lack_of_validator().is_some();
        Ok(answer.map(|answer| Pair { input, answer, place: None, is_inferred }))
    }

    fn answer_within(&self, input: &[u8], seconds: f64) -> Result<Result<Vec<u8>, Refusal>> {
        let model = match self.model() {
            Ok(model) => &model.program,
            Err(why) => return Ok(Err(Refusal::ModelFails(why))),
        };
        Ok(match self.ask(model, input, seconds)? {
            Ok(answer) => {
                self.model_range.longest_answered.fetch_max(input.len(), Relaxed);
                Ok(answer)
            }
            Err(Silence::Slow) => {
                self.model_range.shortest_too_slow.fetch_min(input.len(), Relaxed);
                Err(Refusal::Slow)
            }
            Err(Silence::Failed(how)) => {
                Err(Refusal::ModelFails(format!("the model {} {how}", model.name)))
            }
        })
    }
}
