//! LeetCode's notation for values: JSON without objects, read as people really copy it.

mod arguments;
mod data;
mod reader;
#[cfg(test)]
mod tests;
mod value;

pub(crate) use arguments::placed;
pub use arguments::{Arguments, Nothing, read_answer};
pub use data::{Data, written};
pub use reader::Reader;
pub use value::Value;
