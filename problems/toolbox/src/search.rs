//! Shortest paths among states of any type, where every move costs 1. Use it for puzzles, whose
//! states are easier to generate than to number.
//!
//! ```
//! use toolbox::search::bfs;
//!
//! // The fewest moves from 1 to 10, where a move doubles or adds one.
//! let moves = |&x: &i32| [2 * x, x + 1].into_iter().filter(|&next| next <= 10);
//! assert_eq!(bfs(1, moves, |&x| x == 10), Some(4));
//! ```

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};
use std::hash::Hash;

/// Returns the fewest moves from `start` to a goal, by breadth-first search, or `None` if no goal
/// can be reached. `moves` lists the states that are one move away from a state.
///
/// The number of reachable states must be finite. Takes O(states + moves).
pub fn bfs<State, Moves>(
    start: State,
    mut moves: impl FnMut(&State) -> Moves,
    mut is_goal: impl FnMut(&State) -> bool,
) -> Option<usize>
where
    State: Clone + Eq + Hash,
    Moves: IntoIterator<Item = State>,
{
    let mut seen = HashSet::from([start.clone()]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, distance)) = queue.pop_front() {
        if is_goal(&state) {
            return Some(distance);
        }
        for next in moves(&state) {
            // Mark a state when it enters the queue. If it were marked when it leaves, it would be
            // queued once for each shortest path to it.
            if seen.insert(next.clone()) {
                queue.push_back((next, distance + 1));
            }
        }
    }
    None
}

/// Returns the same answer as [`bfs`], by A* search, which first tries the states that seem closest
/// to a goal.
///
/// `estimate` guesses how many moves a state is from a goal, and must never guess too many. If one
/// move also changes it by at most 1, as with the Manhattan distance, the search takes
/// O(moves · log states).
pub fn a_star<State, Moves>(
    start: State,
    mut moves: impl FnMut(&State) -> Moves,
    mut is_goal: impl FnMut(&State) -> bool,
    mut estimate: impl FnMut(&State) -> usize,
) -> Option<usize>
where
    State: Clone + Ord + Hash,
    Moves: IntoIterator<Item = State>,
{
    let mut shortest = HashMap::from([(start.clone(), 0)]);
    // The heap compares its entries part by part. So the lowest estimated total comes out first,
    // and in a tie the state that is furthest from the start.
    let mut queue = BinaryHeap::from([(Reverse(estimate(&start)), 0, start)]);
    while let Some((_estimated_total, distance, state)) = queue.pop() {
        if is_goal(&state) {
            return Some(distance);
        }
        // Skip this entry if a shorter path to the state was found after it was queued.
        if distance > shortest[&state] {
            continue;
        }
        let next_distance = distance + 1;
        for next in moves(&state) {
            if !matches!(shortest.get(&next), Some(&known) if known <= next_distance) {
                shortest.insert(next.clone(), next_distance);
                let estimated_total = next_distance + estimate(&next);
                queue.push((Reverse(estimated_total), next_distance, next));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::{a_star, bfs};
    use judge_harness::Random;

    /// Returns each node's distance to node 0. Relaxes every edge as many times as there are nodes.
    fn naive(edges: &[Vec<usize>]) -> Vec<Option<usize>> {
        let mut distances = vec![None; edges.len()];
        distances[0] = Some(0);
        for _ in 0..edges.len() {
            for node in 1..edges.len() {
                let nearest = edges[node].iter().filter_map(|&next| distances[next]).min();
                distances[node] = nearest.map(|distance| distance + 1);
            }
        }
        distances
    }

    #[test]
    fn both_searches_agree_with_relaxation() {
        for seed in 0..2000 {
            let random = &mut Random::new(seed);
            let nodes = random.within(1..=25);
            let edges = random.grid(nodes, 1 + seed as usize % 3, |random| random.below(nodes));
            let distances = naive(&edges);
            // The estimates are random, but never too high.
            let estimates: Vec<usize> =
                distances.iter().map(|left| random.within(0..=left.unwrap_or(nodes))).collect();

            let moves = |&node: &usize| edges[node].clone();
            let is_goal = |&node: &usize| node == 0;
            for (start, &distance) in distances.iter().enumerate() {
                assert_eq!(bfs(start, moves, is_goal), distance, "seed {seed}");
                assert_eq!(
                    a_star(start, moves, is_goal, |&node| estimates[node]),
                    distance,
                    "seed {seed}"
                );
            }
        }
    }
}
