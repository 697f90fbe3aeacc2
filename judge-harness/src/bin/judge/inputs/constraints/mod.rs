//! A problem's `constraints.txt`: reads its lines into rules, holds inputs against them, and makes
//! inputs that keep them.

mod check;
mod gaps;
mod make;
mod model;
mod read;
mod rule;
mod scope;
mod span;
#[cfg(test)]
mod tests;

pub use make::{Maker, PATTERNS};

use judge_harness::notation::{Arguments, Layout, Type, Value};
use model::{Model, Place, Role};
use read::{Names, Readings};
use rule::{Condition, Rule};

pub struct Constraints {
    model: Model,
    rules: Vec<Rule>,
    /// Why an input that keeps the rules may still be illegal.
    pub doubts: Vec<Doubt>,
}

/// One of the statement's own examples.
pub struct Example {
    pub name: String,
    pub arguments: Vec<Value>,
}

/// The arguments of an input that has one on each line.
pub fn values(input: &str) -> Option<Vec<Value>> {
    input.lines().map(|line| Value::read_all(line, &[]).ok()).collect()
}

impl Example {
    pub fn read(name: &str, input: &str, layout: &Layout) -> Option<Self> {
        let arguments = values(&layout.read(input).ok()?.arguments.join("\n"))?;
        Some(Self { name: name.to_owned(), arguments })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    NotUnderstood(Line),
    /// The example of this name breaks the line as it is read.
    NotTrusted(Line, String),
    /// No line bounds this, so it is kept to what the examples have.
    Unbounded(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

impl Constraints {
    pub fn read(text: &str, layout: &Layout, examples: &[Example]) -> Self {
        let lines = (1..).zip(text.lines().map(str::trim));
        let lines =
            lines.filter(|(_, text)| !text.starts_with('#') && !read::plain(text).is_empty());
        let lines =
            Vec::from_iter(lines.map(|(number, text)| Line { number, text: text.to_owned() }));
        let plain = Vec::from_iter(lines.iter().map(|line| read::plain(&line.text)));
        let (model, mut rules) = model_of(layout, examples);
        let mut names = Names::new(model, &plain);
        let claims = Vec::from_iter(plain.iter().map(|line| read::claims(&mut names, line, None)));

        let model = names.model;
        let strictest = claims.iter().flatten().flatten().filter_map(|readings| readings.first());
        let equations = equations(strictest.flatten());
        let kept = |readings: &Readings| {
            let mut broken_by = String::new();
            let kept = readings.iter().find(|rules| {
                let breaks =
                    |it: &&Example| !check::keeps(&model, &equations, rules, &it.arguments);
                examples.iter().find(breaks).inspect(|it| broken_by = it.name.clone()).is_none()
            });
            kept.cloned().ok_or(broken_by)
        };
        let read = Vec::from_iter(lines.iter().zip(&claims).map(|(line, claims)| {
            let claims = claims.as_ref().ok_or_else(|| Doubt::NotUnderstood(line.clone()))?;
            let rules = claims.iter().map(kept).collect::<Result<Vec<_>, _>>();
            rules.map(|rules| rules.concat()).map_err(|name| Doubt::NotTrusted(line.clone(), name))
        }));

        let defined = defined(&model, &self::equations(read.iter().flatten().flatten()));
        let mut doubts = Vec::new();
        for (line, read) in lines.into_iter().zip(read) {
            match read {
                Ok(own) if own.iter().all(|rule| rule.variables(&model).all(|it| defined[it])) => {
                    rules.extend(own);
                }
                Ok(_) => doubts.push(Doubt::NotUnderstood(line)),
                Err(doubt) => doubts.push(doubt),
            }
        }
        let mut constraints = Self { model, rules, doubts };
        gaps::fill(&mut constraints, examples);
        constraints
    }

    /// `arguments` are the lines of a case.
    pub fn allow(&self, arguments: &[Value]) -> bool {
        check::keeps(&self.model, &equations(&self.rules), &self.rules, arguments)
    }
}

/// A later tree that the examples give as a number is a node of the first.
fn model_of(layout: &Layout, examples: &[Example]) -> (Model, Vec<Rule>) {
    let (mut model, mut rules) = (Model::of(layout), Vec::new());
    let arguments = examples.first().map_or(&[][..], |example| &example.arguments);
    for (at, (variable, argument)) in model.variables.iter_mut().zip(arguments).enumerate() {
        if variable.kind == Type::Tree && matches!(argument, Value::Integer(_)) {
            variable.kind = Type::Scalar("i32");
            rules.push(Rule::Among(Place::whole(at), Place::whole(0).each()));
        }
    }
    (model, rules)
}

fn equations<'a>(rules: impl IntoIterator<Item = &'a Rule>) -> Vec<&'a Condition> {
    Vec::from_iter(check::conditions(rules).into_iter().filter(|it| it.is_equation()))
}

/// For each variable, whether it is an argument or equations tie it to those.
fn defined(model: &Model, equations: &[&Condition]) -> Vec<bool> {
    let mut defined = Vec::from_iter(model.variables.iter().map(|it| it.role != Role::Free));
    for equation in equations.iter().cycle().take(equations.len() * defined.len()) {
        let variables = equation.places.iter().map(|&id| model.place(id).variable);
        if let [only] = Vec::from_iter(variables.filter(|&variable| !defined[variable]))[..] {
            defined[only] = true;
        }
    }
    defined
}
