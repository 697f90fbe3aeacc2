//! Writes the text of a new crate's `Cargo.toml`, `README.md` and `src/checker.rs`.

use super::name;
use super::title::ProblemTitle;
use crate::import::statement::answers::AnswerRules;
use crate::site::{LEETCODE, Site, cfgs, crates};
use judge_harness::compare::Order;
use judge_harness::notation::{Layout, Type};

/// The checker of a stdin program, for the user to fill in.
pub const PROGRAM_CHECKER: &str = "\
//! This problem has more than one right output. While `check` is `todo!()`, an output is compared
//! with the expected one, and one that differs may still be right.

/// Returns `Ok(())` if `got` is right for the input, or else `Err` with the reason.
/// `expected` is one right output. If you do not need it, remove it: then no reference is needed.
pub fn check(input: &str, expected: &str, got: &str) -> Result<(), String> {
    todo!()
}
";

/// Each type that a checker may have to import, with the lines that import it.
const CHECKER_IMPORTS: [(&str, &str); 4] = [
    ("ListNode", "use crate::ListNode;\n"),
    ("NestedInteger", "use crate::NestedInteger;\n"),
    ("TreeNode", "use crate::TreeNode;\nuse std::cell::RefCell;\nuse std::rc::Rc;\n"),
    ("Value", "use judge_harness::Value;\n"),
];

/// Returns the text of `Cargo.toml`, for a crate whose `src/main.rs` is `code`.
///
/// It inherits no lints, because a solution only has to satisfy the site's compiler. The settings
/// come after the other `tables`, so a line that the user adds at the end is a setting.
pub fn manifest(
    folder: &str,
    site: &Site,
    code: &str,
    tables: &str,
    settings: &[String],
) -> String {
    let package = name::package(folder);
    let edition = if site.edition == LEETCODE.edition {
        "edition.workspace = true".to_owned()
    } else {
        format!("edition = \"{}\"", site.edition)
    };
    let crates: String =
        crates::used_by(site, code).iter().map(|used| used.dependency() + "\n").collect();
    let lints = match site.cfgs {
        [] => String::new(),
        _ => format!("[{}]\n{}\n\n", cfgs::LINTS_TABLE, cfgs::lint_line()),
    };
    let settings: String = settings.iter().map(|line| format!("{line}\n")).collect();
    format!(
        "[package]
name = \"{package}\"
{edition}
rust-version.workspace = true

[dependencies]
judge-harness.workspace = true
toolbox.workspace = true
{crates}
{lints}{tables}[package.metadata.judge]
{settings}"
    )
}

/// Returns the lines of the settings. `compare` is written even if it has its default value, so
/// that the user sees it and can change it.
pub fn settings(answers: AnswerRules) -> Vec<String> {
    let (compare, _) =
        Order::NAMED.into_iter().find(|&(_, order)| order == answers.order).unwrap_or_default();
    let mut lines = vec![format!("compare = \"{compare}\"")];
    lines.extend(leniencies(answers));
    lines
}

pub fn site_setting(site: &Site) -> String {
    format!("site = \"{}\"", site.name)
}

/// Returns the lines of the settings that let a token differ from the expected one.
pub fn leniencies(answers: AnswerRules) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(tolerance) = answers.tolerance {
        lines.push(format!("tolerance = {tolerance:e}"));
    }
    if answers.ignores_case {
        lines.push("ignore-case = true".to_owned());
    }
    lines
}

pub fn readme(title: &ProblemTitle, statement: &str) -> String {
    let words: Vec<&str> = title
        .heading
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty())
        .collect();
    let url = title.url.as_ref().map_or(String::new(), |url| format!("{url}\n\n"));
    format!("# {}\n\n{url}{}\n", words.join(" "), statement.trim())
}

/// Returns the checker of a function or a class, for the user to fill in.
pub fn checker(layout: &Layout) -> String {
    let input_types = input_types(layout);
    let answer_type = match layout {
        Layout::Function(function) => function.answer.to_string(),
        _ => Type::Results(Vec::new()).to_string(),
    };
    let mut imports = String::new();
    for (name, lines) in CHECKER_IMPORTS {
        if answer_type.contains(name) || input_types.iter().any(|kind| kind.contains(name)) {
            imports += lines;
        }
    }
    if !imports.is_empty() {
        imports.push('\n');
    }
    let input = as_tuple(&input_names(layout));
    let input_type = as_tuple(&input_types);
    format!(
        "//! This problem has more than one right answer. While `check` is `todo!()`, an answer is
//! compared with the expected one, and one that differs may still be right.

{imports}/// Returns `Ok(())` if `got` is right for the input, or else `Err` with the reason.
/// `expected` is one right answer. If you do not need it, remove it: then no reference is needed.
pub fn check(
    {input}: {input_type},
    expected: {answer_type},
    got: {answer_type},
) -> Result<(), String> {{
    todo!()
}}
"
    )
}

fn input_types(layout: &Layout) -> Vec<String> {
    match layout {
        Layout::Function(function) => {
            function.parameters.iter().map(|(_, kind)| kind.to_string()).collect()
        }
        // The input of a class is the names of the calls, and the arguments of each call.
        _ => vec!["Vec<String>".to_owned(), "Vec<Vec<Value>>".to_owned()],
    }
}

/// Returns the names of the input's parts, changed where they clash with the checker's own.
fn input_names(layout: &Layout) -> Vec<String> {
    let without_clash = |name: &str| match name {
        "expected" | "got" => format!("{name}_input"),
        _ => name.to_owned(),
    };
    layout.names().into_iter().map(without_clash).collect()
}

/// Returns `(a, b)` for two parts, and just `a` for one.
fn as_tuple(parts: &[String]) -> String {
    match parts {
        [only] => only.clone(),
        _ => format!("({})", parts.join(", ")),
    }
}
