//! What a site offers to a solution and demands of it, as data.

pub mod crates;
pub mod driver;

use crates::SiteCrate;

/// The rules of one online judge.
#[derive(Debug)]
pub struct Site {
    /// The site's name in messages.
    pub title: &'static str,
    /// The version of its Rust compiler, such as `1.88`.
    pub rust_version: &'static str,
    pub edition: &'static str,
    /// The crates that a solution may use, besides std.
    pub crates: &'static [SiteCrate],
    /// The size in bytes above which the site may refuse a paste.
    pub source_limit: usize,
}

/// The site whose rules hold for every problem. LeetCode does not publish its source limit, so this
/// is the smallest limit of any contest site.
pub const LEETCODE: Site = Site {
    title: "LeetCode",
    rust_version: "1.88",
    edition: "2024",
    crates: &[
        SiteCrate { name: "itertools", version: "0.14" },
        SiteCrate { name: "rand", version: "0.8" },
        SiteCrate { name: "regex", version: "1" },
    ],
    source_limit: 64 << 10,
};
