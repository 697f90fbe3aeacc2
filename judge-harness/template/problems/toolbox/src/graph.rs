//! Shortest paths along edges that have costs. Use it when the nodes are numbered, and the costs
//! differ but are never negative.
//!
//! ```
//! use toolbox::graph::dijkstra;
//!
//! // The way from node 0 to node 2 is cheaper through node 1. Nothing leads to node 3.
//! let edges = [vec![(1, 2), (2, 9)], vec![(2, 3)], vec![], vec![]];
//! assert_eq!(dijkstra(&edges, 0), [Some(0), Some(2), Some(5), None]);
//! ```

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Add;

/// Returns the least cost from `start` to each node, by Dijkstra's algorithm. A node that cannot be
/// reached gets `None`. `edges[node]` lists the edges out of `node` as `(next, cost)`.
///
/// `Cost::default()` must be zero, and the cost of a shortest path plus one more edge must fit in
/// `Cost`. Panics if it meets a negative cost or a node that is not an index of `edges`.
/// Takes O(nodes + edges · log edges).
pub fn dijkstra<Cost>(edges: &[Vec<(usize, Cost)>], start: usize) -> Vec<Option<Cost>>
where
    Cost: Copy + Ord + Default + Add<Output = Cost>,
{
    let zero = Cost::default();
    let mut least_costs = vec![None; edges.len()];
    least_costs[start] = Some(zero);
    // `Reverse` makes the heap return the lowest cost first.
    let mut queue = BinaryHeap::from([Reverse((zero, start))]);
    while let Some(Reverse((cost_so_far, node))) = queue.pop() {
        // Skip this entry if a cheaper path to the node was found after it was queued.
        if least_costs[node] != Some(cost_so_far) {
            continue;
        }
        for &(next, cost) in &edges[node] {
            assert!(cost >= zero, "an edge has a negative cost");
            let total = cost_so_far + cost;
            if !matches!(least_costs[next], Some(known) if known <= total) {
                least_costs[next] = Some(total);
                queue.push(Reverse((total, next)));
            }
        }
    }
    least_costs
}

#[cfg(test)]
mod tests {
    use super::dijkstra;
    use judge_harness::Random;

    /// The Bellman-Ford algorithm: relaxes every edge as many times as there are nodes.
    fn naive(edges: &[Vec<(usize, usize)>], start: usize) -> Vec<Option<usize>> {
        let mut least_costs = vec![None; edges.len()];
        least_costs[start] = Some(0);
        for _ in 0..edges.len() {
            for node in 0..edges.len() {
                let Some(cost_so_far) = least_costs[node] else { continue };
                for &(next, cost) in &edges[node] {
                    let total = cost_so_far + cost;
                    let known = least_costs[next].unwrap_or(usize::MAX);
                    least_costs[next] = Some(total.min(known));
                }
            }
        }
        least_costs
    }

    #[test]
    fn agrees_with_relaxation_among_loops_parallel_edges_and_zeros() {
        for seed in 0..2000 {
            let random = &mut Random::new(seed);
            let nodes = random.within(1..=20);
            let degree = random.within(0..=4);
            let max_cost = [1, 3, 1000][random.below(3)];
            let edge = |random: &mut Random| (random.below(nodes), random.within(0..=max_cost));
            let edges = random.grid(nodes, degree, edge);
            let start = random.below(nodes);
            assert_eq!(dijkstra(&edges, start), naive(&edges, start), "seed {seed}");
        }
    }

    #[test]
    #[should_panic(expected = "an edge has a negative cost")]
    fn refuses_a_negative_cost() {
        dijkstra(&[vec![(0, -1)]], 0);
    }
}
