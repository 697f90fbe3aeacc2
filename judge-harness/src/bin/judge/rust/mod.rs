//! Reads Rust source as tokens and items. Edits work on byte spans, so the layout stays as it was.

pub mod cfg;
mod edit;
mod file;
pub mod imports;
pub mod items;
pub mod lexer;
pub mod outline;
pub mod paths;
mod qualifiers;
mod signature;
pub mod trees;

pub use edit::{Edit, Edited};
pub use file::{Place, SourceFile};
pub use qualifiers::qualifiers;
pub use signature::{FnSignature, kind_of};
