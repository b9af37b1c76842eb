//! Writes a grammar as steps: each is one kind of line, and then what holds of it.

use super::wording::Wording;
use crate::shape::formula::Variable;
use crate::shape::grammar::{BlockId, Count, FieldId, Grammar, Kind, Part, TOP};
use crate::shape::rules::Rule;

struct Printer<'g> {
    grammar: &'g Grammar,
    words: Wording<'g>,
    steps: Vec<String>,
    /// The fields that the steps so far have brought in, and those of the present step.
    earlier: Vec<FieldId>,
    own: Vec<FieldId>,
}

pub fn print(grammar: &Grammar) -> String {
    let words = Wording { grammar };
    let mut printer = Printer { grammar, words, steps: vec![], earlier: vec![], own: vec![] };
    printer.steps(TOP, "");
    printer.steps.join("\n")
}

impl Printer<'_> {
    fn steps(&mut self, block: BlockId, indent: &str) {
        let (grammar, deeper) = (self.grammar, format!("{indent}  "));
        let steps = grammar.blocks[block].parts.split_inclusive(|&part| grammar.ends_line(part));
        for (index, parts) in steps.enumerate() {
            let start = format!("{indent}{}", if index > 0 { "then " } else { "" });
            let &[Part::Block(rows)] = parts else {
                self.step(&start, parts);
                continue;
            };
            let (count, parts) = (self.count(rows), &grammar.blocks[rows].parts);
            if grammar.is_cases(rows) {
                self.step(&format!("{start}{count} cases of"), &[]);
                self.steps(rows, &deeper);
                continue;
            }
            self.step(&format!("{start}{count} lines of "), parts);
            for &part in parts {
                if let Part::Block(rest) = part
                    && let Count::Tagged(tag, value) = grammar.blocks[rest].count
                {
                    let (tag, value) = (self.words.names(&[tag]), self.words.value(tag, value));
                    self.step(
                        &format!("{deeper}if {tag} is {value}: "),
                        &grammar.blocks[rest].parts,
                    );
                }
            }
        }
    }

    fn step(&mut self, start: &str, parts: &[Part]) {
        let cells = self.cells(parts);
        let (clauses, cells) = (
            self.clauses(),
            match (&self.own[..], parts) {
                (&[field], [Part::Block(_), Part::EndOfLine]) if !self.is_cited(field) => cells
                    .strip_suffix(&format!(" {}", self.words.names(&[field])))
                    .unwrap_or(&cells),
                _ => &cells,
            },
        );
        self.steps.push([vec![format!("{start}{cells}")], clauses].concat().join(", "));
        self.earlier.append(&mut self.own);
    }

    /// Each comparison and rule stands in the step that brings in the last of its fields.
    fn clauses(&self) -> Vec<String> {
        let Self { grammar, words, earlier, own, .. } = self;
        let belongs = |variables: &[Variable]| {
            let mut fields =
                (0..grammar.fields.len()).filter(|&it| variables.contains(&Variable::Field(it)));
            fields.clone().all(|it| earlier.contains(&it) || own.contains(&it))
                && fields.any(|it| own.contains(&it))
        };
        // A clause without names is about all the fields that the input spells out.
        let spelt: Vec<_> =
            own.iter().copied().filter(|&it| grammar.fields[it].kind != Kind::Length).collect();
        let alike =
            own.chunk_by(|&it, &next| words.domain(&[it], false) == words.domain(&[next], false));
        let domains = alike.map(|fields| words.domain(fields, fields != spelt));
        let comparisons = grammar.comparisons.iter().filter(|it| belongs(&it.variables()));
        let rules = grammar
            .rules
            .iter()
            .filter(|it| belongs(&[it.cited(), vec![Variable::Field(it.fields[0])]].concat()));
        let rule = |rule: &Rule| match rule.fields == spelt && spelt.len() == 1 {
            true => words.claim(rule),
            false => format!("{} {}", words.names(&rule.fields), words.claim(rule)),
        };
        domains.chain(comparisons.map(|it| words.comparison(it))).chain(rules.map(rule)).collect()
    }

    /// Whether the only field of a step needs its name.
    fn is_cited(&self, field: FieldId) -> bool {
        let cites = |rule: &Rule| {
            let is_later = |&it: &Variable| matches!(it, Variable::Field(other) if !self.earlier.contains(&other));
            rule.cited().contains(&Variable::Field(field))
                || (rule.fields[0] == field && rule.cited().iter().any(is_later))
        };
        self.grammar.comparisons.iter().any(|it| it.mentions(field))
            || self.grammar.rules.iter().any(cites)
    }

    fn cells(&mut self, parts: &[Part]) -> String {
        let (mut text, mut was_list) = (String::new(), false);
        for &part in parts {
            let cell = match part {
                Part::Field(field) => {
                    self.own.push(field);
                    self.words.names(&[field])
                }
                Part::Block(block) if !self.grammar.is_tagged(block) => self.list(block),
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
        let cells = self.cells(parts);
        let &[Part::Field(field)] = &parts[..] else {
            return format!("{count} groups of ({cells})");
        };
        match self.grammar.fields[field].kind {
            Kind::Letter if self.grammar.length(block).is_some() => format!("a word {cells}"),
            Kind::Letter => format!("{count} letters {cells}"),
            Kind::Integer => format!("{count} integers {cells}"),
            _ => format!("{count} values {cells}"),
        }
    }

    fn count(&mut self, block: BlockId) -> String {
        if let Count::Given(formula) = &self.grammar.blocks[block].count {
            return self.words.formula(formula);
        }
        let length = self.grammar.length(block);
        self.own.extend(length);
        format!("some {}", self.words.names(length.as_slice()))
    }
}
