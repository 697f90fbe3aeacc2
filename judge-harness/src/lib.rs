//! What a problem crate links to be judged.
//!
//! - [`judge!`] binds a solution to the judge.
//! - [`Inputs`], [`Random`], [`GridRules`] and [`Fault`] are for a crate's `src/inputs.rs`.
//! - [`site`] stands in for the types that LeetCode's driver supplies.
//!
//! The hidden modules serve the macro and the `judge` binary, and may change in any release.

mod binding;
mod fault;
mod grid_rules;
mod inputs;
mod random;
pub mod site;
mod toml;

#[doc(hidden)]
pub mod cases;
#[doc(hidden)]
pub mod child;
#[doc(hidden)]
pub mod compare;
#[doc(hidden)]
pub mod function;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod settings;
#[doc(hidden)]
pub mod text;

pub use fault::Fault;
pub use grid_rules::GridRules;
pub use inputs::Inputs;
pub use random::Random;
