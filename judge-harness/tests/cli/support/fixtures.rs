//! The problems that belong to the judge's tests. They stay the same whatever a user does to
//! `problems/` and `testdata/`.
//!
//! Each constant names a file in `tests/fixtures/`. That file has a description, and then the
//! problem's sources and cases, each after a line `//- PATH`.

use super::{Sandbox, package};
use std::fs;

/// A function problem with a validator and a generator.
pub const TILES: &str = "0007-tiles";
/// A function problem with a reference, and with a validator that has a rule of its own.
pub const JUMPS: &str = "jumps";
/// A function problem whose argument is a grid of characters.
pub const MARKS: &str = "marks";
/// A problem with a hidden API.
pub const ROBOT: &str = "robot";
/// A stdin program with a validator, a generator and a reference.
pub const MAZE: &str = "maze";

/// The names of the texts in `tests/shapes/`.
pub const SHAPES: [&str; 23] = [
    "any-valid",
    "array-reader",
    "bad-version",
    "binary-matrix",
    "celebrity",
    "class",
    "class-named-solution",
    "custom-function",
    "eight-parameters",
    "guess-number",
    "in-place",
    "iterator",
    "lists",
    "mountain-array",
    "nested-integer",
    "node-by-value",
    "rand7",
    "robot-cleaner",
    "round-trip",
    "secret-word",
    "trees",
    "weighted-grid",
    "with-length",
];

/// A part of a text that holds several files.
pub struct Section<'a> {
    /// What follows `//- ` on the section's first line.
    pub heading: &'a str,
    pub body: &'a str,
}

/// Splits `text` at each `//- `. What comes before the first one is not a section.
pub fn sections(text: &str) -> impl Iterator<Item = Section<'_>> {
    text.split("//- ").skip(1).map(|section| {
        let (heading, body) = section.split_once('\n').unwrap_or((section, ""));
        Section { heading, body }
    })
}

/// Returns a text from `tests/shapes/`, which has a statement and a finished solution.
pub fn shape(name: &str) -> String {
    read(&format!("shapes/{name}"))
}

/// Returns one file of a fixture, such as `src/main.rs` or `example-1.in`.
pub fn file(fixture: &str, path: &str) -> String {
    let text = read(&format!("fixtures/{fixture}"));
    sections(&text).find(|section| section.heading == path).unwrap().body.to_owned()
}

/// Returns the text of `tests/NAME.txt`.
pub fn read(name: &str) -> String {
    fs::read_to_string(package().join(format!("tests/{name}.txt"))).unwrap()
}

impl Sandbox {
    /// Makes a workspace that has a fixture's crate and its case.
    pub fn with(fixture: &str) -> Self {
        let sandbox = Self::with_crate(fixture);
        let input = file(fixture, "example-1.in");
        sandbox.case(fixture, "example-1", input, file(fixture, "example-1.out"));
        sandbox
    }

    /// Makes a workspace that has a fixture's crate, and no cases.
    pub fn with_crate(fixture: &str) -> Self {
        let sandbox = Self::new();
        sandbox.add_crate(fixture);
        sandbox
    }

    pub fn add_crate(&self, fixture: &str) -> &Self {
        for Section { heading: path, body } in sections(&read(&format!("fixtures/{fixture}"))) {
            if path.starts_with("src/") {
                self.write(&format!("problems/{fixture}/{path}"), body);
            }
        }
        self.settings(fixture, "")
    }

    /// Makes a workspace with the problem that `judge new` makes of a shape, under the shape's name.
    pub fn with_shape(name: &str) -> Self {
        let sandbox = Self::new();
        sandbox.judge_with_stdin(&format!("new {name}"), &shape(name)).exits(0);
        sandbox
    }
}
