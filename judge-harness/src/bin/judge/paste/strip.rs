//! Rewrites a solution so that it compiles at the top level of the site's file.

use super::{Role, gather, lints};
use crate::base::error::Error;
use crate::problem::is_binding;
use crate::rust::items::Item;
use crate::rust::lexer::{Token, TokenKind};
use crate::rust::paths::{CodePath, NameIndex};
use crate::rust::{Edit, Edited, SourceFile, items};
use crate::site::driver::{self, DriverCopy, SiteDriver};

/// A solution without the code that works only in this workspace.
pub struct Stripped {
    pub paste: Edited,
    /// A message for each item that was cut because the site's driver has the same item.
    pub clashes: Vec<String>,
}

/// Gathers the solution that starts in `file`. Then cuts the binding, and each item that the site's
/// `driver` supplies.
pub fn strip(file: &SourceFile, role: Role, driver: SiteDriver) -> Result<Stripped, Error> {
    let solution = gather(file, role)?;
    let tokens = solution.code()?;
    let items = items::items(&tokens);
    let mut edits = redirect_paths(&solution.text, &NameIndex::of(&tokens), role);

    let mut clashes = Vec::new();
    for DriverCopy { name, item } in driver::copies(&items, driver) {
        let cause = format!("the site has its own `{name}`, so leave this one out of the paste");
        clashes.push(solution.locate(items::span(item.tokens).start, &cause));
        edits.extend(cut_but_keep_docs(&solution.text, &item));
    }

    // Inner attributes and `//!` must come first in a file, but the site may put its own code
    // before the paste. So `//!` becomes `//`, and `#![allow(…)]` moves onto each item.
    let allowed: Vec<_> = items.iter().flat_map(lints::allowed_by_inner_attribute).collect();
    for item in &items {
        match item.tokens {
            [doc, ..] if doc.kind == TokenKind::InnerDoc => edits.push(as_plain_comment(doc)),
            _ if item.is_inner() || is_binding(item) => edits.push(Edit::Cut(item.span.clone())),
            _ => edits.extend(lints::allow_on(item, &allowed)),
        }
    }
    Ok(Stripped { paste: solution.apply(edits), clashes })
}

/// Turns a doc comment into a plain one, by removing the third character of `//!`, `///`, `/*!` or
/// `/**`.
pub fn as_plain_comment(doc: &Token<'_>) -> Edit {
    let would_still_be_doc = doc.text[3..].starts_with(['/', '*', '!']);
    let replacement = if would_still_be_doc { " " } else { "" };
    Edit::Replace(doc.start + 2..doc.start + 3, replacement.to_owned())
}

/// Cuts `item`, but keeps its leading doc comments as plain comments. Users often explain their
/// solution in the doc comment of `struct Solution`.
fn cut_but_keep_docs(source: &str, item: &Item<'_>) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut docs_end = item.span.start;
    let first_tokens = item.attributes.iter().map(|attribute| &attribute[0]);
    for doc in first_tokens.take_while(|token| token.kind == TokenKind::OuterDoc) {
        edits.push(as_plain_comment(doc));
        docs_end = doc.span().end;
    }
    let cut_start = source.len() - source[docs_end..].trim_start().len();
    edits.push(Edit::Cut(cut_start..item.span.end));
    edits
}

/// Rewrites the paths to items that will be at the top level on the site. For example,
/// `judge_harness::site::ListNode` becomes `crate::ListNode`. Also cuts the imports that the site
/// does not need.
fn redirect_paths(source: &str, names: &NameIndex<'_>, role: Role) -> Vec<Edit> {
    let mut needless_imports = Vec::new();
    let mut rewrites = Vec::new();
    for path in &names.paths {
        let prefix_length = top_level_prefix_length(path, role);
        if let Some(anchor) = needless_import(path, prefix_length) {
            needless_imports.push(anchor);
        } else if let Some(length) = prefix_length {
            rewrites.push(Edit::Replace(path.root_span(), "crate".to_owned()));
            let segments = path.segments[1..length].iter();
            rewrites.extend(segments.map(|segment| delete_segment(source, segment)));
        }
    }
    let mut edits = names.cut_imports(&needless_imports);
    edits.extend(rewrites);
    edits
}

/// The number of leading segments that name what will be the top level on the site. For example,
/// it is 2 for `crate::reference::helper` in the module `reference`.
fn top_level_prefix_length(path: &CodePath<'_>, role: Role) -> Option<usize> {
    let supers = path.segments.iter().take_while(|segment| segment.text == "super").count();
    let length = match role {
        _ if path.starts_with("judge_harness site") => 2,
        Role::Root => return None,
        Role::Module(name) if path.starts_with(&format!("crate {name}")) => 2,
        Role::Module(_) if path.starts_with("crate") && !path.scope.in_macro_rules => 1,
        Role::Module(_) if supers > path.scope.module_depth => supers,
        Role::Module(_) => return None,
    };
    (length < path.segments.len()).then_some(length)
}

/// The anchor of `path`, if it is a top-level import that must go. It either imports something that
/// will be at the top level itself, or it imports the harness or its `judge!` macro.
fn needless_import(path: &CodePath<'_>, prefix_length: Option<usize>) -> Option<usize> {
    if path.scope.bracket_depth > 0 {
        return None;
    }
    match prefix_length {
        Some(length) => path.plain_import_anchor(length + 1),
        None if path.starts_with("judge_harness judge") => path.plain_import_anchor(2),
        None if path.starts_with("judge_harness") => path.plain_import_anchor(1),
        None => None,
    }
}

/// Deletes a segment with the `::` after it. This also works inside the braces of an import.
fn delete_segment(source: &str, segment: &Token<'_>) -> Edit {
    let after_separator = source[segment.span().end..].trim_start().trim_start_matches(':');
    Edit::delete(segment.start..source.len() - after_separator.len())
}
