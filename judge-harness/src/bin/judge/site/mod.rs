//! What a site offers to a solution and demands of it. The table of sites is in the library.

pub mod cfgs;
pub mod crates;
pub mod driver;

pub use judge_harness::site_rules::{CODEFORCES, LEETCODE, OTHER, Site};
