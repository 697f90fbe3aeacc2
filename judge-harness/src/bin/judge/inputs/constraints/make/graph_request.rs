//! Finds out whether a variable is a graph, and which nodes and properties it must have.

use super::builder::{InputBuilder, ValueSlot};
use super::distribution::ItemPosition;
use crate::inputs::constraints::graph::{Graph, GraphForm, GraphProperty, has_row_for_each_node};
use crate::inputs::constraints::rule::Rule;
use crate::inputs::constraints::span::Span;

/// What is known about the graph that is being planned.
pub struct GraphRequest {
    pub variable: usize,
    pub form: GraphForm,
    pub properties: Vec<GraphProperty>,
    pub labels: Span,
    pub first_column: usize,
    /// The length of the variable.
    pub length: usize,
}

impl GraphRequest {
    pub fn has(&self, property: GraphProperty) -> bool {
        self.properties.contains(&property)
    }

    /// Returns whether an edge that was not planned may break a promise.
    pub fn needs_every_edge_planned(&self) -> bool {
        self.properties.iter().any(|&property| property != GraphProperty::Connected)
    }
}

impl InputBuilder<'_> {
    pub fn promised_graph(&mut self, variable: usize, length: usize) -> Option<GraphRequest> {
        let mut graphs: Vec<&Graph> = Vec::new();
        for rule in self.rules {
            if let Rule::Graph(graph) = rule
                && graph.variable == variable
            {
                graphs.push(graph);
            }
        }
        let form = graphs.first()?.form;
        let labels = match graphs.iter().find_map(|graph| graph.nodes.as_ref()) {
            Some(nodes) => {
                let count = self.evaluator().span(&nodes.count).least;
                Span::new(nodes.first, nodes.first + count - 1)
            }
            None => self.span_at(variable, &[0, 0]).hull(self.span_at(variable, &[0, 1])),
        };
        let properties = graphs.iter().map(|graph| graph.property).collect();
        Some(GraphRequest { variable, form, properties, labels, first_column: 0, length })
    }

    /// Recognizes a graph about which nothing is promised, by the range of its numbers.
    pub fn likely_graph(&mut self, variable: usize, length: usize) -> Option<GraphRequest> {
        if !self.pattern.shape.is_aimed() || !self.is_linked(variable) {
            return None;
        }
        let request = |form, labels, first_column| {
            let properties = Vec::new();
            Some(GraphRequest { variable, form, properties, labels, first_column, length })
        };
        let indices = Span::new(0, length as i128 - 1);
        let list = &self.model.variables[variable];
        match list.kind.list_depth() {
            1 if self.span_at(variable, &[1]).most == indices.most => {
                request(GraphForm::Parents, indices, 0)
            }
            2 if has_row_for_each_node(&list.name) => {
                let has_labels = self.span_at(variable, &[0, 0]).most == indices.most;
                request(
                    if has_labels { GraphForm::Neighbours } else { GraphForm::Matrix },
                    indices,
                    0,
                )
            }
            2 => (0..2).find_map(|column| {
                let from = self.span_at(variable, &[0, column]);
                let to = self.span_at(variable, &[0, column + 1]);
                // With `u < v`, the two ranges differ by one.
                let are_labels = matches!(from.least, 0 | 1) && from.most.abs_diff(to.most) <= 1;
                request(GraphForm::Edges, from.hull(to), column).filter(|_| are_labels)
            }),
            _ => None,
        }
    }

    /// Returns the range of the numbers at a path in the variable.
    fn span_at(&mut self, variable: usize, path: &[usize]) -> Span {
        let level =
            self.level(ValueSlot { path, ..ValueSlot::whole(variable, ItemPosition::ALONE) });
        level.spans.iter().copied().fold(Span::EMPTY, Span::hull)
    }
}
