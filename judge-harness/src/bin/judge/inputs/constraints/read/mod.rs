//! From the text of a line to its rules: tokens, then terms and pieces, then the kind of line.

mod chains;
mod lexicon;
mod line;
mod members;
mod names;
mod pieces;
mod terms;
mod tokens;
mod traits;

pub use line::{Readings, claims};
pub use names::Names;
pub use tokens::plain;
