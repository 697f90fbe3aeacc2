//! Small tools that every layer uses: errors, JSON, files and threads.

pub mod disk;
pub mod error;
pub mod json;
pub mod parallel;
pub mod suggest;
pub mod tree;
