//! Bridges and cut vertices (articulation points). Use them to find the edges or nodes whose loss
//! would split an undirected graph. The graph may have loops, repeated edges and several parts.
//!
//! ```
//! use toolbox::bridges::{bridges, cut_vertices};
//!
//! // A triangle with a tail.
//! let cables = vec![vec![0, 1], vec![1, 2], vec![2, 0], vec![1, 3]];
//! let critical: Vec<_> = bridges(0..4, &cables).into_iter().map(|edge| &cables[edge]).collect();
//! assert_eq!(critical, [&[1, 3]]);
//! assert_eq!(cut_vertices(0..4, &cables), [1]);
//! ```

use crate::adjacency::{Edge, FlatLists, Label, Nodes};
use std::ops::RangeBounds;

/// Returns the indices in `edges` of the bridges, in increasing order. Panics if an edge is outside
/// `nodes`. Takes O(nodes + edges).
pub fn bridges<T: Label>(nodes: impl RangeBounds<T>, edges: &[impl Edge]) -> Vec<usize> {
    let mut is_bridge = vec![false; edges.len()];
    search(Nodes::new(nodes), edges, |branch| is_bridge[branch.edge] = branch.low > branch.depth);
    (0..edges.len()).filter(|&edge| is_bridge[edge]).collect()
}

/// Returns the cut vertices, counted from 0, in increasing order. Panics if an edge is outside
/// `nodes`. Takes O(nodes + edges).
pub fn cut_vertices<T: Label>(nodes: impl RangeBounds<T>, edges: &[impl Edge]) -> Vec<usize> {
    let nodes = Nodes::new(nodes);
    let mut is_cut = vec![false; nodes.count];
    let mut has_branch = vec![false; nodes.count];
    search(nodes, edges, |Branch { parent, depth, low, .. }| {
        // Nothing is above a root, so a root needs a second branch to cut the first one from.
        is_cut[parent] |= low >= depth && (depth > 0 || has_branch[parent]);
        has_branch[parent] = true;
    });
    (0..nodes.count).filter(|&node| is_cut[node]).collect()
}

/// A subtree of the depth-first search, which hangs by `edge` from `parent`.
struct Branch {
    edge: usize,
    parent: usize,
    /// The depth of `parent`.
    depth: usize,
    /// The least depth that the subtree touches without `edge`.
    low: usize,
}

fn search(nodes: Nodes, edges: &[impl Edge], mut report: impl FnMut(Branch)) {
    const UNSEEN: usize = usize::MAX;
    let pairs = edges.iter().zip(0u32..).flat_map(|(edge, index)| {
        let (a, b) = nodes.ends(edge);
        [(a, (b as u32, index)), (b, (a as u32, index))]
    });
    let lists = FlatLists::new(nodes.count, pairs);
    let mut depths = vec![UNSEEN; nodes.count];
    let mut lows = vec![0; nodes.count];
    // Each node on the path, the edge that led to it, and the edges that it has yet to try.
    let mut path = Vec::new();
    for root in 0..nodes.count {
        if depths[root] == UNSEEN {
            depths[root] = 0;
            path.push((root, u32::MAX, lists.list(root).iter()));
        }
        while let Some(&mut (node, entrance, ref mut untried)) = path.last_mut() {
            if let Some(&(next, edge)) = untried.next() {
                let next = next as usize;
                if depths[next] == UNSEEN {
                    depths[next] = path.len();
                    lows[next] = path.len();
                    path.push((next, edge, lists.list(next).iter()));
                } else if edge != entrance {
                    lows[node] = lows[node].min(depths[next]);
                }
                continue;
            }
            path.pop();
            if let Some(&(parent, ..)) = path.last() {
                let low = lows[node];
                lows[parent] = lows[parent].min(low);
                report(Branch { edge: entrance as usize, parent, depth: depths[parent], low });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{bridges, cut_vertices};
    use crate::union_find::UnionFind;
    use judge_harness::Random;

    #[test]
    fn agrees_with_removing_each_edge_and_node() {
        for seed in 0..1000 {
            let random = &mut Random::new(seed);
            let n = random.within(0..=10);
            let edges: Vec<_> =
                (0..random.within(0..=2 * n)).map(|_| [random.below(n), random.below(n)]).collect();
            let parts = |keep: &dyn Fn(usize) -> bool| {
                let mut sets = UnionFind::new(n);
                for edge in (0..edges.len()).filter(|&edge| keep(edge)) {
                    sets.union(edges[edge][0], edges[edge][1]);
                }
                sets.sets()
            };
            let whole = parts(&|_| true);
            let is_bridge = |&lost: &usize| parts(&|edge| edge != lost) > whole;
            // The lost node is left as a part of its own.
            let is_cut = |lost: &usize| parts(&|edge| !edges[edge].contains(lost)) > whole + 1;
            let expected: Vec<_> = (0..edges.len()).filter(is_bridge).collect();
            assert_eq!(bridges(0..n, &edges), expected, "seed {seed}");
            let expected: Vec<_> = (0..n).filter(is_cut).collect();
            assert_eq!(cut_vertices(0..n, &edges), expected, "seed {seed}");
        }
    }

    #[test]
    fn a_path_of_a_million_nodes_fits_the_stack_of_a_test() {
        let path: Vec<_> = (1..1_000_000).map(|node| (node - 1, node)).collect();
        assert_eq!(bridges(0..1_000_000, &path).len(), 999_999);
    }
}
