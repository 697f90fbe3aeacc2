//! What an input of several tests needs from the engine, which knows one test at a time.

use super::evaluate::Evaluator;
use super::model::{Expr, InputPlace, Model};
use super::narrow::initial_bounds;
use super::read::{self, NameTable};
use super::rule::{self, Predicate, Relation, Rule};
use super::{Constraints, Doubt, Example, Line};
use judge_harness::notation::{Layout, Value};
use std::ops::RangeInclusive;

/// A rule in the engine's notation, and the line that it was made from.
pub struct Restated {
    pub line: Line,
    pub text: String,
    /// The text is `term <= limit`, and that holds for the sum over all tests too.
    pub is_total: bool,
}

/// A bound on the sum of a term over all tests.
pub struct Total {
    term: Expr,
    pub limit: i128,
}

impl Constraints {
    /// Reads the rules of a contest's problem, where nodes and permutations start at 1 unless an
    /// example says otherwise.
    pub fn of_restated(
        rules: &[Restated],
        layout: &Layout,
        test_count: Option<usize>,
        examples: &[Example],
    ) -> (Self, Vec<Total>) {
        let lines = rules.iter().map(|rule| rule.line.clone()).collect();
        let texts: Vec<String> = rules.iter().map(|rule| read::normalize(&rule.text)).collect();
        let mut model = Model::of(layout);
        model.counts_from_one = true;
        model.test_count = test_count;
        let mut constraints = Self::of_texts(lines, &texts, model, examples);
        let mut totals = Vec::new();
        for (rule, text) in rules.iter().zip(&texts).filter(|(rule, _)| rule.is_total) {
            match constraints.total(text) {
                Some(total) => totals.push(total),
                None => constraints.doubts.insert(0, Doubt::NotUnderstood(rule.line.clone())),
            }
        }
        let mut doubts = Vec::new();
        for doubt in std::mem::take(&mut constraints.doubts) {
            if !doubts.contains(&doubt) {
                doubts.push(doubt);
            }
        }
        (Self { doubts, ..constraints }, totals)
    }

    fn total(&mut self, text: &str) -> Option<Total> {
        let mut names = NameTable::new(self.model.clone(), &[]);
        let claims = read::claims(&mut names, text)?;
        let [Rule::Holds(condition)] = &claims.first()?.readings.first()?[..] else { return None };
        let Predicate { left, right: Expr::Number(limit), .. } =
            Predicate::only(&condition.alternatives)?
        else {
            return None;
        };
        if condition.places.iter().any(|&id| names.model.is_free(names.model.place(id).variable)) {
            return None;
        }
        self.model = names.model;
        Some(Total { term: left.clone(), limit: *limit })
    }

    /// What one test adds to a sum.
    pub fn share(&self, total: &Total, test: &[Value]) -> i128 {
        Evaluator::new(&self.model, test, &[]).span(&total.term).most
    }

    /// The values that a variable may have.
    pub fn range(&self, variable: usize) -> RangeInclusive<i128> {
        let bounds = initial_bounds(&self.model, &rule::conditions(&self.rules));
        match self.model.length_or_value(variable) {
            Some(id) => bounds[id.index()].least..=bounds[id.index()].most,
            None => 1..=1,
        }
    }

    /// The rules for one of so many tests that share each sum evenly.
    pub fn with_shares(&self, totals: &[Total], tests: usize) -> Self {
        let mut narrowed = self.clone();
        for Total { term, limit } in totals {
            narrowed.require(term, Relation::AtMost, limit / tests as i128);
        }
        narrowed
    }

    /// The rules for a test that has the same integers in these variables as `test` has.
    pub fn with_values(&self, variables: &[usize], test: &[Value]) -> Self {
        let mut narrowed = self.clone();
        for &variable in variables {
            if let Value::Integer(number) = test[variable] {
                let term = narrowed.model.term(InputPlace::whole(variable));
                narrowed.require(&term, Relation::Equal, number);
            }
        }
        narrowed
    }

    fn require(&mut self, term: &Expr, relation: Relation, number: i128) {
        self.rules.extend(Rule::compare(&self.model, term, relation, &Expr::Number(number)));
    }
}
