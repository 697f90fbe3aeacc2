use super::file;
use crate::import::code::entry::{Clues, bind};
use crate::problem::own_adapter;
use judge_harness::Random;
use rstest::rstest;

const NONE: Clues<'_> = Clues { code: "", statement: "", slug: "", entry: None };
const UNKNOWN_APIS: &str = include_str!("../../../../../tests/fixtures/unknown-apis.txt");

fn adapter_option(clues: Clues<'_>) -> String {
    bind(clues).unwrap().adapter_option()
}

#[rstest]
#[case::nothing_says_so("", NONE, "")]
#[case::unweighted("", Clues { statement: "Input: grid = [[-1,2]]\nOutput: 1", slug: "cost", ..NONE }, "")]
#[case::statement("", Clues { statement: "输入: grid = [[1,2]], r1 = 0, c1 = 0, r2 = 0, c2 = 1\n输出: 2", ..NONE }, ", adapter = weighted_grid")]
#[case::title("", Clues { slug: "least-cost", ..NONE }, ", adapter = weighted_grid")]
#[case::comment("// fn r#move(&self, direction: char) -> i32;", NONE, ", adapter = weighted_grid")]
#[case::comment_without_cost("// fn r#move(&self, direction: char);", NONE, "")]
fn tells_the_two_hidden_grids_apart(
    #[case] comment: &str,
    #[case] clues: Clues<'_>,
    #[case] option: &str,
) {
    let code = format!("{comment}\nimpl Solution {{ pub fn f(master: &GridMaster) -> i32 {{}} }}");
    assert_eq!(adapter_option(Clues { code: &code, ..clues }), option);
}

#[rstest]
#[case::site_type("// impl ListNode {\n//   fn new(val: i32) -> Self {}\n// }", "")]
#[case::usage("/* let obj = Jar::new(size);\n let ret_1: i32 = obj.get(key); */", "")]
#[case::prose("// Time: O(n); f(x) -> y. See max(a, b);", "")]
#[case::old_helper("// fn helper(n: i32) -> i32 { n }", "")]
#[case::not_called("// fn max(n: i32) -> i32;", "n.max(1)")]
#[case::defined("// fn g(n: i32) -> i32;", "let g = |n| n; g(n)")]
#[case::imported("// fn max(a: i32, b: i32) -> i32;\nuse std::cmp::max;", "max(n, 1)")]
fn an_ordinary_comment_is_no_api(#[case] comment: &str, #[case] body: &str) {
    let code = format!("{comment}\nimpl Solution {{ pub fn f(n: i32) -> i32 {{ {body} }} }}");
    assert_eq!(adapter_option(Clues { code: &code, ..NONE }), "");
}

#[rstest]
#[case::same_type_as_702(
    "/* impl ArrayReader { fn length() -> i32; } */",
    "r: &ArrayReader",
    "",
    "pub fn length(&self) -> i32"
)]
#[case::outside_the_braces(
    "// fn ask(&self, n: i32) -> bool;",
    "o: Oracle",
    "",
    "impl Oracle {\n    pub fn ask(&self"
)]
#[case::finished("// fn ask(n: i32) -> bool;", "", "ask(1) as i32", "pub fn ask(n: i32) -> bool")]
#[case::crlf("/*\r\n ask(n: i32)->bool;\r\n*/", "&self", "", "fn ask(&self, n: i32) -> bool")]
fn the_adapter_has_what_the_comment_declares(
    #[case] comment: &str,
    #[case] parameters: &str,
    #[case] body: &str,
    #[case] declaration: &str,
) {
    let code = format!("{comment}\nimpl Solution {{ pub fn f({parameters}) -> i32 {{ {body} }} }}");
    let (_, adapter) = file(&bind(Clues { code: &code, ..NONE }).unwrap(), &code).unwrap();
    assert!(adapter.contains(declaration), "{adapter}");
}

/// Whatever the damage, the judge can read back the case of the adapter, and sees that it is unfinished.
#[test]
fn a_damaged_text_gives_no_adapter_or_an_unfinished_one() {
    let texts: Vec<&str> = UNKNOWN_APIS.split("//- ").skip(1).collect();
    let mut adapters = 0;
    for seed in 0..300 {
        let random = &mut Random::new(seed);
        let mut damaged: Vec<char> = texts[random.below(texts.len())].chars().collect();
        let start = random.below(damaged.len());
        let end = damaged.len().min(start + random.below(10));
        let stray = damaged[random.below(damaged.len())];
        damaged.splice(start..end, [stray]);
        let damaged: String = damaged.into_iter().collect();
        let code_start = ["/*", "//", "impl"].iter().filter_map(|mark| damaged.find(mark)).min();
        let (statement, code) = damaged.split_at(code_start.unwrap_or(0));
        let Ok(binding) = bind(Clues { code, statement, ..NONE }) else { continue };
        if let Some((_, adapter)) = file(&binding, code) {
            assert!(own_adapter::first_gap(&adapter).is_some(), "seed {seed}\n{adapter}");
            assert!(own_adapter::case(&adapter).is_some(), "seed {seed}\n{adapter}");
            adapters += 1;
        }
    }
    assert!(adapters > 100, "{adapters}");
}
