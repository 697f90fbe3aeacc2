//! Joins a crate's files into one text, and cuts the code that `cfg` turns off on the site.
//!
//! Limits: the files may have 64 MiB in all. Brackets and modules may be nested 1,000 deep, where a
//! module in its own file counts as 16 levels.

mod attributes;
mod files;

use super::Role;
use crate::base::error::Error;
use crate::rust::items::Item;
use crate::rust::lexer::Token;
use crate::rust::trees::{NESTING_LIMIT, starts_with};
use crate::rust::{Edit, Edited, SourceFile, cfg, items, lexer, trees};
pub(super) use attributes::take_attributed_code;
use attributes::{is_off_by_inner_attribute, path_attribute};
use files::{ModuleFile, ModuleReader};
use std::ops::Range;
use std::path::PathBuf;

/// How many levels of nesting a module file counts as. A file takes more stack than a bracket does.
const DEPTH_PER_FILE: usize = 16;

/// The text of `file`, with each `mod name;` replaced by `mod name { … }`.
pub fn gather(file: &SourceFile, role: Role) -> Result<Edited, Error> {
    let subfolder = match role {
        Role::Root => "",
        Role::Module(name) => name,
    };
    Gatherer { reader: ModuleReader::new(file), left_out: Vec::new() }.gather_root(file, subfolder)
}

/// Gathers a crate without the modules that `root` declares at the spans in `left_out`.
pub fn gather_without(root: &SourceFile, left_out: Vec<Range<usize>>) -> Result<Edited, Error> {
    Gatherer { reader: ModuleReader::new(root), left_out }.gather_root(root, "")
}

struct Gatherer<'a> {
    reader: ModuleReader<'a>,
    left_out: Vec<Range<usize>>,
}

/// Where the submodules of the current module have their files, and how deep the scan is.
#[derive(Clone)]
struct ModuleContext<'a> {
    /// The folder that a `#[path]` is relative to. It is itself relative to the root file's folder.
    folder: PathBuf,
    /// Submodules without a `#[path]` are in this subfolder: `a` for `a.rs`, empty for `a/mod.rs`.
    subfolder: &'a str,
    depth: usize,
}

/// What the start of a `mod` item says.
struct ModuleHeader<'a> {
    name: &'a Token<'a>,
    /// The `;` of `mod name;`. `None` for `mod name { … }`.
    semicolon: Option<&'a Token<'a>>,
    /// The file or folder that a `#[path]` names.
    explicit_path: Option<PathBuf>,
    /// The module's path if it has no `#[path]`, without the `.rs` or `/mod.rs`.
    default_path: PathBuf,
    /// The depth of the code inside the module.
    depth: usize,
}

impl Gatherer<'_> {
    fn gather_root(&mut self, file: &SourceFile, subfolder: &str) -> Result<Edited, Error> {
        let context = ModuleContext { folder: PathBuf::new(), subfolder, depth: 0 };
        Ok(self.gather_file(file.clone(), &context)?.unwrap_or_default())
    }

    /// `None` if an inner attribute such as `#![cfg(test)]` turns the whole file off.
    fn gather_file(
        &mut self,
        file: SourceFile,
        context: &ModuleContext<'_>,
    ) -> Result<Option<Edited>, Error> {
        let source = Edited::from(file);
        let tokens = source.code()?;
        if is_off_by_inner_attribute(&tokens) {
            return Ok(None);
        }
        let mut edits = Vec::new();
        let shebang_length = lexer::shebang_length(&source.text);
        if shebang_length > 0 {
            edits.push(Edit::Cut(0..shebang_length));
        }
        self.scan(&source, &tokens, context, &mut edits)?;
        Ok(Some(source.apply(edits)))
    }

    /// Adds the edits that inline the modules among `tokens` and cut the code that is off. It skips
    /// macro definitions and macro arguments, because they need not be valid Rust.
    fn scan(
        &mut self,
        source: &Edited,
        tokens: &[Token<'_>],
        context: &ModuleContext<'_>,
        edits: &mut Vec<Edit>,
    ) -> Result<(), Error> {
        let mut rest = tokens;
        while !rest.is_empty() {
            let item_start = rest;
            let attributes = items::take_attributes(&mut rest);
            items::take_visibility(&mut rest);
            if let Some(last_attribute) = attributes.last()
                && rest.is_empty()
            {
                let cause = "nothing follows this; finish the item, or remove it";
                return Err(Error::Compile(source.locate(last_attribute[0].start, cause)));
            }

            if cfg::is_on(&attributes) == Some(false) && take_attributed_code(&mut rest) {
                edits.push(Edit::Cut(trees::span(trees::taken(item_start, rest))));
            } else if starts_with(rest, "mod") {
                rest = item_start;
                let module = items::take(&mut rest);
                self.edit_module(source, &module, context, edits)?;
            } else if starts_with(rest, "macro_rules !") {
                items::take(&mut rest);
            } else {
                let is_macro_argument = trees::ends_in_macro_name(trees::taken(tokens, rest));
                let tree = trees::take_tree(&mut rest);
                if tree.len() > 1 && !is_macro_argument && context.depth < NESTING_LIMIT {
                    let inner = ModuleContext { depth: context.depth + 1, ..context.clone() };
                    self.scan(source, trees::inside(tree), &inner, edits)?;
                }
            }
        }
        Ok(())
    }

    /// Adds the edits for one `mod name;` or `mod name { … }`.
    ///
    /// This function and `scan` call each other for every level of `mod a { mod b { … } }`, so their
    /// stack frames must be small. That is why the two helpers below are never inlined.
    fn edit_module(
        &mut self,
        source: &Edited,
        module: &Item<'_>,
        context: &ModuleContext<'_>,
        edits: &mut Vec<Edit>,
    ) -> Result<(), Error> {
        let edits_before = edits.len();
        let Some(header) = self.read_header(source, module, context, edits)? else { return Ok(()) };
        let body = trees::inside(module.tokens);
        let is_on = if context.depth == 0 && self.left_out.contains(&module.span) {
            false
        } else if header.semicolon.is_some() {
            self.insert_module_file(source, module, header, edits)?
        } else if is_off_by_inner_attribute(body) {
            false
        } else {
            let folder = header.explicit_path.unwrap_or(header.default_path);
            let inner = ModuleContext { folder, subfolder: "", depth: header.depth };
            self.scan(source, body, &inner, edits)?;
            true
        };
        if !is_on {
            edits.truncate(edits_before);
            edits.push(Edit::Cut(module.span.clone()));
        }
        Ok(())
    }

    /// Checks the limits, and adds the edit that cuts a `#[path]`. `None` if the item is unfinished.
    #[inline(never)]
    fn read_header<'a>(
        &self,
        source: &Edited,
        module: &Item<'a>,
        context: &ModuleContext<'_>,
        edits: &mut Vec<Edit>,
    ) -> Result<Option<ModuleHeader<'a>>, Error> {
        let [_mod, name, after_name, ..] = module.tokens else { return Ok(None) };
        let error = |cause: &str| Error::Compile(source.locate(name.start, cause));
        let semicolon = (after_name.text == ";").then_some(after_name);

        let depth = context.depth + if semicolon.is_some() { DEPTH_PER_FILE } else { 1 };
        if depth > NESTING_LIMIT || self.reader.is_past_size_limit() {
            return Err(error(
                "the modules are nested too deep, or past the limit of 64 MiB; \
                 look for a `#[path]` that leads back to its own file",
            ));
        }

        let mut explicit_path = None;
        if let Some(attribute) = path_attribute(module).map_err(error)? {
            edits.push(Edit::Cut(attribute.span));
            explicit_path = Some(context.folder.join(attribute.path));
        }
        let default_path = context.folder.join(context.subfolder).join(file_stem(name));
        Ok(Some(ModuleHeader { name, semicolon, explicit_path, default_path, depth }))
    }

    /// Adds the edits that replace the `;` of `mod name;` with the text of its file. Returns false if
    /// the module must be cut instead.
    #[inline(never)]
    fn insert_module_file(
        &mut self,
        source: &Edited,
        module: &Item<'_>,
        header: ModuleHeader<'_>,
        edits: &mut Vec<Edit>,
    ) -> Result<bool, Error> {
        let ModuleHeader { name, semicolon, explicit_path, default_path, depth } = header;
        let Some(semicolon) = semicolon else { return Ok(false) };
        let candidates = ModuleFile::candidates(explicit_path, &default_path, file_stem(name));
        let file = match self.reader.choose(&candidates) {
            Ok(file) => file,
            // For example `#[cfg(windows)] mod a;`, where only a Windows user has `a.rs`.
            Err(_) if cfg::is_on(&module.attributes).is_none() => return Ok(false),
            Err(cause) => return Err(Error::Compile(source.locate(name.start, &cause))),
        };
        let inner = ModuleContext { folder: file.folder(), subfolder: file.subfolder, depth };
        let text = self.reader.read(file)?;
        let Some(body) = self.gather_file(text, &inner)? else { return Ok(false) };
        let block = body.in_braces(source.indent(module.span.start));
        edits.push(Edit::insert(semicolon.start, " "));
        edits.push(Edit::Splice(semicolon.span(), block));
        edits.extend(blank_line_after(&source.text, module.span.end));
        Ok(true)
    }
}

/// The file of `mod r#type;` is `type.rs`.
fn file_stem<'a>(module_name: &Token<'a>) -> &'a str {
    module_name.text.trim_start_matches("r#")
}

/// Inserts a blank line after the item that ends at `item_end`, if more code is on the next line.
fn blank_line_after(source: &str, item_end: usize) -> Option<Edit> {
    let next_line = source[item_end..].strip_prefix('\n')?.trim_start_matches([' ', '\t']);
    if next_line.starts_with(['\n', '}']) { None } else { Some(Edit::insert(item_end, "\n")) }
}
