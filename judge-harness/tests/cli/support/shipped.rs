//! The five problems that this repository ships.
//!
//! A user may change or delete them. So only the benchmarks and the ignored tests in `shipped.rs`
//! use this module.

use super::{Sandbox, checkout};
use std::fs;

pub const PUZZLE: &str = "0773-sliding-puzzle";
pub const SNAKES: &str = "0909-snakes-and-ladders";
pub const BOX: &str = "1263-minimum-moves-to-move-a-box-to-their-target-location";
pub const HIDDEN_GRID: &str = "1778-shortest-path-in-a-hidden-grid";
pub const MAZE: &str = "maze-min-steps";
#[allow(dead_code, reason = "only the benchmarks use it")]
pub const FIVE: [&str; 5] = [PUZZLE, SNAKES, BOX, HIDDEN_GRID, MAZE];

/// Returns a file in the `src/` folder of one of the five problems.
pub fn source(problem: &str, file: &str) -> String {
    fs::read_to_string(checkout().join("problems").join(problem).join("src").join(file)).unwrap()
}

impl Sandbox {
    /// Makes a workspace that has one of the five problems, with its cases.
    pub fn with_shipped(problem: &str) -> Self {
        let sandbox = Self::new();
        sandbox.copy(&format!("problems/{problem}")).copy(&format!("testdata/{problem}"));
        sandbox
    }
}
