//! Turns what people copy from the site into a problem's files.

pub mod answers;
pub mod constraints;
pub mod contest;
pub mod draft;
pub mod entry;
pub mod examples;
mod fit;
mod labels;
pub mod listen;
pub mod name;
mod powers;
pub mod program;
pub mod samples;
pub mod scaffold;
pub mod sources;
mod split;
pub mod starter;
pub mod workspace;
