//! Removes the words of a statement that add nothing to a rule, and rewrites some stock phrases.

use super::text::{compares, find_ignoring_case, says, split_at_phrase, split_chain};
use crate::inputs::format::latex::split_group;
use crate::inputs::format::tokens::{FormatToken, terms, tokenize};

/// Phrases, and the plainer ones that replace them.
const SYNONYMS: [(&str, &str); 6] = [
    ("For each i, ", ""),
    ("For all i, ", ""),
    ("Both ", ""),
    (" given as input", ""),
    ("double edges", "multiple edges"),
    ("weakly connected", "connected"),
];
const LENGTH_NOTES: &str =
    " is the length| are the lengths| denotes the length| represents the length";

/// Returns an empty line for a remark that demands nothing.
pub fn simplify(line: &str) -> String {
    let mut line = without_asides(line);
    for (phrase, synonym) in SYNONYMS {
        line = line.replace(phrase, synonym);
    }
    if let Some((rule, note)) = line.split_once(", where ")
        && is_length_note(note)
    {
        return rule.to_owned();
    }
    if let Some((_, rule)) = split_at_phrase(&line, " is an integer satisfying ") {
        return rule.to_owned();
    }
    if let Some((name, length)) =
        line.strip_suffix(" characters long").and_then(|start| start.split_once(" is "))
    {
        return format!("{name} is a string of length {length}");
    }
    if line.starts_with("No two ") && line.contains(" connect the same pair of ") {
        return "The graph has no repeated edges".to_owned();
    }
    if says(&line, "may") && !says(&line, "is|are|but|only|most") && !compares(&line) {
        return String::new();
    }
    with_sums(&line)
}

fn is_length_note(text: &str) -> bool {
    text.starts_with('|') && split_at_phrase(text, LENGTH_NOTES).is_some()
}

/// Removes remarks in parentheses, such as `(a-z)`. A range of indices that stands before the verb
/// moves to the end.
fn without_asides(line: &str) -> String {
    for (start, _) in line.match_indices('(') {
        let Some((inside, after)) = split_group(&line[start..]) else { continue };
        let before = line[..start].trim_end();
        let is_aside = is_length_note(inside)
            || (says(before, "letter|letters|digit|digits")
                && ["a-z", "A-Z", "0-9"].contains(&inside.replace([' ', '\''], "").as_str()))
            || find_ignoring_case(inside, "that is") == Some(0)
            || find_ignoring_case(inside, "it may ") == Some(0);
        if is_aside {
            let before = before.strip_suffix('.').unwrap_or(before);
            return without_asides(&format!("{before}{after}"));
        }
        let precedes_verb =
            [" is ", " are ", " consist"].iter().any(|verb| after.starts_with(verb));
        if precedes_verb && compares(inside) {
            return without_asides(&format!("{before}{after} ({inside})"));
        }
    }
    line.to_owned()
}

/// Turns `a_1 + a_2 + ... + a_n` into `sum(a_i)`, and `|s_1| + ... + |s_n|` into `sum(|s_i|)`.
fn with_sums(line: &str) -> String {
    let mut rewritten = line.to_owned();
    for side in split_chain(line).0.into_iter().filter(|side| side.contains("...")) {
        if let Some(summand) = summand(side) {
            rewritten = rewritten.replace(side, &format!("sum({summand})"));
        }
    }
    rewritten
}

fn summand(sum: &str) -> Option<String> {
    let terms = terms(sum);
    let (first, last) = (terms.first()?, terms.last()?);
    let starts_list = first.subscripts == ["0"] || first.subscripts == ["1"];
    let ends_list = matches!(&last.subscripts[..], [end] if !end.starts_with(['i', 'j']));
    let is_plain = |token: &FormatToken| match token {
        FormatToken::Term(term) => term.name == first.name,
        other => {
            matches!(other, FormatToken::Sign('+' | '|') | FormatToken::Space | FormatToken::Dots)
        }
    };
    let bar = if sum.starts_with('|') { "|" } else { "" };
    (starts_list && ends_list && sum.contains('+') && tokenize(sum).iter().all(is_plain))
        .then(|| format!("{bar}{}_i{bar}", first.name))
}
