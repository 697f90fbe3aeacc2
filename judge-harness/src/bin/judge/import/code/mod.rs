//! Reads the Rust code that the user gives, and makes a problem's `src/main.rs` from it.
//!
//! A starter is the code that the site's editor shows at first. A finished solution may take its
//! place. The binding line is the call of `judge!` that tells the judge what to run.

pub mod binding_line;
mod clean;
pub mod emptied;
pub mod entry;
mod imports;
pub mod keywords;
pub mod opening;
pub mod program;
pub mod rustfmt;
pub mod signature;
pub mod starter;

pub use clean::clean;
