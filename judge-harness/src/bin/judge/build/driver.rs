//! Writes the *driver* of a staged program: the Rust code after the user's, which has the `main`.

use crate::problem::{Adapter, Binding, LoadedProblem, ProblemKind};
use crate::site::driver::SiteDriver;
use std::path::Path;

/// A stand-in for the driver that the site puts after a solution. A stdin program has none.
pub fn for_solution(loaded: &LoadedProblem<'_>) -> String {
    let binding = &loaded.binding;
    match &binding.target {
        Some(target) if binding.kind != ProblemKind::Stdin => format!(
            "{}judge_harness::bind!(main: {target}{});\n",
            site_items(loaded, binding.driver()),
            binding.adapter_option()
        ),
        _ => String::new(),
    }
}

pub fn for_inputs(file: &Path, binding: &Binding) -> String {
    for_helper("inputs", file, binding, "inputs::inputs().into()")
}

pub fn for_checker(file: &Path, binding: &Binding) -> String {
    let constructor = if binding.kind == ProblemKind::Stdin { "of_texts" } else { "new" };
    let checker = format!("judge_harness::checker::CheckFunction::{constructor}(checker::check)");
    for_helper("checker", file, binding, &checker)
}

pub fn for_interactor(file: &Path) -> String {
    module("interactor", file)
        + "fn main() -> std::process::ExitCode {\n    \
           judge_harness::child::interactor::main(interactor::interact)\n}\n"
}

/// Declares `file` as the module `name`, and calls the library's `child::NAME::main` with `argument`.
fn for_helper(name: &str, file: &Path, binding: &Binding, argument: &str) -> String {
    format!(
        "{}judge_harness::site_types!();\n\
         fn main() -> std::process::ExitCode {{\n    \
         judge_harness::child::{name}::main(&{argument}, &{:?})\n}}\n",
        module(name, file),
        binding.layout().names(),
    )
}

/// The driver of the timing program. `site_driver` says what the solution leaves to it.
/// `reference` is the file of a module to time beside the solution.
pub fn for_bench(
    loaded: &LoadedProblem<'_>,
    site_driver: SiteDriver,
    reference: Option<&Path>,
) -> String {
    let LoadedProblem { problem, binding, .. } = loaded;
    let target = binding.target.as_ref().expect("a program that binds nothing is timed as a whole");
    // The clone of a tree shares its nodes with the original, so one call could change the next input.
    let can_clone = !target.contains("TreeNode") && !target.contains("NestedInteger");
    let is_plain_function = binding.kind != ProblemKind::Class && binding.adapter.is_none();
    let contender = if is_plain_function && can_clone { "bare" } else { "driven" };

    let mut driver = site_items(loaded, site_driver);
    let mut options = binding.adapter_option();
    let mut own_inputs = "None";
    if let Some(file) = problem.inputs() {
        driver += &module("inputs", &file);
        own_inputs = "Some(inputs::inputs().into())";
    }
    if let Some(file) = reference {
        driver += &module("reference", file);
        options += ", reference";
    }
    format!(
        "{driver}use judge_harness::{contender}_contender as contender;\n\
         fn own_inputs() -> Option<judge_harness::child::bench::InputSet> {{ {own_inputs} }}\n\
         judge_harness::bind!(bench: {target}{options});\n"
    )
}

/// The items that the site declares for a solution, and the crate's own adapter if it has one.
fn site_items(loaded: &LoadedProblem<'_>, site_driver: SiteDriver) -> String {
    let solution = if site_driver == SiteDriver::Whole { "struct Solution;" } else { "" };
    let mut items = format!("{solution}\n");
    if !loaded.binding.adapter_defines("GridMaster") {
        items += "#[allow(unused_imports)]\nuse judge_harness::site::*;\n";
    }
    if loaded.binding.adapter == Some(Adapter::Own) {
        items += &module("adapter", &loaded.problem.adapter());
    }
    items
}

fn module(name: &str, file: &Path) -> String {
    format!("#[path = {:?}]\nmod {name};\n", file.to_string_lossy())
}
