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
        search.cut_rows()?;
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

    /// Delta debugging on every count in turn: all the rows that can go, then halves, and so on.
    fn cut_rows(&mut self) -> Option<()> {
        let grammar = self.grammar;
        let is_bound = |field| grammar.fields.iter().any(|other| other.most.mentions(field));
        let sizes = (0..grammar.fields.len()).filter(|&it| grammar.is_count(it) || is_bound(it));
        let mut pieces = 1;
        loop {
            let (mut has_shrunk, mut can_be_finer) = (false, false);
            for field in sizes.clone() {
                let mut row = Row { block: grammar.fields[field].block, index: 0 };
                while row.index < self.best.height(row.block).min(SHORT) {
                    let count = self.best.columns[field][row.index];
                    // A bound such as 10^9 has no rows to be gone through one by one.
                    if pieces < 2 * count.min(self.text.len() as i64) {
                        can_be_finer = true;
                        has_shrunk |= self.cut_pieces(field, row, pieces)?;
                    }
                    row.index += 1;
                }
            }
            match (has_shrunk, can_be_finer) {
                (true, _) => pieces = (pieces / 2).max(2),
                (false, true) => pieces *= 2,
                (false, false) => return Some(()),
            }
        }
    }

    /// Tries to do without each piece of the things that a field counts, from the last.
    fn cut_pieces(&mut self, field: FieldId, row: Row, pieces: i64) -> Option<bool> {
        let (mut end, mut has_shrunk) = (self.best.columns[field][row.index], false);
        let piece = (end - 1) / pieces + 1;
        while end > 0 && row.index < self.best.height(row.block) {
            let spare =
                self.best.columns[field][row.index].saturating_sub(self.best.range(row, field).0);
            let gone = (end - piece.min(spare)).max(0)..end;
            if gone.is_empty() {
                break;
            }
            let mut draft = self.best.clone();
            draft.columns[field][row.index] -= gone.end - gone.start;
            let cut = gone.start as usize;
            has_shrunk |= self.offer(&renumbered(draft.clone(), field, row, &gone), cut)?
                || self.offer(&draft, cut)?;
            end = gone.start;
        }
        Some(has_shrunk)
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
