//! The values of the variables at a bad index or a division by zero, and the array's declaration.

use super::checks::run_checked;
use crate::diagnose::finding::quoted;
use crate::diagnose::lab::Lab;
use crate::judge::Pair;
use crate::languages::{Cause, Crash, Language, Purpose};
use crate::patterns::captured;
use crate::speech::say;
use crate::syntax::{Node, Role, Sort, Tree, Variable, Variables};

const MOST_VALUES: usize = 4;
const MOST_ARRAYS: usize = 2;

/// Whole sentences, on a crash that happens on `pair`.
pub fn at(lab: &Lab, crash: &Crash, pair: &Pair) -> Vec<String> {
    let Some((tree, line)) = lab.tree().zip(crash.line) else { return Vec::new() };
    let variables = Variables::of(tree);
    let on_line = |role| tree.all(role).filter(move |it| it.line() == line);
    let (operands, mut arrays): (Vec<Node>, Vec<&Variable>) = match crash.cause {
        Cause::Index | Cause::Range | Cause::BadAddress => {
            let is_element = |it: &Node| !it.text().contains(':') && !it.text().contains("..");
            let indices = on_line(Role::Index).flat_map(|it| it.operands().skip(1));
            let arrays = on_line(Role::Index).filter_map(|it| variables.named(it.array().0));
            (indices.filter(is_element).collect(), arrays.collect())
        }
        Cause::DivisionByZero => {
            let sides =
                on_line(Role::Binary).chain(on_line(Role::Assignment)).filter_map(Node::sides);
            let divides = |sign: Node| {
                sign.text().starts_with(['/', '%']) || ["div", "mod"].contains(&sign.text())
            };
            (sides.filter(|it| divides(it.1)).map(|it| it.2).collect(), Vec::new())
        }
        _ => return Vec::new(),
    };
    arrays.sort_by_key(|array| array.declared.id);
    arrays.dedup_by_key(|array| array.declared.id);
    let asked = worth_telling(lab, &variables, &operands, &arrays);
    let values = told(lab, tree, crash, pair, &operands, &asked);
    let declared =
        arrays.iter().filter(|it| arrays.len() <= MOST_ARRAYS && it.declared.line() != line);
    let declared = declared.map(|array| {
        let name = array.declarator().text().split('=').next().unwrap_or_default().trim();
        say!("crash-declared", array = quoted(name), line = array.declared.line())
    });
    values.map(|values| say!("crash-values", values = values)).into_iter().chain(declared).collect()
}

/// Expressions that can be worked out at each of the `operands`.
fn worth_telling(
    lab: &Lab,
    variables: &Variables,
    operands: &[Node],
    arrays: &[&Variable],
) -> Vec<String> {
    let is_known = |it: &&Variable| operands.iter().all(|&operand| it.is_in_scope(operand));
    // `n` in `int a[n]` tells how long the array is.
    let places = operands.iter().copied().chain(arrays.iter().map(|array| array.declarator()));
    let named = places.flat_map(|it| it.all(Role::Name)).filter_map(|name| variables.named(name));
    let numbers = named.filter(|it| it.sort == Sort::Number).filter(is_known);
    // A divisor may also be an element.
    let elements =
        operands.iter().filter(|it| arrays.is_empty() && operands.len() == 1 && it.is(Role::Index));
    let elements = elements
        .filter(|it| it.descendants().all(|it| !it.is(Role::Increment) && !it.is(Role::Call)));
    let length = lab.source.and_then(|source| source.language.length);
    let lengths = arrays.iter().copied().filter(is_known).filter_map(|it| Some(length?(it.name())));
    let mut asked = Vec::new();
    for it in numbers
        .map(|it| it.name().to_owned())
        .chain(elements.map(|it| it.text().into()))
        .chain(lengths)
    {
        if !asked.contains(&it) && asked.len() < MOST_VALUES {
            asked.push(it);
        }
    }
    asked
}

/// Runs a copy that tells the `asked` values ahead of each operand. What it tells last before the
/// same crash is how things stood.
fn told(
    lab: &Lab,
    tree: &Tree,
    crash: &Crash,
    pair: &Pair,
    operands: &[Node],
    asked: &[String],
) -> Option<String> {
    let language = lab.source.filter(|_| !asked.is_empty())?.language;
    let is_outermost = |it: &Node| operands.iter().all(|other| other == it || !other.contains(*it));
    let mut operands = Vec::from_iter(operands.iter().copied().filter(is_outermost));
    operands.sort_by_key(|operand| operand.id);
    let mut text = tree.text.clone();
    for operand in operands.iter().rev() {
        text.replace_range(operand.range(), &(language.tell)(asked, operand.text()));
    }
    let has_checks = language.purposes.contains(&Purpose::Checking);
    let runner =
        lab.changed(text, if has_checks { Purpose::Checking } else { Purpose::Judging })?;
    let said = run_checked(lab, &runner, pair, 2.0)?.finished.said();
    language.messages.crash(&said).filter(|it| (it.cause, it.line) == (crash.cause, crash.line))?;
    let last = captured(&said[said.rfind(&format!("\n{}", Language::TOLD))?..], r" (.*)")?;
    let values = Vec::from_iter(last.split_whitespace());
    let pairs = asked.iter().zip(&values).map(|(name, value)| format!("`{name}` = {value}"));
    (values.len() == asked.len()).then(|| quoted(&Vec::from_iter(pairs).join(", ")))
}
