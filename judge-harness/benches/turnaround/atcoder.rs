//! Times `judge test` after an edit of a program with AtCoder's crates, against `cargo run --release`.

use crate::support::{Sandbox, real_rustc};
use crate::timing::{medians, show_ratio, time};
use std::cell::Cell;
use std::fs::File;
use std::process::Command;

const PROBLEM: &str = "abc000-a";

/// The cost of a minimum spanning forest. Each edit replaces `EDIT` with a new number.
const MAIN: &str = r#"use ac_library::{Dsu, ModInt998244353 as Mint};
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, m: usize, mut edges: [(Usize1, Usize1, u64); m] }
    assert!(n != EDIT);
    edges.sort_by_key(|&(_, _, cost)| cost);
    let mut groups = Dsu::new(n);
    let mut total = Mint::new(0);
    for (u, v, cost) in edges {
        if !groups.same(u, v) {
            groups.merge(u, v);
            total += cost;
        }
    }
    println!("{total}");
}

judge_harness::judge!(main);
"#;

pub fn measure() {
    let sandbox = Sandbox::bare();
    sandbox.judge("init .").exits(0);
    let manifest = format!(
        "[package]\nname = '{PROBLEM}'\nedition.workspace = true\n\n[dependencies]\n\
         judge-harness.workspace = true\ntoolbox.workspace = true\n\n\
         [package.metadata.judge]\nsite = 'atcoder'\n"
    );
    sandbox.write(&format!("problems/{PROBLEM}/Cargo.toml"), manifest);
    for case in ["a", "b", "c"] {
        sandbox.case(PROBLEM, case, "3 3\n1 2 4\n2 3 5\n1 3 1\n", "5\n");
    }

    let edit_number = Cell::new(999);
    let edit = || {
        edit_number.set(edit_number.get() + 1);
        let main = MAIN.replace("EDIT", &edit_number.get().to_string());
        sandbox.write(&format!("problems/{PROBLEM}/src/main.rs"), main);
    };
    let edit_and_test = || {
        edit();
        time(&mut sandbox.command("", &format!("test {PROBLEM}")))
    };
    let edit_and_run = || {
        edit();
        let input = File::open(sandbox.root.join(format!("testdata/{PROBLEM}/a.in"))).unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "--release", "--target-dir=target", "-p", PROBLEM]);
        time(cargo.env("RUSTC", real_rustc()).current_dir(&sandbox.root).stdin(input))
    };
    // The judge goes first, since it adds the crates to the manifest.
    let [judge, cargo] = medians([&edit_and_test, &edit_and_run]);
    println!("proconio and ac-library-rs");
    show_ratio("an edit, over cargo run --release", judge, cargo);
}
