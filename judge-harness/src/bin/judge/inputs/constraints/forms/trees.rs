//! Checks the forms of binary trees, of their traversals, and of nested integers.

use crate::base::tree::ArrayTree;
use crate::inputs::constraints::evaluate::Datum;
use judge_harness::notation::{Type, Value};

#[derive(Clone, Debug)]
pub enum TreeForm {
    /// No node has exactly one child.
    Full,
    /// The level order has no gap.
    Complete,
    /// At each node, the heights of the two subtrees differ by at most one.
    Balanced,
    /// Each leaf has one of these values.
    LeafValues(Vec<i128>),
    /// Each node that has a child has one of these values.
    InnerValues(Vec<i128>),
}

impl TreeForm {
    pub(super) fn holds(&self, value: &Value) -> bool {
        let Value::List(levels) = value else { return false };
        let tree = ArrayTree::read(levels);
        match self {
            Self::Full => {
                tree.children.iter().all(|[left, right]| left.is_some() == right.is_some())
            }
            Self::Complete => !levels[..tree.values.len()].contains(&Value::Null),
            Self::Balanced => {
                let heights = heights(&tree);
                let height = |child: Option<usize>| child.map_or(0, |node| heights[node]);
                tree.children.iter().all(|&[left, right]| height(left).abs_diff(height(right)) <= 1)
            }
            Self::LeafValues(allowed) | Self::InnerValues(allowed) => {
                self.valued_nodes(&tree).into_iter().all(|node| {
                    Datum::Value(&tree.values[node]).number().is_some_and(|n| allowed.contains(&n))
                })
            }
        }
    }

    /// Returns the leaves for [`Self::LeafValues`], and otherwise the nodes that have a child.
    pub fn valued_nodes(&self, tree: &ArrayTree) -> Vec<usize> {
        let wants_leaves = matches!(self, Self::LeafValues(_));
        let is_leaf = |node: usize| tree.children[node] == [None; 2];
        (0..tree.values.len()).filter(|&node| is_leaf(node) == wants_leaves).collect()
    }
}

/// Returns the number of levels of each subtree. Children must have higher numbers than parents.
fn heights(tree: &ArrayTree) -> Vec<usize> {
    let mut heights = vec![1; tree.values.len()];
    for node in (0..heights.len()).rev() {
        for &child in tree.children[node].iter().flatten() {
            heights[node] = heights[node].max(heights[child] + 1);
        }
    }
    heights
}

/// Returns the number of levels of a binary tree, or of lists inside one another.
pub(super) fn depth(kind: &Type, value: &Value) -> usize {
    let Value::List(items) = value else { return 0 };
    if *kind == Type::Tree {
        return heights(&ArrayTree::read(items)).first().copied().unwrap_or(0);
    }
    1 + items.iter().map(|item| depth(kind, item)).max().unwrap_or(0)
}

/// Returns whether everything inside a list passes `test`, at any depth.
pub(super) fn all_nested(list: &Value, test: &impl Fn(&Value) -> bool) -> bool {
    let Value::List(items) = list else { return true };
    items.iter().all(|item| test(item) && all_nested(item, test))
}

/// When a traversal visits a node: before, between or after its subtrees.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum VisitOrder {
    Pre,
    In,
    Post,
}

/// The rule's variable and `second` are traversals of one binary tree with distinct values.
#[derive(Clone, Debug)]
pub struct Traversals {
    pub second: usize,
    /// The orders of the two. The first is less than the second.
    pub orders: [VisitOrder; 2],
}

/// A node that one traversal has visited and the other has not.
struct OpenNode {
    value: i128,
    children: usize,
}

impl Traversals {
    /// Nodes enter a stack in the first order, and must be able to leave it in the second.
    pub(super) fn holds(&self, mut first: Vec<i128>, mut second: Vec<i128>) -> bool {
        // Read backwards, the postorder and the inorder are a preorder and an inorder of the
        // mirrored tree.
        if self.orders[0] == VisitOrder::In {
            std::mem::swap(&mut first, &mut second);
            first.reverse();
            second.reverse();
        }
        // With these two orders, the stack is the path from the root.
        let is_path = self.orders == [VisitOrder::Pre, VisitOrder::Post];
        let mut leaving = second.iter().peekable();
        let mut stack: Vec<OpenNode> = Vec::new();
        for (index, &value) in first.iter().enumerate() {
            if is_path && index > 0 {
                match stack.last_mut() {
                    Some(parent) if parent.children < 2 => parent.children += 1,
                    _ => return false,
                }
            }
            stack.push(OpenNode { value, children: 0 });
            while stack.last().is_some_and(|top| leaving.next_if_eq(&&top.value).is_some()) {
                stack.pop();
            }
        }
        stack.is_empty() && leaving.next().is_none()
    }
}
