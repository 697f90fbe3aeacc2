//! Rewrites the lines that a statement gives in words as rules that the judge reads.
//!
//! `time is in the format "HH:MM"` becomes a comment, followed by `time matches ...`. A rewrite is
//! used only if it covers the whole line, and if the examples agree with it.

mod described;
mod formats;
mod table;
mod template;
#[cfg(test)]
mod tests;

use super::description::{InputParameter, contains_any};
use crate::inputs::constraints::{Constraints, Doubt, Example, normalize};
use judge_harness::notation::{Layout, Type};
use judge_harness::text::{is_in_name, same_name};
use template::{TemplateMatcher, fill};

/// A longer line is left as it is.
const MAX_LINE_LENGTH: usize = 300;

const DESCRIPTION_HEADING: &str = "\n# From the description:\n";

/// Words that only stress a promise, with what is left of them. They are replaced in this order.
const EMPHASES: [(&str, &str); 9] = [
    (" is guaranteed to be ", " is "),
    (" are guaranteed to be ", " are "),
    (" will always be ", " is "),
    (" will be ", " is "),
    ("题目", ""),
    ("测试用例", ""),
    ("数据", ""),
    ("保证", ""),
    ("输入", ""),
];

/// What ends an opening like "It is guaranteed that".
const OPENING_ENDS: [&str; 5] = [
    "guaranteed that ",
    "generated such that ",
    "generated so that ",
    "may assume that ",
    "can assume that ",
];
/// An opening has only these words before its end.
const OPENING_WORDS: &str =
    "note that it it's is also the input inputs test cases testcases are you";

/// What the rewriting knows of a problem.
pub struct Rewriter<'a> {
    pub parameters: &'a [InputParameter<'a>],
    pub layout: &'a Layout,
    pub examples: &'a [Example],
}

impl Rewriter<'_> {
    /// Returns the file with its lines rewritten, and with what the description says of strings.
    pub fn rewritten(&self, file: &str, description: &str) -> String {
        let mut lines: Vec<String> = file.lines().map(str::to_owned).collect();
        let mut last_named = Vec::new();
        for (index, line) in file.lines().enumerate() {
            if line.starts_with('#') || line.len() > MAX_LINE_LENGTH {
                continue;
            }
            for rules in self.readings(line, &last_named, file) {
                let is_new = |rule: &&String| !lines.iter().any(|line| has_line(line, rule));
                let new_rules: String =
                    rules.iter().filter(is_new).map(|rule| format!("\n{rule}")).collect();
                let mut changed = lines.clone();
                changed[index] = format!("# {line}{new_rules}");
                if !has_line(&rules.join("\n"), line) && self.trusts(&changed.join("\n"), &rules) {
                    lines = changed;
                    break;
                }
            }
            let named = self.texts().filter(|text| mentions(line, text.name));
            let named: Vec<_> = named.map(InputParameter::strings).collect();
            if !named.is_empty() {
                last_named = named;
            }
        }
        self.with_described_rules(lines.join("\n") + "\n", description)
    }

    /// Returns the lists of rules that the line may mean, most likely first. A line that names no
    /// string is about those in `last_named`, or else about all strings.
    fn readings(&self, line: &str, last_named: &[String], file: &str) -> Vec<Vec<String>> {
        let plain = without_emphasis(line);
        let all_texts: Vec<String> = self.texts().map(InputParameter::strings).collect();
        let implied = if last_named.is_empty() { &all_texts } else { last_named };
        let matcher = TemplateMatcher { parameters: self.parameters };
        let mut readings = Vec::new();
        for wording in table::WORDINGS {
            for template in wording.templates {
                let Some(mut captures) = matcher.fit(template, &plain) else { continue };
                captures.entry('s').or_insert_with(|| implied.to_vec());
                captures.insert('p', self.texts_with_spaces(file));
                readings.extend(wording.readings.iter().filter_map(|rules| fill(rules, &captures)));
            }
        }
        readings
    }

    /// Adds the rules of the description. One that an example breaks was about something else.
    fn with_described_rules(&self, mut file: String, description: &str) -> String {
        for rule in self.described_rules(description, &file) {
            let heading = if file.contains(DESCRIPTION_HEADING) { "" } else { DESCRIPTION_HEADING };
            let longer = format!("{file}{heading}{rule}\n");
            if !has_line(&file, &rule) && self.trusts(&longer, &[rule]) {
                file = longer;
            }
        }
        file
    }

    /// Returns whether the file raises no doubt about any of these lines of it.
    fn trusts(&self, file: &str, rules: &[String]) -> bool {
        let doubts = Constraints::read(file, self.layout, self.examples).doubts;
        !doubts.iter().any(|doubt| match doubt {
            Doubt::NotUnderstood(line) | Doubt::NotTrusted(line, _) | Doubt::BadRegex(line, _) => {
                rules.contains(&line.text)
            }
            _ => false,
        })
    }

    /// Returns the strings that some line of the file allows spaces in.
    fn texts_with_spaces(&self, file: &str) -> Vec<String> {
        let lines = file.lines().filter(|line| contains_any(line, &["space", "' '", "空格"]));
        let texts = self.texts().filter(|text| lines.clone().any(|line| mentions(line, text.name)));
        texts.map(InputParameter::strings).collect()
    }

    /// Returns the parameters that are strings, or lists of them.
    fn texts(&self) -> impl Iterator<Item = &InputParameter<'_>> {
        self.parameters.iter().filter(|parameter| parameter.is_text())
    }
}

impl InputParameter<'_> {
    fn is_text(&self) -> bool {
        let mut kind = self.kind;
        while let Type::List(element) = kind {
            kind = element;
        }
        *kind == Type::Scalar("String")
    }

    /// Returns the place of the innermost elements: `s` for a string, and `words[i]` for a list.
    fn strings(&self) -> String {
        self.name.to_owned() + &subscripts(0, self.kind.list_depth())
    }
}

/// Returns the subscripts that lead from one depth to another, such as `[j][k]` from 1 to 3.
fn subscripts(from: usize, to: usize) -> String {
    ('i'..='z').take(to).skip(from).map(|letter| format!("[{letter}]")).collect()
}

fn has_line(text: &str, wanted: &str) -> bool {
    // A statement's `timePoints` is the starter's `time_points`.
    let Some((subject, rest)) = wanted.split_once(' ') else { return false };
    let mut lines = text.lines().filter_map(|line| line.split_once(' '));
    lines.any(|(other, other_rest)| same_name(other, subject) && other_rest == rest)
}

fn mentions(text: &str, name: &str) -> bool {
    text.split(|c| !is_in_name(c)).any(|word| same_name(word, name))
}

fn without_emphasis(line: &str) -> String {
    let mut text = normalize(line);
    for (emphasis, rest) in EMPHASES {
        text = text.replace(emphasis, rest);
    }
    let is_opening = |start: &str| {
        let mut words = start.split([' ', ':']).filter(|word| !word.is_empty());
        words.all(|word| OPENING_WORDS.split(' ').any(|known| known.eq_ignore_ascii_case(word)))
    };
    match OPENING_ENDS.iter().find_map(|end| text.split_once(end)) {
        Some((start, rest)) if is_opening(start) => rest.to_owned(),
        _ => text,
    }
}
