//! Remembers what was solved and when, and says where each problem stands.
//!
//! A run of the crate's own solution is a [`TrackedRun`]. It adds an entry to the history if it shows
//! something new. Everything that `judge list` says is worked out from those entries when it is asked.

mod entry;
mod filter;
mod history;
mod schedule;
mod solution_text;
mod standing;
mod tracked_run;

pub use filter::Filter;
pub use history::History;
pub use standing::{Standing, State};
pub use tracked_run::{Scope, TrackedRun, is_unwritten, record_restart};
