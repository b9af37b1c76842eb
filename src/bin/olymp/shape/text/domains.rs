//! Reads which values a field may take: a range, some choices, or an alphabet.

use super::tokens::{ANY_ROW, Parsed, Tokens};
use crate::shape::formula::{Formula, Variable};
use crate::shape::grammar::{BlockId, Count, Field, FieldId, Grammar, Kind, TOP};
use crate::shape::numbers::{decimal, integer, places};

pub fn read(grammar: &mut Grammar, tokens: &mut Tokens, id: FieldId) -> Parsed<()> {
    let mut field = grammar.fields[id].clone();
    if field.kind == Kind::Letter {
        tokens.expect("from")?;
        let letters = tokens.quoted()?;
        let letters = tokens.or_fail(letters, "letters in quotes, such as \"a-z\"")?;
        field.set_choices(alphabet(letters.as_bytes()));
    } else if tokens.take("one of") {
        choices(tokens, &mut field)?;
    } else {
        tokens.take("in");
        range(grammar, tokens, &mut field)?;
    }
    let is_later = |end: &Formula| (id..grammar.fields.len()).any(|later| end.mentions(later));
    if is_later(&field.least) || is_later(&field.most) {
        return Err(format!("expected only earlier names in the range of `{}`", field.name));
    }
    if field.kind != grammar.fields[id].kind && is_used(grammar, id) {
        return Err(format!(
            "expected integers for `{}`, since it is already used as one",
            field.name
        ));
    }
    grammar.fields[id] = field;
    Ok(())
}

fn choices(tokens: &mut Tokens, field: &mut Field) -> Parsed<()> {
    let (mut words, mut values) = (vec![], vec![]);
    while let Some(word) = tokens.quoted()? {
        words.push(word);
    }
    if words.is_empty() {
        while values.is_empty() || !tokens.clause().is_empty() {
            values.push(literal(tokens, field)?);
        }
    } else {
        words.sort_by(|word, next| (word.len(), word).cmp(&(next.len(), next)));
        words.dedup();
        (values, field.kind) = ((0..words.len() as i64).collect(), Kind::Keyword(words));
    }
    field.set_choices(values);
    Ok(())
}

fn range(grammar: &Grammar, tokens: &mut Tokens, field: &mut Field) -> Parsed<()> {
    let ends = tokens.clause().iter().filter(|&&token| token != "..");
    if let Some(places @ 1..) = ends.map(|token| places(token.as_bytes())).max() {
        field.kind = Kind::Decimal { places };
    }
    field.least = bound(grammar, tokens, field, field.block)?;
    tokens.expect("..")?;
    field.most = bound(grammar, tokens, field, field.block)?;
    match field.least.as_number().zip(field.most.as_number()) {
        Some((least, most)) if least > most => {
            Err("expected a range whose first end is not above its second".into())
        }
        _ => Ok(()),
    }
}

fn is_used(grammar: &Grammar, field: FieldId) -> bool {
    let variable = Variable::Field(field);
    grammar.is_count(field)
        || grammar.fields.iter().any(|it| it.least.mentions(field) || it.most.mentions(field))
        || grammar.comparisons.iter().any(|it| it.mentions(field))
        || grammar
            .rules
            .iter()
            .any(|it| it.fields.contains(&field) || it.cited().contains(&variable))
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
pub fn bound(
    grammar: &Grammar,
    tokens: &mut Tokens,
    field: &Field,
    block: BlockId,
) -> Parsed<Formula> {
    match field.is_whole_number() {
        true => placed(grammar, tokens.formula(grammar)?, block),
        false => literal(tokens, field).map(Formula::Number),
    }
}

/// One value that a field can take.
pub fn literal(tokens: &mut Tokens, field: &Field) -> Parsed<i64> {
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
    start.or_fail(
        value.filter(|&it| field.offers(it)),
        &format!("a value that `{}` can take", field.name),
    )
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

pub fn has_domain(field: &Field) -> bool {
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
