//! Looks for a simpler input that still fails: fewer rows first, and then smaller values.
//!
//! An edit here is rough. It lowers a count or a value, and leaves it to `make::repair` to cut the
//! tables and to restore the rules.

use std::collections::HashSet;
use std::ops::Range;

use super::grammar::{FieldId, Grammar, Kind};
use super::input::{Input, Row};
use super::make::{self, GONE};
use super::{reader, rules};

/// The bytes that may go into edits which come to nothing, since no trial will limit those.
const MOST_WASTE: usize = 60 << 20;
/// Values and inner counts are edited one by one only in columns of at most this height.
const SHORT: usize = 200;

pub type Trial<'a> = &'a mut dyn FnMut(Vec<u8>) -> Option<bool>;

struct Search<'g, 't> {
    grammar: &'g Grammar,
    best: Input<'g>,
    text: Vec<u8>,
    offered: HashSet<u64>,
    waste: usize,
    trial: Trial<'t>,
}

/// None when it is stopped before its end.
pub fn shrink(grammar: &Grammar, text: Vec<u8>, trial: Trial) -> Option<()> {
    let best = reader::read(grammar, &text).ok().filter(|input| input.is_whole)?;
    let mut search = Search { grammar, best, text, offered: HashSet::new(), waste: 0, trial };
    loop {
        let before = search.text.clone();
        search.keep_ends()?;
        search.cut_pieces()?;
        search.lower_columns()?;
        search.lower_values()?;
        if search.text == before {
            return Some(());
        }
    }
}

impl<'g> Search<'g, '_> {
    /// True if the draft led to a simpler input that fails. None if the search is over.
    fn offer(&mut self, draft: &Input, cut: usize) -> Option<bool> {
        let is_simpler = |text: &Vec<u8>| (text.len(), text) < (self.text.len(), &self.text);
        let is_new =
            |text: &Vec<u8>| self.offered.insert(rules::key(text.iter().map(|&it| it.into())));
        let Some(text) = make::repair(draft, cut).filter(is_simpler).filter(is_new) else {
            self.waste += self.text.len() + 500;
            return (self.waste < MOST_WASTE).then_some(false);
        };
        let fails = (self.trial)(text.clone())?;
        if fails {
            (self.best, self.text) = (reader::read(self.grammar, &text).ok()?, text);
        }
        Some(fails)
    }

    /// Each count, in each of the first rows of its block.
    fn sizes(&self) -> Vec<(FieldId, Row)> {
        let grammar = self.grammar;
        let fields =
            (0..grammar.fields.len()).filter(|&it| grammar.is_count(it) || grammar.is_bound(it));
        let rows = |field: FieldId| self.best.rows(grammar.fields[field].block).take(SHORT);
        fields.flat_map(|field| rows(field).map(move |row| (field, row))).collect()
    }

    /// Zero if its row has gone.
    fn count(&self, (field, row): (FieldId, Row)) -> i64 {
        self.best.columns[field].get(row.index).copied().unwrap_or(0)
    }

    /// Many failures need only the first few rows, or the last few.
    fn keep_ends(&mut self) -> Option<()> {
        for size in self.sizes() {
            for kept in [1, 4, 30, 500] {
                let count = self.count(size);
                if count > 2 * kept
                    && (self.cut(size, kept..count)? || self.cut(size, 0..count - kept)?)
                {
                    break;
                }
            }
        }
        Some(())
    }

    /// Delta debugging on every count in turn: it tries to do without each half of the things
    /// that are counted, then each quarter, and so on.
    fn cut_pieces(&mut self) -> Option<()> {
        let mut pieces = 2;
        loop {
            let (mut has_shrunk, mut can_be_finer) = (false, false);
            for size in self.sizes() {
                let count = self.count(size);
                // A bound such as 10^9 has no rows to be gone through one by one.
                let things = if self.grammar.is_count(size.0) { count } else { count.min(32) };
                if pieces / 2 <= things {
                    let piece = (count - 1) / pieces + 1;
                    for start in (0..=(count - 1) / piece).rev().map(|index| index * piece) {
                        has_shrunk |= self
                            .cut(size, start..start.saturating_add(piece).min(self.count(size)))?;
                    }
                    can_be_finer |= piece > 1;
                }
            }
            match (has_shrunk, can_be_finer) {
                (true, _) => pieces = (pieces / 2).max(2),
                (false, true) => pieces *= 2,
                (false, false) => return Some(()),
            }
        }
    }

    /// Takes away some of the things that a field counts, or as many of them as can be spared.
    fn cut(&mut self, size @ (field, row): (FieldId, Row), mut gone: Range<i64>) -> Option<bool> {
        if gone.is_empty() || self.count(size) < gone.end {
            return Some(false);
        }
        let spare = self.count(size).saturating_sub(self.best.range(row, field).0).max(0);
        gone.start = gone.start.max(gone.end - spare);
        let mut draft = self.best.clone();
        draft.columns[field][row.index] -= gone.end - gone.start;
        let (at, renumbered) = (gone.start as usize, renumbered(draft.clone(), field, row, &gone));
        Some(
            (renumbered.columns != draft.columns && self.offer(&renumbered, at)?)
                || self.offer(&draft, at)?,
        )
    }

    /// Edits that make many values small at once, in all plain fields and then in each.
    fn lower_columns(&mut self) -> Option<()> {
        let grammar = self.grammar;
        let is_plain = |&field: &FieldId| !grammar.is_count(field) && !grammar.is_tag(field);
        let plain: Vec<_> = (0..grammar.fields.len()).filter(is_plain).collect();
        let numbers: Vec<_> =
            plain.iter().copied().filter(|&it| grammar.fields[it].kind == Kind::Integer).collect();
        for fields in std::iter::once(&numbers[..]).chain(plain.chunks(1)) {
            self.map(fields, |_| 0)?;
            let mut all: Vec<_> =
                fields.iter().flat_map(|&it| self.best.columns[it].clone()).collect();
            all.sort_unstable();
            all.dedup();
            let rank = |value| all.partition_point(|&it| it < value) as i64;
            self.map(fields, |value| {
                if value > 0 { rank(value) - rank(1) + 1 } else { rank(value) - rank(0) }
            })?;
            let least = all.first().map_or(0, |&least| least.max(1) - 1);
            self.map(fields, |value| value.saturating_sub(least))?;
            for divisor in [1_000_000, 1000, 10, 2] {
                while self.map(fields, |value| value / divisor)? {}
            }
        }
        Some(())
    }

    fn map(&mut self, fields: &[FieldId], lower: impl Fn(i64) -> i64) -> Option<bool> {
        let mut draft = self.best.clone();
        for &field in fields {
            draft.columns[field].iter_mut().for_each(|value| *value = lower(*value));
        }
        self.offer(&draft, usize::MAX)
    }

    /// Lowers each value together with its equals, which a failure often needs, and then alone.
    fn lower_values(&mut self) -> Option<()> {
        let grammar = self.grammar;
        for field in (0..grammar.fields.len()).filter(|&it| !grammar.is_count(it)) {
            let is_alike = |&it: &FieldId| {
                grammar.fields[it].kind == grammar.fields[field].kind
                    && !grammar.is_count(it)
                    && !grammar.is_tag(it)
            };
            let alike: Vec<_> = (0..grammar.fields.len()).filter(is_alike).collect();
            for index in 0..SHORT {
                let Some(&old) = self.best.columns[field].get(index) else { break };
                let (least, most) =
                    self.best.range(Row { block: grammar.fields[field].block, index }, field);
                for new in simpler(old, 0.max(least).min(most)) {
                    let mut draft = self.best.clone();
                    draft.columns[field][index] = new;
                    if self.map(&alike, |it| if it == old { new } else { it })?
                        || self.offer(&draft, usize::MAX)?
                    {
                        break;
                    }
                }
            }
        }
        Some(())
    }
}

/// Takes some of the things that a field numbers, such as vertices, out of the values that name
/// them. Rows that name one of them go too, where a count of their own allows that.
fn renumbered<'g>(mut draft: Input<'g>, size: FieldId, row: Row, gone: &Range<i64>) -> Input<'g> {
    let grammar = draft.grammar;
    for (id, block) in
        grammar.blocks.iter().enumerate().filter(|&(id, _)| grammar.encloses(row.block, id))
    {
        let mut lost = 0;
        let names = || block.fields.iter().filter(|&&it| grammar.fields[it].most.mentions(size));
        let first = i64::from(names().all(|&it| grammar.fields[it].least.as_number() != Some(0)));
        for index in draft.under(row, id) {
            for &field in names() {
                let value = &mut draft.columns[field][index];
                if *value - first >= gone.end {
                    *value -= gone.end - gone.start;
                } else if *value - first >= gone.start {
                    *value = GONE;
                }
            }
            lost += i64::from(names().any(|&field| draft.columns[field][index] == GONE));
        }
        let own = block
            .count
            .as_field()
            .filter(|&it| it != size && grammar.fields[it].block == row.block);
        if let Some(count) = own.filter(|_| block.parent == row.block) {
            draft.columns[count][row.index] = draft.columns[count][row.index].saturating_sub(lost);
        }
    }
    draft
}

/// Values between the simplest and the present one, the boldest first.
fn simpler(value: i64, simplest: i64) -> Vec<i64> {
    let (sign, magnitude) = (value.signum(), value.unsigned_abs().max(1));
    let unit = 10_i64.pow(magnitude.ilog10());
    let near = if magnitude < 20 { value - sign } else { value / unit * unit };
    let mut values = vec![
        simplest,
        simplest.saturating_add(sign),
        value / 1000,
        value / 10,
        sign * unit,
        value / 2,
        near,
    ];
    values.retain(|it| (simplest.min(value)..=simplest.max(value)).contains(it) && *it != value);
    values
}
