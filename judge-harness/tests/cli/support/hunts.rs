//! Reads the problems in `tests/hunts/`. Each has a right solution, and bugs to plant in it.
//!
//! A file starts with the statement. Then come sections, each after a line `//- HEADING`:
//!
//! - `right` is the right solution.
//! - `brute` is the reference. A problem may have none.
//! - `bug VERDICT: DESCRIPTION` has two lines: a text of the right solution, and what replaces it.

use super::fixtures::{self, Section, sections};
use super::{Output, Sandbox, files_below, package};

/// A workspace with one of the problems. Its root has a file for each solution.
pub struct Hunt {
    pub name: String,
    pub sandbox: Sandbox,
    pub bugs: Vec<Bug>,
}

pub struct Bug {
    pub verdict: String,
    pub description: String,
    /// The solution that has this bug, such as `bug-1.rs`.
    pub file: String,
}

/// Returns the names of all the problems, sorted.
pub fn names() -> Vec<String> {
    let files = files_below(&package().join("tests/hunts"), &[]);
    files.iter().map(|file| file.trim_end_matches(".txt").to_owned()).collect()
}

impl Hunt {
    /// Makes the problem with `judge new`, as a user would. It has no generator.
    pub fn new(name: &str) -> Self {
        let mut hunt = Self { name: name.to_owned(), sandbox: Sandbox::new(), bugs: Vec::new() };
        let text = fixtures::read(&format!("hunts/{name}"));
        let (statement, _) = text.split_once("//- ").unwrap();
        hunt.sandbox.write("statement.txt", statement);
        for Section { heading, body } in sections(&text) {
            if let Some(title) = heading.strip_prefix("bug ") {
                hunt.plant_bug(title, body);
            } else {
                hunt.sandbox.write(&format!("{heading}.rs"), body);
            }
        }
        let line = format!("new {name} --starter right.rs --statement statement.txt");
        hunt.sandbox.judge(&line).exits(0).shows("all understood");
        hunt
    }

    fn plant_bug(&mut self, title: &str, replacement: &str) {
        let (verdict, description) = title.split_once(": ").unwrap();
        let (old, new) = replacement.trim_end().split_once('\n').unwrap();
        let right = self.sandbox.read("right.rs");
        assert_eq!(right.matches(old).count(), 1, "{}: {old}", self.name);
        let file = format!("bug-{}.rs", self.bugs.len() + 1);
        self.sandbox.write(&file, right.replace(old, new));
        self.bugs.push(Bug {
            verdict: verdict.to_owned(),
            description: description.to_owned(),
            file,
        });
    }

    /// Runs `judge stress` with these flags, and with the reference if there is one.
    pub fn stress(&self, flags: &str) -> Output {
        let has_reference = self.sandbox.root.join("brute.rs").exists();
        let reference = if has_reference { "--reference brute.rs" } else { "" };
        self.sandbox.judge(&format!("stress {} {reference} {flags}", self.name))
    }
}
