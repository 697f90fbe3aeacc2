//! Makes a starter of a solution. Only what the `judge!` line needs is left, so that nothing gives
//! the idea away.

use super::imports;
use crate::problem::{Binding, ProblemKind, is_binding};
use crate::rust::items::{self, Item};
use crate::rust::lexer::{Token, TokenKind};
use crate::rust::outline::{self, Method};
use crate::rust::{self, Edit, Edited, FnSignature, SourceFile, trees};
use judge_harness::Fault;

/// In an opening essay, what comes before this describes the problem.
const IDEA: &str = "//! **Idea.**";
/// How the comments start in which the site describes its types and its hidden APIs.
const SITE_COMMENTS: [&str; 5] =
    ["Definition for ", "Forward declaration of ", "The API ", "The knows API ", "This is the "];

/// The starter of a function or a class. `adapter` is the text of the crate's own adapter, if any.
pub fn call(solution: &str, binding: &Binding, adapter: &str) -> Result<String, Fault> {
    let tokens = items::code(solution)?;
    let items = items::items(&tokens);
    let stub = stub(solution, &items, binding)?;
    let needed = needed_items(solution, &items, &binding.owner, &format!("{stub}{adapter}"));
    let missing =
        imports::missing(&items::items(&items::code(&format!("{needed}{stub}"))?), binding);
    let allowed = items.iter().filter(|item| item.starts_with("# ! [ allow"));
    let allowed: Vec<&str> = allowed.map(|item| &solution[item.span.clone()]).collect();
    Ok(paragraphs(&[
        description(solution),
        &allowed.join("\n"),
        &site_comments(solution, &tokens),
        &format!("{missing}{needed}"),
        &stub,
        &binding_line(solution, &items),
    ]))
}

/// The starter of a stdin program: `template`, with the solution's `judge!` line.
pub fn program(solution: &str, binding: &Binding, template: &str) -> Result<String, Fault> {
    let tokens = items::code(solution)?;
    let items = items::items(&tokens);
    let template_tokens = items::code(template)?;
    let template_items = items::items(&template_tokens);
    let cuts = template_items.iter().filter(|item| is_binding(item));
    let cuts = cuts.map(|item| Edit::Cut(item.span.clone())).collect();
    let code = Edited::from(SourceFile::new("", template)).apply(cuts).text;

    let mut timed = String::new();
    if binding.target.is_some() {
        timed = stub(solution, &items, binding)?;
        let declaration = format!("struct {};\n", binding.owner);
        let is_declared = template_items.iter().any(|item| item.name() == Some(&binding.owner));
        let note = "// `judge bench` times this function, so call it from `main`.\n";
        let opening = if is_declared { note.to_owned() } else { format!("{note}{declaration}") };
        timed = timed.replacen(&declaration, &opening, 1);
        let whole = format!("{code}{timed}");
        timed.insert_str(0, &imports::missing(&items::items(&items::code(&whole)?), binding));
    }
    // The user's own starter may open with two such lines.
    let heading = Some(heading(solution)).filter(|heading| !template.starts_with(heading));
    let opening = paragraphs(&[heading.unwrap_or_default(), description(solution)]);
    Ok(paragraphs(&[&opening, &code, &timed, &binding_line(solution, &items)]))
}

/// Whether the code has nothing but imports, empty types, and methods that are `todo!()`.
pub fn is_blank(code: &str) -> bool {
    let tokens = items::code(code).unwrap_or_default();
    let is_todo = |member: &Item<'_>| {
        let body = items::inside(&member.tokens[member.header().len()..]);
        body.len() == 4 && items::starts_with(body, "todo ! ( )")
    };
    items::items(&tokens).iter().all(|item| {
        let is_empty_type = item.starts_with("struct") && item.tokens.len() <= 4;
        let is_unwritten = item.starts_with("impl") && item.members().iter().all(is_todo);
        item.is_inner()
            || item.starts_with("use")
            || is_binding(item)
            || is_empty_type
            || is_unwritten
    })
}

fn paragraphs(parts: &[&str]) -> String {
    let parts = parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join("\n\n") + "\n"
}

/// The line with the macro's whole path, so that it needs no import.
fn binding_line(solution: &str, items: &[Item<'_>]) -> String {
    let Some(item) = items.iter().find(|item| is_binding(item)) else { return String::new() };
    let path = if item.starts_with("judge_harness") { "" } else { "judge_harness::" };
    format!("{path}{}", &solution[items::span(item.tokens)])
}

/// The two comments with which `listen` opens a program: the problem's title, and its URL.
fn heading(solution: &str) -> &str {
    let mut lines = solution.split_inclusive('\n');
    match (lines.next(), lines.next()) {
        (Some(title), Some(url)) if title.starts_with("// ") && url.starts_with("// http") => {
            &solution[..title.len() + url.len()]
        }
        _ => "",
    }
}

fn description(solution: &str) -> &str {
    let before_idea = solution.split_once(IDEA).map_or("", |(before, _)| before);
    let is_essay = before_idea.lines().all(|line| line.starts_with("//!"));
    if is_essay { before_idea.trim_end().trim_end_matches("//!") } else { "" }
}

/// The site's comments above the first `impl`.
fn site_comments(solution: &str, tokens: &[Token<'_>]) -> String {
    let end = trees::position(tokens, "impl").map_or(0, |at| tokens[at].start);
    let mut comments = Vec::new();
    let mut lines = solution[..end].split_inclusive('\n').peekable();
    while let Some(first) = lines.next() {
        let mut comment = first.to_owned();
        if first.starts_with("/*") {
            while !comment.contains("*/")
                && let Some(line) = lines.next()
            {
                comment += line;
            }
            // A doc comment needs an item after it.
            comment = comment.replacen("/**", "/*", 1);
            comment.truncate(comment.find("*/").map_or(0, |close| close + 2));
        } else if first.starts_with("// ") {
            while let Some(line) =
                lines.next_if(|line| line.starts_with("//") && !line.starts_with("///"))
            {
                comment += line;
            }
        } else {
            continue;
        }
        let words = comment.trim_start_matches(['/', '*', ' ', '\n']);
        if SITE_COMMENTS.iter().any(|start| words.starts_with(start)) {
            comments.push(comment.trim_end().to_owned());
        }
    }
    comments.join("\n\n")
}

/// The bound type, with a `todo!()` in each bound function.
fn stub(solution: &str, items: &[Item<'_>], binding: &Binding) -> Result<String, Fault> {
    let owner = &binding.owner;
    let mut methods = outline::methods(items);
    methods.retain(|method| method.owner == owner);
    let written = |name: &str| methods.iter().find(|method| method.function.name == name);

    let mut functions = binding.functions.clone();
    if functions.is_empty() {
        let name = binding.target.as_deref().and_then(|target| target.rsplit(':').next());
        let method = name.and_then(|name| written(name.trim())).ok_or_else(|| {
            Fault::new(
                "the bound function is not in this file, so its types are unknown; write them in \
                 the `judge!` line, like `Solution::add(a: i32, b: i32) -> i32`",
            )
        })?;
        functions.push(method.function.clone());
    }
    let is_class = binding.kind == ProblemKind::Class;
    let mut bodies = Vec::new();
    for function in functions {
        let header = if is_class {
            let method = written(&function.name);
            method_header(function, method.is_none_or(|method| takes_mut_self(solution, method)))
        } else {
            format!("pub {}fn {function}", if function.is_unsafe { "unsafe " } else { "" })
        };
        bodies.push(format!("    {header} {{\n        todo!()\n    }}\n"));
    }
    let fields = if is_class { " {}" } else { ";" };
    Ok(format!("struct {owner}{fields}\n\nimpl {owner} {{\n{}}}\n", bodies.join("\n")))
}

fn method_header(function: FnSignature, is_mutating: bool) -> String {
    if function.name == "new" {
        return format!("fn {}", FnSignature { answer: "Self".to_owned(), ..function });
    }
    let header = format!("fn {}", FnSignature { takes_self: true, ..function });
    if is_mutating { header.replacen("&self", "&mut self", 1) } else { header }
}

fn takes_mut_self(solution: &str, method: &Method<'_>) -> bool {
    solution[method.start..method.body[0].start].contains("mut self")
}

/// The solution's definitions and imports of the types that `users` names, such as the type of a
/// hidden API. Imports from `judge_harness::site` stay too.
fn needed_items(solution: &str, items: &[Item<'_>], owner: &str, users: &str) -> String {
    let user_tokens = items::code(users).unwrap_or_default();
    let is_type = |token: &&Token<'_>| {
        token.kind == TokenKind::Word && token.text.starts_with(char::is_uppercase)
    };
    let mut names: Vec<&str> = user_tokens.iter().filter(is_type).map(|token| token.text).collect();
    names.retain(|&name| name != owner);

    let mut needed = String::new();
    for import in items.iter().filter(|item| item.starts_with("use")).flat_map(rust::imports::of) {
        let path: Vec<&str> = import.segments.iter().map(|segment| segment.text).collect();
        if path.starts_with(&["judge_harness", "site"]) || names.contains(&import.name) {
            let rename =
                if import.renames() { format!(" as {}", import.name) } else { String::new() };
            needed += &format!("use {}{rename};\n", path.join("::"));
            // The path may lead into a module of the crate.
            names.extend(path.iter().find(|segment| !matches!(**segment, "crate" | "self")));
        }
    }
    for item in items {
        if item.name().or_else(|| outline::owner(item)).is_some_and(|name| names.contains(&name)) {
            needed += &format!("\n{}\n", &solution[item.span.clone()]);
        }
    }
    needed
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_harness::Random;
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    const TREE: &str = "//! 1. Title\n//!\n//! **Idea.** Secret.\n#![allow(non_snake_case)]
// Definition for a tree.\n// struct TreeNode;\nuse std::{cell::RefCell, collections::HashMap, rc::Rc};
mod secret;\n\n// Secret.\nstruct Solution;\nimpl Solution {\n/// Secret.
pub fn f(mut root: Rc<RefCell<TreeNode>>) -> i32 { 1 }\nfn secret() {} }\njudge!(Solution::f, checker);";

    fn starter_of(solution: &str) -> Result<String, Fault> {
        let binding = Binding::read(solution)?.ok_or_else(Binding::missing)?;
        match binding.kind {
            ProblemKind::Stdin => program(solution, &binding, "fn main() {}\njudge!(main);\n"),
            _ => call(solution, &binding, ""),
        }
    }

    #[rstest]
    #[case(
        TREE,
        "//! 1. Title #![allow(non_snake_case)] // Definition for a tree. // struct TreeNode; \
         use std::cell::RefCell; use std::rc::Rc; struct Solution; impl Solution { \
         pub fn f(root: Rc<RefCell<TreeNode>>) -> i32 { todo!() } } judge!(Solution::f, checker);"
    )]
    #[case(
        "//! Secret.\nstruct C { a: u8 } impl C { fn get(&self) -> u8 { 1 } fn set(&mut self, a: u8) {} } \
         judge!(C { new(a: u8), get() -> u8, set(a: u8) });",
        "struct C {} impl C { fn new(a: u8) -> Self { todo!() } fn get(&self) -> u8 { todo!() } \
         fn set(&mut self, a: u8) { todo!() } } judge!(C { new(a: u8), get() -> u8, set(a: u8) });"
    )]
    #[case(
        "/**\n * Forward declaration of g.\n */\nimpl S {} mod api; mod secret; use api::Api; \
         judge!(unsafe S::f(&self, api: &Api), adapter);",
        "/* * Forward declaration of g. */ use api::Api; mod api; struct S; impl S { \
         pub unsafe fn f(&self, api: &Api) { todo!() } } judge!(unsafe S::f(&self, api: &Api), adapter);"
    )]
    #[case(
        "fn main() { secret() } judge!(main, interactor);",
        "fn main() {} judge!(main, interactor);"
    )]
    #[case(
        "// A. Title\n// https://a.test/a\n// Secret.\nfn main() { secret() } judge!(main);",
        "// A. Title // https://a.test/a fn main() {} judge!(main);"
    )]
    #[case(
        "fn main() { secret() } judge!(main, S::f(a: u8));",
        "fn main() {} // `judge bench` times this function, so call it from `main`. struct S; \
         impl S { pub fn f(a: u8) { todo!() } } judge!(main, S::f(a: u8));"
    )]
    fn only_the_signatures_are_left(#[case] solution: &str, #[case] expected: &str) {
        let starter = starter_of(solution).unwrap();
        assert_eq!(
            starter.split_whitespace().collect::<Vec<_>>().join(" "),
            expected.replace("judge!", "judge_harness::judge!")
        );
        assert!(!is_blank(solution));
    }

    #[test]
    fn a_starter_is_blank() {
        assert!(is_blank(&starter_of(TREE).unwrap()));
    }

    #[test]
    fn a_damaged_solution_gives_a_fault_or_a_bound_starter() {
        let random = &mut Random::new(1);
        for _ in 0..3000 {
            let mut damaged = TREE.as_bytes().to_vec();
            for _ in 0..2 {
                damaged[random.below(TREE.len())] = damaged[random.below(TREE.len())];
            }
            let damaged = String::from_utf8_lossy(&damaged);
            if let Ok(starter) = starter_of(&damaged) {
                assert!(starter.contains("judge"), "{damaged}");
            }
        }
    }
}
