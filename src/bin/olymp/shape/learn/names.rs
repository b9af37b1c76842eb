//! Calls the fields what a statement would call them.

use std::collections::HashSet;

use crate::shape::formula::Relation;
use crate::shape::grammar::{FieldId, Grammar, Kind, TOP};
use crate::shape::make::sizes::{self, Role};
use crate::shape::rules::Claim;

pub fn named(mut grammar: Grammar) -> Grammar {
    let (roles, mut taken) = (sizes::roles(&grammar), HashSet::new());
    let words: Vec<_> = (0..grammar.blocks.len())
        .filter_map(|it| grammar.length(it).zip(grammar.letter(it)))
        .collect();
    for field in (0..grammar.fields.len()).filter(|&it| words.iter().all(|word| word.0 != it)) {
        let wishes = wishes(&grammar, field, roles[field]);
        let numbered = (1..).map(|number| format!("{}{number}", &wishes[..1]));
        let mut names = wishes.chars().map(String::from).chain(numbered);
        grammar.fields[field].name =
            names.find(|name| taken.insert(name.clone())).unwrap_or_default();
    }
    for (length, letter) in words {
        grammar.fields[length].name = format!("|{}|", grammar.fields[letter].name);
    }
    grammar
}

/// Letters for a field, the best first.
fn wishes(grammar: &Grammar, field: FieldId, role: Role) -> &'static str {
    let own = &grammar.fields[field];
    let is_header = own.block == TOP || grammar.is_cases(own.block);
    let is_vertex = grammar
        .rules
        .iter()
        .any(|it| matches!(it.claim, Claim::Graph(_)) && it.fields.contains(&field));
    let end_of_interval = grammar.comparisons.iter().find(|it| {
        let ends = [&it.left, &it.right].map(|end| end.as_field().map(|it| &grammar.fields[it]));
        let is_pair = ends.iter().all(|end| end.is_some_and(|end| end.block == own.block));
        is_pair && it.mentions(field) && it.relation.implies(Relation::AtMost)
    });
    match role {
        Role::Cases => "T",
        Role::Main | Role::Size if is_header => "NMKQLPRS",
        Role::Main | Role::Size => "kmn",
        Role::Value if own.kind == Kind::Letter => "swzg",
        Role::Value if is_header => "ABCDEFGHXYZUVW",
        Role::Value if grammar.is_tag(field) => "t",
        Role::Value if is_vertex => "uvpq",
        Role::Value => match end_of_interval {
            Some(interval) if interval.left.mentions(field) => "lpx",
            Some(_) => "rqy",
            None => "abcdefghxyz",
        },
    }
}
