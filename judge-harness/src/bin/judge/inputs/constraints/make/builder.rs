//! The state of one attempt to make an input, and the order in which its variables are made.

use super::Maker;
use super::distribution::{Distribution, ItemPosition};
use super::graphs::GraphPlan;
use super::level::Level;
use super::pattern::Pattern;
use crate::inputs::constraints::evaluate::Evaluator;
use crate::inputs::constraints::model::Model;
use crate::inputs::constraints::rule::{Condition, Rule};
use crate::inputs::constraints::span::Span;
use crate::inputs::constraints::text::FormedText;
use judge_harness::notation::Value;
use judge_harness::{Random, Size};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// The most values in one variable. Their text stays well under the size limit of a case file.
pub const MAX_VALUES: usize = 2_000_000;

/// How often a value is drawn before the builder decides that the rules allow none.
pub const TRIES: usize = 40;

/// The chance, in percent, that a variable of a small input ignores the pattern.
const OWN_DISTRIBUTION_CHANCE: usize = 10;

/// The value or the length that is being chosen.
#[derive(Clone, Copy)]
pub struct ValueSlot<'p> {
    pub variable: usize,
    /// The subscripts that lead from the variable to the value.
    pub path: &'p [usize],
    pub is_length: bool,
    pub position: ItemPosition,
    /// How many draws have failed, for this value or for a list that contains it.
    pub failures: usize,
    /// How many draws this value may take.
    pub tries: usize,
}

impl ValueSlot<'_> {
    pub fn whole(variable: usize, position: ItemPosition) -> Self {
        Self { variable, path: &[], is_length: false, position, failures: 0, tries: TRIES }
    }
}

/// A value that a [`Rule::Distinct`] does not allow again.
#[derive(PartialEq, Eq, Hash)]
pub struct TakenKey {
    pub rule_index: usize,
    pub key: u64,
}

/// An input that is being made. The other files of `make` add methods to this type.
pub struct InputBuilder<'a> {
    pub model: &'a Model,
    pub rules: &'a [Rule],
    pub conditions: &'a [&'a Condition],
    /// The conditions that mention more than one place.
    pub links: &'a [&'a Condition],
    pub texts: &'a [FormedText<'a>],
    pub size: Size,
    pub pattern: Pattern,
    pub random: Random,
    /// Fixes the values of [`Distribution::Few`].
    pub pool_seed: u64,
    /// The value of each variable. `Null` marks what is not made yet.
    pub values: Vec<Value>,
    /// The span of each place.
    pub bounds: Vec<Span>,
    /// The cache of [`Self::level`].
    pub levels: Vec<Rc<Level<'a>>>,
    pub taken: HashSet<TakenKey>,
    /// The values that a [`Rule::OneOf`] or a [`Rule::Among`] allows, by the rule's index.
    pub choices: HashMap<usize, Vec<Value>>,
    /// The first choices for the current variable, if it is a graph.
    pub graph_plan: GraphPlan,
}

impl<'a> InputBuilder<'a> {
    pub fn new(
        maker: &'a Maker<'a>,
        size: Size,
        pattern: Pattern,
        random: Random,
        pool_seed: u64,
    ) -> Self {
        let model = &maker.constraints.model;
        Self {
            model,
            rules: &maker.constraints.rules,
            conditions: &maker.conditions,
            links: &maker.links,
            texts: &maker.texts,
            size,
            pattern,
            random,
            pool_seed,
            values: vec![Value::Null; model.variables.len()],
            bounds: maker.bounds.clone(),
            levels: Vec::new(),
            taken: HashSet::new(),
            choices: HashMap::new(),
            graph_plan: GraphPlan::default(),
        }
    }

    pub fn is_large(&self) -> bool {
        matches!(self.size, Size::Halved(_))
    }

    pub fn evaluator(&self) -> Evaluator<'_> {
        Evaluator::new(self.model, &self.values, &self.bounds)
    }

    /// Makes the arguments of one call. `position` is the position of the call among all calls.
    pub fn make_arguments(
        &mut self,
        function: usize,
        position: ItemPosition,
    ) -> Option<Vec<Value>> {
        let model = self.model;
        let parameters = &model.functions[function].variables;
        let mut variables = parameters.clone();
        if function == 0 {
            variables.extend((0..model.variables.len()).filter(|&id| model.is_free(id)));
        }
        let mut remaining = self.choose_sizes(variables, position)?;
        // Scalars come first, then lists, and last whatever depends on a list.
        remaining.sort_by_cached_key(|&id| (self.depends_on_list(id), model.is_collection(id)));
        for variable in remaining {
            let distribution = match self.size {
                Size::Within(reach) if self.random.percent(OWN_DISTRIBUTION_CHANCE) => {
                    Distribution::random(&mut self.random, reach)
                }
                _ if function > 0 || model.is_collection(variable) => self.pattern.elements,
                _ => self.pattern.scalars,
            };
            let distribution = self.pattern.own_values(variable).unwrap_or(distribution);
            self.graph_plan = self.plan_graph(variable).unwrap_or_default();
            let slot = ValueSlot::whole(variable, position);
            self.make_value(slot, &model.variables[variable].kind, distribution)?;
            self.give_forms(variable, distribution)?;
            self.propagate_from(variable);
        }
        self.order_texts();
        Some(parameters.iter().map(|&variable| self.values[variable].clone()).collect())
    }

    /// Returns whether the variable must occur in a list, or is compared with a fold of one.
    fn depends_on_list(&self, variable: usize) -> bool {
        self.rules.iter().any(|rule| match rule {
            Rule::Among { part, .. } => part.variable == variable,
            Rule::Holds(condition) => {
                condition.has_fold
                    && !self.model.is_collection(variable)
                    && rule.variables(self.model).contains(&variable)
            }
            _ => false,
        })
    }

    /// Updates the bounds of other places after a variable was made or its bounds changed.
    pub fn propagate_from(&mut self, variable: usize) {
        if self.is_linked(variable) {
            self.bounds = self.evaluator().propagate(self.links);
            self.forget_linked_levels();
        }
    }

    /// Drops the cached levels that a change of bounds may have made stale.
    pub fn forget_linked_levels(&mut self) {
        let mut levels = std::mem::take(&mut self.levels);
        levels.retain(|level| !self.is_linked(level.key.variable));
        self.levels = levels;
    }

    pub fn is_linked(&self, variable: usize) -> bool {
        let mut places = self.links.iter().flat_map(|link| &link.places);
        places.any(|&id| self.model.place(id).variable == variable)
    }
}
