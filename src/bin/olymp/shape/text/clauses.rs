//! Reads the clauses after a step's commas: ranges, comparisons and rules.

use super::domains::{self, bound, has_domain, literal, placed};
use super::tokens::{ANY_ROW, Parsed, Tokens, is_name};
use super::{MEASURES, PHRASES, RELATIONS};
use crate::shape::formula::{Comparison, Formula, Variable};
use crate::shape::grammar::{Count, Field, FieldId, Grammar, Kind, TOP};
use crate::shape::rules::{Claim, Graph, Grid, Measure, Rule};

/// Reads one clause. If it names no fields, it is about those of the step, which are `own`.
pub fn read(grammar: &mut Grammar, tokens: &mut Tokens, own: &[FieldId]) -> Parsed<()> {
    let mut fields = vec![];
    let is_word = |token: &str| token.starts_with(|it: char| it.is_ascii_alphabetic() || it == '|');
    while is_name(tokens.peek(0)) && is_word(tokens.peek(1)) && tokens.peek(1) != "permutation" {
        fields.push(tokens.field(grammar)?);
    }
    if fields.is_empty() {
        let is_shown =
            |&field: &FieldId| grammar.fields[field].kind != Kind::Length || own.len() == 1;
        fields = own.iter().copied().filter(is_shown).collect();
    }
    let (start, Some(&first)) = (*tokens, fields.first()) else {
        return tokens.fail("the end of the line");
    };
    let is_permutation = tokens.take("a permutation") || tokens.take("permutation");
    if is_permutation
        || start.clause().contains(&"..")
        || matches!(start.peek(0), "in" | "one" | "from")
    {
        fields.iter().try_for_each(|&field| {
            if has_domain(&grammar.fields[field]) || !own.contains(&field) {
                let name = &grammar.fields[field].name;
                return Err(format!("expected the values of `{name}` once, in its own step"));
            } else if is_permutation {
                return permute(grammar, field);
            }
            *tokens = start;
            domains::read(grammar, tokens, field)
        })
    } else if let Some(remainder) = tokens.take_one(&[("even", 0), ("odd", 1)]) {
        fields.iter().try_for_each(|&field| compare(grammar, Comparison::parity(field, remainder)))
    } else if let Some(claim) = claim(grammar, tokens, first)? {
        add_rule(grammar, Rule { fields, claim, is_overall: tokens.take("overall") })
    } else if RELATIONS.iter().any(|(sign, _)| start.clause().contains(sign)) {
        let (left, relation) = (tokens.formula(grammar)?, tokens.take_one(&RELATIONS));
        let relation = tokens.or_fail(relation, "a sign such as `<=`")?;
        let right = tokens.formula(grammar)?;
        compare(grammar, Comparison { left, relation, right })
    } else {
        start.fail("a range such as `1..N`, a comparison, or a rule such as `distinct`")
    }
}

fn compare(grammar: &mut Grammar, mut comparison: Comparison) -> Parsed<()> {
    let fields: Vec<_> =
        comparison.variables().into_iter().filter(|&it| it != Variable::Row(ANY_ROW)).collect();
    let (home, ends) =
        (grammar.home(&fields), [&comparison.left, &comparison.right].map(Formula::as_field));
    let places = |end: Option<FieldId>| match &grammar.fields[end?] {
        Field { kind: Kind::Decimal { places }, block, .. } if grammar.encloses(*block, home) => {
            Some(*places)
        }
        _ => None,
    };
    let are_decimals = places(ends[0]).is_some() && places(ends[0]) == places(ends[1]);
    if fields.is_empty() {
        return Err("expected a name in the comparison".into());
    } else if !are_decimals {
        comparison.left = placed(grammar, comparison.left, home)?;
        comparison.right = placed(grammar, comparison.right, home)?;
    }
    grammar.comparisons.push(comparison);
    Ok(())
}

/// The numbers from 1 to the count, each once.
fn permute(grammar: &mut Grammar, field: FieldId) -> Parsed<()> {
    let it = &grammar.fields[field];
    match grammar.blocks[it.block].count.clone() {
        Count::Given(count) if it.kind == Kind::Integer => {
            (grammar.fields[field].least, grammar.fields[field].most) = (Formula::Number(1), count);
            add_rule(
                grammar,
                Rule { fields: vec![field], claim: Claim::Distinct, is_overall: false },
            )
        }
        _ => Err("expected a permutation to be counted integers".into()),
    }
}

fn claim(grammar: &Grammar, tokens: &mut Tokens, id: FieldId) -> Parsed<Option<Claim>> {
    let field = &grammar.fields[id];
    let around = grammar.parent(field.block);
    let counted = if tokens.take("count of") {
        Some(Measure::CountOf(literal(tokens, field)?))
    } else {
        None
    };
    Ok(Some(if let Some(measure) = counted.or_else(|| tokens.take_one(&MEASURES)) {
        let relation = tokens.take_one(&RELATIONS);
        let relation = tokens.or_fail(relation, "a sign such as `<=`")?;
        let number = Field::new(around, Kind::Integer);
        let measured = if counted.is_some() { &number } else { field };
        Claim::Measured(measure, relation, bound(grammar, tokens, measured, around)?)
    } else if tokens.take("among") {
        Claim::Among(tokens.field(grammar)?)
    } else if tokens.take("takes back") {
        Claim::TakesBack(tokens.field(grammar)?)
    } else if tokens.take("connect") {
        let count = placed(grammar, tokens.formula(grammar)?, around)?;
        tokens.expect("vertices")?;
        Claim::Graph(Graph::Connected(count))
    } else if tokens.take("diagonal") {
        Claim::Grid(Grid::Diagonal(literal(tokens, field)?))
    } else if tokens.take("border") {
        Claim::Grid(Grid::Border(literal(tokens, field)?))
    } else {
        return Ok(tokens.take_one(&PHRASES));
    }))
}

fn add_rule(grammar: &mut Grammar, rule: Rule) -> Parsed<()> {
    let (block, first) = (rule.block(grammar), &grammar.fields[rule.fields[0]]);
    let fields = || rule.fields.iter().map(|&field| &grammar.fields[field]);
    let is_deep = rule.is_overall || matches!(rule.claim, Claim::Grid(_) | Claim::TakesBack(_));
    let is_alike = |other: FieldId| {
        grammar.fields[other].kind == first.kind && grammar.fields[other].block != block
    };
    let is_known =
        |&variable: &Variable| grammar.encloses(grammar.block_of(variable), rule.scope(grammar));
    let expected = match rule.claim {
        _ if block == TOP || fields().any(|field| field.block != block) => {
            "values that are repeated together"
        }
        _ if is_deep && grammar.parent(block) == TOP => "a list within repeated lines",
        Claim::Distinct => "",
        Claim::Ordered(_) if fields().all(|field| field.kind == first.kind) => "",
        Claim::Ordered(_) => "values of one kind",
        Claim::Graph(_)
            if rule.fields.len() != 2 || !fields().all(|it| it.kind == Kind::Integer) =>
        {
            "two integers"
        }
        Claim::Measured(..) | Claim::Grid(_) | Claim::Among(_) | Claim::TakesBack(_)
            if rule.fields.len() > 1 =>
        {
            "one name"
        }
        Claim::Measured(Measure::Sum, ..) if !first.is_whole_number() => "integers",
        Claim::Among(other) | Claim::TakesBack(other) if !is_alike(other) => {
            "values of one kind in two places"
        }
        Claim::TakesBack(other)
            if !grammar.encloses(grammar.parent(block), grammar.fields[other].block) =>
        {
            "two kinds of query"
        }
        Claim::Measured(..) | Claim::Graph(_) if !rule.cited().iter().all(is_known) => {
            "a bound from outside the repeat"
        }
        _ => "",
    };
    if !expected.is_empty() {
        return Err(format!("expected {expected} for the rule about `{}`", first.name));
    }
    grammar.rules.push(rule);
    Ok(())
}
