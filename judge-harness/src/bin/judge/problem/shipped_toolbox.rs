//! The toolbox that this judge ships, to compare a workspace's toolbox with.

use super::package;
use crate::rust::items::Item;
use crate::rust::{qualifiers, trees};
use std::collections::BTreeSet;

const SOURCE_FOLDER: &str = "template/problems/toolbox/src/";
pub const ROOT_FILE: &str = "lib.rs";

/// The [`fingerprint`] of each file that an earlier judge shipped.
const EARLIER_FILES: [(&str, u64); 11] = [
    ("graph.rs", 0x8b85_be61_7d5b_0056),
    ("graph.rs", 0xb484_43a9_fe12_e0ce),
    ("grid.rs", 0x47b6_cc77_3940_7f82),
    ("grid.rs", 0x97d4_f3e1_0da6_fd08),
    ("lib.rs", 0xb71e_8ad1_65b6_3b22),
    ("scanner.rs", 0xf466_32aa_8954_42ba),
    ("scanner.rs", 0x75bc_bdbc_b08e_51d4),
    ("search.rs", 0x131b_a06f_3c05_c28f),
    ("search.rs", 0xefca_073b_a447_b274),
    ("union_find.rs", 0xca6a_de45_faa3_8451),
    ("union_find.rs", 0x3f6f_bf0d_e492_a536),
];

/// One module, which is one file. It adds no `impl` that works without the module being named.
#[derive(Clone, Copy)]
pub struct ShippedModule {
    pub name: &'static str,
    /// Its file in the toolbox's `src/`.
    pub file: &'static str,
    pub text: &'static str,
}

impl ShippedModule {
    /// Whether `item` is `pub mod NAME;` with no attribute and no doc comment.
    pub fn is_declared_by(&self, item: &Item<'_>) -> bool {
        item.attributes.is_empty()
            && item.visibility.len() == 1
            && matches!(item.tokens, [keyword, name, _semicolon]
                if keyword.text == "mod" && name.text == self.name)
    }

    /// The words in its code that may name another module.
    pub fn qualifiers(&self) -> BTreeSet<String> {
        trees::code(self.text).map(|tokens| qualifiers(&tokens)).unwrap_or_default()
    }
}

/// All modules, sorted by name.
pub fn modules() -> impl Iterator<Item = ShippedModule> {
    let files = package::files_in(SOURCE_FOLDER).filter(|&(file, _)| file != ROOT_FILE);
    files.filter_map(|(file, text)| {
        Some(ShippedModule { name: file.strip_suffix(".rs")?, file, text })
    })
}

/// The text of `lib.rs`.
pub fn root() -> &'static str {
    package::files_in(SOURCE_FOLDER).find(|&(file, _)| file == ROOT_FILE).unwrap_or_default().1
}

/// Adds to `names` the qualifiers of each of `modules` that it names, directly or in several steps.
pub fn add_dependencies(names: &mut BTreeSet<String>, modules: &[ShippedModule]) {
    let mut unnamed = modules.to_vec();
    while let Some(index) = unnamed.iter().position(|module| names.contains(module.name)) {
        names.extend(unnamed.swap_remove(index).qualifiers());
    }
}

/// Whether an earlier judge shipped `file` with exactly this text.
pub fn was_shipped_earlier(file: &str, text: &str) -> bool {
    EARLIER_FILES.contains(&(file, fingerprint(text)))
}

/// The 64-bit FNV-1a hash. Unlike the standard library's hash, it is the same in every build.
fn fingerprint(text: &str) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    text.bytes().fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rust::items;

    #[test]
    fn each_module_is_declared_and_has_a_doc_test_and_a_row_in_the_index() {
        let tokens = trees::code(root()).unwrap();
        let items = items::items(&tokens);
        let index: Vec<_> = root().lines().filter(|line| line.starts_with("//! |")).collect();
        for module in modules() {
            let name = module.name;
            assert!(items.iter().any(|item| module.is_declared_by(item)), "declare {name}");
            let links = [format!("[`{name}`]"), format!("[`{name}::"), format!("]({name}")];
            let is_in_index = index.iter().any(|row| links.iter().any(|link| row.contains(link)));
            assert!(is_in_index, "link {name} from the index in lib.rs");
            assert!(module.text.contains("\n//! ```\n"), "open {name} with a doc test");
        }
    }
}
