//! Minimum-cost flow. Use it for assignment and transport: each unit pays for the edges that it
//! uses. To maximise a profit, give it as a negative cost.
//!
//! ```
//! use toolbox::min_cost_flow::{Flow, MinCostFlow};
//!
//! // Two units can go by node 1 at 2 each, and five more directly at 10 each.
//! let mut network = MinCostFlow::new(3);
//! network.add_edge(0, 1, 2, 1);
//! network.add_edge(1, 2, 2, 1);
//! let direct = network.add_edge(0, 2, 5, 10);
//! assert_eq!(network.flow_up_to(0, 2, 3), Flow { amount: 3, cost: 14 });
//! assert_eq!(network.flow_on(direct), 1);
//! ```

use crate::max_flow::{MaxFlow, Residual};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// An amount of flow, and its total cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flow {
    pub amount: i64,
    pub cost: i64,
}

/// A directed network on the nodes `0..n`, and the flow sent through it so far. The total cost, and
/// four times the cost of any path, must fit in `i64`.
#[derive(Clone, Debug)]
pub struct MinCostFlow {
    nodes: usize,
    network: MaxFlow,
    costs: Vec<i64>,
}

impl MinCostFlow {
    /// Makes a network of `n` nodes and no edges. Takes O(1).
    pub fn new(n: usize) -> Self {
        Self { nodes: n, network: MaxFlow::new(n), costs: Vec::new() }
    }

    /// Adds an edge with a cost per unit, and returns its index: 0 for the first, and so on. Panics
    /// if a node is `n` or more, or the capacity is negative. Takes O(1).
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: i64, cost: i64) -> usize {
        self.costs.push(cost);
        self.network.add_edge(from, to, capacity)
    }

    /// Sends as much as it can from `source` to `sink`, at the least cost. A later call adds to this
    /// flow. Panics unless they are two different nodes, or if a cycle has a negative cost.
    ///
    /// Takes O(amount · (n + edges · log edges)). Negative costs, or an earlier flow, add up to
    /// O(n · edges).
    pub fn flow(&mut self, source: usize, sink: usize) -> Flow {
        self.flow_up_to(source, sink, i64::MAX)
    }

    /// Like [`MinCostFlow::flow`], but sends at most `limit`. Also panics if that is negative.
    pub fn flow_up_to(&mut self, source: usize, sink: usize, limit: i64) -> Flow {
        let corners = self.slope(source, sink, limit);
        corners[corners.len() - 1]
    }

    /// Like [`MinCostFlow::flow_up_to`], but returns the least cost of every amount, as the corners
    /// of a convex line. The first corner is no flow, and the last is the whole flow.
    pub fn slope(&mut self, source: usize, sink: usize, limit: i64) -> Vec<Flow> {
        self.network.check(source, sink, limit);
        let mut paths = Paths::new(self.nodes, self.network.residual(), &self.costs);
        let mut total = Flow { amount: 0, cost: 0 };
        let mut corners = vec![total];
        let mut last_price = None;
        while total.amount < limit {
            let Some(price) = paths.find_cheapest(source, sink) else { break };
            let amount = paths.send(source, sink, limit - total.amount);
            total = Flow { amount: total.amount + amount, cost: total.cost + amount * price };
            if last_price == Some(price) {
                corners.pop();
            }
            corners.push(total);
            last_price = Some(price);
        }
        self.network.keep(&paths.residual);
        corners
    }

    /// Returns the flow on the edge with this index. Panics if there is none. Takes O(1).
    pub fn flow_on(&self, edge: usize) -> i64 {
        self.network.flow_on(edge)
    }
}

/// Successive shortest paths in the residual network.
struct Paths {
    residual: Residual,
    /// The cost of each arc.
    costs: Vec<i64>,
    /// For an arc with room, `cost + potentials[from] - potentials[to]` is never negative. So
    /// Dijkstra's algorithm works on these reduced costs.
    potentials: Vec<i64>,
    /// The arc that leads from each node back along the last path found.
    back_arcs: Vec<u32>,
}

impl Paths {
    fn new(nodes: usize, residual: Residual, edge_costs: &[i64]) -> Self {
        let mut costs = vec![0; residual.arcs.len()];
        for (&arc, &cost) in residual.forward_arcs.iter().zip(edge_costs) {
            costs[arc as usize] = cost;
            costs[residual.arcs[arc as usize].reverse as usize] = -cost;
        }
        // The Bellman-Ford algorithm finds the first potentials.
        let mut potentials = vec![0; nodes];
        for _ in 0..nodes {
            let mut is_settled = true;
            for node in 0..nodes {
                for index in residual.span(node) {
                    let arc = residual.arcs[index];
                    let offer = potentials[node] + costs[index];
                    if arc.room > 0 && offer < potentials[arc.to as usize] {
                        potentials[arc.to as usize] = offer;
                        is_settled = false;
                    }
                }
            }
            if is_settled {
                return Self { residual, costs, potentials, back_arcs: vec![0; nodes] };
            }
        }
        panic!("a cycle has a negative cost");
    }

    /// Finds the cheapest path with room, and returns its cost per unit.
    fn find_cheapest(&mut self, source: usize, sink: usize) -> Option<i64> {
        let mut distances = vec![i64::MAX; self.potentials.len()];
        distances[source] = 0;
        let mut queue = BinaryHeap::new();
        // Nodes at the current distance are common, and need no heap.
        let mut nearest = vec![source];
        // Of those, the ones that can send straight to the sink go first, to end the search early.
        let mut nearest_exits = Vec::new();
        let mut is_exit = vec![false; distances.len()];
        for arc in &self.residual.arcs[self.residual.span(sink)] {
            is_exit[arc.to as usize] |= self.residual.arcs[arc.reverse as usize].room > 0;
        }
        let mut distance = 0;
        while distances[sink] > distance {
            let Some(node) = nearest_exits.pop().or_else(|| nearest.pop()) else {
                let (Reverse(queued), node) = queue.pop()?;
                if queued == distances[node] {
                    distance = queued;
                    nearest.push(node);
                }
                continue;
            };
            let span = self.residual.span(node);
            let base = distance + self.potentials[node];
            for (arc, cost) in self.residual.arcs[span.clone()].iter().zip(&self.costs[span]) {
                if arc.room == 0 {
                    continue;
                }
                let next = arc.to as usize;
                let offer = base + cost - self.potentials[next];
                if offer < distances[next] {
                    distances[next] = offer;
                    self.back_arcs[next] = arc.reverse;
                    if offer == distance && is_exit[next] {
                        nearest_exits.push(next);
                    } else if offer == distance {
                        nearest.push(next);
                    } else if offer <= distances[sink] {
                        queue.push((Reverse(offer), next));
                    }
                }
            }
        }
        for (potential, &own) in self.potentials.iter_mut().zip(&distances) {
            *potential += own.min(distance);
        }
        Some(self.potentials[sink] - self.potentials[source])
    }

    /// Sends at most `limit` along the last path found, and returns the amount.
    fn send(&mut self, source: usize, sink: usize, limit: i64) -> i64 {
        let mut amount = limit;
        let mut node = sink;
        while node != source {
            let back = self.residual.arcs[self.back_arcs[node] as usize];
            amount = amount.min(self.residual.arcs[back.reverse as usize].room);
            node = back.to as usize;
        }
        node = sink;
        while node != source {
            let back = self.back_arcs[node] as usize;
            self.residual.pull(back, amount);
            node = self.residual.arcs[back].to as usize;
        }
        amount
    }
}

#[cfg(test)]
mod tests {
    use super::{Flow, MinCostFlow};
    use judge_harness::Random;

    /// Returns the least cost of each amount from node 0 to node 1. Sends one unit at a time, along
    /// a path found by relaxation, through edges `(from, to, cost)` of capacity 1.
    fn naive(n: usize, mut units: Vec<(usize, usize, i64)>) -> Vec<i64> {
        let mut totals = vec![0];
        loop {
            let mut best: Vec<Option<(i64, usize)>> = vec![None; n];
            best[0] = Some((0, 0));
            for _ in 0..n {
                for (unit, &(from, to, cost)) in units.iter().enumerate() {
                    let Some((so_far, _)) = best[from] else { continue };
                    if so_far + cost < best[to].map_or(i64::MAX, |(known, _)| known) {
                        best[to] = Some((so_far + cost, unit));
                    }
                }
            }
            let Some((price, _)) = best[1] else { return totals };
            totals.push(totals[totals.len() - 1] + price);
            let mut node = 1;
            while node != 0 {
                let unit = best[node].unwrap().1;
                let (from, to, cost) = units[unit];
                units[unit] = (to, from, -cost);
                node = from;
            }
        }
    }

    #[test]
    fn agrees_with_sending_one_unit_at_a_time() {
        for seed in 0..1000 {
            let random = &mut Random::new(seed);
            let n = random.within(2..=8);
            let scale = [1, 1 << 45][random.below(2)];
            // Differences of heights make edges negative, but no cycle.
            let heights: Vec<_> = (0..n).map(|_| random.number(0..=5)).collect();
            let mut network = MinCostFlow::new(n);
            let (mut units, mut costs) = (Vec::new(), Vec::new());
            for _ in 0..random.within(0..=5 * n) {
                let (from, to, capacity) = (random.below(n), random.below(n), random.below(4));
                let cost = (random.number(0..=6) + heights[from] - heights[to]) * scale;
                network.add_edge(from, to, capacity as i64, cost);
                units.extend(vec![(from, to, cost); capacity]);
                costs.push(cost);
            }
            let totals = naive(n, units);
            let most = totals.len() - 1;
            let point = |amount: usize| Flow { amount: amount as i64, cost: totals[amount] };
            let is_corner = |&at: &usize| {
                at == 0 || at == most || totals[at - 1] + totals[at + 1] != 2 * totals[at]
            };
            let corners: Vec<_> = (0..=most).filter(is_corner).map(point).collect();
            assert_eq!(network.clone().slope(0, 1, i64::MAX), corners, "seed {seed}");

            let limit = random.below(4);
            let first = network.flow_up_to(0, 1, limit as i64);
            assert_eq!(first, point(limit.min(most)), "seed {seed}");
            assert_eq!(first.cost + network.flow(0, 1).cost, totals[most], "seed {seed}");
            let paid: i64 = (0..costs.len()).map(|edge| network.flow_on(edge) * costs[edge]).sum();
            assert_eq!(paid, totals[most], "seed {seed}");
        }
    }

    #[test]
    fn a_path_of_a_million_nodes_fits_the_stack_of_a_test() {
        let mut network = MinCostFlow::new(1_000_000);
        for node in 1..1_000_000 {
            network.add_edge(node - 1, node, 1, 1);
        }
        assert_eq!(network.flow(0, 999_999), Flow { amount: 1, cost: 999_999 });
    }

    #[test]
    #[should_panic(expected = "a cycle has a negative cost")]
    fn refuses_a_negative_cycle() {
        let mut network = MinCostFlow::new(2);
        network.add_edge(0, 1, 1, 1);
        network.add_edge(1, 0, 1, -2);
        network.flow(0, 1);
    }
}
