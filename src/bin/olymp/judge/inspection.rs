//! What olymp has understood of a task, and what it lacks.

use super::jury::Jury;
use super::verify::Verified;

pub struct Inspection<'a> {
    pub jury: &'a Jury,
    /// The name of the right solution that is in use.
    pub model: Option<&'a str>,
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
        let model = jury.model().map(|model| &*model.aide.name);
        let no_inputs = model.is_ok().then(|| jury.supply().err()).flatten();
        let lacks = [
            ("model", model.clone().err()),
            ("generator", no_inputs.map(String::from)),
            ("validator", jury.lack_of_validator()),
        ];
        let lacks = lacks.into_iter().filter(|_| jury.problem.insight.is_none());
        let missing = lacks.filter_map(|(part, why)| Some(Missing { part, why: why? })).collect();
        Self { jury, model: model.ok(), missing, solutions }
    }
}
