//! As much TOML as it takes to find the settings in any manifest.

use crate::Fault;

/// One `key = value`, wherever it stood: under a header, behind dots or in an inline table.
#[derive(Debug, PartialEq)]
pub struct Entry {
    pub path: Vec<String>,
    /// The value as it is written, with its quotes or brackets.
    pub value: String,
    pub line: usize,
}

/// Every value in a document, in order.
pub fn entries(text: &str) -> Result<Vec<Entry>, Fault> {
    let mut parser = Parser { text, rest: text, entries: Vec::new() };
    let mut table = Vec::new();
    while parser.skip_blanks() {
        if parser.eat("[") {
            let end = if parser.eat("[") { "]]" } else { "]" };
            table = parser.key(&[])?;
            parser.require(end)?;
        } else {
            parser.entry(&table, 0)?;
        }
    }
    Ok(parser.entries)
}

/// The text inside a string's quotes. Escapes are left as they are: no setting has one.
pub(crate) fn unquoted(value: &str) -> Option<&str> {
    value.starts_with(['"', '\'']).then(|| value.trim_matches(['"', '\'']))
}

const NESTING_LIMIT: usize = 100;

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    entries: Vec<Entry>,
}

impl<'a> Parser<'a> {
    fn entry(&mut self, table: &[String], depth: usize) -> Result<(), Fault> {
        let path = self.key(table)?;
        let line = self.fault("").line;
        self.require("=")?;
        self.rest = self.rest.trim_start_matches([' ', '\t']);
        let start = self.rest;
        self.value(&path, depth)?;
        if !start.starts_with('{') {
            let value = start[..start.len() - self.rest.len()].trim_end().to_owned();
            self.entries.push(Entry { path, value, line });
        }
        Ok(())
    }

    fn value(&mut self, path: &[String], depth: usize) -> Result<(), Fault> {
        let end = match self.rest.chars().next() {
            Some('{') => "}",
            Some('[') => "]",
            _ => return self.scalar("a value", |c| !",]}#\n".contains(c)).map(drop),
        };
        if depth == NESTING_LIMIT {
            return Err(self.fault("values are nested too deeply"));
        }
        self.rest = &self.rest[1..];
        while !self.eat(end) {
            match end {
                "}" => self.entry(path, depth + 1)?,
                _ => self.value(path, depth + 1)?,
            }
            if !self.eat(",") {
                return self.require(end);
            }
        }
        Ok(())
    }

    fn key(&mut self, table: &[String]) -> Result<Vec<String>, Fault> {
        let mut path = table.to_vec();
        loop {
            self.skip_blanks();
            let part = self.scalar("a key", |c| c.is_alphanumeric() || c == '-' || c == '_')?;
            path.push(unquoted(part).unwrap_or(part).to_owned());
            if !self.eat(".") {
                return Ok(path);
            }
        }
    }

    /// Takes a string, or a run of the characters that are `bare`.
    fn scalar(&mut self, what: &str, bare: fn(char) -> bool) -> Result<&'a str, Fault> {
        let rest = self.rest;
        let length = match ["\"\"\"", "'''", "\"", "'"].into_iter().find(|q| rest.starts_with(q)) {
            Some(quote) => string_length(rest.as_bytes(), quote.as_bytes())
                .ok_or_else(|| self.fault("this string is never closed; add its quote"))?,
            None => rest.find(|c| !bare(c)).unwrap_or(rest.len()),
        };
        if length == 0 {
            return Err(self.fault(&format!("expected {what}")));
        }
        self.rest = &rest[length..];
        Ok(&rest[..length])
    }

    /// Skips spaces and comments, and says whether anything is left.
    fn skip_blanks(&mut self) -> bool {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with('#') {
            self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest).trim_start();
        }
        !self.rest.is_empty()
    }

    fn eat(&mut self, mark: &str) -> bool {
        self.skip_blanks();
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn require(&mut self, mark: &str) -> Result<(), Fault> {
        if self.eat(mark) { Ok(()) } else { Err(self.fault(&format!("expected `{mark}`"))) }
    }

    fn fault(&self, cause: &str) -> Fault {
        Fault::new(cause).after(&self.text[..self.text.len() - self.rest.len()])
    }
}

fn string_length(text: &[u8], quote: &[u8]) -> Option<usize> {
    let mut at = quote.len();
    // A string of several lines may end in quotes of its own.
    let closes = |at: usize| {
        text[at..].starts_with(quote) && (quote.len() == 1 || text.get(at + 3) != Some(&quote[0]))
    };
    loop {
        match *text.get(at)? {
            _ if closes(at) => return Some(at + quote.len()),
            b'\n' if quote.len() == 1 => return None,
            b'\\' if quote[0] == b'"' => at += 2,
            _ => at += 1,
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
        let found: Vec<String> = (entries(MANIFEST).unwrap().iter())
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
