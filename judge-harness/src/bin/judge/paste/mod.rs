//! Turns a crate into a *paste*: the single file that the user pastes into the site's editor.
//!
//! The passes run in this order. They edit by byte spans, so the user's layout and comments stay.
//!
//! 1. `gather` inlines the modules, and cuts what `cfg` turns off.
//! 2. `strip` cuts what works only in this workspace, and what the site supplies.
//! 3. `toolbox` appends the toolbox as a module, and rewrites the paths that lead to it. It can leave
//!    out the modules that the solution does not name.
//! 4. `prune` cuts from that module what the solution does not use.
//! 5. `refuse` looks for code that cannot work on the site, and `debug_prints` for code that is
//!    slow there.

mod debug_prints;
mod gather;
mod lints;
mod prune;
mod refuse;
mod strip;
#[cfg(test)]
mod tests;
mod toolbox;

pub use debug_prints::{DebugPrint, debug_prints};
pub use gather::gather;
pub use prune::{Diagnostic, PruneError, prune};
pub use refuse::objection;
pub use strip::{as_plain_comment, strip};
pub use toolbox::{ToolboxSelection, WithToolbox, with_toolbox};

/// What a solution's first file is within its crate.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The crate root, such as `src/main.rs`.
    Root,
    /// The module with this name, such as `reference` for `src/reference.rs`.
    Module(&'static str),
}
