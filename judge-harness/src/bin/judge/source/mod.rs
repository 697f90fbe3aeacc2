//! Reads Rust source as tokens and items, and edits it by byte spans so that its layout survives.

pub mod adapters;
mod binding;
pub mod crates;
mod edit;
pub mod items;
pub mod lexer;
pub mod outline;
pub mod paste;
mod signature;
pub mod site;

pub use binding::{Adapter, Binding, Kind, is_binding};
pub use edit::{Edit, Edited};
pub use signature::{Function, kind_of};
