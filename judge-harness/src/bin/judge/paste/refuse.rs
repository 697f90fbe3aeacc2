//! Finds what a paste leans on that the site will not have, and what the site has already.

use super::toolbox;
use crate::base::error::Error;
use crate::problem::Binding;
use crate::rust::items::starts_with;
use crate::rust::lexer::Token;
use crate::rust::paths::{Names, Path, Usage};
use crate::rust::{Edited, items};
use crate::site::driver;
use crate::site::driver::SiteDriver;
use std::collections::HashSet;

const READS_OUTSIDE: [&str; 5] = ["include", "include_str", "include_bytes", "env", "option_env"];

/// What a path may start with, besides a type, a crate and a name that the source gives.
const BUILT_IN: [&str; 7] =
    ["crate", "self", "super", "clippy", "rustfmt", "rustdoc", "diagnostic"];

/// The place, the cause and the remedy of the first thing that keeps `paste` from the site.
pub fn objection(paste: &Edited, binding: &Binding) -> Result<Option<String>, Error> {
    let tokens = paste.code()?;
    let names = Names::of(&tokens);
    let in_a_path = names
        .paths
        .iter()
        .find_map(|path| Some((path.start, in_path(path, &names, binding.driver())?)));
    let hidden_module = (0..tokens.len()).find_map(|at| {
        let name = at + if starts_with(&tokens[at..], "mod $") { 2 } else { 1 };
        let cause = "a macro hides this module; write its `mod` line outside the macro";
        (tokens[at].text == "mod" && tokens.get(name + 1)?.text == ";")
            .then(|| (tokens[at].start, cause.to_owned()))
    });
    let toolbox = toolbox::mentions(&names).first().map(|path| {
        let remedy = "move this solution into its crate, where `judge flatten` inlines it";
        (path.start, format!("the site has no `toolbox`; {remedy}"))
    });
    let found =
        (binding.redefinition(&items::items(&tokens)).or(in_a_path).or(hidden_module).or(toolbox))
            .or_else(|| foreign_crate(&tokens, &names));
    Ok(found.map(|(at, cause)| paste.locate(at, &cause)))
}

fn in_path(path: &Path<'_>, names: &Names<'_>, driver: SiteDriver) -> Option<String> {
    let last = path.segments.last()?;
    let is_own_macro = || {
        let mut own = names.macros.iter().filter_map(|item| item.definition());
        own.any(|(_, name)| name.text == last.text)
    };
    Some(match path.usage {
        Usage::MacroCall if READS_OUTSIDE.contains(&last.text) && !is_own_macro() => {
            format!("`{}!` reads what the site will not have; write the value out", last.text)
        }
        Usage::Definition("struct") if last.text == "Solution" && driver == SiteDriver::Whole => {
            format!("the site has its own `Solution`; {}", driver::ONE_SOLUTION)
        }
        Usage::Definition(_) => return None,
        _ if path.starts_with("judge_harness") => {
            "the site has no `judge_harness`; a solution may only `use judge_harness::site::…`"
                .to_owned()
        }
        _ => return None,
    })
}

/// A path that starts with a word which stands nowhere but at the start of paths. Where a glob
/// from outside or a macro may give that word a meaning, only the compiler can tell.
fn foreign_crate(tokens: &[Token<'_>], names: &Names<'_>) -> Option<(usize, String)> {
    let has_glob = names.paths.iter().any(|path| {
        crate::site::LEETCODE.has_crate(path.root().text) && path.declares() == Some("*")
    });
    let is_suspect = |path: &&Path<'_>| {
        let root = path.root().text;
        let is_relative = match path.usage {
            Usage::Import { item, .. } => !starts_with(names.imports[item].tokens, "extern"),
            _ if path.segments.len() > 1 && !path.scope.in_macro_call => true,
            _ => return false,
        };
        root.starts_with(|c: char| c.is_ascii_lowercase())
            && !(crate::site::LEETCODE.has_crate(root)
                || BUILT_IN.contains(&root)
                || is_primitive(root))
            && !(has_glob && is_relative || path.scope.in_macro_rules)
    };
    let suspects = Vec::from_iter(names.paths.iter().filter(is_suspect));
    suspects.first()?;
    let uses = names.paths.iter().filter(|path| !matches!(path.usage, Usage::Definition(_)));
    let roots: HashSet<usize> = uses.map(|path| path.root().start).collect();
    let given = tokens.iter().filter(|token| !roots.contains(&token.start));
    let given: HashSet<&str> = given.map(|token| token.text).collect();
    let root = suspects.iter().map(|path| path.root()).find(|root| !given.contains(root.text))?;
    let cause = format!(
        "`{}` is no module in scope, and {}",
        root.text,
        crate::site::LEETCODE.crates_on_offer()
    );
    Some((root.start, cause))
}

fn is_primitive(word: &str) -> bool {
    let size = word.strip_prefix(['i', 'u', 'f']).unwrap_or_default();
    ["8", "16", "32", "64", "128", "size"].contains(&size)
        || ["bool", "char", "str"].contains(&word)
}
