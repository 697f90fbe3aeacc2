//! The problems in `tests/hunts/`, each with a right solution and bugs to plant in it.
//!
//! A file is a statement, and then parts that each follow a line `//- NAME`: `right`, perhaps `brute`,
//! and for each bug `bug VERDICT: DESCRIPTION`, with a text of the solution and what replaces it.

use crate::support::{Output, Sandbox, checkout};
use std::fs;

pub struct Hunt {
    pub name: String,
    pub sandbox: Sandbox,
    pub bugs: Vec<Bug>,
    has_brute: bool,
}

pub struct Bug {
    pub verdict: String,
    pub description: String,
    /// Of the solution that has it.
    pub file: String,
}

impl Hunt {
    /// Makes the problem as its user would, with no generator.
    pub fn new(name: &str) -> Self {
        let text =
            fs::read_to_string(checkout().join(format!("judge-harness/tests/hunts/{name}.txt")))
                .unwrap();
        let (sandbox, mut parts, mut bugs) = (Sandbox::new(), text.split("//- "), Vec::new());
        sandbox.write("statement.txt", parts.next().unwrap());
        for (heading, body) in parts.filter_map(|part| part.split_once('\n')) {
            let Some((verdict, description)) =
                heading.strip_prefix("bug ").and_then(|it| it.split_once(": "))
            else {
                sandbox.write(&format!("{heading}.rs"), body);
                continue;
            };
            let ((old, new), right) =
                (body.trim_end().split_once('\n').unwrap(), sandbox.read("right.rs"));
            assert_eq!(right.matches(old).count(), 1, "{name}: {old}");
            let file = format!("bug-{}.rs", bugs.len() + 1);
            sandbox.write(&file, right.replace(old, new));
            bugs.push(Bug {
                verdict: verdict.to_owned(),
                description: description.to_owned(),
                file,
            });
        }
        let made =
            sandbox.judge(&format!("new {name} --starter right.rs --statement statement.txt"));
        made.exits(0).shows("all understood");
        Self {
            name: name.to_owned(),
            has_brute: sandbox.root.join("brute.rs").exists(),
            sandbox,
            bugs,
        }
    }

    pub fn stress(&self, flags: &str) -> Output {
        let reference = if self.has_brute { "--reference brute.rs" } else { "" };
        self.sandbox.judge(&format!("stress {} {reference} {flags}", self.name))
    }
}
