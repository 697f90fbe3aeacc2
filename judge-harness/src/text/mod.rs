//! Reads files as text, and has small helpers for the text of names and messages.

mod encoding;
mod files;
#[cfg(test)]
mod tests;
mod words;

pub use encoding::{decode, spelt_out};
pub use files::{holds, read, read_bytes, read_stream};
pub use words::{clip, counted, is_in_name, reverses_direction, same_name};
