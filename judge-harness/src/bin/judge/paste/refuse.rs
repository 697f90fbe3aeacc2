//! Finds code in a paste that cannot work on the site: it needs something that the site lacks, or
//! it defines something that the site has already.

use super::toolbox;
use crate::base::error::Error;
use crate::problem::Binding;
use crate::rust::lexer::Token;
use crate::rust::paths::{CodePath, NameIndex, PathKind};
use crate::rust::trees::starts_with;
use crate::rust::{Edited, items};
use crate::site::driver::{self, SiteDriver};
use crate::site::{LEETCODE, crates};
use std::collections::HashSet;

/// The macros that read a file or an environment variable at compile time.
const READING_MACROS: [&str; 5] = ["include", "include_str", "include_bytes", "env", "option_env"];

/// The keywords and tool names that can start a path without being defined anywhere.
const BUILT_IN_ROOTS: [&str; 7] =
    ["crate", "self", "super", "clippy", "rustfmt", "rustdoc", "diagnostic"];

/// One reason why the site would not compile a paste.
struct Objection {
    /// The byte in the paste.
    at: usize,
    /// The cause and the remedy.
    message: String,
}

/// A message about the first reason why the site would not compile `paste`, if there is one.
pub fn objection(paste: &Edited, binding: &Binding) -> Result<Option<String>, Error> {
    let tokens = paste.code()?;
    let names = NameIndex::of(&tokens);
    if let Some((at, message)) = binding.redefinition(&items::items(&tokens)) {
        return Ok(Some(paste.locate(at, &message)));
    }
    let first = (names.paths.iter())
        .find_map(|path| forbidden_path(path, &names, binding.driver()))
        .or_else(|| module_inside_macro(&tokens))
        .or_else(|| missing_toolbox(&names))
        .or_else(|| unknown_crate(&tokens, &names));
    Ok(first.map(|objection| paste.locate(objection.at, &objection.message)))
}

/// Finds a call such as `include!(…)`, a second `struct Solution`, or a use of the harness.
fn forbidden_path(
    path: &CodePath<'_>,
    names: &NameIndex<'_>,
    driver: SiteDriver,
) -> Option<Objection> {
    let name = path.segments.last()?.text;
    let is_own_macro = || names.macros.iter().any(|item| item.name() == Some(name));
    let message = match path.kind {
        PathKind::MacroCall if READING_MACROS.contains(&name) && !is_own_macro() => {
            format!("`{name}!` reads what the site will not have; write the value out")
        }
        PathKind::Definition("struct") if name == "Solution" && driver == SiteDriver::Whole => {
            format!("the site has its own `Solution`; {}", driver::KEEP_ONE_SOLUTION)
        }
        PathKind::Definition(_) => return None,
        _ if path.starts_with("judge_harness") => {
            "the site has no `judge_harness`; a solution may only `use judge_harness::site::…`"
                .to_owned()
        }
        _ => return None,
    };
    Some(Objection { at: path.start, message })
}

/// Finds a `mod name;` or a `mod $name;`. Gathering has inlined all others, so it is in a macro.
fn module_inside_macro(tokens: &[Token<'_>]) -> Option<Objection> {
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.text == "mod") {
        let after_keyword = &tokens[index + 1..];
        let name_length = if starts_with(after_keyword, "$") { 2 } else { 1 };
        if after_keyword.get(name_length).is_some_and(|next| next.text == ";") {
            let message = "a macro hides this module; write its `mod` line outside the macro";
            return Some(Objection { at: token.start, message: message.to_owned() });
        }
    }
    None
}

/// Finds a use of the toolbox in a paste that does not include it.
fn missing_toolbox(names: &NameIndex<'_>) -> Option<Objection> {
    let at = toolbox::mentions(names).first()?.start;
    let remedy = "move this solution into its crate, where `judge flatten` inlines it";
    Some(Objection { at, message: format!("the site has no `toolbox`; {remedy}") })
}

/// Finds a path such as `serde::Serialize`, whose first word must be a crate that the site lacks.
/// We conclude that when the word appears only at the start of paths, so nothing defines it.
fn unknown_crate(tokens: &[Token<'_>], names: &NameIndex<'_>) -> Option<Objection> {
    let has_crate_glob = (names.paths.iter())
        .any(|path| LEETCODE.has_crate(path.root().text) && path.declared_name() == Some("*"));
    let suspects: Vec<_> = (names.paths.iter())
        .filter(|path| may_start_at_unknown_crate(path, names, has_crate_glob))
        .map(CodePath::root)
        .collect();
    if suspects.is_empty() {
        return None;
    }

    let uses = names.paths.iter().filter(|path| !path.is_definition());
    let root_offsets: HashSet<usize> = uses.map(|path| path.root().start).collect();
    let other_tokens = tokens.iter().filter(|token| !root_offsets.contains(&token.start));
    let other_words: HashSet<&str> = other_tokens.map(|token| token.text).collect();
    let root = suspects.iter().find(|root| !other_words.contains(root.text))?;
    let message =
        format!("`{}` is not a module in scope, and {}", root.text, crates::on_offer(&LEETCODE));
    Some(Objection { at: root.start, message })
}

/// False wherever a macro, or a glob such as `use std::collections::*`, could give the first word a
/// meaning. Only the compiler can decide those cases.
fn may_start_at_unknown_crate(
    path: &CodePath<'_>,
    names: &NameIndex<'_>,
    has_crate_glob: bool,
) -> bool {
    let is_import = names.import_item(path).is_some();
    let is_qualified_in_code = path.segments.len() > 1 && !path.scope.in_macro_call;
    let may_come_from_glob = has_crate_glob && !names.is_extern_crate(path);
    if !(is_import || is_qualified_in_code) || may_come_from_glob || path.scope.in_macro_rules {
        return false;
    }
    let root = path.root().text;
    let is_known = LEETCODE.has_crate(root) || BUILT_IN_ROOTS.contains(&root) || is_primitive(root);
    root.starts_with(|c: char| c.is_ascii_lowercase()) && !is_known
}

fn is_primitive(word: &str) -> bool {
    let size = word.strip_prefix(['i', 'u', 'f']).unwrap_or_default();
    ["8", "16", "32", "64", "128", "size"].contains(&size)
        || ["bool", "char", "str"].contains(&word)
}
