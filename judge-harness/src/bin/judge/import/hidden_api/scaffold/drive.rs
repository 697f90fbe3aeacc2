//! Writes the adapter's `drive`, which joins a case, the hidden API and the solution.

use super::{Scaffold, gap, is_passed_as, target_of};
use crate::import::code::keywords::site_name;
use crate::problem::ProblemKind;
use crate::rust::FnSignature;

impl Scaffold<'_> {
    pub(super) fn drive(&self) -> String {
        let mut body = String::new();
        if self.api.has_functions() {
            body += &format!("HIDDEN.set(Some({}));\n", self.literal("HiddenCase"));
        }
        let header = if self.binding.kind == ProblemKind::Class {
            body += &gap("make the object, and return the result of each call");
            class_header(&self.binding.functions)
        } else {
            let function = &self.binding.functions[0];
            body += &self.call(function);
            let types: Vec<&str> = function.types().collect();
            format!("drive(solution: fn({}){})", types.join(", "), arrow(&function.answer))
        };
        let parameters = &self.case.parameters;
        let typed: Vec<String> =
            parameters.iter().map(|(name, kind)| format!("{name}: {kind}")).collect();
        let names: Vec<&str> = parameters.iter().map(|(name, _)| site_name(name)).collect();
        format!(
            "/// `play` takes the arguments of a case, and returns its answer. Their types are guesses.\n\
             pub fn {header} -> Solver {{\n    let play = move |{}| -> {} {{\n        {}\n    }};\n    \
             Solver::new(play, &{names:?})\n}}\n",
            typed.join(", "),
            self.case.answer,
            body.replace('\n', "\n        "),
        )
    }

    /// The statements that make the solution's arguments, call it, and give the case's answer.
    fn call(&self, function: &FnSignature) -> String {
        let mut text = String::new();
        let mut arguments = Vec::new();
        for (name, kind) in &function.parameters {
            let target = target_of(kind);
            let borrow = &kind[..kind.len() - target.len()];
            let given = self.case.parameters.iter().find(|given| is_passed_as(given, name, kind));
            let holder = self
                .api
                .types
                .iter()
                .find(|hidden| hidden.name == target && self.holds_the_case(hidden));
            let value = match (given, holder) {
                (Some((given, _)), _) => given.clone(),
                (None, Some(_)) => self.literal(target),
                (None, None) => {
                    text += &format!(
                        "let {name}: {kind} = {};\n",
                        gap(&format!("make `{}` from the case", site_name(name)))
                    );
                    arguments.push(name.clone());
                    continue;
                }
            };
            if borrow == "&mut " {
                text += &format!("let mut {name} = {value};\n");
            } else if value != *name {
                text += &format!("let {name} = {value};\n");
            }
            arguments.push(format!("{borrow}{name}"));
        }
        let call = format!("solution({})", arguments.join(", "));
        if function.answer == self.case.answer.to_string() {
            return text + &call;
        }
        let returned = if function.answer == "()" { "" } else { "let returned = " };
        format!("{text}{returned}{call};\n{}", gap("return the answer as the examples show it"))
    }
}

/// The signature of `drive` for a class. Each closure takes its arguments as one tuple.
fn class_header(functions: &[FnSignature]) -> String {
    let mut closures = Vec::new();
    for function in functions {
        let types: Vec<&str> = function.types().collect();
        let tuple = match types[..] {
            [only] => only.to_owned(),
            _ => format!("({})", types.join(", ")),
        };
        closures.push(match function.name.as_str() {
            "new" => format!("new: fn({tuple}) -> T"),
            name => format!("{name}: fn(&mut T, {tuple}){}", arrow(&function.answer)),
        });
    }
    format!("drive<T: 'static>({})", closures.join(", "))
}

fn arrow(answer: &str) -> String {
    if answer == "()" { String::new() } else { format!(" -> {answer}") }
}
