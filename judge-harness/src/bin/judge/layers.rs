//! Tests that the source keeps the structure that `docs/architecture.md` describes.

use crate::rust::{items, lexer::Token};
use pretty_assertions::assert_eq;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const ARCHITECTURE: &str = include_str!("../../../docs/architecture.md");

/// The folders in each row of the table of layers, from the top.
fn layers() -> Vec<Vec<&'static str>> {
    let table = ARCHITECTURE.lines().skip_while(|line| !line.starts_with("| Layer |"));
    let rows = table.skip(2).take_while(|line| line.starts_with('|'));
    let folders = |row: &'static str| {
        let first_cell = row.split('|').nth(1).unwrap();
        first_cell.split_whitespace().map(|folder| folder.trim_matches(['`', '/'])).collect()
    };
    rows.map(folders).collect()
}

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

/// The top-level modules that a file names. `depth` is the number of `super`s that lead to the root.
fn modules_named(source: &str, depth: usize) -> Vec<String> {
    let tokens = items::code(source).unwrap();
    let code: Vec<&str> = tokens.iter().map(|token: &Token<'_>| token.text).collect();
    let code = code.join(" ").replace(": :", "::");
    let code = code.replace(&" super ::".repeat(depth.max(2)), " crate ::");

    let mut modules = Vec::new();
    for path in code.split(" crate :: ").skip(1) {
        let starts: Vec<&str> = match path.strip_prefix("{ ") {
            Some(group) => group.split(';').next().unwrap().split(", ").collect(),
            None => vec![path],
        };
        modules.extend(starts.iter().map(|start| start.split(' ').next().unwrap().to_owned()));
    }
    modules
}

#[test]
fn every_form_of_import_is_seen() {
    let source = r#"use crate::{a, b::C}; use super::super::d; fn f() { crate::e::g("crate::h") }"#;
    assert_eq!(modules_named(source, 2), ["a", "b", "d", "e"]);
}

/// This also rules out cycles between folders.
#[test]
fn a_folder_imports_only_from_lower_layers() {
    let layers = layers();
    let row_of = |folder: &str| layers.iter().position(|row| row.contains(&folder));
    let root = source_folder().join("bin/judge");

    let mut offences = Vec::new();
    for file in rust_files(&root) {
        let path = file.strip_prefix(&root).unwrap();
        let parts: Vec<&str> = path.iter().map(|part| part.to_str().unwrap()).collect();
        let [folder, _, ..] = parts[..] else { continue };
        let row = row_of(folder).unwrap_or_else(|| panic!("add {folder}/ to architecture.md"));
        let depth = parts.len() - usize::from(path.ends_with("mod.rs"));
        for module in modules_named(&fs::read_to_string(&file).unwrap(), depth) {
            if module != folder && row_of(&module).is_some_and(|other| other <= row) {
                offences.push(format!("{} imports {module}", path.display()));
            }
        }
    }
    assert_eq!(offences, Vec::<String>::new());
}

#[test]
fn no_two_types_have_one_name() {
    let mut files_by_name: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    for file in rust_files(&source_folder()) {
        // Each system has its own version of the same types.
        if file.ancestors().any(|folder| folder.ends_with("os/windows")) {
            continue;
        }
        let source = fs::read_to_string(&file).unwrap();
        let tokens = items::code(&source).unwrap();
        for item in items::items(&tokens) {
            if ["struct", "enum", "trait", "type"].iter().any(|word| item.starts_with(word)) {
                let name = item.name().unwrap().to_owned();
                files_by_name.entry(name).or_default().push(file.clone());
            }
        }
    }
    assert!(files_by_name.contains_key("Executable"));
    files_by_name.retain(|_, files| files.len() > 1);
    assert_eq!(files_by_name, BTreeMap::new());
}
