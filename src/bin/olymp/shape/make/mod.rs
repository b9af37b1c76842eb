//! Makes an input that fits, out of one that nearly does or out of nothing.
//!
//! Block by block, each table is cut or filled up to its count, each row is brought within its
//! ranges and comparisons, and then the rules are mended. That may fail, since one mend can undo
//! another, so the result is always read and checked again.

mod dice;
mod mend;
mod row;
mod sequence;
pub mod sizes;

use self::dice::{Dice, Style};
use self::sizes::Role;
use super::grammar::{BlockId, FieldId, Grammar, TOP};
use super::input::{Input, Row};
use super::reader::{self, NO_NUMBER};
use super::rules::{self, Breach};

const MOST_ATTEMPTS: i64 = 200;
/// The steps that the first few attempts at an input may take together. Later ones get fewer.
const MOST_STEPS: i64 = 30_000_000;
/// The steps that an attempt may take for each value.
const STEPS_PER_VALUE: i64 = 500;
const MOST_BYTES: usize = 32 << 20;

/// Stands for a value that has to go: its row is the first to be cut.
pub const GONE: i64 = NO_NUMBER;

struct Maker<'g> {
    grammar: &'g Grammar,
    input: Input<'g>,
    dice: Dice,
    roles: Vec<Role>,
    styles: Vec<Style>,
    size: i64,
    steps: i64,
    allowed_steps: i64,
}

/// A random input. The error is what the last attempt broke.
pub fn generate(grammar: &Grammar, size: usize, seed: u64) -> Result<Vec<u8>, Breach> {
    let mut maker = Maker::new(grammar, seed ^ (size as u64).rotate_left(40));
    let mut attempt = 0_i64;
    loop {
        let mood = maker.dice.style();
        let variety = maker.dice.pick(&[0, 30, 100]);
        for style in &mut maker.styles {
            *style = if maker.dice.chance(variety) { maker.dice.style() } else { mood };
        }
        // The rules may leave no input of just this size.
        maker.size = size.min(1 << 40) as i64 + (attempt / 20).pow(2);
        attempt += 1;
        let made = maker.make(&Input::empty(grammar), 0);
        let patience = if attempt < 10 { MOST_STEPS } else { MOST_STEPS / 30 };
        if made.is_ok() || attempt == MOST_ATTEMPTS || maker.steps > patience {
            return made;
        }
    }
}

/// The input nearest to a draft. A table that is too long loses its rows from `cut` on.
pub fn repair(draft: &Input, cut: usize) -> Option<Vec<u8>> {
    Maker::new(draft.grammar, 0).make(draft, cut).ok()
}

impl<'g> Maker<'g> {
    fn new(grammar: &'g Grammar, seed: u64) -> Self {
        let (input, styles) = (Input::empty(grammar), vec![Style::Tiny(1); grammar.fields.len()]);
        let (dice, roles) = (Dice::new(seed), sizes::roles(grammar));
        Self { grammar, input, dice, roles, styles, size: 0, steps: 0, allowed_steps: 0 }
    }

    fn make(&mut self, draft: &Input, cut: usize) -> Result<Vec<u8>, Breach> {
        let grammar = self.grammar;
        self.input = Input::empty(grammar);
        self.allowed_steps = self.steps;
        let mut origins: Vec<Vec<Option<u32>>> = vec![];
        for block in 0..grammar.blocks.len() {
            let parents = origins.get(grammar.parent(block)).map_or(&[Some(0)][..], |it| it);
            let rows = self.lay_out(block, parents, draft, cut)?;
            self.fill(block, &rows, draft)?;
            origins.push(rows);
        }
        let text = std::mem::replace(&mut self.input, Input::empty(grammar)).text();
        self.steps += text.len() as i64;
        let read = reader::read(grammar, &text).ok().filter(|_| text.len() <= MOST_BYTES);
        rules::check(&read.ok_or(Breach::Size(grammar.blocks.len() - 1))?)?;
        Ok(text)
    }

    /// Gives each table of a block its count of rows. Returns the draft's row for each, if any.
    fn lay_out(
        &mut self,
        block: BlockId,
        parents: &[Option<u32>],
        draft: &Input,
        cut: usize,
    ) -> Result<Vec<Option<u32>>, Breach> {
        let (definition, room) = (&self.grammar.blocks[block], reader::room(self.grammar));
        let is_gone = |&row: &u32| {
            definition.fields.iter().any(|&it| draft.columns[it][row as usize] == GONE)
        };
        let mut origins = vec![];
        for (index, parent) in parents.iter().enumerate() {
            let count =
                definition.count.rows(&self.input.known(Row { block: definition.parent, index }));
            let count = usize::try_from(count).ok().filter(|&count| count <= room - origins.len());
            let count = count.ok_or(Breach::Size(block))?;
            let table = parent.and_then(|it| draft.starts[block].get(it as usize..it as usize + 2));
            let mut rows: Vec<u32> = table.map_or(0..0, |table| table[0]..table[1]).collect();
            let mut excess = rows.len().saturating_sub(count);
            rows.retain(|row| {
                let is_cut = excess > 0 && is_gone(row);
                excess -= usize::from(is_cut);
                !is_cut
            });
            let cut = cut.min(rows.len() - excess);
            rows.drain(cut..cut + excess);
            origins.extend(rows.into_iter().map(Some).chain(std::iter::repeat(None)).take(count));
            self.input.starts[block].push(origins.len() as u32);
            self.steps += count as i64 + 1;
        }
        Ok(origins)
    }

    fn fill(
        &mut self,
        block: BlockId,
        origins: &[Option<u32>],
        draft: &Input,
    ) -> Result<(), Breach> {
        let grammar = self.grammar;
        for &field in &grammar.blocks[block].fields {
            let value =
                |origin: &Option<u32>| origin.map_or(GONE, |it| draft.columns[field][it as usize]);
            self.input.columns[field] = origins.iter().map(value).collect();
            let share =
                STEPS_PER_VALUE * (origins.len() as i64 + if block == TOP { 20 } else { 2 });
            self.allowed_steps = (self.allowed_steps + share).min(3 * MOST_STEPS);
        }
        let plan = self.plan(block);
        self.input.rows(block).try_for_each(|row| self.settle(row, &plan))?;
        for (index, rule) in grammar.rules.iter().enumerate() {
            let last_block = grammar.home(&rule.cited()).max(rule.block(grammar));
            if last_block == block {
                let mut scopes = self.input.rows(rule.scope(grammar));
                scopes.try_for_each(|scope| self.mend(rule, scope)).ok_or(Breach::Rule(index))?;
            }
        }
        Ok(())
    }

    /// Counts a step. None if the attempt has taken too many.
    fn step(&mut self) -> Option<()> {
        self.steps += 1;
        (self.steps <= self.allowed_steps).then_some(())
    }

    fn set(&mut self, field: FieldId, index: usize, value: i64) {
        self.input.columns[field][index] = value;
    }
}
