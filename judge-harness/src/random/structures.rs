//! Random permutations, strings, trees and graphs.
//!
//! The generic methods only put the caller's labels on numbered nodes, so they add little to the time
//! that a generator takes to compile.

use super::Random;
use super::outline::{self, ForwardEdge, GraphLimits, TreeOutline};

/// Half of the trees have one of these shapes, since a random tree is never deep or wide.
const EXTREME_OUTLINES: [TreeOutline; 4] =
    [TreeOutline::Chain, TreeOutline::Fan, TreeOutline::Complete, TreeOutline::Broom];
/// Half of the strings use no more than this many letters.
const FEW_LETTERS: usize = 3;

impl Random {
    /// The `items` in a random order.
    ///
    /// ```
    /// let mut order = judge_harness::Random::new(1).permutation(1..=4);
    /// order.sort();
    /// assert_eq!(order, [1, 2, 3, 4]);
    /// ```
    pub fn permutation<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        self.shuffle(&mut items);
        items
    }

    /// A string of `length` characters from `alphabet`, such as `'a'..='z'` or `"()".chars()`. Half of
    /// the strings use only its first one, two or three, so that their parts repeat.
    ///
    /// Panics if `alphabet` is empty.
    pub fn string(&mut self, length: usize, alphabet: impl IntoIterator<Item = char>) -> String {
        self.string_of(length, alphabet.into_iter().collect())
    }

    /// The edges of a tree on `nodes`, such as `1..=n` or `0..n`. The edges, and the two ends of each,
    /// are in a random order. Half of the trees are paths, stars, binary trees or brooms.
    ///
    /// ```
    /// let mut text = String::from("5\n");
    /// for [u, v] in judge_harness::Random::new(1).tree(1..=5) {
    ///     text += &format!("{u} {v}\n");
    /// }
    /// assert_eq!(text.lines().count(), 5);
    /// ```
    pub fn tree<T: Copy>(&mut self, nodes: impl IntoIterator<Item = T>) -> Vec<[T; 2]> {
        let nodes: Vec<T> = nodes.into_iter().collect();
        let edges = nodes.len().saturating_sub(1);
        self.connected_graph(nodes, edges)
    }

    /// A tree whose root is the first of `nodes`, as the parent of each other node. A parent comes
    /// before its child in `nodes`. The shapes are those of [`tree`](Self::tree).
    pub fn parents<T: Copy>(&mut self, nodes: impl IntoIterator<Item = T>) -> Vec<T> {
        let nodes: Vec<T> = nodes.into_iter().collect();
        let edges = self.spanning_edges(nodes.len(), nodes.len().saturating_sub(1));
        edges.into_iter().map(|[parent, _]| nodes[parent]).collect()
    }

    /// The edges of a graph on `nodes`, which need not be connected. No edge is a loop, and no two
    /// join the same nodes. Each points either way.
    ///
    /// Panics if `edges` exceeds `n * (n - 1) / 2` for `n` nodes.
    pub fn graph<T: Copy>(
        &mut self,
        nodes: impl IntoIterator<Item = T>,
        edges: usize,
    ) -> Vec<[T; 2]> {
        let nodes = self.permutation(nodes);
        let edges = self.some_edges(nodes.len(), edges);
        labelled(&nodes, self.turned_at_random(edges))
    }

    /// Like [`graph`](Self::graph), but connected. It also panics if `edges` is less than `n - 1`.
    pub fn connected_graph<T: Copy>(
        &mut self,
        nodes: impl IntoIterator<Item = T>,
        edges: usize,
    ) -> Vec<[T; 2]> {
        let nodes = self.permutation(nodes);
        let mut edges = self.spanning_edges(nodes.len(), edges);
        self.shuffle(&mut edges);
        labelled(&nodes, self.turned_at_random(edges))
    }

    /// Like [`graph`](Self::graph), but the edges `[from, to]` form no directed cycle.
    pub fn dag<T: Copy>(
        &mut self,
        nodes: impl IntoIterator<Item = T>,
        edges: usize,
    ) -> Vec<[T; 2]> {
        let nodes = self.permutation(nodes);
        labelled(&nodes, self.some_edges(nodes.len(), edges))
    }

    fn string_of(&mut self, length: usize, mut alphabet: Vec<char>) -> String {
        assert!(!alphabet.is_empty(), "the alphabet is empty");
        if self.percent(50) {
            alphabet.truncate(self.within(1..=FEW_LETTERS));
        }
        (0..length).map(|_| alphabet[self.below(alphabet.len())]).collect()
    }

    /// The first edges are a spanning tree, in the order of their children.
    fn spanning_edges(&mut self, nodes: usize, edges: usize) -> Vec<ForwardEdge> {
        assert!(edges + 1 >= nodes, "{edges} edges cannot connect {nodes} nodes");
        assert!(edges <= pairs(nodes), "{nodes} nodes have no {edges} distinct edges");
        let outline = if self.percent(50) {
            TreeOutline::Random
        } else {
            EXTREME_OUTLINES[self.below(EXTREME_OUTLINES.len())]
        };
        let limits = GraphLimits { nodes, edges, max_degree: usize::MAX, max_children: usize::MAX };
        outline::edges(self, outline, limits)
    }

    /// A part of a larger connected graph, in a random order.
    fn some_edges(&mut self, nodes: usize, count: usize) -> Vec<ForwardEdge> {
        let more = (count + nodes).min(pairs(nodes)).max(count);
        let mut edges = self.spanning_edges(nodes, more);
        self.shuffle(&mut edges);
        edges.truncate(count);
        edges
    }

    fn turned_at_random(&mut self, mut edges: Vec<ForwardEdge>) -> Vec<[usize; 2]> {
        for edge in &mut edges {
            self.shuffle(edge);
        }
        edges
    }
}

fn pairs(nodes: usize) -> usize {
    nodes.saturating_mul(nodes.saturating_sub(1)) / 2
}

fn labelled<T: Copy>(nodes: &[T], edges: Vec<[usize; 2]>) -> Vec<[T; 2]> {
    edges.into_iter().map(|[from, to]| [nodes[from], nodes[to]]).collect()
}

#[cfg(test)]
mod tests {
    use super::{Random, pairs};
    use std::collections::BTreeSet;

    fn undirected(edges: &[[usize; 2]]) -> BTreeSet<[usize; 2]> {
        edges.iter().map(|&[u, v]| [u.min(v), u.max(v)]).collect()
    }

    fn is_connected(nodes: usize, edges: &[[usize; 2]]) -> bool {
        let mut reached = BTreeSet::from([1]);
        for edge in edges.iter().cycle().take(nodes * edges.len()) {
            if edge.iter().any(|node| reached.contains(node)) {
                reached.extend(edge);
            }
        }
        reached.len() >= nodes
    }

    /// Removes the edges into dead ends, until none is left or a cycle remains.
    fn is_acyclic(mut edges: Vec<[usize; 2]>) -> bool {
        for _ in 0..edges.len() {
            let sources: BTreeSet<usize> = edges.iter().map(|&[from, _]| from).collect();
            edges.retain(|[_, to]| sources.contains(to));
        }
        edges.is_empty()
    }

    #[test]
    fn graphs_of_every_size_keep_their_promises() {
        let random = &mut Random::new(1);
        for nodes in (0..8).cycle().take(80) {
            for count in 0..=pairs(nodes) {
                let mut graphs = vec![random.dag(1..=nodes, count), random.graph(1..=nodes, count)];
                assert!(is_acyclic(graphs[0].clone()));
                if count + 1 >= nodes {
                    graphs.push(random.connected_graph(1..=nodes, count));
                    assert!(is_connected(nodes, &graphs[2]));
                }
                for edges in graphs {
                    let distinct = undirected(&edges);
                    assert_eq!([edges.len(), distinct.len()], [count; 2]);
                    assert!(distinct.iter().all(|&[u, v]| 1 <= u && u < v && v <= nodes));
                }
            }
        }
    }

    #[test]
    fn every_small_tree_and_graph_turns_up() {
        let random = &mut Random::new(1);
        let trees: BTreeSet<_> = (0..500).map(|_| undirected(&random.tree(0..4))).collect();
        let graphs: BTreeSet<_> = (0..500).map(|_| undirected(&random.graph(0..4, 3))).collect();
        let parents: BTreeSet<_> = (0..500).map(|_| random.parents(1..=4)).collect();
        assert_eq!([trees.len(), graphs.len(), parents.len()], [16, 20, 6]);
        assert!(parents.iter().all(|parents| parents.len() == 3 && parents[1] <= 2));
        assert!(random.tree(0..1).is_empty() && random.parents(0..0).is_empty());
    }

    #[test]
    fn large_trees_include_a_path_and_a_star() {
        let trees: Vec<_> = (0..50).map(|seed| Random::new(seed).parents(0..1000)).collect();
        assert!(trees.contains(&(0..999).collect()) && trees.contains(&vec![0; 999]));
    }

    #[test]
    fn strings_use_few_letters_or_all() {
        let letters = |seed| {
            let text = Random::new(seed).string(500, 'α'..='κ');
            assert_eq!(text.chars().filter(|letter| ('α'..='κ').contains(letter)).count(), 500);
            text.chars().collect::<BTreeSet<_>>().len()
        };
        assert_eq!((0..50).map(letters).collect::<BTreeSet<_>>(), [1, 2, 3, 10].into());
    }

    #[test]
    #[should_panic = "3 nodes have no 4 distinct edges"]
    fn too_many_edges_are_refused() {
        Random::new(1).graph(0..3, 4);
    }
}
