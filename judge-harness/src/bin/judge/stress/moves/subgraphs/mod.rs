//! Moves that remove many nodes of a graph at once, so that a large graph shrinks in few steps.
//!
//! The nodes that stay are renumbered, in the graph and in every argument that seems to name nodes.
//! A list with an entry for each node loses the entries of the removed nodes.

mod renumbering;

use super::Move;
use crate::base::union_find::UnionFind;
use crate::stress::values::length;
use judge_harness::notation::Value;
use renumbering::NodeRenumbering;
use std::collections::BTreeSet;
use std::ops::Range;

/// A greater number is not taken as the number of nodes.
const MAX_NODES: usize = 2_000_000;
/// The nodes are divided into this many parts, first to keep one part and then to remove one.
const KEPT_PARTS: [usize; 2] = [16, 4];
const REMOVED_PARTS: [usize; 4] = [2, 4, 8, 16];

/// A guess at where the graph is in an input.
#[derive(Clone, Copy)]
struct GraphGuess {
    argument: usize,
    storage: GraphStorage,
    node_count: usize,
    first_label: i128,
}

#[derive(Clone, Copy, PartialEq)]
enum GraphStorage {
    Edges,
    Neighbours,
    Parents,
}

#[derive(Clone)]
enum KeptNodes {
    /// Those with an edge, and those that an integer argument may name.
    Used,
    Inside(Range<usize>),
    Outside(Range<usize>),
}

pub struct SubgraphChoice {
    graph: GraphGuess,
    kept: KeptNodes,
    /// Whether a removed node is merged into a neighbour, which keeps a tree a tree.
    merges: bool,
    /// Whether the integer arguments name nodes, as a `source` does and a `k` does not.
    integers_are_labels: bool,
}

pub fn moves(values: &[Value]) -> Vec<Move> {
    let guesses = guesses(values);
    let mut moves = Vec::new();
    for graph in guesses {
        let is_label = |value: &Value| graph.node(value).is_some() && !graph.is_count(value);
        let label_choices: &[bool] =
            if values.iter().any(is_label) { &[true, false] } else { &[true] };
        for kept in kept_choices(graph.node_count) {
            for &integers_are_labels in label_choices {
                for merges in [true, false] {
                    let kept = kept.clone();
                    let choice = SubgraphChoice { graph, kept, merges, integers_are_labels };
                    moves.push(Move::KeepSubgraph(choice));
                }
            }
        }
    }
    moves
}

fn kept_choices(node_count: usize) -> Vec<KeptNodes> {
    let part = |index: usize, parts| node_count * index / parts..node_count * (index + 1) / parts;
    let mut choices = vec![KeptNodes::Used];
    for parts in KEPT_PARTS.into_iter().filter(|&parts| parts < node_count) {
        choices.extend([0, parts - 1].map(|index| KeptNodes::Inside(part(index, parts))));
    }
    for parts in REMOVED_PARTS.into_iter().filter(|&parts| parts <= node_count) {
        choices.extend((0..parts).rev().map(|index| KeptNodes::Outside(part(index, parts))));
    }
    choices
}

/// Returns, for each argument that can be a graph, the guesses with the fewest nodes first.
fn guesses(values: &[Value]) -> Vec<GraphGuess> {
    let mut guesses = Vec::new();
    for (argument, value) in values.iter().enumerate() {
        let Some(rows) = length(value) else { continue };
        let guess = |storage, node_count, first_label| GraphGuess {
            argument,
            storage,
            node_count,
            first_label,
        };
        guesses.extend(
            [GraphStorage::Parents, GraphStorage::Neighbours]
                .map(|storage| guess(storage, rows, 0)),
        );
        // The count is an argument, the length of another list, or that of a tree with these edges.
        let count_of = |other: &Value| match *other {
            Value::Integer(number) => usize::try_from(number).ok(),
            _ => length(other).filter(|_| !std::ptr::eq(other, value)),
        };
        let counts: BTreeSet<usize> =
            values.iter().filter_map(count_of).chain([rows + 1]).collect();
        for count in counts.into_iter().filter(|&count| count <= MAX_NODES) {
            guesses
                .extend([0, 1].map(|first_label| guess(GraphStorage::Edges, count, first_label)));
        }
    }
    guesses.retain(|guess| guess.edges(&values[guess.argument]).is_some());
    guesses
}

impl GraphGuess {
    /// Returns the node that a value names.
    fn node(self, value: &Value) -> Option<usize> {
        let Value::Integer(label) = *value else { return None };
        usize::try_from(label - self.first_label).ok().filter(|&node| node < self.node_count)
    }

    fn is_count(self, value: &Value) -> bool {
        *value == Value::Integer(self.node_count as i128)
    }

    /// Returns the ends of a row like `[from, to, weight]`.
    fn ends(self, row: &Value) -> Option<[usize; 2]> {
        let Value::List(items) = row else { return None };
        Some([self.node(items.first()?)?, self.node(items.get(1)?)?])
    }

    /// Returns the edges, or `None` if the value does not fit the guess.
    fn edges(self, value: &Value) -> Option<Vec<[usize; 2]>> {
        let Value::List(rows) = value else { return None };
        let mut edges = Vec::new();
        for (node, row) in rows.iter().enumerate() {
            match (self.storage, row) {
                (GraphStorage::Edges, _) => edges.push(self.ends(row)?),
                (GraphStorage::Parents, Value::Integer(-1)) => {}
                (GraphStorage::Parents, _) => edges.push([self.node(row)?, node]),
                (GraphStorage::Neighbours, Value::List(neighbours)) => {
                    for neighbour in neighbours {
                        edges.push([node, self.node(neighbour)?]);
                    }
                }
                (GraphStorage::Neighbours, _) => return None,
            }
        }
        Some(edges)
    }
}

impl SubgraphChoice {
    /// Returns `None` if the move removes no node, or all of them.
    pub fn apply(&self, values: &mut [Value]) -> Option<()> {
        let edges = self.graph.edges(values.get(self.graph.argument)?)?;
        let is_kept = self.kept_nodes(values, &edges);
        let count = is_kept.iter().filter(|&&is_kept| is_kept).count();
        if count == 0 || count == self.graph.node_count {
            return None;
        }
        let new_nodes = self.new_nodes(&is_kept, &edges);
        let renumbering = NodeRenumbering { graph: self.graph, is_kept, new_nodes };
        for (argument, value) in values.iter_mut().enumerate() {
            if self.graph.is_count(value) {
                *value = Value::Integer(count as i128);
            } else if argument == self.graph.argument {
                renumbering.edit_graph(value, &edges);
            } else if self.integers_are_labels || length(value).is_some() {
                renumbering.edit_other(value);
            }
        }
        Some(())
    }

    fn kept_nodes(&self, values: &[Value], edges: &[[usize; 2]]) -> Vec<bool> {
        let nodes = 0..self.graph.node_count;
        let mut is_kept: Vec<bool> = match &self.kept {
            KeptNodes::Used => vec![false; nodes.len()],
            KeptNodes::Inside(range) => nodes.map(|node| range.contains(&node)).collect(),
            KeptNodes::Outside(range) => nodes.map(|node| !range.contains(&node)).collect(),
        };
        let mut needed = Vec::new();
        if matches!(self.kept, KeptNodes::Used) {
            needed.extend(edges.iter().flatten());
        }
        if self.integers_are_labels {
            let integers = values.iter().filter(|value| !self.graph.is_count(value));
            needed.extend(integers.filter_map(|value| self.graph.node(value)));
        }
        // The root of a parent array stays.
        if self.graph.storage == GraphStorage::Parents && !is_kept.is_empty() {
            needed.push(0);
        }
        for node in needed {
            is_kept[node] = true;
        }
        is_kept
    }

    /// Returns the new number of each node. A merged node gets that of the node that absorbed it.
    fn new_nodes(&self, is_kept: &[bool], edges: &[[usize; 2]]) -> Vec<Option<usize>> {
        let mut groups = UnionFind::new(is_kept.len());
        for &[from, to] in edges.iter().filter(|_| self.merges) {
            if !is_kept[groups.leader(to)] {
                groups.join(to, from);
            } else if !is_kept[groups.leader(from)] && self.graph.storage != GraphStorage::Parents {
                groups.join(from, to);
            }
        }
        let mut ranks = vec![None; is_kept.len()];
        for (rank, node) in (0..is_kept.len()).filter(|&node| is_kept[node]).enumerate() {
            ranks[node] = Some(rank);
        }
        (0..is_kept.len()).map(|node| ranks[groups.leader(node)]).collect()
    }
}
