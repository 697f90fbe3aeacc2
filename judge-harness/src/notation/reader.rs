//! Reads the syntax of the notation: lists, strings and words.
//!
//! Punctuation may be ASCII, full-width (`，`) or typographic (`“`).

use crate::Fault;
use crate::text::clip;
use std::borrow::Cow;
use std::ops::Range;

/// How deeply lists may nest. The limit keeps recursive readers from overflowing the stack.
const NESTING_LIMIT: usize = 1000;
/// How many characters of unexpected text a message shows.
const SHOWN_CHARS: usize = 24;
/// A UTF-16 code unit in this range is the first half of a pair.
const HIGH_SURROGATES: Range<u16> = 0xD800..0xDC00;
/// The distance in Unicode from an ASCII character to its full-width form.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// A position in a text of values. Each type reads itself directly from here, without a syntax tree.
///
/// To look ahead, copy the reader and read from the copy.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    text: &'a str,
    /// How many bytes of `text` have been consumed.
    offset: usize,
    /// How many lists are open.
    depth: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::at(text, 0)
    }

    /// Starts `offset` bytes into `text`. Lines and columns still count from the start of `text`.
    pub fn at(text: &'a str, offset: usize) -> Self {
        Self { text, offset, depth: 0 }
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    /// Skips whitespace, and returns the next character without consuming it. Punctuation is
    /// returned in its ASCII form.
    pub fn peek(&mut self) -> Option<char> {
        loop {
            // The fast path, for a visible ASCII character.
            let byte = *self.text.as_bytes().get(self.offset)?;
            if matches!(byte, b'!'..=b'~') {
                return Some(char::from(byte));
            }
            let next = self.rest().chars().next()?;
            if !next.is_whitespace() && !is_invisible(next) {
                return Some(to_ascii(next));
            }
            self.offset += next.len_utf8();
        }
    }

    /// Consumes `mark` if it is next, and returns whether it did.
    pub fn eat(&mut self, mark: char) -> bool {
        self.peek() == Some(mark) && self.advance().is_some()
    }

    /// Consumes a number or a name. The result is empty if neither is next. Chinese has no spaces, so
    /// a word also ends between Chinese and ASCII: `输入nums` is two words.
    pub fn word(&mut self) -> Cow<'a, str> {
        let is_ascii_word = self.peek().is_some_and(|first| first.is_ascii());
        let belongs_to_word = |c: char| match to_ascii(c) {
            '+' | '-' | '.' | '_' => is_ascii_word,
            other => other.is_alphanumeric() && other.is_ascii() == is_ascii_word,
        };
        let rest = self.rest();
        let length = rest.find(|c| !belongs_to_word(c)).unwrap_or(rest.len());
        // A full stop at the end belongs to the sentence.
        let word = rest[..length].trim_end_matches('.');
        self.offset += word.len();
        if word.is_ascii() { Cow::Borrowed(word) } else { word.chars().map(to_ascii).collect() }
    }

    /// Consumes `null` or Python's `None` if it is next, and returns whether it did.
    pub(crate) fn null(&mut self) -> bool {
        let mut ahead = *self;
        if !matches!(ahead.peek(), Some('n' | 'N')) {
            return false;
        }
        let word = ahead.word();
        let is_null = word.eq_ignore_ascii_case("null") || word.eq_ignore_ascii_case("none");
        if is_null {
            *self = ahead;
        }
        is_null
    }

    /// Consumes the rest of the line.
    pub fn line(&mut self) -> &'a str {
        let line = self.rest().lines().next().unwrap_or_default();
        self.offset += line.len();
        line
    }

    /// Consumes a list. It calls `read_item` to consume each element.
    pub fn list(
        &mut self,
        read_item: &mut dyn FnMut(&mut Self) -> Result<(), Fault>,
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
            read_item(self)?;
            if !self.eat(',') && !matches!(self.peek(), Some(']') | None) {
                return Err(self.expected("`,` or `]`"));
            }
        }
        self.depth -= 1;
        Ok(())
    }

    /// Consumes a string in single, double or curly quotes.
    pub fn string(&mut self) -> Result<String, Fault> {
        self.string_of(clean_string_char)
    }

    /// Like [`string`](Self::string), but `read_as` may replace or drop each unescaped character.
    pub fn string_of(&mut self, read_as: fn(char) -> Option<char>) -> Result<String, Fault> {
        let Some(quote @ ('"' | '\'')) = self.peek() else {
            return Err(self.expected("a string in quotes"));
        };
        let opening = *self;
        // Curly quotes are ordinary characters inside straight ones.
        let is_straight = self.advance() == Some(quote);
        let mut string = String::new();
        loop {
            let before = *self;
            match self.advance() {
                None | Some('\n') => {
                    return Err(opening.fault("this string is never closed; add its quote"));
                }
                Some(c) if c == quote || (!is_straight && to_ascii(c) == quote) => {
                    return Ok(string);
                }
                Some('\\') => match self.escape() {
                    Some(escaped) => string.push(escaped),
                    None => return Err(before.fault(r"unknown escape; write `\\` for a backslash")),
                },
                Some(c) => string.extend(read_as(c)),
            }
        }
    }

    /// Makes a fault at the next character that is not whitespace.
    pub fn fault(mut self, cause: impl Into<String>) -> Fault {
        self.peek();
        self.fault_here(cause)
    }

    /// Makes a fault directly after the last character that was consumed.
    pub(crate) fn fault_here(self, cause: impl Into<String>) -> Fault {
        Fault::new(cause).after(&self.text[..self.offset])
    }

    /// Makes a fault of the form "expected `what`, found …".
    pub fn expected(mut self, what: &str) -> Fault {
        let found = match self.peek() {
            None => "the end of the text".to_owned(),
            Some(_) => {
                let line = self.rest().lines().next().unwrap_or_default();
                format!("`{}`", clip(line, SHOWN_CHARS))
            }
        };
        self.fault(format!("expected {what}, found {found}"))
    }

    /// The text that has not been consumed.
    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// Consumes one character, and returns it unchanged.
    pub(super) fn advance(&mut self) -> Option<char> {
        let next = self.rest().chars().next()?;
        self.offset += next.len_utf8();
        Some(next)
    }

    /// Consumes the text after a backslash, and returns the character that it stands for.
    fn escape(&mut self) -> Option<char> {
        match self.advance()? {
            'n' => Some('\n'),
            'r' => Some('\r'),
            't' => Some('\t'),
            'b' => Some('\u{8}'),
            'f' => Some('\u{C}'),
            'u' => self.unicode_escape(),
            itself @ ('"' | '\'' | '\\' | '/') => Some(itself),
            _ => None,
        }
    }

    /// Consumes the text after `\u`. Some characters need two escapes, as in `\ud83e\udd80`.
    fn unicode_escape(&mut self) -> Option<char> {
        let first = self.code_unit()?;
        let mut units = vec![first];
        if HIGH_SURROGATES.contains(&first) && self.rest().starts_with(r"\u") {
            self.offset += r"\u".len();
            units.push(self.code_unit()?);
        }
        char::decode_utf16(units).next()?.ok()
    }

    /// Consumes four hexadecimal digits.
    fn code_unit(&mut self) -> Option<u16> {
        let mut unit = 0;
        for _ in 0..4 {
            let digit = self.advance()?.to_digit(16)?;
            unit = unit * 16 + digit as u16;
        }
        Some(unit)
    }
}

/// Undoes what copying from a browser adds to a string: a no-break space becomes a space, and a
/// zero-width space is dropped.
pub(super) fn clean_string_char(c: char) -> Option<char> {
    match c {
        '\u{A0}' => Some(' '),
        '\u{200B}' | '\u{FEFF}' => None,
        _ => Some(c),
    }
}

/// Whether `c` is a zero-width character, a text-direction mark, or the end-of-file mark of DOS.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{1A}')
}

/// Turns a full-width or typographic character into its ASCII form. Other characters do not change.
fn to_ascii(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '−' | '–' => '-',
        '【' => '[',
        '】' => ']',
        _ => c,
    }
}
