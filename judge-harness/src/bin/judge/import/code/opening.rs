//! Puts the user's opening lines, such as their usual imports, at the top of a LeetCode solution.

use super::clean;
use crate::problem::is_binding;
use crate::rust::items::{self, Item};
use crate::rust::{Edit, Edited, SourceFile, imports};
use judge_harness::Fault;

/// Returns the lines, if they can stand above any solution.
pub fn checked(opening: &str) -> Result<String, Fault> {
    let opening = clean(opening)?;
    let tokens = items::code(&opening)?;
    let is_solution = |item: &&Item<'_>| {
        is_binding(item) || item.starts_with("fn main") || item.starts_with("impl Solution")
    };
    if let Some(item) = items::items(&tokens).iter().find(is_solution) {
        let cause = "this is part of a solution; keep here only the lines that go above one, \
                     such as imports";
        return Err(Fault::new(cause).after(&opening[..item.span.start]));
    }
    Ok(opening)
}

/// Returns `main` with `opening` before its first item. A name that `main` imports or defines is left
/// out of the opening, since it would not compile twice.
pub fn prepend(opening: &str, main: &str) -> Result<String, Fault> {
    let tokens = items::code(main)?;
    let items = items::items(&tokens);
    let mut taken: Vec<&str> = items.iter().filter_map(Item::name).collect();
    taken.extend(items.iter().flat_map(imports::of).map(|import| import.name));
    // The binding line brings these in.
    taken.extend(["ListNode", "NestedInteger", "TreeNode"]);
    taken.retain(|&name| name != "*" && name != "_");

    let opening = without_names(opening, &taken)?;
    if opening.trim().is_empty() {
        return Ok(main.to_owned());
    }
    // Inner attributes and `//!` must stay first.
    let header_end =
        items.iter().take_while(|item| item.is_inner()).last().map(|item| item.span.end);
    Ok(match header_end.map(|end| main.split_at(end)) {
        Some((header, rest)) => format!("{header}\n\n{}\n\n{}", opening.trim(), rest.trim_start()),
        None => format!("{}\n\n{}", opening.trim(), main.trim_start()),
    })
}

fn without_names(code: &str, names: &[&str]) -> Result<String, Fault> {
    let tokens = items::code(code)?;
    let mut edits = Vec::new();
    for item in items::items(&tokens) {
        let cut_item = Edit::Cut(item.span.clone());
        let mut clashes = imports::of(&item);
        clashes.retain(|import| names.contains(&import.name));
        if !clashes.is_empty() {
            let is_clash = |anchor| clashes.iter().any(|import| import.anchor == anchor);
            edits.extend(imports::cut(&item, cut_item, &is_clash));
        } else if item.name().is_some_and(|name| names.contains(&name)) {
            edits.push(cut_item);
        }
    }
    Ok(Edited::from(SourceFile::new("", code)).apply(edits).text)
}

#[cfg(test)]
mod tests {
    use super::{checked, prepend};
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    #[rstest]
    #[case("use a::*;\n", "use b::*;\n", "use a::*;\n\nuse b::*;\n")]
    #[case("use a::{B, C};", "use a::B;\n", "use a::C;\n\nuse a::B;\n")]
    #[case(
        "use a::B;\nconst M: u8 = 1;",
        "struct B;\nconst M: u8 = 2;",
        "struct B;\nconst M: u8 = 2;"
    )]
    #[case("use a::B;", "//! Idea.\nfn f() {}\n", "//! Idea.\n\nuse a::B;\n\nfn f() {}\n")]
    fn goes_first_without_a_clash(#[case] opening: &str, #[case] main: &str, #[case] both: &str) {
        assert_eq!(prepend(opening, main).unwrap(), both);
    }

    #[rstest]
    #[case("use a::B;\nimpl Solution {}", "2:1: this is part of a solution")]
    #[case("use a::{B;", "1:8: this `{` has no partner")]
    fn a_fault_has_its_place(#[case] opening: &str, #[case] message: &str) {
        let fault = checked(opening).unwrap_err().to_string();
        assert!(fault.starts_with(message), "{fault}");
    }

    #[test]
    fn a_damaged_opening_gives_a_fault_or_keeps_the_solution() {
        let whole = "#![allow(unused)]\nuse a::{B, c::{self, D as É}};\nconst M: u8 = 1; // 模";
        let characters: Vec<char> = whole.chars().collect();
        let main = "use a::{B, D};\nconst M: u8 = 2;\n";
        for seed in 0..5000 {
            let random = &mut judge_harness::Random::new(seed);
            let mut damaged = characters.clone();
            let start = random.below(damaged.len());
            let end = damaged.len().min(start + random.below(9));
            damaged.splice(start..end, [characters[random.below(characters.len())]]);
            if let Ok(opening) = checked(&damaged.into_iter().collect::<String>()) {
                assert!(prepend(&opening, main).unwrap().ends_with(main), "seed {seed}");
            }
        }
    }
}
