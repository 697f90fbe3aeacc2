//! Reads what a sentence says about a whole list or tree: sorted, a permutation, a tree, connected.

use super::Claim;
use super::graph_words::GraphPromise;
use super::graphs;
use super::lexicon::Word;
use super::phrases::Phrase;
use super::sentence::SentenceReader;
use crate::inputs::constraints::model::{Expr, InputPlace, Operator, VariableRole};
use crate::inputs::constraints::rule::{Relation, Rule, Sorted};
use judge_harness::notation::Type;

/// A list, and the place that stands for its elements or for one column of them.
pub struct ListElements {
    pub list: InputPlace,
    pub element: InputPlace,
}

impl SentenceReader<'_> {
    /// Returns the elements that a subject means. Both `nums` and `nums[i]` mean the elements of
    /// `nums`. `grid[i]` means the rows of `grid`, but "the values of `grid[i]`" means its cells.
    pub fn elements_of(&self, subject: &InputPlace) -> Option<ListElements> {
        let is_list =
            self.model.has_elements(subject) && (!subject.repeats() || self.says(Word::Elements));
        let element = if is_list { subject.clone().each() } else { subject.clone() };
        if element.is_length {
            return None;
        }
        let list = element.loops().last()?.list;
        Some(ListElements { list, element })
    }

    /// Reads that a list is sorted, or that an argument of a method grows from call to call.
    pub fn sorted(&self, subject: &InputPlace) -> Option<Claim> {
        let variable = subject.variable;
        let is_of_method = self.model.variables[variable].role == VariableRole::MethodArgument;
        if is_of_method && !self.model.is_collection(variable) {
            if !self.says(Word::Ascending) {
                return None;
            }
            let step = if self.says(Word::Strictly) { 1 } else { 0 };
            return Some(Claim::certain(vec![Rule::Rising { variable, step }]));
        }
        let is_list = self.model.has_elements(subject) && subject.last_column().is_none();
        let ListElements { list, element } = if is_list {
            ListElements { list: subject.clone(), element: subject.clone().each() }
        } else {
            self.elements_of(subject)?
        };
        let depth = list.steps.len();
        let mut rules = vec![Rule::Sorted(Sorted {
            list,
            column: element.last_column(),
            descending: self.says(Word::Descending),
            rotated: self.says(Word::Rotated),
        })];
        if self.says(Word::Strictly) {
            rules.push(Rule::distinct(vec![element], depth));
        }
        Some(Claim::certain(rules))
    }

    /// Reads that a list is a permutation. If the sentence has no range, it starts at 0 or at 1.
    pub fn permutation(&mut self, subject: &InputPlace) -> Option<Claim> {
        let ListElements { list, element } = self.elements_of(subject)?;
        let distinct = Rule::distinct(vec![element.clone()], list.steps.len());
        let length = self.model.term(list.length());
        let value = self.model.term(element);
        let range = self.objects.iter().find(|object| matches!(object, Phrase::Range { .. }));
        let starts = match range {
            Some(Phrase::Range { least, .. }) => vec![least.clone()],
            _ => self.model.first_labels().map(Expr::Number).to_vec(),
        };
        let mut readings = Vec::new();
        for start in starts {
            let end = Operator::Add.of(start.clone(), length.clone());
            let mut rules = vec![
                distinct.clone(),
                Rule::compare(self.model, &value, Relation::AtLeast, &start)?,
                Rule::compare(self.model, &value, Relation::Less, &end)?,
            ];
            if let Some(Phrase::Range { most, .. }) = range {
                let range_end = Operator::Add.of(most.clone(), Expr::Number(1));
                rules.push(Rule::compare(self.model, &range_end, Relation::Equal, &end)?);
            }
            readings.push(rules);
        }
        Some(Claim { readings })
    }

    /// Reads that a tree is a binary search tree. It may repeat a value only if an example does.
    pub fn search_tree(&self, subject: &InputPlace) -> Option<Claim> {
        if self.model.kind(subject) != Some(&Type::Tree) {
            return None;
        }
        let rule = Rule::SearchTree { variable: subject.variable };
        let distinct = Rule::distinct(vec![subject.clone().each()], 0);
        Some(Claim { readings: vec![vec![rule.clone(), distinct], vec![rule]] })
    }

    /// Reads that a list is a tree or a connected graph.
    pub fn graph(&mut self, subject: &InputPlace) -> Option<Claim> {
        let is_tree = self.says(Word::Tree);
        let promise = if is_tree { GraphPromise::Tree } else { GraphPromise::Connected };
        graphs::claim(self.model, subject.variable, promise)
    }
}
