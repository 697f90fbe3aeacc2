//! Judges a program on cases.

pub mod batch;
mod checker;
mod contestant;
mod crash;
mod explain;
mod in_bulk;
mod referee;
mod run;
mod screen;
mod trial;
mod verdict;

pub use batch::{Batch, Fate};
pub use crash::is_overflow;
pub use referee::{Agreement, Referee};
pub use run::Run;
pub use trial::{Subject, Trial};
pub use verdict::{CaseResult, Verdict};
