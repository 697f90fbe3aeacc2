//! Moves that remove nodes from a binary tree.

use super::{MAX_TRIED, Move, is_tree_argument};
use crate::base::tree::{ArrayTree, LEFT, RIGHT};
use judge_harness::notation::Value;

/// Replaces the subtree of a node by the subtree of one of its descendants, or by nothing.
pub struct SubtreeReplacement {
    argument: usize,
    /// The node's number in level order.
    node: usize,
    replacement: Option<Descendant>,
}

/// The node that is `depth` levels below another node.
#[derive(Clone, Copy)]
struct Descendant {
    /// The child to follow where a node has two: [`LEFT`] or [`RIGHT`].
    side: usize,
    depth: usize,
}

pub fn moves(values: &[Value], is_tree: &[bool]) -> Vec<Move> {
    let mut moves = Vec::new();
    for (argument, value) in values.iter().enumerate() {
        let Value::List(levels) = value else { continue };
        if !is_tree_argument(is_tree, argument) {
            continue;
        }
        let node_count = levels.iter().filter(|value| **value != Value::Null).count();
        for node in (0..node_count).filter(|&node| is_tried(node, node_count)) {
            for replacement in replacements(node_count - node) {
                let replacement = SubtreeReplacement { argument, node, replacement };
                moves.push(Move::ReplaceSubtree(replacement));
            }
        }
    }
    moves
}

/// In a large tree, only the first nodes are tried, and those a power of two away from either end.
fn is_tried(node: usize, node_count: usize) -> bool {
    node < MAX_TRIED || node.is_power_of_two() || (node_count - node).is_power_of_two()
}

/// Returns what to try in place of a node whose subtree has at most `max_size` nodes.
fn replacements(max_size: usize) -> Vec<Option<Descendant>> {
    let mut replacements = vec![None];
    // Long jumps shrink a tree that is one long chain in a few steps.
    for depth in [max_size / 2, max_size / 8] {
        if depth > 1 {
            replacements.push(Some(Descendant { side: LEFT, depth }));
        }
    }
    for side in [LEFT, RIGHT] {
        replacements.push(Some(Descendant { side, depth: 1 }));
    }
    replacements
}

impl SubtreeReplacement {
    /// Returns `None` if the node has no such descendant.
    pub fn apply(&self, values: &mut [Value]) -> Option<()> {
        let Value::List(levels) = values.get_mut(self.argument)? else { return None };
        let mut tree = ArrayTree::read(levels);
        let replacement = match self.replacement {
            Some(descendant) => Some(descendant.find(&tree, self.node)?),
            None => None,
        };
        for child in tree.children.iter_mut().flatten() {
            if *child == Some(self.node) {
                *child = replacement;
            }
        }
        let root = if self.node == 0 { replacement } else { tree.root() };
        *levels = tree.levels(root);
        Some(())
    }
}

impl Descendant {
    fn find(self, tree: &ArrayTree, mut node: usize) -> Option<usize> {
        let other_side = if self.side == LEFT { RIGHT } else { LEFT };
        for _ in 0..self.depth {
            let children = tree.children[node];
            node = children[self.side].or(children[other_side])?;
        }
        Some(node)
    }
}
