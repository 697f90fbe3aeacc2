//! Linked lists, trees and nested integers. Their types are each crate's own (see `site_types!`), so
//! they are known here by traits. Nothing recurses along a list or down a tree.

use super::{Data, Reader, Type, close_list};
use crate::{Fault, wrong_answer};
use std::any::Any;
use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

pub trait ListShape: Sized + 'static {
    fn link(val: i32, next: Option<Box<Self>>) -> Self;
    fn parts(&self) -> (i32, &Option<Box<Self>>);
    fn unlink(&mut self) -> Option<Box<Self>>;
}

pub type Tree<N> = Option<Rc<RefCell<N>>>;

pub trait TreeShape: Sized + 'static {
    fn leaf(val: i32) -> Self;
    fn parts(&self) -> (i32, [&Tree<Self>; 2]);
    fn children(&mut self) -> [&mut Tree<Self>; 2];
}

pub trait NestedShape: Sized + 'static {
    fn of_number(number: i32) -> Self;
    fn of_list(list: Vec<Self>) -> Self;
    /// The list, or else the number.
    fn open(&self) -> Result<&[Self], i32>;
    fn list(&mut self) -> Option<&mut Vec<Self>>;
}

pub(super) fn read_chain(reader: &mut Reader<'_>) -> Result<Vec<i32>, Fault> {
    if reader.null() { Ok(Vec::new()) } else { Vec::read(reader) }
}

impl<N: ListShape> Data for Option<Box<N>> {
    fn kind() -> Type {
        Type::LinkedList
    }

    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let values = read_chain(reader)?;
        Ok(values.into_iter().rfold(None, |next, val| Some(Box::new(N::link(val, next)))))
    }

    fn write(&self, out: &mut String) {
        out.push('[');
        let mut rest = self;
        while let Some((val, next)) = rest.as_ref().map(|node| node.parts()) {
            val.write(out);
            out.push(',');
            rest = next;
        }
        close_list(out);
    }

    fn dismantle(&mut self) {
        while let Some(mut node) = self.take() {
            *self = node.unlink();
        }
    }
}

/// Reads a tree in level order, where each node has two places for children. Trailing `null`s go.
pub fn read_levels(reader: &mut Reader<'_>) -> Result<Vec<Option<i32>>, Fault> {
    let (mut levels, mut places) = (Vec::new(), 1_usize);
    if reader.null() {
        return Ok(levels);
    }
    reader.list(&mut |reader| {
        let before = *reader;
        let val = if reader.null() { None } else { Some(i32::read(reader)?) };
        if val.is_some() && levels.len() >= places {
            return Err(before.fault("this node has no parent; a `null` has no children to list"));
        }
        places += 2 * usize::from(val.is_some());
        levels.push(val);
        Ok(())
    })?;
    levels.truncate(levels.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
    Ok(levels)
}

pub(super) fn write_levels(levels: &[Option<i32>], out: &mut String) {
    out.push('[');
    for val in &levels[..levels.iter().rposition(Option::is_some).map_or(0, |last| last + 1)] {
        val.as_ref().map_or(&() as &dyn Data, |val| val).write(out);
        out.push(',');
    }
    close_list(out);
}

/// Takes a number, where a later argument is a node of the first and no tree of its own.
fn take_node(reader: &mut Reader<'_>) -> Option<i32> {
    let mut ahead = *reader;
    let val = ahead.word().parse().ok()?;
    *reader = ahead;
    Some(val)
}

fn no_such_node(before: Reader<'_>) -> Fault {
    before.expected("a tree, or the value of a node in the first argument")
}

/// As [`Data::read_beside`], for a `root` that is text.
pub(super) fn take_beside(reader: &mut Reader<'_>, root: &str) -> Result<String, Fault> {
    let before = *reader;
    match take_node(reader) {
        None => Type::Tree.take(reader),
        Some(val) if read_levels(&mut Reader::new(root))?.contains(&Some(val)) => {
            Ok(val.to_string())
        }
        Some(_) => Err(no_such_node(before)),
    }
}

/// Every place of a tree, in level order.
fn places<N: TreeShape>(root: &Tree<N>) -> impl Iterator<Item = Tree<N>> + use<N> {
    let mut waiting = VecDeque::from([root.clone()]);
    std::iter::from_fn(move || {
        let place = waiting.pop_front()?;
        if let Some(node) = &place {
            waiting.extend(node.borrow().parts().1.map(Clone::clone));
        }
        Some(place)
    })
}

/// Shared subtrees are no cycle: answers with many trees have them.
fn has_cycle<N: TreeShape>(root: &Tree<N>) -> bool {
    // For each node with several owners, whether the search is still below it.
    let mut below = HashMap::new();
    let mut steps: Vec<_> = root.iter().map(|root| (root.clone(), true)).collect();
    while let Some((node, entering)) = steps.pop() {
        if !entering || Rc::strong_count(&node) > 2 {
            match below.insert(Rc::as_ptr(&node), entering) {
                _ if !entering => continue,
                Some(true) => return true,
                _ => steps.push((node.clone(), false)),
            }
        }
        let node = node.borrow();
        steps.extend(node.parts().1.into_iter().flatten().map(|child| (child.clone(), true)));
    }
    false
}

impl<N: TreeShape> Data for Tree<N> {
    fn kind() -> Type {
        Type::Tree
    }

    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let node = |val| Rc::new(RefCell::new(N::leaf(val)));
        let mut places = read_levels(reader)?.into_iter().map(|val| val.map(node));
        let root = places.next().flatten();
        let mut parents: VecDeque<_> = root.iter().cloned().collect();
        while let Some(parent) = parents.pop_front() {
            for child in parent.borrow_mut().children() {
                *child = places.next().flatten();
                parents.extend(child.clone());
            }
        }
        Ok(root)
    }

    fn read_beside(reader: &mut Reader<'_>, first: &dyn Any) -> Result<Self, Fault> {
        let before = *reader;
        match first.downcast_ref::<Self>().and_then(|root| Some((root, take_node(reader)?))) {
            None => Self::read(reader),
            Some((root, val)) => (places(root).flatten())
                .find(|node| node.borrow().parts().0 == val)
                .map(Some)
                .ok_or_else(|| no_such_node(before)),
        }
    }

    fn write(&self, out: &mut String) {
        if has_cycle(self) {
            wrong_answer("the answer is no tree: a node is its own descendant");
        }
        let levels: Vec<_> = places(self).map(|place| Some(place?.borrow().parts().0)).collect();
        write_levels(&levels, out);
    }

    fn dismantle(&mut self) {
        let mut nodes = Vec::from_iter(self.take());
        while let Some(node) = nodes.pop() {
            if let Some(node) = Rc::into_inner(node) {
                nodes.extend(node.into_inner().children().into_iter().flat_map(Option::take));
            }
        }
    }
}

impl<N: NestedShape> Data for N {
    fn kind() -> Type {
        Type::NestedInteger
    }

    /// Recurses no deeper than the reader lets lists nest.
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        match reader.peek() {
            Some('[') => Vec::read(reader).map(Self::of_list),
            _ => i32::read(reader).map(Self::of_number),
        }
    }

    fn write(&self, out: &mut String) {
        let mut lists = vec![std::slice::from_ref(self).iter()];
        while let Some(list) = lists.last_mut() {
            match list.next().map(Self::open) {
                Some(Ok(inner)) => {
                    out.push('[');
                    lists.push(inner.iter());
                    continue;
                }
                Some(Err(number)) => number.write(out),
                None if lists.len() == 1 => break,
                None => {
                    lists.pop();
                    close_list(out);
                }
            }
            out.extend((lists.len() > 1).then_some(','));
        }
    }

    fn dismantle(&mut self) {
        let Some(rest) = self.list() else { return };
        while let Some(mut last) = rest.pop() {
            rest.append(last.list().unwrap_or(&mut Vec::new()));
        }
    }
}
