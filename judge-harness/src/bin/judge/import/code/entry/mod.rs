//! Finds the entry point, which is the function or the class that the site calls.
//!
//! A finished solution has helpers too. So `candidate.rs` lists all that the site might call, and
//! this file chooses among them. `adapter.rs` then chooses how the judge calls the entry point.

mod adapter;
mod candidate;

use crate::problem::{Binding, ProblemKind};
use crate::rust::{items, outline};
use adapter::best_binding;
use candidate::EntryCandidate;
use judge_harness::Fault;
use judge_harness::text::{clip, same_name};

/// What is known about a problem when its entry point is chosen.
#[derive(Clone, Copy)]
pub struct Clues<'a> {
    pub code: &'a str,
    /// This is empty if there is no statement.
    pub statement: &'a str,
    /// The problem's name without its number, such as `two-sum`.
    pub slug: &'a str,
    /// The function or class that the user named with `--entry`.
    pub entry: Option<&'a str>,
}

/// Returns the binding of the entry point.
pub fn bind(clues: Clues<'_>) -> Result<Binding, Fault> {
    let tokens = items::code(clues.code)?;
    let mut items = items::items(&tokens);
    items.retain(|item| !item.is_off() && !item.starts_with("fn main"));
    let methods = outline::methods(&items);
    let mut candidates = candidate::find_all(&methods, &items, clues.statement);
    if candidates.is_empty() {
        return Err(Fault::new(
            "this has no `impl Solution` with a function in it, and no class with a `fn new`; \
             choose Rust in the site's editor, and copy all of its code \
             (for a whole program, add `--stdio`)",
        ));
    }
    if let Some(entry) = clues.entry {
        keep_named(&mut candidates, entry.trim_start_matches("Solution::"))?;
    }
    keep_likeliest(&mut candidates, clues);
    match candidates.as_slice() {
        [entry] => Ok(best_binding(entry, clues)?.binding),
        _ => Err(Fault::new(format!(
            "the site may call any of {}; name the right one with `--entry`",
            quoted_names(&candidates)
        ))),
    }
}

fn keep_named(candidates: &mut Vec<EntryCandidate<'_>>, entry: &str) -> Result<(), Fault> {
    let all_names = quoted_names(candidates);
    candidates.retain(|candidate| same_name(candidate.name, entry));
    if candidates.is_empty() {
        return Err(Fault::new(format!("`--entry {}` names none of {all_names}", clip(entry, 40))));
    }
    Ok(())
}

/// Applies the preferences in order. A later one only breaks the ties of the earlier ones.
fn keep_likeliest(candidates: &mut Vec<EntryCandidate<'_>>, clues: Clues<'_>) {
    // This is `None`, the lowest score, for a candidate that the judge cannot call.
    let examples_read = |candidate: &EntryCandidate<'_>| {
        best_binding(candidate, clues).ok().map(|best| best.examples_read)
    };
    let problem_name = clues.slug.replace('-', "");

    // A class wins over a function only if the examples call its methods.
    keep_best(candidates, |candidate| match candidate.kind {
        ProblemKind::Class => examples_read(candidate).unwrap_or(0),
        _ => 0,
    });
    keep_best(candidates, |candidate| candidate.kind == ProblemKind::Function);
    keep_best(candidates, |candidate| !candidate.is_used);
    keep_best(candidates, EntryCandidate::is_public_function);
    keep_best(candidates, examples_read);
    keep_best(candidates, |candidate| same_name(candidate.name, &problem_name));
}

/// Keeps the candidates that have the highest score. As a score, `true` is higher than `false`.
fn keep_best<'a, S: Ord>(
    candidates: &mut Vec<EntryCandidate<'a>>,
    score: impl Fn(&EntryCandidate<'a>) -> S,
) {
    if let Some(best) = candidates.iter().map(&score).max() {
        candidates.retain(|candidate| score(candidate) == best);
    }
}

fn quoted_names(candidates: &[EntryCandidate<'_>]) -> String {
    let names: Vec<String> =
        candidates.iter().map(|candidate| format!("`{}`", candidate.name)).collect();
    names.join(", ")
}

#[cfg(test)]
mod tests {
    use super::{Clues, bind};
    use crate::import::code::binding_line;
    use rstest::rstest;

    const ONE_NUMBER: &str = "Input: n = 1\nOutput: 2";
    const NONE: Clues<'_> = Clues { code: "", statement: "", slug: "", entry: None };

    fn bound(clues: Clues<'_>) -> String {
        let text = match bind(clues) {
            Ok(binding) => binding_line::target(&binding) + &binding.adapter_option(),
            Err(fault) => fault.to_string(),
        };
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[rstest]
    #[case::not_called(
        "pub fn a(n: i32) { Self::a(n) } pub fn b() { Solution::a(1) }",
        NONE,
        "b()"
    )]
    #[case::public("fn a() {} pub fn b() {}", NONE, "b()")]
    #[case::calling_each_other("fn a() { Self::b() } pub fn b() { Self::a() }", NONE, "b()")]
    #[case::beside_a_constructor("fn new() -> Self {} fn a(&self) {} pub fn b() {}", NONE, "b()")]
    #[case::no_test("#[cfg(test)] pub fn a() {} fn b() {}", NONE, "b()")]
    #[case::fits_the_examples("fn a() {} fn b(n: i32) -> i32 {}", Clues { statement: ONE_NUMBER, ..NONE }, "b(n: i32) -> i32")]
    #[case::named_like_the_problem("fn a() {} fn b_c() {}", Clues { slug: "b-c", ..NONE }, "b_c()")]
    #[case::named_by_the_user("fn a() {} pub fn b() { Self::a() }", Clues { entry: Some("a"), ..NONE }, "a()")]
    fn finds_the_function_that_the_site_calls(
        #[case] functions: &str,
        #[case] clues: Clues<'_>,
        #[case] entry: &str,
    ) {
        let code = format!(
            "struct Heap; impl Heap {{ fn new() -> Self {{}} fn pop(&self) {{}} }}\n\
             impl Solution {{ {functions} }} fn main() {{ Solution::b(); }}"
        );
        assert_eq!(bound(Clues { code: &code, ..clues }), format!("Solution::{entry}"));
    }

    #[rstest]
    #[case("", "Jar { new(), put(n: i32), is_full() -> bool, }")]
    #[case("void put(int n) adds to the Jar.", "Jar { new(), put(n: i32), }")]
    fn finds_a_class_among_its_helpers(#[case] statement: &str, #[case] class: &str) {
        let code = "struct Lid; impl Lid { fn new() -> Lid {} fn turn(&self) {} } struct Jar(Lid);
            impl Jar { fn put(&mut self, n: i32) { self.is_full(); self.lid() } fn new() -> Self {}
                fn is_full(&self) -> bool {} fn lid(&self) -> &Lid { &self.0 } fn size() -> i32 {} }";
        assert_eq!(bound(Clues { code, statement, ..NONE }), class);
    }

    #[rstest]
    #[case("", true)]
    #[case("Input: [1,1]\nOutput: 1, nums = [1,_]", true)]
    #[case("Input: [1,1]\nOutput: 2\nExplanation: 1 + 1 = 2.", false)]
    fn the_examples_say_whether_a_number_is_a_length(
        #[case] statement: &str,
        #[case] is_length: bool,
    ) {
        let code = "impl Solution { pub fn f(nums: &mut Vec<i32>) -> i32 {} }";
        assert_eq!(bound(Clues { code, statement, ..NONE }).ends_with("with_length"), is_length);
    }

    #[rstest]
    #[case(
        "impl Solution { fn a() {} fn b() {} }",
        None,
        "the site may call any of `a`, `b`; name"
    )]
    #[case("impl Solution { fn a() {} }", Some("z"), "`--entry z` names none of `a`")]
    #[case("class Solution { int f() {} };", None, "this has no `impl Solution`")]
    #[case(
        "impl Solution {\n pub fn a(r: &Reader) {}\n fn b() { 0; } } struct Reader;",
        None,
        "2:9: the judge cannot read or write the `&Reader` of `a`"
    )]
    #[case(
        "impl Solution { fn a(a:u8,b:u8,c:u8,d:u8,e:u8,f:u8,g:u8,h:u8,i:u8) {} }",
        None,
        "1:20: `a` has more than the 8"
    )]
    fn says_why_it_cannot(#[case] code: &str, #[case] entry: Option<&str>, #[case] fault: &str) {
        let found = bound(Clues { code, entry, ..NONE });
        assert!(found.starts_with(fault), "{found}");
    }
}
