//! Lists the package's files for `judge` to hold, so that it needs no checkout at run time.

use std::path::Path;
use std::{env, fs, io};

/// All but the manifest, of which `template/` has a version with no tests.
const HELD: [&str; 4] = ["build.rs", "docs", "src", "template"];

fn main() -> io::Result<()> {
    let mut files = Vec::new();
    for path in HELD {
        println!("cargo::rerun-if-changed={path}");
        list(path.to_owned(), &mut files)?;
    }
    files.sort();
    let entries = String::from_iter(files.iter().map(|file| {
        format!("({file:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), '/', {file:?}))),\n")
    }));
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("files.rs"), format!("&[\n{entries}]"))
}

/// Leaves out what editors and file browsers drop into a folder.
fn list(path: String, files: &mut Vec<String>) -> io::Result<()> {
    if !Path::new(&path).is_dir() {
        files.push(path);
        return Ok(());
    }
    for entry in fs::read_dir(&path)? {
        let name = entry?.file_name().display().to_string();
        let is_own = |ending| name.ends_with(ending) || !name.contains('.');
        if !name.starts_with('.') && [".rs", ".md", ".toml", ".in"].into_iter().any(is_own) {
            list(format!("{path}/{name}"), files)?;
        }
    }
    Ok(())
}
