//! An error in a text, with its place.

use std::fmt::{self, Display};

/// What is wrong with a text, and where. The code that opened the file adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(crate) cause: String,
    /// Lines and columns count from 1. The value 0 means "unknown".
    pub(crate) line: usize,
    pub(crate) column: usize,
    /// A validator sees values and not text, so it names an element. `notation::placed` later finds
    /// that element's line and column.
    pub(crate) element: Option<Box<ElementPath>>,
}

/// An element of an argument, such as `grid[2][3]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ElementPath {
    pub argument: String,
    pub indices: Vec<usize>,
}

impl Fault {
    /// A fault of the text as a whole. `cause` says what is wrong and what would be right.
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), line: 0, column: 0, element: None }
    }

    /// What is wrong, without the place.
    #[doc(hidden)]
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// Places the fault on a line, counted from 1.
    #[must_use]
    pub fn on_line(self, line: usize) -> Self {
        Self { line, column: 0, ..self }
    }

    /// Places the fault on an element of an argument: `at_element("grid", &[2, 3])` points to
    /// `grid[2][3]` in the case's file.
    #[must_use]
    pub fn at_element(self, argument: &str, indices: &[usize]) -> Self {
        let element = ElementPath { argument: argument.to_owned(), indices: indices.to_vec() };
        Self { element: Some(Box::new(element)), ..self }
    }

    /// Places the fault at the end of `before`, which is all the text that precedes the fault.
    #[doc(hidden)]
    #[must_use]
    pub fn after(self, before: &str) -> Self {
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        Self { line, column: last_line.chars().count() + 1, ..self }
    }

    /// Adds `lines` to the line number. Use it when the text starts after that many lines of its file.
    #[doc(hidden)]
    #[must_use]
    pub fn lower(self, lines: usize) -> Self {
        if self.line == 0 { self } else { Self { line: self.line + lines, ..self } }
    }

    /// Starts the cause with the name of the faulty part, as in `the answer: expected a number`.
    pub(crate) fn about(self, part: &str) -> Self {
        Self { cause: format!("{part}: {}", self.cause), ..self }
    }

    /// The message in the form that editors turn into a link: `file:line:column: cause`.
    #[doc(hidden)]
    pub fn in_file(&self, file: impl Display) -> String {
        if self.line == 0 { format!("{file}: {self}") } else { format!("{file}:{self}") }
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (0, _) => write!(out, "{}", self.cause),
            (line, 0) => write!(out, "{line}: {}", self.cause),
            (line, column) => write!(out, "{line}:{column}: {}", self.cause),
        }
    }
}

impl std::error::Error for Fault {}

#[cfg(test)]
mod tests {
    use super::Fault;
    use rstest::rstest;

    #[rstest]
    #[case(Fault::new("bad"), "a.in: bad")]
    #[case(Fault::new("bad").on_line(7), "a.in:7: bad")]
    #[case(Fault::new("bad").after(""), "a.in:1:1: bad")]
    #[case(Fault::new("bad").after("[\n输入"), "a.in:2:3: bad")]
    fn gives_as_much_of_the_place_as_is_known(#[case] fault: Fault, #[case] message: &str) {
        assert_eq!(fault.in_file("a.in"), message);
    }
}
