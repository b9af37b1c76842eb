//! New inputs: made from a seed, or by making a failing one simpler.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::fresh::Refusal;
use super::task_program::{Request, TaskProgram, ending};
use super::{Jury, Pair};
use crate::failure::{Failure, Result};
use crate::problem::{Code, Insight, Trial};
use crate::shape::Shape;

/// The values of N for a built-in task's small inputs.
const SMALL_SIZES: [usize; 4] = [2, 4, 7, 24];
/// So many inputs are asked of the user's generator at the start, for so long at most.
const FIRST_SEEDS: u64 = 30;
const FIRST_SEEDS_TIME: Duration = Duration::from_secs(2);
/// The user has chosen the generator's sizes, so a slow model is waited for.
const MODEL_SECONDS: f64 = 10.0;

pub struct InputSource {
    origin: Origin,
    /// Inputs of every kind, the smallest first.
    pub small: Vec<Arc<Pair>>,
}

enum Origin {
    BuiltIn(&'static dyn Insight),
    /// With the shape of its inputs, which is learnt once one of them is to be shrunk.
    Generator(TaskProgram, OnceLock<Option<Shape>>),
    Shape(Shape),
}

/// Which input to make. The user's generator takes only the seed.
#[derive(Clone, Copy)]
pub struct InputSpec {
    pub kind: usize,
    pub size: usize,
    pub seed: u64,
}

impl InputSource {
    pub(super) fn of(jury: &Jury) -> Result<Self, String> {
        if jury.problem.insight.is_none() {
            jury.model()?;
        }
        match (&jury.problem.generator, jury.problem.insight) {
            (Some(code), _) => Self::of_generator(jury, code).map_err(Failure::in_words),
            (None, Some(insight)) => Self::built_in(jury, insight).map_err(Failure::in_words),
            (None, None) => {
                let shape = jury.shape()?.clone();
                Ok(Self { small: jury.probe_shape(&shape)?, origin: Origin::Shape(shape) })
            }
        }
    }

    fn built_in(jury: &Jury, insight: &'static dyn Insight) -> Result<Self> {
        let mut input_source = Self { origin: Origin::BuiltIn(insight), small: Vec::new() };
        let sizes = SMALL_SIZES.into_iter().filter(|size| insight.sizes().contains(size));
        for (seed, size) in (1000..).zip(sizes) {
            for kind in 0..input_source.kinds().len() {
                input_source.small.extend(input_source.pair(jury, InputSpec { kind, size, seed })?);
            }
        }
        Ok(input_source)
    }

    fn of_generator(jury: &Jury, code: &Code) -> Result<Self> {
        let broken = |why| Failure::Environment(format!("the generator {} {why}", code.name));
        let generator = TaskProgram::build(code, jury.is_confined).map_err(broken)?;
        let (mut small, start) = (Vec::new(), Instant::now());
        for seed in 1..=FIRST_SEEDS {
            small.extend(generated(jury, &generator, seed)?);
            if start.elapsed() > FIRST_SEEDS_TIME {
                break;
            }
        }
        if small.is_empty() {
            return Err(broken(format!("makes inputs that take the model over {MODEL_SECONDS} s")));
        }
        small.sort_by_key(|pair| pair.input.len());
        Ok(Self { origin: Origin::Generator(generator, OnceLock::new()), small })
    }

    /// A summary of each kind of input.
    pub fn kinds(&self) -> Vec<&'static str> {
        match &self.origin {
            Origin::BuiltIn(insight) => insight.generators().iter().map(|it| it.1).collect(),
            _ => vec!["random"],
        }
    }

    /// The values of N, if a spec can choose it.
    pub fn sizes(&self) -> Option<RangeInclusive<usize>> {
        match &self.origin {
            Origin::BuiltIn(insight) => Some(insight.sizes()),
            Origin::Generator(..) => None,
            Origin::Shape(shape) => Some(shape.sizes()),
        }
    }

    /// A valid input with no answer yet, of a size that the spec chooses.
    pub fn input(
        &self,
        jury: &Jury,
        InputSpec { kind, size, seed }: InputSpec,
    ) -> Result<Option<Vec<u8>>> {
        Ok(match &self.origin {
            Origin::BuiltIn(insight) => Some(insight.generate(kind, size, seed).into()),
            Origin::Generator(..) => None,
            Origin::Shape(shape) => jury.generate(shape, size, seed)?,
        })
    }

    pub fn pair(&self, jury: &Jury, spec: InputSpec) -> Result<Option<Arc<Pair>>> {
        match &self.origin {
            Origin::Generator(generator, _) => generated(jury, generator, spec.seed),
            // Solving asks the validators too.
            Origin::Shape(shape) => {
                shape.generate(spec.size, spec.seed).map_or(Ok(None), |it| jury.solve(it))
            }
            _ => self.input(jury, spec)?.map_or(Ok(None), |input| jury.solve(input)),
        }
    }

    pub fn can_shrink(&self, jury: &Jury) -> bool {
        jury.problem.insight.is_some() || self.shape(jury).is_some()
    }

    /// Only a trusted one.
    pub fn shape(&self, jury: &Jury) -> Option<&Shape> {
        let learn = || jury.shape_with(&self.small).ok().filter(|it| jury.probe_shape(it).is_ok());
        match &self.origin {
            Origin::BuiltIn(_) => None,
            Origin::Generator(_, shape) => shape.get_or_init(learn).as_ref(),
            Origin::Shape(shape) => Some(shape),
        }
    }

    /// Offers `trial` ever simpler inputs, until none of them fails or time is up.
    pub fn shrink(
        &self,
        jury: &Jury,
        input: &[u8],
        allow_rulings: bool,
        deadline: Instant,
        trial: &mut Trial,
    ) {
        if let Some(insight) = jury.problem.insight {
            insight.shrink(input.into(), allow_rulings, deadline, trial);
        } else if let Some(shape) = self.shape(jury) {
            shape.shrink(input.into(), &mut |it| (Instant::now() < deadline).then(|| trial(it))?);
        }
    }
}

/// The generator's input for a `seed`, with the model's answer. `None` if the model is too slow for
/// it. The user vouches for these inputs, so one that is invalid, or that the model fails on, is an
/// error.
fn generated(jury: &Jury, generator: &TaskProgram, seed: u64) -> Result<Option<Arc<Pair>>> {
    let fault = |what: String| Failure::Environment(format!("with the seed {seed}, {what}"));
    let name = &generator.name;
    let input = match generator
        .run(Request { arguments: &[seed.to_string()], ..Request::default() })?
    {
        Ok((0, reply)) => jury.cleaned(reply.stdout),
        Ok((_, reply)) => Err(fault(format!("the generator {name} {}", ending(&reply.finished))))?,
        Err(how) => Err(fault(format!("the generator {name} {how}")))?,
    };
    let invalid = |why| fault(format!("the generator {name} makes an invalid input: {why}"));
    if let Some(Err(fault)) = jury.problem.insight.map(|insight| insight.validate(&input)) {
        return Err(invalid(format!("line {}: {}", fault.line, fault.message)));
    }
    match jury.try_to_solve(input, MODEL_SECONDS)? {
        Ok(pair) => Ok(Some(Arc::new(Pair { is_inferred: false, ..pair }))),
        Err(Refusal::Slow) => Ok(None),
        Err(Refusal::Invalid(why)) => Err(invalid(why)),
        Err(Refusal::ModelFails(how)) => Err(fault(how)),
    }
}
