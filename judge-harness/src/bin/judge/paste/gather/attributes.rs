//! Reads the attributes that decide what is gathered: `#[cfg]` and `#[path]`.

use crate::rust::items::{DEFINING_KEYWORDS, Item};
use crate::rust::lexer::Token;
use crate::rust::trees::{starts_with, starts_with_any};
use crate::rust::{cfg, items, trees};
use std::ops::Range;

/// With [`DEFINING_KEYWORDS`], the keywords that start code whose end `items::take` can find.
const OTHER_ITEM_KEYWORDS: [&str; 7] =
    ["use", "impl", "extern", "let", "macro_rules", "async", "unsafe"];

/// Whether the tokens of a module start with an inner attribute such as `#![cfg(test)]`.
pub fn is_off_by_inner_attribute<'a>(mut tokens: &'a [Token<'a>]) -> bool {
    let mut attributes = Vec::new();
    loop {
        let item = items::take(&mut tokens);
        if !item.is_inner() {
            break;
        }
        attributes.push(item.tokens);
    }
    cfg::is_on(&attributes) == Some(false)
}

/// Takes the item, statement or field that an attribute applies to.
///
/// Returns false and takes nothing if only a full parser could find the end, as in `if a {} b`.
/// That code stays in the paste with its `#[cfg]`, and the site's compiler removes it.
pub fn take_attributed_code<'a>(rest: &mut &'a [Token<'a>]) -> bool {
    if starts_with_any(rest, &DEFINING_KEYWORDS) || starts_with_any(rest, &OTHER_ITEM_KEYWORDS) {
        items::take(rest);
        return true;
    }
    let mut ahead = *rest;
    // After `<` or `|`, a comma may be inside generics or between the parameters of a closure.
    let mut is_comma_ambiguous = false;
    loop {
        let before = trees::taken(rest, ahead);
        // The end of the enclosing brackets acts like a comma.
        let next = trees::take_tree(&mut ahead).first().map_or(",", |token| token.text);
        match next {
            ";" => break,
            "," if is_comma_ambiguous => return false,
            "," => break,
            // A block or `name! { … }` is the end, unless the expression goes on.
            "{" if before.is_empty() || trees::ends_in_macro_name(before) => {
                let expression_goes_on = starts_with_any(ahead, &[";", ",", ".", "?"]);
                if !expression_goes_on {
                    break;
                }
            }
            "{" => return false,
            "<" | "|" => is_comma_ambiguous = true,
            _ => {}
        }
    }
    *rest = ahead;
    true
}

/// A module's `#[path = "…"]`.
pub struct PathAttribute {
    /// The file or folder that it names.
    pub path: String,
    /// The bytes of the whole attribute.
    pub span: Range<usize>,
}

/// Fails if the path depends on the site, as in `#[cfg_attr(unix, path = "…")]`.
pub fn path_attribute(module: &Item<'_>) -> Result<Option<PathAttribute>, &'static str> {
    for attribute in &module.attributes {
        for meta in cfg::expand(attribute) {
            let [_path, _equals, literal] = meta.tokens else { continue };
            if !starts_with(meta.tokens, "path =") {
                continue;
            }
            if !meta.is_certain {
                return Err("only the site can tell which file this is; \
                            write a `mod` for each, with its own `#[cfg]` and `#[path]`");
            }
            let path = string_value(literal.text);
            return Ok(Some(PathAttribute { path, span: trees::span(attribute) }));
        }
    }
    Ok(None)
}

/// The text inside a string literal. The only escape that it decodes is `\\`.
fn string_value(literal: &str) -> String {
    let content = literal.trim_start_matches('r').trim_matches('#').trim_matches('"');
    let is_raw = literal.starts_with('r');
    if is_raw { content.to_owned() } else { content.replace(r"\\", r"\") }
}
