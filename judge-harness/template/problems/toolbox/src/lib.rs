//! Code that problems share.

pub mod graph;
pub mod grid;
pub mod scanner;
pub mod search;
pub mod union_find;
