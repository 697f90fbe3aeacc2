//! Stand-ins for the types that the site's driver supplies.
//!
//! The binding line gives every crate its own `ListNode`, `TreeNode` and `NestedInteger`, with no
//! import. A solution imports the others from here, and `judge flatten` drops the import.

mod grid_master;
mod types;

pub use grid_master::GridMaster;
