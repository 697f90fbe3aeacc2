//! Turns source code into an [`Executable`], and caches it.
//!
//! It calls `rustc` directly, because cargo would read the manifest of every problem on each build.

mod advice;
mod analysis;
mod cache;
mod compiler;
mod cpp;
mod crates;
mod declare;
mod driver;
mod executable;
mod identity;
mod jury;
mod library;
mod mode;
mod program;
mod python;
mod relabel;
pub mod site_rust;
mod solution;
mod source;
mod stamp;
mod toolbox;
mod tools;

pub use compiler::Compiler;
pub use executable::Executable;
pub use jury::JuryProgram;
pub use mode::Mode;
pub use program::Program;
pub use solution::Solution;
pub use source::{Language, Source};
