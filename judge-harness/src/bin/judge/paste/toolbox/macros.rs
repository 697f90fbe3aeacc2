//! Handles the toolbox's `#[macro_export]` macros.
//!
//! In a paste, `#[macro_export]` would put a macro at the top level, where `toolbox::name!` cannot
//! find it. So these macros move to a new module inside the toolbox, and the toolbox's root imports
//! them from there.

use super::unused_name;
use crate::base::error::Error;
use crate::rust::items::Item;
use crate::rust::lexer::Token;
use crate::rust::paths::NameIndex;
use crate::rust::{Edit, Edited, cfg, items, trees};

/// The definitions of the macros that have `#[macro_export]`.
pub fn exported<'a>(names: &'a NameIndex<'a>) -> impl Iterator<Item = &'a Item<'a>> {
    names.macros.iter().filter(|item| export_attribute(item).is_some())
}

/// Whether a macro has `#[macro_export(local_inner_macros)]`. That makes each `name!` inside the
/// macro mean `$crate::name!`.
pub fn has_local_inner_macros(item: &Item<'_>) -> bool {
    export_attribute(item).is_some_and(|attribute| trees::inside(attribute).len() > 1)
}

/// The attribute of `#[macro_use] extern crate toolbox;`, if `item` is that.
pub fn use_attribute<'a>(item: &Item<'a>) -> Option<&'a [Token<'a>]> {
    if item.starts_with("extern crate toolbox") { find_attribute(item, "macro_use") } else { None }
}

/// Moves the exported macros into a new module, which comes before the toolbox's first item.
pub fn move_exported(toolbox: &Edited) -> Result<Edited, Error> {
    let tokens = toolbox.code()?;
    let mut edits = Vec::new();
    let mut moved = Edited::default();
    for item in &NameIndex::of(&tokens).macros {
        let (Some(attribute), Some(name)) = (export_attribute(item), item.name()) else { continue };
        let span = item.span_with_comments(&toolbox.text, &tokens);
        let attribute = trees::span(attribute);
        let cut_attribute = Edit::Cut(attribute.start - span.start..attribute.end - span.start);
        let definition = toolbox.slice(span.clone()).apply(vec![cut_attribute]);
        moved.text.push('\n');
        moved.append(&definition.indented(toolbox.indent(span.start), 0));
        moved.text += &format!("pub(crate) use {name};\n");
        edits.push(Edit::Cut(span));
    }

    if !edits.is_empty()
        && let Some(first_item) = items::items(&tokens).iter().find(|item| !item.is_inner())
    {
        let name = unused_name("macros", &tokens);
        let mut module = Edited::generated(format!("#[macro_use]\nmod {name} "));
        module.append(&moved.in_braces(0));
        module.text += &format!("\npub(crate) use {name}::*;\n\n");
        let at = first_item.span_with_comments(&toolbox.text, &tokens).start;
        // This edit must be first, because the first item may be one of the macros that are cut.
        edits.insert(0, Edit::Splice(at..at, module));
    }
    Ok(toolbox.apply(edits))
}

fn export_attribute<'a>(item: &Item<'a>) -> Option<&'a [Token<'a>]> {
    find_attribute(item, "macro_export")
}

/// The attribute with this name, or the `cfg_attr` that expands to it.
fn find_attribute<'a>(item: &Item<'a>, name: &str) -> Option<&'a [Token<'a>]> {
    let has_name = |meta: &cfg::Meta<'_>| trees::starts_with(meta.tokens, name);
    item.attributes.iter().copied().find(|attribute| cfg::expand(attribute).iter().any(has_name))
}
