//! Appends the toolbox to a solution as one private module.
//!
//! A `#[macro_export]` would put a macro at the top level. So those macros move to a module of their
//! own inside the toolbox, from which its root imports them.

use super::{Role, gather, strip};
use crate::base::error::Error;
use crate::rust::items::{Item, starts_with};
use crate::rust::lexer::Token;
use crate::rust::paths::{Names, Path, Usage};
use crate::rust::{Edit, Edited, SourceFile, cfg, items};

const CRATE: &str = "toolbox";

/// The lints that a library does not meet, and a private module does.
pub(super) const UNUSED: [&str; 3] = ["dead_code", "unused_imports", "unused_macros"];

pub struct WithToolbox {
    pub paste: Edited,
    /// Where the module starts, with its `#[allow]`.
    pub start: usize,
}

/// Nothing if the solution does not name the toolbox. `root` reads the toolbox's `lib.rs`.
pub fn with_toolbox(
    solution: &Edited,
    root: impl FnOnce() -> Result<SourceFile, Error>,
) -> Result<Option<WithToolbox>, Error> {
    if !solution.text.contains(CRATE) {
        return Ok(None);
    }
    let tokens = solution.code()?;
    let names = Names::of(&tokens);
    if mentions(&names).is_empty() {
        return Ok(None);
    }
    let toolbox = gather(&root()?, Role::Root)?;
    let toolbox_tokens = toolbox.code()?;
    let toolbox_names = Names::of(&toolbox_tokens);

    let is_taken = names.paths.iter().any(|path| hides_the_crate(path) && path.scope.depth == 0);
    let exported = toolbox_names.macros.iter().filter(|item| export(item).is_some());
    let module = Module {
        name: if is_taken { unused_name(CRATE, &tokens) } else { CRATE.to_owned() },
        macros: exported.filter_map(|item| Some(item.definition()?.1.text)).collect(),
        macro_use: names.imports.iter().any(|item| macro_use(item).is_some()),
    };
    let mut paste = solution.apply(module.edit_solution(&names));
    let body = toolbox.apply(module.edit_toolbox(&toolbox.text, &toolbox_tokens, &toolbox_names));
    paste.text.push('\n');
    let start = paste.text.len();
    paste.text += &format!("#[allow({})]\nmod {} ", UNUSED.join(", "), module.name);
    paste.append(&move_macros(&body)?.in_braces(0));
    paste.text.push('\n');
    Ok(Some(WithToolbox { paste, start }))
}

/// The paths that start at the crate `toolbox`, and not at something else of that name.
pub(super) fn mentions<'a>(names: &'a Names<'a>) -> Vec<&'a Path<'a>> {
    let others = Vec::from_iter(names.paths.iter().filter(|path| hides_the_crate(path)));
    let globs = Vec::from_iter(names.paths.iter().filter(|path| path.starts_with("super *")));
    let is_hidden = |path: &Path<'_>| {
        let any_at = |paths: &[&Path<'_>], modules| {
            let mut scopes = paths.iter().map(|other| &other.scope);
            scopes.any(|scope| scope.modules == modules && scope.block.contains(&path.start))
        };
        // `use super::*` lets a module see the names of the one around it.
        let mut levels = (1..=path.scope.modules).rev();
        let outermost = levels.find(|&level| others.is_empty() || !any_at(&globs, level));
        (outermost.unwrap_or(0)..=path.scope.modules).any(|level| any_at(&others, level))
    };
    let is_mention = |path: &&Path<'_>| {
        let is_global = path.start < path.root().start || is_extern_crate(path, names);
        is_at_the_crate(path) && (is_global || !is_hidden(path))
    };
    names.paths.iter().filter(is_mention).collect()
}

fn is_at_the_crate(path: &Path<'_>) -> bool {
    let is_one_word = path.segments.len() == 1;
    path.starts_with(CRATE)
        && !matches!(path.usage, Usage::Definition(_))
        && !(path.usage == Usage::MacroCall && is_one_word)
}

fn hides_the_crate(path: &Path<'_>) -> bool {
    path.declares() == Some(CRATE) && !(is_at_the_crate(path) && path.segments.len() == 1)
}

fn is_extern_crate(path: &Path<'_>, names: &Names<'_>) -> bool {
    matches!(path.usage, Usage::Import { item, .. } if names.imports[item].starts_with("extern"))
}

/// What the toolbox becomes.
struct Module<'a> {
    name: String,
    /// The names of its exported macros.
    macros: Vec<&'a str>,
    /// Whether the solution has `#[macro_use] extern crate toolbox;`.
    macro_use: bool,
}

impl Module<'_> {
    fn edit_solution(&self, names: &Names<'_>) -> Vec<Edit> {
        let mentions = mentions(names);
        // No path needs a `use toolbox;` any more, and at the top level it would clash.
        let is_spare = |path: &&&Path<'_>| match path.usage {
            Usage::Import { item, .. } => {
                path.scope.depth == 0 || names.imports[item].visibility.is_empty()
            }
            _ => false,
        };
        let spare = mentions.iter().filter(is_spare).filter_map(|path| path.plain_import(1));
        let mut edits = names.cut_imports(&Vec::from_iter(spare));
        // `extern crate toolbox as name;` at the top level gives the name to every module.
        let mut aliases = Vec::new();
        for path in &mentions {
            let lead = if is_at_the_top(path) { "" } else { "crate::" };
            let root = path.start..path.root().span().end;
            edits.push(Edit::Replace(root, format!("{lead}{}", self.name)));
            edits.extend(self.narrow(path, names));
            if let (Usage::Import { item, name, .. }, true) =
                (path.usage, is_extern_crate(path, names))
            {
                let item = &names.imports[item];
                edits.extend(macro_use(item).map(Edit::Cut));
                edits.push(Edit::Replace(items::span(&item.tokens[..2]), "use".to_owned()));
                aliases.extend(Some(name).filter(|&name| path.scope.depth == 0 && name != CRATE));
            }
        }
        let own_macros = Vec::from_iter(
            (names.macros.iter().filter_map(|item| Some(item.definition()?.1.text)))
                .chain(names.paths.iter().filter_map(Path::declares)),
        );
        for path in &names.paths {
            let root = path.root();
            if self.macro_use && self.is_bare_call(path) && !own_macros.contains(&root.text) {
                edits.push(Edit::insert(root.start, format!("crate::{}::", self.name)));
            } else if aliases.contains(&root.text) && !is_at_the_top(path) {
                edits.push(Edit::Replace(path.start..root.start, "crate::".to_owned()));
            }
        }
        edits
    }

    fn edit_toolbox(&self, source: &str, tokens: &[Token<'_>], names: &Names<'_>) -> Vec<Edit> {
        let mut edits = Vec::new();
        // What is only for a crate, or makes a lint stricter, does not suit a module in a paste.
        for item in items::items(tokens) {
            let is_attribute = item.starts_with("# !");
            if (is_attribute && strip::allowed(&item, source).is_empty())
                || item.starts_with("extern crate self as toolbox")
            {
                edits.push(Edit::Cut(item.span));
            }
        }
        for path in mentions(names) {
            let root = path.start..path.root().span().end;
            edits.push(Edit::Replace(root, format!("crate::{}", self.name)));
        }
        let exported = Vec::from_iter(names.macros.iter().filter(|item| export(item).is_some()));
        for path in &names.paths {
            let root = path.root();
            let in_macro = exported.iter().find(|item| item.span.contains(&root.start));
            let calls_by_path = in_macro.is_some_and(|item| {
                self.macro_use || export(item).is_some_and(|export| export.len() > 4)
            });
            // In an exported macro, `crate` without `$` is the caller's.
            if root.text == "crate" && (in_macro.is_none() || path.start < root.start) {
                edits.push(Edit::Replace(root.span(), format!("crate::{}", self.name)));
            } else if calls_by_path && self.is_bare_call(path) {
                edits.push(Edit::insert(root.start, format!("$crate::{}::", self.name)));
            }
            edits.extend(self.narrow(path, names));
        }
        edits
    }

    fn is_bare_call(&self, path: &Path<'_>) -> bool {
        path.usage == Usage::MacroCall
            && path.segments.len() == 1
            && self.macros.contains(&path.root().text)
    }

    /// The module and its macros are visible only in the crate, so no `pub use` may name them.
    fn narrow(&self, path: &Path<'_>, names: &Names<'_>) -> Option<Edit> {
        let Usage::Import { item, .. } = path.usage else { return None };
        let ([public], last) = (names.imports[item].visibility, path.segments.last()?) else {
            return None;
        };
        ([CRATE, "crate"].contains(&last.text) || self.macros.contains(&last.text))
            .then(|| Edit::Replace(public.span(), "pub(crate)".to_owned()))
    }
}

/// Whether a name of the top level is in scope wherever the path is resolved.
fn is_at_the_top(path: &Path<'_>) -> bool {
    path.scope.modules == 0 && !path.scope.in_macro_rules
}

fn move_macros(toolbox: &Edited) -> Result<Edited, Error> {
    let tokens = toolbox.code()?;
    let (mut edits, mut moved) = (Vec::new(), Edited::default());
    for item in &Names::of(&tokens).macros {
        let Some((attribute, (_, name))) = export(item).zip(item.definition()) else { continue };
        let span = item.span_with_comments(&toolbox.text, &tokens);
        let attribute = items::span(attribute);
        let attribute = Edit::Cut(attribute.start - span.start..attribute.end - span.start);
        let indent = toolbox.indent(span.start);
        moved.text.push('\n');
        moved.append(&toolbox.slice(span.clone()).apply(vec![attribute]).indented(indent, 0));
        moved.text += &format!("pub(crate) use {};\n", name.text);
        edits.push(Edit::Cut(span));
    }
    let first = items::items(&tokens).into_iter().find(|item| !item.is_inner());
    if let Some(first) = first.filter(|_| !edits.is_empty()) {
        let name = unused_name("macros", &tokens);
        let mut module = Edited::default();
        module.text = format!("#[macro_use]\nmod {name} ");
        module.append(&moved.in_braces(0));
        module.text += &format!("\npub(crate) use {name}::*;\n\n");
        let at = first.span_with_comments(&toolbox.text, &tokens).start;
        edits.insert(0, Edit::Splice(at..at, module));
    }
    Ok(toolbox.apply(edits))
}

/// The attribute `#[macro_export]`, or `#[macro_export(local_inner_macros)]`.
fn export<'a>(item: &Item<'a>) -> Option<&'a [Token<'a>]> {
    attribute(item, "macro_export")
}

fn macro_use(item: &Item<'_>) -> Option<std::ops::Range<usize>> {
    attribute(item, "macro_use")
        .filter(|_| item.starts_with("extern crate toolbox"))
        .map(items::span)
}

fn attribute<'a>(item: &Item<'a>, name: &str) -> Option<&'a [Token<'a>]> {
    let is_named = |meta: &cfg::Meta<'_>| starts_with(meta.tokens, name);
    item.attributes.iter().copied().find(|tokens| cfg::metas(tokens).iter().any(is_named))
}

/// `name`, with as many `_` after it as make it a word that is not among `tokens`.
fn unused_name(name: &str, tokens: &[Token<'_>]) -> String {
    let mut name = name.to_owned();
    while tokens.iter().any(|token| token.text == name) {
        name.push('_');
    }
    name
}
