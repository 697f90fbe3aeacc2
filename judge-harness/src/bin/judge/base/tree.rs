//! A binary tree as arrays, to and from the level order in which cases have it.

use judge_harness::notation::Value;
use std::collections::VecDeque;

#[derive(Default)]
pub struct Tree {
    pub values: Vec<Value>,
    pub children: Vec<[Option<usize>; 2]>,
}

impl Tree {
    /// Numbers the nodes in level order, from 0 for the root.
    pub fn read(levels: &[Value]) -> Self {
        let mut tree = Self::default();
        for (at, value) in levels.iter().enumerate().filter(|(_, value)| **value != Value::Null) {
            let parent = at.checked_sub(1).and_then(|at| tree.children.get_mut(at / 2));
            parent.into_iter().for_each(|children| children[1 - at % 2] = Some(tree.values.len()));
            tree.values.push(value.clone());
            tree.children.push([None; 2]);
        }
        tree
    }

    /// The level order of the tree below `root`.
    pub fn levels(&self, root: Option<usize>) -> Vec<Value> {
        let (mut levels, mut waiting) = (Vec::new(), VecDeque::from([root]));
        while let Some(place) = waiting.pop_front() {
            levels.push(place.map_or(Value::Null, |node| self.values[node].clone()));
            waiting.extend(place.iter().flat_map(|&node| self.children[node]));
        }
        while levels.pop_if(|last| *last == Value::Null).is_some() {}
        levels
    }

    pub fn root(&self) -> Option<usize> {
        (!self.values.is_empty()).then_some(0)
    }

    pub fn value(&self, node: Option<usize>) -> Option<&Value> {
        Some(&self.values[node?])
    }

    pub fn child(&self, node: Option<usize>, side: usize) -> Option<usize> {
        self.children[node?][side]
    }

    pub fn in_order(&self) -> Vec<usize> {
        let (mut order, mut above, mut next) = (Vec::new(), Vec::new(), self.root());
        loop {
            above.extend(std::iter::successors(next, |&node| self.children[node][0]));
            let Some(node) = above.pop() else { return order };
            order.push(node);
            next = self.children[node][1];
        }
    }
}
