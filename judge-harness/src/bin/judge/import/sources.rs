//! Gathers a starter and a statement from files, stdin or the terminal.

use super::split;
use crate::base::error::Error;
use crate::console::prompt;
use crate::console::prompt::Prompt;
use crate::console::shell::END_KEY;
use crate::problem::Workspace;
use judge_harness::{Fault, text};
use std::ffi::OsStr;
use std::path::Path;

/// A text, and what is needed to place a fault in it.
#[derive(Default)]
pub struct Source {
    pub text: String,
    label: String,
    /// How many lines stand before it in what was given.
    skipped: usize,
}

impl Source {
    fn new(label: &str, text: String) -> Self {
        Self { text, label: label.to_owned(), skipped: 0 }
    }

    /// `-` is stdin.
    pub fn open(workspace: &Workspace, file: &OsStr) -> Result<Self, Error> {
        if file == "-" {
            return Ok(Self::new("stdin", prompt::piped()?));
        }
        let label = workspace.label(Path::new(file));
        Ok(Self::new(&label, workspace.read(file.as_ref(), text::read)?))
    }

    pub fn locate(&self, fault: Fault) -> String {
        fault.lower(self.skipped).in_file(&self.label)
    }

    /// A warning for the first line of a statement that looks like a part of the solution.
    pub fn stray_code(&self) -> Option<String> {
        let is_code = |line: &str| line.contains('{') && line.split(' ').any(|word| word == "fn");
        let line = self.text.lines().position(is_code)?;
        let cause = "this looks like Rust, but was taken for the statement; \
                     if it is part of the solution, move it from README.md to src/main.rs";
        Some(self.locate(Fault::new(cause).on_line(line + 1)))
    }

    /// The code and the prose of a text that may have both. With no sound code, all of it is taken
    /// for code, whose fault is then named.
    fn split(self) -> [Self; 2] {
        let Self { text, label, .. } = &self;
        let lines_before = |at: usize| text[..at].matches('\n').count();
        let part = |start, text: &str| Self {
            skipped: lines_before(start),
            ..Self::new(label, text.to_owned())
        };
        let Some(code) = split::code(text) else {
            let start =
                text.find("\nimpl").filter(|_| !text.starts_with("impl")).unwrap_or_default();
            return [part(start, &text[start..]), Self::default()];
        };
        let prose = match (&text[..code.start], &text[code.end..]) {
            (before, after) if after.trim().is_empty() => part(0, before),
            (before, after) if before.trim().is_empty() => part(code.end, after),
            (before, after) => part(
                0,
                &[before, after]
                    .join(&"\n".repeat(lines_before(code.end) - lines_before(code.start))),
            ),
        };
        [part(code.start, &text[code]), prose]
    }
}

/// The texts of those files that are named. A stdin program needs neither, so nothing is asked.
pub fn named(workspace: &Workspace, files: [Option<&OsStr>; 2]) -> Result<[Source; 2], Error> {
    let [starter, statement] =
        files.map(|file| file.map_or(Ok(Source::default()), |file| Source::open(workspace, file)));
    Ok([starter?, statement?])
}

/// The starter, and the statement, which is blank if there is none.
pub fn gather(
    workspace: &Workspace,
    starter: Option<&OsStr>,
    statement: Option<&OsStr>,
) -> Result<[Source; 2], Error> {
    if starter.is_some() {
        return named(workspace, [starter, statement]);
    }
    let statement = statement.map(|file| Source::open(workspace, file)).transpose()?;
    let Some(prompt) = Prompt::open() else {
        let [code, prose] = Source::new("stdin", prompt::piped()?).split();
        return Ok([code, statement.unwrap_or(prose)]);
    };

    let ask = |what: &str| prompt.ask(what).map(|text| Source::new("the paste", text));
    let first = ask("the Rust starter")?;
    let [code, prose] = match split::code(&first.text) {
        // The statement came first.
        None if !first.text.trim().is_empty() && !first.text.contains("impl ") => {
            [ask("the Rust starter too, as that was no Rust")?, first]
        }
        _ => first.split(),
    };
    match statement {
        None if prose.text.trim().is_empty() && !code.text.trim().is_empty() => Ok([
            code,
            ask(&format!("the statement, constraints included ({END_KEY} if there is none)"))?,
        ]),
        _ => Ok([code, statement.unwrap_or(prose)]),
    }
}
