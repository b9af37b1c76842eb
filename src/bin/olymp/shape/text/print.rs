//! Writes a grammar as steps: each is one kind of line, and then what holds of it.

use super::{MEASURES, OPERATORS, PHRASES, RELATIONS, rank, spelling};
use crate::shape::formula::{Comparison, Formula, Variable};
use crate::shape::grammar::{BlockId, Count, FieldId, Grammar, Kind, Part, TOP};
use crate::shape::input::spell;
use crate::shape::rules::{Breach, Claim, Graph, Grid, Measure, Rule};

struct Printer<'g> {
    grammar: &'g Grammar,
    text: String,
    /// The fields of the steps so far, those of the present one last.
    shown: Vec<FieldId>,
}

pub fn print(grammar: &Grammar) -> String {
    let mut printer = Printer { grammar, text: String::new(), shown: vec![] };
    printer.steps(TOP, "");
    printer.text.trim_end().into()
}

/// The clause that an input breaks, and a field that it speaks of.
pub fn breach(grammar: &Grammar, breach: Breach) -> (String, FieldId) {
    let printer = Printer { grammar, text: String::new(), shown: vec![] };
    let last = |variables: Vec<Variable>| {
        variables.into_iter().filter_map(|it| Formula::Variable(it).as_field()).max()
    };
    match breach {
        Breach::Size(block) => {
            let own = (0..grammar.fields.len())
                .find(|&it| grammar.encloses(block, grammar.fields[it].block));
            ("a count that is neither negative nor in the millions".into(), own.unwrap_or(0))
        }
        Breach::Range(field) => (format!("`{}`", printer.domain(&[field], true)), field),
        Breach::Comparison(index) => {
            let comparison = &grammar.comparisons[index];
            (
                format!("`{}`", printer.comparison(comparison)),
                last(comparison.variables()).unwrap_or(0),
            )
        }
        Breach::Rule(index) => {
            let rule = &grammar.rules[index];
            (format!("`{} {}`", printer.names(&rule.fields), printer.claim(rule)), rule.fields[0])
        }
    }
}

impl Printer<'_> {
    fn steps(&mut self, block: BlockId, indent: &str) {
        let grammar = self.grammar;
        let steps = grammar.blocks[block].parts.split_inclusive(|&part| grammar.ends_line(part));
        for (index, parts) in steps.enumerate() {
            let start = format!("{indent}{}", if index > 0 { "then " } else { "" });
            let deeper = format!("{indent}  ");
            let &[Part::Block(rows)] = parts else {
                self.step(&start, None, parts);
                continue;
            };
            let (count, parts) = (self.count(rows), &grammar.blocks[rows].parts);
            if grammar.is_cases(rows) {
                self.text += &format!("{start}{count} cases of\n");
                self.shown.extend(self.length(rows));
                let hidden = self.shown.len() - usize::from(self.length(rows).is_some());
                self.steps(rows, &deeper);
                if let Some(&length) =
                    self.shown.get(hidden).filter(|_| self.length(rows).is_some())
                {
                    self.text.pop();
                    self.text += &format!(", {}\n", self.domain(&[length], true));
                }
                continue;
            }
            self.step(&format!("{start}{count} lines of "), self.length(rows), parts);
            for &part in parts {
                if let Part::Block(rest) = part
                    && let Count::Tagged(tag, value) = grammar.blocks[rest].count
                {
                    let start = format!(
                        "{deeper}if {} is {}: ",
                        self.names(&[tag]),
                        self.value(tag, value)
                    );
                    self.step(&start, None, &grammar.blocks[rest].parts);
                }
            }
        }
    }

    fn step(&mut self, start: &str, length: Option<FieldId>, parts: &[Part]) {
        let (grammar, first) = (self.grammar, self.shown.len());
        self.shown.extend(length);
        let mut head = self.cells(parts);
        let own = &self.shown[first..];
        let is_ready = |variables: Vec<Variable>| {
            let fields: Vec<_> =
                variables.into_iter().filter_map(|it| Formula::Variable(it).as_field()).collect();
            fields.iter().all(|it| self.shown.contains(it))
                && fields.iter().any(|it| own.contains(it))
        };
        // A clause without names is about all the fields that the step shows.
        let visible: Vec<_> =
            own.iter().copied().filter(|&it| grammar.fields[it].kind != Kind::Length).collect();
        let groups =
            own.chunk_by(|&it, &next| self.domain(&[it], false) == self.domain(&[next], false));
        let mut clauses: Vec<_> =
            groups.map(|group| self.domain(group, group != visible)).collect();
        clauses.extend(
            grammar
                .comparisons
                .iter()
                .filter(|it| is_ready(it.variables()))
                .map(|it| self.comparison(it)),
        );
        for rule in grammar
            .rules
            .iter()
            .filter(|it| is_ready([it.cited(), vec![Variable::Field(it.fields[0])]].concat()))
        {
            let is_named = rule.fields != visible || visible.len() > 1;
            clauses.push(if is_named {
                format!("{} {}", self.names(&rule.fields), self.claim(rule))
            } else {
                self.claim(rule)
            });
        }
        if let ([field], [Part::Block(_), Part::EndOfLine]) = (own, parts)
            && !self.is_cited(*field)
            && let Some(nameless) = head.strip_suffix(&format!(" {}", grammar.fields[*field].name))
        {
            head = nameless.into();
        }
        self.text += &format!("{start}{head}, {}\n", clauses.join(", "));
    }

    fn is_cited(&self, field: FieldId) -> bool {
        let mut rules = self.grammar.rules.iter();
        self.grammar.comparisons.iter().any(|it| it.mentions(field))
            || rules.any(|it| {
                it.cited().contains(&Variable::Field(field))
                    || (it.fields[0] == field
                        && matches!(it.claim, Claim::Among(_) | Claim::TakesBack(_)))
            })
    }

    fn cells(&mut self, parts: &[Part]) -> String {
        let (grammar, mut text, mut was_list) = (self.grammar, String::new(), false);
        for &part in parts {
            let cell = match part {
                Part::Field(field) => {
                    self.shown.push(field);
                    self.names(&[field])
                }
                Part::Block(block) if !grammar.is_tagged(block) => self.list(block),
                _ => continue,
            };
            let is_list = matches!(part, Part::Block(_));
            if !text.is_empty() {
                text += if is_list || was_list { " and " } else { " " };
            }
            (text, was_list) = (text + &cell, is_list);
        }
        text
    }

    fn list(&mut self, block: BlockId) -> String {
        let (count, parts) = (self.count(block), &self.grammar.blocks[block].parts);
        self.shown.extend(self.length(block));
        let cells = self.cells(parts);
        let &[Part::Field(field)] = &parts[..] else {
            return format!("{count} groups of ({cells})");
        };
        match self.grammar.fields[field].kind {
            Kind::Letter if self.length(block).is_some() => format!("a word {cells}"),
            Kind::Letter => format!("{count} letters {cells}"),
            Kind::Integer => format!("{count} integers {cells}"),
            _ => format!("{count} values {cells}"),
        }
    }

    fn length(&self, block: BlockId) -> Option<FieldId> {
        if let Count::Open(length) = self.grammar.blocks[block].count { Some(length) } else { None }
    }

    fn count(&self, block: BlockId) -> String {
        match &self.grammar.blocks[block].count {
            Count::Given(formula) => self.formula(formula),
            _ => "some".into(),
        }
    }

    fn names(&self, fields: &[FieldId]) -> String {
        fields
            .iter()
            .map(|&field| &self.grammar.fields[field].name[..])
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The values that some fields, all alike, may take.
    fn domain(&self, fields: &[FieldId], is_named: bool) -> String {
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

    fn comparison(&self, comparison: &Comparison) -> String {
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

    fn claim(&self, rule: &Rule) -> String {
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

    fn value(&self, field: FieldId, value: i64) -> String {
        let (kind, mut text) = (&self.grammar.fields[field].kind, vec![]);
        spell(kind, value, &mut text);
        let text = String::from_utf8_lossy(&text);
        if matches!(kind, Kind::Letter | Kind::Keyword(_)) { quoted(&text) } else { text.into() }
    }

    fn formula(&self, formula: &Formula) -> String {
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
