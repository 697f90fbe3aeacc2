//! Lists the package's files for `judge` to embed, so that it needs no checkout at run time.

use std::path::Path;
use std::{env, fs, io};

/// The files and folders to embed. The manifest is left out, because `template/` has a version of
/// it without the tests.
const EMBEDDED: [&str; 4] = ["build.rs", "docs", "src", "template"];
const EXTENSIONS: [&str; 5] = [".rs", ".py", ".md", ".toml", ".in"];

/// Writes `files.rs`, a Rust expression for a slice of `(path, text)` pairs.
fn main() -> io::Result<()> {
    let mut files = Vec::new();
    for path in EMBEDDED {
        println!("cargo::rerun-if-changed={path}");
        list_files(path.to_owned(), &mut files)?;
    }
    files.sort();
    let mut entries = String::new();
    for file in files {
        let full_path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), '/', {file:?})");
        entries += &format!("({file:?}, include_str!({full_path})),\n");
    }
    let out_dir = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out_dir).join("files.rs"), format!("&[\n{entries}]"))
}

/// Adds the files at or below `path` to `files`.
fn list_files(path: String, files: &mut Vec<String>) -> io::Result<()> {
    if !Path::new(&path).is_dir() {
        files.push(path);
        return Ok(());
    }
    for entry in fs::read_dir(&path)? {
        let name = entry?.file_name().display().to_string();
        if belongs_to_package(&name) {
            list_files(format!("{path}/{name}"), files)?;
        }
    }
    Ok(())
}

/// Returns false for what editors and file browsers leave in a folder, such as `main.rs~`.
fn belongs_to_package(name: &str) -> bool {
    let has_known_extension = EXTENSIONS.iter().any(|extension| name.ends_with(extension));
    let is_generated = name.starts_with('.') || name == "__pycache__";
    !is_generated && (has_known_extension || !name.contains('.'))
}
