//! Collects the names that the lines introduce, before any line is turned into rules.
//!
//! For example, `edges[i] = [ui, vi]` names two columns, and `n == nums.length` names a size.

use super::expression::LineParser;
use super::lexicon::{Word, word_at};
use super::names::{NameTable, PlaceAlias};
use super::text::RegexLine;
use super::tokens::{LineToken, tokenize_as_names};
use crate::inputs::constraints::model::{InputPlace, Model, VariableRole};
use crate::inputs::constraints::rule::Relation;
use judge_harness::notation::Type;

const EQUALS: LineToken = LineToken::Word(Word::Compares(Relation::Equal));

/// A line like `edges[i] = [ui, vi]`.
pub struct RowDefinition {
    pub row: InputPlace,
    pub column_names: Vec<String>,
}

impl NameTable {
    /// Returns the names of the model, together with those that the lines introduce.
    pub fn new(model: Model, lines: &[String]) -> Self {
        let mut names = Self { model, aliases: Vec::new() };
        let lines: Vec<_> = (lines.iter())
            .map(|line| RegexLine::read(line).map_or(line.as_str(), |line| line.subjects))
            .map(tokenize_as_names)
            .collect();
        names.learn_renamed_lists(&lines);
        for tokens in &lines {
            names.learn_columns(tokens);
        }
        for tokens in &lines {
            for index in 0..tokens.len() {
                names.learn_unknown_name(tokens, index);
            }
        }
        names
    }

    /// Handles a statement that says `matrix` where the starter says `mat`.
    ///
    /// The lists that no line mentions are paired, in order, with the unknown names that lines use
    /// as lists. That happens only if there are equally many of both.
    fn learn_renamed_lists(&mut self, lines: &[Vec<LineToken>]) {
        let node_variables = self.node_variables();
        let mut unmentioned = self.model.variables_where(|_| true);
        unmentioned
            .retain(|place| self.model.has_elements(place) && !node_variables.contains(place));
        let mut unknown_names = Vec::new();
        for tokens in lines {
            for (index, token) in tokens.iter().enumerate() {
                let LineToken::Name(name) = token else { continue };
                let meanings = self.resolve(name);
                unmentioned.retain(|place| !meanings.contains(place));
                let is_used_as_list = match &tokens[index + 1..] {
                    [LineToken::Mark('.'), LineToken::Name(field), ..] => field == "length",
                    [LineToken::Mark('['), _, LineToken::Mark(']'), ..] => true,
                    _ => false,
                };
                // A name like `ui` is a column, which `learn_columns` may define later.
                let is_unknown = meanings.is_empty() && !name.ends_with(['i', 'j']);
                if is_used_as_list && is_unknown && !unknown_names.contains(name) {
                    unknown_names.push(name.clone());
                }
            }
        }
        if unknown_names.len() == unmentioned.len() {
            for (name, place) in unknown_names.into_iter().zip(unmentioned) {
                self.aliases.push(PlaceAlias { name, place });
            }
        }
    }

    fn learn_columns(&mut self, tokens: &[LineToken]) {
        let Some(RowDefinition { row, column_names }) = self.row_definition(tokens) else { return };
        for (column, name) in column_names.into_iter().enumerate() {
            let alias = PlaceAlias { name, place: row.clone().column(column) };
            if !self.aliases.contains(&alias) {
                self.aliases.push(alias);
            }
        }
    }

    /// Parses a line like `edges[i] = [ui, vi]`. Returns `None` for any other line.
    pub fn row_definition(&mut self, tokens: &[LineToken]) -> Option<RowDefinition> {
        let equals = tokens.iter().position(|token| *token == EQUALS)?;
        let [LineToken::Mark('[' | '('), columns @ .., LineToken::Mark(']' | ')')] =
            &tokens[equals + 1..]
        else {
            return None;
        };
        let mut column_names = Vec::new();
        for column in columns.split(|token| *token == LineToken::Mark(',')) {
            let [LineToken::Name(name)] = column else { return None };
            column_names.push(name.clone());
        }
        let row = self.parse_place(&tokens[..equals]).filter(|row| self.model.has_elements(row))?;
        Some(RowDefinition { row, column_names })
    }

    /// Gives a meaning to the token at `index`, if it is an unknown name.
    ///
    /// In `x == points[i][0]`, `x` becomes an alias. In `n == nums.length`, `n` becomes a free
    /// variable. So does any `n` or `m`, and the `sz` of "the number of nodes is sz".
    fn learn_unknown_name(&mut self, tokens: &[LineToken], index: usize) {
        let LineToken::Name(name) = &tokens[index] else { return };
        let before = &tokens[..index];
        let after = &tokens[index + 1..];
        let is_part_of_term = matches!(before.last(), Some(LineToken::Mark('.' | '[')))
            || matches!(after.first(), Some(LineToken::Mark('.' | '[' | '(')));
        if is_part_of_term || !self.resolve(name).is_empty() || name == "i" || name == "j" {
            return;
        }

        let ends_term =
            |token: &LineToken| matches!(token, LineToken::Word(_) | LineToken::Mark(','));
        let mut equal_terms = Vec::new();
        if let Some(left) = before.strip_suffix(&[EQUALS]) {
            equal_terms.extend(left.rsplit(ends_term).next());
        }
        if let Some(right) = after.strip_prefix(&[EQUALS]) {
            equal_terms.extend(right.split(ends_term).next());
        }
        let equal_place = equal_terms.iter().find_map(|term| self.parse_place(term));
        let has_other_meaning = word_at(name).is_some() || self.method(name).is_some();
        let is_short_last_name = after.is_empty() && name.len() <= 2 && !has_other_meaning;
        if let Some(place) = equal_place.filter(|place| place.repeats() && !place.is_length) {
            self.aliases.push(PlaceAlias { name: name.clone(), place });
        } else if !equal_terms.is_empty() || name == "n" || name == "m" || is_short_last_name {
            self.model.declare(name, &Type::Scalar("i64"), VariableRole::Free);
        }
    }

    /// Returns the place if the tokens spell one place and nothing else.
    fn parse_place(&mut self, tokens: &[LineToken]) -> Option<InputPlace> {
        let mut parser = LineParser::new(self, tokens, 0)?;
        let expr = parser.expression()?;
        if !parser.rest.is_empty() {
            return None;
        }
        self.model.place_of(&expr).cloned()
    }
}
