//! Chooses whether the judge calls an entry point directly or through an adapter.

use super::Clues;
use super::candidate::EntryCandidate;
use crate::import::code::signature::check_callable;
use crate::import::hidden_api;
use crate::import::statement::examples;
use crate::problem::adapters::AdapterClues;
use crate::problem::{Adapter, Binding, ProblemKind, adapters};
use crate::rust::FnSignature;
use judge_harness::Fault;
use judge_harness::notation::{Layout, Type};

#[derive(Default)]
pub struct ScoredBinding {
    pub binding: Binding,
    /// How many of the statement's examples can be read with this binding.
    pub examples_read: usize,
}

/// Returns the binding that reads the most examples. In a tie, an adapter wins over a direct call.
pub fn best_binding(
    candidate: &EntryCandidate<'_>,
    clues: Clues<'_>,
) -> Result<ScoredBinding, Fault> {
    let direct = direct_binding(candidate);
    let mut bindings = adapted_bindings(&direct, clues);
    if bindings.is_empty()
        && let Some(binding) = hidden_api::own_binding(&direct, clues.code, clues.statement)
    {
        // Its types were guessed from the examples, so they would read those of any other class too.
        let is_stray_class = binding.kind == ProblemKind::Class
            && !clues.statement.contains(&format!("\"{}\"", binding.owner));
        let examples_read =
            if is_stray_class { 0 } else { count_examples(&binding, clues.statement) };
        return Ok(ScoredBinding { binding, examples_read });
    }
    match check_direct_call(candidate, &direct, clues.code) {
        Ok(()) => bindings.push(direct),
        Err(fault) if bindings.is_empty() => return Err(fault),
        Err(_) => {}
    }
    let scored = bindings.into_iter().map(|binding| {
        let examples_read = count_examples(&binding, clues.statement);
        ScoredBinding { binding, examples_read }
    });
    // `max_by_key` takes the last of equal elements, and the first one is wanted.
    Ok(scored.rev().max_by_key(|scored| scored.examples_read).unwrap_or_default())
}

fn direct_binding(candidate: &EntryCandidate<'_>) -> Binding {
    let mut functions: Vec<FnSignature> =
        candidate.methods.iter().map(|method| method.function.clone()).collect();
    if candidate.kind == ProblemKind::Class {
        // A class's binding line leaves out the `-> Self` of `new`, and each `self`.
        functions[0].answer = "()".to_owned();
        for function in &mut functions {
            function.takes_self = false;
        }
    }
    let owner = candidate.methods[0].owner.to_owned();
    Binding { kind: candidate.kind, owner, functions, ..Binding::default() }
}

fn check_direct_call(
    candidate: &EntryCandidate<'_>,
    direct: &Binding,
    code: &str,
) -> Result<(), Fault> {
    for (method, function) in candidate.methods.iter().zip(&direct.functions) {
        check_callable(function).map_err(|cause| Fault::new(cause).after(&code[..method.start]))?;
    }
    Ok(())
}

/// Returns a binding for each adapter that fits.
fn adapted_bindings(direct: &Binding, clues: Clues<'_>) -> Vec<Binding> {
    let Clues { code, statement, slug, .. } = clues;
    let texts = AdapterClues { starter: code, statement, slug };
    let choices = function_choices(direct);
    let mut bindings = Vec::new();
    for known in adapters::ALL.iter() {
        if let Some(functions) = choices.iter().find(|functions| (known.fits)(functions, &texts)) {
            let adapter = Some(Adapter::Named(known.name.to_owned()));
            bindings.push(Binding { functions: functions.clone(), adapter, ..direct.clone() });
        }
    }
    bindings
}

/// Returns the lists of functions that an adapter might call. For a class, each list has `new` and
/// two methods, such as `serialize` and `deserialize`.
fn function_choices(direct: &Binding) -> Vec<Vec<FnSignature>> {
    if direct.kind == ProblemKind::Function {
        return vec![direct.functions.clone()];
    }
    let constructor = &direct.functions[0];
    let methods = &direct.functions[1..];
    let mut choices = Vec::new();
    for first in methods {
        for second in methods.iter().filter(|second| second.name != first.name) {
            choices.push(vec![constructor.clone(), first.clone(), second.clone()]);
        }
    }
    choices
}

/// Counts the examples whose input and answer can both be read with this binding.
fn count_examples(binding: &Binding, statement: &str) -> usize {
    let layout = binding.layout();
    let readable = examples::find(statement, &layout).into_iter().flatten();
    let answers: Vec<String> = readable.filter_map(|example| example.answer).collect();
    // Any number could be the length of a list. It counts as one only if an example shows the list.
    let returns_length =
        matches!(&layout, Layout::Function(function) if matches!(function.answer, Type::Prefix(_)));
    let shows_list = answers.iter().any(|answer| answer.starts_with('['));
    if returns_length && !shows_list { 0 } else { answers.len() }
}
