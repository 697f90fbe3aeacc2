//! The items of a solution that the site's driver has too.

use crate::rust::items::Item;
use crate::rust::{imports, outline};
use std::slice;

/// What the site puts beside a paste.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SiteDriver {
    /// Nothing, for a whole program.
    Absent,
    /// `main` and the types of lists and trees, for a class that is itself named `Solution`.
    WithoutSolution,
    Whole,
}

/// Each type's name, and its definition without spaces, commas and `pub`.
const TYPES: [(&str, &str); 3] = [
    ("ListNode", "structListNode{val:i32next:Option<Box<ListNode>>}"),
    (
        "TreeNode",
        "structTreeNode{val:i32left:Option<Rc<RefCell<TreeNode>>>right:Option<Rc<RefCell<TreeNode>>>}",
    ),
    ("NestedInteger", "enumNestedInteger{Int(i32)List(Vec<NestedInteger>)}"),
];

pub fn is_type(name: &str) -> bool {
    TYPES.iter().any(|(known, _)| *known == name)
}

/// The items that repeat the driver's, each after what messages call it, in the source's order. With
/// a copy of a type goes its `new`.
pub fn copies<'a>(items: &[Item<'a>], driver: SiteDriver) -> Vec<(String, Item<'a>)> {
    if driver == SiteDriver::Absent {
        return Vec::new();
    }
    let copied: Vec<&str> = items.iter().filter_map(copied_type).collect();
    let copy = |item: &Item<'a>| {
        let is_unit = |shape| driver == SiteDriver::Whole && item.starts_with(shape);
        let name = match (copied_type(item), outline::owner(item)) {
            (Some(name), _) => name,
            _ if item.starts_with("fn main") => "fn main",
            _ if is_unit("struct Solution ;") || is_unit("struct Solution { }") => {
                "struct Solution"
            }
            (_, Some(owner)) if copied.contains(&owner) => {
                let members = item.members();
                let new = members.iter().find(|member| member.starts_with("fn new"))?;
                let whole = if members.len() == 1 { item } else { new };
                return Some((format!("{owner}::new"), whole.clone()));
            }
            _ => return None,
        };
        Some((name.to_owned(), item.clone()))
    };
    items.iter().filter_map(copy).collect()
}

fn copied_type(item: &Item<'_>) -> Option<&'static str> {
    let name = item.definition()?.1.text;
    let texts = item.tokens.iter().map(|token| token.text);
    let definition: String = texts.filter(|text| !["pub", ","].contains(text)).collect();
    TYPES.iter().find(|&&known| known == (name, &definition)).map(|(name, _)| *name)
}

/// Where one of the top-level `items` takes a name of the site's driver, and what to do.
pub fn redefinition(
    items: &[Item<'_>],
    driver: SiteDriver,
    hidden_api: &[&str],
) -> Option<(usize, String)> {
    if driver == SiteDriver::Absent {
        return None;
    }
    let taken = |item: &Item<'_>, keyword: &str, name: &str, at: usize| {
        let is_copy = !copies(slice::from_ref(item), driver).is_empty();
        let (also, remedy) = match name {
            _ if is_type(name) || hidden_api.contains(&name) => (
                ", and so has the judge",
                if is_copy { "remove this one" } else { "rename this one" },
            ),
            "main" if !is_copy => ("", "rename this one"),
            "Solution" if driver == SiteDriver::Whole && !is_copy => ("", ONE_SOLUTION),
            _ if keyword == "mod" && name.starts_with("__") => {
                return Some((
                    at,
                    "the site's own modules are named `__…`; rename this one".into(),
                ));
            }
            _ => return None,
        };
        Some((at, format!("the site has its own `{name}`{also}; {remedy}")))
    };
    items.iter().find_map(|item| match item.definition() {
        Some(("macro_rules", _)) => None,
        Some((keyword, name)) => taken(item, keyword, name.text, item.tokens[0].start),
        None => (imports::of(item).iter().filter(|it| it.segments[0].text != "judge_harness"))
            .find_map(|import| taken(item, "use", import.name, import.anchor)),
    })
}

pub const ONE_SOLUTION: &str = "keep one `struct Solution;`, with no fields, in src/main.rs, \
                                and `use crate::Solution;` in other modules";
