//! What a problem crate links to be judged.
//!
//! - [`judge!`] binds a solution to the judge.
//! - [`Inputs`], [`Random`], [`GridRules`] and [`Fault`] are for a crate's `src/inputs.rs`.
//! - [`adapters`] drive the solutions that are not simply called. A crate's own `src/adapter.rs`
//!   is made of [`Solver`] and [`wrong_answer`].
//! - [`Value`] is for the `src/checker.rs` of a class.
//! - [`interactor`] is for the `src/interactor.rs` of an interactive problem.
//! - [`site`] stands in for the types that LeetCode's driver supplies.
//!
//! The hidden modules serve the macro and the `judge` binary, and may change in any release.

pub mod adapters;
mod binding;
mod fault;
mod grid_rules;
mod inputs;
pub mod interactor;
mod random;
pub mod site;
mod solver;

#[doc(hidden)]
pub mod cargo_test;
#[doc(hidden)]
pub mod cases;
#[doc(hidden)]
pub mod checker;
#[doc(hidden)]
pub mod child;
#[doc(hidden)]
pub mod class;
#[doc(hidden)]
pub mod compare;
#[doc(hidden)]
pub mod function;
#[doc(hidden)]
pub mod labels;
#[doc(hidden)]
pub mod lock;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod programs;
#[doc(hidden)]
pub mod settings;
#[doc(hidden)]
pub mod site_rules;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod toml;
#[doc(hidden)]
pub mod verdict;
#[doc(hidden)]
pub mod wire;

pub use fault::Fault;
pub use grid_rules::GridRules;
pub use inputs::Inputs;
pub use notation::Value;
pub use random::Random;
#[doc(hidden)]
pub use random::{Size, outline};
pub use solver::{Solver, wrong_answer};
