//! Asks the compiler about a program without building it.

use super::{Executable, site_rust};
use crate::base::error::Error;
use crate::base::json::Json;
use crate::paste::Diagnostic;
use std::iter::successors;
use std::ops::Range;

impl Executable<'_> {
    /// The compiler's errors and warnings. It reports dead code only under a `#[warn(dead_code)]`.
    pub fn diagnostics(&self) -> Result<Vec<Diagnostic>, Error> {
        let file = self.compiler.workspace.label(&self.root_file());
        let messages = self.analyse(&["--cap-lints=warn"])?;
        Ok(messages.iter().map(|message| diagnostic(message, &file)).collect())
    }

    /// A message for each use of something that is newer than the site's Rust. The compiler must be one
    /// from [`site_rust::find`].
    pub fn too_new_for_the_site(&self) -> Result<Vec<String>, Error> {
        let is_clippy = self.compiler.is_clippy;
        let clippy_flags = ["-Aclippy::all", "--cap-lints=warn", "--force-warn", site_rust::LINT];
        let mut too_new = Vec::new();
        for message in self.analyse(if is_clippy { &clippy_flags } else { &[] })? {
            let text = self.relabel(message.get("rendered").text());
            if is_error(&message) && is_clippy {
                return Err(Error::Invalid(text));
            }
            let has_place = !message.get("spans").items().is_empty();
            if has_place && (is_error(&message) || code(&message) == site_rust::LINT) {
                too_new.push(text);
            }
        }
        Ok(too_new)
    }

    fn analyse(&self, flags: &[&str]) -> Result<Vec<Json>, Error> {
        let Some(program) = self.rust() else { return Ok(Vec::new()) };
        self.compiler.analyse(program, &self.root_file(), &self.scratch(), flags)
    }
}

/// Converts one of rustc's JSON messages. Only its places in `file` are kept.
fn diagnostic(message: &Json, file: &str) -> Diagnostic {
    let is_in_file = |span: &&Json| span.get("file_name").text() == file;
    let is_primary = |span: &&Json| span.get("is_primary").is_true();
    let spans: Vec<&Json> =
        message.get("spans").items().iter().filter(is_in_file).filter(is_primary).collect();
    // A place inside a macro leads to the macro's call, and that perhaps to another call.
    let outermost_call = successors(spans.first().copied(), |span| {
        Some(span.get("expansion").get("span")).filter(|call| byte_range(call).is_some())
    })
    .last();
    Diagnostic {
        is_error: is_error(message),
        code: code(message).to_owned(),
        message: message.get("message").text().to_owned(),
        call: outermost_call.filter(is_in_file).and_then(byte_range).map(|call| call.start),
        spans: spans.into_iter().filter_map(byte_range).collect(),
    }
}

fn byte_range(span: &Json) -> Option<Range<usize>> {
    Some(span.get("byte_start").count()?..span.get("byte_end").count()?)
}

fn is_error(message: &Json) -> bool {
    message.get("level").text() == "error"
}

/// An error's number, or a lint's name.
fn code(message: &Json) -> &str {
    message.get("code").get("code").text()
}
