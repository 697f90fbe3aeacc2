//! Rewrites the paths of a solution and of the toolbox, now that the toolbox is a module.

use super::{CRATE_NAME, macros, mentions};
use crate::paste::lints;
use crate::rust::items::Item;
use crate::rust::lexer::Token;
use crate::rust::paths::{CodePath, NameIndex, PathKind};
use crate::rust::{Edit, items, trees};

/// The module that the toolbox becomes.
pub struct ToolboxModule<'a> {
    /// `toolbox`, unless the solution uses that name for something else.
    pub name: String,
    pub exported_macros: Vec<&'a str>,
    /// Whether the solution has `#[macro_use] extern crate toolbox;`.
    pub has_macro_use: bool,
}

impl ToolboxModule<'_> {
    /// Points the solution's paths at the module. For example, `toolbox::gcd` inside a submodule
    /// becomes `crate::toolbox::gcd`.
    pub fn edit_solution(&self, names: &NameIndex<'_>) -> Vec<Edit> {
        let mentions = mentions(names);
        let needless_imports: Vec<_> =
            mentions.iter().filter_map(|path| needless_import(path, names)).collect();
        let mut edits = names.cut_imports(&needless_imports);

        // A top-level `extern crate toolbox as alias;` makes `alias` visible in every module.
        let mut aliases = Vec::new();
        for path in mentions {
            let prefix = if sees_top_level(path) { "" } else { "crate::" };
            edits.push(Edit::Replace(path.root_span(), format!("{prefix}{}", self.name)));
            edits.extend(self.restrict_visibility(path, names));
            if let PathKind::Import { item, name, .. } = path.kind
                && names.is_extern_crate(path)
            {
                edits.extend(turn_into_use(&names.imports[item]));
                if path.scope.bracket_depth == 0 && name != CRATE_NAME {
                    aliases.push(name);
                }
            }
        }

        let mut own_names: Vec<_> = names.macros.iter().filter_map(Item::name).collect();
        own_names.extend(names.paths.iter().filter_map(CodePath::declared_name));
        for path in &names.paths {
            let root = path.root();
            if self.has_macro_use
                && self.is_bare_macro_call(path)
                && !own_names.contains(&root.text)
            {
                edits.push(Edit::insert(root.start, format!("crate::{}::", self.name)));
            } else if aliases.contains(&root.text) && !sees_top_level(path) {
                edits.push(Edit::Replace(path.start..root.start, "crate::".to_owned()));
            }
        }
        edits
    }

    /// Makes the toolbox's own code work as a module. For example, `crate::gcd` becomes
    /// `crate::toolbox::gcd`.
    pub fn edit_toolbox(&self, tokens: &[Token<'_>], names: &NameIndex<'_>) -> Vec<Edit> {
        let module_path = format!("crate::{}", self.name);
        let mut edits = Vec::new();
        for item in items::items(tokens) {
            if is_only_for_a_crate(&item) {
                edits.push(Edit::Cut(item.span));
            }
        }
        for path in mentions(names) {
            edits.push(Edit::Replace(path.root_span(), module_path.clone()));
        }

        let exported: Vec<_> = macros::exported(names).collect();
        for path in &names.paths {
            let root = path.root();
            let enclosing_macro = exported.iter().find(|item| item.span.contains(&root.start));
            // In an exported macro, `crate` without `$` means the crate of the caller.
            let means_toolbox =
                root.text == "crate" && (enclosing_macro.is_none() || path.has_prefix());
            let calls_need_path = enclosing_macro
                .is_some_and(|item| self.has_macro_use || macros::has_local_inner_macros(item));
            if means_toolbox {
                edits.push(Edit::Replace(root.span(), module_path.clone()));
            } else if calls_need_path && self.is_bare_macro_call(path) {
                edits.push(Edit::insert(root.start, format!("${module_path}::")));
            }
            edits.extend(self.restrict_visibility(path, names));
        }
        edits
    }

    /// Whether `path` calls one of the exported macros by its name alone.
    fn is_bare_macro_call(&self, path: &CodePath<'_>) -> bool {
        path.kind == PathKind::MacroCall
            && path.segments.len() == 1
            && self.exported_macros.contains(&path.root().text)
    }

    /// Turns `pub use` into `pub(crate) use`, if it imports the module or one of its macros. Those
    /// are now private to the crate, so `pub use` would not compile.
    fn restrict_visibility(&self, path: &CodePath<'_>, names: &NameIndex<'_>) -> Option<Edit> {
        let [pub_keyword] = names.import_item(path)?.visibility else { return None };
        let imported = path.segments.last()?.text;
        let is_private =
            [CRATE_NAME, "crate"].contains(&imported) || self.exported_macros.contains(&imported);
        is_private.then(|| Edit::Replace(pub_keyword.span(), "pub(crate)".to_owned()))
    }
}

/// The anchor of `path`, if it is a `use toolbox;` that can go. No rewritten path needs it, and at
/// the top level it would clash with the module. A `pub use toolbox;` in a submodule must stay.
fn needless_import(path: &CodePath<'_>, names: &NameIndex<'_>) -> Option<usize> {
    let is_private = names.import_item(path)?.visibility.is_empty();
    if is_private || path.scope.bracket_depth == 0 { path.plain_import_anchor(1) } else { None }
}

/// Turns `extern crate` into `use`, and cuts its `#[macro_use]`.
fn turn_into_use(extern_crate: &Item<'_>) -> Vec<Edit> {
    let mut edits = Vec::new();
    if let Some(attribute) = macros::use_attribute(extern_crate) {
        edits.push(Edit::Cut(trees::span(attribute)));
    }
    let keywords = trees::span(&extern_crate.tokens[..2]);
    edits.push(Edit::Replace(keywords, "use".to_owned()));
    edits
}

/// Whether the top level's names are in scope at `path`. A path in a macro is resolved where the
/// macro is called, which may be any module.
fn sees_top_level(path: &CodePath<'_>) -> bool {
    path.scope.module_depth == 0 && !path.scope.in_macro_rules
}

/// Whether a top-level item of the toolbox has no place in a module. Of the inner attributes, only
/// those that allow a lint stay. The others are for crates only, or make a lint stricter.
fn is_only_for_a_crate(item: &Item<'_>) -> bool {
    let is_inner_attribute = item.starts_with("# !");
    (is_inner_attribute && lints::allowed_by_inner_attribute(item).is_empty())
        || item.starts_with("extern crate self as toolbox")
}
