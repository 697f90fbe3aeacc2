//! Reads and writes linked lists, binary trees and nested integers.
//!
//! Each crate defines these types itself (see `site_types!`), so this module reaches them through
//! traits. The code uses loops and not recursion, because a long list or a deep tree would overflow
//! the stack.

mod linked_list;
mod nested_integer;
mod tree;

pub use linked_list::ListShape;
pub(super) use linked_list::read_list_values;
pub use nested_integer::{NestedShape, NestedView};
pub use tree::{TreeLink, TreeShape, read_levels};
pub(super) use tree::{take_node_or_tree, write_levels};
