//! Joins a crate's files into one text, without what `cfg` turns off on the site.

use super::Role;
use crate::base::error::Error;
use crate::rust::items::{Item, NESTING_LIMIT, starts_with, take_tree};
use crate::rust::lexer::Token;
use crate::rust::{Edit, Edited, SourceFile, cfg, items, lexer};
use std::path::{Path, PathBuf};

/// With `#[path]`, a few files can be modules without number. Each counts as a page at least.
const SIZE_LIMIT: usize = 64 << 20;
const PAGE: usize = 4 << 10;
/// As how many brackets a file counts against the limit of nesting.
const FILE_DEPTH: usize = 16;

pub fn gather(file: &SourceFile, role: Role) -> Result<Edited, Error> {
    let stem = if let Role::Module(name) = role { name } else { "" };
    let position = Position { folder: PathBuf::new(), stem, depth: 0 };
    let gathered = Gatherer { root: file, size: 0 }.file(file.clone(), &position)?;
    Ok(gathered.unwrap_or_default())
}

struct Gatherer<'a> {
    root: &'a SourceFile,
    size: usize,
}

/// Where a module's own modules are.
#[derive(Clone)]
struct Position<'a> {
    /// What a `#[path]` starts from, seen from the folder of the root.
    folder: PathBuf,
    /// The others are in this folder inside it: `a` in `a.rs`, and none in `a/mod.rs`.
    stem: &'a str,
    depth: usize,
}

impl Gatherer<'_> {
    /// Nothing if the file turns itself off.
    fn file(&mut self, file: SourceFile, position: &Position<'_>) -> Result<Option<Edited>, Error> {
        let text = Edited::from(file);
        let tokens = text.code()?;
        if is_off_inside(&tokens) {
            return Ok(None);
        }
        let shebang = Some(0..lexer::shebang(&text.text)).filter(|line| !line.is_empty());
        let mut edits = Vec::from_iter(shebang.map(Edit::Cut));
        self.scan(&text, &tokens, position, &mut edits)?;
        Ok(Some(text.apply(edits)))
    }

    /// What a macro is given need not be Rust, so it is left alone.
    fn scan(
        &mut self,
        text: &Edited,
        tokens: &[Token<'_>],
        position: &Position<'_>,
        edits: &mut Vec<Edit>,
    ) -> Result<(), Error> {
        let mut rest = tokens;
        while !rest.is_empty() {
            let mut whole = rest;
            let (attributes, _) = items::take_head(&mut rest);
            if let (Some(last), []) = (attributes.last(), rest) {
                let cause = "nothing follows this; finish the item, or remove it";
                return Err(Error::Compile(text.locate(last[0].start, cause)));
            } else if cfg::is_on(&attributes) == Some(false) && take_marked(&mut rest) {
                edits.push(Edit::Cut(items::span(&whole[..whole.len() - rest.len()])));
            } else if starts_with(rest, "mod") {
                self.module(text, &items::take(&mut whole), position, edits)?;
                rest = whole;
            } else if starts_with(rest, "macro_rules !") {
                items::take(&mut rest);
            } else if let tree @ [_, _, ..] = take_tree(&mut rest)
                && !items::calls_macro(&tokens[..tokens.len() - rest.len() - tree.len()])
                && position.depth < NESTING_LIMIT
            {
                let position = Position { depth: position.depth + 1, ..position.clone() };
                self.scan(text, items::inside(tree), &position, edits)?;
            }
        }
        Ok(())
    }

    fn module(
        &mut self,
        text: &Edited,
        item: &Item<'_>,
        position: &Position<'_>,
        edits: &mut Vec<Edit>,
    ) -> Result<(), Error> {
        let [_, name, end, ..] = item.tokens else { return Ok(()) };
        let fault = |cause: &str| Error::Compile(text.locate(name.start, cause));
        let name = name.text.trim_start_matches("r#");
        let depth = position.depth + if end.text == ";" { FILE_DEPTH } else { 1 };
        if depth > NESTING_LIMIT || self.size > SIZE_LIMIT {
            return Err(fault(
                "the modules are nested too deep, or past the limit of 64 MiB; \
                 look for a `#[path]` that leads back to its own file",
            ));
        }
        let (given, attribute) = path_attribute(item).map_err(fault)?.unzip();
        let given = given.map(|path| position.folder.join(path));
        let usual = position.folder.join(position.stem).join(name);

        let mut own_edits = Vec::from_iter(attribute);
        let is_on = if end.text == ";" {
            let names = match given {
                Some(path) => vec![(path, "")],
                None => vec![(usual.with_extension("rs"), name), (usual.join("mod.rs"), "")],
            };
            match self.find(&names).map_err(|cause| fault(&cause)) {
                // It may be on only where it is not missed.
                Err(_) if cfg::is_on(&item.attributes).is_none() => false,
                Err(error) => return Err(error),
                Ok((path, stem)) => {
                    let folder = path.parent().unwrap_or(path).to_owned();
                    let file = self.read(path)?;
                    let body = self.file(file, &Position { folder, stem, depth })?;
                    let block = body.map(|body| body.in_braces(text.indent(item.span.start)));
                    let is_on = block.is_some();
                    own_edits.push(Edit::insert(end.start, " "));
                    own_edits.extend(block.map(|block| Edit::Splice(end.span(), block)));
                    own_edits.extend(parting_line(&text.text, item.span.end));
                    is_on
                }
            }
        } else {
            let body = items::inside(item.tokens);
            let inner = Position { folder: given.unwrap_or(usual), stem: "", depth };
            !is_off_inside(body) && self.scan(text, body, &inner, &mut own_edits).map(|()| true)?
        };
        edits.extend(if is_on { own_edits } else { vec![Edit::Cut(item.span.clone())] });
        Ok(())
    }

    /// The one of a module's possible files that exists, with its stem.
    fn find<'a>(&self, names: &'a [(PathBuf, &str)]) -> Result<&'a (PathBuf, &'a str), String> {
        let listed =
            |joint| Vec::from_iter(names.iter().map(|(path, _)| self.paths(path).1)).join(joint);
        match Vec::from_iter(names.iter().filter(|(path, _)| self.paths(path).0.exists()))[..] {
            [found] => Ok(found),
            [] => Err(format!("this module has no file; make {}", listed(" or "))),
            _ => Err(format!("this module has two files, {}; remove one", listed(" and "))),
        }
    }

    fn read(&mut self, file: &Path) -> Result<SourceFile, Error> {
        let (path, label) = self.paths(file);
        let file = SourceFile::read(path, label.clone());
        let file = file.map_err(|fault| Error::Compile(fault.in_file(label)))?;
        self.size += file.source.len().max(PAGE);
        Ok(file)
    }

    /// The path and the label of a file.
    fn paths(&self, file: &Path) -> (PathBuf, String) {
        let label = Path::new(&self.root.label).with_file_name(file);
        (self.root.path.with_file_name(file), label.display().to_string())
    }
}

/// A blank line after what ends `at` the end of a line, if more follows right below.
fn parting_line(source: &str, at: usize) -> Option<Edit> {
    let next_line = source[at..].strip_prefix('\n')?.trim_start_matches([' ', '\t']);
    (!next_line.starts_with(['\n', '}'])).then(|| Edit::insert(at, "\n"))
}

/// Whether the inner attributes that `tokens` start with turn their module off.
fn is_off_inside<'a>(mut tokens: &'a [Token<'a>]) -> bool {
    let inner = std::iter::from_fn(|| Some(items::take(&mut tokens)).filter(Item::is_inner));
    cfg::is_on(&Vec::from_iter(inner.map(|item| item.tokens))) == Some(false)
}

/// Takes what an attribute stands before, where its end is plain to see without a parser. The
/// rest is left to the site's compiler.
fn take_marked<'a>(rest: &mut &'a [Token<'a>]) -> bool {
    const ITEMS: [&str; 7] = ["use", "impl", "extern", "let", "macro_rules", "async", "unsafe"];
    let (mut ahead, mut in_generics) = (*rest, false);
    let keyword = ahead.first().map_or("", |token| token.text);
    if ITEMS.contains(&keyword) || items::DEFINING.contains(&keyword) {
        return !items::take(rest).tokens.is_empty();
    }
    loop {
        let taken = &rest[..rest.len() - ahead.len()];
        match take_tree(&mut ahead).first().map_or(",", |token| token.text) {
            ";" => break,
            "," if !in_generics => break,
            "{" if taken.is_empty() || items::calls_macro(taken) => match ahead.first() {
                Some(next) if [";", ",", ".", "?"].contains(&next.text) => {}
                _ => break,
            },
            "," | "{" => return false,
            "<" | "|" => in_generics = true,
            _ => {}
        }
    }
    *rest = ahead;
    true
}

/// The file or folder that a module's `#[path]` names, and the edit that removes the attribute.
fn path_attribute(item: &Item<'_>) -> Result<Option<(String, Edit)>, &'static str> {
    for attribute in &item.attributes {
        for meta in cfg::metas(attribute) {
            let ([_, _, literal], true) = (meta.tokens, starts_with(meta.tokens, "path =")) else {
                continue;
            };
            if !meta.is_certain {
                return Err("only the site can tell which file this is; \
                            write a `mod` for each, with its own `#[cfg]` and `#[path]`");
            }
            let path = literal.text.trim_start_matches('r').trim_matches('#').trim_matches('"');
            let path =
                if literal.text.starts_with('r') { path } else { &path.replace(r"\\", r"\") };
            return Ok(Some((path.to_owned(), Edit::Cut(items::span(attribute)))));
        }
    }
    Ok(None)
}
