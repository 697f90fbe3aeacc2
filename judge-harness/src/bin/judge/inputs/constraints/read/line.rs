//! Parses a line, decides what kind of line it is, and hands it to the reader for that kind.

use super::expression::LineParser;
use super::lexicon::Word;
use super::names::NameTable;
use super::phrases::Phrase;
use super::tokens::{tokenize, tokenize_as_names};
use super::{Claim, comparisons, sentence, text};
use crate::inputs::constraints::evaluate::Evaluator;
use crate::inputs::constraints::model::{Expr, InputPlace, Model};
use crate::inputs::constraints::rule::{Relation, Rule};
use judge_harness::notation::Type;

/// Returns what a normalized line claims, or `None` if it is not understood. `subject` is what `_`
/// stands for in the lines of a [`Word::Means`].
pub fn claims(
    names: &mut NameTable,
    line: &str,
    subject: Option<&InputPlace>,
) -> Option<Vec<Claim>> {
    if let Some(claims) = text::claims(names, line) {
        return Some(claims);
    }
    if let Some(definition) = names.row_definition(&tokenize_as_names(line)) {
        let length_line = format!("_.length == {}", definition.column_names.len());
        return claims(names, &length_line, Some(&definition.row));
    }
    if let Some(claims) = super::graphs::claims(names, line) {
        return Some(claims);
    }
    let tokens = tokenize(line, |name, follows_verb| {
        name == "_" || names.method(name).is_some() || (!follows_verb && names.is_known(name))
    });

    // If a name has several meanings, the line holds for each, so it is read once for each.
    let mut all_claims = Vec::new();
    let mut meaning_index = 0;
    loop {
        let mut parser = LineParser::new(names, &tokens, meaning_index)?;
        parser.subject = subject.cloned();
        keep_mentioned(&mut parser.node_variables, &parser.names.model, line);
        let phrases = parser.phrases()?;
        let meaning_count = parser.meaning_count;
        all_claims.extend(claims_of_phrases(names, &phrases)?);
        meaning_index += 1;
        if meaning_index >= meaning_count {
            return Some(all_claims);
        }
    }
}

/// Keeps only the trees if the line says "tree", and only the linked lists if it says "list".
/// Keeps everything if nothing would be left.
fn keep_mentioned(node_variables: &mut Vec<InputPlace>, model: &Model, line: &str) {
    let is_mentioned = |place: &InputPlace| {
        let is_tree = model.kind(place) == Some(&Type::Tree);
        let words = if is_tree { ["tree", "树"] } else { ["list", "链表"] };
        words.iter().any(|word| line.contains(word))
    };
    if node_variables.iter().any(is_mentioned) {
        node_variables.retain(is_mentioned);
    }
}

fn claims_of_phrases(names: &mut NameTable, phrases: &[Phrase]) -> Option<Vec<Claim>> {
    let words: Vec<Word> = phrases.iter().filter_map(Phrase::word).collect();
    // "For each i:" is only a heading for the next lines.
    if let [Phrase::Word(Word::For), Phrase::Term(Expr::Index(_)), Phrase::Colon] = phrases {
        return Some(Vec::new());
    }
    // "Each call to mark has an increasing t" is about `t`, not about the calls.
    if names.model.is_class && words.contains(&Word::Ascending) {
        let mut phrases = phrases.to_vec();
        phrases.retain(|phrase| phrase.method().is_none());
        return sentence::claims(names, &phrases, &words);
    }
    let rules = if words.contains(&Word::NonEmpty) {
        vec![non_empty_rule(phrases)?]
    } else if words.contains(&Word::Calls) {
        vec![call_limit_rule(&names.model, phrases, &words)?]
    } else if words.iter().any(|word| matches!(word, Word::Compares(_))) {
        comparisons::rules(&mut names.model, phrases)?
    } else {
        let claims = sentence::claims(names, phrases, &words)?;
        // Only a remark may claim nothing. In any other sentence, something was missed.
        let is_understood = !claims.is_empty() || words.contains(&Word::Remark);
        return is_understood.then_some(claims);
    };
    Some(vec![Claim::certain(rules)])
}

/// Reads a line like "pop is always called on non-empty stacks".
fn non_empty_rule(phrases: &[Phrase]) -> Option<Rule> {
    let methods: Vec<usize> = phrases.iter().filter_map(Phrase::method).collect();
    if methods.is_empty() { None } else { Some(Rule::NonEmpty { methods }) }
}

/// Reads a line like "at most 100 calls to push and pop". A line that names no method limits all.
fn call_limit_rule(model: &Model, phrases: &[Phrase], words: &[Word]) -> Option<Rule> {
    if !model.is_class {
        return None;
    }
    let mut methods: Vec<usize> = phrases.iter().filter_map(Phrase::method).collect();
    if methods.is_empty() {
        methods.extend(1..model.functions.len());
    }
    let mut limits = Vec::new();
    for phrase in phrases {
        match phrase {
            Phrase::Term(most) if words.contains(&Word::Compares(Relation::AtMost)) => {
                limits.push(most)
            }
            Phrase::Range { most, .. } => limits.push(most),
            _ => {}
        }
    }
    let [limit] = limits[..] else { return None };
    let limit = Evaluator::new(model, &[], &[]).span(limit).as_point()?;
    Some(Rule::Calls { methods, limit: limit.try_into().ok()? })
}
