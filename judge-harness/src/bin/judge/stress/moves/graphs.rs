//! Moves that remove a node from a graph, or a value from a permutation.

use super::{MAX_TRIED, Move};
use crate::stress::values::{Atom, length, remove_range, replace_atoms};
use judge_harness::notation::Value;
use std::collections::BTreeSet;

/// Removes one node with its edges, and renumbers the later nodes.
/// For example, without node 0, `4, [[0, 1], [2, 3]]` becomes `3, [[1, 2]]`.
pub struct NodeRemoval {
    node_count: usize,
    /// The node's index in a list that has one entry for each node.
    index: usize,
    /// The number that names the node: `index`, or `index + 1` if nodes are counted from 1.
    label: i128,
    /// An argument whose numbers are not labels of nodes, such as a list of weights.
    unlabelled_argument: Option<usize>,
}

/// Returns a move for each guess at the number of nodes, the unlabelled argument and the first label.
pub fn moves(values: &[Value]) -> Vec<Move> {
    let mut moves = Vec::new();
    for node_count in possible_node_counts(values) {
        let each_argument = (0..values.len()).rev().map(Some);
        for unlabelled_argument in [None].into_iter().chain(each_argument) {
            for index in (0..node_count).rev() {
                for first_label in [0, 1] {
                    let label = index as i128 + first_label;
                    let removal = NodeRemoval { node_count, index, label, unlabelled_argument };
                    moves.push(Move::RemoveNode(removal));
                }
            }
        }
    }
    moves
}

fn possible_node_counts(values: &[Value]) -> BTreeSet<usize> {
    let mut counts = BTreeSet::new();
    for value in values {
        if let Value::Integer(number) = *value {
            counts.extend(usize::try_from(number).ok());
        } else if let Some(length) = length(value) {
            // A list may have an entry for each node, or for each edge of a tree.
            counts.extend([length, length + 1]);
        }
    }
    counts.retain(|&count| count <= MAX_TRIED);
    counts
}

impl NodeRemoval {
    /// Returns `None` if no argument became shorter.
    pub fn apply(&self, values: &mut [Value]) -> Option<()> {
        let mut is_shorter = false;
        for (argument, value) in values.iter_mut().enumerate() {
            let old_length = length(value);
            self.remove_from(value, self.unlabelled_argument != Some(argument));
            is_shorter |= length(value) != old_length;
        }
        is_shorter.then_some(())
    }

    fn remove_from(&self, argument: &mut Value, has_labels: bool) {
        if let Value::Integer(count) = argument
            && *count == self.node_count as i128
        {
            *count -= 1;
            return;
        }
        if has_labels
            && let Value::List(rows) = argument
            && rows.iter().any(|row| self.is_own_edge(row))
        {
            rows.retain(|row| !self.is_own_edge(row));
        } else if length(argument) == Some(self.node_count) {
            remove_range(argument, self.index..self.index + 1);
        }
        if has_labels {
            replace_atoms(argument, &|atom| match atom {
                Atom::Number(label) if label > self.label => Atom::Number(label - 1),
                _ => atom,
            });
        }
    }

    /// Returns whether `row` is an edge such as `[from, to, weight]` that touches the node.
    fn is_own_edge(&self, row: &Value) -> bool {
        let Value::List(items) = row else { return false };
        items.iter().take(2).any(|end| *end == Value::Integer(self.label))
    }
}
