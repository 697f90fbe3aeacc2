//! Reads a problem's statement, in English or Chinese, as a browser copies it.

pub mod answers;
pub mod constraints;
pub mod examples;
pub mod labels;
pub mod limits;
pub mod page;
pub mod phrases;
mod sample_answers;
pub mod samples;

pub use labels::line_starts;
