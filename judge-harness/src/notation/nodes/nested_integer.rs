//! Reads and writes a nested integer, such as `[1,[4,[6]]]`.

use crate::Fault;
use crate::notation::{Data, Reader, Type, close_list};

/// A crate's `NestedInteger`.
pub trait NestedShape: Sized + 'static {
    fn of_number(number: i32) -> Self;
    fn of_list(list: Vec<Self>) -> Self;
    fn view(&self) -> NestedView<'_, Self>;
    /// The elements, if this is a list.
    fn list_mut(&mut self) -> Option<&mut Vec<Self>>;
}

/// What a nested integer holds.
pub enum NestedView<'a, N> {
    Number(i32),
    List(&'a [N]),
}

impl<N: NestedShape> Data for N {
    fn kind() -> Type {
        Type::NestedInteger
    }

    /// Recursion is safe here, because the reader limits how deeply lists nest.
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        match reader.peek() {
            Some('[') => Vec::read(reader).map(Self::of_list),
            _ => i32::read(reader).map(Self::of_number),
        }
    }

    fn write(&self, out: &mut String) {
        let outermost = match self.view() {
            NestedView::Number(number) => return number.write(out),
            NestedView::List(list) => list,
        };
        out.push('[');
        // For each list that is still open, the elements that remain to be written.
        let mut open_lists = vec![outermost.iter()];
        while let Some(remaining) = open_lists.last_mut() {
            match remaining.next().map(Self::view) {
                Some(NestedView::Number(number)) => {
                    number.write(out);
                    out.push(',');
                }
                Some(NestedView::List(inner)) => {
                    out.push('[');
                    open_lists.push(inner.iter());
                }
                None => {
                    close_list(out);
                    open_lists.pop();
                    if !open_lists.is_empty() {
                        out.push(',');
                    }
                }
            }
        }
    }

    fn dismantle(&mut self) {
        let Some(remaining) = self.list_mut() else { return };
        while let Some(mut last) = remaining.pop() {
            if let Some(inner) = last.list_mut() {
                remaining.append(inner);
            }
        }
    }
}
