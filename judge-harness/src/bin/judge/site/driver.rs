//! Finds the items of a solution that the site's driver defines too.
//!
//! The *driver* is the code that the site adds to a paste in order to run it.

use crate::rust::items::{Definition, Item};
use crate::rust::{imports, outline};

/// What the site adds to a paste.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SiteDriver {
    /// Nothing, because the paste is a whole program.
    Absent,
    /// `main` and the list and tree types. This is for a class that is itself named `Solution`.
    WithoutSolution,
    /// `main`, the list and tree types, and `struct Solution`.
    Whole,
}

/// The remedy for a `Solution` that clashes with the site's.
pub const KEEP_ONE_SOLUTION: &str = "keep one `struct Solution;`, with no fields, in src/main.rs, \
                                     and `use crate::Solution;` in other modules";

/// A type that the driver defines.
struct DriverType {
    name: &'static str,
    /// The definition without whitespace, commas and `pub`.
    compact_definition: &'static str,
}

const DRIVER_TYPES: [DriverType; 3] = [
    DriverType {
        name: "ListNode",
        compact_definition: "structListNode{val:i32next:Option<Box<ListNode>>}",
    },
    DriverType {
        name: "TreeNode",
        compact_definition: "structTreeNode{val:i32\
                             left:Option<Rc<RefCell<TreeNode>>>\
                             right:Option<Rc<RefCell<TreeNode>>>}",
    },
    DriverType {
        name: "NestedInteger",
        compact_definition: "enumNestedInteger{Int(i32)List(Vec<NestedInteger>)}",
    },
];

/// Whether the driver defines a type with this name.
pub fn is_type(name: &str) -> bool {
    DRIVER_TYPES.iter().any(|known| known.name == name)
}

/// An item of a solution that repeats one of the driver's, so that it can be cut.
pub struct DriverCopy<'a> {
    /// What messages call it, such as `fn main` or `ListNode::new`.
    pub name: String,
    pub item: Item<'a>,
}

/// The copies among the top-level `items`, in order. If a type is a copy, so is its `fn new`.
pub fn copies<'a>(items: &[Item<'a>], driver: SiteDriver) -> Vec<DriverCopy<'a>> {
    let mut copies = Vec::new();
    if driver == SiteDriver::Absent {
        return copies;
    }
    let copied_types: Vec<&str> = items.iter().filter_map(copied_type).collect();
    for item in items {
        if let Some(name) = copied_name(item, driver) {
            copies.push(DriverCopy { name: name.to_owned(), item: item.clone() });
        } else if let Some(owner) = outline::owner(item)
            && copied_types.contains(&owner)
            && let Some(constructor) = constructor(item)
        {
            copies.push(DriverCopy { name: format!("{owner}::new"), item: constructor });
        }
    }
    copies
}

/// What messages call `item`, if the whole item is a copy.
fn copied_name(item: &Item<'_>, driver: SiteDriver) -> Option<&'static str> {
    let is_empty_solution =
        item.starts_with("struct Solution ;") || item.starts_with("struct Solution { }");
    if item.starts_with("fn main") {
        Some("fn main")
    } else if is_empty_solution && driver == SiteDriver::Whole {
        Some("struct Solution")
    } else {
        copied_type(item)
    }
}

/// The name of the driver's type that has the same definition as `item`.
fn copied_type(item: &Item<'_>) -> Option<&'static str> {
    let name = item.name()?;
    let known = DRIVER_TYPES.iter().find(|known| known.name == name)?;
    let texts = item.tokens.iter().map(|token| token.text);
    let compact_definition: String = texts.filter(|text| !["pub", ","].contains(text)).collect();
    (compact_definition == known.compact_definition).then_some(known.name)
}

/// The `fn new` of an `impl` block, or the whole block if it holds nothing else.
fn constructor<'a>(block: &Item<'a>) -> Option<Item<'a>> {
    let members = block.members();
    let new = members.iter().find(|member| member.starts_with("fn new"))?;
    Some(if members.len() == 1 { block.clone() } else { new.clone() })
}

/// Finds the first of the top-level `items` that defines or imports a name of the driver. Returns
/// its byte offset and a message. `hidden_api` lists the names that the driver has for this problem
/// only, such as `guess`.
pub fn redefinition(
    items: &[Item<'_>],
    driver: SiteDriver,
    hidden_api: &[&str],
) -> Option<(usize, String)> {
    if driver == SiteDriver::Absent {
        return None;
    }
    for item in items {
        match item.definition() {
            // Macro names cannot clash with other names.
            Some(Definition { keyword: "macro_rules", .. }) => {}
            Some(Definition { name, .. }) => {
                if let Some(message) = clash_message(item, name.text, driver, hidden_api) {
                    return Some((item.tokens[0].start, message));
                }
            }
            None => {
                for import in imports::of(item) {
                    if import.segments[0].text != "judge_harness"
                        && let Some(message) = clash_message(item, import.name, driver, hidden_api)
                    {
                        return Some((import.anchor, message));
                    }
                }
            }
        }
    }
    None
}

/// The cause and the remedy, if `item` may not bring `name` into the top level.
fn clash_message(
    item: &Item<'_>,
    name: &str,
    driver: SiteDriver,
    hidden_api: &[&str],
) -> Option<String> {
    let is_copy = copied_name(item, driver).is_some();
    let is_module = item.definition().is_some_and(|definition| definition.keyword == "mod");
    if is_type(name) || hidden_api.contains(&name) {
        let remedy = if is_copy { "remove this one" } else { "rename this one" };
        Some(format!("the site has its own `{name}`, and so has the judge; {remedy}"))
    } else if name == "main" && !is_copy {
        Some("the site has its own `main`; rename this one".to_owned())
    } else if name == "Solution" && driver == SiteDriver::Whole && !is_copy {
        Some(format!("the site has its own `Solution`; {KEEP_ONE_SOLUTION}"))
    } else if is_module && name.starts_with("__") {
        Some("the site's own modules are named `__…`; rename this one".to_owned())
    } else {
        None
    }
}
