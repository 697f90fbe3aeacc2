//! Reads Rust source as tokens and items, and edits it by byte spans so that its layout survives.

pub mod cfg;
mod edit;
mod file;
pub mod imports;
pub mod items;
pub mod lexer;
pub mod outline;
pub mod paths;
mod signature;

pub use edit::{Edit, Edited};
pub use file::{Place, SourceFile};
pub use signature::{FnSignature, kind_of};
