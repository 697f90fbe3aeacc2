//! Converts a binary tree between arrays and the level order that cases use.

use judge_harness::notation::Value;
use std::collections::VecDeque;

/// The index of the left child in an entry of [`ArrayTree::children`].
pub const LEFT: usize = 0;
/// The index of the right child in an entry of [`ArrayTree::children`].
pub const RIGHT: usize = 1;

/// A binary tree whose nodes are indices into both arrays.
#[derive(Default)]
pub struct ArrayTree {
    pub values: Vec<Value>,
    pub children: Vec<[Option<usize>; 2]>,
}

impl ArrayTree {
    /// Reads a level order such as `[1, null, 2]`. The nodes are numbered in that order, from 0.
    pub fn read(levels: &[Value]) -> Self {
        let mut tree = Self::default();
        for (position, value) in levels.iter().enumerate() {
            if *value == Value::Null {
                continue;
            }
            // After the root, the list has two slots for each node: its left and right child.
            if let Some(slot) = position.checked_sub(1)
                && let Some(children) = tree.children.get_mut(slot / 2)
            {
                children[slot % 2] = Some(tree.values.len());
            }
            tree.values.push(value.clone());
            tree.children.push([None; 2]);
        }
        tree
    }

    /// Returns the level order of the subtree at `root`, without trailing nulls.
    pub fn levels(&self, root: Option<usize>) -> Vec<Value> {
        let mut levels = Vec::new();
        let mut queue = VecDeque::from([root]);
        while let Some(slot) = queue.pop_front() {
            match slot {
                Some(node) => {
                    levels.push(self.values[node].clone());
                    queue.extend(self.children[node]);
                }
                None => levels.push(Value::Null),
            }
        }
        while levels.last() == Some(&Value::Null) {
            levels.pop();
        }
        levels
    }

    pub fn root(&self) -> Option<usize> {
        (!self.values.is_empty()).then_some(0)
    }

    pub fn value(&self, node: Option<usize>) -> Option<&Value> {
        Some(&self.values[node?])
    }

    /// Returns the child of `node` on a side, which is [`LEFT`] or [`RIGHT`].
    pub fn child(&self, node: Option<usize>, side: usize) -> Option<usize> {
        self.children[node?][side]
    }

    /// Returns the nodes from left to right.
    pub fn in_order(&self) -> Vec<usize> {
        let mut order = Vec::new();
        let mut ancestors = Vec::new();
        let mut next = self.root();
        loop {
            while let Some(node) = next {
                ancestors.push(node);
                next = self.children[node][LEFT];
            }
            let Some(node) = ancestors.pop() else { return order };
            order.push(node);
            next = self.children[node][RIGHT];
        }
    }
}
