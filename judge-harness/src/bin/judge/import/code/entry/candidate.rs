//! Lists the functions and classes in a file that the site might call.

use crate::import::code::signature::check_callable;
use crate::problem::ProblemKind;
use crate::rust::items::{self, Item, starts_with};
use crate::rust::outline::Method;
use crate::site::driver;
use judge_harness::text::{is_in_name, same_name};

/// `Self::name` has four tokens, because each colon is one.
const TOKENS_IN_CALL: usize = 4;

/// A function or a class that may be the entry point.
pub struct EntryCandidate<'a> {
    pub name: &'a str,
    pub kind: ProblemKind,
    /// A function has one element here. A class has `new` and then its methods.
    pub methods: Vec<&'a Method<'a>>,
    /// Whether other code in the file calls the function or names the class.
    pub is_used: bool,
}

impl EntryCandidate<'_> {
    pub fn is_public_function(&self) -> bool {
        self.kind == ProblemKind::Function && self.methods[0].is_public
    }
}

/// Returns the classes, and then the functions of `impl Solution`.
pub fn find_all<'a>(
    methods: &'a [Method<'a>],
    items: &[Item<'_>],
    statement: &str,
) -> Vec<EntryCandidate<'a>> {
    let mut candidates = classes(methods, items, statement);
    let solution_is_class = candidates.iter().any(|class| class.name == "Solution");
    for method in methods.iter().filter(|method| method.owner == "Solution") {
        let name = method.function.name.as_str();
        let is_used = is_called(method, items);
        let is_apart_from_class =
            method.is_public && !is_used && !method.function.takes_self && name != "new";
        if !solution_is_class || is_apart_from_class {
            let kind = ProblemKind::Function;
            candidates.push(EntryCandidate { name, kind, methods: vec![method], is_used });
        }
    }
    candidates
}

/// Returns each type that has a `new` and at least one method that the site might call.
fn classes<'a>(
    methods: &'a [Method<'a>],
    items: &[Item<'_>],
    statement: &str,
) -> Vec<EntryCandidate<'a>> {
    let mut classes = Vec::new();
    for constructor in methods.iter().filter(|method| method.function.name == "new") {
        let name = constructor.owner;
        if driver::is_type(name) {
            continue;
        }
        let mut members = vec![constructor];
        members.extend(methods.iter().filter(|method| {
            method.owner == name && method.function.takes_self && is_api(method, items, statement)
        }));
        if members.len() > 1 {
            let is_used = is_type_used(name, items);
            classes.push(EntryCandidate {
                name,
                kind: ProblemKind::Class,
                methods: members,
                is_used,
            });
        }
    }
    classes
}

/// Returns whether the site might call a class's method. If not, the method is a helper.
fn is_api(method: &Method<'_>, items: &[Item<'_>], statement: &str) -> bool {
    let is_callable = check_callable(&method.function).is_ok();
    if statement.is_empty() {
        return is_callable || method.is_empty();
    }
    let is_in_statement =
        statement.split(|c| !is_in_name(c)).any(|word| same_name(word, &method.function.name));
    // A method that other code calls is probably a helper, so it needs more evidence.
    if is_called(method, items) {
        is_in_statement && is_callable
    } else {
        is_in_statement || is_callable
    }
}

/// Returns whether any code outside the method's own body calls it.
fn is_called(method: &Method<'_>, items: &[Item<'_>]) -> bool {
    let (owner, name) = (method.owner, &method.function.name);
    let calls =
        [format!("Self : : {name}"), format!("{owner} : : {name}"), format!("self . {name}")];
    let own_body = items::span(method.body);
    items
        .iter()
        .flat_map(|item| item.tokens.windows(TOKENS_IN_CALL))
        .filter(|tokens| !own_body.contains(&tokens[0].start))
        .any(|tokens| calls.iter().any(|call| starts_with(tokens, call)))
}

/// Returns whether a type is named outside its own definition and its own `impl` blocks.
fn is_type_used(name: &str, items: &[Item<'_>]) -> bool {
    let belongs_to_type = |item: &Item<'_>| {
        let mut head =
            item.tokens.iter().take_while(|token| !["{", "(", "="].contains(&token.text));
        head.any(|token| token.text == name)
    };
    items
        .iter()
        .filter(|item| !belongs_to_type(item))
        .flat_map(|item| item.tokens)
        .any(|token| token.text == name)
}
