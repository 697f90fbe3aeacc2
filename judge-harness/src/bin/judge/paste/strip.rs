//! Fits a gathered solution to the top level of the site's file.

use super::{Role, gather};
use crate::base::error::Error;
use crate::problem::is_binding;
use crate::rust::items::{Item, starts_with};
use crate::rust::lexer::{Token, TokenKind};
use crate::rust::paths::{Names, Path};
use crate::rust::{Edit, Edited, SourceFile, cfg, items};
use crate::site::driver;
use crate::site::driver::SiteDriver;
use std::ops::Range;

/// A solution without what is local to the workspace.
pub struct Stripped {
    pub paste: Edited,
    /// For each item that was cut because the site's driver has its own, a message.
    pub clashes: Vec<String>,
}

/// Gathers the solution that starts in `file`, and cuts the binding and whatever the site's `driver`
/// supplies.
pub fn strip(file: &SourceFile, role: Role, driver: SiteDriver) -> Result<Stripped, Error> {
    let solution = &gather(file, role)?;
    let tokens = solution.code()?;
    let items = items::items(&tokens);
    let (mut edits, mut clashes) = (repoint(&solution.text, &Names::of(&tokens), role), Vec::new());
    for (name, item) in driver::copies(&items, driver) {
        let cause = format!("the site has its own `{name}`, so leave this one out of the paste");
        clashes.push(solution.locate(items::span(item.tokens).start, &cause));
        // An essay may stand as the documentation of `Solution`.
        let docs = item.attributes.iter().map(|doc| &doc[0]);
        let docs = Vec::from_iter(docs.take_while(|doc| doc.kind == TokenKind::OuterDoc));
        edits.extend(docs.iter().map(|doc| as_plain_comment(doc)));
        let rest = &solution.text[docs.last().map_or(item.span.start, |doc| doc.span().end)..];
        edits.push(Edit::Cut(solution.text.len() - rest.trim_start().len()..item.span.end));
    }

    // The paste may not be first in the site's file, and only what is first may be inner.
    let allowed = Vec::from_iter(items.iter().flat_map(|item| allowed(item, &solution.text)));
    for item in &items {
        match item.tokens {
            [doc, ..] if doc.kind == TokenKind::InnerDoc => edits.push(as_plain_comment(doc)),
            _ if item.is_inner() || is_binding(item) => edits.push(Edit::Cut(item.span.clone())),
            _ => edits.extend(allow(item, &allowed)),
        }
    }
    Ok(Stripped { paste: solution.apply(edits), clashes })
}

/// The compiler's lints that an inner attribute allows.
pub(super) fn allowed<'a>(item: &Item<'_>, source: &'a str) -> Vec<&'a str> {
    let metas = if item.is_inner() { cfg::metas(item.tokens) } else { Vec::new() };
    let allows = |tokens| starts_with(tokens, "allow") || starts_with(tokens, "expect");
    let lists = metas.iter().map(|meta| meta.tokens).filter(|tokens| allows(tokens));
    let lints = lists.flat_map(|list| items::split_at_commas(items::inside(list)));
    lints.filter(|lint| lint.len() == 1).map(|lint| &source[lint[0].span()]).collect()
}

/// Puts an `#[allow]` on an item, unless it is a call of a macro, which takes none.
pub(super) fn allow(item: &Item<'_>, lints: &[&str]) -> Option<Edit> {
    let takes_one = item.definition().is_some()
        || ["use", "impl", "unsafe", "extern"].iter().any(|keyword| item.starts_with(keyword));
    let at = item.visibility.first().or(item.tokens.first())?.start;
    (takes_one && !lints.is_empty())
        .then(|| Edit::insert(at, format!("#[allow({})]\n", lints.join(", "))))
}

/// Points at the top level each path to what will be there, and cuts the imports that would then
/// import an item into its own module.
fn repoint(source: &str, names: &Names<'_>, role: Role) -> Vec<Edit> {
    let (mut gone, mut edits) = (Vec::new(), Vec::new());
    for path in &names.paths {
        let at_the_top = |segments| path.plain_import(segments).filter(|_| path.scope.depth == 0);
        let detour = detour(path, role);
        let spare = match detour {
            Some(length) => at_the_top(length + 1),
            None if path.starts_with("judge_harness judge") => at_the_top(2),
            None => at_the_top(1).filter(|_| path.starts_with("judge_harness")),
        };
        gone.extend(spare);
        if let (None, Some(length)) = (spare, detour) {
            edits.push(Edit::Replace(path.start..path.root().span().end, "crate".to_owned()));
            // Each goes with the `::` after it, which may be inside the braces of an import.
            let skipped = path.segments[1..length].iter().map(Token::span);
            let with_separator = |segment: Range<usize>| {
                let after = source[segment.end..].trim_start().trim_start_matches(':');
                Edit::delete(segment.start..source.len() - after.len())
            };
            edits.extend(skipped.map(with_separator));
        }
    }
    names.cut_imports(&gone).into_iter().chain(edits).collect()
}

/// How many of a path's first segments lead to what will be the top level, if any do.
fn detour(path: &Path<'_>, role: Role) -> Option<usize> {
    let supers = path.segments.iter().take_while(|segment| segment.text == "super").count();
    let length = match role {
        _ if path.starts_with("judge_harness site") => 2,
        Role::Root => return None,
        Role::Module(name) if path.starts_with(&format!("crate {name}")) => 2,
        Role::Module(_) if path.starts_with("crate") && !path.scope.in_macro_rules => 1,
        Role::Module(_) if supers > path.scope.modules => supers,
        Role::Module(_) => return None,
    };
    (length < path.segments.len()).then_some(length)
}

/// Drops the third character of `//!`, `///`, `/*!` or `/**`.
pub fn as_plain_comment(doc: &Token<'_>) -> Edit {
    let would_be_doc_again = doc.text[3..].starts_with(['/', '*', '!']);
    Edit::Replace(doc.start + 2..doc.start + 3, " ".repeat(would_be_doc_again.into()))
}
