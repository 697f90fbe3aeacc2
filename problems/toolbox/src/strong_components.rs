//! Strongly connected components (SCC): the groups of nodes in a directed graph that can all reach
//! each other. Use them to shrink each cycle to one node, which leaves a DAG.
//!
//! ```
//! use toolbox::strong_components::strong_components;
//!
//! let flights = vec![vec![0, 1], vec![1, 0], vec![2, 1]];
//! let components = strong_components(0..3, &flights);
//! assert_eq!(components.count, 2);
//! assert_eq!(components.of_node, [1, 1, 0]);
//! assert_eq!(components.groups(), [vec![2], vec![0, 1]]);
//! ```

use crate::adjacency::{Edge, FlatLists, Label, Nodes};
use std::ops::RangeBounds;

/// Components are numbered in topological order: no edge leads to a lower number.
#[derive(Clone, Debug)]
pub struct Components {
    pub count: usize,
    /// The component of each node, in `0..count`.
    pub of_node: Vec<usize>,
}

impl Components {
    /// Returns the nodes of each component, in increasing order. Takes O(nodes).
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.count];
        for (node, &component) in self.of_node.iter().enumerate() {
            groups[component].push(node);
        }
        groups
    }
}

/// A node on the path of the depth-first search.
struct Visit {
    node: u32,
    /// When the search came to the node.
    time: u32,
    /// The earliest time of an unfinished node that it is known to reach.
    low: u32,
    /// The position of its next edge in the lists.
    cursor: u32,
}

/// Finds the components by Tarjan's algorithm. The result counts nodes from 0. Panics if an edge is
/// outside `nodes`. Takes O(nodes + edges).
pub fn strong_components<T: Label>(nodes: impl RangeBounds<T>, edges: &[impl Edge]) -> Components {
    let nodes = Nodes::new(nodes);
    let pairs = edges.iter().map(|edge| nodes.ends(edge)).map(|(from, to)| (from, to as u32));
    let lists = FlatLists::new(nodes.count, pairs);
    // A mark is 0 before the visit, then the time of the visit, and at last the component, counted
    // down from `u32::MAX`. That is above every time, so a finished node never lowers a `low`.
    let mut marks = vec![0; nodes.count];
    let mut component = u32::MAX;
    let mut time = 0;
    let mut enter = |node: usize, marks: &mut [u32]| {
        time += 1;
        marks[node] = time;
        Visit { node: node as u32, time, low: time, cursor: lists.span(node).start as u32 }
    };
    let mut path = Vec::new();
    // Nodes that the search has left, and whose component starts further up the path.
    let mut waiting: Vec<u32> = Vec::new();
    for root in 0..nodes.count {
        if marks[root] != 0 {
            continue;
        }
        let mut visit = enter(root, &mut marks);
        'search: loop {
            let node = visit.node as usize;
            for &next in &lists.entries[visit.cursor as usize..lists.span(node).end] {
                visit.cursor += 1;
                if marks[next as usize] == 0 {
                    path.push(visit);
                    visit = enter(next as usize, &mut marks);
                    continue 'search;
                }
                visit.low = visit.low.min(marks[next as usize]);
            }
            if visit.low == visit.time {
                while let Some(&last) = waiting.last() {
                    if marks[last as usize] < visit.time {
                        break;
                    }
                    marks[last as usize] = component;
                    waiting.pop();
                }
                marks[node] = component;
                component -= 1;
            } else {
                waiting.push(visit.node);
            }
            let Some(parent) = path.pop() else { break };
            visit = Visit { low: parent.low.min(visit.low), ..parent };
        }
    }
    let of_node = marks.iter().map(|&mark| (mark - component - 1) as usize).collect();
    Components { count: (u32::MAX - component) as usize, of_node }
}

#[cfg(test)]
mod tests {
    use super::strong_components;
    use crate::adjacency::{directed, distances};
    use judge_harness::Random;

    #[test]
    fn agrees_with_a_search_from_each_node() {
        for seed in 0..1000 {
            let random = &mut Random::new(seed);
            let n = random.within(0..=12);
            let edges: Vec<_> =
                (0..random.within(0..=2 * n)).map(|_| (random.below(n), random.below(n))).collect();
            let components = strong_components(0..n, &edges);
            let (groups, of_node) = (components.groups(), components.of_node);
            let lists = directed(0..n, &edges);
            let steps: Vec<_> = (0..n).map(|node| distances(&lists, node)).collect();
            for a in 0..n {
                let group: Vec<_> =
                    (0..n).filter(|&b| steps[a][b].and(steps[b][a]).is_some()).collect();
                assert_eq!(groups[of_node[a]], group, "seed {seed}");
            }
            assert!(groups.iter().all(|group| !group.is_empty()), "seed {seed}");
            assert!(edges.iter().all(|&(from, to)| of_node[from] <= of_node[to]), "seed {seed}");
        }
    }

    #[test]
    fn a_path_of_a_million_nodes_fits_the_stack_of_a_test() {
        let path: Vec<_> = (1..1_000_000).map(|node| (node - 1, node)).collect();
        assert_eq!(strong_components(0..1_000_000, &path).count, 1_000_000);
    }
}
