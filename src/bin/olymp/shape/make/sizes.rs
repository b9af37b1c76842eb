//! Which fields decide how large an input is, and which of them a statement would call N.

use crate::shape::formula::Variable;
use crate::shape::grammar::{FieldId, Grammar};

/// A greater bound on other values is a coordinate or a sum of money, not a number of vertices.
const MOST_VERTICES: i64 = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The size that is asked for.
    Main,
    /// Another count, which keeps in proportion to the main one.
    Size,
    /// The number of test cases, which stays small.
    Cases,
    Value,
}

/// The least and the greatest value of each field, taking the fields that bound it at theirs.
pub fn extremes(grammar: &Grammar) -> Vec<(i64, i64)> {
    let mut extremes: Vec<(i64, i64)> = vec![];
    for field in &grammar.fields {
        let at = |variable| match variable {
            Variable::Field(other) => extremes[other],
            Variable::Row(_) => (1, MOST_VERTICES),
        };
        let least = field.least.value(&|variable| at(variable).0);
        let most = field.most.value(&|variable| at(variable).1);
        extremes.push((least, most.max(least)));
    }
    extremes
}

pub fn roles(grammar: &Grammar) -> Vec<Role> {
    let extremes = extremes(grammar);
    let role = |field: FieldId| {
        let mut counted =
            (0..grammar.blocks.len()).filter(|&it| grammar.blocks[it].count.grows_with(field));

        let has_counts =
            |block: usize| grammar.blocks[block].fields.iter().any(|&it| grammar.is_count(it));
        if counted.any(|block| grammar.is_cases(block) && has_counts(block)) {
            Role::Cases
        } else if grammar.is_count(field)
            || (grammar.is_bound(field) && extremes[field].1 <= MOST_VERTICES)
        {
            Role::Size
        } else {
            Role::Value
        }
    };
    let mut roles: Vec<_> = (0..grammar.fields.len()).map(role).collect();
    // The first size, unless another goes much further.
    let sizes = || (0..roles.len()).filter(|&field| roles[field] == Role::Size);
    let reach = |field: FieldId| extremes[field].1.saturating_sub(extremes[field].0);
    let furthest = sizes().map(reach).max().unwrap_or(0);
    if let Some(main) = sizes().find(|&field| reach(field).saturating_mul(20) >= furthest) {
        roles[main] = Role::Main;
    }
    roles
}

pub fn main(grammar: &Grammar) -> Option<FieldId> {
    roles(grammar).iter().position(|&role| role == Role::Main)
}
