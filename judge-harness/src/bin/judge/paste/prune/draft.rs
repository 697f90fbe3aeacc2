//! Cuts the parts that are not kept, and prepares that text for the compiler to check.

use super::parts::{PartKind, Parts, ROOT};
use super::reach::Reach;
use crate::rust::lexer::Token;
use crate::rust::{Edit, Edited, imports, trees};

/// The paste with its cuts, and with the changes that make the compiler report unused parts.
pub fn for_compiler(paste: &Edited, parts: &Parts<'_>, reach: &Reach) -> Edited {
    let mut edits = cuts(parts, reach, &paste.text);
    edits.extend(mark_pinned_as_used(parts, reach));
    edits.extend(turn_allow_into_warn(parts));
    let toolbox = parts.toolbox_tokens();
    edits.extend((0..toolbox.len()).filter_map(|at| stub_reading_macro(parts, &toolbox[at..])));
    paste.apply(edits)
}

/// The edits that remove each part that is not kept, with its comments.
pub fn cuts(parts: &Parts<'_>, reach: &Reach, source: &str) -> Vec<Edit> {
    if !reach.kept[ROOT] {
        return vec![Edit::Cut(parts[ROOT].item.span.clone())];
    }
    let should_cut = |anchor| parts.anchored_in(anchor..anchor + 1).all(|part| !reach.kept[part]);
    let mut edits = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        if !reach.kept[part.parent] {
            // The cut of the parent removes this part too.
            continue;
        }
        let cut_item = || Edit::Cut(part.item.span_with_comments(source, parts.tokens));
        if let PartKind::Import(_) = part.kind {
            // The imports of one `use` are separate parts, but they are all cut in one step.
            let is_first_of_item = parts[index - 1].item.span != part.item.span;
            if is_first_of_item {
                edits.extend(imports::cut(&part.item, cut_item(), &should_cut));
            }
        } else if !reach.kept[index] {
            edits.push(cut_item());
        }
    }
    edits
}

/// The compiler treats an item with `#[allow(dead_code)]` as used, and so everything that the item
/// uses. That is what pinning means, so each pinned item gets this attribute.
fn mark_pinned_as_used(parts: &Parts<'_>, reach: &Reach) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        if reach.pinned[index]
            && matches!(part.kind, PartKind::Type | PartKind::Alias | PartKind::Value)
            && let Some(at) = part.item.start_after_attributes()
        {
            edits.push(Edit::insert(at, "#[allow(dead_code)] "));
        }
    }
    edits
}

/// The toolbox's own `allow` and `expect` attributes would hide unused code, so they become `warn`.
fn turn_allow_into_warn(parts: &Parts<'_>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for window in parts.toolbox_tokens().windows(3) {
        if trees::starts_with_any(window, &["[ allow (", "[ expect (", ", allow ("]) {
            edits.push(Edit::Replace(window[1].span(), "warn".to_owned()));
        }
    }
    edits
}

/// If `tokens` start with a call such as `include_str!(…)`, replaces it with an empty value of the
/// same type. The call would not compile here, but it is an error only if pruning keeps it.
fn stub_reading_macro(parts: &Parts<'_>, tokens: &[Token<'_>]) -> Option<Edit> {
    let [name, _bang, rest @ ..] = tokens else { return None };
    let stub = match name.text {
        // A macro call, so that a `std::` before it stays valid.
        "include_str" | "env" => "stringify!()",
        "include_bytes" => "b\"\"",
        _ => return None,
    };
    let is_defined_by_toolbox = parts.named(name.text).next().is_some();
    if is_defined_by_toolbox || !trees::ends_in_macro_name(&tokens[..2]) {
        return None;
    }
    let [_open, .., close] = trees::take_tree(&mut &rest[..]) else { return None };
    Some(Edit::Replace(name.start..close.span().end, stub.to_owned()))
}
