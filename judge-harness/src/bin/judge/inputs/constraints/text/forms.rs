//! The forms that a string can have, and what all forms of one string say together.

use super::TextRule;
use super::automaton::Automaton;
use super::brackets;
use super::characters::{CharacterSet, UNPRINTABLE};
use super::language::TextLanguage;
use crate::inputs::constraints::model::{Expr, InputPlace, Model};
use crate::inputs::constraints::rule::{Relation, Rule};
use crate::inputs::constraints::span::Span;

#[derive(Clone, Debug)]
pub enum TextForm {
    Regex(Automaton),
    BalancedBrackets,
    Palindrome,
    /// Some order of the characters is a palindrome.
    ShuffledPalindrome,
}

impl TextForm {
    pub fn fits(&self, text: &str) -> bool {
        match self {
            Self::Regex(automaton) => automaton.accepts(text),
            Self::BalancedBrackets => brackets::are_balanced(text),
            Self::Palindrome => text.bytes().eq(text.bytes().rev()),
            Self::ShuffledPalindrome => {
                let mut is_odd = [false; 256];
                for byte in text.bytes() {
                    is_odd[usize::from(byte)] ^= true;
                }
                is_odd.iter().filter(|&&is_odd| is_odd).count() <= 1
            }
        }
    }
}

/// A place whose strings have forms.
pub struct FormedText<'a> {
    pub place: &'a InputPlace,
    pub forms: Vec<&'a TextForm>,
    pub language: TextLanguage,
}

/// Returns each place that has a form. `alphabet` gives the characters that other rules allow there.
pub fn formed_texts(
    rules: &[Rule],
    alphabet: impl Fn(&InputPlace) -> CharacterSet,
) -> Vec<FormedText<'_>> {
    let stated = rules.iter().filter_map(|rule| match rule {
        Rule::Text(TextRule::Form { place, form }) => Some((place, form)),
        _ => None,
    });
    let mut texts: Vec<FormedText<'_>> = Vec::new();
    for (place, _) in stated.clone() {
        if texts.iter().all(|text| text.place != place) {
            let covering = stated.clone().filter(|(other, _)| other.covers(place));
            let forms: Vec<_> = covering.map(|(_, form)| form).collect();
            texts.push(FormedText { place, language: language(&forms, alphabet(place)), forms });
        }
    }
    texts
}

fn language(forms: &[&TextForm], mut alphabet: CharacterSet) -> TextLanguage {
    let is_balanced = forms.iter().any(|form| matches!(form, TextForm::BalancedBrackets));
    if is_balanced {
        alphabet = alphabet.without(brackets::never_closed(alphabet));
    }
    let mut automaton = Automaton::any_of(alphabet);
    for form in forms {
        // An expression that would make the automaton too large is met only by chance.
        if let TextForm::Regex(regex) = form
            && let Some(both) = automaton.intersect(regex)
        {
            automaton = both;
        }
    }
    TextLanguage::new(automaton, is_balanced)
}

/// Returns the bounds on lengths and characters that follow from the forms. For example,
/// `\d\d:\d\d` has the length 5. A `.` or a `[^...]` leaves the characters without bounds.
pub fn implied_bounds(model: &mut Model, rules: &[Rule]) -> Vec<Rule> {
    let mut implied = Vec::new();
    let mut bound = |place: &InputPlace, relation, number: i128| {
        let term = model.term(place.clone());
        implied.extend(Rule::compare(model, &term, relation, &Expr::Number(number)));
    };
    for FormedText { place, language, .. } in formed_texts(rules, |_| CharacterSet::ANY) {
        let length = place.clone().length();
        if let Some(shortest) = language.shortest() {
            bound(&length, Relation::AtLeast, shortest as i128);
        }
        if let Some(longest) = language.longest() {
            bound(&length, Relation::AtMost, longest as i128);
        }
        let alphabet = language.alphabet();
        if !alphabet.is_empty() && !alphabet.contains(UNPRINTABLE) {
            let codes = alphabet.spans().into_iter().fold(Span::EMPTY, Span::hull);
            bound(&place.clone().each(), Relation::AtLeast, codes.least);
            bound(&place.clone().each(), Relation::AtMost, codes.most);
        }
    }
    implied
}
