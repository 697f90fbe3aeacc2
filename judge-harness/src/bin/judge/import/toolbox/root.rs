//! Reads the toolbox's `lib.rs`, and adds `pub mod` lines to it without changing any other byte.

use crate::base::disk;
use crate::base::error::Error;
use crate::problem::Workspace;
use crate::problem::shipped_toolbox::{self, ROOT_FILE, ShippedModule};
use crate::rust::items::Item;
use crate::rust::lexer::Token;
use crate::rust::{imports, items, trees};
use std::fs;

const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// What `lib.rs` does with the name of a shipped module.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Declaration {
    Absent,
    /// A `mod NAME;` whose code is in the usual file.
    OfFile,
    /// Any other use, such as an inline module or an import.
    Other,
}

pub struct ToolboxRoot {
    /// As on disk, with its byte-order mark and its line endings.
    pub text: String,
}

impl ToolboxRoot {
    pub fn read(workspace: &Workspace) -> Result<Self, Error> {
        let file = workspace.toolbox_source().join(ROOT_FILE);
        if !disk::exists(&file) {
            return Err(Error::Invalid(format!(
                "{} is missing; make it as an empty file, or move the toolbox away and run \
                 `judge init .` for a new one",
                workspace.label(&file)
            )));
        }
        let source = workspace.source(&file)?.source;
        trees::code(&source).map_err(|fault| Error::Invalid(workspace.locate(&fault, &file)))?;
        let text = fs::read_to_string(&file);
        Ok(Self { text: text.map_err(Error::io("read", workspace.relative(&file)))? })
    }

    pub fn was_shipped_earlier(&self) -> bool {
        shipped_toolbox::was_shipped_earlier(ROOT_FILE, &self.source().replace("\r\n", "\n"))
    }

    pub fn declaration(&self, module: ShippedModule) -> Declaration {
        let tokens = self.tokens();
        let has_name = |item: &&Item<'_>| {
            let is_in_another_namespace = item.starts_with("fn") || item.starts_with("macro_rules");
            (item.name() == Some(module.name) && !is_in_another_namespace)
                || imports::of(item).iter().any(|import| import.name == module.name)
        };
        let items = items::items(&tokens);
        let named: Vec<_> = items.iter().filter(has_name).collect();
        if named.is_empty() {
            Declaration::Absent
        } else if named.into_iter().any(declares_usual_file) {
            Declaration::OfFile
        } else {
            Declaration::Other
        }
    }

    /// The text with a `pub mod` line for each of `modules` that has none. Sorted lines stay sorted.
    pub fn declaring(&self, modules: &[ShippedModule]) -> String {
        let source = self.source();
        let newline = if source.contains("\r\n") { "\r\n" } else { "\n" };
        let tokens = self.tokens();
        let items = items::items(&tokens);
        let mut text = self.text[..self.text.len() - source.len()].to_owned();
        let mut copied_until = 0;
        for &module in modules {
            if self.declaration(module) != Declaration::Absent {
                continue;
            }
            let later = items.iter().filter(|item| {
                item.starts_with("mod") && item.tokens.len() == 3 && item.name() > Some(module.name)
            });
            let mut starts = later.map(|item| item.span_with_comments(source, &tokens).start);
            let line_start = starts.find(|&at| at == 0 || source[..at].ends_with('\n'));
            let at = line_start.unwrap_or(source.len()).max(copied_until);
            text += &source[copied_until..at];
            copied_until = at;
            if at > 0 && !text.ends_with('\n') {
                text += newline;
            }
            text += &format!("pub mod {};{newline}", module.name);
        }
        text + &source[copied_until..]
    }

    fn source(&self) -> &str {
        self.text.trim_start_matches(BYTE_ORDER_MARK)
    }

    /// [`Self::read`] has checked the syntax.
    fn tokens(&self) -> Vec<Token<'_>> {
        trees::code(self.source()).unwrap_or_default()
    }
}

/// Whether `item` is a `mod NAME;` with neither a `#[path]` nor a `#[cfg]`.
fn declares_usual_file(item: &Item<'_>) -> bool {
    let mut attribute_words = item.attributes.iter().copied().flatten();
    item.starts_with("mod")
        && item.tokens.last().is_some_and(|last| last.text == ";")
        && !attribute_words.any(|word| matches!(word.text, "path" | "cfg"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case("", "pub mod b;\npub mod d;\n")]
    #[case("mod a; // x", "mod a; // x\npub mod b;\npub mod d;\n")]
    #[case("//! x\n// y\nmod c;\n", "//! x\npub mod b;\n// y\nmod c;\npub mod d;\n")]
    #[case("\u{FEFF}mod c;\r\nmod d;\r\n", "\u{FEFF}pub mod b;\r\nmod c;\r\nmod d;\r\n")]
    #[case("mod a; mod z;\n", "mod a; mod z;\npub mod b;\npub mod d;\n")]
    #[case("mod b {}\npub use std::fmt as d;\n", "mod b {}\npub use std::fmt as d;\n")]
    #[case("// mod b;\nfn d() {}\n", "// mod b;\nfn d() {}\npub mod b;\npub mod d;\n")]
    fn only_lines_are_added(#[case] text: &str, #[case] expected: &str) {
        let modules = ["b", "d"].map(|name| ShippedModule { name, file: "", text: "" });
        assert_eq!(ToolboxRoot { text: text.to_owned() }.declaring(&modules), expected);
    }
}
