//! Gets a starter and a statement from files, from stdin or from the terminal.

mod split;

use super::statement::constraints::Powers;
use crate::base::error::Error;
use crate::console::prompt;
use crate::console::prompt::Prompt;
use crate::console::shell::END_KEY;
use crate::problem::Workspace;
use judge_harness::{Fault, text};
use std::ffi::OsStr;
use std::path::Path;

/// A text from the user. It remembers where it came from, so that an error can name the place.
#[derive(Default)]
pub struct GivenText {
    pub text: String,
    /// What an error calls the text: a file's path, `stdin` or `the paste`.
    label: String,
    /// If the text was cut out of a longer one, this is the number of lines above it.
    lines_above: usize,
    /// If the text was made from HTML, this is the same text with bullets and pictures.
    markdown: Option<String>,
}

/// The two texts that a problem is made from. A text is blank if the user did not give it.
pub struct ProblemTexts {
    pub starter: GivenText,
    pub statement: GivenText,
}

/// The files that the user named with `--starter` and `--statement`.
#[derive(Clone, Copy)]
pub struct TextFiles<'a> {
    pub starter: Option<&'a OsStr>,
    pub statement: Option<&'a OsStr>,
}

impl GivenText {
    pub(super) fn new(label: &str, text: String) -> Self {
        Self { text, label: label.to_owned(), ..Self::default() }
    }

    pub(super) fn of_html(text: String, markdown: String) -> Self {
        Self { markdown: Some(markdown), ..Self::new("the site's statement", text) }
    }

    /// HTML keeps its powers, which a browser's copy flattens.
    pub fn powers(&self) -> Powers {
        if self.markdown.is_some() { Powers::Exact } else { Powers::Flattened }
    }

    pub fn for_readme(&self) -> &str {
        self.markdown.as_ref().unwrap_or(&self.text)
    }

    /// Reads a file. The name `-` means stdin.
    pub fn read(workspace: &Workspace, file: &OsStr) -> Result<Self, Error> {
        if file == "-" {
            return Self::from_stdin();
        }
        let path = Path::new(file);
        Ok(Self::new(&workspace.label(path), workspace.read(path, text::read)?))
    }

    fn read_or_blank(workspace: &Workspace, file: Option<&OsStr>) -> Result<Self, Error> {
        match file {
            Some(file) => Self::read(workspace, file),
            None => Ok(Self::default()),
        }
    }

    fn from_stdin() -> Result<Self, Error> {
        Ok(Self::new("stdin", prompt::piped()?))
    }

    fn ask(prompt: &Prompt, what: &str) -> Result<Self, Error> {
        Ok(Self::new("the paste", prompt.ask(what)?))
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Returns the message of a fault in this text, with the fault's place in front.
    pub fn locate(&self, fault: Fault) -> String {
        fault.lower(self.lines_above).in_file(&self.label)
    }

    /// Splits a text that may have both the starter and the statement.
    fn split(&self) -> ProblemTexts {
        let text = &self.text;
        let Some(code) = split::find_code(text) else {
            // The code is missing or broken. Reading it as a starter will report its fault.
            let start = if text.starts_with("impl") { 0 } else { text.find("\nimpl").unwrap_or(0) };
            let starter = self.part(start, &text[start..]);
            return ProblemTexts { starter, statement: Self::default() };
        };
        let before = &text[..code.start];
        let after = &text[code.end..];
        let statement = if after.trim().is_empty() {
            self.part(0, before)
        } else if before.trim().is_empty() {
            self.part(code.end, after)
        } else {
            // Blank lines replace the code, so that the lines below it keep their numbers.
            let gap = "\n".repeat(count_line_breaks(&text[code.clone()]));
            self.part(0, &format!("{before}{gap}{after}"))
        };
        ProblemTexts { starter: self.part(code.start, &text[code]), statement }
    }

    /// Wraps a part of this text that begins at the offset `start`.
    fn part(&self, start: usize, text: &str) -> Self {
        let lines_above = count_line_breaks(&self.text[..start]);
        Self { lines_above, ..Self::new(&self.label, text.to_owned()) }
    }
}

impl ProblemTexts {
    /// Reads the named files, and asks for nothing.
    pub fn read_files(workspace: &Workspace, files: TextFiles<'_>) -> Result<Self, Error> {
        Ok(Self {
            starter: GivenText::read_or_blank(workspace, files.starter)?,
            statement: GivenText::read_or_blank(workspace, files.statement)?,
        })
    }

    /// Gets the starter from stdin or from the terminal, and the statement too unless it was named.
    pub fn ask_for_the_rest(self, files: TextFiles<'_>) -> Result<Self, Error> {
        let prompt = Prompt::open();
        let mut texts = match &prompt {
            Some(prompt) => Self::ask_for_starter(prompt)?,
            None => GivenText::from_stdin()?.split(),
        };
        if files.statement.is_some() {
            texts.statement = self.statement;
        } else if let Some(prompt) = &prompt
            && texts.statement.is_blank()
            && !texts.starter.is_blank()
        {
            let what = format!("the statement, constraints included ({END_KEY} if there is none)");
            texts.statement = GivenText::ask(prompt, &what)?;
        }
        Ok(texts)
    }

    /// A contest's page has no code, so all of it was taken for a broken starter. This makes it the
    /// statement.
    pub fn take_page_as_statement(&mut self) {
        if self.statement.is_blank() && !self.starter.text.contains("fn main") {
            self.statement = std::mem::take(&mut self.starter);
        }
    }

    /// Asks for the starter. The user may paste the statement with it, or before it.
    fn ask_for_starter(prompt: &Prompt) -> Result<Self, Error> {
        let first = GivenText::ask(prompt, "the Rust starter")?;
        let has_code = first.text.contains("impl ") || split::find_code(&first.text).is_some();
        if has_code || first.is_blank() {
            return Ok(first.split());
        }
        let starter = GivenText::ask(prompt, "the Rust starter too, as that text was not Rust")?;
        Ok(Self { starter, statement: first })
    }

    /// Returns a warning if a line of the statement looks like a part of the solution.
    pub fn stray_code_warning(&self) -> Option<String> {
        let is_code = |line: &str| line.contains('{') && line.split(' ').any(|word| word == "fn");
        let index = self.statement.text.lines().position(is_code)?;
        let cause = "this looks like Rust, but was taken for the statement; \
                     if it is part of the solution, move it from README.md to src/main.rs";
        Some(self.statement.locate(Fault::new(cause).on_line(index + 1)))
    }
}

fn count_line_breaks(text: &str) -> usize {
    text.matches('\n').count()
}
