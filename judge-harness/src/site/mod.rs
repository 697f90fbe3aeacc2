//! Local versions of the types that the site's driver supplies.
//!
//! The `judge!` line gives every crate its own `ListNode`, `TreeNode` and `NestedInteger`, which need
//! no import. A solution imports any other type from here, and `judge flatten` removes that import.

mod grid_master;
mod types;

pub use grid_master::GridMaster;
