//! LeetCode's notation for values: JSON without objects, read as people really copy it.

mod arguments;
mod data;
mod kind;
mod layout;
pub mod nodes;
mod reader;
#[cfg(test)]
mod tests;
mod value;

pub use arguments::{Arguments, Nothing, take_answer};
pub(crate) use arguments::{placed, read_answer};
pub(crate) use data::close_list;
pub use data::{Data, written};
pub use kind::Type;
pub use layout::{Call, Input, Layout, Signature};
pub use reader::{Reader, is_invisible};
pub use value::Value;
