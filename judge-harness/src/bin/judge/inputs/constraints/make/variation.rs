//! Patterns in which each variable has a style of its own.
//!
//! A solution may be slow only where its arguments are at different extremes: a long list of values
//! that are far apart, the greatest `k` and the least `d`. No fixed list of patterns has every such mix.

use super::distribution::Distribution::{self, *};
use super::distribution::choose;
use super::pattern::{Pattern, SizePriority};
use super::shapes::TreeOutline;
use crate::inputs::constraints::Constraints;
use crate::inputs::constraints::model::{Model, VariableRole};
use judge_harness::Random;

/// So many of a problem's first variables can have their own style.
pub(super) const STYLED_VARIABLES: usize = 12;

/// A style with its name in reports. Styles that are listed twice are drawn twice as often.
type NamedStyle = (Distribution, &'static str);

const SCALAR_STYLES: [NamedStyle; 10] = [
    (Least, "least"),
    (Least, "least"),
    (Greatest, "greatest"),
    (Greatest, "greatest"),
    (Greatest, "greatest"),
    (Middle, "middling"),
    (Near(3), "near zero"),
    (Magnitudes, "of any magnitude"),
    (Prime, "prime"),
    (Composite, "highly composite"),
];

const ELEMENT_STYLES: [NamedStyle; 24] = [
    (Uniform, "random"),
    (Uniform, "random"),
    (Uniform, "random"),
    (Rising, "ascending"),
    (Rising, "ascending"),
    (Falling, "descending"),
    (Least, "least"),
    (Greatest, "greatest"),
    (One, "all ones"),
    (Few(2), "of two values"),
    (Near(2), "near zero"),
    (Near(30), "small"),
    (Magnitudes, "of any magnitude"),
    (Alternating, "alternating extremes"),
    (Valley, "a valley"),
    (Peak, "a peak"),
    (Prime, "primes"),
    (Composite, "highly composite"),
    (Periodic(3), "periodic"),
    (LastDiffers, "equal but for the last"),
    (Sparse { is_inverted: false }, "mostly the least"),
    (Sparse { is_inverted: true }, "mostly not the least"),
    (Winding { is_inverted: false }, "a winding maze"),
    (Winding { is_inverted: true }, "an inverted maze"),
];

const LENGTH_STYLES: [NamedStyle; 2] = [(Middle, "half as long"), (Near(3), "short")];

/// What one variable does differently from its pattern.
#[derive(Clone, Copy, Debug)]
pub struct VariableStyle {
    values: Option<NamedStyle>,
    length: Option<NamedStyle>,
    row_length: Option<NamedStyle>,
}

impl VariableStyle {
    pub const NONE: Self = Self { values: None, length: None, row_length: None };
}

impl Pattern {
    /// The distribution of a variable's values, if it has its own.
    pub(super) fn own_values(&self, variable: usize) -> Option<Distribution> {
        Some(self.styles.get(variable)?.values?.0)
    }

    /// The distribution of the length of a large variable, or of its rows.
    pub(super) fn lengths(&self, variable: usize, is_row: bool) -> Distribution {
        let style = self.styles.get(variable).copied().unwrap_or(VariableStyle::NONE);
        let own = if is_row { style.row_length } else { style.length };
        own.map_or(Greatest, |(distribution, _)| distribution)
    }

    /// This pattern with a random style for every variable.
    pub fn restyled(mut self, constraints: &Constraints, random: &mut Random) -> Self {
        let model = &constraints.model;
        for variable in styled_variables(model) {
            self.restyle(model, variable, random);
        }
        self.reshape(random);
        self
    }

    /// This pattern with one random change.
    pub fn varied(mut self, constraints: &Constraints, random: &mut Random) -> Self {
        let model = &constraints.model;
        let variables = styled_variables(model);
        match variables.get(random.below(variables.len() + 1)) {
            Some(&variable) => self.restyle(model, variable, random),
            None => self.reshape(random),
        }
        self
    }

    fn restyle(&mut self, model: &Model, variable: usize, random: &mut Random) {
        let is_list = model.is_collection(variable);
        let has_many_values =
            is_list || model.variables[variable].role == VariableRole::MethodArgument;
        let styles = if has_many_values { &ELEMENT_STYLES[..] } else { &SCALAR_STYLES };
        let mut style =
            VariableStyle { values: Some(choose(random, styles)), ..VariableStyle::NONE };
        match random.below(8) {
            0 if is_list => style.length = Some(choose(random, &LENGTH_STYLES)),
            1 if is_list => style.row_length = Some(choose(random, &LENGTH_STYLES)),
            _ => {}
        }
        self.styles[variable] = style;
    }

    fn reshape(&mut self, random: &mut Random) {
        self.shape = choose(random, &TreeOutline::ALL);
        self.priority =
            choose(random, &[SizePriority::Equal, SizePriority::First, SizePriority::Last]);
    }

    /// Such as `nums random, k greatest, d least`.
    pub fn description(&self, constraints: &Constraints) -> String {
        let model = &constraints.model;
        let mut parts = Vec::new();
        for variable in styled_variables(model) {
            let VariableStyle { values, length, .. } = self.styles[variable];
            let names: Vec<&str> = values.iter().chain(&length).map(|&(_, name)| name).collect();
            if !names.is_empty() {
                parts.push(format!("{} {}", model.variables[variable].name, names.join(" and ")));
            }
        }
        if parts.len() < styled_variables(model).len() || parts.is_empty() {
            parts.insert(0, self.name.to_owned());
        }
        parts.join(", ")
    }
}

fn styled_variables(model: &Model) -> Vec<usize> {
    let count = model.variables.len().min(STYLED_VARIABLES);
    let is_styled = |&id: &usize| {
        model.variables[id].role != VariableRole::Free && model.test_count != Some(id)
    };
    (0..count).filter(is_styled).collect()
}
