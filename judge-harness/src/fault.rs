//! An error in a text, with its place.

use std::fmt::{self, Display};

/// What is wrong with a text, and where. The name of the file is added by whoever opened it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(crate) cause: String,
    /// Lines and columns count from 1, and 0 is "not known".
    pub(crate) line: usize,
    pub(crate) column: usize,
    /// An argument's name and indices into it, for whoever has the text to turn into a place.
    pub(crate) element: Option<Box<(String, Vec<usize>)>>,
}

impl Fault {
    /// A fault of the text as a whole. `cause` says what is wrong and what would be right.
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), line: 0, column: 0, element: None }
    }

    /// Places the fault on a line, counted from 1.
    #[must_use]
    pub fn on_line(self, line: usize) -> Self {
        Self { line, column: 0, ..self }
    }

    /// Places the fault on an element of an argument: `at_element("grid", &[2, 3])` is wherever
    /// `grid[2][3]` stands in the case's file.
    #[must_use]
    pub fn at_element(self, argument: &str, indices: &[usize]) -> Self {
        Self { element: Some(Box::new((argument.to_owned(), indices.to_vec()))), ..self }
    }

    /// Places the fault just after `before`, the text up to it.
    #[doc(hidden)]
    #[must_use]
    pub fn after(self, before: &str) -> Self {
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        Self { line, column: last_line.chars().count() + 1, ..self }
    }

    /// Moves the place down, for a text that stands `lines` lines into its file.
    #[doc(hidden)]
    #[must_use]
    pub fn lower(self, lines: usize) -> Self {
        Self { line: if self.line == 0 { 0 } else { self.line + lines }, ..self }
    }

    /// Names the part of the text that is at fault.
    pub(crate) fn about(self, part: &str) -> Self {
        Self { cause: format!("{part}: {}", self.cause), ..self }
    }

    /// The message in the form that editors follow: `file:line:column: cause`.
    #[doc(hidden)]
    pub fn in_file(&self, file: impl Display) -> String {
        format!("{file}:{}{self}", if self.line == 0 { " " } else { "" })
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
