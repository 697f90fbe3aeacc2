//! An input in the making, whose variables are filled in from the outside in.

use super::level::Level;
use super::shapes;
use super::style::{Pattern, Position, Values};
use crate::inputs::constraints::model::{FLOAT_UNIT, Model, Place, element};
use crate::inputs::constraints::rule::{Condition, Graph, Rule};
use crate::inputs::constraints::scope::{Found, Scope};
use crate::inputs::constraints::span::Span;
use judge_harness::notation::{Type, Value};
use judge_harness::{Random, Size};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// The most values in one variable. Its text stays well under the limit of a case file.
pub const MOST_VALUES: usize = 2_000_000;

/// How often a value is chosen anew before the rules are taken to leave none.
pub const TRIES: usize = 40;

/// What is to be chosen.
#[derive(Clone, Copy)]
pub struct Wanted<'p> {
    pub variable: usize,
    pub path: &'p [usize],
    pub length: bool,
    pub at: Position,
    /// How many choices of what it is a part of have failed.
    pub attempt: usize,
    pub tries: usize,
}

impl Wanted<'_> {
    pub fn whole(variable: usize, at: Position) -> Self {
        Self { variable, path: &[], length: false, at, attempt: 0, tries: TRIES }
    }
}

pub struct Draft<'a> {
    pub model: &'a Model,
    pub rules: &'a [Rule],
    pub conditions: &'a [&'a Condition],
    /// Those of the conditions that tie places to one another.
    pub links: &'a [&'a Condition],
    pub size: Size,
    pub pattern: Pattern,
    pub random: Random,
    /// For [`Values::Few`].
    pub seed: u64,
    /// By variable, with `Null` for all that is still open.
    pub values: Vec<Value>,
    /// By place.
    pub bounds: Vec<Span>,
    pub levels: Vec<Rc<Level<'a>>>,
    pub memory: Memory,
}

/// What the values that are made so far mean for the next.
#[derive(Default)]
pub struct Memory {
    /// Each key of a [`Rule::Distinct`], with the rule's index.
    pub taken: HashSet<(usize, u64)>,
    /// By the index of a rule that leaves only some values, those.
    choices: HashMap<usize, Vec<Value>>,
    /// The first columns of the first rows, for a tree of edges; and for a list of parents, it.
    planned: Vec<[i128; 2]>,
}

impl Draft<'_> {
    pub fn is_large(&self) -> bool {
        matches!(self.size, Size::Halved(_))
    }

    pub fn scope(&self) -> Scope<'_> {
        Scope::new(self.model, &self.values, &self.bounds)
    }

    pub fn is_linked(&self, variable: usize) -> bool {
        self.links
            .iter()
            .flat_map(|it| &it.places)
            .any(|&id| self.model.place(id).variable == variable)
    }

    /// To be called when a variable is made, or its bounds have changed.
    pub fn propagate(&mut self, variable: usize) {
        if self.is_linked(variable) {
            self.bounds = self.scope().propagated(self.links);
            self.forget_levels();
        }
    }

    pub fn forget_levels(&mut self) {
        let levels = std::mem::take(&mut self.levels);
        self.levels =
            levels.into_iter().filter(|level| !self.is_linked(level.key.variable)).collect();
    }

    /// Makes a whole variable, whose length is chosen already if it has one.
    pub fn fill(&mut self, variable: usize, values: Values, at: Position) -> Option<()> {
        self.memory.planned = self.plan(variable).unwrap_or_default();
        self.value(Wanted::whole(variable, at), &self.model.variables[variable].kind, values)
    }

    fn plan(&mut self, variable: usize) -> Option<Vec<[i128; 2]>> {
        let rule = self.rules.iter().find(|rule| {
            matches!(rule, &&Rule::Parents(it) | &&Rule::Graph(Graph { variable: it, .. }) if it == variable)
        })?;
        let most = self.bounds[self.model.measure(variable)?.0].least + 1;
        let Rule::Graph(Graph { nodes, first_label, .. }) = rule else {
            let mut parents = vec![[-1; 2]; most as usize - 1];
            for [parent, node] in shapes::edges(&mut self.random, self.pattern.shape, parents.len())
            {
                parents[node] = [parent as i128; 2];
            }
            return Some(parents);
        };
        let nodes = self.scope().span(nodes, None).least.clamp(0, most) as usize;
        let mut edges = shapes::edges(&mut self.random, self.pattern.shape, nodes);
        // As by `ui < vi`.
        let is_end = |place: &Place| {
            place.variable == variable && place.last_column().is_some_and(|at| at < 2)
        };
        let is_ordered = self
            .links
            .iter()
            .any(|it| !it.is_irregular && it.places.iter().all(|&id| is_end(self.model.place(id))));
        match self.random.below(if is_ordered { 1 } else { 3 }) {
            0 => edges.iter_mut().for_each(|edge| edge.sort_unstable()),
            1 => edges.iter_mut().for_each(|edge| self.random.shuffle(edge)),
            _ => {}
        }
        self.random.shuffle(&mut edges);
        Some(edges.into_iter().map(|edge| edge.map(|node| node as i128 + first_label)).collect())
    }

    fn slot(&mut self, wanted: Wanted<'_>) -> &mut Value {
        wanted.path.iter().fold(&mut self.values[wanted.variable], |value, &index| match value {
            Value::List(items) => &mut items[index],
            value => value,
        })
    }

    /// Puts a value in its slot, and makes it anew while it repeats one that it must not.
    fn value(&mut self, mut wanted: Wanted<'_>, kind: &Type, values: Values) -> Option<()> {
        let level = self.level(wanted);
        // Rows that keep repeating end their list, since each try costs much.
        for _ in 0..if kind.list_depth() > 0 { TRIES } else { wanted.tries } {
            let value = match self.chosen(&level, values, wanted) {
                Some(value) => value,
                None if element(kind).is_some() => self.list(wanted, kind, values, &level)?,
                None => self.scalar(wanted, kind, values, &level)?,
            };
            let keys = Vec::from_iter(level.rules.iter().filter_map(|&(index, rule)| match rule {
                Rule::Distinct(distinct) => {
                    Some((index, distinct.key(wanted.path, Found::Value(&value))))
                }
                _ => None,
            }));
            if keys.iter().all(|key| !self.memory.taken.contains(key)) {
                keys.into_iter().for_each(|key| _ = self.memory.taken.insert(key));
                *self.slot(wanted) = value;
                return Some(());
            }
            wanted.attempt += 1;
        }
        None
    }

    /// One of the values that a rule lists, or that another variable holds.
    fn chosen(&mut self, level: &Level<'_>, values: Values, wanted: Wanted<'_>) -> Option<Value> {
        let &(index, rule) =
            level.rules.iter().find(|it| matches!(it.1, Rule::OneOf(..) | Rule::Among(..)))?;
        let choices = self.memory.choices.entry(index).or_insert_with(|| {
            let mut choices = Vec::new();
            match rule {
                Rule::OneOf(_, texts) => choices.extend(texts.iter().cloned().map(Value::Text)),
                Rule::Among(_, whole) => {
                    Scope::new(self.model, &self.values, &[]).each(whole, |_, found| {
                        choices.push(match found {
                            Found::Value(value) => value.clone(),
                            Found::Byte(byte) => Value::Text(char::from(byte).into()),
                        });
                    })
                }
                _ => {}
            }
            choices
        });
        let values = if wanted.attempt > 0 || matches!(values, Values::Near(_)) {
            Values::Uniform
        } else {
            values
        };
        let all = [Span::new(0, choices.len().checked_sub(1)? as i128)];
        Some(choices[values.pick(&mut self.random, self.seed, &all, wanted.at) as usize].clone())
    }

    fn scalar(
        &mut self,
        wanted: Wanted<'_>,
        kind: &Type,
        values: Values,
        level: &Level<'_>,
    ) -> Option<Value> {
        let planned = match *wanted.path {
            [row] => self.memory.planned.get(row).map(|row| row[0]),
            [row, column] => self.memory.planned.get(row).and_then(|row| row.get(column)).copied(),
            _ => None,
        };
        let number = planned.or_else(|| self.number(wanted, level, values, None))?;
        Some(match kind {
            Type::Scalar("bool") => Value::Bool(number != 0),
            Type::Scalar("f64") => Value::Float(number as f64 / FLOAT_UNIT as f64),
            Type::Scalar("char") => Value::Text(char::from(number as u8).into()),
            _ => Value::Integer(number),
        })
    }

    /// A list ends early where no further element can be made.
    fn list(
        &mut self,
        wanted: Wanted<'_>,
        kind: &Type,
        values: Values,
        level: &Level<'_>,
    ) -> Option<Value> {
        let length = match wanted.path {
            [] => self.bounds[self.model.measure(wanted.variable)?.0].least as usize,
            _ => self.length(wanted, true)?,
        };
        *self.slot(wanted) = Value::List(vec![Value::Null; length]);
        let element =
            if matches!(kind, Type::Scalar(_)) { &Type::Scalar("u8") } else { element(kind)? };
        let mut path = [wanted.path, &[0]].concat();
        let made = (0..length).take_while(|&index| {
            path[wanted.path.len()] = index;
            let inner = Wanted {
                path: &path,
                at: wanted.at.within(index, length),
                tries: TRIES + 20 * length,
                ..wanted
            };
            self.value(inner, element, values).is_some()
        });
        let made = made.count();
        let Value::List(mut items) = std::mem::replace(self.slot(wanted), Value::Null) else {
            return None;
        };
        items.truncate(made);
        let lengths = (made < length).then(|| self.level(Wanted { length: true, ..wanted }));
        if !wanted.path.is_empty() && lengths.is_some_and(|it| it.parts[0].least > made as i128) {
            return None;
        }

        let rules = level.rules.iter().map(|it| it.1);
        for rule in rules.clone() {
            let Rule::Sorted(sorted) = rule else { continue };
            items.sort_by_cached_key(|item| sorted.key(Found::Value(item)));
            if sorted.descending {
                items.reverse();
            }
            items.rotate_left(if sorted.rotated { self.random.below(made.max(1)) } else { 0 });
        }
        Some(match kind {
            Type::Tree => {
                let is_search_tree = { rules }.any(|rule| matches!(rule, Rule::SearchTree(_)));
                Value::List(shapes::binary(
                    &mut self.random,
                    self.pattern.shape,
                    items,
                    is_search_tree,
                ))
            }
            Type::Scalar(_) => {
                let codes = items.iter().filter_map(|item| Found::Value(item).number());
                Value::Text(codes.map(|code| char::from(code as u8)).collect())
            }
            _ => Value::List(items),
        })
    }

    /// Chooses a length, or with `length` off a number that is a size.
    pub fn length(&mut self, wanted: Wanted<'_>, length: bool) -> Option<usize> {
        let values = match self.size {
            Size::Within(reach) if wanted.path.is_empty() => Values::Near(reach),
            Size::Within(reach) => Values::Near(reach.min(16)),
            _ => Values::Greatest,
        };
        let most = if length { (MOST_VALUES / wanted.at.count) as i128 } else { i64::MAX.into() };
        let wanted = Wanted { length, at: Position::ALONE, tries: TRIES, ..wanted };
        let level = self.level(wanted);
        self.number(wanted, &level, values, Some(most)).map(|length| length as usize)
    }
}
