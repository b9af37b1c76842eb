//! An input as columns of numbers, and the way back to its text.

use std::ops::Range;

use super::formula::{Comparison, Formula, Variable};
use super::grammar::{BlockId, FieldId, Grammar, Part, TOP};
use super::numbers::spell;

/// The most values that are held of one input.
pub const ROOM: usize = 4 << 20;

/// The rows of a block are numbered through all its tables. So whatever lies under one row, at
/// any depth, is a slice of a column.
#[derive(Clone)]
pub struct Input<'a> {
    pub grammar: &'a Grammar,
    /// For each field, its value in every row of its block.
    pub columns: Vec<Vec<i64>>,
    /// For each block, the first row of each of its tables, and then the end of the last.
    pub starts: Vec<Vec<u32>>,
    /// False if the last rows of some block were left out for lack of room.
    pub is_whole: bool,
}

#[derive(Clone, Copy)]
pub struct Row {
    pub block: BlockId,
    pub index: usize,
}

impl<'a> Input<'a> {
    pub fn empty(grammar: &'a Grammar) -> Self {
        let columns = vec![vec![]; grammar.fields.len()];
        Self { grammar, columns, starts: vec![vec![0]; grammar.blocks.len()], is_whole: true }
    }

    pub fn height(&self, block: BlockId) -> usize {
        self.starts[block].last().map_or(0, |&end| end as usize)
    }

    pub fn rows(&self, block: BlockId) -> impl Iterator<Item = Row> + use<> {
        (0..self.height(block)).map(move |index| Row { block, index })
    }

    /// The rows of a block that lie under a row of one that encloses it.
    pub fn under(&self, row: Row, block: BlockId) -> Range<usize> {
        if block == row.block {
            return row.index..row.index + 1;
        }
        let tables = self.under(row, self.grammar.parent(block));
        self.starts[block][tables.start] as usize..self.starts[block][tables.end] as usize
    }

    pub fn values(&self, row: Row, field: FieldId) -> &[i64] {
        &self.columns[field][self.under(row, self.grammar.fields[field].block)]
    }

    /// The index of the row, in an enclosing block, that a row lies under.
    fn above(&self, mut row: Row, block: BlockId) -> usize {
        while row.block != block && block != TOP {
            row = Row { block: self.grammar.parent(row.block), index: self.table_of(row) };
        }
        if block == TOP { 0 } else { row.index }
    }

    fn table_of(&self, row: Row) -> usize {
        self.starts[row.block].partition_point(|&start| start as usize <= row.index) - 1
    }

    /// What the variables are, seen from a row.
    pub fn known(&self, row: Row) -> impl Fn(Variable) -> i64 {
        move |variable| {
            let block = self.grammar.block_of(variable);
            let index = self.above(row, block);
            match variable {
                Variable::Field(field) => self.columns[field][index],
                Variable::Row(_) => {
                    index as i64
                        - i64::from(self.starts[block][self.table_of(Row { block, index })])
                        + 1
                }
            }
        }
    }

    pub fn value(&self, row: Row, formula: &Formula) -> i64 {
        formula.value(&self.known(row))
    }

    pub fn range(&self, row: Row, field: FieldId) -> (i64, i64) {
        let field = &self.grammar.fields[field];
        (self.value(row, &field.least), self.value(row, &field.most))
    }

    pub fn is_in_range(&self, row: Row, field: FieldId) -> bool {
        let ((least, most), value) = (self.range(row, field), self.columns[field][row.index]);
        (least..=most).contains(&value) && self.grammar.fields[field].offers(value)
    }

    pub fn satisfies(&self, row: Row, comparison: &Comparison) -> bool {
        let Comparison { left, relation, right } = comparison;
        relation.holds(self.value(row, left), self.value(row, right))
    }

    pub fn text(&self) -> Vec<u8> {
        let mut text = vec![];
        self.write(Row { block: TOP, index: 0 }, &mut text);
        text
    }

    fn write(&self, row: Row, text: &mut Vec<u8>) {
        let space = |text: &mut Vec<u8>| {
            if text.last().is_some_and(|&last| last != b'\n') {
                text.push(b' ');
            }
        };
        for &part in &self.grammar.blocks[row.block].parts {
            match part {
                Part::EndOfLine => text.push(b'\n'),
                Part::Field(field) => {
                    space(text);
                    spell(&self.grammar.fields[field].kind, self.columns[field][row.index], text);
                }
                Part::Block(block) => match self.grammar.letter(block) {
                    Some(letter) => {
                        space(text);
                        text.extend(self.values(row, letter).iter().map(|&letter| letter as u8));
                    }
                    None => self
                        .under(row, block)
                        .for_each(|index| self.write(Row { block, index }, text)),
                },
            }
        }
    }
}
