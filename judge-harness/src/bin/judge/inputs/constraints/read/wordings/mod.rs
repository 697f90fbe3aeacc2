//! Reads the lines that the lexicon cannot, by matching them against templates of whole sentences.
//!
//! For example, "There is exactly one 'S' in the grid" matches a template in `counting.rs`, which
//! restates it as `count(grid[i][j] == 'S') == 1`. That line matches another, which makes the rule.
//!
//! A template may mean something stricter than its sentence, but never something looser.

mod counting;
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
    for wording in [counting::WORDINGS, shapes::WORDINGS, restated::WORDINGS].into_iter().flatten()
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
    claims_within(names, text, MAX_RESTATEMENTS)
}

/// Returns whether the line only promises that the answer fits in an integer of some size.
pub fn promises_fit(names: &NameTable, text: &str) -> bool {
    LineMatcher::new(text).is_some_and(|mut matcher| matcher.fill(names, &ANSWER_FITS).is_some())
}

fn claims_within(names: &mut NameTable, text: &str, restatements: usize) -> Option<Vec<Claim>> {
    if let Some(claims) = line::claims(names, text, None) {
        return Some(claims);
    }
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
