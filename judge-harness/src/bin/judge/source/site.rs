//! The items of a solution that the site's driver has too.

use super::items::{self, Item};
use super::outline;

/// What the site puts beside a paste.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Driver {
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
pub fn copies<'a>(items: &[Item<'a>], driver: Driver) -> Vec<(String, Item<'a>)> {
    if driver == Driver::Absent {
        return Vec::new();
    }
    let copied: Vec<&str> = items.iter().filter_map(copied_type).collect();
    let copy = |item: &Item<'a>| {
        let is_unit = |shape| driver == Driver::Whole && item.starts_with(shape);
        let name = match (copied_type(item), outline::owner(item)) {
            (Some(name), _) => name,
            _ if item.starts_with("fn main") => "fn main",
            _ if is_unit("struct Solution ;") || is_unit("struct Solution { }") => {
                "struct Solution"
            }
            (_, Some(owner)) if copied.contains(&owner) => {
                let members = items::items(item.inside(&["{"]));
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
    let name = defined_type(item)?;
    let texts = item.tokens.iter().map(|token| token.text);
    let definition: String = texts.filter(|text| !["pub", ","].contains(text)).collect();
    TYPES.iter().find(|&&known| known == (name, &definition)).map(|(name, _)| *name)
}

fn defined_type<'a>(item: &Item<'a>) -> Option<&'a str> {
    let [keyword, name, ..] = item.tokens else { return None };
    ["struct", "enum", "type"].contains(&keyword.text).then_some(name.text)
}

/// Where one of the top-level `items` takes the name of a type of the site's, and what to do.
pub fn redefinition(items: &[Item<'_>]) -> Option<(usize, String)> {
    items.iter().find_map(|item| {
        let name = defined_type(item).filter(|name| is_type(name))?;
        let remedy = if copied_type(item).is_some() { "remove" } else { "rename" };
        let cause =
            format!("the site has its own `{name}`, and so has the judge; {remedy} this one");
        Some((item.tokens[0].start, cause))
    })
}
