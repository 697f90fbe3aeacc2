//! Fits a line to a template like `$s (is|are) palindromic`, and fills the holes of a rule.
//!
//! `(a|b|)` is a choice. Spaces and case are ignored, and so is any of the [`FILLERS`] in the line.
//!
//! | Hole | Takes | Gives a rule |
//! |---|---|---|
//! | `$s` | One or more strings: `s`, `s and words[i]` | Each of them, on a line of its own |
//! | `$t`, `$u` | One string | The same |
//! | `$x`, `$y` | Any parameter, with its subscripts | The same |
//! | `$a`, `$b` | A number, like `2^31 - 1` | The same without spaces |
//! | `$n` | A count, in digits or in words | Its digits |
//! | `$c` | A text in quotes | A regex for it. `$q` is the text in its quotes |
//! | `$f` | A format in quotes, like `"HH:MM"` | A regex for it |
//! | `$p` | Nothing | The string that the other lines allow spaces in |
//! | `$w` | Any words | The same, for the reader of rules to judge |

use super::{InputParameter, formats, subscripts};
use judge_harness::text::{is_in_name, same_name};
use std::collections::BTreeMap;

/// What each hole took, by its letter.
pub type Captures = BTreeMap<char, Vec<String>>;

/// Words that never change what a template means.
const FILLERS: &str = "the |an |a |only |always |all |each |every |given |input |strings|string|\
    characters|character|,|(|)|都|均|仅|只|的|中|里|所有|每个|总是|一定|一个|字符串|字符|给定";

const COUNT_WORDS: [&str; 5] = ["one|一", "two|两|二", "three|三", "four|四", "five|五"];
const JOINTS: [&str; 7] = [", and ", ",", "and ", "or ", "和", "与", "或"];

/// What a hole took, and the text after it.
struct HoleFit<'t> {
    values: Vec<String>,
    rest: &'t str,
}

impl<'t> HoleFit<'t> {
    fn one(value: impl Into<String>, rest: &'t str) -> Self {
        Self { values: vec![value.into()], rest }
    }
}

pub struct TemplateMatcher<'a> {
    pub parameters: &'a [InputParameter<'a>],
}

impl TemplateMatcher<'_> {
    /// Returns `None` unless the template covers the whole text.
    pub fn fit(&self, template: &str, text: &str) -> Option<Captures> {
        let template = template.trim_start();
        if let Some(group) = template.strip_prefix('(') {
            let (choices, after) = group.split_once(')')?;
            return choices.split('|').find_map(|one| self.fit(&format!("{one}{after}"), text));
        }
        let mut text = text.trim_start();
        loop {
            if let Some(captures) = self.fit_here(template, text) {
                return Some(captures);
            }
            text = FILLERS.split('|').find_map(|filler| strip_word(text, filler))?.trim_start();
        }
    }

    fn fit_here(&self, template: &str, text: &str) -> Option<Captures> {
        if template.is_empty() {
            return text.is_empty().then(Captures::new);
        }
        let Some(hole) = template.strip_prefix('$') else {
            // A run of ASCII is compared at once, and Chinese character by character.
            let ends_word = |c: char| !c.is_ascii() || " ($".contains(c);
            let first_length = template.chars().next()?.len_utf8();
            let length = template.find(ends_word).unwrap_or(template.len()).max(first_length);
            let (word, after) = template.split_at(length);
            return self.fit(after, strip_word(text, word)?);
        };
        let letter = hole.chars().next()?;
        self.hole_fits(letter, text).into_iter().find_map(|fit| {
            let mut captures = self.fit(&hole[1..], fit.rest)?;
            if letter == 'c' {
                captures.insert('q', vec![text[..text.len() - fit.rest.len()].to_owned()]);
            }
            // A hole that occurs twice must take the same both times.
            let later = captures.insert(letter, fit.values.clone());
            later.is_none_or(|later| later == fit.values).then_some(captures)
        })
    }

    /// Returns each way in which the hole can take the start of the text.
    fn hole_fits<'t>(&self, letter: char, text: &'t str) -> Vec<HoleFit<'t>> {
        let fit = match letter {
            's' => self.strings(text),
            't' | 'u' => self.place(text, true),
            'x' | 'y' => self.place(text, false),
            'a' | 'b' => number(text),
            'n' => count(text),
            'c' => quoted(text, |inside| Some(formats::literal(inside))),
            'f' => quoted(text, formats::regex),
            _ => {
                let is_whole =
                    |words: &str| words.matches('(').count() <= words.matches(')').count();
                let ends = (1..=text.len()).filter(|&end| text.get(..end).is_some_and(is_whole));
                return ends.map(|end| HoleFit::one(text[..end].trim(), &text[end..])).collect();
            }
        };
        fit.into_iter().collect()
    }

    fn strings<'t>(&self, text: &'t str) -> Option<HoleFit<'t>> {
        let mut fit = self.place(text, true)?;
        while let Some(next) = JOINTS.iter().find_map(|joint| {
            self.place(fit.rest.trim_start().strip_prefix(joint)?.trim_start(), true)
        }) {
            fit.values.extend(next.values);
            fit.rest = next.rest;
        }
        Some(fit)
    }

    /// Takes a parameter and its subscripts. With `is_string`, a list stands for its strings.
    fn place<'t>(&self, text: &'t str, is_string: bool) -> Option<HoleFit<'t>> {
        let name = text.split(|c| !is_in_name(c)).next()?;
        let parameter = self.parameters.iter().find(|known| same_name(known.name, name))?;
        let mut rest = &text[name.len()..];
        let mut depth = 0;
        while depth < parameter.kind.list_depth()
            && let [b'[', index, b']', ..] = rest.as_bytes()
            && index.is_ascii_alphanumeric()
        {
            rest = &rest["[i]".len()..];
            depth += 1;
        }
        let mut place = text[..text.len() - rest.len()].to_owned();
        if is_string {
            place += &subscripts(depth, parameter.kind.list_depth());
        }
        (!is_string || parameter.is_text()).then(|| HoleFit::one(place, rest))
    }
}

fn strip_word<'t>(text: &'t str, word: &str) -> Option<&'t str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

fn number(text: &str) -> Option<HoleFit<'_>> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || "^*- ".contains(c));
    let number = text[..text.len() - rest.len()].replace(' ', "");
    number.ends_with(|c: char| c.is_ascii_digit()).then(|| HoleFit::one(number, rest))
}

fn count(text: &str) -> Option<HoleFit<'_>> {
    for (index, spellings) in COUNT_WORDS.iter().enumerate() {
        if let Some(rest) = spellings.split('|').find_map(|word| strip_word(text, word)) {
            return Some(HoleFit::one((index + 1).to_string(), rest));
        }
    }
    number(text)
}

fn quoted(text: &str, to_regex: impl Fn(&str) -> Option<String>) -> Option<HoleFit<'_>> {
    let quote = text.chars().next().filter(|quote| ['\'', '"'].contains(quote))?;
    let (inside, rest) = text[1..].split_once(quote)?;
    Some(HoleFit::one(to_regex(inside)?, rest))
}

/// Returns the lines of `rules`, which are joined by `; `, with their holes filled. Returns `None`
/// if a hole has no value.
pub fn fill(rules: &str, captures: &Captures) -> Option<Vec<String>> {
    let mut lines = Vec::new();
    for rule in rules.split("; ") {
        let copies = if rule.contains("$s") { captures.get(&'s')?.len().max(1) } else { 1 };
        for copy in 0..copies {
            let mut parts = rule.split('$');
            let mut line = parts.next()?.to_owned();
            for part in parts {
                let letter = part.chars().next()?;
                line += captures.get(&letter)?.get(if letter == 's' { copy } else { 0 })?;
                line += &part[1..];
            }
            lines.push(line);
        }
    }
    Some(lines)
}
