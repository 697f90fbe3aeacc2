//! Appends the toolbox crate to a solution as one private module.

mod docs;
mod macros;
mod mentions;
mod rewrite;
mod select;

pub(super) use mentions::mentions;
pub use select::ToolboxSelection;

use super::lints::UNUSED_LINTS;
use crate::base::error::Error;
use crate::rust::Edited;
use crate::rust::items::Item;
use crate::rust::lexer::Token;
use crate::rust::paths::NameIndex;
use rewrite::ToolboxModule;

const CRATE_NAME: &str = "toolbox";

/// A solution, followed by the toolbox, which is not pruned yet.
pub struct WithToolbox {
    pub paste: Edited,
    /// The byte where the toolbox module starts, including its `#[allow]`.
    pub start: usize,
}

/// `None` if the solution does not use the toolbox. `select` gives the modules to append.
pub fn with_toolbox(
    solution: &Edited,
    select: impl FnOnce() -> Result<ToolboxSelection, Error>,
) -> Result<Option<WithToolbox>, Error> {
    if !solution.text.contains(CRATE_NAME) {
        return Ok(None);
    }
    let tokens = solution.code()?;
    let names = NameIndex::of(&tokens);
    if mentions(&names).is_empty() {
        return Ok(None);
    }
    let selection = select()?;
    let toolbox = selection.gather()?;
    let toolbox = toolbox.apply(docs::shorten(&toolbox.code()?, &selection.unedited));
    let toolbox_tokens = toolbox.code()?;
    let toolbox_names = NameIndex::of(&toolbox_tokens);

    let mut top_level = names.paths.iter().filter(|path| path.scope.bracket_depth == 0);
    let is_name_taken = top_level.any(mentions::shadows_crate);
    let module = ToolboxModule {
        name: if is_name_taken { unused_name(CRATE_NAME, &tokens) } else { CRATE_NAME.to_owned() },
        exported_macros: macros::exported(&toolbox_names).filter_map(Item::name).collect(),
        has_macro_use: names.imports.iter().any(|item| macros::use_attribute(item).is_some()),
    };
    let body = toolbox.apply(module.edit_toolbox(&toolbox_tokens, &toolbox_names));
    let body = macros::move_exported(&body)?;

    let mut paste = solution.apply(module.edit_solution(&names));
    paste.text.push('\n');
    let start = paste.text.len();
    paste.text += &format!("#[allow({})]\nmod {} ", UNUSED_LINTS.join(", "), module.name);
    paste.append(&body.in_braces(0));
    paste.text.push('\n');
    Ok(Some(WithToolbox { paste, start }))
}

/// Appends `_` to `name` until no token has that text.
fn unused_name(name: &str, tokens: &[Token<'_>]) -> String {
    let mut name = name.to_owned();
    while tokens.iter().any(|token| token.text == name) {
        name.push('_');
    }
    name
}
