//! The rules that might hold of a block. A rule comes before those that it implies.

use crate::shape::formula::Formula;
use crate::shape::formula::Relation::{AtLeast, AtMost, Equal, Less, More, Unequal};
use crate::shape::grammar::{BlockId, FieldId, Grammar, Kind, TOP};
use crate::shape::input::Input;
use crate::shape::rules::{Claim, Graph, Grid, Measure, Rule};

/// The most symbols of a field that are counted.
const MOST_SYMBOLS: usize = 10;

pub fn about_block(grammar: &Grammar, block: BlockId) -> Vec<Rule> {
    let fields = grammar.blocks[block].fields.iter().copied();
    let fields: Vec<_> = fields.filter(|&field| !grammar.is_count(field)).collect();
    // What follows a tag is a table of one row, so the rules are about all the queries.
    let is_tagged = grammar.is_tagged(block);
    let mut rules = vec![];
    let mut propose = |fields: &[FieldId], is_overall, claims: Vec<Claim>| {
        let rule = |claim| Rule { fields: fields.to_vec(), claim, is_overall };
        rules.extend(claims.into_iter().map(rule));
    };
    for &field in &fields {
        if is_nested(grammar, block) {
            propose(&[field], true, vec![Claim::Distinct]);
            propose(&[field], false, [Grid::DistinctRows, Grid::Symmetric].map(Claim::Grid).into());
        }
        propose(&[field], is_tagged, [Less, More, AtMost, AtLeast].map(Claim::Ordered).into());
        propose(&[field], is_tagged, vec![Claim::Distinct, Claim::Ordered(Unequal)]);
        if is_number(grammar, field) {
            propose(&[field], false, about_numbers(grammar, field));
        }
    }
    for pair in fields.windows(2) {
        if pair.iter().all(|&field| is_number(grammar, field)) {
            let connected = numbers_around(grammar, pair[0]).map(Graph::Connected);
            let graphs = [Graph::Tree, Graph::Forest, Graph::Simple, Graph::Acyclic];
            propose(pair, is_tagged, connected.chain(graphs).map(Claim::Graph).collect());
            propose(pair, is_tagged, [Less, AtMost].map(Claim::Ordered).into());
        }
        propose(pair, is_tagged, vec![Claim::Distinct]);
    }
    if fields.len() > 2 {
        propose(&fields, is_tagged, vec![Claim::Distinct]);
    }
    rules
}

/// How a field may depend on the numbers elsewhere.
fn about_numbers(grammar: &Grammar, field: FieldId) -> Vec<Claim> {
    let (block, mut claims) = (grammar.fields[field].block, vec![]);
    for other in
        (0..grammar.fields.len()).filter(|&it| is_number(grammar, it) && !grammar.is_count(it))
    {
        let there = grammar.fields[other].block;
        if !grammar.is_tagged(there) {
            claims.extend(
                (other < field && !grammar.encloses(there, block)).then_some(Claim::Among(other)),
            );
        } else if there != block
            && grammar.parent(there) == grammar.parent(block)
            && grammar.is_tagged(block)
        {
            claims.push(Claim::TakesBack(other));
        }
    }
    for bound in numbers_around(grammar, field).filter(|_| !grammar.is_tagged(block)) {
        let is_size = bound.as_field().is_some_and(|it| grammar.is_count(it));
        let relations = if is_size { &[Equal, AtMost][..] } else { &[Equal, AtMost, AtLeast] };
        claims.extend(relations.iter().map(|&it| Claim::Measured(Measure::Sum, it, bound.clone())));
        claims.push(Claim::Measured(Measure::Last, Equal, bound));
    }
    claims
}

/// Rules that name a value. It has to be in every table, so one test shows all that there can be.
pub fn about_values(input: &Input, field: FieldId) -> Vec<Rule> {
    let grammar = input.grammar;
    let (block, kind) = (grammar.fields[field].block, &grammar.fields[field].kind);
    let is_symbol = matches!(kind, Kind::Letter | Kind::Keyword(_)) || grammar.is_tag(field);
    let is_listed = block != TOP && !grammar.is_cases(block) && !grammar.is_tagged(block);
    let table = input
        .rows(grammar.parent(block))
        .map(|row| input.values(row, field))
        .find(|it| !it.is_empty());
    let is_plain = is_symbol || (is_number(grammar, field) && !grammar.is_count(field));
    let Some(table) = table.filter(|_| is_listed && is_plain) else { return vec![] };

    let (first, last) = (table[0], table[table.len() - 1]);
    let measured =
        |measure, relation, number| Claim::Measured(measure, relation, Formula::Number(number));
    let mut claims =
        vec![measured(Measure::First, Equal, first), measured(Measure::Last, Equal, last)];
    if *kind == Kind::Letter {
        claims.push(measured(Measure::First, Unequal, b'0'.into()));
    }
    if is_nested(grammar, block) {
        claims.extend([Grid::Diagonal(first), Grid::Border(first)].map(Claim::Grid));
    }
    let mut values = if is_symbol { input.columns[field].clone() } else { vec![-1, 0, 1] };
    values.sort_unstable();
    values.dedup();
    for count in values.into_iter().take(MOST_SYMBOLS).map(Measure::CountOf) {
        claims.extend([measured(count, Equal, 1), measured(count, AtLeast, 1)]);
        let totals = numbers_around(grammar, field).filter(|_| is_symbol);
        let totals = totals.filter(|total| {
            !grammar.encloses(grammar.parent(block), grammar.home(&total.variables()))
                || !is_nested(grammar, block)
        });
        claims.extend(totals.map(|total| Claim::Measured(count, Equal, total)));
    }
    let rule = |claim| {
        let is_count = matches!(claim, Claim::Measured(Measure::CountOf(_), ..));
        Rule { fields: vec![field], claim, is_overall: is_count && is_nested(grammar, block) }
    };
    claims.into_iter().map(rule).collect()
}

fn is_number(grammar: &Grammar, field: FieldId) -> bool {
    grammar.fields[field].kind == Kind::Integer && !grammar.is_tag(field)
}

/// The numbers that come before a field, and stay the same throughout its table.
fn numbers_around(grammar: &Grammar, field: FieldId) -> impl Iterator<Item = Formula> {
    let around = grammar.visible(grammar.parent(grammar.fields[field].block));
    around.filter(move |&it| it < field && is_number(grammar, it)).map(Formula::field)
}

/// Whether a block is a list or a word within repeated lines, as the cells of a grid are.
fn is_nested(grammar: &Grammar, block: BlockId) -> bool {
    let parent = grammar.parent(block);
    parent != TOP && !grammar.is_cases(parent) && !grammar.is_tagged(block)
}
