//! Gives a variable its forms. The variable is first made freely, and then changed until it has
//! them. A change may break another rule, which the check of the whole input then finds.

mod counts;
mod orders;
mod trees;

use super::builder::{InputBuilder, ValueSlot};
use super::distribution::{Distribution, ItemPosition};
use crate::inputs::constraints::forms::{FormRule, ListForm, leaf_numbers};
use crate::inputs::constraints::model::InputPlace;
use crate::inputs::constraints::rule::Rule;
use crate::inputs::constraints::span::Span;
use judge_harness::notation::Value;
use std::collections::HashSet;

impl<'a> InputBuilder<'a> {
    /// Changes a variable that was just made. Returns `None` if it cannot get one of its forms.
    pub fn give_forms(&mut self, variable: usize, distribution: Distribution) -> Option<()> {
        // If one count fails, all are met together, so that mending one does not break another.
        let counts_hold = self.forms_of(variable).all(|form| match form {
            ListForm::Count(count) => count.holds(&self.evaluator()),
            _ => true,
        });
        let mut reserved = HashSet::new();
        let mut is_changed = false;
        for rule in self.form_rules() {
            match &rule.form {
                ListForm::Traversals(traversals) => self.traverse(rule.variable, traversals),
                _ if rule.variable != variable => {}
                // A list of plain numbers has this form already, and still needs its inner lists.
                ListForm::Nested(_) => self.nest(variable, distribution)?,
                ListForm::Count(_) if counts_hold => {}
                ListForm::Count(count) => {
                    self.meet_count(count, distribution, &mut reserved)?;
                    is_changed = true;
                }
                _ if rule.holds(&self.evaluator()) => {}
                form => {
                    self.give_form(variable, form, distribution)?;
                    is_changed = true;
                }
            }
        }
        if is_changed {
            self.sort_again(variable);
        }
        Some(())
    }

    fn give_form(
        &mut self,
        variable: usize,
        form: &ListForm,
        distribution: Distribution,
    ) -> Option<()> {
        match form {
            ListForm::Repeats(repeats) => self.repeat_values(variable, repeats)?,
            ListForm::Variety(limit) => self.limit_variety(variable, limit)?,
            ListForm::SingleMaximum => self.keep_one_maximum(variable)?,
            ListForm::AllPrime => self.move_to_primes(variable, usize::MAX)?,
            ListForm::SomePrime => self.move_to_primes(variable, 1)?,
            ListForm::Mountain => self.make_mountain(variable, distribution)?,
            ListForm::SortedColumns { descending } => self.sort_columns(variable, *descending),
            ListForm::SortedCells => self.sort_cells(variable),
            ListForm::Disjoint { gap } => self.move_apart(variable, *gap)?,
            ListForm::Tree(form) => self.give_tree_form(variable, form)?,
            ListForm::Depth(_) => self.regrow_tree(variable, false)?,
            ListForm::Count(_)
            | ListForm::Traversals(_)
            | ListForm::Nested(_)
            | ListForm::NoEmptyLists => {}
        }
        Some(())
    }

    fn form_rules(&self) -> impl Iterator<Item = &'a FormRule> + use<'a> {
        self.rules.iter().filter_map(|rule| match rule {
            Rule::Form(rule) => Some(rule),
            _ => None,
        })
    }

    fn forms_of(&self, variable: usize) -> impl Iterator<Item = &'a ListForm> + use<'a> {
        self.form_rules().filter(move |rule| rule.variable == variable).map(|rule| &rule.form)
    }

    fn sort_again(&mut self, variable: usize) {
        let level = self.level(ValueSlot::whole(variable, ItemPosition::ALONE));
        if let Value::List(items) = &mut self.values[variable] {
            let mut items = std::mem::take(items);
            self.sort_elements(&mut items, &level);
            self.values[variable] = Value::List(items);
        }
    }

    fn numbers(&self, variable: usize) -> Vec<i128> {
        leaf_numbers(&self.evaluator(), variable)
    }

    /// Replaces the innermost values in order. With fewer `numbers`, a flat list gets shorter.
    fn set_numbers(&mut self, variable: usize, numbers: &[i128]) {
        let leaves = self.model.leaves(InputPlace::whole(variable));
        let mut paths = Vec::new();
        self.evaluator().for_each(&leaves, |at, _| paths.push(at.path(&leaves)));
        let value = &mut self.values[variable];
        for (path, &number) in paths.iter().zip(numbers) {
            set_number(value, path, number);
        }
        if let Some([first_unused]) = paths.get(numbers.len()).map(Vec::as_slice) {
            match value {
                Value::List(items) => items.truncate(*first_unused),
                Value::Text(text) => text.truncate(*first_unused),
                _ => {}
            }
        }
    }

    /// Returns the spans that the rules allow the first of the innermost values.
    fn leaf_spans(&mut self, variable: usize) -> Vec<Span> {
        let path = vec![0; self.model.leaves(InputPlace::whole(variable)).steps.len()];
        self.level(slot_at(variable, &path)).spans.clone()
    }

    fn leaf_hull(&mut self, variable: usize) -> Span {
        self.leaf_spans(variable).into_iter().fold(Span::EMPTY, Span::hull)
    }
}

fn slot_at(variable: usize, path: &[usize]) -> ValueSlot<'_> {
    ValueSlot { path, ..ValueSlot::whole(variable, ItemPosition::ALONE) }
}

/// Replaces the number or the character at `path`.
fn set_number(value: &mut Value, path: &[usize], number: i128) {
    match (value, path) {
        (Value::List(items), [index, rest @ ..]) => set_number(&mut items[*index], rest, number),
        (Value::Text(text), _) => {
            let index = path.first().copied().unwrap_or(0);
            text.replace_range(index..=index, char::from(number as u8).encode_utf8(&mut [0; 4]));
        }
        (Value::Bool(truth), _) => *truth = number != 0,
        (Value::Integer(old), _) => *old = number,
        _ => {}
    }
}
