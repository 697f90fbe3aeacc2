//! Reads and writes the `#[allow]` attributes that keep a paste free of warnings.

use crate::rust::items::Item;
use crate::rust::{Edit, cfg, trees};

pub const DEAD_CODE: &str = "dead_code";

/// The lints about unused code. They ignore a library's public items, but they do apply to the
/// toolbox once it is a private module.
pub const UNUSED_LINTS: [&str; 3] = [DEAD_CODE, "unused_imports", "unused_macros"];

/// The lints that `item` allows, if it is a `#![allow(…)]` or a `#![expect(…)]`. Lints of other
/// tools, such as `clippy::all`, are left out.
pub fn allowed_by_inner_attribute<'a>(item: &Item<'a>) -> Vec<&'a str> {
    let mut lints = Vec::new();
    if !item.is_inner() {
        return lints;
    }
    for meta in cfg::expand(item.tokens) {
        if trees::starts_with_any(meta.tokens, &["allow", "expect"]) {
            for argument in trees::split_at_commas(trees::inside(meta.tokens)) {
                if let [lint] = argument {
                    lints.push(lint.text);
                }
            }
        }
    }
    lints
}

/// The edit that puts `#[allow(lints)]` on `item`. `None` if there are no lints, or if the item is
/// a macro call, where the attribute would have no effect.
pub fn allow_on(item: &Item<'_>, lints: &[&str]) -> Option<Edit> {
    let takes_attribute = item.definition().is_some()
        || trees::starts_with_any(item.tokens, &["use", "impl", "unsafe", "extern"]);
    if lints.is_empty() || !takes_attribute {
        return None;
    }
    let attribute = format!("#[allow({})]\n", lints.join(", "));
    Some(Edit::insert(item.start_after_attributes()?, attribute))
}
