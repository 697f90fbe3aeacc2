//! The syntax: lists, strings and words, with every spelling of their punctuation.

use crate::Fault;
use crate::text::clip;
use std::borrow::Cow;

const NESTING_LIMIT: usize = 1000;

/// A position in a text of values. Types read themselves from it, with no tree in between.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    text: &'a str,
    at: usize,
    depth: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, depth: 0 }
    }

    /// Starts `offset` bytes into `text`. Faults are placed in the whole of it.
    pub fn at(text: &'a str, offset: usize) -> Self {
        Self { text, at: offset, depth: 0 }
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    /// Skips blanks, and gives the next character in its ASCII spelling.
    pub fn peek(&mut self) -> Option<char> {
        loop {
            if let &next @ b'!'..=b'~' = self.text.as_bytes().get(self.at)? {
                return Some(next.into());
            }
            let next = self.rest().chars().next()?;
            if !next.is_whitespace() && !is_invisible(next) {
                return Some(plain(next));
            }
            self.at += next.len_utf8();
        }
    }

    /// Takes `mark` if it is next.
    pub fn eat(&mut self, mark: char) -> bool {
        self.peek() == Some(mark) && self.advance().is_some()
    }

    /// Takes a number or a name, which is empty if neither is next. Chinese has no spaces, so a word
    /// ends where the script changes.
    pub fn word(&mut self) -> Cow<'a, str> {
        let latin = self.peek().is_some_and(|first| first.is_ascii());
        let rest = self.rest();
        let in_word = |c: char| match plain(c) {
            '+' | '-' | '.' | '_' => latin,
            c => c.is_alphanumeric() && c.is_ascii() == latin,
        };
        let word = rest[..rest.find(|c| !in_word(c)).unwrap_or(rest.len())].trim_end_matches('.');
        self.at += word.len();
        if word.is_ascii() { Cow::Borrowed(word) } else { word.chars().map(plain).collect() }
    }

    /// Takes `null` if it is next.
    pub(crate) fn null(&mut self) -> bool {
        let mut ahead = *self;
        let is_null = matches!(ahead.peek(), Some('n' | 'N'))
            && ["null", "none"].contains(&&*ahead.word().to_ascii_lowercase());
        if is_null {
            *self = ahead;
        }
        is_null
    }

    /// Takes what is left of the line.
    pub fn line(&mut self) -> &'a str {
        let line = self.rest().lines().next().unwrap_or_default();
        self.at += line.len();
        line
    }

    /// Takes a list, calling `item` to take each element.
    pub fn list(
        &mut self,
        item: &mut dyn FnMut(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        if self.peek() != Some('[') {
            return Err(self.expected("a list in `[` and `]`"));
        }
        if self.depth == NESTING_LIMIT {
            return Err(self.fault("lists are nested past the limit of 1,000 deep"));
        }
        let opening = *self;
        self.advance();
        self.depth += 1;
        while !self.eat(']') {
            if self.peek().is_none() {
                return Err(opening.fault("this list is never closed; add its `]`"));
            }
            item(self)?;
            if !self.eat(',') && !matches!(self.peek(), Some(']') | None) {
                return Err(self.expected("`,` or `]`"));
            }
        }
        self.depth -= 1;
        Ok(())
    }

    /// Takes a string in quotes of any kind.
    pub fn string(&mut self) -> Result<String, Fault> {
        self.string_of(in_string)
    }

    /// As [`string`](Self::string), with each character that is not escaped `read_as` another or none.
    pub fn string_of(&mut self, read_as: fn(char) -> Option<char>) -> Result<String, Fault> {
        let Some(quote @ ('"' | '\'')) = self.peek() else {
            return Err(self.expected("a string in quotes"));
        };
        let opening = *self;
        // Curly quotes are ordinary characters inside straight ones.
        let straight = self.advance() == Some(quote);
        let mut string = String::new();
        loop {
            let before = *self;
            match self.advance() {
                None | Some('\n') => {
                    return Err(opening.fault("this string is never closed; add its quote"));
                }
                Some(c) if c == quote || (!straight && plain(c) == quote) => return Ok(string),
                Some('\\') => {
                    string.push(self.escape().ok_or_else(|| {
                        before.fault(r"unknown escape; write `\\` for a backslash")
                    })?)
                }
                Some(c) => string.extend(read_as(c)),
            }
        }
    }

    /// A fault at the next thing to be read.
    pub fn fault(mut self, cause: impl Into<String>) -> Fault {
        self.peek();
        self.fault_here(cause)
    }

    /// A fault just after what was last read.
    pub(crate) fn fault_here(self, cause: impl Into<String>) -> Fault {
        Fault::new(cause).after(&self.text[..self.at])
    }

    /// A fault that says what should have come next, and what did.
    pub fn expected(mut self, what: &str) -> Fault {
        let found = match self.peek() {
            None => "the end of the text".to_owned(),
            Some(_) => format!("`{}`", clip(self.rest().lines().next().unwrap_or_default(), 24)),
        };
        self.fault(format!("expected {what}, found {found}"))
    }

    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(super) fn advance(&mut self) -> Option<char> {
        let next = self.rest().chars().next()?;
        self.at += next.len_utf8();
        Some(next)
    }

    /// The character that the text after a backslash stands for.
    fn escape(&mut self) -> Option<char> {
        Some(match self.advance()? {
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'b' => '\u{8}',
            'f' => '\u{C}',
            'u' => {
                let mut units = vec![self.code_unit()?];
                if (0xD800..0xDC00).contains(&units[0]) && self.rest().starts_with(r"\u") {
                    self.at += 2;
                    units.push(self.code_unit()?);
                }
                char::decode_utf16(units).next()?.ok()?
            }
            itself @ ('"' | '\'' | '\\' | '/') => itself,
            _ => return None,
        })
    }

    fn code_unit(&mut self) -> Option<u16> {
        (0..4).try_fold(0, |unit, _| Some(unit << 4 | self.advance()?.to_digit(16)? as u16))
    }
}

/// What a character inside a string is read as: a browser's copy has spaces of its own.
pub(super) fn in_string(c: char) -> Option<char> {
    match c {
        '\u{A0}' => Some(' '),
        '\u{200B}' | '\u{FEFF}' => None,
        _ => Some(c),
    }
}

/// Zero-width characters, marks of direction, and the end-of-file mark of DOS.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{1A}')
}

/// The ASCII character that an input method or a word processor replaced.
fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '−' | '–' => '-',
        '【' => '[',
        '】' => ']',
        _ => c,
    }
}
