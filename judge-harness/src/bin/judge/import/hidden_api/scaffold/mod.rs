//! Writes a `src/adapter.rs` that compiles, and has a `todo!` wherever only the user knows the code.

mod drive;

use super::api::{HiddenApi, HiddenType};
use super::comments::DeclaredFunction;
use crate::import::code::keywords::site_name;
use crate::problem::own_adapter::GAP_OPENING;
use crate::problem::{Binding, ProblemKind};
use crate::rust::FnSignature;
use judge_harness::notation::{Signature, Type};
use judge_harness::text::{is_in_name, same_name};

const HEAD: &str = "\
//! A stand-in for the site's hidden API. It is never part of the paste.
//!
//! Replace each `todo!` below with what the statement describes. Until then, the solution is
//! compiled, but no case is judged. If the solution breaks a rule, such as a limit on calls, end
//! the case with `wrong_answer(\"why\")`. \"Adapters\" in judge-harness/docs/shapes.md has an example.

#![allow(unused, non_snake_case)]

use judge_harness::{Solver, wrong_answer};
use std::cell::{Cell, RefCell};
";

/// Each module, with those of its names that the adapter may have to import.
const IMPORTS: [(&str, &[&str]); 6] = [
    ("crate", &["ListNode", "NestedInteger", "TreeNode"]),
    ("judge_harness", &["Value"]),
    ("judge_harness::site", &["GridMaster"]),
    ("std::cmp", &["Ordering"]),
    ("std::collections", &["BTreeMap", "BTreeSet", "HashMap", "HashSet", "VecDeque"]),
    ("std::rc", &["Rc"]),
];

/// Gives the functions that belong to no type their case.
const SHARED_STATE: &str = "\
thread_local!(static HIDDEN: RefCell<Option<HiddenCase>> = const { RefCell::new(None) });

fn with_hidden<R>(action: impl FnOnce(&mut HiddenCase) -> R) -> R {
    HIDDEN.with_borrow_mut(|hidden| action(hidden.as_mut().expect(\"`drive` sets it\")))
}

";

struct Scaffold<'a> {
    api: &'a HiddenApi,
    binding: &'a Binding,
    case: &'a Signature,
}

/// `case` has the arguments and the answer of a case.
pub fn adapter(api: &HiddenApi, binding: &Binding, case: &Signature) -> String {
    let scaffold = Scaffold { api, binding, case };
    let mut items: String = api.types.iter().map(|hidden| scaffold.hidden_type(hidden)).collect();
    if api.has_functions() {
        items += &scaffold.functions();
    }
    items += &scaffold.drive();

    let mut imports = String::new();
    for (module, names) in IMPORTS {
        for name in names {
            if items.split(|c| !is_in_name(c)).any(|word| word == *name) {
                imports += &format!("use {module}::{name};\n");
            }
        }
    }
    format!("{HEAD}{imports}\n{items}")
}

impl Scaffold<'_> {
    fn hidden_type(&self, hidden: &HiddenType) -> String {
        let name = &hidden.name;
        let visibility = if hidden.is_trait { "" } else { "pub " };
        let mut methods = String::new();
        for method in &hidden.methods {
            // The site's comments often leave out the `&self` of a method.
            let is_constructor = method.signature.name == "new" && !method.signature.takes_self;
            let header = header(method, !is_constructor);
            methods +=
                &format!("    {visibility}{header} {{\n        {}\n    }}\n\n", behaviour(method));
        }
        if hidden.methods.is_empty() && hidden.fields.is_empty() {
            methods += "    // The starter does not describe this type. Add the methods that the statement lists.\n";
        }
        let methods = methods.trim_end();
        if hidden.is_trait {
            return format!("pub trait {name} {{\n{methods}\n}}\n\n");
        }
        let definition = if hidden.fields.is_empty() {
            let fields =
                if self.holds_the_case(hidden) { self.field_definitions() } else { String::new() };
            format!("pub struct {name} {{\n{fields}    calls: Cell<u32>,\n}}\n")
        } else {
            let field = |(name, kind): &(String, String)| format!("    pub {name}: {kind},\n");
            let fields: String = hidden.fields.iter().map(field).collect();
            format!("pub struct {name} {{\n{fields}}}\n")
        };
        format!("#[derive(Clone, Debug)]\n{definition}\nimpl {name} {{\n{methods}\n}}\n\n")
    }

    /// The functions that belong to no hidden type, and the state that they share.
    fn functions(&self) -> String {
        let definition = |function: &DeclaredFunction, has_self| {
            format!(
                "{} {{\n    with_hidden(|hidden| {})\n}}\n\n",
                header(function, has_self),
                behaviour(function)
            )
        };
        let mut text = format!(
            "/// What the solution cannot see of the current case.\n\
             struct HiddenCase {{\n{}    calls: Cell<u32>,\n}}\n\n{SHARED_STATE}",
            self.field_definitions()
        );
        for function in &self.api.free_functions {
            text += &format!("pub {}", definition(function, false));
        }
        if !self.api.own_methods.is_empty() {
            let methods: String =
                self.api.own_methods.iter().map(|method| definition(method, true)).collect();
            let owner = &self.binding.owner;
            text += &format!(
                "/// Gives `{owner}` the methods that it has on the site.\n\
                 pub trait SiteMethods {{\n{}\n}}\n\nimpl SiteMethods for crate::{owner} {{}}\n\n",
                methods.trim_end()
            );
        }
        text
    }

    /// Whether this is the type that gets the hidden arguments of a case, as its fields.
    fn holds_the_case(&self, hidden: &HiddenType) -> bool {
        let mut parameter_types = self.binding.functions[0].types();
        let is_passed_once = parameter_types.by_ref().any(|kind| target_of(kind) == hidden.name)
            && !parameter_types.any(|kind| target_of(kind) == hidden.name);
        let is_first = self.api.types[0].name == hidden.name && is_passed_once;
        let is_opaque = hidden.fields.is_empty() && !hidden.methods.is_empty();
        is_first && is_opaque && !hidden.is_trait && !self.api.has_functions()
    }

    /// The arguments of a case that the solution does not get.
    fn hidden_arguments(&self) -> impl Iterator<Item = &(String, Type)> {
        let parameters = &self.binding.functions[0].parameters;
        self.case.parameters.iter().filter(move |given| {
            let is_passed = parameters.iter().any(|(name, kind)| is_passed_as(given, name, kind));
            !is_passed && given.0 != "calls" && self.binding.kind != ProblemKind::Class
        })
    }

    fn field_definitions(&self) -> String {
        let fields: String =
            self.hidden_arguments().map(|(name, kind)| format!("    {name}: {kind},\n")).collect();
        fields + "    /// For a limit on calls.\n"
    }

    /// An expression that puts the hidden arguments into the struct `name`.
    fn literal(&self, name: &str) -> String {
        let fields: String = self.hidden_arguments().map(|(name, _)| format!("{name}, ")).collect();
        format!("{name} {{ {fields}calls: Cell::new(0) }}")
    }
}

/// Whether the case's argument `given` is the solution's parameter `name: kind`.
fn is_passed_as((given_name, given_type): &(String, Type), name: &str, kind: &str) -> bool {
    same_name(given_name, name) && given_type.to_string() == target_of(kind)
}

/// `T` for `T`, `&T` and `&mut T`.
fn target_of(kind: &str) -> &str {
    kind.trim_start_matches('&').trim_start_matches("mut ")
}

/// For example, `fn get(&self, index: i32) -> i32`.
fn header(function: &DeclaredFunction, has_self: bool) -> String {
    let signature = FnSignature { takes_self: has_self, ..function.signature.clone() };
    let receiver = if function.takes_mut_self { "(&mut self" } else { "(&self" };
    let qualifier = if signature.is_unsafe { "unsafe " } else { "" };
    format!("{qualifier}fn {}", signature.to_string().replacen("(&self", receiver, 1))
}

fn behaviour(function: &DeclaredFunction) -> String {
    gap(&format!("what `{}` does on the site", site_name(&function.signature.name)))
}

/// A `todo!` that keeps the judge from giving verdicts.
fn gap(task: &str) -> String {
    format!("todo!({GAP_OPENING} {task}\")")
}
