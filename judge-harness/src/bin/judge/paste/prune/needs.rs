//! Which other parts a part of the toolbox cannot be without.

use super::macros::Expansion;
use super::parts;
use super::parts::{Parts, Role};
use crate::rust::lexer::Token;

/// For each thing that a part cannot do without, the parts that it may be.
pub type Needs = Vec<Vec<usize>>;

/// An import needs each step of its path, and an `impl` its trait and its types. For a call of a
/// macro, those are among its arguments and in the heads of the macro's `impl`s.
pub fn needs(parts: &Parts<'_>, index: usize) -> Needs {
    let (part, module) = (&parts[index], Some(parts.module(index)));
    let mut needs = match &part.role {
        Role::Import(import) => parts.route(&import.segments, module),
        Role::Opaque => {
            let expansion = Expansion::of(parts, index);
            let heads = expansion.outward_heads();
            let arguments = if heads.is_empty() { &[] } else { expansion.arguments() };
            let in_heads = heads.iter().flat_map(|head| types_in(parts, head, module));
            vec![types_in(parts, arguments, module).concat(), in_heads.flatten().collect()]
        }
        Role::Block | Role::TraitImpl => {
            let subjects = parts::subjects(&part.item).unwrap_or_default();
            let mut types = types_in(parts, &subjects, module);
            // A macro may have defined the others. As that is a guess, a near call is preferred.
            let is_alone = types.iter().all(Vec::is_empty);
            let mut makers = parts.meant_by(&subjects, module);
            makers.retain(|&maker| {
                matches!(parts[maker].role, Role::Opaque)
                    && (is_alone || Some(parts.module(maker)) == module)
            });
            types.push(makers);
            types
        }
        _ => Vec::new(),
    };
    needs.iter_mut().for_each(|choices| choices.retain(|&choice| choice != index));
    needs.retain(|choices| !choices.is_empty());
    needs
}

/// For each word, the toolbox's types and traits that it may mean, through aliases and imports.
fn types_in(parts: &Parts<'_>, tokens: &[Token<'_>], module: Option<usize>) -> Needs {
    let is_module = |name| parts.named(name).any(|part| matches!(parts[part].role, Role::Module));
    let types = |at: usize| {
        let qualifier = parts::qualifier(&tokens[..at]);
        if qualifier.is_some_and(|name| !["self", "super"].contains(&name) && !is_module(name)) {
            return Vec::new();
        }
        let mut found =
            parts::closure(parts.resolve(qualifier, tokens[at].text, module), |index| {
                let module = Some(parts.module(index));
                match &parts[index].role {
                    Role::Import(it) => parts.route(&it.segments, module).pop().unwrap_or_default(),
                    Role::Alias => parts.meant_by(parts[index].words, module),
                    _ => Vec::new(),
                }
            });
        found.retain(|&part| matches!(parts[part].role, Role::Type));
        found
    };
    (0..tokens.len()).map(types).collect()
}
