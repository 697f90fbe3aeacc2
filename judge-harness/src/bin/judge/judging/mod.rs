//! Turns a solution and a case into a verdict.
//!
//! Start at [`Judge`]. It runs the solution ([`run`]), looks for a crash or a broken limit
//! ([`failure`]), and then has the [`Checker`] decide on the answer.

mod assertions;
mod backtrace;
mod batch;
mod checker;
mod convention;
mod crash;
mod explain;
mod failure;
mod interactive;
mod judge;
mod live;
mod overflow;
mod protocol;
mod purpose;
mod python;
mod result;
mod run;
mod statics;

pub use batch::{Batch, Outcome};
pub use checker::Checker;
pub use crash::is_overflow;
pub use failure::Failure;
pub use judge::Judge;
pub use protocol::Protocol;
pub use result::CaseResult;
pub use run::{KeptPrints, Run, RunSetup, generous};
pub use statics::{SharedProcess, StaleState};
