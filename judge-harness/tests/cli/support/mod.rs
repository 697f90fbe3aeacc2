//! What the command-line tests and the benchmarks share.

pub mod fixtures;
mod output;
mod sandbox;
pub mod shipped;

pub use output::Output;
pub use sandbox::Sandbox;
use std::fs;
use std::path::Path;

/// Returns the folder `judge-harness/`.
pub fn package() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Returns the root of this repository.
pub fn checkout() -> &'static Path {
    package().parent().unwrap()
}

/// Returns the sorted paths of the files below `root`, without those in the folders `left_out`.
pub fn files_below(root: &Path, left_out: &[&str]) -> Vec<String> {
    let (mut folders, mut files) = (vec![root.to_owned()], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            match path.strip_prefix(root).unwrap().display().to_string() {
                name if left_out.contains(&&*name) => {}
                _ if path.is_dir() => folders.push(path),
                name => files.push(name),
            }
        }
    }
    files.sort();
    files
}
