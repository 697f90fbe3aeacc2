//! Shortest paths among states of any type, where every move costs 1.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};
use std::hash::Hash;

/// The fewest moves from `start` to a state that `is_goal`, by breadth-first search; `None` if no
/// goal can be reached. `moves` lists the states one move on from a state.
///
/// Only finitely many states may be reachable. O(states + moves).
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
            // Marked as it is queued: marked later, a state is queued once for each shortest path.
            if seen.insert(next.clone()) {
                queue.push_back((next, distance + 1));
            }
        }
    }
    None
}

/// As [`bfs`], by A*: states that look nearer to a goal go first.
///
/// `estimate` must never exceed the moves left. If it also changes by at most 1 a move, as the
/// Manhattan distance does, the cost is O(moves · log states).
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
    // The lowest estimated total comes out first, and among equals the state furthest along.
    let mut open = BinaryHeap::from([(Reverse(estimate(&start)), 0, start)]);
    while let Some((_, distance, state)) = open.pop() {
        if is_goal(&state) {
            return Some(distance);
        }
        if distance > shortest[&state] {
            continue;
        }
        for next in moves(&state) {
            if shortest.get(&next).is_none_or(|&known| distance + 1 < known) {
                shortest.insert(next.clone(), distance + 1);
                open.push((Reverse(distance + 1 + estimate(&next)), distance + 1, next));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::{a_star, bfs};
    use judge_harness::Random;

    /// Each node's distance to node 0, by relaxing every edge as often as there are nodes.
    fn naive(edges: &[Vec<usize>]) -> Vec<Option<usize>> {
        let mut distances = vec![None; edges.len()];
        distances[0] = Some(0);
        for node in (1..edges.len()).cycle().take(edges.len().pow(2)) {
            distances[node] =
                edges[node].iter().filter_map(|&next| Some(distances[next]? + 1)).min();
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
            // Never too high, and otherwise as misleading as chance makes them.
            let estimates: Vec<usize> =
                distances.iter().map(|left| random.within(0..=left.unwrap_or(nodes))).collect();

            let (moves, is_goal) = (|&node: &usize| edges[node].clone(), |&node: &usize| node == 0);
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
