//! Judges a program on cases.

mod checker;
mod contestant;
mod crash;
mod run;
mod screen;
mod trial;
mod verdict;

pub use run::Run;
pub use trial::{Subject, Trial};
pub use verdict::{CaseResult, Verdict};
