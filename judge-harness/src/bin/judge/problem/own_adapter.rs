//! Reads what the judge can tell from a crate's `src/adapter.rs` without compiling it.

use crate::rust::lexer::Token;
use crate::rust::{FnSignature, trees};
use judge_harness::Fault;
use judge_harness::notation::Signature;
use judge_harness::text::same_name;

/// How the message starts in each `todo!` that `judge new` leaves in an adapter.
pub const GAP_OPENING: &str = "\"fill in:";

/// Points to the first `todo!` of `judge new` that is still there.
pub fn first_gap(source: &str) -> Option<Fault> {
    let tokens = trees::code(source).ok()?;
    let is_gap = |call: &&[Token<'_>]| {
        trees::starts_with(call, "todo ! (") && call[3].text.starts_with(GAP_OPENING)
    };
    let gap = tokens.windows(4).find(is_gap)?;
    let cause = "the adapter is not finished, so nothing can be judged; replace each `todo!` in it";
    Some(Fault::new(cause).after(&source[..gap[0].start]))
}

/// The arguments and the answer of a case. They are known if the adapter has a closure such as
/// `move |weight: i32| -> i32 { … }`, whose parameters are those that `Solver::new` names.
pub fn case(source: &str) -> Option<Signature> {
    let tokens = trees::code(source).ok()?;
    let tails = || (0..tokens.len()).map(|start| &tokens[start..]);
    let call = tails().find(|tail| trees::starts_with(tail, "Solver : : new ("))?;
    let arguments = trees::inside(call);
    let list = &arguments[arguments.iter().rposition(|token| token.text == "[")?..];
    let names: Vec<&str> = trees::split_at_commas(trees::inside(list))
        .iter()
        .filter_map(|name| Some(name.first()?.text.trim_matches('"')))
        .collect();

    let closures = tails().filter(|tail| trees::starts_with(tail, "move |"));
    let mut case =
        closures.filter_map(|tail| closure_signature(source, &tail[2..])).find(|closure| {
            let mut pairs = closure.parameters.iter().zip(&names);
            closure.parameters.len() == names.len()
                && pairs.all(|((own, _), name)| same_name(own, name))
        })?;
    for ((own, _), name) in case.parameters.iter_mut().zip(names) {
        name.clone_into(own);
    }
    Some(case)
}

/// Reads `a: i32| -> i32 {`, which is a closure after its first bar.
fn closure_signature(source: &str, tokens: &[Token<'_>]) -> Option<Signature> {
    let (parameters, rest) = tokens.split_at(trees::position(tokens, "|")?);
    if parameters.is_empty() || !trees::starts_with(rest, "| - >") {
        return None;
    }
    let answer = trees::until(&rest[1..], "{");
    let header =
        format!("case({}) {}", &source[trees::span(parameters)], &source[trees::span(answer)]);
    Some(FnSignature::read(&trees::code(&header).ok()?, false, &[])?.signature())
}

#[cfg(test)]
mod tests {
    use super::{case, first_gap};
    use judge_harness::notation::Layout;
    use rstest::rstest;

    #[rstest]
    #[case(r#"let f = move |top_left: Vec<i32>, k: i32| -> bool { g() }; Solver::new(f, &["topLeft", "k"])"#, Some("topLeft k"))]
    #[case(r#"Solver::new(move |k: i32| -> i32 { g([k]) }, &["k",],)"#, Some("k"))]
    #[case::no_answer_type(r#"Solver::new(move |k: i32| g(k), &["k"])"#, None)]
    #[case::another_closure(r#"let g = move |n: i32| -> i32 { n }; Solver::new(f, &["k"])"#, None)]
    #[case::no_names("Solver::new(move |k: i32| -> i32 { k }, NAMES)", None)]
    fn reads_the_case_only_where_it_is_plain(#[case] source: &str, #[case] names: Option<&str>) {
        let found = case(source).map(|case| Layout::Function(case).names().join(" "));
        assert_eq!(found.as_deref(), names);
    }

    #[test]
    fn only_a_todo_of_new_is_a_gap() {
        let finished = "// todo!(\"fill in: a\")\nfn unused() { todo!() }\n";
        assert_eq!(first_gap(finished), None);
        let gap = first_gap(&format!("{finished}fn f() {{ todo!(\"fill in: b\") }}")).unwrap();
        assert!(gap.to_string().starts_with("3:10: "), "{gap}");
    }
}
