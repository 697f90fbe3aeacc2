//! A problem is built, and its paste is verified, by the rules of its `site`.

use crate::support::Sandbox;

/// Writes a stdin program with a manifest that cargo accepts, and a case whose input is `3 4`.
fn program(sandbox: &Sandbox, name: &str, site: &str, code: &str, answer: &str) {
    let manifest = format!(
        "[package]\nname = '{name}'\nedition = '2024'\n\n[dependencies]\n\
         judge-harness.workspace = true\ntoolbox.workspace = true\n\n\
         [package.metadata.judge]\nsite = '{site}'\n"
    );
    sandbox.problem(name, &format!("{code}\njudge_harness::judge!(main);\n"));
    sandbox.write(&format!("problems/{name}/Cargo.toml"), manifest).case(name, "a", "3 4", answer);
}

#[test]
fn codeforces_sets_its_cfg_and_gives_its_stack() {
    let sandbox = Sandbox::new();
    let code = r#"
        #[cfg(ONLINE_JUDGE)]
        const PLACE: &str = "site";
        #[cfg(not(ONLINE_JUDGE))]
        const PLACE: &str = include_str!("main.rs");
        fn main() {
            std::hint::black_box(&mut [0_u8; 100 << 20]);
            println!("{PLACE}");
        }"#;
    program(&sandbox, "one", "codeforces", code, "site");
    sandbox.judge("test").exits(0).notes("added `unexpected_cfgs = ");
    assert_eq!(sandbox.judge("flatten one").exits(0).shows("#[cfg(ONLINE_JUDGE)]").stderr, "");

    sandbox.settings("one", "site = 'codeforces'\nstack-mb = 8");
    sandbox.judge("test").exits(1).shows("stack overflow");
    sandbox.settings("one", "");
    sandbox.judge("flatten one").exits(1).notes("`include_str!` reads");
}

#[test]
fn what_the_site_lacks_is_refused() {
    let sandbox = Sandbox::new();
    let code = "use std::io::*;\nuse itertools::Itertools;\nfn main() {}";
    program(&sandbox, "one", "codeforces", code, "");
    sandbox.judge("test").exits(1).shows("Codeforces has no crate `itertools`");
    let refusal =
        "`itertools` is not a module in scope, and Codeforces and the judge have no crates";
    sandbox.judge("flatten one --no-verify").exits(1).notes(refusal);
    assert!(!sandbox.read("problems/one/Cargo.toml").contains("itertools"));

    let let_chain = "fn main() { if let Some(n) = Some(1) && n > 0 {} }";
    program(&sandbox, "one", "kattis", let_chain, "");
    sandbox.judge("test").exits(1).shows("2024");
}

#[test]
#[ignore = "needs clippy; .ci/run runs it"]
fn the_oldest_site_takes_the_whole_toolbox_and_nothing_newer() {
    let sandbox = Sandbox::new();
    let code = "fn main() { toolbox::union_find::UnionFind::new(1); println!(\"7\"); }";
    program(&sandbox, "one", "cses", code, "7");
    let warnings = sandbox.judge("flatten one --no-prune").exits(0).stderr;
    assert!(warnings.lines().all(|line| line.contains("may refuse more than")), "{warnings}");
    sandbox.change("one", "\"7\"", "\"{}\", 49_u32.isqrt()");
    sandbox.judge("flatten one").exits(1).notes("newer than the site's Rust 1.75");
}

#[test]
#[ignore = "downloads crates; .ci/run runs it"]
fn atcoders_crates_need_no_edit_of_a_manifest() {
    let sandbox = Sandbox::new();
    let atcoder = r#"
        use ac_library::Dsu;
        use proconio::{fastout, input};
        use rand::{Rng, SeedableRng};
        #[fastout]
        fn main() {
            input! { a: usize, b: usize }
            let zero = rand_pcg::Pcg64::seed_from_u64(1).random_range(0..1);
            println!("{} {}", Dsu::new(a + b + zero).groups().len(), cfg!(atcoder));
        }"#;
    program(&sandbox, "one", "atcoder", atcoder, "7 true");
    let cses = "use rand::Rng;\nfn main() { print!(\"{}\", rand::thread_rng().gen_range(7..8)); }";
    program(&sandbox, "two", "cses", cses, "7");

    sandbox
        .judge("flatten one")
        .exits(0)
        .notes("added `ac-library-rs = \"0.2.0\"` to problems/one");
    sandbox.judge("test --json").exits(0).verdicts("AC AC").notes("added `rand = \"0.8\"`");
    assert_eq!(sandbox.judge("test").exits(0).stderr, "");
    let checked = sandbox.cargo("check -p one -p two").exits(0);
    assert!(!checked.stderr.contains("warning"), "{}", checked.stderr);
}
