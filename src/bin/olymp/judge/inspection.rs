//! What olymp has understood of a task, and what it lacks.

use super::jury::Jury;
use super::verify::Verified;
use crate::shape::Shape;

pub struct Inspection<'a> {
    pub jury: &'a Jury,
    /// The name of the right solution that is in use.
    pub model: Option<&'a str>,
    pub shape: Option<&'a Shape>,
    /// Whether new inputs are made from it.
    pub is_shape_trusted: bool,
    pub missing: Vec<Missing>,
    /// Only if they were judged.
    pub solutions: Option<Vec<Verified<'a>>>,
}

/// A part that would make the diagnosis fuller.
pub struct Missing {
    /// Also the name of the flag that gives it.
    pub part: &'static str,
    pub why: String,
}

impl<'a> Inspection<'a> {
    pub fn of(jury: &'a Jury, solutions: Option<Vec<Verified<'a>>>) -> Self {
        let model = jury.model().map(|model| &*model.program.name);
        let input_source = jury.input_source();
        let trusted = match input_source {
            _ if jury.problem.insight.is_some() => Err(None),
            Ok(input_source) => input_source.shape(jury).ok_or(None),
            Err(why) if model.is_ok() => Err(Some(why.into())),
            Err(_) => jury.shape().and_then(|it| jury.probe_shape(it).map(|_| it)).map_err(Some),
        };
        let guessed = || jury.shape().ok();
        let shape =
            trusted.clone().ok().or_else(|| jury.problem.insight.is_none().then(guessed)?);
        let lacks = [
            ("model", model.clone().err()),
            ("generator", trusted.clone().err().flatten()),
            ("validator", jury.lack_of_validator()),
        ];
        let lacks = lacks.into_iter().filter(|_| jury.problem.insight.is_none());
        let missing = lacks.filter_map(|(part, why)| Some(Missing { part, why: why? })).collect();
        Self {
            jury,
            model: model.ok(),
            shape,
            is_shape_trusted: trusted.is_ok(),
            missing,
            solutions,
        }
    }
}
