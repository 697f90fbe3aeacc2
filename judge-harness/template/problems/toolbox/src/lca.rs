//! Lowest common ancestor (LCA). Use it for many questions about the paths of one tree: where two
//! nodes meet, how far apart they are, or which node is `k` steps up.
//!
//! ```
//! use toolbox::lca::Lca;
//!
//! let edges = vec![vec![0, 1, 5], vec![1, 2, 10], vec![1, 3, 20]];
//! let tree = Lca::new(0..4, &edges, 0);
//! assert_eq!(tree.lca(2, 3), 1);
//! assert_eq!(tree.distance(2, 3), 2);
//! assert_eq!(tree.ancestor(3, 2), Some(0));
//! assert_eq!(Lca::weighted(0..4, &edges, 0).path_cost(2, 3), 30);
//! ```

use crate::adjacency::{Edge, FlatLists, Label, Nodes};
use std::ops::{Add, RangeBounds, Sub};

/// A rooted tree, cut into chains by heavy-light decomposition: each node continues its chain into
/// its largest subtree, so a path to the root meets O(log n) chains.
///
/// The methods count nodes from 0, and panic if a node is `n` or more.
#[derive(Clone, Debug)]
pub struct Lca<Cost = ()> {
    places: Vec<Place>,
    /// The chains, one after another, each from its top down.
    chains: Vec<u32>,
    /// The cost from the root to each node.
    costs: Vec<Cost>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Place {
    depth: u32,
    /// The index of the node in `chains`.
    position: u32,
    /// The index in `chains` of the top of its chain.
    top: u32,
    /// The parent of that top.
    above: u32,
}

impl Lca {
    /// Hangs a tree from `root`, which counts from 0. Edges may point either way. Panics unless they
    /// form one tree on `nodes`. Takes O(n).
    pub fn new<T: Label>(nodes: impl RangeBounds<T>, edges: &[impl Edge], root: usize) -> Self {
        Self::build(Nodes::new(nodes), edges, root, |(), _| ())
    }
}

impl<Cost: Copy + Default> Lca<Cost> {
    /// Like [`Lca::new`], but keeps the costs of the edges for [`Lca::path_cost`].
    pub fn weighted<T: Label>(
        nodes: impl RangeBounds<T>,
        edges: &[impl Edge<Cost = Cost>],
        root: usize,
    ) -> Self
    where
        Cost: Add<Output = Cost>,
    {
        Self::build(Nodes::new(nodes), edges, root, |cost, edge| cost + edge.cost())
    }

    fn build<E: Edge>(nodes: Nodes, edges: &[E], root: usize, add: fn(Cost, &E) -> Cost) -> Self {
        let n = nodes.count;
        assert!(root < n, "the root {root} is outside 0..{n}");
        assert!(edges.len() == n - 1, "a tree of {n} nodes needs {} edges", n - 1);
        let pairs = edges.iter().zip(0u32..).flat_map(|(edge, index)| {
            let (a, b) = nodes.ends(edge);
            [(a, (b as u32, index)), (b, (a as u32, index))]
        });
        let lists = FlatLists::new(n, pairs);

        let mut costs = vec![Cost::default(); n];
        let mut parents = vec![usize::MAX; n];
        parents[root] = root;
        let mut order = vec![root];
        for visited in 0..n {
            let node = *order.get(visited).expect("the edges of a tree must connect every node");
            for &(next, edge) in lists.list(node) {
                let next = next as usize;
                if parents[next] == usize::MAX {
                    parents[next] = node;
                    costs[next] = add(costs[node], &edges[edge as usize]);
                    order.push(next);
                }
            }
        }

        let mut sizes = vec![1u32; n];
        let mut heavy_children: Vec<Option<usize>> = vec![None; n];
        for &node in order[1..].iter().rev() {
            let parent = parents[node];
            sizes[parent] += sizes[node];
            if sizes[node] > heavy_children[parent].map_or(0, |child| sizes[child]) {
                heavy_children[parent] = Some(node);
            }
        }

        let mut places = vec![Place::default(); n];
        let mut chains = Vec::with_capacity(n);
        for first in order.into_iter().filter(|&node| heavy_children[parents[node]] != Some(node)) {
            let (top, above) = (chains.len() as u32, parents[first] as u32);
            let top_depth = if first == root { 0 } else { places[parents[first]].depth + 1 };
            let chain = std::iter::successors(Some(first), |&node| heavy_children[node]);
            for (node, step) in chain.zip(0..) {
                places[node] = Place { depth: top_depth + step, position: top + step, top, above };
                chains.push(node as u32);
            }
        }
        Self { places, chains, costs }
    }

    /// Returns the number of edges from the root to `node`. Takes O(1).
    pub fn depth(&self, node: usize) -> usize {
        self.places[node].depth as usize
    }

    /// Returns the deepest node that has both `a` and `b` in its subtree. Takes O(log n).
    pub fn lca(&self, a: usize, b: usize) -> usize {
        let (mut a, mut b) = (self.places[a], self.places[b]);
        while a.top != b.top {
            // A chain comes after every chain above it, so the later one cannot hold the answer.
            if a.top > b.top {
                a = self.places[a.above as usize];
            } else {
                b = self.places[b.above as usize];
            }
        }
        self.chains[a.position.min(b.position) as usize] as usize
    }

    /// Returns the number of edges between `a` and `b`. Takes O(log n).
    pub fn distance(&self, a: usize, b: usize) -> usize {
        self.depth(a) + self.depth(b) - 2 * self.depth(self.lca(a, b))
    }

    /// Returns the sum of the costs between `a` and `b`, in a tree made by [`Lca::weighted`].
    /// Takes O(log n).
    pub fn path_cost(&self, a: usize, b: usize) -> Cost
    where
        Cost: Add<Output = Cost> + Sub<Output = Cost>,
    {
        let shared = self.costs[self.lca(a, b)];
        (self.costs[a] - shared) + (self.costs[b] - shared)
    }

    /// Returns the node `k` steps above `node`, or `None` past the root. Takes O(log n).
    pub fn ancestor(&self, node: usize, k: usize) -> Option<usize> {
        let depth = self.depth(node).checked_sub(k)? as u32;
        let mut place = self.places[node];
        while place.depth - depth > place.position - place.top {
            place = self.places[place.above as usize];
        }
        Some(self.chains[(place.position - (place.depth - depth)) as usize] as usize)
    }

    /// Returns the node `k` steps along the path from `from` to `to`, or `None` past its end.
    /// Takes O(log n).
    pub fn on_path(&self, from: usize, to: usize, k: usize) -> Option<usize> {
        let turn = self.depth(self.lca(from, to));
        let (up, down) = (self.depth(from) - turn, self.depth(to) - turn);
        if k <= up { self.ancestor(from, k) } else { self.ancestor(to, down.checked_sub(k - up)?) }
    }
}

#[cfg(test)]
mod tests {
    use super::Lca;
    use judge_harness::Random;

    #[test]
    fn agrees_with_climbing_parent_by_parent() {
        for seed in 0..400 {
            let random = &mut Random::new(seed);
            let n = random.within(1..=30);
            let order = random.permutation(0..n);
            let mut parents = vec![None; n];
            let costs: Vec<i64> = (0..n).map(|_| random.number(-9..=9)).collect();
            let mut edges = Vec::new();
            for index in 1..n {
                let (child, parent) = (order[index], order[random.within(index / 2..=index) / 2]);
                let parent = if random.percent(40) { order[index - 1] } else { parent };
                parents[child] = Some(parent);
                let (a, b) = if random.percent(50) { (child, parent) } else { (parent, child) };
                edges.push((a + 1, b + 1, costs[child]));
            }
            let tree = Lca::weighted(1..=n, &edges, order[0]);
            let climb = |node| std::iter::successors(Some(node), |&node: &usize| parents[node]);
            for _ in 0..n {
                let (a, b, k) = (random.below(n), random.below(n), random.below(10));
                let meeting = climb(a).find(|&node| climb(b).any(|other| other == node)).unwrap();
                let below = |start| climb(start).take_while(|&node| node != meeting).collect();
                let (up, mut down): (Vec<_>, Vec<_>) = (below(a), below(b));
                down.reverse();
                let cost: i64 = up.iter().chain(&down).map(|&node| costs[node]).sum();
                let path = [up, vec![meeting], down].concat();
                assert_eq!(tree.lca(a, b), meeting, "seed {seed}");
                assert_eq!(tree.depth(a), climb(a).count() - 1, "seed {seed}");
                assert_eq!(tree.ancestor(a, k), climb(a).nth(k), "seed {seed}");
                assert_eq!(tree.distance(a, b), path.len() - 1, "seed {seed}");
                assert_eq!(tree.on_path(a, b, k), path.get(k).copied(), "seed {seed}");
                assert_eq!(tree.path_cost(a, b), cost, "seed {seed}");
            }
        }
    }

    #[test]
    fn a_path_of_a_million_nodes_fits_the_stack_of_a_test() {
        let path: Vec<_> = (1..1_000_000).map(|node| (node - 1, node)).collect();
        assert_eq!(Lca::new(0..1_000_000, &path, 7).distance(0, 999_999), 999_999);
    }

    #[test]
    #[should_panic(expected = "the edges of a tree must connect every node")]
    fn refuses_a_cycle() {
        Lca::new(0..4, &[(0, 1), (1, 2), (2, 0)], 0);
    }
}
