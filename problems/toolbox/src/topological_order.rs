//! Topological order: every edge leads from an earlier node to a later one. Use it to schedule tasks
//! that depend on each other, to test for a directed cycle, or for dynamic programming on a DAG.
//!
//! ```
//! use toolbox::topological_order::topological_order;
//!
//! // Task 2 comes before task 0, and task 0 before task 1.
//! let rules = vec![vec![2, 0], vec![0, 1]];
//! assert_eq!(topological_order(0..3, &rules), Some(vec![2, 0, 1]));
//! assert_eq!(topological_order(0..2, &[(0, 1), (1, 0)]), None);
//! ```

use crate::adjacency::{Edge, FlatLists, Label, Nodes};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeBounds;

/// Returns a topological order of the nodes, counted from 0, or `None` if there is a cycle. Panics
/// if an edge is outside `nodes`. Takes O(nodes + edges).
pub fn topological_order<T: Label>(
    nodes: impl RangeBounds<T>,
    edges: &[impl Edge],
) -> Option<Vec<usize>> {
    kahn(Nodes::new(nodes), edges, Vec::push, Vec::pop)
}

/// Like [`topological_order`], but returns the lexicographically smallest order.
/// Takes O(nodes · log nodes + edges).
pub fn smallest_topological_order<T: Label>(
    nodes: impl RangeBounds<T>,
    edges: &[impl Edge],
) -> Option<Vec<usize>> {
    let push = |ready: &mut BinaryHeap<_>, node| ready.push(Reverse(node));
    kahn(Nodes::new(nodes), edges, push, |ready| ready.pop().map(|Reverse(node)| node))
}

/// Kahn's algorithm: a node is ready once every node with an edge to it has its place.
fn kahn<Ready: Default>(
    nodes: Nodes,
    edges: &[impl Edge],
    push: impl Fn(&mut Ready, usize),
    pop: impl Fn(&mut Ready) -> Option<usize>,
) -> Option<Vec<usize>> {
    let lists = FlatLists::new(nodes.count, edges.iter().map(|edge| nodes.ends(edge)));
    let mut in_degrees = vec![0u32; nodes.count];
    for &next in &lists.entries {
        in_degrees[next] += 1;
    }
    let mut ready = Ready::default();
    for node in (0..nodes.count).filter(|&node| in_degrees[node] == 0) {
        push(&mut ready, node);
    }
    let mut order = Vec::with_capacity(nodes.count);
    while let Some(node) = pop(&mut ready) {
        order.push(node);
        for &next in lists.list(node) {
            in_degrees[next] -= 1;
            if in_degrees[next] == 0 {
                push(&mut ready, next);
            }
        }
    }
    (order.len() == nodes.count).then_some(order)
}

#[cfg(test)]
mod tests {
    use super::{smallest_topological_order, topological_order};
    use judge_harness::Random;

    /// Takes the smallest node that waits for no other, again and again.
    fn naive(n: usize, edges: &[(usize, usize)]) -> Option<Vec<usize>> {
        let mut order = Vec::new();
        for _ in 0..n {
            let waits = |node| edges.iter().any(|(from, to)| *to == node && !order.contains(from));
            let next = (0..n).find(|&node| !order.contains(&node) && !waits(node))?;
            order.push(next);
        }
        Some(order)
    }

    #[test]
    fn agrees_with_taking_free_nodes() {
        for seed in 0..1000 {
            let random = &mut Random::new(seed);
            let n = random.within(0..=9);
            let edges: Vec<_> =
                (0..random.within(0..=n)).map(|_| (random.below(n), random.below(n))).collect();
            let expected = naive(n, &edges);
            assert_eq!(smallest_topological_order(0..n, &edges), expected, "seed {seed}");
            let order = topological_order(0..n, &edges);
            assert_eq!(order.is_some(), expected.is_some(), "seed {seed}");
            let Some(order) = order else { continue };
            let place = |node| order.iter().position(|&other| other == node).unwrap();
            assert!(edges.iter().all(|&(from, to)| place(from) < place(to)), "seed {seed}");
            assert!((0..n).all(|node| order.contains(&node)), "seed {seed}");
        }
    }
}
