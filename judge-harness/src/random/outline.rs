//! The shapes of trees and graphs, as edges that lead from lower nodes to higher ones.

use super::Random;
use std::collections::HashSet;

/// An edge `[from, to]` with `from < to`. So no set of such edges has a directed cycle.
pub type ForwardEdge = [usize; 2];

/// How many random pairs are drawn for each edge that is wanted, before pairs are taken in order.
const DRAWS_PER_EDGE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TreeOutline {
    Random,
    /// A path. A graph's further edges skip few nodes, so it stays deep and has many paths.
    LeftPath,
    /// Like `LeftPath`, but a graph's nodes are numbered along the path.
    RightPath,
    /// A zigzag path for a binary tree, and a star for any other tree.
    Zigzag,
    Complete,
    /// The edges `[0,1]`, `[1,2]` and so on in this order, and then edges from the first node.
    /// A union-find without path compression or ranks walks the whole chain for each of those.
    Chain,
    /// The edges of the chain from last to first, and then edges to the last node.
    BackwardChain,
    /// The edges `[0,1]`, `[0,2]` and so on in this order, which also build a chain in a union-find.
    Fan,
    /// Edges from each node to the last one, for a union-find that links the other way round.
    BackwardFan,
    /// Narrow layers, each fully joined to the next: exponentially many shortest paths.
    Layers,
    /// A path with half of the nodes as leaves at its end, so that most nodes are deep.
    Broom,
}

impl TreeOutline {
    pub const ALL: [Self; 11] = [
        Self::Random,
        Self::LeftPath,
        Self::RightPath,
        Self::Zigzag,
        Self::Complete,
        Self::Chain,
        Self::BackwardChain,
        Self::Fan,
        Self::BackwardFan,
        Self::Layers,
        Self::Broom,
    ];

    /// Returns whether the outline is aimed at graph algorithms. Its nodes and edges then keep their
    /// order, and it also shapes lists that only look like graphs.
    pub fn is_aimed(self) -> bool {
        !matches!(
            self,
            Self::Random | Self::LeftPath | Self::RightPath | Self::Zigzag | Self::Complete
        )
    }
}

/// The size of a graph, and the limits on its edges.
#[derive(Clone, Copy)]
pub struct GraphLimits {
    pub nodes: usize,
    pub edges: usize,
    pub max_degree: usize,
    pub max_children: usize,
}

/// A graph that grows edge by edge, and refuses an edge that is a repeat or breaks a limit.
struct GrowingGraph {
    limits: GraphLimits,
    edges: Vec<ForwardEdge>,
    present: HashSet<ForwardEdge>,
    degrees: Vec<usize>,
    children: Vec<usize>,
}

impl GrowingGraph {
    fn is_full(&self) -> bool {
        self.edges.len() >= self.limits.edges
    }

    /// Returns whether the edge was added.
    fn add(&mut self, from: usize, to: usize) -> bool {
        let has_room = from < to
            && !self.is_full()
            && self.degrees[from].max(self.degrees[to]) < self.limits.max_degree
            && self.children[from] < self.limits.max_children;
        if !has_room || !self.present.insert([from, to]) {
            return false;
        }
        self.edges.push([from, to]);
        self.degrees[from] += 1;
        self.degrees[to] += 1;
        self.children[from] += 1;
        true
    }

    /// Adds edges that skip no node, then those that skip one, and so on.
    fn fill_with_short_edges(&mut self) {
        let nodes = self.limits.nodes;
        for distance in 1..nodes.min(self.limits.max_degree.saturating_add(1)) {
            if self.is_full() {
                return;
            }
            for from in 0..nodes - distance {
                self.add(from, from + distance);
            }
        }
    }
}

/// Returns distinct edges, as many as the limits allow. The first `nodes - 1` are a spanning tree.
pub fn edges(random: &mut Random, outline: TreeOutline, limits: GraphLimits) -> Vec<ForwardEdge> {
    let nodes = limits.nodes;
    if nodes < 2 {
        return Vec::new();
    }
    let last = nodes - 1;
    let mut graph = GrowingGraph {
        limits,
        edges: Vec::new(),
        present: HashSet::new(),
        degrees: vec![0; nodes],
        children: vec![0; nodes],
    };
    // Node 0 is a layer of its own.
    let width = (limits.edges / nodes).clamp(2, nodes.isqrt().max(2));
    let layer_before = |node: usize| {
        let start = node - (node - 1) % width;
        start.saturating_sub(width)..start
    };
    for node in 1..nodes {
        let [from, to] = match outline {
            TreeOutline::Random => [random.below(node), node],
            TreeOutline::LeftPath | TreeOutline::RightPath | TreeOutline::Chain => [node - 1, node],
            TreeOutline::BackwardChain => [last - node, nodes - node],
            TreeOutline::Zigzag | TreeOutline::Fan => [0, node],
            TreeOutline::BackwardFan => [node - 1, last],
            TreeOutline::Complete => [(node - 1) / 2, node],
            TreeOutline::Layers => [node.saturating_sub(width), node],
            TreeOutline::Broom => [(node - 1).min(nodes / 2), node],
        };
        if !graph.add(from, to) {
            graph.add(node - 1, node);
        }
    }
    match outline {
        TreeOutline::Chain | TreeOutline::BackwardChain => {
            for node in 0..nodes {
                let [from, to] =
                    if outline == TreeOutline::Chain { [0, node] } else { [node, last] };
                graph.add(from, to);
            }
        }
        TreeOutline::Layers => {
            for node in 1..nodes {
                for from in layer_before(node) {
                    graph.add(from, node);
                }
            }
            // Any further edge would be a short cut, or join two nodes of one layer.
            if graph.edges.len() * 2 > limits.edges {
                return graph.edges;
            }
        }
        TreeOutline::LeftPath | TreeOutline::RightPath => {}
        _ => {
            for _ in 0..DRAWS_PER_EDGE * (limits.edges - graph.edges.len()) {
                let [first, second] = [random.below(nodes), random.below(nodes)];
                graph.add(first.min(second), first.max(second));
            }
        }
    }
    graph.fill_with_short_edges();
    graph.edges
}
