//! 0-1 BFS. Use it for shortest paths where each move is free or costs 1, such as the fewest walls
//! to break or edges to reverse. It needs no heap, unlike Dijkstra's algorithm.
//!
//! ```
//! use toolbox::adjacency;
//! use toolbox::zero_one_bfs::{zero_one_bfs, zero_one_search};
//!
//! let roads = vec![vec![0, 1, 1], vec![0, 2, 0], vec![2, 1, 0]];
//! let lists = adjacency::directed_weighted(0..3, &roads);
//! assert_eq!(zero_one_bfs(&lists, 0), [Some(0); 3]);
//!
//! // From 1 to 11, where doubling is free and adding one costs 1.
//! let moves = |&x: &i32| [(2 * x, 0), (x + 1, 1)].into_iter().filter(|&(next, _)| next <= 11);
//! assert_eq!(zero_one_search(1, moves, |&x| x == 11), Some(2));
//! ```

use std::collections::{HashSet, VecDeque};
use std::hash::Hash;

/// Returns the least cost from `start` to each node. A node that cannot be reached gets `None`.
/// `edges[node]` lists the edges out of `node` as `(next, cost)`, with integers or `bool` as costs.
///
/// Panics if it meets a cost other than 0 or 1, or a node that is not an index of `edges`.
/// Takes O(nodes + edges).
pub fn zero_one_bfs(
    edges: &[Vec<(usize, impl Copy + TryInto<u8>)>],
    start: usize,
) -> Vec<Option<usize>> {
    let mut least_costs = vec![None; edges.len()];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((node, total)) = queue.pop_front() {
        if least_costs[node].is_none() {
            least_costs[node] = Some(total);
            for &(next, cost) in &edges[node] {
                enqueue(&mut queue, next, total, cost);
            }
        }
    }
    least_costs
}

/// Returns the least cost from `start` to a goal, or `None` if no goal can be reached. `moves` lists
/// the moves from a state as `(next, cost)`.
///
/// The number of reachable states must be finite. Panics if it meets a cost other than 0 or 1.
/// Takes O(states + moves).
pub fn zero_one_search<State, Cost, Moves>(
    start: State,
    mut moves: impl FnMut(&State) -> Moves,
    mut is_goal: impl FnMut(&State) -> bool,
) -> Option<usize>
where
    State: Clone + Eq + Hash,
    Cost: TryInto<u8>,
    Moves: IntoIterator<Item = (State, Cost)>,
{
    let mut settled = HashSet::new();
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, total)) = queue.pop_front() {
        if settled.insert(state.clone()) {
            if is_goal(&state) {
                return Some(total);
            }
            for (next, cost) in moves(&state) {
                enqueue(&mut queue, next, total, cost);
            }
        }
    }
    None
}

/// Keeps the queue sorted: it holds only the costs `total` and `total + 1`.
fn enqueue<T>(queue: &mut VecDeque<(T, usize)>, next: T, total: usize, cost: impl TryInto<u8>) {
    match cost.try_into() {
        Ok(0) => queue.push_front((next, total)),
        Ok(1) => queue.push_back((next, total + 1)),
        _ => panic!("a cost is neither 0 nor 1: use dijkstra"),
    }
}

#[cfg(test)]
mod tests {
    use super::{zero_one_bfs, zero_one_search};
    use crate::graph::dijkstra;
    use judge_harness::Random;

    #[test]
    fn agrees_with_dijkstra() {
        for seed in 0..1000 {
            let random = &mut Random::new(seed);
            let (n, degree) = (random.within(1..=20), random.within(0..=3));
            let edges = random.grid(n, degree, |random| (random.below(n), random.below(2)));
            let (start, goal) = (random.below(n), random.below(n));
            let expected = dijkstra(&edges, start);
            assert_eq!(zero_one_bfs(&edges, start), expected, "seed {seed}");
            let found = zero_one_search(start, |&node| edges[node].clone(), |&node| node == goal);
            assert_eq!(found, expected[goal], "seed {seed}");
        }
    }

    #[test]
    #[should_panic(expected = "a cost is neither 0 nor 1")]
    fn refuses_another_cost() {
        zero_one_bfs(&[vec![(0, 2)]], 0);
    }
}
