//! Makes the value of one variable, from the outer list inwards.

use super::builder::{InputBuilder, TRIES, TakenKey, ValueSlot};
use super::distribution::Distribution;
use super::level::Level;
use super::shapes;
use crate::inputs::constraints::evaluate::{Datum, Evaluator};
use crate::inputs::constraints::model::{FLOAT_UNIT, Model, element_type};
use crate::inputs::constraints::rule::Rule;
use crate::inputs::constraints::span::Span;
use judge_harness::notation::{Type, Value};

/// An element gets this many more tries for each element of its list, because an unused value is
/// harder to find in a long list.
const TRIES_PER_ELEMENT: usize = 20;

impl InputBuilder<'_> {
    /// Makes a value and stores it in its slot. Tries again while the value repeats one that it
    /// must differ from, and returns `None` if no legal value was found.
    pub fn make_value(
        &mut self,
        mut slot: ValueSlot<'_>,
        kind: &Type,
        distribution: Distribution,
    ) -> Option<()> {
        let level = self.level(slot);
        // A row gets few tries, because each try is expensive.
        let tries = if kind.list_depth() > 0 { TRIES } else { slot.tries };
        for _ in 0..tries {
            let value = if let Some(value) = self.pick_listed_value(slot, distribution, &level) {
                value
            } else if element_type(kind).is_some() {
                self.make_collection(slot, kind, distribution, &level)?
            } else {
                self.make_scalar(slot, kind, distribution, &level)?
            };
            let keys: Vec<TakenKey> = level.distinct_keys(slot.path, &value).collect();
            if keys.iter().all(|key| !self.taken.contains(key)) {
                self.taken.extend(keys);
                *self.value_mut(slot) = value;
                return Some(());
            }
            slot.failures += 1;
        }
        None
    }

    pub fn value_mut(&mut self, slot: ValueSlot<'_>) -> &mut Value {
        slot.path.iter().fold(&mut self.values[slot.variable], |value, &index| match value {
            Value::List(items) => &mut items[index],
            value => value,
        })
    }

    /// Picks one of the values that a [`Rule::OneOf`] or a [`Rule::Among`] allows, if one applies.
    fn pick_listed_value(
        &mut self,
        slot: ValueSlot<'_>,
        mut distribution: Distribution,
        level: &Level<'_>,
    ) -> Option<Value> {
        let lists_values = |rule: &Rule| matches!(rule, Rule::OneOf { .. } | Rule::Among { .. });
        let listing = level.rules.iter().find(|applied| lists_values(applied.rule))?;
        let choices = self
            .choices
            .entry(listing.index)
            .or_insert_with(|| listed_values(self.model, &self.values, listing.rule));
        if slot.failures > 0 || matches!(distribution, Distribution::Near(_)) {
            distribution = Distribution::Uniform;
        }
        let indices = [Span::new(0, choices.len().checked_sub(1)? as i128)];
        let index = distribution.pick(&mut self.random, self.pool_seed, &indices, slot.position);
        Some(choices[index as usize].clone())
    }

    fn make_scalar(
        &mut self,
        slot: ValueSlot<'_>,
        kind: &Type,
        distribution: Distribution,
        level: &Level<'_>,
    ) -> Option<Value> {
        let number = self.choose_number(slot, level, distribution, None)?;
        Some(match kind {
            Type::Scalar("bool") => Value::Bool(number != 0),
            Type::Scalar("f64") => Value::Float(number as f64 / FLOAT_UNIT as f64),
            Type::Scalar("char") => Value::Text(char::from(number as u8).into()),
            _ => Value::Integer(number),
        })
    }

    /// Makes a list, a tree or a string.
    fn make_collection(
        &mut self,
        slot: ValueSlot<'_>,
        kind: &Type,
        distribution: Distribution,
        level: &Level<'_>,
    ) -> Option<Value> {
        let is_string = matches!(kind, Type::Scalar(_));
        let element = if is_string { &Type::Scalar("u8") } else { element_type(kind)? };
        let mut items = self.make_elements(slot, element, distribution)?;
        self.sort_elements(&mut items, level);
        if is_string {
            let codes = items.iter().filter_map(|item| Datum::Value(item).number());
            return Some(Value::Text(codes.map(|code| char::from(code as u8)).collect()));
        }
        if *kind == Type::Tree {
            let is_search_tree =
                level.rules.iter().any(|applied| matches!(applied.rule, Rule::SearchTree { .. }));
            items =
                shapes::binary_tree(&mut self.random, self.pattern.shape, items, is_search_tree);
        }
        Some(Value::List(items))
    }

    /// Makes the elements of a list. The list ends early if no further element can be made.
    /// Returns `None` if that leaves a row too short.
    fn make_elements(
        &mut self,
        slot: ValueSlot<'_>,
        element: &Type,
        distribution: Distribution,
    ) -> Option<Vec<Value>> {
        if let Some(elements) = self.make_anagram(slot) {
            return Some(elements);
        }
        let is_row = !slot.path.is_empty();
        let length_slot = ValueSlot { is_length: true, ..slot };
        let length = if is_row {
            self.choose_size(length_slot)?
        } else {
            // `choose_sizes` has fixed the length of each whole variable.
            self.bounds[self.model.length_or_value(slot.variable)?.index()].least as usize
        };
        if let Some(text) = self.formed_text(slot) {
            return self.make_characters(slot, text, length, distribution);
        }
        // The list is built in place, so that rules can see the earlier elements.
        *self.value_mut(slot) = Value::List(vec![Value::Null; length]);
        let mut path = [slot.path, &[0]].concat();
        let mut made = 0;
        while made < length {
            path[slot.path.len()] = made;
            let element_slot = ValueSlot {
                path: &path,
                position: slot.position.element(made, length),
                tries: TRIES + TRIES_PER_ELEMENT * length,
                ..slot
            };
            if self.make_value(element_slot, element, distribution).is_none() {
                break;
            }
            made += 1;
        }
        let Value::List(mut items) = std::mem::replace(self.value_mut(slot), Value::Null) else {
            return None;
        };
        if made < length {
            items.truncate(made);
            let lengths = self.level(length_slot);
            if is_row && lengths.spans[0].least > made as i128 {
                return None;
            }
        }
        Some(items)
    }

    /// Puts the elements in the order that a [`Rule::Sorted`] demands.
    pub fn sort_elements(&mut self, items: &mut [Value], level: &Level<'_>) {
        for applied in &level.rules {
            let Rule::Sorted(sorted) = applied.rule else { continue };
            items.sort_by_cached_key(|item| sorted.key(Datum::Value(item)));
            if sorted.descending {
                items.reverse();
            }
            if sorted.rotated {
                items.rotate_left(self.random.below(items.len().max(1)));
            }
        }
    }
}

/// Returns the values that a [`Rule::OneOf`] or a [`Rule::Among`] allows.
fn listed_values(model: &Model, values: &[Value], rule: &Rule) -> Vec<Value> {
    let mut listed = Vec::new();
    match rule {
        Rule::OneOf { texts, .. } => listed.extend(texts.iter().cloned().map(Value::Text)),
        Rule::Among { whole, .. } => {
            let evaluator = Evaluator::new(model, values, &[]);
            evaluator.for_each(whole, |_, datum| listed.push(datum.to_value()));
        }
        _ => {}
    }
    listed
}
