//! Habits that may be harmless. Each is rewritten, and blamed only if the failure then changes.

use regex_lite::Captures;

use super::compiler;
use crate::diagnose::finding::{Basis, Finding};
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::Lab;
use crate::judge::{Counterexample, Verdict, tokens};
use crate::languages::{Doubt, Purpose, Source, Warning};
use crate::patterns::{matches, pattern};
use crate::speech::say;
use crate::syntax::{Node, Role, Variables};

struct Habit {
    finding: Finding,
    /// The source without it.
    text: String,
}

pub fn harmful(lab: &Lab, example: &Counterexample) -> Option<Finding> {
    let source = lab.source?;
    let warnings = lab.warnings();
    let formats = Vec::from_iter(warnings.iter().filter(|it| it.doubt == Doubt::Format));
    // Each is tried alone first, since a wrong format may well be harmless.
    let groups = formats.chunks(1).take(4).chain((formats.len() > 1).then_some(&formats[..]));
    let habits = mixed_streams(lab, source).into_iter();
    let habits = habits.chain(groups.filter_map(|warnings| wrong_formats(source, warnings)));
    let others =
        [windows_format, boxed_comparison].into_iter().filter_map(|spot| spot(lab, source));
    habits.chain(others).find_map(|Habit { finding, text }| {
        let runner = lab.changed(text, Purpose::Judging)?;
        let (before, after) = (&example.run, lab.run(&runner, &example.pair, example.run.limits)?);
        let is_different = after.finished.succeeded()
            && (before.verdict == Verdict::Re || tokens(&after.output).ne(tokens(&before.output)));
        let basis = match after.verdict {
            Verdict::Ac if before.verdict != Verdict::Tle || lab.is_trivial(&example.pair) => {
                Basis::Proved
            }
            Verdict::Wa if is_different => Basis::Observed,
            _ => return None,
        };
        Some(Finding { basis, ..finding }.seen_on(lab.scope_of(example)))
    })
}

fn mixed_streams(_: &Lab, source: &Source) -> Option<Habit> {
    let uses = |words| matches(&source.code, words);
    let prints = uses(r"\bcout\b") && uses(r"\b(printf|puts|putchar)\b");
    let reads = uses(r"\bcin\s*>>") && uses(r"\b(scanf|getchar|fgets)\b");
    let call = pattern(r"sync_with_stdio\s*\(\s*(\w+)").captures(&source.code)?;
    let setting = call.get(1).filter(|_| prints || reads)?;
    let mut text = source.text.clone();
    text.replace_range(setting.range(), "true");
    let (old, new) = if prints { ("printf", "cout") } else { ("scanf", "cin") };
    let finding =
        Finding::observed(Kind::MixedStreams, say!("finding-mixed-streams", old = old, new = new));
    Some(Habit { finding: finding.at(Some(source.line_at(setting.start()))), text })
}

fn windows_format(lab: &Lab, source: &Source) -> Option<Habit> {
    let format = pattern(r"(%\d*)I64");
    let warned = lab.warnings().into_iter().find(|it| it.doubt == Doubt::WindowsFormat)?;
    let finding = Finding::observed(Kind::Format, say!("finding-windows-format"));
    let text = format.replace_all(&source.text, "${1}ll").into();
    Some(Habit { finding: finding.at(Some(warned.line)), text })
}

fn wrong_formats(source: &Source, warnings: &[&Warning]) -> Option<Habit> {
    let mut lines = Vec::from_iter(source.text.lines().map(String::from));
    let mut finding = None;
    for warning in warnings {
        let line = lines.get_mut(warning.line.checked_sub(1)?)?;
        if let Some((mended, right)) = with_right_format(line, warning) {
            *line = mended;
            let text = say!("finding-format", format = right, said = compiler::words_of(warning));
            finding.get_or_insert(Finding::observed(Kind::Format, text).at(Some(warning.line)));
        }
    }
    Some(Habit { finding: finding?, text: lines.join("\n") })
}

/// The line with the format that fits the argument, and that format.
fn with_right_format(line: &str, warning: &Warning) -> Option<(String, String)> {
    let argument = pattern(r"argument (\d+) has type (?:.*aka )?'([^'*]*?) ?\*?'");
    let argument = argument.captures(&warning.message)?;
    let letters = match &argument[2] {
        "int" => "d",
        "unsigned int" => "u",
        "short int" => "hd",
        "long int" | "long long int" => "lld",
        "long unsigned int" | "long long unsigned int" => "llu",
        "float" => "f",
        "double" => "lf",
        "long double" => "Lf",
        _ => return None,
    };
    let verb = if argument[0].ends_with("*'") { "scanf" } else { "printf" };
    let call = pattern(&format!(r"\b([fs]?){verb}\b")).captures(line)?;
    let (before, rest) = line.split_at(call.get(0)?.start());
    let mut number = 1 + call[1].len();
    let wanted: usize = argument[1].parse().ok()?;
    let mended = pattern(r"%([-\d.]*)[hlL]*[diufgsc]").replace_all(rest, |found: &Captures| {
        number += 1;
        if number == wanted { format!("%{}{letters}", &found[1]) } else { found[0].to_owned() }
    });
    Some((format!("{before}{mended}"), format!("%{letters}")))
}

/// In Java, `==` between two objects asks whether they are one and the same.
fn boxed_comparison(lab: &Lab, source: &Source) -> Option<Habit> {
    let tree = lab.tree().filter(|_| source.language.id == "java")?;
    let variables = Variables::of(tree);
    let is_object = |side: Node| {
        let holder = side.all(Role::Name).next().and_then(|name| variables.named(name));
        let declared = holder.and_then(|it| it.declared_type()).map_or("", Node::text);
        let is_element = side.name().is_some_and(|it| matches(it.text(), "^(get|peek|poll)"));
        (is_element || side.array().0.is(Role::Name))
            && matches(declared, r"\b(Integer|Long|Double|String)\b")
    };
    let comparisons = tree.all(Role::Binary).filter_map(|it| Some((it, it.sides()?)));
    let comparisons = Vec::from_iter(comparisons.filter(|&(_, (left, sign, right))| {
        ["==", "!="].contains(&sign.text())
            && is_object(left)
            && (is_object(right) || right.is(Role::Text))
    }));
    let (mut text, mut free) = (source.text.clone(), usize::MAX);
    for (whole, (left, sign, right)) in comparisons.iter().rev() {
        let not = if sign.text() == "!=" { "!" } else { "" };
        if whole.range().end <= free {
            let call = format!("{not}java.util.Objects.equals({}, {})", left.text(), right.text());
            text.replace_range(whole.range(), &call);
            free = whole.range().start;
        }
    }
    let finding = Finding::observed(Kind::BoxedComparison, say!("finding-boxed-comparison"));
    Some(Habit { finding: finding.at(Some(comparisons.first()?.0.line())), text })
}
