//! Searches for an input on which a solution fails, and shrinks it.
//!
//! Start at [`Hunt`]. It tries many inputs in each process ([`tester`]), which is fast but only gives
//! suspects. A suspect is then judged like any case ([`confirm`]), and made smaller ([`shrink`]).

mod checking;
mod climb;
mod confirm;
mod examples;
mod growth;
mod hunt;
mod large;
mod medium;
mod moves;
mod overflows;
mod reference;
mod save;
mod shrink;
mod small;
mod spelling;
mod statics;
mod stdin_values;
mod symptom;
mod tally;
mod tested;
mod tester;
mod throttle;
mod values;

pub use examples::ExampleCounts;
pub use growth::Growth;
pub use hunt::{Budget, Finding, Hunt, Origin};
pub use large::LargeCosts;
pub use overflows::HarmlessOverflow;
pub use reference::Reference;
pub use save::{SavedCase, save};
pub use tally::{Incidents, Tally};
