//! Chooses the values of one row, within their ranges and comparisons.

use super::dice::Style;
use super::sizes::Role;
use super::{GONE, Maker};
use crate::shape::formula::{Comparison, Formula, Operator, Relation};
use crate::shape::grammar::{BlockId, FieldId, TOP};
use crate::shape::input::Row;
use crate::shape::rules::Breach;

const TRIES_PER_ROW: usize = 12;

/// The fields of a block in the order in which they are chosen, each with the comparisons that
/// it is the last to enter.
pub type Plan<'g> = Vec<(FieldId, Vec<&'g Comparison>)>;

impl<'g> Maker<'g> {
    /// Sizes go first, so that in `K N` with `K <= N` it is K that gives way.
    pub(super) fn plan(&self, block: BlockId) -> Plan<'g> {
        let grammar = self.grammar;
        let mut order = grammar.blocks[block].fields.clone();
        order.sort_by_key(|&field| {
            let ends = [&grammar.fields[field].least, &grammar.fields[field].most];
            let is_free = ends.iter().all(|end| end.as_number().is_some());
            if is_free { self.roles[field] as u8 } else { Role::Value as u8 }
        });
        let mut plan: Plan = order.into_iter().map(|field| (field, vec![])).collect();
        for comparison in self.comparisons(block) {
            if let Some((_, own)) = plan.iter_mut().rfind(|(field, _)| comparison.mentions(*field))
            {
                own.push(comparison);
            }
        }
        plan
    }

    pub(super) fn comparisons(&self, block: BlockId) -> Vec<&'g Comparison> {
        let all = self.grammar.comparisons.iter();
        all.filter(|comparison| self.grammar.home(&comparison.variables()) == block).collect()
    }

    /// Keeps the values that are right, moves those that are not, and draws the missing ones.
    pub(super) fn settle(&mut self, row: Row, plan: &Plan) -> Result<(), Breach> {
        let mut tries = 0;
        loop {
            let stuck = plan.iter().find(|(field, comparisons)| {
                self.choose(row, *field, comparisons, tries).is_none()
            });
            let Some(&(field, _)) = stuck else { return Ok(()) };
            tries += 1;
            if tries == TRIES_PER_ROW {
                return Err(Breach::Range(field));
            }
            plan.iter().for_each(|&(field, _)| self.set(field, row.index, GONE));
        }
    }

    fn choose(
        &mut self,
        row: Row,
        field: FieldId,
        comparisons: &[&Comparison],
        tries: usize,
    ) -> Option<()> {
        let old = self.input.columns[field][row.index];
        if old != GONE && self.is_right(row, field, comparisons)? {
            return Some(());
        }
        let mut range = Some(self.input.range(row, field)).filter(|(least, most)| least <= most)?;
        for comparison in comparisons {
            range = self.narrowed(range, row, field, comparison)?;
        }
        // A style that has led to a dead end twice is likely to do so again.
        let style = if tries < 2 { self.styles[field] } else { self.dice.style() };
        let wish = if old == GONE { self.wish(row, field, style, range) } else { old };
        let wish = wish.clamp(range.0, range.1);
        self.set(field, row.index, wish);
        if self.is_right(row, field, comparisons)? {
            return Some(());
        }
        self.redraw(row, field, range, 16, |maker| maker.is_right(row, field, comparisons))
    }

    fn wish(
        &mut self,
        row: Row,
        field: FieldId,
        style: Style,
        range @ (least, most): (i64, i64),
    ) -> i64 {
        let (size, choices) = (self.size, &self.grammar.fields[field].choices);
        match self.roles[field] {
            Role::Main if row.index == 0 => size,
            Role::Cases if size > 1000 => least,
            Role::Cases => self.dice.pick(&[1, 1, 2, 3]),
            Role::Size if row.block == TOP && self.dice.chance(25) => size,
            Role::Main | Role::Size => {
                let times =
                    if self.roles[field] == Role::Main { 1 } else { self.dice.between(1, 3) };
                let share = (size * times / self.input.height(row.block) as i64).max(size.min(6));
                self.dice.between(least, share.max(least.saturating_add(1)).min(most))
            }
            Role::Value if !choices.is_empty() => {
                choices[self.dice.draw(style, (0, choices.len() as i64 - 1)) as usize]
            }
            // Positions and tags are dull when they keep to one end.
            Role::Value if most.abs_diff(least) <= size as u64 + 3 && self.dice.chance(70) => {
                self.dice.between(least, most)
            }
            Role::Value => self.dice.draw(style, range),
        }
    }

    pub(super) fn is_right(
        &mut self,
        row: Row,
        field: FieldId,
        comparisons: &[&Comparison],
    ) -> Option<bool> {
        self.steps += comparisons.len() as i64;
        self.step()?;
        let input = &self.input;
        Some(input.is_in_range(row, field) && comparisons.iter().all(|it| input.satisfies(row, it)))
    }

    /// The part of a range that a comparison allows. It is found by bisection, which serves any
    /// formula that only grows or only falls with the field.
    fn narrowed(
        &mut self,
        mut range: (i64, i64),
        row: Row,
        field: FieldId,
        comparison: &Comparison,
    ) -> Option<(i64, i64)> {
        let sides = match (&comparison.left, comparison.relation) {
            (Formula::Operation(_, Operator::Modulo, _), _) | (_, Relation::Unequal) => &[][..],
            (_, Relation::Equal) => &[Relation::AtMost, Relation::AtLeast],
            _ => &[comparison.relation],
        };
        for relation in sides {
            let mut holds_at = |value| {
                self.step()?;
                self.set(field, row.index, value);
                let value = |formula| self.input.value(row, formula);
                Some(relation.holds(value(&comparison.left), value(&comparison.right)))
            };
            let (kept, mut bad) = match (holds_at(range.0)?, holds_at(range.1)?) {
                (true, true) => continue,
                (true, false) => range,
                (false, true) => (range.1, range.0),
                (false, false) => return None,
            };
            let mut good = kept;
            while good.abs_diff(bad) > 1 {
                let middle = good.midpoint(bad);
                *if holds_at(middle)? { &mut good } else { &mut bad } = middle;
            }
            range = (kept.min(good), kept.max(good));
        }
        Some(range)
    }

    /// Tries other values, ever further from the present one, until one is accepted.
    pub(super) fn redraw(
        &mut self,
        row: Row,
        field: FieldId,
        range: (i64, i64),
        tries: usize,
        mut accepts: impl FnMut(&mut Self) -> Option<bool>,
    ) -> Option<()> {
        let (old, choices) =
            (self.input.columns[field][row.index], &self.grammar.fields[field].choices);
        for tried in 0..tries {
            let value = match choices.is_empty() {
                true => {
                    self.dice.around(old.clamp(range.0, range.1), 1 << (tried / 2).min(62), range)
                }
                false => self.dice.pick(choices),
            };
            self.set(field, row.index, value);
            if accepts(self)? {
                return Some(());
            }
        }
        self.set(field, row.index, old);
        None
    }
}
