//! Plans the graph in a variable before its numbers are chosen.
//!
//! The plan is only the first choice for each number. So a list that merely looks like a graph can
//! have a plan too: where the plan breaks a rule, another number is drawn.

use super::builder::{InputBuilder, MAX_VALUES, ValueSlot};
use super::distribution::choose;
use super::graph_request::GraphRequest;
use crate::inputs::constraints::graph::{GraphForm, GraphProperty};
use crate::inputs::constraints::rule::Rule;
use crate::inputs::constraints::span::Span;
use judge_harness::outline::{self, GraphLimits, TreeOutline};

/// The numbers that a variable should get.
#[derive(Default)]
pub struct GraphPlan {
    variable: usize,
    /// The start of each row. A flat list has a row of one number for each element.
    rows: Vec<Vec<i128>>,
    /// The column at which the planned part of a row starts: 1 for edges like `[kind, u, v]`.
    first_column: usize,
    has_whole_rows: bool,
}

impl GraphPlan {
    /// Returns the number or the length that is planned for the slot.
    pub fn wanted(&self, slot: ValueSlot<'_>) -> Option<i128> {
        let (&row, columns) = slot.path.split_first()?;
        let row = self.rows.get(row).filter(|_| slot.variable == self.variable)?;
        match columns {
            [] if slot.is_length => self.has_whole_rows.then_some(row.len() as i128),
            [] => row.first().copied(),
            [column] => row.get(column.checked_sub(self.first_column)?).copied(),
            _ => None,
        }
    }
}

/// Which end of an edge is written first.
#[derive(Clone, Copy)]
enum EdgeOrder {
    LowerFirst,
    Random,
    ParentFirst,
}

impl InputBuilder<'_> {
    /// Returns a plan, if the variable is a graph or looks like one.
    pub fn plan_graph(&mut self, variable: usize) -> Option<GraphPlan> {
        let length_id = self.model.length_or_value(variable)?.index();
        let length = usize::try_from(self.bounds[length_id].least).ok()?;
        let request = self
            .promised_graph(variable, length)
            .or_else(|| self.likely_graph(variable, length))?;
        let edges = self.labelled_edges(&request);
        let rows = self.graph_rows(&request, edges);
        if request.needs_every_edge_planned() {
            self.bounds[length_id] = Span::point(rows.len() as i128);
        }
        let has_whole_rows = request.form == GraphForm::Neighbours;
        Some(GraphPlan { variable, rows, first_column: request.first_column, has_whole_rows })
    }

    fn graph_limits(&mut self, request: &GraphRequest, outline: TreeOutline) -> GraphLimits {
        let mut nodes = request.labels.count().clamp(0, MAX_VALUES as i128) as usize;
        let mut edges = match request.form {
            GraphForm::Edges => request.length,
            GraphForm::Parents => nodes.saturating_sub(1),
            _ if !self.is_large() => self.random.within(0..=nodes * nodes.min(8) / 2),
            _ if outline == TreeOutline::Complete => (nodes * nodes / 2).min(MAX_VALUES / 4),
            _ => 2 * nodes,
        };
        if request.has(GraphProperty::Connected) {
            edges = edges.max(nodes.saturating_sub(1));
        } else if outline == TreeOutline::Layers {
            nodes = nodes.min(edges / 2 + 2);
        } else {
            nodes = nodes.min(if outline.is_aimed() { edges + 1 } else { 2 * edges });
        }
        if request.has(GraphProperty::Forest) {
            edges = edges.min(nodes.saturating_sub(1));
        }
        let mut limits =
            GraphLimits { nodes, edges, max_degree: usize::MAX, max_children: usize::MAX };
        for &property in &request.properties {
            match property {
                GraphProperty::MaxDegree(limit) => limits.max_degree = limit,
                GraphProperty::MaxChildren(limit) => limits.max_children = limit,
                _ => {}
            }
        }
        limits
    }

    /// Returns the pattern's outline, or the nearest one that keeps the promises.
    fn graph_outline(&self, request: &GraphRequest) -> TreeOutline {
        let limits_edges = |property: &GraphProperty| {
            matches!(property, GraphProperty::MaxDegree(_) | GraphProperty::Rooted)
        };
        let needs_root =
            request.form == GraphForm::Parents || request.properties.iter().any(limits_edges);
        match self.pattern.shape {
            _ if request.has(GraphProperty::Star) => TreeOutline::Zigzag,
            TreeOutline::BackwardFan if needs_root => TreeOutline::Fan,
            outline => outline,
        }
    }

    fn labelled_edges(&mut self, request: &GraphRequest) -> Vec<[i128; 2]> {
        let outline = self.graph_outline(request);
        let mut limits = self.graph_limits(request, outline);
        let wanted = limits.edges;
        // A small graph is a random part of a connected one, so that it may fall into pieces.
        let is_thinned = !self.is_large()
            && !request.has(GraphProperty::Connected)
            && request.form != GraphForm::Parents;
        if is_thinned && !request.has(GraphProperty::Forest) {
            limits.edges += self.random.below(limits.nodes + 1);
        }
        let mut edges = outline::edges(&mut self.random, outline, limits);
        if is_thinned {
            self.random.shuffle(&mut edges);
            edges.truncate(wanted);
        }

        let orders_ends = self.orders_ends_of_edges(request.variable);
        let is_rooted = request.form == GraphForm::Parents || request.has(GraphProperty::Rooted);
        let is_directed = is_rooted || request.has(GraphProperty::Acyclic);
        let mut labels: Vec<i128> = (request.labels.least..).take(limits.nodes).collect();
        if let [_, .., last] = &mut labels[..] {
            *last = request.labels.most;
        }
        let keeps_numbering =
            outline.is_aimed() || outline == TreeOutline::RightPath || (orders_ends && is_directed);
        if !keeps_numbering && !labels.is_empty() && self.random.percent(50) {
            self.random.shuffle(&mut labels[usize::from(is_rooted)..]);
        }
        let order = if orders_ends {
            EdgeOrder::LowerFirst
        } else if is_directed || outline.is_aimed() {
            EdgeOrder::ParentFirst
        } else {
            let orders = [EdgeOrder::LowerFirst, EdgeOrder::Random, EdgeOrder::ParentFirst];
            choose(&mut self.random, &orders)
        };
        let mut edges: Vec<_> = edges.iter().map(|edge| edge.map(|node| labels[node])).collect();
        for edge in &mut edges {
            match order {
                EdgeOrder::LowerFirst => edge.sort_unstable(),
                EdgeOrder::Random => self.random.shuffle(edge),
                EdgeOrder::ParentFirst => {}
            }
        }
        if !outline.is_aimed() {
            self.random.shuffle(&mut edges);
        }
        edges
    }

    /// Writes the edges in the form that the variable has.
    fn graph_rows(&mut self, request: &GraphRequest, mut edges: Vec<[i128; 2]>) -> Vec<Vec<i128>> {
        const NO_PARENT: i128 = -1;
        let length = request.length;
        let is_undirected = request.has(GraphProperty::Symmetric)
            || (!request.has(GraphProperty::Acyclic) && !request.has(GraphProperty::Rooted));
        let mut rows = match request.form {
            GraphForm::Edges => return self.edge_rows(request, &edges),
            GraphForm::Parents => vec![vec![NO_PARENT]; length],
            GraphForm::Neighbours => vec![Vec::new(); length],
            GraphForm::Matrix => vec![vec![0; length.min(MAX_VALUES / length.max(1))]; length],
        };
        let is_plain_list = request.form == GraphForm::Neighbours && request.properties.is_empty();
        if is_undirected && request.form != GraphForm::Parents && !is_plain_list {
            edges = edges.iter().flat_map(|&[from, to]| [[from, to], [to, from]]).collect();
        }
        for [from, to] in edges {
            match request.form {
                GraphForm::Parents => rows[to as usize][0] = from,
                GraphForm::Neighbours => rows[from as usize].push(to),
                _ => {
                    if let Some(cell) = rows[from as usize].get_mut(to as usize) {
                        *cell = 1;
                    }
                }
            }
        }
        rows
    }

    /// A small graph that may have repeated edges gets some.
    fn edge_rows(&mut self, request: &GraphRequest, edges: &[[i128; 2]]) -> Vec<Vec<i128>> {
        let mut rows: Vec<Vec<i128>> = edges.iter().map(|edge| edge.to_vec()).collect();
        if self.is_large() {
            return rows;
        }
        let tree_size = request.labels.count().max(1) as usize - 1;
        let forbids_repeats = request.has(GraphProperty::Forest)
            || self.rules.iter().any(|rule| {
                matches!(rule, Rule::Distinct(_))
                    && rule.variables(self.model).contains(&request.variable)
            });
        if !forbids_repeats && !rows.is_empty() && request.needs_every_edge_planned() {
            while rows.len() < request.length {
                rows.push(rows[self.random.below(rows.len())].clone());
            }
        } else if !forbids_repeats && !request.needs_every_edge_planned() && self.random.percent(50)
        {
            // The edges that are not planned are drawn freely. If the rest is not connected, the
            // attempt fails.
            rows.truncate(tree_size.max(request.length / 2));
        }
        rows
    }

    /// Returns whether a condition like `ui < vi` compares the two ends of an edge.
    fn orders_ends_of_edges(&self, edges: usize) -> bool {
        self.links.iter().any(|link| {
            !link.is_irregular
                && link.places.iter().all(|&id| self.model.place(id).is_end_of_edge(edges))
        })
    }
}
