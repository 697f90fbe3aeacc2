//! Adjacency lists from a list of edges. Use it to walk a graph yourself, or to call
//! [`dijkstra`](crate::graph::dijkstra).
//!
//! Here and in the other graph modules, a graph is given as the range of its nodes and its edges.
//! An edge is a row of LeetCode's `Vec<Vec<i32>>`, an array or a tuple. The range is `0..n`, or
//! `1..=n` if the edges count from 1. **Results and all other arguments count from 0 either way.**
//!
//! ```
//! use toolbox::{adjacency, graph::dijkstra};
//!
//! let roads = vec![vec![1, 2, 7], vec![2, 3, 1], vec![1, 3, 9]];
//! let lists = adjacency::undirected_weighted(1..=3, &roads);
//! assert_eq!(dijkstra(&lists, 0), [Some(0), Some(7), Some(8)]);
//!
//! let lists = adjacency::directed(0..3, &[(0, 1), (1, 2)]);
//! assert_eq!(adjacency::distances(&lists, 1), [None, Some(0), Some(1)]);
//! ```

use std::ops::{Bound, Range, RangeBounds};

/// An integer of any type, as the number of a node.
pub trait Label: Copy + TryInto<i64> {}

impl<T: Copy + TryInto<i64>> Label for T {}

pub(crate) fn widen(number: impl Label) -> i64 {
    number.try_into().unwrap_or_else(|_| panic!("a number in the graph does not fit in i64"))
}

/// `from`, `to` and perhaps a cost. The cost in a row or an array becomes an `i64`, so that sums of
/// `i32` costs do not overflow. The cost in a tuple keeps its type.
pub trait Edge {
    type Cost: Copy;

    fn labels(&self) -> (i64, i64);
    fn cost(&self) -> Self::Cost;
}

impl<T: Label> Edge for Vec<T> {
    type Cost = i64;

    fn labels(&self) -> (i64, i64) {
        assert!(self.len() >= 2, "an edge needs two nodes");
        (widen(self[0]), widen(self[1]))
    }

    fn cost(&self) -> i64 {
        widen(*self.get(2).expect("a weighted edge needs a third number"))
    }
}

impl<T: Label, const LENGTH: usize> Edge for [T; LENGTH] {
    type Cost = i64;

    fn labels(&self) -> (i64, i64) {
        assert!(LENGTH >= 2, "an edge needs two nodes");
        (widen(self[0]), widen(self[1]))
    }

    fn cost(&self) -> i64 {
        widen(*self.get(2).expect("a weighted edge needs a third number"))
    }
}

impl<T: Label> Edge for (T, T) {
    type Cost = ();

    fn labels(&self) -> (i64, i64) {
        (widen(self.0), widen(self.1))
    }

    fn cost(&self) {}
}

impl<T: Label, Cost: Copy> Edge for (T, T, Cost) {
    type Cost = Cost;

    fn labels(&self) -> (i64, i64) {
        (widen(self.0), widen(self.1))
    }

    fn cost(&self) -> Cost {
        self.2
    }
}

/// Turns the numbers that edges use into indices counted from 0.
#[derive(Clone, Copy)]
pub(crate) struct Nodes {
    first: i64,
    pub count: usize,
}

impl Nodes {
    pub fn new<T: Label>(range: impl RangeBounds<T>) -> Self {
        let first = match range.start_bound() {
            Bound::Included(&first) => widen(first),
            Bound::Excluded(&before) => widen(before) + 1,
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound() {
            Bound::Included(&last) => widen(last) + 1,
            Bound::Excluded(&end) => widen(end),
            Bound::Unbounded => panic!("the range of nodes needs an end, as in 0..n or 1..=n"),
        };
        Self { first, count: (end - first).max(0) as usize }
    }

    pub fn ends(self, edge: &impl Edge) -> (usize, usize) {
        let (from, to) = edge.labels();
        let labels = self.first..self.first + self.count as i64;
        assert!(
            labels.contains(&from) && labels.contains(&to),
            "the edge ({from}, {to}) is outside the nodes {labels:?}: give them as 0..n or 1..=n"
        );
        ((from - self.first) as usize, (to - self.first) as usize)
    }
}

/// Returns the nodes that each node has an edge to, in the order of `edges`. Panics if an edge is
/// outside `nodes`. Takes O(nodes + edges).
pub fn directed<T: Label>(nodes: impl RangeBounds<T>, edges: &[impl Edge]) -> Vec<Vec<usize>> {
    lists(Nodes::new(nodes), edges, false, |next, _| next)
}

/// Like [`directed`], but lists each edge at both of its ends.
pub fn undirected<T: Label>(nodes: impl RangeBounds<T>, edges: &[impl Edge]) -> Vec<Vec<usize>> {
    lists(Nodes::new(nodes), edges, true, |next, _| next)
}

/// Like [`directed`], but lists `(next, cost)`. Also panics if a row has no cost.
pub fn directed_weighted<T: Label, E: Edge>(
    nodes: impl RangeBounds<T>,
    edges: &[E],
) -> Vec<Vec<(usize, E::Cost)>> {
    lists(Nodes::new(nodes), edges, false, |next, edge| (next, edge.cost()))
}

/// Like [`directed_weighted`], but lists each edge at both of its ends.
pub fn undirected_weighted<T: Label, E: Edge>(
    nodes: impl RangeBounds<T>,
    edges: &[E],
) -> Vec<Vec<(usize, E::Cost)>> {
    lists(Nodes::new(nodes), edges, true, |next, edge| (next, edge.cost()))
}

fn lists<E: Edge, Entry: Clone>(
    nodes: Nodes,
    edges: &[E],
    both_ways: bool,
    entry: impl Fn(usize, &E) -> Entry,
) -> Vec<Vec<Entry>> {
    let mut lists = vec![Vec::new(); nodes.count];
    for edge in edges {
        let (from, to) = nodes.ends(edge);
        lists[from].push(entry(to, edge));
        if both_ways {
            lists[to].push(entry(from, edge));
        }
    }
    lists
}

/// Returns the edges `(node, next)` of adjacency lists that count from 0. Takes O(nodes + edges).
pub fn edges_of_lists(lists: &[Vec<impl Label>]) -> Vec<(i64, i64)> {
    let mut edges = Vec::new();
    for (node, list) in (0..).zip(lists) {
        edges.extend(list.iter().map(|&next| (node, widen(next))));
    }
    edges
}

/// Returns the edges `(parent, child)` of a tree that counts from 0, where the parent of the root is
/// negative or the root itself. Takes O(nodes).
pub fn edges_of_parents(parents: &[impl Label]) -> Vec<(i64, i64)> {
    let edges = parents.iter().map(|&parent| widen(parent)).zip(0..);
    edges.filter(|&(parent, child)| parent >= 0 && parent != child).collect()
}

/// Returns the fewest edges from `start` to each node, by breadth-first search. A node that cannot
/// be reached gets `None`. Panics if `start` is not a node. Takes O(nodes + edges).
pub fn distances(lists: &[Vec<usize>], start: usize) -> Vec<Option<usize>> {
    let mut distances = vec![None; lists.len()];
    distances[start] = Some(0);
    let mut queue = std::collections::VecDeque::from([(start, 0)]);
    while let Some((node, distance)) = queue.pop_front() {
        for &next in &lists[node] {
            if distances[next].is_none() {
                distances[next] = Some(distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}

/// Adjacency lists laid end to end in one array (compressed sparse rows), which is faster to build
/// and to read than a `Vec` for each node.
pub(crate) struct FlatLists<T> {
    /// The list of `node` is `entries[starts[node]..starts[node + 1]]`.
    starts: Vec<u32>,
    pub entries: Vec<T>,
}

impl<T: Copy + Default> FlatLists<T> {
    /// Puts each `(node, entry)` in the list of `node`. A list is in reverse order of `pairs`.
    pub fn new(nodes: usize, pairs: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        let mut starts = vec![0u32; nodes + 1];
        pairs.clone().for_each(|(node, _)| starts[node] += 1);
        // Point at the end of each list, then fill it backwards.
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut entries = vec![T::default(); total as usize];
        pairs.for_each(|(node, entry)| {
            starts[node] -= 1;
            entries[starts[node] as usize] = entry;
        });
        Self { starts, entries }
    }

    /// Returns where the list of `node` is in `entries`.
    pub fn span(&self, node: usize) -> Range<usize> {
        self.starts[node] as usize..self.starts[node + 1] as usize
    }

    pub fn list(&self, node: usize) -> &[T] {
        &self.entries[self.span(node)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::dijkstra;
    use judge_harness::Random;

    #[test]
    fn agrees_with_a_scan_of_the_edges_in_every_form() {
        for seed in 0..300 {
            let random = &mut Random::new(seed);
            let n = random.within(0..=8);
            let tuples: Vec<_> = (0..random.within(0..=2 * n))
                .map(|_| (random.below(n), random.below(n), random.number(-9..=9)))
                .collect();
            let arrays: Vec<_> = tuples.iter().map(|&(a, b, c)| [a as i64, b as i64, c]).collect();
            let rows: Vec<_> = arrays
                .iter()
                .map(|&[a, b, c]| vec![a as i32 + 1, b as i32 + 1, c as i32])
                .collect();
            let both: Vec<_> =
                tuples.iter().flat_map(|&(a, b, c)| [(a, b, c), (b, a, c)]).collect();
            let out_of = |node| tuples.iter().filter(move |edge| edge.0 == node);
            let weighted: Vec<Vec<_>> =
                (0..n).map(|node| out_of(node).map(|edge| (edge.1, edge.2)).collect()).collect();
            let plain: Vec<Vec<_>> =
                (0..n).map(|node| out_of(node).map(|edge| edge.1).collect()).collect();

            assert_eq!(directed_weighted(0..n, &tuples), weighted);
            assert_eq!(directed_weighted(..n, &arrays), weighted);
            assert_eq!(directed_weighted(1..=n as i32, &rows), weighted);
            assert_eq!(directed(1..=n, &rows), plain);
            assert_eq!(directed(0..n, &edges_of_lists(&plain)), plain);
            assert_eq!(undirected(1..=n, &rows), directed(0..n, &both));
            assert_eq!(undirected_weighted(1..=n, &rows), directed_weighted(0..n, &both));
            let ones: Vec<_> = tuples.iter().map(|&(a, b, _)| (a, b, 1)).collect();
            for start in 0..n {
                let expected = dijkstra(&directed_weighted(0..n, &ones), start);
                assert_eq!(distances(&plain, start), expected);
            }
        }
    }

    #[test]
    fn a_root_has_no_edge_to_a_parent() {
        assert_eq!(edges_of_parents(&[-1, 0, 1]), [(0, 1), (1, 2)]);
        assert_eq!(edges_of_parents(&[1usize, 1]), [(1, 0)]);
    }

    #[test]
    #[should_panic(expected = "the edge (1, 2) is outside the nodes 0..2")]
    fn refuses_edges_that_count_from_another_number() {
        directed(0..2, &[vec![1, 2]]);
    }
}
