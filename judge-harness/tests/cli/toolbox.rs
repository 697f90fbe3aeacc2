//! Tests that a paste includes the parts of the toolbox that it needs, and no others.

use crate::support::{Output, Sandbox};
use pretty_assertions::assert_eq;
use rstest::rstest;

const SOURCE: &str = include_str!("../pastes/toolbox.source.txt");
const PASTE: &str = include_str!("../pastes/toolbox.paste.txt");
const DRIVER: &str = "struct Solution;\nfn main() { Solution::f(0); }\n";

#[test]
fn only_what_is_reached_is_pasted() {
    let sandbox = Sandbox::new();
    let output = sandbox.unpack(SOURCE).judge("flatten one").exits(0);
    assert_eq!(output.stdout, PASTE);
    assert_eq!(output.stderr, "");
    sandbox.compiles_cleanly(&format!("{DRIVER}{PASTE}"), "2024");

    let output = sandbox.judge("flatten one --no-prune").exits(1).answers("");
    output.notes("problems/toolbox/src/lib.rs:11:28: `include_str!` reads");
    let output = sandbox.change("one", "part::g()", "part::h()").judge("flatten one").exits(1);
    output.notes("no paste for one: problems/one/src/main.rs:24:60: cannot find function `h`");
    sandbox.unpack(&SOURCE.replace("= include_str!(\"lib.rs\");", "= \"\";"));
    let whole = sandbox.judge("flatten one --no-prune --no-verify").shows("fn unwrap").stdout;
    sandbox.compiles_cleanly(&format!("{whole}{DRIVER}"), "2024");
}

const LIBRARY: &str = "extern crate self as toolbox;
pub mod a {
    pub fn one() -> i32 { 1 }
    pub(in crate::a) fn unused() {}
    #[macro_export] macro_rules! one { () => { inner!() } }
    #[macro_export] macro_rules! inner { () => { $crate::b::one() + crate::ZERO } }
}
pub mod b { pub fn one() -> i32 { toolbox::a::one() } }";

/// In each case, `items` defines a function `g` that returns 1.
#[rstest]
#[case::bare_import("use toolbox; fn g() -> i32 { toolbox::a::one() }")]
#[case::renamed("pub use toolbox as t; use t::{a::{self as x}}; fn g() -> i32 { x::one() }")]
#[case::globs("use toolbox::*; use b::*; fn g() -> i32 { one() }")]
#[case::imported_by_a_module("mod m { use toolbox; pub use toolbox::a::one; } use m::one as g;")]
#[case::extern_crate("extern crate toolbox as t; mod m { pub use t::a::one as g; } use m::g;")]
#[case::macro_use(
    "#[macro_use] extern crate toolbox; const ZERO: i32 = 0; fn g() -> i32 { one!() }"
)]
#[case::name_is_taken(
    "mod toolbox { pub use ::toolbox::a::one as g; }
     mod m { use super::*; pub fn h() -> i32 { toolbox::g() } } use m::h as g;"
)]
fn is_inlined_however_it_is_named(#[case] items: &str) {
    let sandbox = Sandbox::new();
    sandbox.function("g() + n").change(
        "one",
        "struct Solution;",
        &format!("struct Solution;\n{items}"),
    );
    let output =
        sandbox.write("problems/toolbox/src/lib.rs", LIBRARY).judge("flatten one --no-verify");
    assert_eq!(output.stderr, "");
    let paste = output.exits(0).stdout;
    assert!(!paste.contains("unused") && !paste.contains("macro_export"), "{paste}");
    sandbox.compiles_cleanly(&format!("{DRIVER}{paste}"), "2024");
}

#[rstest]
#[case::another_system("#[cfg(windows)] needed();")]
#[case::in_a_macro("macro_rules! m { () => { #[cfg(debug_assertions)] needed(); } } m!();")]
fn what_only_another_build_would_call_is_kept(#[case] call: &str) {
    let sandbox = Sandbox::new();
    let rest = "fn needed() { in_turn() } fn in_turn() {} fn spare() {}";
    let library = format!("pub fn f(n: i32) -> i32 {{ {call} n }} {rest}");
    sandbox.function("toolbox::f(n)").write("problems/toolbox/src/lib.rs", library);
    let paste = sandbox.judge("flatten one --no-verify").shows("fn in_turn").stdout;
    assert!(!paste.contains("spare"), "{paste}");
}

const MADE_BY_MACROS: &str = "pub use {one::One, other::Spare};
pub trait Get { fn get(&self) -> i32; }
macro_rules! wrapper {
    ($name:ident($type:ty)) => {
        pub struct $name($type);
        impl $name { pub fn new(n: $type) -> Self { Self(n) } }
        impl crate::Get for $name { fn get(&self) -> i32 { 1 } }
    };
}
mod one { wrapper!(One(i32)); }
mod other {
    wrapper!(Spare(crate::One));
    impl From<Spare> for crate::One { fn from(spare: Spare) -> Self { spare.0 } }
}
pub fn f() -> i32 { One::new(0).get() }";

/// In each case, `library` has a function `f`. Every item that contains the word `Spare` is one that `f`
/// does not need.
#[rstest]
#[case::a_call_of_a_macro(MADE_BY_MACROS)]
#[case::a_module_that_imports_what_a_format_captures(
    r#"pub mod Spare { pub use crate::{A, B}; } pub const A: u8 = 1; pub const B: usize = 2;
       pub fn f() -> i32 { format!("{A:>B$}").len() as i32 }"#
)]
#[case::a_type_argument_that_only_its_impl_names(
    "pub struct Tree<Op>(Op); pub struct Min; pub struct Spare;
     impl Tree<Min> { pub fn min() -> i32 { 1 } } impl Tree<Spare> { pub fn max() {} }
     pub fn f() -> i32 { Tree::min().max(1) }"
)]
#[case::a_renamed_trait(
    "use std::{fmt::Write as Spare, str::FromStr as _};
     pub fn f() -> i32 { let _ = |out: &mut std::fmt::Formatter| write!(out, \"\"); 0 }"
)]
#[case::a_namesake_that_reads_outside(
    r#"pub struct A;
       impl A { pub fn abs(&self) { (include_str!("Spare"), include_bytes!("a"), env!("A")); } }
       pub fn f() -> i32 { let _ = A; 1_i32.abs() }"#
)]
fn an_item_that_only_seems_needed_is_cut(#[case] library: &str) {
    let sandbox = Sandbox::new();
    sandbox.function("toolbox::f() + n").write("problems/toolbox/src/lib.rs", library);
    let Output { stdout: paste, stderr, .. } = sandbox.judge("flatten one --no-verify").exits(0);
    assert_eq!(stderr, "");
    assert!(!paste.contains("Spare") && !paste.contains("unused_imports"), "{paste}");
    sandbox.compiles_cleanly(&format!("{DRIVER}{paste}"), "2024");
}

#[test]
fn a_macro_adds_no_warning_where_it_is_called() {
    let library = "#[macro_export] macro_rules! input { ($a:ident) => { $crate::one!($a); } }
#[macro_export] macro_rules! one { ($a:ident) => { use std::io::Write; let mut $a = 1; } }";
    let sandbox = Sandbox::new();
    sandbox.function("toolbox::input!(a); a + n").write("problems/toolbox/src/lib.rs", library);
    let paste = sandbox.judge("flatten one --no-verify").exits(0).stdout;
    assert!(paste.starts_with("#[allow(unused_imports, unused_mut)]\nimpl Solution"), "{paste}");
    sandbox.compiles_cleanly(&format!("{DRIVER}{paste}"), "2024");
}

#[test]
fn an_error_is_shown_in_the_users_own_lines() {
    let sandbox = Sandbox::new();
    let module = "pub fn g() -> i32 { toolbox::gone() }";
    sandbox.function("a::g()").change("one", "struct", "mod a; struct");
    let output = sandbox.write("problems/one/src/a.rs", module).judge("flatten one").exits(1);
    output.notes("--> problems/one/src/a.rs:1:30").notes(&format!("1 | {module}"));

    let reference =
        "\n\nmod b;\npub struct Solution;\nimpl Solution { pub fn f(n: i32) -> i32 { n } }";
    sandbox.write("problems/one/src/reference.rs", reference);
    sandbox.write("problems/one/src/reference/b.rs", "const A: u8 = true;");
    let output = sandbox.judge("flatten one --reference").exits(1);
    output.notes("--> problems/one/src/reference/b.rs:1:15").notes("1 |     const A");
}

#[test]
fn a_new_module_needs_only_its_line_and_an_edit_is_seen() {
    let sandbox = Sandbox::with_own_cache();
    let root = format!("{}pub mod mine;\n", sandbox.read("problems/toolbox/src/lib.rs"));
    sandbox.function("toolbox::mine::A").case("one", "a", "0", "2");
    sandbox.write("problems/toolbox/src/lib.rs", root);
    for (value, status) in [(1, 1), (2, 0)] {
        sandbox.write("problems/toolbox/src/mine.rs", format!("pub const A: i32 = {value};"));
        sandbox.judge("test").exits(status);
        sandbox.judge("flatten one").exits(status);
    }
}

#[test]
fn an_outside_crate_needs_its_line_in_the_toolboxs_manifest() {
    let sandbox = Sandbox::with_own_cache();
    sandbox.function("toolbox::random()").case("one", "a", "0", "0");
    sandbox.write("problems/toolbox/src/lib.rs", "pub use rand::random;");
    sandbox.judge("test").exits(1).shows("put `rand = \"0.8\"` under [dependencies]");
}

#[test]
fn if_pruning_fails_the_whole_toolbox_is_pasted_with_a_note() {
    let sandbox = Sandbox::new();
    sandbox.function("toolbox::grid::Point::new(n, m).row");
    let output = sandbox.judge("flatten one --no-verify").exits(0).shows("fn dijkstra");
    output.notes("the whole toolbox is pasted, as pruning failed: problems/one/src/main.rs:4:38: ");

    let without_a_compiler =
        |line| Output::of(sandbox.command("", line).env("RUSTC", "no-such-rustc"), "").exits(0);
    without_a_compiler("flatten one --no-verify").shows("fn dijkstra").notes("install Rust");
    let warnings = without_a_compiler("flatten one --no-verify --no-prune").stderr;
    assert!(warnings.lines().all(|line| line.contains("may refuse more than")), "{warnings}");
}

#[test]
fn if_only_the_pruned_code_fails_the_named_modules_are_pasted() {
    // No code names `Only`. The compiler infers it, because no other `impl` fits.
    let library = "pub mod union_find; pub trait Pick<T> { fn pick(&self) -> i32 { 1 } }
                   pub struct Only; impl Pick<Only> for i32 {}
                   pub fn f<T>(n: impl Pick<T>) -> i32 { n.pick() }";
    let sandbox = Sandbox::new();
    sandbox.function("toolbox::f(n)").write("problems/toolbox/src/lib.rs", library);
    let output = sandbox.judge("flatten one --no-verify").exits(0);
    let paste = output.notes("whole toolbox modules are pasted, as pruning failed").stdout;
    assert!(!paste.contains("UnionFind"), "{paste}");
    sandbox.compiles_cleanly(&format!("{DRIVER}{paste}"), "2024");
}
