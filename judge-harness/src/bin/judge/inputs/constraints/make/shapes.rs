//! The shapes of trees, as nodes and as edges.

use super::style::Shape;
use crate::base::tree::ArrayTree;
use judge_harness::Random;
use judge_harness::notation::Value;

/// The level order of a binary tree of these values.
pub fn binary(
    random: &mut Random,
    shape: Shape,
    mut values: Vec<Value>,
    is_search_tree: bool,
) -> Vec<Value> {
    let mut tree = ArrayTree { children: vec![[None; 2]; values.len()], values: values.clone() };
    let mut open = vec![(0, 0), (0, 1)];
    for node in 1..values.len() {
        let (parent, side) = match shape {
            Shape::Random => open.swap_remove(random.below(open.len())),
            Shape::LeftPath => (node - 1, 0),
            Shape::RightPath => (node - 1, 1),
            Shape::Zigzag => (node - 1, node % 2),
            Shape::Complete => ((node - 1) / 2, 1 - node % 2),
        };
        tree.children[parent][side] = Some(node);
        open.extend([(node, 0), (node, 1)]);
    }
    if is_search_tree {
        values.sort_by(Value::order);
        tree.in_order().into_iter().zip(values).for_each(|(node, value)| tree.values[node] = value);
    }
    tree.levels(tree.root())
}

/// Each node but 0 after its parent. Half of the time, parents have the lower numbers.
pub fn edges(random: &mut Random, shape: Shape, nodes: usize) -> Vec<[usize; 2]> {
    let mut labels = Vec::from_iter(0..nodes);
    if nodes > 0 && shape != Shape::RightPath && random.percent(50) {
        random.shuffle(&mut labels[1..]);
    }
    let edge = |node: usize| {
        let parent = match shape {
            Shape::Random => random.below(node),
            Shape::LeftPath | Shape::RightPath => node - 1,
            Shape::Zigzag => 0,
            Shape::Complete => (node - 1) / 2,
        };
        [labels[parent], labels[node]]
    };
    (1..nodes).map(edge).collect()
}
