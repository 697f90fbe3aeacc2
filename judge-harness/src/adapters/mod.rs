//! Drivers for the solutions that are not simply called with a case's arguments.
//!
//! An adapter is a module with a function `drive`, which takes the solution and returns a
//! [`Solver`](crate::Solver). The solution comes as one closure for a function; and for a class, as
//! one for `new` and one for each method, with its arguments in a tuple. The module's other public
//! items are in scope for the solution, as a hidden API is on the site.
//!
//! `judge!(…, adapter = NAME)` takes one of the modules here, and `judge!(…, adapter)` takes the
//! crate's own `src/adapter.rs`, which is never pasted. `docs/shapes.md` has an example of one.

pub mod bad_version;
pub mod custom_function;
pub mod guess_number;
pub mod iterator;
pub mod mountain_array;
pub mod node_value;
pub mod rand7;
mod reshaped;
pub mod round_trip;
pub mod secret_word;
pub mod with_length;
