//! Finds the faulty line by mending it: tries small changes until one passes every input.
//!
//! `kinds/` proposes changes to the code that the failing runs reach, each with a cost. The
//! cheapest are built into one program and sifted on small inputs. What is left is judged in full.

mod batch;
mod cases;
mod confirm;
mod edit;
mod harness;
mod kinds;
mod schema;
mod search;
mod trace;
mod words;

pub use edit::ChangedLine;
pub use trace::Tracer;

use super::finding::Finding;
use super::lab::{Lab, is_small};
use super::survey::Survey;
use crate::judge::Counterexample;
use crate::languages::Purpose;
use crate::patterns::matches;
use crate::syntax::{Node, Part, Role, Variables};
use batch::BatchBuilder;
use cases::Cases;
use confirm::Record;
use edit::{Change, ChangeKind};
use kinds::Failures;
use schema::Schema;
use search::Search;

/// With fewer inputs to pass, a far-fetched change may well do so by chance.
const LEAST_INPUTS_FOR_ALL: usize = 8;
const FAR_FETCHED: f32 = 4.5;

/// A change that keeps every test that passed, mends the failures, and agrees with the model on new
/// inputs.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Fix {
    pub lines: Vec<ChangedLine>,
    /// The whole source, as it is after the change.
    pub text: String,
}

/// How far a search goes.
#[derive(Clone, Copy)]
pub enum Depth {
    /// One batch of the commonest slips, for about a second.
    Likeliest,
    /// No new batch is started after so long.
    Seconds(f64),
}

/// `near` is a line that other evidence points at.
pub fn smallest_change(
    lab: &Lab,
    survey: &Survey,
    example: &Counterexample,
    near: Option<usize>,
    depth: Depth,
) -> Option<Finding> {
    let failures = Vec::from_iter(survey.wrong.iter().chain([example]).map(|it| it.pair.clone()));
    let source = lab.source.filter(|_| lab.may_change_source())?;
    let tree = lab.tree()?;
    let gather = |tracer: Option<Tracer>| Cases::gather(lab, &tracer?, &failures);
    // If the failure comes and goes with the build, the checks may hold it still.
    let (purpose, cases) = match gather(Tracer::new(lab)) {
        Some(cases) => (Purpose::Trying, cases),
        None => (Purpose::Checking, gather(Tracer::with_checks(lab))?),
    };
    let variables = Variables::of(tree);
    let reach = |node: Node| cases.any_failure_reaches(node);
    let mut changes =
        kinds::propose(tree, &variables, Failures { pairs: &cases.failing, reach: &reach });
    changes.retain(|change| change.cost < FAR_FETCHED || cases.count() >= LEAST_INPUTS_FOR_ALL);
    let needs_size = purpose == Purpose::Checking || !is_small(&cases.failing[0]);
    changes.iter_mut().for_each(|change| weigh(change, &cases, near, needs_size));
    changes.sort_by(|one, other| one.cost.total_cmp(&other.cost));

    let schema =
        source.language.trials.switches.as_ref().map(|it| Schema::new(tree, &variables, it));
    let builder = BatchBuilder { lab, source, purpose, schema, changes };
    let is_over_a_limit = survey.slow.is_some() || survey.hungry.is_some();
    let record = Record { passed: &survey.passed, failures: &failures, is_over_a_limit };
    let (change, confirmed) = Search::new(builder, &cases, record, depth).run()?;
    Some(words::finding(source, &change, &confirmed, &cases))
}

/// Adds to a change's cost what the runs tell of its place.
fn weigh(change: &mut Change, cases: &Cases, near: Option<usize>, needs_size: bool) {
    change.cost += cases.innocence(change.at);
    change.cost += near.map_or(0, |near| change.at.line().abs_diff(near).min(5)) as f32 / 10.0;
    if needs_size && change.kind == ChangeKind::Redeclared {
        change.cost -= 2.0;
    }
    // With no bad index seen, a longer list only gives a stray one a place to land, as -1 has in Python.
    if near.is_none() && !needs_size && sets_length_of_list(change.at) {
        change.cost += 5.0;
    }
}

/// As in `[0] * n`, in `[0 for _ in range(n)]`, or in the head of a loop that only appends zeros.
fn sets_length_of_list(place: Node) -> bool {
    let only_appends =
        |body: Node| !body.contains(place) && matches(body.text(), r"^\w+\.append\(-?\d+\)$");
    place.ancestors().any(|node| {
        node.sides()
            .is_some_and(|(list, sign, _)| sign.text() == "*" && list.text().starts_with('['))
            || node.text().starts_with('[') && matches(node.text(), r"^\[-?\d+ for ")
            || node.is(Role::Loop) && node.part(Part::Body).is_some_and(only_appends)
    })
}
