//! Says what a name in a line stands for: a variable, a part of one, or a method.

use super::lexicon::word_at;
use crate::inputs::constraints::model::{InputPlace, Model};
use judge_harness::notation::Type;
use judge_harness::text::same_name;

/// Pairs of a statement's name and the starter's name for the same thing.
const SYNONYMS: [[&str; 2]; 5] = [
    ["matrix", "mat"],
    ["mat", "matrix"],
    ["indexes", "indices"],
    ["l1", "list1"],
    ["l2", "list2"],
];

/// The names of one problem. `learn.rs` builds the table.
pub struct NameTable {
    pub model: Model,
    pub(super) aliases: Vec<PlaceAlias>,
}

/// Another name for a place. For example, `edges[i] = [ui, vi]` makes `ui` mean `edges[i][0]`.
#[derive(PartialEq)]
pub(super) struct PlaceAlias {
    pub name: String,
    pub place: InputPlace,
}

impl NameTable {
    pub fn is_known(&self, name: &str) -> bool {
        !self.resolve(name).is_empty() || self.method(name).is_some()
    }

    /// Returns the index of the method with this name. The constructor is not a method.
    pub fn method(&self, name: &str) -> Option<usize> {
        let functions = &self.model.functions;
        (1..functions.len()).rfind(|&method| same_name(&functions[method].name, name))
    }

    /// Returns the places that a name stands for. There are several if, for example, a class has
    /// the name in its constructor and in a method. An exact match wins over a similar name.
    pub fn resolve(&self, name: &str) -> Vec<InputPlace> {
        let mut places = self.variables_named(|known| known == name);
        if places.is_empty() {
            places = self.aliases_named(|known| known == name);
        }
        // The starter may have `max_len` for the statement's `maxLen`.
        if places.is_empty() {
            places = self.variables_named(|known| same_name(known, name));
        }
        // One line may have `ui` where another has `uj` or `u`.
        if places.is_empty() {
            places = self.aliases_named(|known| without_index(known) == without_index(name));
        }
        // The starter may have `start_time` for the statement's `start`.
        if places.is_empty() && name.len() > 2 && word_at(name).is_none() {
            places =
                self.variables_named(|known| known.split('_').any(|part| same_name(part, name)));
        }
        if places.is_empty() && word_at(name).is_none() {
            places = self.misspelt(name);
        }
        places
    }

    /// Returns the places that a careless statement may mean: `result` by `results`, `mat` by
    /// `matrix`, or `nums[i]` by `numsi`.
    fn misspelt(&self, name: &str) -> Vec<InputPlace> {
        let is_variant = |known: &str, name: &str| {
            let is_plural = |plural: &str, singular: &str| {
                singular.len() > 2 && plural.strip_suffix('s') == Some(singular)
            };
            is_plural(known, name) || is_plural(name, known) || SYNONYMS.contains(&[name, known])
        };
        let mut places = self.variables_named(|known| is_variant(known, name));
        if let Some(stem) = name.strip_suffix('i').filter(|stem| stem.len() > 2) {
            places.extend(self.aliases_named(|known| is_variant(without_index(known), stem)));
            if places.is_empty() {
                let mut lists = self.variables_named(|known| known == stem);
                lists.retain(|list| self.model.has_elements(list));
                places.extend(lists.into_iter().map(InputPlace::each));
            }
        }
        places
    }

    /// Returns the trees and the linked lists, which a line may mean when it speaks of nodes.
    pub fn node_variables(&self) -> Vec<InputPlace> {
        self.model
            .variables_where(|variable| matches!(variable.kind, Type::Tree | Type::LinkedList))
    }

    fn variables_named(&self, matches: impl Fn(&str) -> bool) -> Vec<InputPlace> {
        self.model.variables_where(|variable| matches(&variable.name))
    }

    fn aliases_named(&self, matches: impl Fn(&str) -> bool) -> Vec<InputPlace> {
        let aliases = self.aliases.iter().filter(|alias| matches(&alias.name));
        aliases.map(|alias| alias.place.clone()).collect()
    }
}

/// Turns `ui` and `uj` into `u`.
fn without_index(name: &str) -> &str {
    name.strip_suffix(['i', 'j']).unwrap_or(name)
}
