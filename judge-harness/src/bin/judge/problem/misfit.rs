//! Explains why a solution cannot be called in the way that the `judge!` line says.

use super::{Binding, ProblemKind};
use crate::rust::items::Item;
use crate::rust::{Edited, FnSignature, items, outline};
use judge_harness::Fault;

impl Binding {
    /// The message for a solution whose call did not compile. It points to the function that has the
    /// wrong signature, or says that the function is missing.
    pub fn misfit(&self, solution: &Edited) -> Option<String> {
        let tokens = solution.code().ok()?;
        let items = with_module_members(items::items(&tokens));
        let mut methods = outline::methods(&items);
        methods.retain(|method| method.owner == self.owner);
        let find_method = |name: &str| methods.iter().find(|method| method.function.name == name);

        let (name, call) = if self.kind == ProblemKind::Class {
            let bound = self.functions.iter().find(|bound| match find_method(&bound.name) {
                Some(method) => !is_callable_as(&method.function, bound),
                None => true,
            })?;
            (bound.name.as_str(), format!("{}::{bound}", self.owner))
        } else {
            let target = self.target.as_ref()?;
            (function_name(target), target.clone())
        };

        if let Some(method) = find_method(name) {
            let cause = format!("the site's driver would reject this signature; it calls `{call}`");
            return Some(solution.locate(method.start, &cause));
        }
        let cause = format!("the site's driver would find no `fn {name}`; it calls `{call}`");
        Some(Fault::new(cause).in_file(solution.place(0).label))
    }
}

/// Adds the items of every inline module, at any depth.
fn with_module_members(mut items: Vec<Item<'_>>) -> Vec<Item<'_>> {
    let mut index = 0;
    while index < items.len() {
        if items[index].starts_with("mod") {
            let members = items[index].members();
            items.extend(members);
        }
        index += 1;
    }
    items
}

/// Whether a class's function, as the solution defines it, matches the one in the `judge!` line.
fn is_callable_as(defined: &FnSignature, bound: &FnSignature) -> bool {
    if !defined.types().eq(bound.types()) {
        return false;
    }
    if bound.name == "new" {
        !defined.takes_self
    } else {
        defined.takes_self && defined.answer == bound.answer
    }
}

/// Returns `add` for `Solution::add(a: i32) -> i32`.
fn function_name(target: &str) -> &str {
    let path = target.split_once('(').map_or(target, |(path, _parameters)| path);
    path.rsplit_once(':').map_or(path, |(_owner, name)| name).trim()
}
