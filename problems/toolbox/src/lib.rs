//! Code that problems share.

pub mod grid;
pub mod search;
