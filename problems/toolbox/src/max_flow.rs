//! Maximum flow and minimum cut. Use it for bipartite matching, for paths that share no edge, or for
//! the cheapest way to separate two nodes.
//!
//! ```
//! use toolbox::max_flow::MaxFlow;
//!
//! let pipes = vec![vec![0, 1, 5], vec![1, 2, 3]];
//! let mut network = MaxFlow::from_edges(0..3, &pipes);
//! let direct = network.add_edge(0, 2, 1);
//! assert_eq!(network.flow(0, 2), 4);
//! assert_eq!(network.flow_on(direct), 1);
//! assert_eq!(network.min_cut(0), [true, true, false]);
//! ```

use crate::adjacency::{Edge, Label, Nodes, widen};
use std::ops::{Range, RangeBounds};

/// A directed network on the nodes `0..n`, and the flow sent through it so far.
#[derive(Clone, Debug)]
pub struct MaxFlow {
    nodes: usize,
    pipes: Vec<Pipe>,
}

#[derive(Clone, Debug)]
struct Pipe {
    from: u32,
    to: u32,
    capacity: i64,
    flow: i64,
}

impl MaxFlow {
    /// Makes a network of `n` nodes and no edges. Takes O(1).
    pub fn new(n: usize) -> Self {
        Self { nodes: n, pipes: Vec::new() }
    }

    /// Makes a network from edges `from, to, capacity`. The methods count nodes from 0. Panics like
    /// [`MaxFlow::add_edge`]. Takes O(edges).
    pub fn from_edges<T: Label, Capacity: Label>(
        nodes: impl RangeBounds<T>,
        edges: &[impl Edge<Cost = Capacity>],
    ) -> Self {
        let nodes = Nodes::new(nodes);
        let mut network = Self::new(nodes.count);
        for edge in edges {
            let (from, to) = nodes.ends(edge);
            network.add_edge(from, to, widen(edge.cost()));
        }
        network
    }

    /// Adds an edge and returns its index: 0 for the first, and so on. Panics if a node is `n` or
    /// more, or the capacity is negative. Takes O(1).
    #[inline]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: i64) -> usize {
        assert!(from.max(to) < self.nodes, "the edge ({from}, {to}) is outside 0..{}", self.nodes);
        assert!(capacity >= 0, "an edge has a negative capacity");
        self.pipes.push(Pipe { from: from as u32, to: to as u32, capacity, flow: 0 });
        self.pipes.len() - 1
    }

    /// Sends as much as it can from `source` to `sink`, up to `i64::MAX`, and returns the amount. A
    /// later call adds to this flow. Panics unless they are two different nodes.
    ///
    /// Dinic's algorithm takes O(n² · edges), and far less on most networks. A bipartite matching
    /// takes O(√n · edges).
    pub fn flow(&mut self, source: usize, sink: usize) -> i64 {
        self.flow_up_to(source, sink, i64::MAX)
    }

    /// Like [`MaxFlow::flow`], but sends at most `limit`. Also panics if that is negative.
    pub fn flow_up_to(&mut self, source: usize, sink: usize, limit: i64) -> i64 {
        self.check(source, sink, limit);
        let mut residual = self.residual();
        let mut total = 0;
        while total < limit {
            let levels = residual.levels(source, Some(sink));
            if levels[sink] == UNREACHED {
                break;
            }
            total += residual.blocking_flow(levels, source, sink, limit - total);
        }
        self.keep(&residual);
        total
    }

    /// Returns the flow on the edge with this index. Panics if there is none. Takes O(1).
    pub fn flow_on(&self, edge: usize) -> i64 {
        self.pipes[edge].flow
    }

    /// Returns whether `source` can still send to each node. After [`MaxFlow::flow`], the edges from
    /// a `true` node to a `false` one are a minimum cut. Takes O(n + edges).
    pub fn min_cut(&self, source: usize) -> Vec<bool> {
        self.residual().levels(source, None).iter().map(|&level| level != UNREACHED).collect()
    }

    pub(crate) fn check(&self, source: usize, sink: usize, limit: i64) {
        assert!(source.max(sink) < self.nodes, "the source or sink is outside 0..{}", self.nodes);
        assert!(source != sink, "the source and the sink are the same node");
        assert!(limit >= 0, "the limit of the flow is negative");
    }

    pub(crate) fn residual(&self) -> Residual {
        let mut starts = vec![0; self.nodes + 1];
        for pipe in &self.pipes {
            starts[pipe.from as usize + 1] += 1;
            starts[pipe.to as usize + 1] += 1;
        }
        for node in 0..self.nodes {
            starts[node + 1] += starts[node];
        }
        let mut free = starts.clone();
        let mut take_slot = |node: u32| {
            free[node as usize] += 1;
            free[node as usize] - 1
        };
        let mut arcs = vec![Arc { to: 0, reverse: 0, room: 0 }; 2 * self.pipes.len()];
        let mut forward_arcs = Vec::with_capacity(self.pipes.len());
        for &Pipe { from, to, capacity, flow } in &self.pipes {
            let (forward, backward) = (take_slot(from), take_slot(to));
            arcs[forward as usize] = Arc { to, reverse: backward, room: capacity - flow };
            arcs[backward as usize] = Arc { to: from, reverse: forward, room: flow };
            forward_arcs.push(forward);
        }
        Residual { starts, arcs, forward_arcs }
    }

    /// Copies the flow of `residual` to the edges.
    pub(crate) fn keep(&mut self, residual: &Residual) {
        for (pipe, &arc) in self.pipes.iter_mut().zip(&residual.forward_arcs) {
            pipe.flow = pipe.capacity - residual.arcs[arc as usize].room;
        }
    }
}

const UNREACHED: u32 = u32::MAX;

/// The residual network. Each edge is two arcs: one to send more, and one to take flow back.
pub(crate) struct Residual {
    /// The arcs out of `node` are `arcs[starts[node]..starts[node + 1]]`.
    starts: Vec<u32>,
    pub arcs: Vec<Arc>,
    /// The index in `arcs` of each edge.
    pub forward_arcs: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(crate) struct Arc {
    pub to: u32,
    pub reverse: u32,
    pub room: i64,
}

/// A node that looks for flow to pass on towards the sink.
struct Demand {
    node: usize,
    wanted: i64,
    found: i64,
}

impl Residual {
    pub fn span(&self, node: usize) -> Range<usize> {
        self.starts[node] as usize..self.starts[node + 1] as usize
    }

    /// Sends `amount` against the direction of `arc`.
    pub fn pull(&mut self, arc: usize, amount: i64) {
        let reverse = self.arcs[arc].reverse as usize;
        self.arcs[arc].room += amount;
        self.arcs[reverse].room -= amount;
    }

    /// Returns the fewest arcs with room from `source` to each node. Stops when it reaches `sink`.
    fn levels(&self, source: usize, sink: Option<usize>) -> Vec<u32> {
        let mut levels = vec![UNREACHED; self.starts.len() - 1];
        levels[source] = 0;
        let mut queue = Vec::with_capacity(levels.len());
        queue.push(source as u32);
        let mut visited = 0;
        while let Some(&node) = queue.get(visited) {
            visited += 1;
            let next_level = levels[node as usize] + 1;
            for arc in &self.arcs[self.span(node as usize)] {
                if arc.room > 0 && levels[arc.to as usize] == UNREACHED {
                    levels[arc.to as usize] = next_level;
                    if Some(arc.to as usize) == sink {
                        return levels;
                    }
                    queue.push(arc.to);
                }
            }
        }
        levels
    }

    /// Fills the shortest paths with at most `limit`, and returns the amount. It searches backwards
    /// from the sink, so it meets only nodes that the source reaches.
    fn blocking_flow(
        &mut self,
        mut levels: Vec<u32>,
        source: usize,
        sink: usize,
        limit: i64,
    ) -> i64 {
        // The arcs before a node's cursor can bring it no more.
        let mut cursors = self.starts.clone();
        let mut path = Vec::new();
        let mut demand = Demand { node: sink, wanted: limit, found: 0 };
        loop {
            let node = demand.node;
            if node == source {
                demand.found = demand.wanted;
            }
            if demand.found < demand.wanted {
                let arcs = &self.arcs[cursors[node] as usize..self.span(node).end];
                let level = levels[node] - 1;
                let inflow = |arc: &Arc| self.arcs[arc.reverse as usize].room;
                let supplies = |arc: &Arc| levels[arc.to as usize] == level && inflow(arc) > 0;
                if let Some(skipped) = arcs.iter().position(supplies) {
                    cursors[node] += skipped as u32;
                    let wanted = inflow(&arcs[skipped]).min(demand.wanted - demand.found);
                    path.push(demand);
                    demand = Demand { node: arcs[skipped].to as usize, wanted, found: 0 };
                    continue;
                }
                levels[node] = UNREACHED;
            }
            let Some(waiting) = path.pop() else { return demand.found };
            self.pull(cursors[waiting.node] as usize, demand.found);
            demand = Demand { found: waiting.found + demand.found, ..waiting };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::MaxFlow;
    use judge_harness::Random;

    #[test]
    fn agrees_with_trying_every_cut() {
        for seed in 0..1000 {
            let random = &mut Random::new(seed);
            let n = random.within(2..=7);
            let most = [1, 5, 1 << 55][random.below(3)];
            let edges: Vec<_> = (0..random.within(0..=4 * n))
                .map(|_| (random.below(n), random.below(n), random.number(0..=most)))
                .collect();
            let cut = |inside: &dyn Fn(usize) -> bool| -> i64 {
                edges
                    .iter()
                    .filter(|edge| inside(edge.0) && !inside(edge.1))
                    .map(|edge| edge.2)
                    .sum()
            };
            // Each set holds the source 0, and not the sink 1.
            let sets = (1..1usize << n).step_by(4);
            let least = sets.map(|set| cut(&|node| set & (1 << node) != 0)).min().unwrap();

            let mut network = MaxFlow::from_edges(0..n, &edges);
            let limit = random.number(0..=most);
            let first = network.flow_up_to(0, 1, limit);
            assert_eq!(first, least.min(limit), "seed {seed}");
            assert_eq!(first + network.flow(0, 1), least, "seed {seed}");
            let sides = network.min_cut(0);
            assert_eq!((sides[0], sides[1], cut(&|node| sides[node])), (true, false, least));
            let mut balances = vec![0; n];
            (balances[0], balances[1]) = (least, -least);
            for (edge, &(from, to, capacity)) in edges.iter().enumerate() {
                assert!((0..=capacity).contains(&network.flow_on(edge)), "seed {seed}");
                balances[from] -= network.flow_on(edge);
                balances[to] += network.flow_on(edge);
            }
            assert_eq!(balances, vec![0; n], "seed {seed}");
        }
    }

    #[test]
    fn a_path_of_a_million_nodes_fits_the_stack_of_a_test() {
        let path: Vec<_> = (1..1_000_000).map(|node| (node - 1, node, i64::MAX)).collect();
        assert_eq!(MaxFlow::from_edges(0..1_000_000, &path).flow(0, 999_999), i64::MAX);
    }
}
