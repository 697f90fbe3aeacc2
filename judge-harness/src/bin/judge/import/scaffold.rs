//! The files of a new crate, besides its solution.

use super::answers::Answers;
use super::name;
use crate::site::crates::SiteCrate;
use judge_harness::compare::Order;
use judge_harness::notation::{Layout, Type};

/// Has no `[lints]`: a solution is held only to what the site's compiler would refuse. The settings
/// come after any other `tables`, so that a line which is added at the end is one of them.
pub fn manifest(folder: &str, crates: &[SiteCrate], tables: &str, settings: &[String]) -> String {
    let crates: String = crates.iter().map(|used| used.dependency() + "\n").collect();
    let settings: String = settings.iter().map(|line| format!("{line}\n")).collect();
    format!(
        "[package]\nname = \"{}\"\nedition.workspace = true\nrust-version.workspace = true\n\n\
         [dependencies]\njudge-harness.workspace = true\ntoolbox.workspace = true\n{crates}\n\
         {tables}[package.metadata.judge]\n{settings}",
        name::package(folder)
    )
}

/// The lines of the settings. `compare` is always there, to be seen and changed.
pub fn settings(Answers { order, tolerance, .. }: Answers) -> Vec<String> {
    let (compare, _) = Order::NAMED.into_iter().find(|named| named.1 == order).unwrap_or_default();
    let tolerance = tolerance.map(|tolerance| format!("tolerance = {tolerance:e}"));
    [format!("compare = \"{compare}\"")].into_iter().chain(tolerance).collect()
}

pub fn readme(title: &str, statement: &str) -> String {
    let words =
        title.split(|c: char| c.is_whitespace() || c.is_control()).filter(|w| !w.is_empty());
    format!("# {}\n\n{}\n", Vec::from_iter(words).join(" "), statement.trim())
}

/// A checker with the problem's types, for the user to fill in.
pub fn checker(layout: &Layout) -> String {
    let (types, answer) = match layout {
        Layout::Function(function) => {
            let types = function.parameters.iter().map(|(_, kind)| kind.to_string());
            (types.collect(), function.answer.to_string())
        }
        _ => {
            let types = vec!["Vec<String>".to_owned(), "Vec<Vec<Value>>".to_owned()];
            (types, Type::Results(Vec::new()).to_string())
        }
    };
    let tuple = |parts: String| if types.len() == 1 { parts } else { format!("({parts})") };
    let names = layout.names().into_iter().map(|name| match name {
        "expected" | "got" => format!("{name}_input"),
        _ => name.to_owned(),
    });
    let parameters = [
        format!("{}: {}", tuple(Vec::from_iter(names).join(", ")), tuple(types.join(", "))),
        format!("expected: {answer}"),
        format!("got: {answer}"),
    ];
    let imports = [
        ("ListNode", "use crate::ListNode;\n"),
        ("NestedInteger", "use crate::NestedInteger;\n"),
        ("TreeNode", "use crate::TreeNode;\nuse std::cell::RefCell;\nuse std::rc::Rc;\n"),
        ("Value", "use judge_harness::Value;\n"),
    ];
    let is_used =
        |name: &str| answer.contains(name) || types.iter().any(|kind| kind.contains(name));
    let imports: String = imports.iter().filter(|(name, _)| is_used(name)).map(|i| i.1).collect();
    format!(
        "//! This problem has more than one right answer. While `check` is `todo!()`, an answer is\n\
         //! compared with the expected one, and one that differs may still be right.\n\n\
         {imports}{}\
         /// `Ok(())` if `got` is a right answer to the input, as `expected` is; else `Err` with why not.\n\
         pub fn check(\n    {},\n) -> Result<(), String> {{\n    todo!()\n}}\n",
        if imports.is_empty() { "" } else { "\n" },
        parameters.join(",\n    ")
    )
}
