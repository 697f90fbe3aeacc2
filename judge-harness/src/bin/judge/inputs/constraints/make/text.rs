//! Makes strings that have a form, and strings that depend on another.

use super::builder::{InputBuilder, TRIES, ValueSlot};
use super::distribution::Distribution;
use super::level::Level;
use crate::inputs::constraints::evaluate::{Assumption, Datum, Evaluator};
use crate::inputs::constraints::model::{InputPlace, PlaceId};
use crate::inputs::constraints::rule::{Condition, Rule};
use crate::inputs::constraints::span::Span;
use crate::inputs::constraints::text::{CharacterSet, FormedText, TextForm, TextRule};
use judge_harness::notation::Value;

/// How far a length may be moved to reach one that the string's form allows.
const MAX_LENGTH_SHIFT: usize = 1000;

/// The chance, in percent, that an anagram is only a few swaps away from its original.
const FEW_SWAPS_CHANCE: usize = 40;

/// Returns the characters that the conditions allow in the strings at a place.
pub fn alphabet(
    evaluator: &Evaluator<'_>,
    conditions: &[&Condition],
    string: &InputPlace,
) -> CharacterSet {
    let character = string.clone().each();
    let mut alphabet = CharacterSet::PRINTABLE;
    for condition in conditions.iter().filter(|condition| !condition.has_fold) {
        let is_character = |id: &&PlaceId| evaluator.model.place(**id).covers(&character);
        for &place in condition.places.iter().filter(is_character) {
            let is_allowed = |&code: &u8| {
                let assumption = Assumption { place, span: Span::point(code.into()) };
                evaluator.may_hold(condition, Some(assumption))
            };
            alphabet = alphabet.intersect(CharacterSet::of((b' '..=b'~').filter(is_allowed)));
        }
    }
    alphabet
}

impl<'a> InputBuilder<'a> {
    fn is_at(&self, slot: ValueSlot<'_>, place: &InputPlace) -> bool {
        place.variable == slot.variable
            && place.steps.len() == slot.path.len()
            && self.evaluator().point_at(place, slot.path)
    }

    /// Returns the forms of the string in the slot, if it has any.
    pub fn formed_text(&self, slot: ValueSlot<'_>) -> Option<&'a FormedText<'a>> {
        let texts = self.texts.iter().filter(|text| self.is_at(slot, text.place));
        texts.max_by_key(|text| text.forms.len())
    }

    /// Returns the length nearest to `wanted` that both the level and the string's forms allow.
    pub fn fit_length(&self, slot: ValueSlot<'_>, level: &Level<'_>, wanted: usize) -> usize {
        let Some(text) = self.formed_text(slot) else { return wanted };
        let fits = |&length: &usize| {
            let is_in = |span: &Span| span.nearest(length as i128) == length as i128;
            text.language.has_length(length) && level.spans.iter().any(is_in)
        };
        let shifted = |shift| [wanted.saturating_sub(shift), wanted + shift];
        (0..=MAX_LENGTH_SHIFT).flat_map(shifted).find(fits).unwrap_or(wanted)
    }

    /// Returns the codes of a string that has the forms of `text`.
    pub fn make_characters(
        &mut self,
        slot: ValueSlot<'_>,
        text: &FormedText<'_>,
        length: usize,
        distribution: Distribution,
    ) -> Option<Vec<Value>> {
        // The string is built in place, so that rules can see the earlier characters.
        *self.value_mut(slot) = Value::List(vec![Value::Null; length]);
        let mut walk = text.language.walk(length);
        let mut path = [slot.path, &[0]].concat();
        let made = (0..length).try_for_each(|index| {
            path[slot.path.len()] = index;
            let position = slot.position.element(index, length);
            let slot = ValueSlot { path: &path, position, tries: TRIES, ..slot };
            walk.push(self.make_character(slot, walk.allowed(), distribution)?)
        });
        let Value::List(mut codes) = std::mem::replace(self.value_mut(slot), Value::Null) else {
            return None;
        };
        made?;
        let is_palindrome = text.forms.iter().any(|form| matches!(form, TextForm::Palindrome));
        let is_shuffled =
            text.forms.iter().any(|form| matches!(form, TextForm::ShuffledPalindrome));
        if is_palindrome || is_shuffled {
            for index in 0..length / 2 {
                codes[length - 1 - index] = codes[index].clone();
            }
            if !is_palindrome {
                self.rearrange(&mut codes);
            }
        }
        Some(codes)
    }

    fn make_character(
        &mut self,
        slot: ValueSlot<'_>,
        allowed: CharacterSet,
        distribution: Distribution,
    ) -> Option<u8> {
        let mut level = Level::clone(&self.level(slot));
        level.spans = allowed.intersect(CharacterSet::in_spans(&level.spans)).spans();
        let code = self.choose_number(slot, &level, distribution, None)?;
        self.taken.extend(level.distinct_keys(slot.path, &Value::Integer(code)));
        *self.value_mut(slot) = Value::Integer(code);
        Some(code as u8)
    }

    /// If the slot must hold an anagram of a value that is made already, returns the elements of one.
    pub fn make_anagram(&mut self, slot: ValueSlot<'_>) -> Option<Vec<Value>> {
        let mut elements: Option<Vec<Value>> = None;
        for rule in self.rules {
            let Rule::Text(TextRule::Anagram { copy, original }) = rule else { continue };
            for (own, other) in [(copy, original), (original, copy)] {
                if elements.is_none() && self.is_at(slot, own) {
                    self.evaluator().for_each(other, |_, list| {
                        elements.get_or_insert_with(|| list.items().map(Datum::to_value).collect());
                    });
                }
            }
        }
        let mut elements = elements?;
        self.rearrange(&mut elements);
        Some(elements)
    }

    fn rearrange(&mut self, elements: &mut [Value]) {
        let count = elements.len();
        if count > 0 && self.random.percent(FEW_SWAPS_CHANCE) {
            for _ in 0..self.random.below(3) {
                elements.swap(self.random.below(count), self.random.below(count));
            }
        } else {
            self.random.shuffle(elements);
        }
    }

    /// Swaps the strings that break a rule like `s <= t`.
    pub fn order_texts(&mut self) {
        for rule in self.rules {
            if let Rule::Text(TextRule::Ordered(order)) = rule
                && !order.holds(&self.values)
            {
                self.values.swap(order.lesser, order.greater);
            }
        }
    }
}
