//! Finds code in a paste that cannot work on the site: it needs something that the site lacks, or
//! it defines something that the site has already.

use super::gather::take_attributed_code;
use super::toolbox;
use crate::base::error::Error;
use crate::problem::Binding;
use crate::rust::lexer::Token;
use crate::rust::paths::{CodePath, NameIndex, PathKind};
use crate::rust::trees::starts_with;
use crate::rust::{Edited, cfg, items, trees};
use crate::site::driver::{self, SiteDriver};
use crate::site::{Site, crates};
use std::collections::HashSet;
use std::ops::Range;

/// The macros that read a file or an environment variable at compile time.
const READING_MACROS: [&str; 5] = ["include", "include_str", "include_bytes", "env", "option_env"];

/// The keywords and tool names that can start a path without being defined anywhere.
const BUILT_IN_ROOTS: [&str; 7] =
    ["crate", "self", "super", "clippy", "rustfmt", "rustdoc", "diagnostic"];

const STD_MODULES_NAMED_LIKE_CRATES: [&str; 2] = ["ascii", "num"];

/// One reason why the site would not compile a paste.
struct Objection {
    /// The byte in the paste.
    at: usize,
    /// The cause and the remedy.
    message: String,
}

/// A message about the first reason why the site would not compile `paste`, if there is one.
pub fn objection(paste: &Edited, binding: &Binding, site: &Site) -> Result<Option<String>, Error> {
    let tokens = paste.code()?;
    let mut names = NameIndex::of(&tokens);
    let skipped = skipped_on(site, &tokens);
    names.paths.retain(|path| !skipped.iter().any(|span| span.contains(&path.start)));
    if let Some((at, message)) = binding.redefinition(&items::items(&tokens)) {
        return Ok(Some(paste.locate(at, &message)));
    }
    let first = (names.paths.iter())
        .find_map(|path| forbidden_path(path, &names, binding.driver()))
        .or_else(|| module_inside_macro(&tokens))
        .or_else(|| missing_toolbox(&names))
        .or_else(|| unknown_crate(&tokens, &names, site));
    Ok(first.map(|objection| paste.locate(objection.at, &objection.message)))
}

/// The bytes that the site's own `cfg`s turn off, such as an `include_str!` under
/// `cfg(not(ONLINE_JUDGE))`. That code stays in the paste, where it does no harm.
fn skipped_on<'a>(site: &Site, mut rest: &'a [Token<'a>]) -> Vec<Range<usize>> {
    let mut skipped = Vec::new();
    while !rest.is_empty() && !site.cfgs.is_empty() {
        let start = rest;
        let attributes = items::take_attributes(&mut rest);
        let is_off = cfg::is_on_given(&attributes, site.cfgs) == Some(false);
        if is_off && take_attributed_code(&mut rest) {
            skipped.push(trees::span(trees::taken(start, rest)));
        } else if let [_open, inside @ .., _close] = trees::take_tree(&mut rest) {
            skipped.extend(skipped_on(site, inside));
        }
    }
    skipped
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
fn unknown_crate(tokens: &[Token<'_>], names: &NameIndex<'_>, site: &Site) -> Option<Objection> {
    let has_crate_glob = (names.paths.iter())
        .any(|path| site.has_crate(path.root().text) && path.declared_name() == Some("*"));
    let suspects: Vec<_> = (names.paths.iter())
        .filter(|path| may_start_at_unknown_crate(path, names, site, has_crate_glob))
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
    let mut message =
        format!("`{}` is not a module in scope, and {}", root.text, crates::on_offer(site));
    if let Some(remedy) = crates::remedy_for_lacking(root.text) {
        message += &format!("; {remedy}");
    }
    Some(Objection { at: root.start, message })
}

/// False wherever a macro, or a glob such as `use std::collections::*`, could give the first word a
/// meaning. Only the compiler can decide those cases.
fn may_start_at_unknown_crate(
    path: &CodePath<'_>,
    names: &NameIndex<'_>,
    site: &Site,
    has_crate_glob: bool,
) -> bool {
    let is_import = names.import_item(path).is_some();
    let is_qualified_in_code = path.segments.len() > 1 && !path.scope.in_macro_call;
    let root = path.root().text;
    let is_surely_a_crate = names.is_extern_crate(path)
        || (crates::is_on_some_site(root) && !STD_MODULES_NAMED_LIKE_CRATES.contains(&root));
    let may_come_from_glob = has_crate_glob && !is_surely_a_crate;
    if !(is_import || is_qualified_in_code) || may_come_from_glob || path.scope.in_macro_rules {
        return false;
    }
    let is_known = site.has_crate(root) || BUILT_IN_ROOTS.contains(&root) || is_primitive(root);
    root.starts_with(|c: char| c.is_ascii_lowercase()) && !is_known
}

fn is_primitive(word: &str) -> bool {
    let size = word.strip_prefix(['i', 'u', 'f']).unwrap_or_default();
    ["8", "16", "32", "64", "128", "size"].contains(&size)
        || ["bool", "char", "str"].contains(&word)
}
