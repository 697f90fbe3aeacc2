//! Tests the passes together, on crates of one file and without a compiler.

use super::*;
use crate::base::error::Error;
use crate::problem::Binding;
use crate::rust::{Edited, SourceFile, lexer};
use judge_harness::Random;
use pretty_assertions::assert_eq;
use rstest::rstest;

const AWKWARD: &str = include_str!("../../../../tests/pastes/awkward.source.txt");
const TOOLBOX: &str = include_str!("../../../../tests/pastes/toolbox.source.txt");

/// Makes the paste of a one-file crate, and prunes it by names alone. An objection is an error.
fn flatten(main: &str, toolbox: &str) -> Result<Edited, Error> {
    let binding = Binding::read(main).ok().flatten().unwrap_or_default();
    let alone = strip(&SourceFile::new("main.rs", main), Role::Root, binding.driver())?.paste;
    let paste = match with_toolbox(&alone, || {
        super::ToolboxSelection::whole(SourceFile::new("lib.rs", toolbox))
    })? {
        Some(whole) => prune(&whole, |_| Ok(Vec::new())).unwrap_or_else(|failure| failure.attempt),
        None => alone,
    };
    match objection(&paste, &binding, &crate::site::LEETCODE)? {
        Some(cause) => Err(Error::Failed(cause)),
        None => Ok(paste),
    }
}

#[test]
fn cuts_what_is_local_and_keeps_every_other_byte() {
    let expected = include_str!("../../../../tests/pastes/awkward.paste.txt");
    assert_eq!(flatten(AWKWARD, "").unwrap().text, expected);
}

#[rstest]
#[case::a_program_keeps_its_own(
    "struct Solution; fn main() {} judge!(main);",
    "struct Solution; fn main() {}"
)]
#[case::shebang("#!/usr/bin/env run\nfn main() {}", "fn main() {}")]
#[case::allowances_move_to_the_items(
    "#![allow(clippy::all, unused)]\n#![expect(a, reason = \"b\")]\n/// C.\npub fn main() {}\nd!();",
    "/// C.\n#[allow(unused, a)]\npub fn main() {}\nd!();"
)]
#[case::site_imports(
    "use judge_harness::{judge, site::{A, B as C}};\nmod m { use judge_harness::site::*; }",
    "use crate::B as C;\nmod m { use crate::*; }"
)]
#[case::members(
    "struct A { #[cfg(test)] a: u8, #[cfg(test)] b: B<C, D>, #[cfg(test)] pub e: u8 }",
    "struct A { #[cfg(test)] b: B<C, D>, }"
)]
#[case::statements(
    "fn f() { #[cfg(test)] let a = b { c } + d; #[cfg(test)] e::<F>(); #[cfg(test)] g! {} h }",
    "fn f() { h }"
)]
#[case::an_end_that_takes_a_parser(
    "fn f() { #[cfg(test)] if a {} b; }",
    "fn f() { #[cfg(test)] if a {} b; }"
)]
#[case::given_to_a_macro("m!(#[cfg(test)] a;);", "m!(#[cfg(test)] a;);")]
fn rewrites(#[case] main: &str, #[case] paste: &str) {
    assert_eq!(flatten(main, "").unwrap().text.trim_end(), paste);
}

#[rstest]
#[case(
    "fn f(toolbox: u8) { a.toolbox::<u8>(); toolbox::<u8>(); b::toolbox::c(); toolbox!() } mod b {}"
)]
#[case("mod toolbox { pub fn f() {} } use toolbox::f;")]
#[case("use a::toolbox; fn f() { toolbox::g() } mod a {}")]
#[case("use rand::Rng; use regex::Regex; extern crate itertools; const A: u8 = u8::MAX;")]
#[case("use std::collections::*; use hash_map::Entry;")]
#[case("use std::fmt; #[rustfmt::skip] impl fmt::Debug for A {}")]
#[case("macro_rules! env { () => {} } env!(); fn f() { env != (1); }")]
#[case("mod segments { struct TreeNode; } fn f(_: *const TreeNode) -> *const ListNode {}")]
fn what_only_looks_suspect_is_left_as_it_is(#[case] items: &str) {
    let paste = flatten(&format!("judge!(S::f);\n{items}"), "pub fn g() {}").unwrap();
    assert_eq!(paste.text.trim_end(), items);
}

#[rstest]
#[case("use judge_harness::Random;", 5, "the site has no `judge_harness`")]
#[case("use judge_harness::{site::A, Random};", 5, "the site has no `judge_harness`")]
#[case("include!(\"a.rs\");", 1, "`include!` reads")]
#[case("fn f() { g!(::std::option_env!(\"A\")) }", 13, "`option_env!` reads")]
#[case(
    "use serde::Serialize;",
    5,
    "`serde` is not a module in scope, and LeetCode and the judge have no crates"
)]
#[case("use std::io::*; extern crate num;", 30, "`num` is not a module in scope")]
#[case("struct Solution { memo: u8 }", 1, "the site has its own `Solution`")]
#[case("use a::B as Solution; mod a {}", 13, "the site has its own `Solution`")]
#[case("struct TreeNode { sum: i64 }", 1, "the site has its own `TreeNode`")]
#[case("use a::{ListNode}; mod a {}", 9, "the site has its own `ListNode`")]
#[case("use a::main; mod a {}", 8, "the site has its own `main`")]
#[case("mod __solver {}", 1, "the site's own modules are named `__…`")]
#[case("unsafe fn guess() {}", 1, "the site has its own `guess`")]
fn refuses_at_the_place_in_the_source(
    #[case] item: &str,
    #[case] column: usize,
    #[case] cause: &str,
) {
    let error =
        flatten(&format!("judge!(S::f, adapter = guess_number);\n\n{item}"), "").unwrap_err();
    let message = error.message();
    assert!(message.starts_with(&format!("main.rs:3:{column}: {cause}")), "{message}");
}

#[rstest]
#[case("use std::{", "b", "}")]
#[case("mod a {", "", "}")]
#[case("(", "", ")")]
fn the_deepest_nesting_fits_a_threads_stack(
    #[case] open: &str,
    #[case] core: &str,
    #[case] close: &str,
) {
    let nested = format!("{}{core}{};", open.repeat(998), close.repeat(998));
    let condition = format!("#[cfg({}{})] fn a() {{}}", "any(".repeat(997), ")".repeat(997));
    let toolbox = format!("pub fn f() {{}} {condition} {nested}");
    let paste = flatten(&format!("use toolbox::f; {nested}"), &toolbox).unwrap();
    assert!(paste.text.contains("pub fn f() {}") && !paste.text.contains("any("));
}

/// Replaces up to three runs of words with another word of the text. A run may reach to the end.
fn damaged(text: &str, random: &mut Random) -> String {
    let mut pieces: Vec<_> = text.split_inclusive(|c: char| !c.is_alphanumeric()).collect();
    for _ in 0..random.within(0..=3) {
        let start = random.below(pieces.len() + 1);
        let length = [0, 1, 2, 10, usize::MAX / 2][random.below(5)];
        let other = pieces.get(random.below(pieces.len() + 1)).copied();
        pieces.splice(start..pieces.len().min(start + length), other);
    }
    pieces.concat()
}

/// Deletes or replaces some tokens. The brackets still match, so the result reaches every pass.
fn garbled(text: &str, random: &mut Random) -> String {
    let mut tokens: Vec<_> = lexer::lex(text).unwrap().iter().map(|token| token.text).collect();
    let editable: Vec<_> = (0..tokens.len()).filter(|&at| !"([{}])".contains(tokens[at])).collect();
    for _ in 0..random.within(1..=30) {
        let to = editable[random.below(editable.len())];
        let from = editable[random.below(editable.len())];
        tokens[to] = [tokens[from], ""][random.below(2)];
    }
    tokens.concat()
}

#[rstest]
fn damaged_source_gives_a_paste_or_an_error_with_its_file(
    #[values(damaged, garbled)] harm: fn(&str, &mut Random) -> String,
) {
    let declarations =
        ["mod part;", "pub mod list;", "pub mod number;", "pub mod stack;", "pub mod tree;"];
    // Nothing may read a file, so the modules become empty and the `include_…!` calls are renamed.
    let mut inline = TOOLBOX.replace("include_", "");
    for declaration in declarations {
        inline = inline.replace(declaration, &declaration.replace(';', " {}"));
    }
    let (main, toolbox) = inline.split_once("//- problems/toolbox/src/lib.rs").unwrap();
    let mut pastes = 0;
    for seed in 0..1500 {
        let random = &mut Random::new(seed);
        let (main, toolbox) = match seed % 3 {
            0 => (harm(AWKWARD, random), toolbox.to_owned()),
            1 => (harm(main, random), toolbox.to_owned()),
            _ => (main.to_owned(), harm(toolbox, random)),
        };
        if let Ok(tokens) = lexer::lex(&main) {
            assert_eq!(tokens.iter().map(|token| token.text).collect::<String>(), main);
        }
        match flatten(&main, &toolbox) {
            Ok(paste) => pastes += usize::from(paste.text.contains("\nmod toolbox")),
            Err(error) => assert!(error.message().contains(".rs:"), "seed {seed}: {error:?}"),
        }
    }
    assert!(pastes > 100, "{pastes}");
}
