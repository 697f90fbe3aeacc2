//! Checks the promises about a graph, each in about linear time.

use super::{Graph, GraphForm, GraphProperty};
use crate::base::union_find::UnionFind;
use crate::inputs::constraints::evaluate::{Datum, Evaluator};
use std::collections::HashSet;

/// The ends of an edge as the input names them.
type LabelPair = [i128; 2];

/// A graph whose nodes are `0..node_count`.
struct NumberedGraph {
    node_count: usize,
    edges: Vec<[usize; 2]>,
}

impl Graph {
    pub fn holds(&self, evaluator: &Evaluator<'_>) -> bool {
        let list = Datum::Value(&evaluator.values[self.variable]);
        // A method's argument has no value during the calls of other methods.
        if list.len().is_none() {
            return true;
        }
        let Some(mut pairs) = self.form.edges(list) else { return false };
        let is_listed_twice = matches!(self.form, GraphForm::Neighbours | GraphForm::Matrix);
        let counts_edges = matches!(
            self.property,
            GraphProperty::Forest | GraphProperty::Star | GraphProperty::MaxDegree(_)
        );
        if is_listed_twice && counts_edges {
            pairs = pairs.into_iter().map(|[from, to]| [from.min(to), from.max(to)]).collect();
            pairs.sort_unstable();
            pairs.dedup();
        }
        let graph = match &self.nodes {
            Some(nodes) => {
                let Some(count) = evaluator.span(&nodes.count).as_point() else { return true };
                // With more nodes than this, some node has no edge and no row.
                let most_nodes = pairs.len().max(list.len().unwrap_or(0)) + 1;
                let count = usize::try_from(count).ok().filter(|&count| count <= most_nodes);
                count.and_then(|count| NumberedGraph::with_nodes(&pairs, nodes.first, count))
            }
            None => Some(NumberedGraph::of_touched_nodes(&pairs)),
        };
        graph.is_some_and(|graph| graph.has(self.property))
    }
}

impl GraphForm {
    /// Returns the edges, or `None` if the list does not have this form.
    fn edges(self, list: Datum<'_>) -> Option<Vec<LabelPair>> {
        let mut edges = Vec::new();
        for (node, row) in (0..).zip(list.items()) {
            match self {
                Self::Edges => edges.push([row.get(0)?.number()?, row.get(1)?.number()?]),
                Self::Parents if node == 0 => {}
                Self::Parents => edges.push([row.number()?, node]),
                Self::Neighbours => {
                    for neighbour in row.items() {
                        edges.push([node, neighbour.number()?]);
                    }
                }
                Self::Matrix if row.len() != list.len() => return None,
                Self::Matrix => {
                    for (other, cell) in (0..).zip(row.items()) {
                        match cell.number()? {
                            1 if other != node => edges.push([node, other]),
                            0 | 1 => {}
                            _ => return None,
                        }
                    }
                }
            }
        }
        Some(edges)
    }
}

impl NumberedGraph {
    /// Returns `None` if an edge names a node outside `first..first + node_count`.
    fn with_nodes(pairs: &[LabelPair], first: i128, node_count: usize) -> Option<Self> {
        let node = |label: i128| {
            usize::try_from(label.checked_sub(first)?).ok().filter(|&node| node < node_count)
        };
        let edges = pairs.iter().map(|&[from, to]| Some([node(from)?, node(to)?]));
        Some(Self { node_count, edges: edges.collect::<Option<_>>()? })
    }

    fn of_touched_nodes(pairs: &[LabelPair]) -> Self {
        let mut labels = pairs.concat();
        labels.sort_unstable();
        labels.dedup();
        let node = |label: i128| labels.partition_point(|&other| other < label);
        Self { node_count: labels.len(), edges: pairs.iter().map(|pair| pair.map(node)).collect() }
    }

    fn has(&self, property: GraphProperty) -> bool {
        const FROM: usize = 0;
        const TO: usize = 1;
        let most_edges_at = |ends: &[usize]| self.degrees(ends).into_iter().max().unwrap_or(0);
        match property {
            GraphProperty::Connected => self.spanning_edge_count() + 1 >= self.node_count,
            GraphProperty::Forest => self.spanning_edge_count() == self.edges.len(),
            GraphProperty::Acyclic => self.is_acyclic(),
            GraphProperty::Symmetric => {
                let edges: HashSet<_> = self.edges.iter().collect();
                self.edges.iter().all(|&[from, to]| edges.contains(&[to, from]))
            }
            GraphProperty::Rooted => {
                most_edges_at(&[TO]) <= 1 && self.edges.iter().all(|edge| edge[TO] != 0)
            }
            GraphProperty::Star => most_edges_at(&[FROM, TO]) == self.edges.len(),
            GraphProperty::MaxDegree(limit) => most_edges_at(&[FROM, TO]) <= limit,
            GraphProperty::MaxChildren(limit) => most_edges_at(&[FROM]) <= limit,
        }
    }

    /// Counts, for each node, how often it is at one of these ends of an edge.
    fn degrees(&self, ends: &[usize]) -> Vec<usize> {
        let mut degrees = vec![0; self.node_count];
        for edge in &self.edges {
            for &end in ends {
                degrees[edge[end]] += 1;
            }
        }
        degrees
    }

    /// Returns the number of edges in a spanning forest.
    fn spanning_edge_count(&self) -> usize {
        let mut components = UnionFind::new(self.node_count);
        self.edges.iter().filter(|&&[from, to]| components.join(from, to)).count()
    }

    /// Removes nodes without incoming edges for as long as there are any. A cycle is never removed.
    fn is_acyclic(&self) -> bool {
        let mut successors = vec![Vec::new(); self.node_count];
        let mut incoming = vec![0; self.node_count];
        for &[from, to] in &self.edges {
            successors[from].push(to);
            incoming[to] += 1;
        }
        let mut ready: Vec<usize> =
            (0..self.node_count).filter(|&node| incoming[node] == 0).collect();
        while let Some(node) = ready.pop() {
            for &next in &successors[node] {
                incoming[next] -= 1;
                if incoming[next] == 0 {
                    ready.push(next);
                }
            }
        }
        incoming.iter().all(|&count| count == 0)
    }
}
