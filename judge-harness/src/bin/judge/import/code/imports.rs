//! Finds the `use` lines that code needs here, although it compiles on the site without them.

use crate::problem::Binding;
use crate::rust::items::Item;

/// Each module, with those of its names that starters and solutions use without an import.
const IMPORTS: [(&str, &[&str]); 5] = [
    ("judge_harness::site", &["GridMaster"]),
    ("std::cell", &["RefCell"]),
    ("std::cmp", &["Ordering", "Reverse"]),
    ("std::collections", &["BTreeMap", "BTreeSet", "BinaryHeap", "HashMap", "HashSet", "VecDeque"]),
    ("std::rc", &["Rc"]),
];

/// Returns the missing `use` lines.
pub fn missing(items: &[Item<'_>], binding: &Binding) -> String {
    // An import is in scope above its own line too, so the imports are read first.
    let (imports, others): (Vec<_>, Vec<_>) =
        items.iter().partition(|item| item.starts_with("use"));
    let items = imports.into_iter().chain(others).filter(|item| !item.starts_with("mod"));
    let tokens: Vec<&str> = items.flat_map(|item| item.tokens).map(|token| token.text).collect();

    let mut lines = String::new();
    for (module, names) in IMPORTS {
        let is_missing =
            |name: &&str| needs_import(&tokens, module, name) && !binding.adapter_defines(name);
        let missing: Vec<&str> = names.iter().copied().filter(is_missing).collect();
        match missing.as_slice() {
            [] => {}
            [name] => lines += &format!("use {module}::{name};\n"),
            names => lines += &format!("use {module}::{{{}}};\n", names.join(", ")),
        }
    }
    lines
}

/// Returns whether the code uses `name` in a block that does not import it. A use with a path, such
/// as `rc::Rc`, needs no import. Neither does a name that the code defines itself.
fn needs_import(tokens: &[&str], module: &str, name: &str) -> bool {
    let last_segment = module.rsplit(':').next().unwrap_or_default();
    let glob_import = [last_segment, ":", ":", "*"];

    let mut is_imported = false;
    // The value of `is_imported` for each block around the current one.
    let mut outer_blocks = Vec::new();
    let mut in_use_item = false;
    let mut is_needed = false;
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            "use" => in_use_item = true,
            ";" => in_use_item = false,
            _ if in_use_item => {
                is_imported |= token == name || tokens[index..].starts_with(&glob_import);
            }
            "{" => outer_blocks.push(is_imported),
            "}" => is_imported = outer_blocks.pop().unwrap_or(is_imported),
            _ if token == name => match tokens[..index] {
                [.., ":", ":"] => {}
                [.., "struct" | "enum" | "type" | "trait"] => return false,
                _ => is_needed |= !is_imported,
            },
            _ => {}
        }
    }
    is_needed
}
