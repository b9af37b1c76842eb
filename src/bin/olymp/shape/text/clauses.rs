//! Reads the clauses after a step's commas: ranges, comparisons and rules.

use super::tokens::{ANY_ROW, Parsed, Tokens, is_name};
use super::{MEASURES, PHRASES, RELATIONS};
use crate::shape::formula::{Comparison, Formula, Variable};
use crate::shape::grammar::{BlockId, Count, Field, FieldId, Grammar, Kind, TOP};
use crate::shape::reader::{decimal, integer, places};
use crate::shape::rules::{Claim, Graph, Grid, Measure, Rule};

/// Reads one clause. If it names no fields, it is about those of the step, which are `own`.
pub fn read(grammar: &mut Grammar, tokens: &mut Tokens, own: &[FieldId]) -> Parsed<()> {
    let mut fields = vec![];
    while is_name(tokens.peek(0))
        && tokens.peek(1).starts_with(|it: char| it.is_ascii_alphabetic() || it == '|')
        && tokens.peek(1) != "permutation"
    {
        fields.push(tokens.field(grammar)?);
    }
    if fields.is_empty() {
        fields = own.to_vec();
    }
    let ahead = tokens.0.iter().take_while(|&&token| token != ",");
    let is_range = ahead.clone().any(|&token| token == "..");
    if fields.is_empty() {
        tokens.fail("the end of the line")
    } else if is_range || matches!(tokens.peek(0), "in" | "one" | "from") {
        let start = *tokens;
        fields.iter().try_for_each(|&field| {
            *tokens = start;
            domain(grammar, tokens, field, own)
        })
    } else if let Some(remainder) = tokens.take_one(&[("even", 0), ("odd", 1)]) {
        fields.iter().try_for_each(|&field| compare(grammar, Comparison::parity(field, remainder)))
    } else if tokens.take("a permutation") || tokens.take("permutation") {
        fields.iter().try_for_each(|&field| permute(grammar, field, own))
    } else if let Some(claim) = claim(grammar, tokens, fields[0])? {
        add_rule(grammar, Rule { fields, claim, is_overall: tokens.take("overall") })
    } else {
        let start = *tokens;
        let left = tokens.formula(grammar).or_else(|error| {
            match ahead.clone().any(|it| RELATIONS.iter().any(|(sign, _)| sign == it)) {
                true => Err(error),
                false => {
                    start.fail("a range such as `1..N`, a comparison, or a rule such as `distinct`")
                }
            }
        })?;
        let relation = tokens
            .take_one(&RELATIONS)
            .map_or_else(|| tokens.fail("`..` or a sign such as `<=`"), Ok)?;
        let right = tokens.formula(grammar)?;
        compare(grammar, Comparison { left, relation, right })
    }
}

/// Fields that the text gave no values.
pub fn add_defaults(grammar: &mut Grammar) {
    for field in 0..grammar.fields.len() {
        let most = if grammar.is_count(field) { 1_000_000 } else { 1_000_000_000 };
        let tags = grammar.blocks.iter().filter_map(|block| match block.count {
            Count::Tagged(tag, value) if tag == field => Some(value),
            _ => None,
        });
        let (tags, field): (Vec<_>, _) = (tags.collect(), &mut grammar.fields[field]);
        match field.kind {
            _ if has_domain(field) => {}
            Kind::Letter => field.set_choices((b'a'..=b'z').map(i64::from).collect()),
            _ if !tags.is_empty() => field.set_choices(tags),
            _ => field.set_range(1, most),
        }
    }
}

fn has_domain(field: &Field) -> bool {
    let open = Field::new(TOP, Kind::Integer);
    (&field.least, &field.most) != (&open.least, &open.most)
}

/// Checks that a formula has one value in each row of a block, and makes `i` that block's.
pub fn placed(grammar: &Grammar, formula: Formula, block: BlockId) -> Parsed<Formula> {
    match formula {
        Formula::Variable(Variable::Row(ANY_ROW)) if block == TOP => {
            Err("expected `i` only within a repeat".into())
        }
        Formula::Variable(Variable::Row(ANY_ROW)) => Ok(Formula::row(block)),
        Formula::Variable(Variable::Field(field)) => {
            let Field { name, block: there, .. } = &grammar.fields[field];
            match grammar.encloses(*there, block) && grammar.fields[field].is_whole_number() {
                true => Ok(formula),
                false => Err(format!("expected one integer, but `{name}` is not that here")),
            }
        }
        Formula::Operation(left, operator, right) => {
            Ok(placed(grammar, *left, block)?.with(operator, placed(grammar, *right, block)?))
        }
        _ => Ok(formula),
    }
}

fn domain(grammar: &mut Grammar, tokens: &mut Tokens, id: FieldId, own: &[FieldId]) -> Parsed<()> {
    let mut field = grammar.fields[id].clone();
    let is_early = field.kind == Kind::Length || own.contains(&id);
    if has_domain(&field)
        || !is_early
        || !grammar.rules.iter().all(|it| {
            !it.fields.contains(&id)
                || !tokens
                    .0
                    .iter()
                    .take_while(|&&it| it != ",")
                    .any(|it| it.contains(['"', '.']) && *it != "..")
        })
    {
        return Err(format!(
            "expected the values of `{}` once, in its own step and before its rules",
            field.name
        ));
    }
    if field.kind == Kind::Letter {
        tokens.expect("from")?;
        let letters = tokens
            .quoted()?
            .map_or_else(|| tokens.fail("letters in quotes, such as \"a-z\""), Ok)?;
        field.set_choices(alphabet(letters.as_bytes()));
    } else if tokens.take("one of") {
        let (mut words, mut numbers) = (vec![], vec![]);
        while let Some(word) = tokens.quoted()? {
            words.push(word);
        }
        while words.is_empty() && (numbers.is_empty() || !matches!(tokens.peek(0), "" | ",")) {
            numbers.push(value(grammar, tokens, id)?);
        }
        if !words.is_empty() {
            words.sort_by(|word, next| (word.len(), word).cmp(&(next.len(), next)));
            words.dedup();
            (numbers, field.kind) = ((0..words.len() as i64).collect(), Kind::Keyword(words));
        }
        field.set_choices(numbers);
    } else {
        tokens.take("in");
        let clause = tokens.0.iter().take_while(|&&token| token != ",");
        let most_places =
            clause.filter(|&&it| it != "..").map(|it| places(it.as_bytes())).max().unwrap_or(0);
        if most_places > 0 {
            field.kind = Kind::Decimal { places: most_places };
        }
        let least = bound(grammar, tokens, &field, field.block)?;
        tokens.expect("..")?;
        (field.least, field.most) = (least, bound(grammar, tokens, &field, field.block)?);
        let is_later = |end: &Formula| (id..grammar.fields.len()).any(|later| end.mentions(later));
        if is_later(&field.least) || is_later(&field.most) {
            return Err(format!("expected only earlier names in the range of `{}`", field.name));
        }
        if field
            .least
            .as_number()
            .zip(field.most.as_number())
            .is_some_and(|(least, most)| least > most)
        {
            return Err("expected a range whose first end is not above its second".into());
        }
    }
    let is_used = grammar.is_count(id)
        || grammar.comparisons.iter().any(|it| it.mentions(id))
        || grammar.fields.iter().any(|it| it.least.mentions(id) || it.most.mentions(id));
    if is_used && !field.is_whole_number() {
        return Err(format!("expected integers for `{}`, since a formula uses it", field.name));
    }
    grammar.fields[id] = field;
    Ok(())
}

/// A dash between two letters or digits stands for all those between them.
fn alphabet(mut text: &[u8]) -> Vec<i64> {
    let mut letters = vec![];
    while let [first, rest @ ..] = text {
        let last;
        (last, text) = match rest {
            [b'-', last, rest @ ..]
                if first < last
                    && first.is_ascii_alphanumeric()
                    && last.is_ascii_alphanumeric() =>
            {
                (last, rest)
            }
            _ => (first, rest),
        };
        letters.extend((*first..=*last).map(i64::from));
    }
    letters
}

/// A formula if the field is a whole number, and else one of its values.
fn bound(grammar: &Grammar, tokens: &mut Tokens, field: &Field, block: BlockId) -> Parsed<Formula> {
    match field.is_whole_number() {
        true => placed(grammar, tokens.formula(grammar)?, block),
        false => literal(tokens, field).map(Formula::Number),
    }
}

/// One value that a field can take.
pub fn value(grammar: &Grammar, tokens: &mut Tokens, field: FieldId) -> Parsed<i64> {
    literal(tokens, &grammar.fields[field])
}

fn literal(tokens: &mut Tokens, field: &Field) -> Parsed<i64> {
    let start = *tokens;
    let value = match (&field.kind, tokens.quoted()?) {
        (Kind::Letter, Some(text)) if text.len() == 1 => Some(text.as_bytes()[0].into()),
        (Kind::Keyword(words), Some(text)) => {
            words.iter().position(|it| *it == text).map(|it| it as i64)
        }
        (Kind::Letter | Kind::Keyword(_), _) | (_, Some(_)) => None,
        (kind, None) => {
            let (sign, digits) = (if tokens.take("-") { -1 } else { 1 }, tokens.next().as_bytes());
            let number = if let Kind::Decimal { places } = kind {
                decimal(digits, *places)
            } else {
                integer(digits)
            };
            number.map(|number| sign * number)
        }
    };
    value
        .filter(|&it| field.offers(it))
        .map_or_else(|| start.fail(&format!("a value that `{}` can take", field.name)), Ok)
}

fn compare(grammar: &mut Grammar, mut comparison: Comparison) -> Parsed<()> {
    let fields: Vec<_> =
        comparison.variables().into_iter().filter(|&it| it != Variable::Row(ANY_ROW)).collect();
    let (home, ends) =
        (grammar.home(&fields), [&comparison.left, &comparison.right].map(Formula::as_field));
    let are_decimals = matches!(ends.map(|end| end.map(|it| &grammar.fields[it])), [Some(left), Some(right)]
        if left.kind == right.kind && matches!(left.kind, Kind::Decimal { .. }) && grammar.encloses(left.block, home) && grammar.encloses(right.block, home));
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
fn permute(grammar: &mut Grammar, field: FieldId, own: &[FieldId]) -> Parsed<()> {
    let it = &grammar.fields[field];
    match grammar.blocks[it.block].count.clone() {
        Count::Given(count)
            if it.kind == Kind::Integer && own.contains(&field) && !has_domain(it) =>
        {
            (grammar.fields[field].least, grammar.fields[field].most) = (Formula::Number(1), count);
            add_rule(
                grammar,
                Rule { fields: vec![field], claim: Claim::Distinct, is_overall: false },
            )
        }
        _ => {
            Err("expected a permutation to be counted integers, with no range of their own".into())
        }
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
        let relation =
            tokens.take_one(&RELATIONS).map_or_else(|| tokens.fail("a sign such as `<=`"), Ok)?;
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
