//! Finds the places where a Rust file names another file: `mod name;`, `#[path]` and `include!`.
//!
//! Unlike a paste, this follows code that a `cfg` turns off, such as a module of tests.

use crate::rust::items::starts_with;
use crate::rust::lexer::{Token, TokenKind};
use crate::rust::{Edit, trees};
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

/// A file of the crate. Like all paths here, its path starts from `src/`.
#[derive(Clone)]
pub struct LinkedFile {
    pub path: PathBuf,
    /// The folder of its submodules, or `None` if it is data.
    pub modules: Option<PathBuf>,
}

impl LinkedFile {
    /// A file whose submodules are beside it, as those of `main.rs` and `mod.rs` are.
    pub fn root(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        Self { modules: Some(folder_of(&path)), path }
    }

    /// The file `name.rs`, whose submodules are in `name/`.
    pub fn module(stem: PathBuf) -> Self {
        Self { path: stem.with_extension("rs"), modules: Some(stem) }
    }
}

pub struct Link {
    /// The folder that the link starts from.
    pub base: PathBuf,
    pub target: LinkedFile,
    syntax: LinkSyntax,
}

enum LinkSyntax {
    /// The bytes of a string literal.
    Literal(Range<usize>),
    /// The byte where a `mod name;` with no `#[path]` starts.
    Module(usize),
}

impl Link {
    /// The edit that keeps the target where it is, when the linking file moves `levels` folders down.
    pub fn lengthened(&self, levels: usize) -> Edit {
        let mut parts = vec!["..".into(); levels + self.base.iter().count()];
        parts.extend(self.target.path.iter().map(|part| part.to_string_lossy()));
        let literal = format!("{:?}", parts.join("/"));
        match &self.syntax {
            LinkSyntax::Literal(span) => Edit::Replace(span.clone(), literal),
            LinkSyntax::Module(start) => Edit::insert(*start, format!("#[path = {literal}]\n")),
        }
    }
}

/// A `mod name { … }` that is open at some token.
struct InlineModule {
    last_token: usize,
    folder: PathBuf,
}

/// The links in the `tokens` of `file`. `source` is where `src/` is on disk.
pub fn links(source: &Path, file: &LinkedFile, tokens: &[Token<'_>]) -> Vec<Link> {
    let beside = folder_of(&file.path);
    let mut links = Vec::new();
    let mut open: Vec<InlineModule> = Vec::new();
    let mut path_attribute = None;
    for at in 0..tokens.len() {
        open.pop_if(|module| module.last_token < at);
        let inline_folder = open.last().map(|module| &module.folder);
        match &tokens[at..] {
            rest @ [_, _, _, _, literal, ..] if starts_with(rest, "# [ path =") => {
                path_attribute = literal_link(inline_folder.unwrap_or(&beside), literal);
            }
            [name, bang, _, literal, ..] if bang.text == "!" && is_include(name.text) => {
                let Some(mut link) = literal_link(&beside, literal) else { continue };
                if name.text != "include" {
                    link.target.modules = None;
                }
                links.push(link);
            }
            [keyword, name, end, ..] if keyword.text == "mod" && matches!(end.text, ";" | "{") => {
                let base = inline_folder.or(file.modules.as_ref()).unwrap_or(&beside).clone();
                let stem = base.join(name.text.trim_start_matches("r#"));
                let explicit = path_attribute.take();
                if end.text == "{" {
                    let folder = explicit.as_ref().map_or(stem, |link| link.target.path.clone());
                    let last_token = at + 2 + end.distance_to_close as usize;
                    open.push(InlineModule { last_token, folder });
                    links.extend(explicit);
                } else {
                    let syntax = LinkSyntax::Module(start_with_visibility(tokens, at));
                    let target = module_file(source, stem);
                    links.push(explicit.unwrap_or(Link { base, target, syntax }));
                }
            }
            _ => {}
        }
    }
    links
}

fn is_include(name: &str) -> bool {
    matches!(name, "include" | "include_str" | "include_bytes")
}

fn module_file(source: &Path, stem: PathBuf) -> LinkedFile {
    let in_folder = stem.join("mod.rs");
    if source.join(&in_folder).is_file() {
        LinkedFile::root(in_folder)
    } else {
        LinkedFile::module(stem)
    }
}

/// The byte where the item starts whose keyword is `tokens[keyword]`.
fn start_with_visibility(tokens: &[Token<'_>], keyword: usize) -> usize {
    let before = &tokens[..keyword];
    let visibility = before.iter().rposition(|token| matches!(token.text, "pub" | ";" | "}" | "{"));
    let start = visibility.filter(|&at| {
        let mut rest = &before[at + 1..];
        trees::take_tree(&mut rest);
        before[at].text == "pub" && rest.is_empty()
    });
    tokens[start.unwrap_or(keyword)].start
}

/// Returns `None` unless the token is a string with a relative path.
fn literal_link(base: &Path, literal: &Token<'_>) -> Option<Link> {
    let text = literal.text.trim_start_matches('r').trim_matches('#').trim_matches('"');
    let written = Path::new(text);
    if literal.kind != TokenKind::Quoted || written.has_root() {
        return None;
    }
    let mut path = base.to_owned();
    for part in written.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if path.file_name().is_some() => {
                path.pop();
            }
            part => path.push(part),
        }
    }
    let syntax = LinkSyntax::Literal(literal.span());
    Some(Link { base: base.to_owned(), target: LinkedFile::root(path), syntax })
}

fn folder_of(file: &Path) -> PathBuf {
    file.parent().unwrap_or(file).to_owned()
}
