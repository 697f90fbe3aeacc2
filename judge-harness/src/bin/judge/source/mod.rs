//! Reads Rust source as tokens and items, and edits it by byte spans so that its layout survives.

mod binding;
mod edit;
mod items;
mod lexer;
pub mod paste;

pub use binding::{Binding, Kind};
pub use edit::Edited;
