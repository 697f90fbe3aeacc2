//! Runs compilers and solutions as child processes, under limits, and leaves none behind.
//!
//! The judge starts no such process itself. It hands each [`Job`] to a *warden*, a second `judge`
//! process that does nothing else. There are two reasons:
//! - A warden outlives the judge, however the judge dies, and then kills what it was running.
//! - A child's peak memory starts from its parent's, and a warden uses almost none.

mod dialogue;
mod feed;
mod job;
mod live;
mod pool;
mod process;
mod warden;

pub use dialogue::{Dialogue, DialogueEnd, Interruption, Speaker, Transcript};
pub use feed::Feed;
pub use job::Job;
pub use live::{Printed, execute_live};
pub use pool::{end_wardens, execute, execute_dialogue};
pub use warden::serve as serve_as_warden;

/// The argument that makes `judge` a warden.
pub const WARDEN_FLAG: &str = "--serve-as-warden";
