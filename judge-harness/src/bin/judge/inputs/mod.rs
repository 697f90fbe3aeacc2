//! Says whether an input is legal, and makes legal inputs.

pub mod constraints;
