//! Adapters for problems where one call with the case's arguments is not enough, such as a problem
//! with a hidden API.
//!
//! An adapter is a module with a function `drive`, which takes the solution and returns a
//! [`Solver`](crate::Solver). If the solution is a function, `drive` gets one closure. If it is a
//! class, `drive` gets a closure for `new` and one for each method, and each closure takes its
//! arguments as a tuple. The solution can use the module's other public items without an import,
//! as it uses a hidden API on the site.
//!
//! `judge!(…, adapter = NAME)` selects one of the modules here. `judge!(…, adapter)` selects the
//! crate's own `src/adapter.rs`, which is never pasted. `docs/shapes.md` has an example.

// Each `drive` is generic or `#[inline]`, so only a crate that uses an adapter generates its code.
pub mod array_reader;
pub mod bad_version;
pub mod binary_matrix;
pub mod celebrity;
mod cells;
pub mod custom_function;
pub mod guess_number;
pub mod iterator;
pub mod mountain_array;
pub mod node_value;
mod passing;
pub mod rand7;
mod reshaped;
pub mod robot_cleaner;
pub mod round_trip;
pub mod secret_word;
pub mod weighted_grid;
pub mod with_length;
