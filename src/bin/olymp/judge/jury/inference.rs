//! Learns the shape of a task's inputs, and decides whether that guess can be trusted.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::fresh::{MODEL_SECONDS, Refusal};
use super::{Jury, Pair};
use crate::cache::{self, Key};
use crate::failure::{Failure, Result};
use crate::problem::Topic;
use crate::shape::Shape;
use crate::speech::{Locale, say};

/// The learner gets so many bytes of the smallest tests, and as many of the largest.
const LEARNT_BYTES: usize = 24 << 20;
const PROBES: usize = 30;
const PROBE_SIZES: [usize; 10] = [1, 2, 3, 4, 5, 6, 8, 10, 14, 24];
const PROBING_TIME: Duration = Duration::from_secs(5);
/// So many of the smallest tests are held against the user's shape.
const TESTS_TO_FIT: usize = 3;
/// A validator may turn down this many inputs for each that it lets through.
const ATTEMPTS: u64 = 20;

impl Jury {
    /// The user's shape takes the place of a learnt one, and is not doubted. It may be narrower
    /// than the tests on purpose, so a test that does not fit it only gets a note.
    pub fn use_shape(&mut self, shape: Shape) {
        let misfit = self.smallest_tests().into_iter().take(TESTS_TO_FIT).find_map(|(_, test)| {
            let why = shape.fits(&self.read(&test.input).ok()?).err()?;
            Some(say!("shape-misfit", test = &*test.name, why = why))
        });
        misfit.into_iter().for_each(|misfit| self.problem.note(Topic::Other, misfit));
        (self.shape, self.is_shape_given) = (Ok(shape).into(), true);
    }

    /// That of the tests, trusted or not.
    pub fn shape(&self) -> Result<&Shape, String> {
        self.shape.get_or_init(|| self.learn(&[])).as_ref().map_err(String::clone)
    }

    /// That of the tests together with some `more` inputs.
    pub(super) fn shape_with(&self, more: &[Arc<Pair>]) -> Result<Shape, String> {
        if self.is_shape_given { self.shape().cloned() } else { self.learn(more) }
    }

    fn learn(&self, more: &[Arc<Pair>]) -> Result<Shape, String> {
        let mut tests =
            Vec::from_iter(self.distinct_tests().map(|it| (it.input.size(), &it.input)));
        tests.sort_by_key(|(size, _)| *size);
        let mut inputs = Vec::new();
        for _ in ["the smallest", "the largest"] {
            let mut room = LEARNT_BYTES;
            let fits =
                |(size, _): &mut (usize, _)| room.checked_sub(*size).map(|it| room = it).is_some();
            for (_, input) in tests.extract_if(.., fits) {
                inputs.push(self.read(input).map_err(Failure::in_words)?);
            }
            tests.reverse();
        }
        let inputs = inputs.iter().chain(more.iter().map(|pair| &pair.input));
        learnt(&Vec::from_iter(inputs.map(Vec::as_slice))).map_err(not_learnt)
    }

    /// Tries small inputs of a shape on the right solutions, and returns them if all goes well. A
    /// search for failures is drawn to invalid inputs, so one crash or one quarrel is too many.
    pub fn probe_shape(&self, shape: &Shape) -> Result<Vec<Arc<Pair>>, String> {
        if let Some(doubt) = shape.doubt().filter(|_| self.lack_of_validator().is_some()) {
            return Err(not_learnt(doubt));
        }
        let Ok(_) = self.model() else { return Ok(Vec::new()) };

        // Building the other solutions is no part of the time for probing.
        self.second_opinions().for_each(drop);
        let (mut probes, start) = (Vec::<Arc<Pair>>::new(), Instant::now());
        for (seed, size) in (1000..1000 + ATTEMPTS * 10).zip(PROBE_SIZES.into_iter().cycle()) {
            if probes.len() == PROBES
                || !probes.is_empty() && start.elapsed() > PROBING_TIME
                || start.elapsed() > 4 * PROBING_TIME
            {
                break;
            }
            let Some(input) = shape.generate(size, seed) else { continue };
            let objection =
                match self.try_to_solve(input, MODEL_SECONDS).map_err(Failure::in_words)? {
                    Ok(pair) if self.is_disputed(&pair) => say!("shape-quarrel"),
                    Ok(pair) => {
                        probes.push(Arc::new(pair));
                        continue;
                    }
                    Err(Refusal::ModelFails(_)) => say!("shape-crashes-model"),
                    Err(Refusal::Invalid(_) | Refusal::Slow) => continue,
                };
            if !self.is_shape_given {
                return Err(not_learnt(objection));
            }
        }
        probes.sort_by_key(|pair| pair.input.len());
        if probes.is_empty() { Err(not_learnt(say!("shape-gives-nothing"))) } else { Ok(probes) }
    }

    /// An input of a shape that has passed the validators, if one is to be had.
    pub fn generate(&self, shape: &Shape, size: usize, seed: u64) -> Result<Option<Vec<u8>>> {
        for attempt in 0..ATTEMPTS {
            if let Some(input) = shape.generate(size, seed ^ attempt.rotate_right(8))
                && self.objection(&input, None)?.is_none()
            {
                return Ok(Some(input));
            }
        }
        Ok(None)
    }
}

/// The cache has a shape's text, and its doubt in the user's language.
fn learnt(inputs: &[&[u8]]) -> Result<Shape, String> {
    let key = Key::of_own_work("shape").with([Locale::chosen() as u8]).with_each(inputs);
    let read = |kept: &[u8]| {
        let (text, doubt): (String, _) = serde_json::from_slice(kept).ok()?;
        Some(Shape::read(&text).ok()?.doubted(doubt))
    };
    if let Some(shape) = cache::find_bytes(&key).and_then(|kept| read(&kept)) {
        return Ok(shape);
    }
    let shape = Shape::learn(inputs)?;
    let kept = serde_json::to_vec(&(shape.to_string(), shape.doubt())).unwrap_or_default();
    // It is read back now too, so that a later command has the very same one.
    Ok(read(&kept).inspect(|_| cache::keep_bytes(&key, &kept)).unwrap_or(shape))
}

fn not_learnt(why: String) -> String {
    say!("shape-not-learnt", why = why)
}
