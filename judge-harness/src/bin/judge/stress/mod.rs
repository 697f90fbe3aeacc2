//! Hunts for an input on which a solution fails, and shrinks it. Inputs are tried in batches, which
//! only raise suspicions; the verdict is that of a trial like any case's.

mod confirm;
mod hunt;
mod large;
mod moves;
mod probe;
mod shrink;
mod small;
mod source;
mod throttle;
mod values;

pub use hunt::{Budget, Finding, Hunt, Origin};
pub use large::Largest;
pub use probe::{PATIENCE, Probe, Tally};
pub use source::Source;
