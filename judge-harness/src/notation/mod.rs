//! Reads and writes LeetCode's notation for values, which is JSON without objects.
//!
//! The reader also accepts what people really copy from a statement, such as
//! `Input: nums = [1, 2], k = 3`, curly quotes or Chinese punctuation.
//!
//! There are two ways to read a value. A problem's crate knows its Rust types, and reads through
//! [`Data`] and [`Arguments`]. The `judge` binary learns the types only at run time, and reads through
//! [`Type`] and [`Layout`].

mod answer;
mod arguments;
mod class_calls;
mod data;
mod kind;
mod labels;
mod layout;
mod locate;
pub mod nodes;
mod reader;
#[cfg(test)]
mod tests;
mod value;

pub(crate) use answer::read_answer;
pub use answer::take_answer;
pub use arguments::{Arguments, Nothing};
pub use class_calls::Call;
pub(crate) use data::close_list;
pub use data::{Data, written};
pub use kind::Type;
pub use layout::{Input, Layout, Signature};
pub(crate) use locate::placed;
pub use reader::{Reader, is_invisible};
pub use value::Value;
