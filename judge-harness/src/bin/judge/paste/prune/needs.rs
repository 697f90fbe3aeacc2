//! Works out which other parts must be kept before a part is of any use.
//!
//! For example, nothing names `impl Add for Matrix`. It is kept exactly when `Matrix` is kept.

use super::impls;
use super::macros::Expansion;
use super::parts::{PartKind, Parts};
use super::resolve::{qualifier, reachable_from};
use crate::rust::lexer::Token;
use crate::rust::trees;

/// One list for each thing that a part needs. A name can be ambiguous, so a list has all parts that
/// the thing may be. The need is met when one of them is kept.
pub type Needs = Vec<Vec<usize>>;

/// An import needs each segment of its path. An `impl` needs its trait and its types.
pub fn needs_of(parts: &Parts<'_>, index: usize) -> Needs {
    let module = parts.module_of(index);
    let mut needs = match &parts[index].kind {
        PartKind::Import(import) => parts.resolve_path(&import.segments, Some(module)),
        PartKind::Opaque => needs_of_macro_call(parts, index, module),
        PartKind::InherentImpl | PartKind::TraitImpl => needs_of_impl(parts, index, module),
        _ => Vec::new(),
    };
    for candidates in &mut needs {
        candidates.retain(|&candidate| candidate != index);
    }
    needs.retain(|candidates| !candidates.is_empty());
    needs
}

/// A call such as `impl_add!(Matrix)` needs one of the types among its arguments, and one of the
/// types and traits in the headers of the `impl`s that it generates.
fn needs_of_macro_call(parts: &Parts<'_>, index: usize, module: usize) -> Needs {
    let expansion = Expansion::of(parts, index);
    let headers = expansion.headers_of_external_impls();
    if headers.is_empty() {
        return Vec::new();
    }
    let in_arguments = types_in(parts, expansion.arguments, module).concat();
    let in_headers = headers.iter().flat_map(|header| types_in(parts, header, module).concat());
    vec![in_arguments, in_headers.collect()]
}

fn needs_of_impl(parts: &Parts<'_>, index: usize, module: usize) -> Needs {
    let header = impls::trait_and_type(&parts[index].item).unwrap_or_default();
    let mut header = &header[..];
    // A method of `impl Tree<Min>` may be the only code that names `Min`, so it needs only `Tree`.
    if let PartKind::InherentImpl = parts[index].kind {
        header = trees::until(header, "<");
    }
    let mut needs = types_in(parts, header, module);
    // A macro call may define a type in the header. That is only a guess, so calls in other modules
    // count only if the header names no known type.
    let names_no_known_type = needs.iter().all(Vec::is_empty);
    let mut macro_calls = parts.items_named_in(header, Some(module));
    macro_calls.retain(|&part| {
        matches!(parts[part].kind, PartKind::Opaque)
            && (names_no_known_type || parts.module_of(part) == module)
    });
    needs.push(macro_calls);
    needs
}

/// For each token, the toolbox's types and traits that it may refer to.
fn types_in(parts: &Parts<'_>, tokens: &[Token<'_>], module: usize) -> Needs {
    let mut needs = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let qualifier = qualifier(&tokens[..at]);
        // Skip a name from outside the toolbox, such as `Result` in `fmt::Result`.
        if qualifier.is_some_and(|name| !may_be_toolbox_module(parts, name)) {
            continue;
        }
        let named = parts.resolve(qualifier, token.text, Some(module));
        let mut types = reachable_from(named, |part| follow_alias_or_import(parts, part));
        types.retain(|&part| matches!(parts[part].kind, PartKind::Type));
        needs.push(types);
    }
    needs
}

fn may_be_toolbox_module(parts: &Parts<'_>, name: &str) -> bool {
    ["self", "super"].contains(&name) || parts.named(name).any(|part| parts.is_module(part))
}

/// The parts that an alias or an import stands for. Empty for any other part.
fn follow_alias_or_import(parts: &Parts<'_>, index: usize) -> Vec<usize> {
    let module = Some(parts.module_of(index));
    match &parts[index].kind {
        PartKind::Import(import) => parts.import_targets(&import.segments, module),
        PartKind::Alias => parts.items_named_in(parts[index].own_tokens, module),
        _ => Vec::new(),
    }
}
