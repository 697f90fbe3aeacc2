//! Minimum spanning tree (MST). Use it to connect all nodes of an undirected graph at the least
//! cost. The tree also has, between any two nodes, a path whose dearest edge is as cheap as can be.
//!
//! ```
//! use toolbox::spanning_tree::minimum_spanning_tree;
//!
//! let cables = vec![vec![1, 2, 5], vec![1, 3, 6], vec![2, 3, 1]];
//! let tree = minimum_spanning_tree(1..=3, &cables).unwrap();
//! assert_eq!(tree.cost, 6);
//! assert_eq!(tree.edges, [2, 0]);
//! ```

use crate::adjacency::{Edge, Label, Nodes};
use crate::union_find::UnionFind;
use std::ops::{Add, RangeBounds};

#[derive(Clone, Debug)]
pub struct Forest<Cost> {
    pub cost: Cost,
    /// The indices of the chosen edges, the cheapest first.
    pub edges: Vec<usize>,
    /// The number of connected parts.
    pub trees: usize,
}

/// Like [`minimum_spanning_forest`], but returns `None` if the graph is not connected.
pub fn minimum_spanning_tree<T: Label, Cost: Copy + PartialOrd + Default + Add<Output = Cost>>(
    nodes: impl RangeBounds<T>,
    edges: &[impl Edge<Cost = Cost>],
) -> Option<Forest<Cost>> {
    Some(minimum_spanning_forest(nodes, edges)).filter(|forest| forest.trees <= 1)
}

/// Returns the cheapest tree of each connected part, by Kruskal's algorithm. Costs may be negative
/// or floats, and their sum must fit in `Cost`. Of equal edges, the earlier is preferred.
///
/// Panics if an edge is outside `nodes`, or costs are NaN. Takes O(nodes + edges · log edges).
pub fn minimum_spanning_forest<T: Label, Cost: Copy + PartialOrd + Default + Add<Output = Cost>>(
    nodes: impl RangeBounds<T>,
    edges: &[impl Edge<Cost = Cost>],
) -> Forest<Cost> {
    let nodes = Nodes::new(nodes);
    let mut by_cost: Vec<(Cost, usize)> = edges.iter().map(|edge| edge.cost()).zip(0..).collect();
    by_cost.sort_by(|a, b| a.0.partial_cmp(&b.0).expect("a cost is NaN"));
    let mut sets = UnionFind::new(nodes.count);
    let mut forest = Forest { cost: Cost::default(), edges: Vec::new(), trees: nodes.count };
    for (cost, index) in by_cost {
        let (a, b) = nodes.ends(&edges[index]);
        if sets.union(a, b) {
            forest.cost = forest.cost + cost;
            forest.edges.push(index);
            forest.trees -= 1;
        }
    }
    forest
}

#[cfg(test)]
mod tests {
    use super::{minimum_spanning_forest, minimum_spanning_tree};
    use crate::union_find::UnionFind;
    use judge_harness::Random;

    #[test]
    fn agrees_with_trying_every_set_of_edges() {
        for seed in 0..300 {
            let random = &mut Random::new(seed);
            let n = random.within(0..=5);
            let edges: Vec<_> = (0..random.within(0..=n * 3 / 2))
                .map(|_| (random.below(n), random.below(n), random.number(-3..=5)))
                .collect();
            // The number of trees and the cost, unless the chosen edges have a cycle.
            let rate = |chosen: Vec<usize>| {
                let mut sets = UnionFind::new(n);
                let cost: i64 = chosen.iter().map(|&edge| edges[edge].2).sum();
                let is_forest = chosen.iter().all(|&edge| sets.union(edges[edge].0, edges[edge].1));
                is_forest.then_some((sets.sets(), cost))
            };
            let subset = |bits| (0..edges.len()).filter(|edge| bits & (1 << edge) != 0).collect();
            let best = (0..1usize << edges.len()).map(subset).filter_map(rate).min();
            let forest = minimum_spanning_forest(0..n, &edges);
            assert_eq!(Some((forest.trees, forest.cost)), best, "seed {seed}");
            assert_eq!(minimum_spanning_tree(0..n, &edges).is_some(), forest.trees <= 1);
            assert_eq!(rate(forest.edges), best, "seed {seed}");
        }
    }

    #[test]
    fn sums_floats_and_large_costs() {
        assert_eq!(minimum_spanning_forest(0..3, &[(0, 1, 0.5), (1, 2, 0.25)]).cost, 0.75);
        let rows = [vec![0, 1, i32::MAX], vec![1, 2, i32::MAX]];
        assert_eq!(minimum_spanning_forest(0..3, &rows).cost, 2 * i64::from(i32::MAX));
    }
}
