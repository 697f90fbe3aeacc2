//! A small TOML parser. It lists the keys of a `Cargo.toml`, and leaves each value as text.
//!
//! Arrays and inline tables may nest 100 deep.

use crate::Fault;

const NESTING_LIMIT: usize = 100;
/// The quotes that open a string. The triple quotes come first, so that they are tried first.
const QUOTES: [&str; 4] = ["\"\"\"", "'''", "\"", "'"];

/// One `key = value`.
#[derive(Debug, PartialEq)]
pub struct Entry {
    /// The full key. It is `["a", "b"]` for `a.b = 1`, for `a = { b = 1 }`, and for `b = 1` under `[a]`.
    pub path: Vec<String>,
    /// The value as it is written, with its quotes or brackets.
    pub value: String,
    pub line: usize,
}

/// Lists every entry of a document, in order.
pub fn entries(text: &str) -> Result<Vec<Entry>, Fault> {
    let mut parser = TomlParser { text, rest: text, entries: Vec::new() };
    let mut table = Vec::new();
    while parser.skip_blanks() {
        if parser.eat("[") {
            let end = if parser.eat("[") { "]]" } else { "]" };
            table = parser.read_key(&[])?;
            parser.require(end)?;
        } else {
            parser.read_entry(&table, 0)?;
        }
    }
    Ok(parser.entries)
}

/// The text inside a string's quotes. Escapes are not decoded, because no setting needs them.
pub fn unquoted(value: &str) -> Option<&str> {
    value.starts_with(['"', '\'']).then(|| value.trim_matches(['"', '\'']))
}

/// The texts of an array such as `["a", 'b']`. It is `None` for any other value.
pub fn strings(value: &str) -> Option<Vec<&str>> {
    let mut parser = TomlParser { text: value, rest: value, entries: Vec::new() };
    let mut texts = Vec::new();
    parser.require("[").ok()?;
    while !parser.eat("]") {
        texts.push(unquoted(parser.read_scalar("a string", |_| false).ok()?)?);
        parser.eat(",");
    }
    Some(texts)
}

struct TomlParser<'a> {
    text: &'a str,
    /// The end of `text` that has not been consumed.
    rest: &'a str,
    entries: Vec<Entry>,
}

impl<'a> TomlParser<'a> {
    /// Consumes and records a `key = value` of `table`. `depth` counts the open arrays and tables.
    fn read_entry(&mut self, table: &[String], depth: usize) -> Result<(), Fault> {
        let path = self.read_key(table)?;
        let line = self.consumed().matches('\n').count() + 1;
        self.require("=")?;
        self.rest = self.rest.trim_start_matches([' ', '\t']);
        let start = self.rest;
        self.read_value(&path, depth)?;
        // The entries of an inline table have already been recorded one by one.
        if !start.starts_with('{') {
            let value = start[..start.len() - self.rest.len()].trim_end().to_owned();
            self.entries.push(Entry { path, value, line });
        }
        Ok(())
    }

    fn read_value(&mut self, path: &[String], depth: usize) -> Result<(), Fault> {
        let is_table = self.rest.starts_with('{');
        if !is_table && !self.rest.starts_with('[') {
            self.read_scalar("a value", |c| !",]}#\n".contains(c))?;
            return Ok(());
        }
        if depth == NESTING_LIMIT {
            return Err(self.fault("values are nested too deeply"));
        }
        let end = if is_table { "}" } else { "]" };
        self.rest = &self.rest[1..];
        while !self.eat(end) {
            if is_table {
                self.read_entry(path, depth + 1)?;
            } else {
                self.read_value(path, depth + 1)?;
            }
            if !self.eat(",") {
                return self.require(end);
            }
        }
        Ok(())
    }

    /// Consumes a key such as `a."b".c`, and returns `table` followed by the key's parts.
    fn read_key(&mut self, table: &[String]) -> Result<Vec<String>, Fault> {
        let mut path = table.to_vec();
        loop {
            self.skip_blanks();
            let part =
                self.read_scalar("a key", |c| c.is_alphanumeric() || c == '-' || c == '_')?;
            path.push(unquoted(part).unwrap_or(part).to_owned());
            if !self.eat(".") {
                return Ok(path);
            }
        }
    }

    /// Consumes a quoted string, or else the characters for which `is_bare` is true. `what` names
    /// the expected thing in the error message.
    fn read_scalar(&mut self, what: &str, is_bare: fn(char) -> bool) -> Result<&'a str, Fault> {
        let rest = self.rest;
        let length = match QUOTES.into_iter().find(|quote| rest.starts_with(quote)) {
            Some(quote) => string_length(rest.as_bytes(), quote.as_bytes())
                .ok_or_else(|| self.fault("this string is never closed; add its quote"))?,
            None => rest.find(|c| !is_bare(c)).unwrap_or(rest.len()),
        };
        if length == 0 {
            return Err(self.fault(&format!("expected {what}")));
        }
        self.rest = &rest[length..];
        Ok(&rest[..length])
    }

    /// Skips spaces and comments, and returns whether any text is left.
    fn skip_blanks(&mut self) -> bool {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with('#') {
            self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest).trim_start();
        }
        !self.rest.is_empty()
    }

    /// Consumes `mark` if it is next, and returns whether it did.
    fn eat(&mut self, mark: &str) -> bool {
        self.skip_blanks();
        let Some(rest) = self.rest.strip_prefix(mark) else { return false };
        self.rest = rest;
        true
    }

    fn require(&mut self, mark: &str) -> Result<(), Fault> {
        if self.eat(mark) { Ok(()) } else { Err(self.fault(&format!("expected `{mark}`"))) }
    }

    fn fault(&self, cause: &str) -> Fault {
        Fault::new(cause).after(self.consumed())
    }

    fn consumed(&self) -> &'a str {
        &self.text[..self.text.len() - self.rest.len()]
    }
}

/// The length, with its quotes, of the string at the start of `text`. It is `None` if the string is
/// never closed.
fn string_length(text: &[u8], quote: &[u8]) -> Option<usize> {
    let is_multiline = quote.len() > 1;
    let has_escapes = quote[0] == b'"';
    let mut offset = quote.len();
    loop {
        let byte = *text.get(offset)?;
        if text[offset..].starts_with(quote) {
            let end = offset + quote.len();
            // In `"""a""""`, the first of the last four quotes is part of the string.
            let more_quotes_follow = is_multiline && text.get(end) == Some(&quote[0]);
            if !more_quotes_follow {
                return Some(end);
            }
        }
        match byte {
            b'\n' if !is_multiline => return None,
            b'\\' if has_escapes => offset += 2,
            _ => offset += 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::entries;
    use pretty_assertions::assert_eq;

    const MANIFEST: &str = r#"# [not.a.table]
[package] # comment
about = """
[neither.is.this] \""" 字""""
edition.workspace = true
authors = [ 'C:\', # comment
  "b\"]", ]
[[bin]]
"odd key" = { a = 1, b.c = { d = 2e-3 } }
"#;

    #[test]
    fn finds_every_value_under_its_whole_path() {
        let found: Vec<String> = entries(MANIFEST)
            .unwrap()
            .iter()
            .map(|entry| format!("{} {} {}", entry.line, entry.path.join("/"), entry.value))
            .collect();
        let expected = [
            "3 package/about \"\"\"\n[neither.is.this] \\\"\"\" 字\"\"\"\"",
            "5 package/edition/workspace true",
            "6 package/authors [ 'C:\\', # comment\n  \"b\\\"]\", ]",
            "9 bin/odd key/a 1",
            "9 bin/odd key/b/c/d 2e-3",
        ];
        assert_eq!(found, expected);
    }

    #[test]
    fn a_cut_manifest_gives_fewer_values_or_a_fault_with_a_place() {
        for (cut, _) in MANIFEST.char_indices() {
            match entries(&MANIFEST[..cut]) {
                Ok(found) => assert!(found.len() <= 5),
                Err(fault) => assert!(fault.line > 0),
            }
        }
        assert!(entries(&format!("a = {}", "[".repeat(100_000))).is_err());
    }
}
