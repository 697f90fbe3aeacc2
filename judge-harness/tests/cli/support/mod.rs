//! What the command-line tests and the benchmarks share.

mod caches;
pub mod fixtures;
pub mod hunts;
mod output;
pub mod running;
mod sandbox;
pub mod shipped;

pub use output::Output;
pub use sandbox::Sandbox;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Returns the folder `judge-harness/`.
pub fn package() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Returns the root of this repository.
pub fn checkout() -> &'static Path {
    package().parent().unwrap()
}

/// Returns the name of the compiler that the judge would run.
pub fn rustc_name() -> OsString {
    env::var_os("RUSTC").unwrap_or("rustc".into())
}

/// Returns the path of that compiler's own program, which starts faster than rustup's proxy.
pub fn real_rustc() -> PathBuf {
    let sysroot = Output::of(Command::new(rustc_name()).arg("--print=sysroot"), "").exits(0).stdout;
    Path::new(sysroot.trim_end()).join("bin/rustc")
}

/// Encodes `text` as Windows PowerShell saves it: UTF-16 with a byte order mark, and CRLF.
pub fn saved_by_powershell(text: &str) -> Vec<u8> {
    let text = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Returns the sorted paths of the files below `root`, without those in the folders `left_out`.
pub fn files_below(root: &Path, left_out: &[&str]) -> Vec<String> {
    let mut files = Vec::new();
    let mut folders = vec![root.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = path.strip_prefix(root).unwrap().display().to_string();
            if left_out.contains(&name.as_str()) {
                continue;
            }
            if path.is_dir() {
                folders.push(path);
            } else {
                files.push(name);
            }
        }
    }
    files.sort();
    files
}
