//! Writes the binding line, such as `judge_harness::judge!(Solution::f(a: i32) -> i32);`.

use crate::problem::{Binding, ProblemKind};

/// The longest line that rustfmt allows.
const LINE_WIDTH: usize = 100;

/// Returns the line for a function or a class, with a line break at its end.
pub fn of_call(binding: &Binding, has_checker: bool) -> String {
    let arguments = target(binding) + &binding.adapter_option() + checker_option(has_checker);
    let line = format!("judge_harness::judge!({arguments});");
    // A class has a line for each method already.
    if binding.kind == ProblemKind::Class || line.len() <= LINE_WIDTH {
        format!("{line}\n")
    } else {
        format!("judge_harness::judge!(\n    {arguments}\n);\n")
    }
}

/// Returns the line for a stdin program, with a line break at its end.
pub fn of_program(has_checker: bool) -> String {
    format!("judge_harness::judge!(main{});\n", checker_option(has_checker))
}

/// Returns what the line calls: `Solution::f(a: i32) -> i32`, or `Class { new(), f(a: i32) }`.
pub fn target(binding: &Binding) -> String {
    let Binding { owner, functions, .. } = binding;
    if let [function] = functions.as_slice()
        && binding.kind == ProblemKind::Function
    {
        let qualifier = if function.is_unsafe { "unsafe " } else { "" };
        return format!("{qualifier}{owner}::{function}");
    }
    let methods: String = functions.iter().map(|method| format!("    {method},\n")).collect();
    format!("{owner} {{\n{methods}}}")
}

fn checker_option(has_checker: bool) -> &'static str {
    if has_checker { ", checker" } else { "" }
}
