//! One row for each site. `docs/sites.md` says how sure each fact is.

use super::{Site, SiteCrate};

pub const SITES: &[&Site] =
    &[&LEETCODE, &CODEFORCES, &ATCODER, &LUOGU, &LIBRARY_CHECKER, &KATTIS, &CSES, &OTHER];

/// A site that has no row. It also fills in each fact that is not known about the other sites.
pub const OTHER: Site = Site {
    name: "other",
    title: "the site `other`",
    hosts: &[],
    rust_version: "1.88",
    edition: "2024",
    other_editions: &[],
    cfgs: &[],
    opt_level: 2,
    crates: &[],
    stack_mb: 64,
    // The smallest limit that is known of any site.
    source_limit: 64 << 10,
    ignore_case: false,
};

/// Its rules also hold for a problem that has no `site` setting.
pub const LEETCODE: Site = Site {
    name: "leetcode",
    title: "LeetCode",
    hosts: &["leetcode.com", "leetcode.cn", "leetcode-cn.com"],
    rust_version: "1.88",
    edition: "2024",
    opt_level: 2,
    crates: &[plain("itertools", "0.14"), plain("rand", "0.8"), plain("regex", "1")],
    ..OTHER
};

pub const CODEFORCES: Site = Site {
    name: "codeforces",
    title: "Codeforces",
    hosts: &["codeforces.com", "codeforces.net", "codeforces.ru"],
    rust_version: "1.89",
    edition: "2024",
    other_editions: &["2021"],
    cfgs: &["ONLINE_JUDGE"],
    opt_level: 3,
    stack_mb: 256,
    source_limit: 64 << 10,
    ..OTHER
};

pub const ATCODER: Site = Site {
    name: "atcoder",
    title: "AtCoder",
    hosts: &["atcoder.jp"],
    rust_version: "1.89",
    edition: "2024",
    cfgs: &["atcoder"],
    opt_level: 3,
    crates: ATCODER_CRATES,
    source_limit: 512 << 10,
    ..OTHER
};

const LUOGU: Site = Site {
    name: "luogu",
    title: "Luogu",
    hosts: &["luogu.com.cn", "luogu.com", "luogu.org"],
    rust_version: "1.88",
    edition: "2024",
    opt_level: 2,
    ..OTHER
};

const LIBRARY_CHECKER: Site = Site {
    name: "library-checker",
    title: "Library Checker",
    hosts: &["yosupo.jp"],
    rust_version: "1.94",
    edition: "2024",
    opt_level: 3,
    // Its stack has no limit of its own, so this is as large as its memory limit.
    stack_mb: 1024,
    ..OTHER
};

const KATTIS: Site = Site {
    name: "kattis",
    title: "Kattis",
    hosts: &["kattis.com"],
    edition: "2021",
    opt_level: 3,
    source_limit: 128 << 10,
    ignore_case: true,
    ..OTHER
};

const CSES: Site = Site {
    name: "cses",
    title: "CSES",
    hosts: &["cses.fi"],
    rust_version: "1.75",
    edition: "2021",
    crates: &[plain("rand", "0.8")],
    source_limit: 128_000,
    ..OTHER
};

/// AtCoder has about 70 crates. These are the ones that people use.
const ATCODER_CRATES: &[SiteCrate] = &[
    renamed("ac-library-rs", "ac_library", "0.2.0"),
    plain("ascii", "1.1.0"),
    renamed("bitset-fixed", "bitset_fixed", "0.1.0"),
    plain("bitvec", "1.0.1"),
    plain("either", "1.15.0"),
    plain("fixedbitset", "0.5.7"),
    renamed("im-rc", "im_rc", "15.1.0"),
    plain("indexmap", "2.11.0"),
    plain("itertools", "0.14.0"),
    plain("lazy_static", "1.5.0"),
    plain("maplit", "1.0.2"),
    plain("memoise", "0.3.2"),
    plain("nalgebra", "0.34.0"),
    plain("ndarray", "0.16.1"),
    plain("num", "0.4.3"),
    renamed("num-bigint", "num_bigint", "0.4.6"),
    renamed("num-complex", "num_complex", "0.4.6"),
    renamed("num-integer", "num_integer", "0.1.46"),
    renamed("num-rational", "num_rational", "0.4.2"),
    renamed("num-traits", "num_traits", "0.2.19"),
    plain("once_cell", "1.21.3"),
    renamed("ordered-float", "ordered_float", "5.0.0"),
    plain("pathfinding", "4.14.0"),
    plain("permutohedron", "0.2.4"),
    plain("petgraph", "0.8.2"),
    plain("primal", "0.3.3"),
    SiteCrate { features: &["derive"], ..plain("proconio", "0.5.0") },
    plain("rand", "0.9.2"),
    plain("rand_chacha", "0.9.0"),
    plain("rand_distr", "0.5.1"),
    plain("rand_pcg", "0.9.0"),
    plain("rand_xorshift", "0.4.0"),
    plain("regex", "1.11.2"),
    renamed("rustc-hash", "rustc_hash", "2.1.1"),
    plain("smallvec", "1.15.1"),
    plain("superslice", "1.0.0"),
    plain("text_io", "0.1.13"),
];

/// A crate that has the same name in a manifest and in code.
const fn plain(name: &'static str, version: &'static str) -> SiteCrate {
    renamed(name, name, version)
}

const fn renamed(package: &'static str, name: &'static str, version: &'static str) -> SiteCrate {
    SiteCrate { package, name, version, features: &[] }
}
