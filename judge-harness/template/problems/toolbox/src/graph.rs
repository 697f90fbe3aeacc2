//! Shortest paths along edges that have costs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Add;

/// The least cost from `start` to each node, by Dijkstra's algorithm; `None` where there is no way.
/// `edges[node]` lists the edges out of a node as `(next, cost)`.
///
/// No cost may be negative, and the cost of a shortest path plus one edge must fit the type, whose
/// default is its zero. Panics on a negative cost or a node that `edges` lacks.
/// O(nodes + edges · log edges).
pub fn dijkstra<Cost>(edges: &[Vec<(usize, Cost)>], start: usize) -> Vec<Option<Cost>>
where
    Cost: Copy + Ord + Default + Add<Output = Cost>,
{
    let zero = Cost::default();
    let mut least = vec![None; edges.len()];
    least[start] = Some(zero);
    let mut open = BinaryHeap::from([Reverse((zero, start))]);
    while let Some(Reverse((so_far, node))) = open.pop() {
        // A cheaper way was found after this one was queued.
        if least[node] != Some(so_far) {
            continue;
        }
        for &(next, cost) in &edges[node] {
            assert!(cost >= zero, "an edge has a negative cost");
            let total = so_far + cost;
            if least[next].is_none_or(|known| total < known) {
                least[next] = Some(total);
                open.push(Reverse((total, next)));
            }
        }
    }
    least
}

#[cfg(test)]
mod tests {
    use super::dijkstra;
    use judge_harness::Random;

    /// Relaxes every edge as often as there are nodes.
    fn naive(edges: &[Vec<(usize, usize)>], start: usize) -> Vec<Option<usize>> {
        let mut least = vec![None; edges.len()];
        least[start] = Some(0);
        for node in (0..edges.len()).cycle().take(edges.len().pow(2)) {
            for &(next, cost) in &edges[node] {
                let ways = [least[next], least[node].map(|so_far| so_far + cost)];
                least[next] = ways.into_iter().flatten().min();
            }
        }
        least
    }

    #[test]
    fn agrees_with_relaxation_among_loops_parallel_edges_and_zeros() {
        for seed in 0..2000 {
            let random = &mut Random::new(seed);
            let (nodes, degree) = (random.within(1..=20), random.within(0..=4));
            let dearest = [1, 3, 1000][random.below(3)];
            let edge = |random: &mut Random| (random.below(nodes), random.within(0..=dearest));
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
