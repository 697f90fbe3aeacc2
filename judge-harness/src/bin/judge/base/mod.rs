//! Small tools that every layer uses: errors, JSON, files and threads.

pub mod date;
pub mod disk;
pub mod error;
pub mod hash;
pub mod json;
pub mod parallel;
#[cfg(test)]
pub mod scratch;
pub mod suggest;
pub mod tree;
pub mod union_find;
