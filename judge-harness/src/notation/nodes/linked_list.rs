//! Reads and writes a linked list, which a case shows as the list of its values.

use crate::Fault;
use crate::notation::{Data, Reader, Type, close_list};

/// A crate's `ListNode`.
pub trait ListShape: Sized + 'static {
    /// Makes a node that stands before `next`.
    fn link(val: i32, next: Option<Box<Self>>) -> Self;
    fn value(&self) -> i32;
    fn next_node(&self) -> Option<&Self>;
    /// Cuts the list after this node, and returns the rest.
    fn unlink(&mut self) -> Option<Box<Self>>;
}

/// Reads the values of a linked list. `null` is the empty list.
pub fn read_list_values(reader: &mut Reader<'_>) -> Result<Vec<i32>, Fault> {
    if reader.null() { Ok(Vec::new()) } else { Vec::read(reader) }
}

impl<N: ListShape> Data for Option<Box<N>> {
    fn kind() -> Type {
        Type::LinkedList
    }

    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let mut head = None;
        for value in read_list_values(reader)?.into_iter().rev() {
            head = Some(Box::new(N::link(value, head)));
        }
        Ok(head)
    }

    fn write(&self, out: &mut String) {
        out.push('[');
        let mut next = self.as_deref();
        while let Some(node) = next {
            node.value().write(out);
            out.push(',');
            next = node.next_node();
        }
        close_list(out);
    }

    fn dismantle(&mut self) {
        while let Some(mut node) = self.take() {
            *self = node.unlink();
        }
    }
}
