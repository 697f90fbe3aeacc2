//! Reads the lines that the lexicon cannot, by matching them against templates of whole sentences.
//!
//! For example, "There is exactly one 'S' in the grid" matches a template in `counting.rs`, which
//! restates it as `count(grid[i][j] == 'S') == 1`. That line matches another, which makes the rule.
//!
//! A template may mean something stricter than its sentence, but never something looser.

mod counting;
mod digits;
mod filled;
mod restated;
mod shapes;
mod slots;
mod template;
#[cfg(test)]
mod tests;
mod vocabulary;

use super::{Claim, NameTable, line};
use filled::FilledWording;
use std::sync::LazyLock;
use template::{LineMatcher, LineTemplate};

/// How often a line may be restated, one restatement after another.
const MAX_RESTATEMENTS: usize = 2;

/// With these words a line is about the shape of a tree, even if a parameter is called `depth`.
const SHAPE_WORDS: [&str; 2] = ["depth of", "height of"];

/// What may stand between two statements in one line.
const CONJUNCTIONS: [&str; 4] = [", and ", ",且", ",并且", ",而且"];

/// Sentences that mean the same.
struct TemplateGroup {
    templates: &'static [&'static str],
    meaning: WordingMeaning,
}

enum WordingMeaning {
    /// Other lines, in which the slots are filled in. See [`FilledWording::expand`].
    Lines(&'static [&'static str]),
    /// A function that returns `None` if the slots do not fit.
    Rules(fn(&mut FilledWording<'_>) -> Option<Claim>),
}

const fn lines(
    templates: &'static [&'static str],
    lines: &'static [&'static str],
) -> TemplateGroup {
    TemplateGroup { templates, meaning: WordingMeaning::Lines(lines) }
}

const fn rules(
    templates: &'static [&'static str],
    read: fn(&mut FilledWording<'_>) -> Option<Claim>,
) -> TemplateGroup {
    TemplateGroup { templates, meaning: WordingMeaning::Rules(read) }
}

static TEMPLATES: LazyLock<Vec<(LineTemplate, &WordingMeaning)>> = LazyLock::new(|| {
    let mut templates = Vec::new();
    for wording in [counting::WORDINGS, shapes::WORDINGS, digits::WORDINGS, restated::WORDINGS]
        .into_iter()
        .flatten()
    {
        let parsed = wording.templates.iter().map(|source| LineTemplate::new(source));
        templates.extend(parsed.map(|template| (template, &wording.meaning)));
    }
    templates
});

static ANSWER_FITS: LazyLock<LineTemplate> = LazyLock::new(|| {
    LineTemplate::new(
        "[final|对应|最终] (answer|answers|result|output|output values|答案|结果) [can] \
         [fit|fits|stored|符合] [into|inside|within] [range] [signed] (32|64) [-] (bit|位) \
         [signed|有符号|带符号] (integer|int|整数) [range|范围] [(ie.|即) answer \"<=\" {number}]",
    )
});

/// Returns what a normalized line claims, or `None` if it is not understood.
pub fn claims(names: &mut NameTable, text: &str) -> Option<Vec<Claim>> {
    claims_within(names, text, MAX_RESTATEMENTS).or_else(|| claims_of_both_halves(names, text))
}

/// Like [`claims`], but tries only the templates.
pub fn template_claims(names: &mut NameTable, text: &str) -> Option<Vec<Claim>> {
    claims_by_template(names, text, MAX_RESTATEMENTS).or_else(|| claims_of_both_halves(names, text))
}

/// Reads "A, and B" if each half is a whole sentence that a template knows.
fn claims_of_both_halves(names: &mut NameTable, text: &str) -> Option<Vec<Claim>> {
    let halves = CONJUNCTIONS.iter().find_map(|conjunction| text.split_once(conjunction));
    // Chinese needs no conjunction before a half with "too".
    let (first, second) =
        halves.or(text.split_once(',').filter(|(_, rest)| rest.contains('也')))?;
    let mut claims = claims_by_template(names, first.trim(), MAX_RESTATEMENTS)?;
    claims.extend(claims_by_template(names, second.trim(), MAX_RESTATEMENTS)?);
    Some(claims)
}

/// Returns whether the line only promises that the answer fits in an integer of some size.
pub fn promises_fit(names: &NameTable, text: &str) -> bool {
    LineMatcher::new(text).is_some_and(|mut matcher| matcher.fill(names, &ANSWER_FITS).is_some())
}

fn claims_within(names: &mut NameTable, text: &str, restatements: usize) -> Option<Vec<Claim>> {
    if SHAPE_WORDS.iter().any(|words| text.contains(words))
        && let Some(claims) = claims_by_template(names, text, restatements)
    {
        return Some(claims);
    }
    line::claims(names, text, None).or_else(|| claims_by_template(names, text, restatements))
}

fn claims_by_template(
    names: &mut NameTable,
    text: &str,
    restatements: usize,
) -> Option<Vec<Claim>> {
    let mut matcher = LineMatcher::new(text)?;
    TEMPLATES.iter().find_map(|(template, meaning)| {
        let slots = matcher.fill(names, template)?;
        let mut claims = Vec::new();
        for slots in filled::each_choice(&names.model, slots) {
            let mut wording = FilledWording { names, slots };
            match meaning {
                WordingMeaning::Rules(read) => claims.push(read(&mut wording)?),
                WordingMeaning::Lines(lines) => {
                    for line in *lines {
                        let line = wording.expand(line)?;
                        let left = restatements.checked_sub(1)?;
                        claims.extend(claims_within(wording.names, &line, left)?);
                    }
                }
            }
        }
        Some(claims)
    })
}
