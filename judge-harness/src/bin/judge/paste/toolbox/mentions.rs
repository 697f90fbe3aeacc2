//! Finds the paths that lead to the crate `toolbox`, and not to something else with that name.

use super::CRATE_NAME;
use crate::rust::paths::{CodePath, NameIndex, PathKind};

/// The paths whose first segment is the crate `toolbox`.
pub fn mentions<'a>(names: &'a NameIndex<'a>) -> Vec<&'a CodePath<'a>> {
    let shadows: Vec<_> = names.paths.iter().filter(|path| shadows_crate(path)).collect();
    let super_globs: Vec<_> =
        names.paths.iter().filter(|path| path.starts_with("super *")).collect();
    let mut mentions = Vec::new();
    for path in names.paths.iter().filter(|path| may_start_at_crate(path)) {
        // `::toolbox` and `extern crate toolbox` always mean the crate.
        let is_absolute = path.has_prefix() || names.is_extern_crate(path);
        if is_absolute || shadows.is_empty() || !is_shadowed(path, &shadows, &super_globs) {
            mentions.push(path);
        }
    }
    mentions
}

/// Whether `path` gives the name `toolbox` to something else, as `mod toolbox` and `use a::toolbox`
/// do.
pub fn shadows_crate(path: &CodePath<'_>) -> bool {
    let imports_crate = may_start_at_crate(path) && path.segments.len() == 1;
    path.declared_name() == Some(CRATE_NAME) && !imports_crate
}

fn may_start_at_crate(path: &CodePath<'_>) -> bool {
    let is_macro_name = path.kind == PathKind::MacroCall && path.segments.len() == 1;
    path.starts_with(CRATE_NAME) && !path.is_definition() && !is_macro_name
}

/// Whether one of `shadows` is in scope at `path`. The search starts in the path's own module, and
/// goes on to the parent module wherever there is a `use super::*`.
fn is_shadowed(
    path: &CodePath<'_>,
    shadows: &[&CodePath<'_>],
    super_globs: &[&CodePath<'_>],
) -> bool {
    for depth in (0..=path.scope.module_depth).rev() {
        let is_in_scope = |other: &&CodePath<'_>| {
            other.scope.module_depth == depth && other.scope.block.contains(&path.start)
        };
        if shadows.iter().any(is_in_scope) {
            return true;
        }
        if !super_globs.iter().any(is_in_scope) {
            break;
        }
    }
    false
}
