//! Turns a solution's source into what is typed into the site's editor.

use super::binding;
use super::edit::{Edit, Edited};
use super::items::{self, Item, starts_with};
use super::lexer::{self, Token};
use super::site::{self, Driver};
use judge_harness::Fault;

/// Deeper than this, test code stays in a paste, where it is harmless.
const NESTING_LIMIT: usize = 64;

/// A solution without what is local to the workspace.
pub struct Stripped {
    pub paste: Edited,
    /// Each item that was cut because the site's driver has its own.
    pub clashes: Vec<Fault>,
}

/// Cuts the binding, the tests and whatever the site's `driver` supplies.
pub fn strip(source: &str, driver: Driver) -> Result<Stripped, Fault> {
    let tokens = items::code(source)?;
    let items = items::items(&tokens);
    let (mut edits, mut clashes) = (Vec::new(), Vec::new());
    let copies = site::copies(&items, driver);
    for (name, item) in &copies {
        let cause = format!("the site has its own `{name}`, so leave this one out of the paste");
        clashes.push(Fault::new(cause).after(&source[..items::span(item.tokens).start]));
        // An essay may stand as the documentation of `Solution`.
        let is_doc = |attribute: &&&[Token<'_>]| attribute[0].kind == lexer::Kind::OuterDoc;
        let docs: Vec<&Token<'_>> =
            item.attributes.iter().take_while(is_doc).map(|doc| &doc[0]).collect();
        edits.extend(docs.iter().map(|doc| as_plain_comment(doc)));
        let rest = &source[docs.last().map_or(item.span.start, |doc| doc.span().end)..];
        edits.push(Edit::Cut(source.len() - rest.trim_start().len()..item.span.end));
    }
    for item in items.iter().filter(|item| copies.iter().all(|(_, copy)| copy.span != item.span)) {
        if let Some(doc) = item.tokens.first().filter(|token| token.kind == lexer::Kind::InnerDoc) {
            // The paste may not be first in the site's file, and only the first may be inner.
            edits.push(as_plain_comment(doc));
        } else if is_local(item) {
            edits.push(Edit::Cut(item.span.clone()));
        } else {
            cut_tests(item, 0, &mut edits);
        }
    }
    Ok(Stripped { paste: Edited::new(source, &edits), clashes })
}

fn is_local(item: &Item<'_>) -> bool {
    binding::is_binding(item)
        || binding::is_site_import(item)
        || item.starts_with("use judge_harness : : judge ;")
        || item.starts_with("# ! [")
}

fn cut_tests(item: &Item<'_>, depth: usize, edits: &mut Vec<Edit>) {
    if item.is_test() {
        edits.push(Edit::Cut(item.span.clone()));
    } else if depth < NESTING_LIMIT && (item.starts_with("impl") || item.starts_with("mod")) {
        for inner in items::items(item.inside(&["{"])) {
            cut_tests(&inner, depth + 1, edits);
        }
    }
}

/// Drops the third character of `//!`, `///`, `/*!` or `/**`.
pub fn as_plain_comment(doc: &Token<'_>) -> Edit {
    let would_be_doc_again = doc.text[3..].starts_with(['/', '*', '!']);
    Edit::Replace(doc.start + 2..doc.start + 3, " ".repeat(would_be_doc_again.into()))
}

/// Refuses a paste that leans on something which the site will not have.
pub fn require_standalone(paste: &Edited, driver: Driver) -> Result<(), Fault> {
    let tokens = items::code(&paste.text)?;
    let redefinition = site::redefinition(&items::items(&tokens));
    if let Some((at, cause)) = redefinition.filter(|_| driver != Driver::Absent) {
        return Err(fault_at(paste, at, cause));
    }
    let own_toolbox = tokens.windows(3).any(|tokens| starts_with(tokens, "mod toolbox {"));
    refuse(paste, |tokens| {
        let starts = |pattern| starts_with(tokens, pattern);
        match tokens {
            _ if !own_toolbox && (starts("toolbox : :") || starts("use toolbox")) => {
                Some("a paste cannot use the toolbox; copy what it needs into this file".to_owned())
            }
            _ if starts("judge_harness") => Some(
                "the site has no `judge_harness`; a solution may only `use judge_harness::site::…`"
                    .to_owned(),
            ),
            _ if driver == Driver::Whole && starts("struct Solution") => Some(
                "the site has its own `Solution`, with no fields; make this `struct Solution;`"
                    .to_owned(),
            ),
            [name, bang, open, ..]
                if bang.text == "!" && open.text != "=" && READS_OUTSIDE.contains(&name.text) =>
            {
                Some(format!(
                    "`{}!` reads what the site will not have; write the value out",
                    name.text
                ))
            }
            _ => module_in_a_file(tokens),
        }
    })
}

/// Refuses a solution that is spread over several files.
pub fn require_one_file(paste: &Edited) -> Result<(), Fault> {
    refuse(paste, module_in_a_file)
}

const READS_OUTSIDE: [&str; 5] = ["include", "include_str", "include_bytes", "env", "option_env"];

fn module_in_a_file(tokens: &[Token<'_>]) -> Option<String> {
    let [keyword, name, end, ..] = tokens else { return None };
    (keyword.text == "mod" && end.text == ";").then(|| {
        format!("the solution must be in one file; write `mod {} {{ … }}` in place", name.text)
    })
}

/// Fails at the first token for which `objection`, given it and all that follow, has one.
fn refuse(paste: &Edited, objection: impl Fn(&[Token<'_>]) -> Option<String>) -> Result<(), Fault> {
    let tokens = items::code(&paste.text)?;
    let Some((at, cause)) = (0..tokens.len()).find_map(|at| Some((at, objection(&tokens[at..])?)))
    else {
        return Ok(());
    };
    Err(fault_at(paste, tokens[at].start, cause))
}

/// A fault on the source's line for a place in the paste.
fn fault_at(paste: &Edited, at: usize, cause: String) -> Fault {
    let line = paste.text[..at].matches('\n').count() + 1;
    Fault::new(cause).on_line(paste.source_line(line).unwrap_or(line))
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_harness::Random;
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    const SOURCE: &str = include_str!("../../../../tests/pastes/awkward.source.txt");

    #[test]
    fn cuts_what_is_local_and_keeps_every_other_byte() {
        let paste = strip(SOURCE, Driver::Whole).unwrap().paste;
        assert_eq!(paste.text, include_str!("../../../../tests/pastes/awkward.paste.txt"));
        assert_eq!(require_standalone(&paste, Driver::Whole), Ok(()));
    }

    #[test]
    fn a_program_keeps_its_main_and_its_struct() {
        let stripped =
            strip("struct Solution;\nfn main() {}\njudge!(main);\n", Driver::Absent).unwrap();
        assert_eq!(stripped.paste.text, "struct Solution;\nfn main() {}\n");
        assert_eq!(stripped.clashes, []);
    }

    #[rstest]
    #[case("mod grid;", "must be in one file; write `mod grid { … }`")]
    #[case("use toolbox as tools;", "cannot use the toolbox")]
    #[case("fn f() { toolbox::g() }", "cannot use the toolbox")]
    #[case("use judge_harness::Random;", "the site has no `judge_harness`")]
    #[case("const A: &str = include_str!(\"a\");", "`include_str!` reads")]
    #[case("const A: &str = env!(\"A\");", "`env!` reads")]
    #[case("struct Solution { memo: u8 }", "the site has its own `Solution`")]
    #[case("struct TreeNode { sum: i64 }", "the site has its own `TreeNode`")]
    fn refuses_at_the_line_of_the_source(#[case] item: &str, #[case] cause: &str) {
        let paste = strip(&format!("judge!(S::f);\n\n{item}"), Driver::Whole).unwrap().paste;
        let fault = require_standalone(&paste, Driver::Whole).unwrap_err().to_string();
        assert!(fault.starts_with("3: ") && fault.contains(cause), "{fault}");
    }

    #[test]
    fn a_module_of_ones_own_may_be_named_toolbox() {
        let paste = Edited::new("mod toolbox { pub fn f() {} }\nuse toolbox::f;", &[]);
        assert_eq!(require_standalone(&paste, Driver::Whole), Ok(()));
    }

    #[test]
    fn damaged_source_gives_a_fault_or_a_paste_with_a_line_for_each_line() {
        let characters: Vec<char> = SOURCE.chars().collect();
        for seed in 0..5000 {
            let random = &mut Random::new(seed);
            let mut damaged = characters.clone();
            for _ in 0..random.within(1..=3) {
                let start = random.below(damaged.len());
                let end = damaged.len().min(start + random.below(40));
                damaged.splice(start..end, [characters[random.below(characters.len())]]);
            }
            let source = String::from_iter(damaged);
            if let Ok(tokens) = lexer::lex(&source) {
                assert_eq!(tokens.iter().map(|token| token.text).collect::<String>(), source);
            }
            let _ = binding::Binding::read(&source);
            if let Ok(Stripped { paste, .. }) = strip(&source, Driver::Whole) {
                let _ = require_standalone(&paste, Driver::Whole);
                let last = paste.source_line(paste.text.lines().count());
                assert!(last.is_some_and(|last| last <= source.lines().count()), "seed {seed}");
            }
        }
    }
}
