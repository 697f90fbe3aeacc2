//! Reads and writes a binary tree, which a case shows in level order.
//!
//! Level order lists the root, and then the two children of each listed node. A missing child is
//! `null`. In `[1,null,2,3]`, the root 1 has the right child 2, and 2 has the left child 3.

use crate::notation::{Data, Reader, Type, close_list};
use crate::{Fault, wrong_answer};
use std::any::Any;
use std::cell::RefCell;
use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

/// A pointer to a node, or `None` for an empty tree.
pub type TreeLink<N> = Option<Rc<RefCell<N>>>;

/// A crate's `TreeNode`.
pub trait TreeShape: Sized + 'static {
    fn leaf(val: i32) -> Self;
    fn value(&self) -> i32;
    /// The left child and the right child.
    fn children(&self) -> [&TreeLink<Self>; 2];
    fn children_mut(&mut self) -> [&mut TreeLink<Self>; 2];
}

impl<N: TreeShape> Data for TreeLink<N> {
    fn kind() -> Type {
        Type::Tree
    }

    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let new_node = |value| Rc::new(RefCell::new(N::leaf(value)));
        let mut links = read_levels(reader)?.into_iter().map(|value| value.map(new_node));
        let root = links.next().flatten();
        let mut parents: VecDeque<_> = root.iter().cloned().collect();
        while let Some(parent) = parents.pop_front() {
            for child in parent.borrow_mut().children_mut() {
                *child = links.next().flatten();
                if let Some(node) = child {
                    parents.push_back(Rc::clone(node));
                }
            }
        }
        Ok(root)
    }

    /// If the first argument is a tree too, a number stands for its node with that value.
    fn read_beside(reader: &mut Reader<'_>, first: &dyn Any) -> Result<Self, Fault> {
        let start = *reader;
        let Some(root) = first.downcast_ref::<Self>() else { return Self::read(reader) };
        let Some(value) = take_node_value(reader) else { return Self::read(reader) };
        match level_order(root).flatten().find(|node| node.borrow().value() == value) {
            Some(node) => Ok(Some(node)),
            None => Err(no_such_node(start)),
        }
    }

    fn write(&self, out: &mut String) {
        if has_cycle(self) {
            wrong_answer("the answer is not a tree: a node is its own descendant");
        }
        let levels: Vec<Option<i32>> =
            level_order(self).map(|link| link.map(|node| node.borrow().value())).collect();
        write_levels(&levels, out);
    }

    fn dismantle(&mut self) {
        let mut stack: Vec<_> = self.take().into_iter().collect();
        while let Some(node) = stack.pop() {
            // A node that has another owner must stay whole.
            if let Some(node) = Rc::into_inner(node) {
                for child in node.into_inner().children_mut() {
                    stack.extend(child.take());
                }
            }
        }
    }
}

/// Reads the values of a tree in level order, and drops the `null`s at the end.
pub fn read_levels(reader: &mut Reader<'_>) -> Result<Vec<Option<i32>>, Fault> {
    let mut levels = Vec::new();
    if reader.null() {
        return Ok(levels);
    }
    // There is one slot for the root, and each node adds two slots for its children.
    let mut slots = 1_usize;
    reader.list(&mut |reader| {
        let start = *reader;
        if reader.null() {
            levels.push(None);
            return Ok(());
        }
        let value = i32::read(reader)?;
        if levels.len() >= slots {
            return Err(start.fault("this node has no parent; a `null` has no children to list"));
        }
        slots += 2;
        levels.push(Some(value));
        Ok(())
    })?;
    levels.truncate(length_without_trailing_nulls(&levels));
    Ok(levels)
}

/// Writes the values of a tree in level order, without the `null`s at the end.
pub fn write_levels(levels: &[Option<i32>], out: &mut String) {
    out.push('[');
    for value in &levels[..length_without_trailing_nulls(levels)] {
        match value {
            Some(value) => value.write(out),
            None => out.push_str("null"),
        }
        out.push(',');
    }
    close_list(out);
}

fn length_without_trailing_nulls(levels: &[Option<i32>]) -> usize {
    levels.iter().rposition(Option::is_some).map_or(0, |last| last + 1)
}

/// Does what [`Data::read_beside`] does, but on text. `first_tree` is the first argument.
pub fn take_node_or_tree(reader: &mut Reader<'_>, first_tree: &str) -> Result<String, Fault> {
    let start = *reader;
    let Some(value) = take_node_value(reader) else { return Type::Tree.take(reader) };
    if read_levels(&mut Reader::new(first_tree))?.contains(&Some(value)) {
        Ok(value.to_string())
    } else {
        Err(no_such_node(start))
    }
}

/// Consumes a number, if one is next.
fn take_node_value(reader: &mut Reader<'_>) -> Option<i32> {
    let mut ahead = *reader;
    let value = ahead.word().parse().ok()?;
    *reader = ahead;
    Some(value)
}

fn no_such_node(start: Reader<'_>) -> Fault {
    start.expected("a tree, or the value of a node in the first argument")
}

/// Every link of a tree in level order, including the empty links.
fn level_order<N: TreeShape>(root: &TreeLink<N>) -> impl Iterator<Item = TreeLink<N>> + use<N> {
    let mut queue = VecDeque::from([root.clone()]);
    std::iter::from_fn(move || {
        let link = queue.pop_front()?;
        if let Some(node) = &link {
            queue.extend(node.borrow().children().map(Clone::clone));
        }
        Some(link)
    })
}

/// A step of the depth-first search in [`has_cycle`].
enum TreeVisit<N> {
    Enter(Rc<RefCell<N>>),
    Leave(*const RefCell<N>),
}

/// Whether a node is its own descendant. Two parents may share a subtree, which is not a cycle:
/// answers that hold many trees often do that.
fn has_cycle<N: TreeShape>(root: &TreeLink<N>) -> bool {
    // The shared nodes on the path from the root to the current node.
    let mut ancestors = HashSet::new();
    let mut stack: Vec<_> = root.iter().cloned().map(TreeVisit::Enter).collect();
    while let Some(visit) = stack.pop() {
        match visit {
            TreeVisit::Leave(address) => {
                ancestors.remove(&address);
            }
            TreeVisit::Enter(node) => {
                // An ordinary node has two owners: its parent and `node`. A cycle needs a third.
                if Rc::strong_count(&node) > 2 {
                    let address = Rc::as_ptr(&node);
                    if !ancestors.insert(address) {
                        return true;
                    }
                    stack.push(TreeVisit::Leave(address));
                }
                for child in node.borrow().children().into_iter().flatten() {
                    stack.push(TreeVisit::Enter(Rc::clone(child)));
                }
            }
        }
    }
    false
}
