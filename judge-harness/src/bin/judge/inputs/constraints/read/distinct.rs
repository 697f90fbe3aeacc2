//! Reads sentences which say that values are distinct.

use super::Claim;
use super::lexicon::Word;
use super::sentence::SentenceReader;
use crate::inputs::constraints::model::{Expr, InputPlace};
use crate::inputs::constraints::rule::{Distinct, Relation, Rule};

/// The columns of an edge that have its two nodes. A third column may have a weight.
const EDGE_ENDS: [usize; 2] = [0, 1];

impl SentenceReader<'_> {
    pub fn distinct(&mut self, subjects: &[InputPlace]) -> Option<Claim> {
        let is_scalar =
            |place: &InputPlace| place.steps.is_empty() && !self.model.has_elements(place);
        let is_column =
            |place: &InputPlace| place.last_column().is_some() && place.is_level_with(&subjects[0]);
        let are_columns_of_one_row = subjects.len() > 1 && subjects.iter().all(is_column);
        // "p and q are distinct", or "ai, bi and ci are pairwise distinct".
        if subjects.iter().all(is_scalar) || (are_columns_of_one_row && self.says(Word::Pairwise)) {
            return self.pairwise_unequal(subjects);
        }
        let mut rules = Vec::new();
        if are_columns_of_one_row {
            rules.push(self.distinct_rows(subjects)?);
        } else {
            for subject in subjects {
                rules.push(self.distinct_elements(subject)?);
            }
        }
        self.with_stricter_readings(rules)
    }

    /// Returns the claim that no two of the subjects are equal.
    fn pairwise_unequal(&mut self, subjects: &[InputPlace]) -> Option<Claim> {
        let terms: Vec<Expr> =
            subjects.iter().map(|place| self.model.term(place.clone())).collect();
        if terms.len() < 2 {
            return None;
        }
        let mut rules = Vec::new();
        for (index, term) in terms.iter().enumerate() {
            for earlier in &terms[..index] {
                rules.push(Rule::compare(self.model, term, Relation::Unequal, earlier)?);
            }
        }
        Some(Claim::certain(rules))
    }

    /// Reads "all pairs (ui, vi) are distinct": no two rows agree in all of these columns.
    fn distinct_rows(&self, columns: &[InputPlace]) -> Option<Distinct> {
        let mut elements = self.elements_of(&columns[0])?;
        elements.element.steps.pop();
        let within = if elements.element == columns[0] { 0 } else { elements.list.steps.len() };
        let columns = columns.iter().filter_map(InputPlace::last_column).collect();
        Some(Distinct { places: vec![elements.element], within, columns, unordered: false })
    }

    fn distinct_elements(&self, subject: &InputPlace) -> Option<Distinct> {
        let elements = self.elements_of(subject)?;
        let element = elements.element;
        let is_graph =
            self.says(Word::Edges) || self.model.variables[element.variable].name == "edges";
        let is_edge = is_graph && self.model.has_elements(&element);
        let columns = if is_edge { EDGE_ENDS.to_vec() } else { Vec::new() };
        // "grid[i][j] is unique" is about the whole grid. "The values of grid[i]" are one row.
        let within = if element == *subject { 0 } else { elements.list.steps.len() };
        Some(Distinct { places: vec![element], within, columns, unordered: false })
    }

    /// Returns a claim whose last reading is `rules`, after the stricter ones that may be meant.
    fn with_stricter_readings(&self, rules: Vec<Distinct>) -> Option<Claim> {
        let first = rules.first()?;
        let places = rules.iter().flat_map(|rule| rule.places.clone()).collect();
        let combined = Distinct { places, ..first.clone() };
        let compares_rows =
            self.model.kind(&first.places[0])?.list_depth() > 0 && first.columns.is_empty();

        let mut readings = Vec::new();
        // The edge `[1,2]` may count as a repeat of `[2,1]`.
        if first.columns == EDGE_ENDS {
            readings.push(vec![Rule::Distinct(Distinct { unordered: true, ..combined.clone() })]);
        }
        // The "values" of a grid may be its cells, not its rows.
        if compares_rows && self.says(Word::Elements) {
            let cells = combined.places.iter().map(|row| row.clone().each()).collect();
            readings.push(vec![Rule::Distinct(Distinct { places: cells, ..combined.clone() })]);
        }
        // Two lists may also have no value in common.
        if rules.len() > 1 {
            readings.push(vec![Rule::Distinct(combined)]);
        }
        readings.push(rules.into_iter().map(Rule::Distinct).collect());
        Some(Claim { readings })
    }
}
