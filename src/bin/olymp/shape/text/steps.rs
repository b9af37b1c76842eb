//! Reads the layout of a shape's text: its steps, and the cells with which each begins.

use super::domains::{self, placed};
use super::tokens::{self, Parsed, Tokens, is_name};
use super::{OPERATORS, clauses};
use crate::shape::formula::Formula;
use crate::shape::grammar::{BlockId, Count, FieldId, Grammar, Kind, MOST_FIELDS, Part, TOP};

const MOST_BYTES: usize = 20_000;
const MOST_DEPTH: usize = 6;
const MOST_CLAUSES: usize = 300;
const LISTS: [(&str, Kind); 3] =
    [("integers", Kind::Integer), ("values", Kind::Integer), ("letters", Kind::Letter)];

struct Parser {
    grammar: Grammar,
    /// The blocks of cases that are open, each with the indent of its heading.
    cases: Vec<(BlockId, usize)>,
    /// The field that an `if` may ask about: the first of the rows just above.
    tag: Option<FieldId>,
}

/// The grammar, and the line on which each field stands.
pub fn parse(text: &str) -> Parsed<(Grammar, Vec<usize>)> {
    if text.len() > MOST_BYTES {
        return Err(format!("line 1: expected a shape of at most {MOST_BYTES} bytes"));
    }
    let mut parser = Parser { grammar: Grammar::new(), cases: vec![], tag: None };
    let (mut lines, mut last) = (vec![], 1);
    for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        parser.line(line).map_err(|error| format!("line {number}: {error}"))?;
        lines.resize(parser.grammar.fields.len(), number);
        last = number;
    }
    parser.close_cases(0).map_err(|error| format!("line {last}: {error}"))?;
    if lines.is_empty() {
        return Err("line 1: expected a first step, such as `N, 1..100`".into());
    }
    domains::add_defaults(&mut parser.grammar);
    Ok((parser.grammar, lines))
}

impl Parser {
    fn line(&mut self, line: &str) -> Parsed<()> {
        let (tokens, indent) = (tokens::split(line)?, line.len() - line.trim_start().len());
        if !tokens.is_empty() {
            self.close_cases(indent)?;
        }
        let mut steps = tokens.split(|&token| token == ";").filter(|step| !step.is_empty());
        steps.try_for_each(|step| self.step(Tokens(step), indent))
    }

    fn close_cases(&mut self, indent: usize) -> Parsed<()> {
        while let Some((block, _)) = self.cases.pop_if(|(_, heading)| *heading >= indent) {
            if self.grammar.blocks[block].parts.is_empty() {
                return Err("expected indented steps under `cases of`".into());
            }
        }
        Ok(())
    }

    fn step(&mut self, mut tokens: Tokens, indent: usize) -> Parsed<()> {
        let (first, open) = (self.grammar.fields.len(), self.cases.last().map_or(TOP, |it| it.0));
        let heads = |noun| tokens.clause().contains(&noun);
        let (is_cases, is_lines) = (heads("cases"), heads("lines"));
        tokens.take("then");
        if tokens.take("if") {
            let block = self.alternative(&mut tokens)?;
            self.cells(&mut tokens, block)?;
        } else if is_cases {
            let block = self.counted(&mut tokens, open)?;
            tokens.expect("cases of")?;
            self.cases.push((block, indent));
            self.tag = None;
        } else {
            let mut block = open;
            if is_lines {
                block = self.counted(&mut tokens, open)?;
                tokens.expect("lines of")?;
            }
            self.cells(&mut tokens, block)?;
            self.grammar.end_line(block);
            self.tag = match self.grammar.blocks[block].parts[0] {
                Part::Field(field) if is_lines => Some(field),
                _ => None,
            };
        }

        let own: Vec<_> = (first..self.grammar.fields.len()).collect();
        while tokens.take(",") {
            clauses::read(&mut self.grammar, &mut tokens, &own)?;
        }
        if self.grammar.rules.len() + self.grammar.comparisons.len() > MOST_CLAUSES {
            return Err(format!("expected at most {MOST_CLAUSES} clauses"));
        }
        if tokens.0.is_empty() { Ok(()) } else { tokens.fail("a comma or the end of the step") }
    }

    /// Reads `t is 1:`, and makes a block for the rest of such lines.
    fn alternative(&mut self, tokens: &mut Tokens) -> Parsed<BlockId> {
        let start = *tokens;
        let Some(tag) = tokens.field(&self.grammar).ok().filter(|&it| Some(it) == self.tag) else {
            return start.fail("the first name of the `lines of` just above");
        };
        tokens.expect("is")?;
        let value = domains::literal(tokens, &self.grammar.fields[tag])?;
        tokens.expect(":")?;
        let rows = self.grammar.fields[tag].block;
        self.grammar.blocks[rows].parts.pop();
        let block = self.grammar.add_block(rows, Count::Tagged(tag, value));
        self.grammar.end_line(rows);
        Ok(block)
    }

    /// Reads a count, and makes the block that it repeats.
    fn counted(&mut self, tokens: &mut Tokens, parent: BlockId) -> Parsed<BlockId> {
        if !tokens.take("some") {
            let count = placed(&self.grammar, tokens.formula(&self.grammar)?, parent)?;
            return self.repeat(parent, Some(count));
        }
        let (length, name) = (self.grammar.fields.len(), self.new_name(tokens)?);
        let block = self.repeat(parent, None)?;
        self.grammar.fields[length].name = name;
        Ok(block)
    }

    fn repeat(&mut self, parent: BlockId, count: Option<Formula>) -> Parsed<BlockId> {
        let depth =
            (0..self.grammar.blocks.len()).filter(|&it| self.grammar.encloses(it, parent)).count();
        if depth > MOST_DEPTH {
            return Err(format!("expected at most {MOST_DEPTH} levels of repeats"));
        }
        Ok(self.grammar.add_repeat(parent, count))
    }

    fn cells(&mut self, tokens: &mut Tokens, block: BlockId) -> Parsed<()> {
        loop {
            self.cell(tokens, block)?;
            if !tokens.take("and") && matches!(tokens.peek(0), "" | "," | ")") {
                return Ok(());
            }
        }
    }

    fn cell(&mut self, tokens: &mut Tokens, block: BlockId) -> Parsed<()> {
        let mut signs_of_a_count =
            LISTS.iter().map(|it| it.0).chain(OPERATORS.map(|it| it.0)).chain(["groups"]);
        let is_count = matches!(tokens.peek(0), "some" | "(")
            || signs_of_a_count.any(|it| it == tokens.peek(1));
        let (list, kind) = if tokens.take("a word") {
            (self.repeat(block, None)?, Kind::Letter)
        } else if is_count {
            let list = self.counted(tokens, block)?;
            if tokens.take("groups of (") {
                self.cells(tokens, list)?;
                return tokens.expect(")");
            }
            let kind = tokens.take_one(&LISTS);
            (list, tokens.or_fail(kind, "`integers`, `letters`, `values` or `groups of (`")?)
        } else if is_name(tokens.peek(0)) {
            (block, Kind::Integer)
        } else {
            return tokens.fail("a name, or a list such as `N integers`");
        };
        let name = self.new_name(tokens)?;
        if let Some(length) = self.grammar.length(list).filter(|_| kind == Kind::Letter) {
            self.grammar.fields[length].name = format!("|{name}|");
        }
        let field = self.grammar.add_field(list, kind);
        self.grammar.fields[field].name = name;
        Ok(())
    }

    /// One is made up if none comes next.
    fn new_name(&self, tokens: &mut Tokens) -> Parsed<String> {
        let is_free = |name: &str| self.grammar.fields.iter().all(|field| field.name != name);
        match tokens.peek(0) {
            _ if self.grammar.fields.len() >= MOST_FIELDS => {
                Err(format!("expected at most {MOST_FIELDS} names"))
            }
            name if !is_name(name) => Ok((1..)
                .map(|number| format!("item{number}"))
                .find(|it| is_free(it))
                .unwrap_or_default()),
            name if is_free(name) && !name.contains('|') => Ok(tokens.next().into()),
            _ => tokens.fail("a new name"),
        }
    }
}
