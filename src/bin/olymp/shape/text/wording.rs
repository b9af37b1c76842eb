//! Words the pieces of a step: values, formulas, ranges and rules.

use super::{MEASURES, OPERATORS, PHRASES, RELATIONS, rank, spelling};
use crate::shape::formula::{Comparison, Formula, Variable};
use crate::shape::grammar::{FieldId, Grammar, Kind};
use crate::shape::numbers::spell;
use crate::shape::rules::{Breach, Claim, Graph, Grid, Measure, Rule};

#[derive(Clone, Copy)]
pub struct Wording<'g> {
    pub grammar: &'g Grammar,
}

/// The clause that an input breaks, and a field that it speaks of.
pub fn breach(grammar: &Grammar, breach: Breach) -> (String, FieldId) {
    let (words, mut fields) = (Wording { grammar }, 0..grammar.fields.len());
    match breach {
        Breach::Size(block) => {
            let own = fields.find(|&it| grammar.encloses(block, grammar.fields[it].block));
            ("a count that is neither negative nor in the millions".into(), own.unwrap_or(0))
        }
        Breach::Range(field) => (format!("`{}`", words.domain(&[field], true)), field),
        Breach::Comparison(index) => {
            let comparison = &grammar.comparisons[index];
            let last = fields.rfind(|&field| comparison.mentions(field));
            (format!("`{}`", words.comparison(comparison)), last.unwrap_or(0))
        }
        Breach::Rule(index) => {
            let rule = &grammar.rules[index];
            (format!("`{} {}`", words.names(&rule.fields), words.claim(rule)), rule.fields[0])
        }
    }
}

impl Wording<'_> {
    pub fn names(&self, fields: &[FieldId]) -> String {
        fields
            .iter()
            .map(|&field| &self.grammar.fields[field].name[..])
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The values that some fields, all alike, may take.
    pub fn domain(&self, fields: &[FieldId], is_named: bool) -> String {
        let (id, field) = (fields[0], &self.grammar.fields[fields[0]]);
        let (link, domain) = if field.kind == Kind::Letter {
            ("", format!("from {}", alphabet(&field.choices)))
        } else if field.choices.is_empty() {
            ("in ", format!("{}..{}", self.bound(id, &field.least), self.bound(id, &field.most)))
        } else {
            let choices: Vec<_> = field.choices.iter().map(|&it| self.value(id, it)).collect();
            ("", format!("one of {}", choices.join(" ")))
        };
        if is_named { format!("{} {link}{domain}", self.names(fields)) } else { domain }
    }

    pub fn comparison(&self, comparison: &Comparison) -> String {
        for (word, remainder) in [("even", 0), ("odd", 1)] {
            if let [Variable::Field(field)] = comparison.variables()[..]
                && *comparison == Comparison::parity(field, remainder)
            {
                return format!("{} {word}", self.names(&[field]));
            }
        }
        let Comparison { left, relation, right } = comparison;
        format!("{} {} {}", self.formula(left), spelling(&RELATIONS, relation), self.formula(right))
    }

    pub fn claim(&self, rule: &Rule) -> String {
        let value = |value: &i64| self.value(rule.fields[0], *value);
        let claim = match &rule.claim {
            Claim::Measured(measure, relation, bound) => {
                let (measure, bound) = match measure {
                    Measure::CountOf(counted) => {
                        (format!("count of {}", value(counted)), self.formula(bound))
                    }
                    _ => (spelling(&MEASURES, measure).into(), self.bound(rule.fields[0], bound)),
                };
                format!("{measure} {} {bound}", spelling(&RELATIONS, relation))
            }
            Claim::Among(other) => format!("among {}", self.names(&[*other])),
            Claim::TakesBack(other) => format!("takes back {}", self.names(&[*other])),
            Claim::Graph(Graph::Connected(count)) => {
                format!("connect {} vertices", self.formula(count))
            }
            Claim::Grid(Grid::Diagonal(it)) => format!("diagonal {}", value(it)),
            Claim::Grid(Grid::Border(it)) => format!("border {}", value(it)),
            claim => spelling(&PHRASES, claim).into(),
        };
        if rule.is_overall { claim + " overall" } else { claim }
    }

    /// A formula that is held against a field, so a number in it is spelt as the field's are.
    fn bound(&self, field: FieldId, formula: &Formula) -> String {
        match formula.as_number().filter(|_| !self.grammar.fields[field].is_whole_number()) {
            Some(number) => self.value(field, number),
            None => self.formula(formula),
        }
    }

    pub fn value(&self, field: FieldId, value: i64) -> String {
        let (kind, mut text) = (&self.grammar.fields[field].kind, vec![]);
        spell(kind, value, &mut text);
        let text = String::from_utf8_lossy(&text);
        if matches!(kind, Kind::Letter | Kind::Keyword(_)) { quoted(&text) } else { text.into() }
    }

    pub fn formula(&self, formula: &Formula) -> String {
        formula.as_number().map_or_else(|| self.term(formula, 0), round_number)
    }

    /// In brackets, if it binds less tightly than its place demands.
    fn term(&self, formula: &Formula, demanded: u8) -> String {
        match formula {
            Formula::Number(number @ ..0) => format!("({number})"),
            Formula::Number(number) => number.to_string(),
            Formula::Variable(Variable::Field(field)) => self.names(&[*field]),
            Formula::Variable(Variable::Row(_)) => "i".into(),
            Formula::Operation(left, operator, right) => {
                let rank = rank(*operator);
                let text = [
                    &self.term(left, rank),
                    spelling(&OPERATORS, operator),
                    &self.term(right, rank + 1),
                ]
                .concat();
                if rank < demanded { format!("({text})") } else { text }
            }
        }
    }
}

/// `2*10^5`, where that is shorter to read than the digits.
fn round_number(number: i64) -> String {
    let (sign, magnitude) = (if number < 0 { "-" } else { "" }, number.unsigned_abs());
    let power = (magnitude | 1).ilog10();
    match (magnitude / 10_u64.pow(power), magnitude % 10_u64.pow(power)) {
        (1, 0) if power > 4 => format!("{sign}10^{power}"),
        (digit, 0) if power > 4 => format!("{sign}{digit}*10^{power}"),
        _ => number.to_string(),
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// Runs of letters or digits are shortened to `a-z`, so a dash of its own stands first.
fn alphabet(letters: &[i64]) -> String {
    let (dash, others): (Vec<_>, Vec<_>) =
        letters.iter().map(|&it| it as u8 as char).partition(|&it| it == '-');
    let is_run = |it: &char, next: &char| {
        it.is_ascii_alphanumeric() && next.is_ascii_alphanumeric() && *it as u8 + 1 == *next as u8
    };
    let runs = others.chunk_by(is_run).map(|run| match run {
        [first, _, _, .., last] => format!("{first}-{last}"),
        _ => run.iter().collect(),
    });
    quoted(&dash.iter().map(char::to_string).chain(runs).collect::<String>())
}
