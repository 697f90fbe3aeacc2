//! Leaves out the toolbox modules that a solution does not name, before anything lexes or compiles
//! them.
//!
//! Only a module that is exactly as shipped is left out. Any other may export a macro or add an
//! `impl`, and code uses those without naming the module.

use crate::base::error::Error;
use crate::paste::gather::gather_without;
use crate::problem::shipped_toolbox::{self, ShippedModule};
use crate::rust::{Edited, SourceFile, items, qualifiers};
use judge_harness::text;
use std::collections::BTreeSet;
use std::ops::Range;

/// The part of a toolbox that some code may need.
pub struct ToolboxSelection {
    /// The toolbox's `lib.rs`.
    pub root: SourceFile,
    /// The names of the modules that are exactly as shipped.
    pub unedited: Vec<&'static str>,
    pub left_out: Vec<LeftOutModule>,
}

pub struct LeftOutModule {
    pub module: ShippedModule,
    /// The bytes of its `pub mod NAME;` in `lib.rs`.
    pub declaration: Range<usize>,
}

impl ToolboxSelection {
    pub fn whole(root: SourceFile) -> Result<Self, Error> {
        Ok(Self { left_out: Vec::new(), ..Self::without_unedited(root)? })
    }

    /// Selects for code that has these [`qualifiers`]. They can miss a module, so if that code does
    /// not compile with the selection, try the whole toolbox.
    pub fn named_by(root: SourceFile, mut names: BTreeSet<String>) -> Result<Self, Error> {
        let mut selection = Self::without_unedited(root)?;
        names.extend(qualifiers(&selection.gather()?.code()?));
        let unedited: Vec<_> = selection.left_out.iter().map(|found| found.module).collect();
        shipped_toolbox::add_dependencies(&mut names, &unedited);
        selection.left_out.retain(|found| !names.contains(found.module.name));
        Ok(selection)
    }

    /// The selected code as one text.
    pub fn gather(&self) -> Result<Edited, Error> {
        let declarations = self.left_out.iter().map(|found| found.declaration.clone());
        gather_without(&self.root, declarations.collect())
    }

    fn without_unedited(root: SourceFile) -> Result<Self, Error> {
        let left_out = unedited_modules(&root)?;
        let unedited = left_out.iter().map(|found| found.module.name).collect();
        Ok(Self { root, unedited, left_out })
    }
}

/// The shipped modules that `root` declares, and that code can use only by their names.
fn unedited_modules(root: &SourceFile) -> Result<Vec<LeftOutModule>, Error> {
    let source = Edited::from(root.clone());
    let tokens = source.code()?;
    let items = items::items(&tokens);
    let mut unedited = Vec::new();
    for module in shipped_toolbox::modules() {
        if let Some(item) = items.iter().find(|item| module.is_declared_by(item))
            && text::holds(&root.path.with_file_name(module.file), module.text)
            && !module.text.contains("#[macro_export]")
        {
            unedited.push(LeftOutModule { module, declaration: item.span.clone() });
        }
    }
    Ok(unedited)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scratch::Scratch;
    use rstest::rstest;

    /// The toolbox has `grid` and `union_find` as shipped, and `mine`. `edit` is added to `file`.
    #[rstest]
    #[case("", "mine.rs", "", "grid union_find")]
    #[case("grid", "mine.rs", "", "union_find")]
    #[case("", "mine.rs", "impl crate::grid::Point {}", "union_find")]
    #[case("", "lib.rs", "pub use union_find::*;", "grid")]
    #[case("", "grid.rs", "// Edited.", "union_find")]
    fn an_unedited_module_that_nothing_names_is_left_out(
        #[case] named: &str,
        #[case] file: &str,
        #[case] edit: &str,
        #[case] expected: &str,
    ) {
        let scratch = Scratch::new();
        let mut files: Vec<_> = shipped_toolbox::modules().map(|m| (m.file, m.text)).collect();
        files.extend([("lib.rs", "pub mod grid; mod mine; pub mod union_find;"), ("mine.rs", "")]);
        for (name, text) in files {
            scratch.write(name, &format!("{text}{}", if name == file { edit } else { "" }));
        }
        let root = SourceFile::read(scratch.root.join("lib.rs"), "lib.rs".into()).unwrap();
        let selection = ToolboxSelection::named_by(root, [named.to_owned()].into()).unwrap();
        let left_out: Vec<_> = selection.left_out.iter().map(|found| found.module.name).collect();
        assert_eq!(left_out.join(" "), expected);
        let gathered = selection.gather().unwrap().text;
        assert_eq!(gathered.contains("struct UnionFind"), !expected.contains("union_find"));
    }
}
