//! What two columns are, when each row is read as an edge.

use super::input::ROOM;

/// The vertices that the edges so far have joined: a union-find.
pub struct Components {
    least: i64,
    parents: Vec<u32>,
}

impl Components {
    /// None if there are too many vertices for them to be those of a graph.
    pub fn new(least: i64, most: i64) -> Option<Self> {
        let last = u32::try_from(most.checked_sub(least)?).ok().filter(|&it| it <= ROOM as u32)?;
        Some(Self { least, parents: (0..=last).collect() })
    }

    /// A vertex outside the range is taken for the last; the final check will refuse it.
    fn root(&mut self, vertex: i64) -> usize {
        let mut at = (vertex.wrapping_sub(self.least) as usize).min(self.parents.len() - 1);
        while self.parents[at] as usize != at {
            self.parents[at] = self.parents[self.parents[at] as usize];
            at = self.parents[at] as usize;
        }
        at
    }

    pub fn are_apart(&mut self, (from, to): (i64, i64)) -> bool {
        self.root(from) != self.root(to)
    }

    /// False if they were joined already.
    pub fn join(&mut self, (from, to): (i64, i64)) -> bool {
        let (from, to) = (self.root(from), self.root(to));
        self.parents[from.max(to)] = from.min(to) as u32;
        from != to
    }
}

/// The least vertex and the greatest. None if they lie too far apart for so few edges, since the
/// work on a table has to stay in proportion to its rows.
fn vertices(from: &[i64], to: &[i64]) -> Option<(i64, i64)> {
    let ends = || from.iter().chain(to).copied();
    let (least, most) = (ends().min().unwrap_or(0), ends().max().unwrap_or(0));
    (most.abs_diff(least) <= ROOM.min(64 * from.len()) as u64).then_some((least, most))
}

/// The same edges, with their vertices numbered closely from 0, and how many numbers that takes.
fn renumbered(from: &[i64], to: &[i64]) -> (Vec<(u32, u32)>, usize) {
    let edges = from.iter().zip(to);
    if let Some((least, most)) = vertices(from, to) {
        let number = |vertex: &i64| (vertex - least) as u32;
        return (edges.map(|(u, v)| (number(u), number(v))).collect(), number(&most) as usize + 1);
    }
    let mut all = [from, to].concat();
    all.sort_unstable();
    let number = |vertex: &i64| all.partition_point(|it| it < vertex) as u32;
    (edges.map(|(u, v)| (number(u), number(v))).collect(), all.len())
}

/// How many edges a spanning forest has, and how many vertices lie on some edge.
pub fn spanned(from: &[i64], to: &[i64]) -> (usize, usize) {
    let (edges, count) = renumbered(from, to);
    let mut components = Components { least: 0, parents: (0..count as u32).collect() };
    let (mut joins, mut is_used) = (0, vec![false; count]);
    for (u, v) in edges {
        joins += usize::from(components.join((u.into(), v.into())));
        (is_used[u as usize], is_used[v as usize]) = (true, true);
    }
    (joins, is_used.into_iter().filter(|&it| it).count())
}

/// Whether no path along the edges, in their direction, comes back to its start.
pub fn is_acyclic(from: &[i64], to: &[i64]) -> bool {
    if from.iter().zip(to).all(|(u, v)| u < v) {
        return true;
    }
    // The edges that leave a vertex are a linked list.
    let (edges, count) = renumbered(from, to);
    let (mut first, mut entering) = (vec![None; count], vec![0_u32; count]);
    let link = |(&(u, v), edge): (&(u32, u32), u32)| {
        entering[v as usize] += 1;
        first[u as usize].replace(edge)
    };
    let next: Vec<_> = edges.iter().zip(0..).map(link).collect();
    let mut free: Vec<_> = (0..count).filter(|&vertex| entering[vertex] == 0).collect();
    while let Some(vertex) = free.pop() {
        for edge in std::iter::successors(first[vertex], |&edge| next[edge as usize]) {
            let target = edges[edge as usize].1 as usize;
            entering[target] -= 1;
            free.extend((entering[target] == 0).then_some(target));
        }
    }
    entering.iter().all(|&count| count == 0)
}
