//! Finds what a sentence is about (its subjects), and the values that it lists (its objects).

use super::lexicon::Word;
use super::phrases::Phrase;
use crate::inputs::constraints::model::{Expr, InputPlace, Model, element_type};
use judge_harness::notation::Type;

/// The subjects of a sentence usually come before one of these words, and its objects after it.
const VERBS: [Word; 6] =
    [Word::Is, Word::Consists, Word::Among, Word::Lacks, Word::Multiple, Word::Divides];

/// A sentence with one of these words may name a subject anywhere: "There are no duplicates in a".
const LIST_PROPERTIES: [Word; 6] = [
    Word::Distinct,
    Word::Ascending,
    Word::Descending,
    Word::Tree,
    Word::SearchTree,
    Word::Connected,
];

/// In "s and t consist of digits and '*'", the subjects are `s` and `t`, and the objects are
/// "digits", "and" and `'*'`.
pub struct SentenceParts {
    pub subjects: Vec<Expr>,
    pub objects: Vec<Phrase>,
}

/// Splits a sentence into its parts. If it names no subject, its words may imply some.
pub fn split(model: &mut Model, phrases: &[Phrase], words: &[Word]) -> SentenceParts {
    let is_list_property = LIST_PROPERTIES.iter().any(|word| words.contains(word));
    let mut subjects = Vec::new();
    let mut objects = Vec::new();
    let mut follows_verb = false;
    for phrase in phrases {
        let is_subject = |term: &Expr| match *term {
            Expr::Number(_) | Expr::Index(_) => false,
            Expr::Place(id) if is_list_property && !model.is_free(model.place(id).variable) => true,
            _ => !follows_verb,
        };
        match phrase {
            Phrase::Term(term) if is_subject(term) => subjects.push(term.clone()),
            Phrase::Word(word) if VERBS.contains(word) => {
                let subject_may_follow =
                    subjects.is_empty() && (is_list_property || words.contains(&Word::Elements));
                follows_verb = !subject_may_follow;
            }
            Phrase::Word(Word::CharacterKind(_)) => {
                // In "all digits are unique", the digits are the subject and not an alphabet.
                let is_in_subject = is_list_property || (!follows_verb && subjects.is_empty());
                if words.contains(&Word::Consists) || !is_in_subject {
                    objects.push(phrase.clone());
                }
            }
            // No reader of objects accepts `For`, so such a sentence is not understood.
            Phrase::Word(Word::Characters(_) | Word::For) => objects.push(phrase.clone()),
            Phrase::Word(Word::And | Word::Or) | Phrase::Colon if !objects.is_empty() => {
                objects.push(phrase.clone())
            }
            Phrase::Word(_) | Phrase::Colon => {}
            _ => objects.push(phrase.clone()),
        }
    }
    if subjects.is_empty() {
        subjects =
            implied_subjects(model, words).into_iter().map(|place| model.term(place)).collect();
    }
    SentenceParts { subjects, objects }
}

/// Returns the subjects that are places. A whole variable is left out if a part of it is a subject
/// too: "queries is sorted by starti" is about the column `starti`.
pub fn places(model: &Model, subjects: &[Expr]) -> Vec<InputPlace> {
    let places: Vec<&InputPlace> =
        subjects.iter().filter_map(|term| model.place_of(term)).collect();
    let gives_way_to_part = |place: &InputPlace| {
        place.steps.is_empty()
            && places.iter().any(|&other| other.variable == place.variable && other != place)
    };
    places.iter().copied().filter(|place| !gives_way_to_part(place)).cloned().collect()
}

/// Returns the variables that a sentence means by "the graph", "all letters" or "the values".
fn implied_subjects(model: &Model, words: &[Word]) -> Vec<InputPlace> {
    let only_if_one = |places: Vec<InputPlace>| if places.len() == 1 { places } else { Vec::new() };
    let is_graph_word =
        |word: &Word| matches!(word, Word::Edges | Word::NoLoops | Word::Tree | Word::Connected);
    if words.iter().any(is_graph_word) {
        let mut graphs = model.variables_where(|variable| variable.name == "edges");
        if graphs.is_empty() {
            graphs = model.variables_where(|variable| variable.kind.list_depth() == 2);
        }
        only_if_one(graphs)
    } else if words.contains(&Word::SearchTree) {
        model.variables_where(|variable| variable.kind == Type::Tree)
    } else if words.iter().any(|word| matches!(word, Word::CharacterKind(_))) {
        let mut texts = model.variables_where(|_| true);
        texts.retain(|place| model.has_type(&model.leaves(place.clone()), "char"));
        texts
    } else {
        only_if_one(model.variables_where(|variable| element_type(&variable.kind).is_some()))
    }
}
