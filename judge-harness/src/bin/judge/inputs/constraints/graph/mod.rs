//! Rules about graphs: how a variable stores a graph, and what is promised about it.

mod check;
#[cfg(test)]
mod tests;

use super::Constraints;
use super::model::{Expr, InputPlace};
use super::rule::Rule;
use judge_harness::text::same_name;

/// The usual names of a parameter that has a row for each node.
const NODE_LIST_NAMES: [&str; 7] =
    ["graph", "adj", "adj_list", "adjacency", "rooms", "is_connected", "adj_matrix"];

/// One promise about the graph in a variable. A variable may have several such rules.
#[derive(Clone, Debug)]
pub struct Graph {
    pub variable: usize,
    pub form: GraphForm,
    pub property: GraphProperty,
    /// The nodes. `None` if the property does not depend on nodes that no edge touches.
    pub nodes: Option<NodeLabels>,
}

/// The nodes are the numbers `first..first + count`.
#[derive(Clone, Debug)]
pub struct NodeLabels {
    pub first: i128,
    pub count: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GraphForm {
    /// Each row starts with the two ends of an edge.
    Edges,
    /// Row `u` lists the nodes that `u` has an edge to.
    Neighbours,
    /// Cell `[u][v]` is 1 if there is an edge from `u` to `v`. The diagonal is ignored.
    Matrix,
    /// Element `u` is the parent of `u`. The element of the root, node 0, is ignored.
    Parents,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GraphProperty {
    /// Connected, if the directions of the edges are ignored.
    Connected,
    /// No directed cycle.
    Acyclic,
    /// No cycle, even if the directions of the edges are ignored.
    Forest,
    /// Every edge is also listed in the other direction.
    Symmetric,
    /// No node has two incoming edges, and the first node has none.
    Rooted,
    /// One node is an end of every edge.
    Star,
    /// No node has more edges than this.
    MaxDegree(usize),
    /// No node has more outgoing edges than this.
    MaxChildren(usize),
}

impl Graph {
    /// Returns whether the rule keeps the numbers at `place` within the labels of the nodes.
    pub fn bounds(&self, place: &InputPlace) -> bool {
        let is_label = match self.form {
            GraphForm::Edges => place.is_end_of_edge(self.variable),
            _ => place.variable == self.variable && !place.is_length,
        };
        is_label && self.nodes.is_some()
    }
}

impl Constraints {
    /// Returns the names of the graphs that are connected, and that may have cycles.
    pub fn connected_graphs(&self) -> Vec<&str> {
        let has = |variable, property| {
            self.rules.iter().any(|rule| {
                matches!(rule, Rule::Graph(graph) if graph.variable == variable && graph.property == property)
            })
        };
        let mut names = Vec::new();
        for (id, variable) in self.model.variables.iter().enumerate() {
            let has_no_cycle = has(id, GraphProperty::Forest) || has(id, GraphProperty::Acyclic);
            if has(id, GraphProperty::Connected) && !has_no_cycle {
                names.push(variable.name.as_str());
            }
        }
        names
    }

    /// Returns whether some variable is a graph, or has the name or the columns that one would have.
    pub fn may_have_graph(&self) -> bool {
        let model = &self.model;
        let has_graph_name = |name: &str| {
            has_row_for_each_node(name) || name == "edges" || name.starts_with("parent")
        };
        let is_second_column =
            |place: &InputPlace| place.steps.len() == 2 && place.last_column() == Some(1);
        self.rules.iter().any(|rule| matches!(rule, Rule::Graph(_)))
            || model.variables.iter().any(|variable| has_graph_name(&variable.name))
            || model.places().any(|(_, place)| is_second_column(place))
    }
}

/// Returns whether a parameter of this name is an adjacency list or matrix, not a list of edges.
pub fn has_row_for_each_node(name: &str) -> bool {
    NODE_LIST_NAMES.iter().any(|known| same_name(known, name))
}
