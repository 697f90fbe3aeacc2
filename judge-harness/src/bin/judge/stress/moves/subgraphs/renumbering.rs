//! Rewrites the arguments of an input after some nodes of its graph were removed.

use super::{GraphGuess, GraphStorage};
use crate::stress::values::length;
use judge_harness::notation::Value;
use std::collections::HashSet;

/// Applies the new numbers of the nodes to the arguments.
pub(super) struct NodeRenumbering {
    pub graph: GraphGuess,
    pub is_kept: Vec<bool>,
    pub new_nodes: Vec<Option<usize>>,
}

impl NodeRenumbering {
    fn label(&self, new_node: usize) -> Value {
        Value::Integer(new_node as i128 + self.graph.first_label)
    }

    /// Returns a function that gives the new ends of each edge in turn. It gives `None` for an edge
    /// that lost an end, or that became a loop or a repeat by merging.
    fn edge_mapper(&self, edges: &[[usize; 2]]) -> impl FnMut([usize; 2]) -> Option<[usize; 2]> {
        let has_ordered_ends = edges.iter().all(|[from, to]| from < to);
        let is_directed = self.graph.storage != GraphStorage::Edges;
        let key = move |[from, to]: [usize; 2]| {
            if is_directed { [from, to] } else { [from.min(to), from.max(to)] }
        };
        let new_ends = |[from, to]: [usize; 2]| Some([self.new_nodes[from]?, self.new_nodes[to]?]);
        let is_intact = |edge: &[usize; 2]| edge.iter().all(|&node| self.is_kept[node]);
        let intact_edges = edges.iter().copied().filter(is_intact);
        let mut present: HashSet<_> = intact_edges.filter_map(new_ends).map(key).collect();
        move |edge| {
            let mut ends = new_ends(edge)?;
            if has_ordered_ends {
                ends.sort_unstable();
            }
            (is_intact(&edge) || (ends[0] != ends[1] && present.insert(key(ends)))).then_some(ends)
        }
    }

    pub fn edit_graph(&self, value: &mut Value, edges: &[[usize; 2]]) {
        if self.graph.storage == GraphStorage::Edges {
            return self.edit_edges(value, edges);
        }
        let has_parents = self.graph.storage == GraphStorage::Parents;
        let empty_row = if has_parents { Value::Integer(-1) } else { Value::List(Vec::new()) };
        let mut rows = vec![empty_row; self.is_kept.iter().filter(|&&is_kept| is_kept).count()];
        for [from, to] in edges.iter().copied().filter_map(self.edge_mapper(edges)) {
            match &mut rows[from] {
                Value::List(neighbours) => neighbours.push(self.label(to)),
                _ => rows[to] = self.label(from),
            }
        }
        *value = Value::List(rows);
    }

    fn edit_edges(&self, value: &mut Value, edges: &[[usize; 2]]) {
        let Value::List(rows) = value else { return };
        let mut new_edges = edges.iter().copied().map(self.edge_mapper(edges));
        rows.retain_mut(|row| {
            let (Value::List(items), Some(Some(ends))) = (row, new_edges.next()) else {
                return false;
            };
            items[..2].clone_from_slice(&ends.map(|node| self.label(node)));
            true
        });
    }

    /// Edits an argument that has an entry for each node, pairs of nodes such as queries, or nodes.
    pub fn edit_other(&self, value: &mut Value) {
        let as_edges = GraphGuess { storage: GraphStorage::Edges, ..self.graph };
        if let Some(pairs) = as_edges.edges(value) {
            return self.edit_edges(value, &pairs);
        }
        let has_entry_for_each_node = length(value) == Some(self.graph.node_count);
        let mut is_kept = self.is_kept.iter();
        match value {
            Value::Text(text) if has_entry_for_each_node => {
                text.retain(|_| is_kept.next() == Some(&true))
            }
            Value::List(items) if has_entry_for_each_node => {
                items.retain(|_| is_kept.next() == Some(&true))
            }
            Value::List(items) if items.iter().all(|item| self.graph.node(item).is_some()) => {
                items.retain(|item| self.graph.node(item).is_some_and(|node| self.is_kept[node]));
                for item in items {
                    self.edit_other(item);
                }
            }
            _ => {
                if let Some(new) = self.graph.node(value).and_then(|node| self.new_nodes[node]) {
                    *value = self.label(new);
                }
            }
        }
    }
}
