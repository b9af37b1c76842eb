use crate::Error;
use crate::table::Table;

/// What a table holds beyond two numbers for each task; see [`Tasks`](super::Tasks).
pub(super) const SPARE: usize = 256;

/// Gathers values at the start of a table that has room for what they become.
pub(super) struct Values {
    pub table: Table,
    pub count: usize,
    expected: usize,
}

impl Values {
    /// As many as fit one huge page. A false N must not take more memory than that.
    const FIRST_ROOM: usize = (1 << 18) - SPARE;

    pub fn expecting(count: usize) -> Result<Self, Error> {
        let table = Table::zeroed(2 * count.min(Self::FIRST_ROOM) + SPARE)?;
        Ok(Self { table, count: 0, expected: count })
    }

    #[inline(always)]
    pub fn add(&mut self, values: &[u64]) -> Result<(), Error> {
        let count = self.count + values.len();
        if self.table.len() < 2 * count + SPARE {
            // The room doubles, until the expected count is near enough to be believed.
            let room =
                if (count..4 * count).contains(&self.expected) { self.expected } else { 2 * count };
            let mut larger = Table::zeroed(2 * room + SPARE)?;
            larger[..self.count].copy_from_slice(&self.table[..self.count]);
            self.table = larger;
        }
        for (slot, &value) in self.table[self.count..].iter_mut().zip(values) {
            *slot = value as u32;
        }
        self.count = count;
        Ok(())
    }
}
