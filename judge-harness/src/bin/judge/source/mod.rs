//! Reads Rust source as tokens and items, and edits it by byte spans so that its layout survives.

pub mod adapters;
mod binding;
pub mod cfg;
pub mod crates;
mod edit;
mod file;
pub mod imports;
pub mod items;
pub mod lexer;
pub mod outline;
pub mod paths;
mod signature;
pub mod site;

pub use binding::{Adapter, Binding, Kind, is_binding};
pub use edit::{Edit, Edited};
pub use file::{Place, SourceFile};
pub use signature::{Function, kind_of};
