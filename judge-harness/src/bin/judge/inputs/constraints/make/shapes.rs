//! Makes trees of a given shape: binary trees, lists of edges and lists of parents.

use super::builder::InputBuilder;
use super::distribution::choose;
use crate::base::tree::ArrayTree;
use crate::inputs::constraints::rule::{Graph, Rule};
use judge_harness::Random;
use judge_harness::notation::Value;

/// The sides of a node in [`ArrayTree::children`].
const LEFT: usize = 0;
const RIGHT: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TreeOutline {
    Random,
    LeftPath,
    RightPath,
    /// A zigzag path for a binary tree, and a star for any other tree.
    Zigzag,
    Complete,
}

impl TreeOutline {
    pub const ALL: [Self; 5] =
        [Self::Random, Self::LeftPath, Self::RightPath, Self::Zigzag, Self::Complete];
}

/// Which end of an edge is written first.
#[derive(Clone, Copy)]
enum EdgeOrder {
    LowerFirst,
    Random,
    ParentFirst,
}

struct TreeEdge {
    parent: usize,
    child: usize,
}

/// Returns a binary tree of these values, in level order.
pub fn binary_tree(
    random: &mut Random,
    shape: TreeOutline,
    mut values: Vec<Value>,
    is_search_tree: bool,
) -> Vec<Value> {
    let mut tree = ArrayTree { children: vec![[None; 2]; values.len()], values: values.clone() };
    let mut vacancies = vec![(0, LEFT), (0, RIGHT)];
    for node in 1..values.len() {
        let is_odd = node % 2 == 1;
        let (parent, side) = match shape {
            TreeOutline::Random => vacancies.swap_remove(random.below(vacancies.len())),
            TreeOutline::LeftPath => (node - 1, LEFT),
            TreeOutline::RightPath => (node - 1, RIGHT),
            TreeOutline::Zigzag => (node - 1, if is_odd { RIGHT } else { LEFT }),
            TreeOutline::Complete => ((node - 1) / 2, if is_odd { LEFT } else { RIGHT }),
        };
        tree.children[parent][side] = Some(node);
        vacancies.extend([(node, LEFT), (node, RIGHT)]);
    }
    if is_search_tree {
        values.sort_by(Value::order);
        for (node, value) in tree.in_order().into_iter().zip(values) {
            tree.values[node] = value;
        }
    }
    tree.levels(tree.root())
}

/// Returns the edges of a tree whose root is node 0. In about half of the trees, every parent has
/// a lower number than its children.
fn tree_edges(random: &mut Random, shape: TreeOutline, nodes: usize) -> Vec<TreeEdge> {
    let mut labels: Vec<usize> = (0..nodes).collect();
    if nodes > 0 && shape != TreeOutline::RightPath && random.percent(50) {
        random.shuffle(&mut labels[1..]);
    }
    let edge_to = |node: usize| {
        let parent = match shape {
            TreeOutline::Random => random.below(node),
            TreeOutline::LeftPath | TreeOutline::RightPath => node - 1,
            TreeOutline::Zigzag => 0,
            TreeOutline::Complete => (node - 1) / 2,
        };
        TreeEdge { parent: labels[parent], child: labels[node] }
    };
    (1..nodes).map(edge_to).collect()
}

impl InputBuilder<'_> {
    /// Returns the value for [`Self::planned_edges`], if the variable is a graph or a parent list.
    pub fn plan_edges(&mut self, variable: usize) -> Option<Vec<[i128; 2]>> {
        let rule = self.rules.iter().find(|rule| match rule {
            Rule::Parents { variable: parents } => *parents == variable,
            Rule::Graph(graph) => graph.variable == variable,
            _ => false,
        })?;
        let length = self.bounds[self.model.length_or_value(variable)?.index()].least;
        Some(match rule {
            Rule::Graph(graph) => self.plan_spanning_tree(graph, length),
            _ => self.plan_parents(length as usize),
        })
    }

    fn plan_parents(&mut self, nodes: usize) -> Vec<[i128; 2]> {
        const NO_PARENT: i128 = -1;
        let mut parents = vec![[NO_PARENT; 2]; nodes];
        for edge in tree_edges(&mut self.random, self.pattern.shape, nodes) {
            parents[edge.child] = [edge.parent as i128; 2];
        }
        parents
    }

    fn plan_spanning_tree(&mut self, graph: &Graph, edge_count: i128) -> Vec<[i128; 2]> {
        let nodes = self.evaluator().span(&graph.nodes).least.clamp(0, edge_count + 1) as usize;
        let label = |node: usize| node as i128 + graph.first_label;
        let tree = tree_edges(&mut self.random, self.pattern.shape, nodes);
        let mut edges: Vec<_> =
            tree.iter().map(|edge| [label(edge.parent), label(edge.child)]).collect();
        let orders: &[EdgeOrder] = if self.orders_ends_of_edges(graph.variable) {
            &[EdgeOrder::LowerFirst]
        } else {
            &[EdgeOrder::LowerFirst, EdgeOrder::Random, EdgeOrder::ParentFirst]
        };
        let order = choose(&mut self.random, orders);
        for edge in &mut edges {
            match order {
                EdgeOrder::LowerFirst => edge.sort_unstable(),
                EdgeOrder::Random => self.random.shuffle(edge),
                EdgeOrder::ParentFirst => {}
            }
        }
        self.random.shuffle(&mut edges);
        edges
    }

    /// Returns whether a condition like `ui < vi` compares the two ends of an edge.
    fn orders_ends_of_edges(&self, edges: usize) -> bool {
        self.links.iter().any(|link| {
            !link.is_irregular
                && link.places.iter().all(|&id| self.model.place(id).is_end_of_edge(edges))
        })
    }
}
