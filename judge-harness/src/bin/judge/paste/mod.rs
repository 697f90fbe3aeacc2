//! Turns a crate into the one text that is typed into the site's editor. Each pass edits by span:
//!
//! 1. `gather` inlines the modules, and cuts what `cfg` turns off.
//! 2. `strip` cuts what is local to the workspace, and what the site supplies.
//! 3. `toolbox` appends the toolbox as a module, and points the paths at it.
//! 4. `prune` cuts from that module what the solution does not reach.
//! 5. `refuse` looks for what the site would not have.

mod gather;
mod prune;
mod refuse;
mod strip;
#[cfg(test)]
mod tests;
mod toolbox;

pub use gather::gather;
pub use prune::{Diagnostic, Failure, prune};
pub use refuse::objection;
pub use strip::{as_plain_comment, strip};
pub use toolbox::{WithToolbox, with_toolbox};

/// What a solution's first file is in its crate.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Root,
    /// The module of this name.
    Module(&'static str),
}
