//! Turns the starter of a function or a class into a crate's `src/main.rs`.

use super::{binding_line, imports};
use crate::paste;
use crate::problem::{Binding, ProblemKind, is_binding};
use crate::rust::items::{Item, starts_with};
use crate::rust::lexer::TokenKind;
use crate::rust::outline::Method;
use crate::rust::{Edit, Edited, SourceFile, items, outline};
use crate::site::driver;
use crate::site::driver::SiteDriver;
use judge_harness::Fault;

/// Adds what the code needs to compile, and the binding line after it. An item that is in the way
/// is commented out, and never deleted.
pub fn main_rs(code: &str, binding: &Binding, has_checker: bool) -> Result<String, Fault> {
    let tokens = items::code(code)?;
    let mut items = items::items(&tokens);
    let mut edits = Vec::new();

    // A starter may end in a doc comment, and the binding line after it cannot have one.
    if let Some(ending) = items.pop_if(|item| item.tokens.is_empty()) {
        for attribute in &ending.attributes {
            if attribute[0].kind == TokenKind::OuterDoc {
                edits.push(paste::as_plain_comment(&attribute[0]));
            }
        }
    }
    let conflicting = conflicting_items(&items);
    items.retain(|item| conflicting.iter().all(|other| other.span != item.span));

    let imports = imports::missing(&items, binding);
    if !imports.is_empty()
        && let Some(first) = items.iter().find(|item| !item.is_inner())
    {
        edits.push(insert_before(code, first, &imports));
    }
    if binding.kind == ProblemKind::Function
        && !items.iter().any(|item| item.starts_with("struct Solution"))
        && let Some(first_impl) = items.iter().find(|item| outline::owner(item) == Some("Solution"))
    {
        edits.push(insert_before(code, first_impl, "struct Solution;\n"));
    }
    // The site describes a hidden API in a doc comment that belongs to no item, and clippy warns of it.
    for attribute in items.iter().flat_map(|item| &item.attributes) {
        let comment = &attribute[0];
        let after = &code[comment.start + comment.text.len()..];
        if comment.kind == TokenKind::OuterDoc
            && comment.text.starts_with("/**")
            && after.starts_with("\n\n")
        {
            edits.push(paste::as_plain_comment(comment));
        }
    }
    edits.extend(conflicting.iter().map(|item| comment_out(code, item)));
    edits.extend(fill_empty_bodies(code, &outline::methods(&items)));

    let edited = Edited::from(SourceFile::new("", code)).apply(edits);
    Ok(format!("{}\n{}", edited.text, binding_line::of_call(binding, has_checker)))
}

/// Returns the items that would not compile in the new crate. These are copies of the site's types
/// such as `ListNode`, an old binding line, and imports from the solution's old project.
fn conflicting_items<'a>(items: &[Item<'a>]) -> Vec<Item<'a>> {
    let copies =
        driver::copies(items, SiteDriver::WithoutSolution).into_iter().map(|copy| copy.item);
    let others = items.iter().filter(|item| is_binding(item) || imports_from_old_project(item));
    copies.chain(others.cloned()).collect()
}

/// Returns whether the item is like `use super::*;` or `use crate::util::ListNode;`.
fn imports_from_old_project(item: &Item<'_>) -> bool {
    let names_site_type = |index: usize| {
        let name = item.tokens[index].text;
        let path_goes_on = starts_with(&item.tokens[index + 1..], ":");
        (name == "Solution" || driver::is_type(name)) && !path_goes_on
    };
    item.starts_with("use super")
        || (item.starts_with("use") && (0..item.tokens.len()).any(names_site_type))
}

/// Inserts lines above an item, with a blank line on each side of them.
fn insert_before(code: &str, item: &Item<'_>, lines: &str) -> Edit {
    let start = item.span.start;
    let gap = if start == 0 || code[..start].ends_with("\n\n") { "" } else { "\n" };
    Edit::insert(start, format!("{gap}{lines}\n"))
}

fn comment_out(code: &str, item: &Item<'_>) -> Edit {
    let mut comment = format!("// {}", code[item.span.clone()].replace('\n', "\n// "));
    let is_last_on_line = code[item.span.end..].trim_start_matches(' ').starts_with('\n');
    if !is_last_on_line {
        comment.push('\n');
    }
    Edit::Replace(item.span.clone(), comment)
}

/// Puts `todo!()` into each empty body. A finished solution is left alone, because its empty
/// methods are meant to do nothing.
fn fill_empty_bodies(code: &str, methods: &[Method<'_>]) -> Vec<Edit> {
    let empty: Vec<&Method<'_>> = methods.iter().filter(|method| method.is_empty()).collect();
    let is_unfinished =
        empty.len() == methods.len() || empty.iter().any(|method| method.function.answer != "()");
    if !is_unfinished {
        return Vec::new();
    }
    empty.into_iter().map(|method| insert_todo(code, method)).collect()
}

fn insert_todo(code: &str, method: &Method<'_>) -> Edit {
    let line = code[..method.start].rsplit('\n').next().unwrap_or_default();
    let indent = &line[..line.len() - line.trim_start().len()];
    let closing_brace = method.body[1].start;
    let after_comments = code[..closing_brace].trim_end().len();
    Edit::Replace(after_comments..closing_brace, format!("\n{indent}    todo!()\n{indent}"))
}

#[cfg(test)]
mod tests {
    use super::main_rs;
    use crate::import::code::entry::Clues;
    use crate::import::code::{clean, entry};
    use judge_harness::{Fault, Random};
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    const FINISHED: &str = include_str!("../../../../../tests/starters/finished.starter.txt");

    fn main_of(starter: &str) -> Result<String, Fault> {
        let code = &clean(starter)?;
        main_rs(code, &entry::bind(Clues { code, statement: "", slug: "", entry: None })?, false)
    }

    #[rstest]
    #[case(
        include_str!("../../../../../tests/starters/class.starter.txt"),
        include_str!("../../../../../tests/starters/class.main.txt")
    )]
    #[case(FINISHED, include_str!("../../../../../tests/starters/finished.main.txt"))]
    fn adds_what_is_missing_and_loses_nothing(#[case] starter: &str, #[case] main: &str) {
        assert_eq!(main_of(starter).unwrap(), main);
    }

    #[rstest]
    #[case("fn a() { use std::rc::Rc; { Rc::new(1); } }", false)]
    #[case("fn a() { use std::rc::Rc; } fn b() { Rc::new(1); }", true)]
    #[case("fn b() { Rc::new(1); } use std::rc::*;", false)]
    fn an_import_counts_only_in_its_own_block(#[case] helpers: &str, #[case] is_added: bool) {
        let main = main_of(&format!("impl Solution {{ fn f() {{}} }} {helpers}")).unwrap();
        assert_eq!(main.starts_with("use std::rc::Rc;"), is_added);
    }

    #[rstest]
    #[case("/** API */\n\n", "struct Solution;\n\n/* API */\n\nimpl")]
    #[case("/** Mine */\n", "struct Solution;\n\n/** Mine */\nimpl")]
    fn a_doc_comment_that_stands_alone_becomes_plain(#[case] comment: &str, #[case] start: &str) {
        let main = main_of(&format!("{comment}impl Solution {{ fn f() {{}} }}")).unwrap();
        assert!(main.starts_with(start), "{main}");
    }

    #[test]
    fn a_damaged_starter_gives_a_fault_or_a_bound_crate() {
        let characters: Vec<char> = FINISHED.chars().collect();
        for seed in 0..3000 {
            let random = &mut Random::new(seed);
            let mut damaged = characters.clone();
            let start = random.below(damaged.len());
            let end = damaged.len().min(start + random.below(30));
            damaged.splice(start..end, [characters[random.below(characters.len())]]);
            let damaged: String = damaged.into_iter().collect();
            if let Ok(main) = main_of(&damaged) {
                assert!(main.contains("\njudge_harness::judge!("), "seed {seed}");
            }
        }
    }
}
