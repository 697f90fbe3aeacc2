//! Guesses what the cases of an unknown hidden API hold, from the statement's examples.

use super::comments::is_identifier;
use crate::import::code::keywords;
use crate::import::statement::examples;
use crate::import::statement::labels::{self, LabelKind};
use crate::problem::{Binding, ProblemKind};
use crate::rust::kind_of;
use judge_harness::notation::{Layout, Reader, Signature, Type};
use judge_harness::text::same_name;

const MAX_LIST_DEPTH: usize = 3;

/// An argument of an example.
struct GivenArgument {
    name: Option<String>,
    value: String,
}

/// Returns the narrowest types that read all examples. Without examples, a case is guessed to hold
/// one hidden value, and then the solution's ordinary arguments.
pub fn guess(binding: &Binding, statement: &str) -> Signature {
    let function = binding.functions[0].signature();
    let mut ordinary = function.parameters.clone();
    ordinary.retain(|(_, kind)| *kind != Type::Any);

    let inputs = example_inputs(statement);
    let mut parameters = vec![("hidden".to_owned(), Type::Any)];
    if inputs.is_empty() {
        parameters.extend(ordinary.into_iter().filter(|(name, _)| name != "hidden"));
    } else {
        parameters = guess_parameters(&inputs, &ordinary);
    }

    let returned = match binding.kind {
        ProblemKind::Class => Some(Type::List(Box::new(Type::Any))),
        _ => kind_of(&binding.functions[0].answer).filter(|_| binding.functions[0].answer != "()"),
    };
    let case =
        |answer| Signature { name: "case".to_owned(), parameters: parameters.clone(), answer };
    let examples_read = |case: &Signature| {
        examples::find(statement, &Layout::Function(case.clone())).iter().flatten().count()
    };
    let answers = returned.into_iter().chain(likely_types()).chain([Type::Sentence]);
    let cases: Vec<Signature> = answers.map(case).collect();
    // `max_by_key` takes the last of equal elements, and the first one is wanted.
    cases.into_iter().rev().max_by_key(examples_read).unwrap_or(function)
}

/// The inputs that have the usual number of arguments.
fn example_inputs(statement: &str) -> Vec<Vec<GivenArgument>> {
    let mut inputs: Vec<Vec<GivenArgument>> = Vec::new();
    for label in labels::find_all(statement) {
        if label.kind == LabelKind::Input
            && let Ok(input) = Layout::Unknown.take(&mut Reader::at(statement, label.end))
            && !input.arguments.is_empty()
        {
            inputs.push(input.arguments.iter().map(|text| given_argument(text)).collect());
        }
    }
    let counts: Vec<usize> = inputs.iter().map(Vec::len).collect();
    let frequency = |count: &&usize| counts.iter().filter(|other| other == count).count();
    let usual = counts.iter().rev().max_by_key(frequency);
    inputs.retain(|input| Some(&input.len()) == usual);
    inputs
}

/// Reads `name = value`, or only a value.
fn given_argument(text: &str) -> GivenArgument {
    match text.split_once(" = ") {
        Some((name, value)) if !name.starts_with(['"', '[']) => {
            let name = is_identifier(name).then(|| keywords::identifier(name));
            GivenArgument { name, value: value.to_owned() }
        }
        _ => GivenArgument { name: None, value: text.to_owned() },
    }
}

/// An argument that has the name of one of the solution's `ordinary` parameters gets its type.
fn guess_parameters(
    inputs: &[Vec<GivenArgument>],
    ordinary: &[(String, Type)],
) -> Vec<(String, Type)> {
    let mut parameters: Vec<(String, Type)> = Vec::new();
    for index in 0..inputs[0].len() {
        let given_name = inputs.iter().find_map(|input| input[index].name.clone());
        let name = given_name
            .filter(|name| parameters.iter().all(|(earlier, _)| !same_name(earlier, name)))
            .unwrap_or_else(|| format!("argument{}", index + 1));
        let values: Vec<&str> = inputs
            .iter()
            .map(|input| {
                let named = input.iter().find(|argument| argument.name.as_ref() == Some(&name));
                named.unwrap_or(&input[index]).value.as_str()
            })
            .collect();
        let declared = ordinary.iter().find(|(other, _)| same_name(other, &name));
        let mut kinds = declared.map(|(_, kind)| kind.clone()).into_iter().chain(likely_types());
        let kind = kinds.find(|kind| values.iter().all(|value| reads(kind, value)));
        parameters.push((name, kind.unwrap_or(Type::Any)));
    }
    parameters
}

fn reads(kind: &Type, value: &str) -> bool {
    let mut reader = Reader::new(value);
    kind.take(&mut reader).is_ok() && reader.peek().is_none()
}

/// The types that a value may have, from the narrowest.
fn likely_types() -> Vec<Type> {
    let mut level = ["i32", "i64", "f64", "bool", "String"].map(Type::Scalar);
    let mut kinds = Vec::new();
    for _ in 0..=MAX_LIST_DEPTH {
        kinds.extend(level.clone());
        level = level.map(|element| Type::List(Box::new(element)));
    }
    let list_of = |element| Type::List(Box::new(element));
    kinds.extend([Type::Tree, list_of(list_of(Type::Any)), Type::Any]);
    kinds
}
