//! Turns a starter, or a finished solution, into a crate's `src/main.rs`.

use crate::paste;
use crate::problem::{Binding, ProblemKind, is_binding};
use crate::rust::items::{Item, starts_with};
use crate::rust::lexer::Token;
use crate::rust::outline::Method;
use crate::rust::{Edit, Edited, SourceFile, items, lexer, outline};
use crate::site::driver;
use crate::site::driver::SiteDriver;
use judge_harness::Fault;
use judge_harness::notation::is_invisible;

const LINE_WIDTH: usize = 100;

/// The names that starters and solutions use with no import, under their modules.
const IMPORTS: [(&str, &[&str]); 5] = [
    ("judge_harness::site", &["GridMaster"]),
    ("std::cell", &["RefCell"]),
    ("std::cmp", &["Ordering", "Reverse"]),
    ("std::collections", &["BTreeMap", "BTreeSet", "BinaryHeap", "HashMap", "HashSet", "VecDeque"]),
    ("std::rc", &["Rc"]),
];

/// The code without what a browser or a Markdown page adds to it. Its lines keep their numbers.
pub fn clean(code: &str) -> Result<String, Fault> {
    let lines = code.split('\n').map(|line| if line.starts_with("```") { "" } else { line });
    let code = Vec::from_iter(lines).join("\n");
    let plain = |c: char| match c {
        _ if is_invisible(c) => None,
        _ => Some(if c.is_whitespace() && !c.is_ascii() { ' ' } else { c }),
    };
    let cleaned = |token: &Token<'_>| match token.kind {
        lexer::TokenKind::Quoted => token.text.to_owned(),
        _ => token.text.chars().filter_map(plain).collect(),
    };
    Ok(lexer::lex(&code)?.iter().map(cleaned).collect())
}

/// The code with all that it needs to compile, and the binding line after it. Nothing of it is lost.
pub fn main_rs(code: &str, binding: &Binding, has_checker: bool) -> Result<String, Fault> {
    let tokens = items::code(code)?;
    let mut items = items::items(&tokens);
    let mut edits = Vec::new();

    // The site's starters end in a doc comment, for which the binding is no item.
    if let Some(dangling) = items.pop_if(|item| item.tokens.is_empty()) {
        let docs =
            dangling.attributes.iter().filter(|doc| doc[0].kind == lexer::TokenKind::OuterDoc);
        edits.extend(docs.map(|doc| paste::as_plain_comment(&doc[0])));
    }
    let mut retired = Vec::from_iter(
        driver::copies(&items, SiteDriver::WithoutSolution).into_iter().map(|(_, item)| item),
    );
    retired
        .extend(items.iter().filter(|item| is_binding(item) || imports_from_afar(item)).cloned());
    items.retain(|item| retired.iter().all(|retired| retired.span != item.span));

    let insert = |item: Option<&Item<'_>>, text: String| {
        let at = item.filter(|_| !text.is_empty())?.span.start;
        let blank_before = at == 0 || code[..at].ends_with("\n\n");
        Some(Edit::insert(at, format!("{}{text}\n", if blank_before { "" } else { "\n" })))
    };
    edits.extend(insert(items.iter().find(|item| !item.is_inner()), missing_imports(&items)));
    if binding.kind == ProblemKind::Function
        && !items.iter().any(|item| item.starts_with("struct Solution"))
    {
        let first_impl = items.iter().find(|item| outline::owner(item) == Some("Solution"));
        edits.extend(insert(first_impl, "struct Solution;\n".to_owned()));
    }
    edits.extend(retired.iter().map(|item| commented_out(code, item)));
    edits.extend(placeholders(code, &outline::methods(&items)));
    let edited = Edited::from(SourceFile::new("", code)).apply(edits);
    Ok(format!("{}\n{}", edited.text, binding_line(binding, has_checker)))
}

/// An import, from the layout that a solution used to live in, of what is now the crate's own.
fn imports_from_afar(item: &Item<'_>) -> bool {
    let is_ours = |at: usize| {
        let name = item.tokens[at].text;
        (name == "Solution" || driver::is_type(name)) && !starts_with(&item.tokens[at + 1..], ":")
    };
    item.starts_with("use super")
        || (item.starts_with("use") && (0..item.tokens.len()).any(is_ours))
}

fn commented_out(code: &str, item: &Item<'_>) -> Edit {
    let ends_line = code[item.span.end..].trim_start_matches(' ').starts_with('\n');
    let lines = code[item.span.clone()].replace('\n', "\n// ");
    Edit::Replace(item.span.clone(), format!("// {lines}{}", if ends_line { "" } else { "\n" }))
}

fn missing_imports(items: &[Item<'_>]) -> String {
    // What a file imports is in scope above the import too.
    let (imports, others): (Vec<_>, Vec<_>) =
        items.iter().partition(|item| item.starts_with("use"));
    let items = imports.into_iter().chain(others).filter(|item| !item.starts_with("mod"));
    let texts: Vec<&str> = items.flat_map(|item| item.tokens).map(|token| token.text).collect();

    let mut lines = String::new();
    for (module, names) in IMPORTS {
        let is_missing = |name: &&str| is_missing(&texts, module, name);
        match &Vec::from_iter(names.iter().copied().filter(is_missing))[..] {
            [] => {}
            [name] => lines += &format!("use {module}::{name};\n"),
            names => lines += &format!("use {module}::{{{}}};\n", names.join(", ")),
        }
    }
    lines
}

/// Whether `name` is used with no path, in a block where no import has it, and is defined nowhere.
fn is_missing(texts: &[&str], module: &str, name: &str) -> bool {
    let glob = [module.rsplit(':').next().unwrap_or_default(), ":", ":", "*"];
    // Whether it is in scope, for each block that is open.
    let mut scopes = vec![false];
    let (mut in_import, mut is_missing) = (false, false);
    for (at, &text) in texts.iter().enumerate() {
        let (before, innermost) = (&texts[..at], scopes.len() - 1);
        match text {
            "use" | ";" => in_import = text == "use",
            _ if in_import => scopes[innermost] |= text == name || texts[at..].starts_with(&glob),
            "{" => scopes.push(scopes[innermost]),
            "}" => scopes.truncate(innermost.max(1)),
            _ if text != name || before.ends_with(&[":", ":"]) => {}
            _ if matches!(before, [.., "struct" | "enum" | "type" | "trait"]) => return false,
            _ => is_missing |= !scopes[innermost],
        }
    }
    is_missing
}

/// `todo!()` for each empty body. In a finished solution, a method that does nothing means to.
fn placeholders(code: &str, methods: &[Method<'_>]) -> Vec<Edit> {
    let is_unfinished = methods.iter().all(Method::is_empty)
        || methods.iter().any(|method| method.is_empty() && method.function.answer != "()");
    let placeholder = |method: &Method<'_>| {
        let line = code[..method.start].rsplit('\n').next().unwrap_or_default();
        let indent = &line[..line.len() - line.trim_start().len()];
        let end = method.body[1].start;
        let after_comments = code[..end].trim_end().len();
        Edit::Replace(after_comments..end, format!("\n{indent}    todo!()\n{indent}"))
    };
    methods.iter().filter(|method| is_unfinished && method.is_empty()).map(placeholder).collect()
}

/// What a binding line calls: `Solution::f(a: i32) -> i32`, or `Class { new(), f(a: i32) }`.
pub fn target(binding: &Binding) -> String {
    let Binding { owner, functions, .. } = binding;
    match &functions[..] {
        [function] if binding.kind == ProblemKind::Function => {
            format!("{}{owner}::{function}", if function.is_unsafe { "unsafe " } else { "" })
        }
        _ => {
            let members: String =
                functions.iter().map(|member| format!("    {member},\n")).collect();
            format!("{owner} {{\n{members}}}")
        }
    }
}

fn binding_line(binding: &Binding, has_checker: bool) -> String {
    let checker = if has_checker { ", checker" } else { "" };
    let words = format!("{}{}{checker}", target(binding), binding.adapter_option());
    let line = format!("judge_harness::judge!({words});\n");
    if binding.kind == ProblemKind::Class || line.len() <= LINE_WIDTH + 1 {
        return line;
    }
    format!("judge_harness::judge!(\n    {words}\n);\n")
}

#[cfg(test)]
mod tests {
    use super::{clean, main_rs};
    use crate::import::entry;
    use crate::import::entry::Clues;
    use judge_harness::{Fault, Random};
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    const FINISHED: &str = include_str!("../../../../tests/starters/finished.starter.txt");

    fn main_of(starter: &str) -> Result<String, Fault> {
        let code = &clean(starter)?;
        main_rs(code, &entry::bind(Clues { code, statement: "", slug: "", entry: None })?, false)
    }

    #[rstest]
    #[case(
        include_str!("../../../../tests/starters/class.starter.txt"),
        include_str!("../../../../tests/starters/class.main.txt")
    )]
    #[case(FINISHED, include_str!("../../../../tests/starters/finished.main.txt"))]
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

    #[test]
    fn a_browsers_spaces_go_but_for_those_in_strings() {
        let copied = "```rust\nfn\u{A0}f\u{200B}() { \"\u{A0}\" }\n```";
        assert_eq!(clean(copied).unwrap(), "\nfn f() { \"\u{A0}\" }\n");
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
            if let Ok(main) = main_of(&String::from_iter(damaged)) {
                assert!(main.contains("\njudge_harness::judge!("), "seed {seed}");
            }
        }
    }
}
